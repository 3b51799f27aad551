"""A scorecard becomes an address, and comes back the same."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

from hypothesis import given
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from calculators.event import Basis, EventStart
from calculators.fide.norms.rules import EventType
from calculators.fide.title_progress import EarlierNorm
from calculators.games import Colour, Game, Result, Skip
from calculators.inputs import OneOf, YesOrNo
from calculators.months import Month
from calculators.player import Player
from calculators.systems import SYSTEMS
from ratingdesk.forms.addresses import address_of
from ratingdesk.notes import NOTES
from ratingdesk.rating.scorecard import Printed, Scorecard, Summary
from ratingdesk.readers.model import Kind
from ratingdesk.site.catalogue import MODES
from tests.support import games

FIDE, NOW = SYSTEMS["fide"], Month(2026, 12)
FORMS = {f"/{mode.slug}": mode.form for mode in MODES}
ratings = st.integers(1, 4000)
months = st.builds(Month, st.integers(2024, 2026), st.integers(1, 12))


def maybe(strategy):
    return st.none() | strategy


def read_back(card):
    parts = urlsplit(address_of(card))
    form = FORMS[parts.path].from_query(MultiDict(parse_qsl(parts.query, keep_blank_values=True)))
    assert form.validate(), form.errors
    return form.parsed()


def values(asked):
    if isinstance(asked.kind, YesOrNo):
        return st.just(True)
    if isinstance(asked.kind, OneOf):
        return st.sampled_from([value for value, _ in asked.kind.options])
    return st.integers(asked.kind.low, min(asked.kind.high, 2024))


def game_lists(system, events=1, **columns):
    game = st.builds(
        Game,
        st.integers(0, 4000),
        maybe(st.sampled_from(Result)),
        colour=maybe(st.sampled_from(Colour)) if system.asks("colour") else st.none(),
        opponent_rd=maybe(st.sampled_from([45, 62.25])) if system.asks("opp_rd") else st.none(),
        event=st.integers(1, events),
        skip=maybe(st.sampled_from(Skip)),
        **{"title": st.none(), "federation": st.none(), **columns},
    )
    return st.lists(game, min_size=1, max_size=8).map(tuple)


TITLED = {"title": maybe(st.just("WIM")), "federation": maybe(st.just("NOR"))}
KINDS = maybe(st.sampled_from(EventType))
NORMS = st.builds(EarlierNorm, st.sampled_from(["GM", "WIM"]), st.integers(7, 13))
IMPORTED = {
    "notes": st.lists(st.sampled_from(list(NOTES.values())), max_size=3).map(tuple),
    "source": maybe(st.sampled_from(Kind)),
}


@given(st.sampled_from(list(SYSTEMS.values())), st.data())
def test_one_event_in_any_system(system, data):
    inputs = st.fixed_dictionaries({}, optional={i.name: values(i) for i in system.rules.inputs})
    speed = data.draw(st.sampled_from([None, *system.rules.speeds]))
    player = Player(data.draw(ratings), data.draw(months), speed).with_inputs(data.draw(inputs))
    card = Scorecard(
        system,
        player,
        data.draw(game_lists(system, **TITLED)),
        federation=data.draw(maybe(st.just("ENG"))),
        printed=data.draw(st.builds(Printed, maybe(st.just(-12.35)), maybe(ratings))),
        **data.draw(st.fixed_dictionaries(IMPORTED)),
    )
    back = read_back(card)
    assert back.player.inputs() == player.inputs()
    assert back._replace(player=replace(back.player, own_inputs=player.own_inputs)) == card


@given(
    game_lists(FIDE, 3, **TITLED),
    st.tuples(*[st.builds(EventStart, months, maybe(ratings), maybe(st.just(40)), KINDS)] * 3),
    st.fixed_dictionaries(IMPORTED | {"earlier_norms": st.lists(NORMS, max_size=3).map(tuple)}),
)
def test_a_season(played, events, imported):
    player = Player(1800, NOW, born=2010)
    card = Scorecard(FIDE, player, played, events, basis=Basis.SEASON, **imported)
    assert read_back(card) == card


@given(game_lists(FIDE, 2), months, ratings)
def test_a_month_and_a_first_rating(played, month, rating):
    events = (EventStart(), EventStart(rating=rating))
    period = Scorecard(FIDE, Player(1800, month, "rapid"), played, events, basis=Basis.PERIOD)
    first = Scorecard(
        FIDE, Player(0, month), played, (EventStart(month),), basis=Basis.FIRST_RATING
    )
    first = first._replace(next_average=rating)
    assert (read_back(period), read_back(first)) == (period, first)


def test_a_summary_and_a_season_long_enough_to_count_its_events():
    summary = Scorecard(FIDE, Player(1900, NOW), summary=Summary(2000.5, 9, 4.5))
    played = [g._replace(event=1 + n // 40) for n, g in enumerate(games("W1700 B " * 40))]
    season = Scorecard(FIDE, Player(1900, NOW), tuple(played)).as_season()
    assert "event_games=40&event_games=40" in address_of(season)
    assert (read_back(summary), read_back(season)) == (summary, season)
