"""A first FIDE rating, and the road to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calculators.event import Basis
from calculators.fide.first_rating import FirstRating, imaginary_draws
from calculators.fide.rules import SPEEDS
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.performance import Record
from calculators.speeds import speed_label
from ratingdesk.forms.addresses import address_of, scorecard_of
from ratingdesk.forms.base import UNUSED
from ratingdesk.forms.carried import CarryingForm
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.grouped import GroupedForm, event_month_column
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.forms.provenance import ImportedForm
from ratingdesk.forms.record import RecordForm
from ratingdesk.forms.systems import DatedForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    figures,
    rate_first,
    unrated_events,
)
from ratingdesk.rating.scorecard import MAX_GAMES, Scorecard
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.stakes import Stakes, stakes_of
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes.base import Example, Link, Mode, ScoredAnswer


class FirstRatingForm(RecordForm, GroupedForm, DatedForm, ImportedForm, CarryingForm):
    listed = lists = UNUSED

    event_month = event_month_column(Message("Blank: recent."))
    next_average = RatingField(
        Message("Next opponents' average"), description=Message("Blank: as so far.")
    )
    total = WholeField(
        Message("Rounds in all"), 1, MAX_GAMES, description=Message("In the last event.")
    )
    speed = ChoiceField(
        Message("Speed"), {speed: speed_label(speed) for speed in SPEEDS}, default=SPEEDS[0]
    )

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
    first: PageOnly[FirstRating]
    counted_events: PageOnly[list[tuple[int, Record]]]  # each with its number
    imaginary: PageOnly[Record]

    def headline(self) -> Headline:
        return headline_of(self.scorecard, self.first)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return [RatedGame(game, game.exclusion) for game in self.scorecard.games]

    def links(self) -> list[Link]:
        if not (self.published and self.scorecard.games):
            return []
        season = f"{address_of(self.scorecard.as_season())}#add"
        return [Link(Message("Carry on as a season"), season)]


def calculate(card: Scorecard) -> FirstRatingAnswer:
    first = rate_first(card)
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


def _left_out(card: Scorecard) -> Iterator[str]:
    events = card.by_event()
    for number, (_, games) in enumerate(events, 1):
        for note in notes.left_out(game.exclusion for game in games):
            in_event = Message("Event {number}: {note}", number=number, note=note)
            yield in_event if len(events) > 1 else note


MODE = Mode(
    "first-rating",
    Message("First rating"),
    Message("Your first FIDE rating, and what it still needs."),
    FirstRatingForm,
    calculate,
    Example(
        Message("no points in a first event, then 2½ out of 5"),
        "opp=1700&res=L&event=1&opp=1650&res=L&event=1&opp=1580&res=L&event=1"
        "&opp=1620&res=W&event=2&opp=1710&res=D&event=2&opp=1555&res=L&event=2"
        "&opp=1490&res=W&event=2&opp=1680&res=L&event=2",
    ),
)
