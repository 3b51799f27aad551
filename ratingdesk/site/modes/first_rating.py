"""A first rating, and the road to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from calculators.event import Basis
from calculators.fide.first_rating import ORDINARY, FirstRating, imaginary_draws
from calculators.ledger import RatedGame
from calculators.messages import Message, Sentences
from calculators.newcomers import NationalFirst
from calculators.performance import Record
from calculators.system import System
from calculators.systems import SYSTEMS
from ratingdesk.forms.addresses import address_of, scorecard_of
from ratingdesk.forms.base import UNUSED
from ratingdesk.forms.carried import CarryingForm
from ratingdesk.forms.grouped import GroupedForm, event_month_column
from ratingdesk.forms.inputs import InputsForm
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.forms.provenance import ImportedForm
from ratingdesk.forms.record import RecordForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    figures,
    rate,
    unrated_events,
)
from ratingdesk.rating.scorecard import MAX_GAMES, Scorecard
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.stakes import Stakes, stakes_of
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes.base import Example, Link, Mode, ScoredAnswer


class FirstRatingForm(RecordForm, GroupedForm, InputsForm, ImportedForm, CarryingForm):
    listed = lists = UNUSED

    event_month = event_month_column(Message("Blank: recent."))
    next_average = RatingField(
        Message("Next opponents' average"), description=Message("Blank: as so far.")
    )
    total = WholeField(
        Message("Rounds in all"), 1, MAX_GAMES, description=Message("In the last event.")
    )

    @classmethod
    def systems(cls) -> Iterable[System]:
        return [
            e
            for e in SYSTEMS.values()
            if e.rules.newcomer or "first-rating" in e.presentation.own_modes
        ]

    @classmethod
    def takes(cls, system: System, name: str) -> bool:
        return system.starts_from(name)

    def applies(self, name: str) -> bool:
        if name in ("total", "next_average", "event_month"):
            return not self.rating_system.rules.newcomer
        return super().applies(name)

    def options(self) -> list[str]:
        return ["next_average", *super().options()]

    def parsed(self) -> Scorecard:
        return scorecard_of(self, Basis.FIRST_RATING)


@dataclass(frozen=True)
class RoadAhead:
    games: int
    average: int
    needed: float | None


@dataclass(frozen=True, kw_only=True)
class FirstRatingAnswer(ScoredAnswer):
    rating: int | None
    published: bool
    games_needed: int
    reason: str
    classic: int | None
    road: RoadAhead | None
    stakes: Stakes | None
    first: PageOnly[FirstRating | NationalFirst]
    # FIDE's working:
    counted_events: PageOnly[Sequence[tuple[int, Record]]] = ()  # each with its number
    imaginary: PageOnly[Record | None] = None

    def headline(self) -> Headline:
        return headline_of(self.scorecard, self.first)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        games = self.scorecard.games
        if isinstance(self.first, FirstRating):
            return [RatedGame(game, game.exclusion) for game in games]
        reasons = {row.game: row.reason for row in self.first.working.games}
        return [RatedGame(game, reasons.get(game, ORDINARY)) for game in games]

    def links(self) -> list[Link]:
        has_seasons = "season" in self.scorecard.system.presentation.own_modes
        if not (has_seasons and self.published and self.scorecard.games):
            return []
        season = f"{address_of(self.scorecard.as_season())}#add"
        return [Link(Message("Carry on as a season"), season)]


def calculate(card: Scorecard) -> FirstRatingAnswer:
    first = rate(card)
    if isinstance(first, NationalFirst):
        return _national(card, first)
    assert isinstance(first, FirstRating)
    road, numbered = first.road, enumerate(zip(unrated_events(card), first.dropped, strict=True), 1)
    return FirstRatingAnswer(
        rating=first.rating,
        published=first.published,
        games_needed=first.games_needed,
        reason=first.reason,
        classic=first.classic,
        road=RoadAhead(road.games, road.average, road.needed) if road else None,
        stakes=stakes_of(card),
        notes=[
            *notes.on_import(card),
            *notes.plain(*first.notes),
            *notes.on_performance(card.printed.performance, card.games),
            *notes.routine(*_left_out(card)),
            *notes.on_date(card.player.month),
        ],
        doubts=doubts_on(card, figures(first)),
        scorecard=card,
        first=first,
        counted_events=[(n, e.record) for n, (e, why) in numbered if e.record.games and not why],
        imaginary=imaginary_draws(first.rules),
    )


def _national(card: Scorecard, first: NationalFirst) -> FirstRatingAnswer:
    working, events = first.working, range(first.events + 1, len(card.by_event()) + 1)
    later = (Sentences(Message("Event {number} is left out.", number=n), ORDINARY) for n in events)
    return FirstRatingAnswer(
        rating=first.rating,
        published=first.published,
        games_needed=first.games_needed,
        reason=first.reason,
        classic=card.system.performance([row.game for row in working.games]),
        road=None,
        stakes=stakes_of(card),
        notes=[
            *notes.plain(*later, working.k_reason if first.rating and card.has_no_start else None),
            *notes.on_result(card, working),
            *notes.routine(working.rule),
        ],
        doubts=doubts_on(card, figures(first)),
        scorecard=card,
        first=first,
    )


def _left_out(card: Scorecard) -> Iterator[str]:
    events = card.by_event()
    for number, (_, games) in enumerate(events, 1):
        for note in notes.left_out(game.exclusion for game in games):
            in_event = Message("Event {number}: {note}", number=number, note=note)
            yield in_event if len(events) > 1 else note


MODE = Mode(
    "first-rating",
    Message("What will my first rating be?"),
    Message("Your first FIDE, US Chess, DWZ or CFC rating, and what it still needs."),
    FirstRatingForm,
    calculate,
    Example(
        Message("no points in a first event, then 2½ out of 5"),
        "opp=1700&res=L&event=1&opp=1650&res=L&event=1&opp=1580&res=L&event=1"
        "&opp=1620&res=W&event=2&opp=1710&res=D&event=2&opp=1555&res=L&event=2"
        "&opp=1490&res=W&event=2&opp=1680&res=L&event=2",
    ),
)
