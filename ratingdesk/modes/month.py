"""Several events in one FIDE rating period."""

from collections.abc import Iterable
from dataclasses import dataclass

from wtforms.validators import InputRequired

from calculators.event import by_event
from calculators.explain import agreement
from calculators.fide.period import LIST_CAVEAT, Event, Period, rate_period
from calculators.fide.system import FIDE
from calculators.ledger import Adjustment
from calculators.messages import Message
from calculators.system import System
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.games import (
    EVENTS,
    federation_column,
    own_federation_field,
    title_column,
)
from ratingdesk.forms.grouped import GroupedForm
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.forms.player import PlayerForm
from ratingdesk.modes.base import Example, Link, Mode, Number, PageOnly
from ratingdesk.modes.provenance import ImportedForm, PublishedForm
from ratingdesk.modes.rated import RatedAnswer, notes_on, totals
from ratingdesk.modes.rows import GameRow, rows_of
from ratingdesk.web.addresses import address


class EventsForm(PlayerForm, GroupedForm, ImportedForm):
    """FIDE games in numbered events."""

    system: ChoiceField[str] = ChoiceField(
        Message("System"),
        {},
        description=Message("Only FIDE rates by the month."),
        default=FIDE.key,
    )
    event_rating = ColumnField(
        RatingField(Message("Rating at its start"), description=Message("Blank: the latest.")),
        EVENTS,
    )
    event_k = ColumnField(
        WholeField(Message("K"), 1, 100, description=Message("Blank: chosen for you.")),
        EVENTS,
    )
    own_fed = own_federation_field()
    title = title_column()
    fed = federation_column()

    @classmethod
    def systems(cls) -> Iterable[System]:
        return (FIDE,)

    @property
    def events(self) -> list[Event]:
        return [
            Event(games, self.event_rating.at(index), self.event_k.at(index))
            for index, games in enumerate(by_event(self.games))
        ]

    @property
    def empty_event_notes(self) -> list[str]:
        played = {game.event for game in self.games}
        return [
            Message("Event {number} has a rating but no games, so it changes nothing.", number=n)
            for n, rating in enumerate(self.event_rating.data, 1)
            if rating and n not in played
        ]


class MonthForm(EventsForm, PublishedForm):
    rating = RatingField(
        Message("Your latest rating"),
        validators=[InputRequired(Message("Enter your latest FIDE rating."))],
    )

    def options(self) -> list[str]:
        return [*super().options(), "published"]


@dataclass(frozen=True)
class EventChange:
    rating: int
    k: int
    change: Number
    games: list[GameRow]


@dataclass(frozen=True, kw_only=True)
class MonthAnswer(RatedAnswer):
    score: Number
    expected: Number
    change: Number
    new_rating: int
    adjustments: tuple[Adjustment, ...]
    events: list[EventChange]
    form: PageOnly[MonthForm]
    period: PageOnly[Period]

    def links(self) -> list[Link]:
        form, events = self.form, self.period.events
        if not form.games:
            return []
        season = self.params | {"month": None, "k": None, "own_fed": form.own_fed.data}
        season["event_month"] = [form.player.month] * len(events)
        season["event_rating"] = [event.rating for event in events]
        season["event_k"] = [event.k or form.player.k for event in form.events]
        path = address("season", season, self.games_query)
        return [Link(Message("Add another month"), f"{path}#add")]


def calculate(form: MonthForm) -> MonthAnswer:
    period, published = rate_period(form.player, form.events), form.data_of("published")
    return MonthAnswer(
        **totals(period.total),
        events=[EventChange(e.rating, int(e.k), e.change, rows_of(e.games)) for e in period.events],
        notes=[
            *form.import_notes,
            *([] if published is None else [agreement(FIDE, period.total.change, published)]),
            *form.empty_event_notes,
            *notes_on(form, period.total),
        ],
        small_print={*form.routine_import_notes, LIST_CAVEAT},
        form=form,
        working=period.total,
        period=period,
    )


MODE = Mode(
    "month",
    Message("Whole month"),
    Message("Several events in one FIDE rating period, rounded once."),
    MonthForm,
    calculate,
    Example(
        Message("a weekend open and two league games"),
        "rating=1812&event_rating=1817&opp=1650&res=W&event=1&opp=1930&res=D&event=1"
        "&opp=2010&res=L&event=1&opp=1760&res=W&event=1&opp=1880&res=W&event=2&opp=1795&res=D"
        "&event=2",
    ),
)
