"""A player's FIDE events over several months."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wtforms.validators import InputRequired

from calculators.event import Basis
from calculators.fide import season_review as review
from calculators.fide.milestones import TITLE_GAMES
from calculators.fide.norms.rules import EventType
from calculators.fide.rules import is_standard
from calculators.fide.season import Season, SeasonMonth
from calculators.fide.title_progress import NORM_GAMES, title_progress
from calculators.games import MAX_RATING
from calculators.ledger import RatedGame, RatingChange
from calculators.messages import Message, Sentences
from calculators.words import listed
from ratingdesk import clock
from ratingdesk.forms.addresses import address, scorecard_of
from ratingdesk.forms.base import refuse
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.games import EVENTS
from ratingdesk.forms.grouped import event_month_column
from ratingdesk.forms.norms import earlier_norm_column, event_type_column
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    GameRow,
    figures,
    rate_season,
    rows_of,
)
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.stakes import Stakes, stakes_of
from ratingdesk.rating.title_needs import TitleNeeds, conditions
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes.base import Example, Link, Mode, ScoredAnswer
from ratingdesk.site.modes.month import EventsForm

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
    event_type = event_type_column(EVENTS)
    earlier_norm = earlier_norm_column()

    def options(self) -> list[str]:
        return [name for name in super().options() if name != "month"]  # each event has its own

    def params(self) -> dict[str, object]:
        return super().params() | {"month": None}

    @property
    def shows_titles(self) -> bool:
        ratings = (self.rating.data, *self.event_rating.data)
        gives_titles = bool(self.own_fed.data and any(self.title.data))
        return _hunts_titles(self.speed.data, ratings, gives_titles or any(self.earlier_norm.data))

    def check_together(self) -> None:
        super().check_together()
        if not self.games:
            refuse(self.opp, Message("Enter at least one game or pairing."))
        for event in sorted({game.event for game in self.games}):
            if not self.event_month.at(event - 1):
                self.event_month.refuse_row(event - 1, Message("Enter its month, like 2026-09."))

    def parsed(self) -> Scorecard:
        return scorecard_of(self, Basis.SEASON)


def _hunts_titles(speed: str | None, ratings: Iterable[int | None], gives_titles: bool) -> bool:
    return is_standard(speed) and (
        gives_titles or max(filter(None, ratings), default=0) >= _HUNTER_FROM
    )


def _tracks_norms(card: Scorecard) -> bool:
    ratings = (card.player.rating, *(each.rating for each in card.events))
    gives_titles = bool(card.federation) and any(game.title for game in card.games)
    return _hunts_titles(card.player.speed, ratings, gives_titles or bool(card.earlier_norms))


@dataclass(frozen=True)
class SeasonPeriod:
    month: str
    rating: int | None
    k: int | None
    change: float | None
    new_rating: int | None
    games: list[GameRow]


@dataclass(frozen=True, kw_only=True)
class SeasonAnswer(ScoredAnswer):
    change: float | None
    new_rating: int | None
    periods: list[SeasonPeriod]
    stakes: Stakes | None
    titles: list[TitleNeeds]
    season: PageOnly[Season]
    events: PageOnly[list[review.EventReview]]
    listed_peak: PageOnly[review.Peak | None]
    live_peak: PageOnly[review.Peak | None]
    title_ratings: PageOnly[list[review.TitleRating]]

    def headline(self) -> Headline:
        return headline_of(self.scorecard, self.season)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return self.season.games

    @property
    def is_running(self) -> bool:
        """Whether the latest event may have rounds to come."""
        return self.season.months[-1].month >= clock.this_month()

    def k_reason(self, month: SeasonMonth) -> str:
        assert month.rated
        return notes.why_this_k(self.scorecard, month.rated)

    def title_name(self, title: str) -> str:
        return _title_name(title)

    def title_notes(self) -> list[str]:
        return list(map(_title_text, self.title_ratings))

    def working_of(self, month: SeasonMonth, event: review.EventReview) -> RatingChange:
        assert month.rated
        rows = tuple(row for row in month.games if row.game.event == event.number)
        return replace(month.rated, games=rows, change=event.change or 0)

    def norm_check(self, event: review.EventReview) -> str:
        kind = None if event.kind is EventType.SWISS else event.kind
        own = {"month": event.month, "own_fed": self.scorecard.federation, "event_type": kind}
        return address("norm", own, [game._replace(event=1) for game in event.games])

    @property
    def norm_games(self) -> int:
        return NORM_GAMES

    @property
    def is_near_a_title(self) -> bool:
        return (self.new_rating or 0) >= _HUNTER_FROM or any(each.norms for each in self.titles)

    @property
    def lacks_norm_facts(self) -> bool:
        card = self.scorecard
        return not (card.federation and any(g.title and g.federation for g in card.games))

    def title_conditions(self) -> list[str]:
        return list(conditions(self.titles))

    def links(self) -> list[Link]:
        if not (self.new_rating and is_standard(self.scorecard.player.speed)):
            return []
        standing = address(
            "landmarks", {"pool": self.scorecard.system.key, "rating": self.new_rating}
        )
        return [Link(Message("How good is that?"), standing)]


def _is_open_to(card: Scorecard, title: str) -> bool:
    return not title.startswith("W") or card.player.own_input("sex") != "m"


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


def _unchecked(card: Scorecard, events: Sequence[review.EventReview]) -> Iterator[str]:
    if _tracks_norms(card) and (numbers := review.unchecked_for_norms(events)):
        yield Message(
            "With so many long events, these are not checked for norms: {events}. Check each "
            "under “Is it a norm?”",
            events=listed(list(map(str, numbers))),
        )


def _titles(
    card: Scorecard, season: Season, events: Sequence[review.EventReview]
) -> list[TitleNeeds]:
    if not _tracks_norms(card):
        return []
    made, peak = review.norms_made(events, card.federation), review.live_peak(season)
    highest = max(card.player.highest, peak.rating if peak else 0)
    progress = title_progress(card.player, highest, made, card.earlier_norms)
    return [TitleNeeds.of(each, season.new_rating) for each in progress]


def _period(each: SeasonMonth) -> SeasonPeriod:
    rated = each.rated
    rating, k, change = (rated.rating, int(rated.k), rated.change) if rated else (None,) * 3
    return SeasonPeriod(str(each.month), rating, k, change, each.new_rating, rows_of(each.games))


def calculate(card: Scorecard) -> SeasonAnswer:
    season = rate_season(card)
    events = review.event_reviews(season, card.events)
    return SeasonAnswer(
        change=season.change,
        new_rating=season.new_rating,
        periods=[_period(each) for each in season.months],
        stakes=stakes_of(card, season.change),
        notes=[
            *notes.on_import(card),
            *notes.on_empty_events(card),
            *notes.plain(*_jumps(season), *season.notes, *_unchecked(card, events)),
            *([] if season.change is None else [notes.LIST_CAVEAT]),
        ],
        season=season,
        doubts=doubts_on(card, figures(season)),
        scorecard=card,
        events=events,
        titles=_titles(card, season, events),
        listed_peak=review.listed_peak(season),
        live_peak=review.live_peak(season),
        title_ratings=[
            e for e in review.title_ratings(season, card.player) if _is_open_to(card, e.title)
        ],
    )


MODE = Mode(
    "season",
    Message("How is my season going?"),
    Message("All your FIDE events at one address, month by month."),
    SeasonForm,
    calculate,
    Example(
        Message("three months of a club player"),
        "rating=1812&event_month=2026-09&event_month=2026-10&event_month=2026-11"
        "&opp=1650&res=W&event=1&opp=1930&res=D&event=1&opp=2010&res=L&event=2"
        "&opp=1760&res=W&event=2&opp=1880&res=W&event=3",
    ),
    is_heavy=lambda card: _tracks_norms(card) and any(game.title for game in card.games),
)
