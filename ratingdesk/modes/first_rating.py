"""A first FIDE rating, and the road to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calculators.event import by_event
from calculators.fide.first_rating import FirstRating, UnratedEvent, first_rating, imaginary_draws
from calculators.fide.rules import SPEEDS
from calculators.fide.system import FIDE
from calculators.games import Game, Result
from calculators.ledger import RatedGame
from calculators.messages import Message, Sentences
from calculators.performance import Record
from calculators.speeds import speed_label
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.grouped import GroupedForm, event_month_column
from ratingdesk.forms.numbers import RatingField
from ratingdesk.forms.record import RecordForm
from ratingdesk.forms.systems import DatedForm
from ratingdesk.modes.base import Answer, Example, Headline, Link, Mode, PageOnly
from ratingdesk.modes.provenance import OF_THE_IMPORT, ImportedForm, performance_notes
from ratingdesk.modes.rated import pool_name, when_listed
from ratingdesk.modes.rows import left_out
from ratingdesk.modes.stakes import Figures, Stakes, stakes_of
from ratingdesk.web.addresses import address, games_query


class FirstRatingForm(RecordForm, GroupedForm, DatedForm, ImportedForm):
    event_month = event_month_column(Message("Blank: recent."))
    next_average = RatingField(
        Message("Next opponents' average"), description=Message("Blank: as so far.")
    )
    speed = ChoiceField(
        Message("Speed"), {speed: speed_label(speed) for speed in SPEEDS}, default=SPEEDS[0]
    )

    def options(self) -> list[str]:
        return ["next_average", *super().options()]

    def outings(self, games: Sequence[Game]) -> list[UnratedEvent]:
        events = enumerate(by_event(games))
        found = [UnratedEvent.of_games(each, self.event_month.at(index)) for index, each in events]
        return found or [UnratedEvent(self.record, self.event_month.at(0))]

    def rate(self, outings: Sequence[UnratedEvent]) -> FirstRating:
        return first_rating(outings, self.month.value, self.next_average.data, self.speed.data)


@dataclass(frozen=True)
class RoadAhead:
    games: int
    average: int
    needed: float | None


@dataclass(frozen=True, kw_only=True)
class FirstRatingAnswer(Answer):
    rating: int | None
    published: bool
    games_needed: int
    reason: str
    classic: int | None
    road: RoadAhead | None
    stakes: Stakes | None
    form: PageOnly[FirstRatingForm]
    first: PageOnly[FirstRating]
    events: PageOnly[list[UnratedEvent]]

    def headline(self) -> Headline:
        return _headline(self.form, self.first, self.stakes is not None)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return [RatedGame(game, game.exclusion) for game in self.form.games]

    def rating_after(self, result: Result) -> int | None:
        """So far, with the next game's result: it need not be enough to be published."""
        assert self.stakes
        games, index = list(self.form.games), self.stakes.game - 1
        games[index] = games[index].ending(result)
        return self.form.rate(self.form.outings(games)).rating

    def counted_events(self) -> list[tuple[int, Record]]:
        numbered = enumerate(zip(self.events, self.first.dropped, strict=True), 1)
        return [(n, event.record) for n, (event, why) in numbered if event.record.games and not why]

    @property
    def imaginary(self) -> Record:
        return imaginary_draws(self.first.rules)

    def links(self) -> list[Link]:
        form = self.form
        if not (self.published and form.games):
            return []
        months = [outing.month or form.month.data for outing in self.events]
        speed = form.speed.data if form.is_changed(form.speed) else None
        season = {"rating": 0, "speed": speed, "event_month": months}
        path = address("season", season, games_query(form.games))
        return [Link(Message("Carry on as a season"), f"{path}#add")]


def _headline(form: FirstRatingForm, first: FirstRating, goes_on: bool) -> Headline:
    label = Message("First {pool} rating", pool=pool_name(FIDE, form.speed.data))
    if first.rating is None:
        return Headline(label, Message("Not yet"), first.reason)
    if not (first.published and first.earned) or goes_on:
        return Headline(label, str(first.rating), first.reason, Message("so far"))
    sentence = Sentences(first.reason, when_listed(FIDE, first.earned))
    return Headline(label, str(first.rating), sentence)


def calculate(form: FirstRatingForm) -> FirstRatingAnswer:
    def figures(games: list[Game]) -> Figures:
        then = form.rate(form.outings(games))
        goes_on = any(game.result is None for game in games)
        return None, then.rating if then.published else None, _headline(form, then, goes_on)

    def page(games: list[Game]) -> str:
        return address("first-rating", form.params() | OF_THE_IMPORT, games_query(games))

    events = form.outings(form.games)
    first = form.rate(events)
    road, stakes = first.road, stakes_of(form.games, figures, page)
    routine = [*performance_notes(form.data_of("published_rp"), form.games), *_left_out(form.games)]
    return FirstRatingAnswer(
        rating=first.rating,
        published=first.published,
        games_needed=first.games_needed,
        reason=first.reason,
        classic=first.classic,
        road=RoadAhead(road.games, road.average, road.needed) if road else None,
        stakes=stakes,
        notes=[*form.import_notes, *first.notes, *routine, *form.date_notes],
        small_print={*form.routine_import_notes, *routine},
        first=first,
        events=events,
        form=form,
    )


def _left_out(games: list[Game]) -> Iterator[str]:
    events = by_event(games)
    for number, its_games in enumerate(events, 1):
        for note in left_out(game.exclusion for game in its_games):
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
