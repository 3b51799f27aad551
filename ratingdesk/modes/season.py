"""A player's FIDE events over several months."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from werkzeug.utils import cached_property
from wtforms.validators import InputRequired

from calculators.event import by_event
from calculators.fide import season_review as review
from calculators.fide.milestones import TITLE_GAMES
from calculators.fide.period import LIST_CAVEAT, Event
from calculators.fide.rules import is_standard
from calculators.fide.season import Season, SeasonMonth, rate_season
from calculators.fide.system import FIDE
from calculators.games import MAX_RATING, Game
from calculators.ledger import RatedGame, RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.words import signed
from ratingdesk import clock
from ratingdesk.forms.base import refuse
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.games import EVENTS
from ratingdesk.forms.grouped import event_month_column
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.modes.base import Answer, Example, Headline, Link, Mode, PageOnly
from ratingdesk.modes.month import EventsForm
from ratingdesk.modes.provenance import OF_THE_IMPORT
from ratingdesk.modes.rated import outlook_sentence, pool_name, when_listed
from ratingdesk.modes.rows import GameRow, rows_of
from ratingdesk.modes.stakes import Figures, Stakes, stakes_of
from ratingdesk.web.addresses import address, games_query

_JUMP = 100
_HUNTER_FROM = 2100  # the rating from which norms are worth tracking


class SeasonForm(EventsForm):
    takes_unrated = True

    rating = WholeField(
        Message("Starting rating"),
        0,
        MAX_RATING,
        description=Message("0 if unrated."),
        validators=[InputRequired(Message("Enter your rating before these games."))],
    )
    event_month = event_month_column(Message("Like 2026-09."))
    event_rating = ColumnField(
        RatingField(Message("Rating"), description=Message("Blank: carried on.")), EVENTS
    )

    def options(self) -> list[str]:
        return [name for name in super().options() if name != "month"]  # each event has its own

    def params(self) -> dict[str, object]:
        return super().params() | {"month": None}

    @property
    def hunts_titles(self) -> bool:
        if not is_standard(self.speed.data):
            return False
        highest = max([self.rating.data or 0, *filter(None, self.event_rating.data)])
        return highest >= _HUNTER_FROM or bool(self.own_fed.data and any(self.title.data))

    def check_together(self) -> None:
        super().check_together()
        if not self.games:
            refuse(self.opp, Message("Enter at least one game or pairing."))
        for index, event in enumerate(self.events):
            if event.games and not self.event_month.at(index):
                self.event_month.refuse_row(index, Message("Enter its month, like 2026-09."))

    def rate(self, games: Sequence[Game]) -> Season:
        events = [
            (month, Event(its_games, self.event_rating.at(index), self.event_k.at(index)))
            for index, its_games in enumerate(by_event(games))
            if its_games and (month := self.event_month.at(index))
        ]
        return rate_season(self.player, events)


@dataclass(frozen=True)
class SeasonPeriod:
    month: str
    rating: int | None
    k: int | None
    change: float | None
    new_rating: int | None
    games: list[GameRow]


@dataclass(frozen=True, kw_only=True)
class SeasonAnswer(Answer):
    change: float | None
    new_rating: int | None
    periods: list[SeasonPeriod]
    stakes: Stakes | None
    season: PageOnly[Season]
    form: PageOnly[SeasonForm]
    events: PageOnly[list[review.EventReview]]
    norms: PageOnly[list[review.NormTally]]

    def headline(self) -> Headline:
        return _headline(self.form, self.season)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return self.season.games

    @property
    def is_running(self) -> bool:
        """Whether the event that was entered last may have rounds to come."""
        last = max(self.events, key=lambda event: event.number)
        return clock.this_month().since(last.month) <= 0

    @cached_property
    def peaks(self) -> tuple[review.Peak | None, review.Peak | None]:
        """On a list, and live."""
        return review.listed_peak(self.season), review.live_peak(self.season)

    def title_name(self, title: str) -> str:
        return _title_name(title)

    def title_notes(self) -> list[str]:
        return list(map(_title_text, review.title_ratings(self.season, self.form.player)))

    def working_of(self, month: SeasonMonth, event: review.EventReview) -> RatingChange:
        assert month.rated
        rows = tuple(row for row in month.games if row.game.event == event.number)
        return replace(month.rated, games=rows, change=event.change or 0)

    def norm_check(self, event: review.EventReview) -> str:
        games = games_query([game._replace(event=1) for game in event.games])
        return address("norm", {"month": event.month, "own_fed": self.form.own_fed.data}, games)

    @property
    def norm_games(self) -> int:
        return review.NORM_GAMES

    def links(self) -> list[Link]:
        if not (self.new_rating and is_standard(self.form.player.speed)):
            return []
        standing = address("landmarks", {"pool": "fide", "rating": self.new_rating})
        return [Link(Message("How good is that?"), standing)]


def _headline(form: SeasonForm, season: Season) -> Headline:
    months, pool = season.months, pool_name(FIDE, form.player.speed)
    last, rated = months[-1], [each.rated for each in months if each.rated]
    if last.first:
        label = Message("First {pool} rating", pool=pool)
        if not season.new_rating:
            return Headline(label, Message("Not yet"), last.first.reason)
        return Headline(label, str(season.new_rating), when_listed(FIDE, last.month))
    is_live = last.month >= clock.this_month()
    label = (
        Message("Live {pool} rating", pool=pool)
        if is_live
        else Message("{pool} after {month}", pool=pool, month=last.month.name)
    )
    start, own_gain = rated[0].rating, sum(each.gain for each in rated)
    gain = (season.new_rating or 0) - start
    sentence = Sentences(
        Plural(
            "From {start}, in {count} rated game.",
            "From {start}, in {count} rated games.",
            sum(each.counted_games for each in rated),
            start=start,
        ),
        # Stated ratings can jump where games are missing here.
        Message("These games alone come to {change}.", change=signed(own_gain))
        if own_gain != gain
        else None,
        outlook_sentence(FIDE, replace(form.player, month=last.month), season.new_rating or 0)
        if is_live or (season.new_rating or 0) < FIDE.rules.lowest_listed(form.player)
        else None,
    )
    return Headline(label, str(season.new_rating), sentence, signed(gain))


def _title_name(title: str) -> str:
    return Message("{title} (women)", title=title) if title.startswith("W") else title


def _title_text(reached: review.TitleRating) -> str:
    said = Message(
        "You reached {rating} in {month}: the rating for {title}.",
        rating=reached.rating,
        month=reached.month.name,
        title=_title_name(reached.title),
    )
    if reached.games is None:
        needs = Message("It counts if you had {games} rated games.", games=TITLE_GAMES)
    elif reached.is_enough:
        needs = Message("You had the {games} rated games that it needs.", games=TITLE_GAMES)
    else:
        needs = Message(
            "It does not count yet: it needs {games} rated games, and you had {had}.",
            games=TITLE_GAMES,
            had=reached.games,
        )
    return Sentences(said, needs)


def _jumps(season: Season) -> Iterator[str]:
    """Such a step is more than a few missing games would explain."""
    for earlier, later in pairwise(season.months):
        if (
            earlier.new_rating
            and later.rated
            and abs(later.rated.rating - earlier.new_rating) > _JUMP
        ):
            yield Message(
                "{month} starts from {stated}, but the games before it lead to {carried}. Is it "
                "the right player and month, or are events missing?",
                month=later.month.name,
                stated=later.rated.rating,
                carried=earlier.new_rating,
            )


def _period(each: SeasonMonth) -> SeasonPeriod:
    rated = each.rated
    rating, k, change = (rated.rating, int(rated.k), rated.change) if rated else (None,) * 3
    return SeasonPeriod(str(each.month), rating, k, change, each.new_rating, rows_of(each.games))


def calculate(form: SeasonForm) -> SeasonAnswer:
    def figures(games: list[Game]) -> Figures:
        rated = form.rate(games)
        return rated.change, rated.new_rating, _headline(form, rated)

    def page(games: list[Game]) -> str:
        return address("season", form.params() | OF_THE_IMPORT, games_query(games))

    season = form.rate(form.games)
    events = review.event_reviews(season)
    return SeasonAnswer(
        change=season.change,
        new_rating=season.new_rating,
        periods=[_period(each) for each in season.months],
        stakes=stakes_of(form.games, figures, page, season.change),
        notes=[*form.import_notes, *form.empty_event_notes, *_jumps(season), *season.notes],
        small_print={*form.routine_import_notes, LIST_CAVEAT},
        season=season,
        form=form,
        events=events,
        norms=review.norm_tallies(events, form.own_fed.data) if form.hunts_titles else [],
    )


MODE = Mode(
    "season",
    Message("Season"),
    Message("All your FIDE events at one address, month by month."),
    SeasonForm,
    calculate,
    Example(
        Message("three months of a club player"),
        "rating=1812&event_month=2026-09&event_month=2026-10&event_month=2026-11"
        "&opp=1650&res=W&event=1&opp=1930&res=D&event=1&opp=2010&res=L&event=2"
        "&opp=1760&res=W&event=2&opp=1880&res=W&event=3",
    ),
    is_heavy=lambda form: form.hunts_titles and any(form.title.data),
)
