"""Several events in one FIDE rating period."""

from collections.abc import Iterable
from dataclasses import dataclass

from wtforms.validators import InputRequired

from calculators.event import Basis
from calculators.explain import agreement
from calculators.fide.period import Period
from calculators.fide.system import FIDE
from calculators.ledger import Adjustment
from calculators.messages import Message
from calculators.system import System
from ratingdesk.forms.addresses import address_of, scorecard_of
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
from ratingdesk.forms.provenance import ImportedForm, PublishedForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    GameRow,
    figures,
    rate_month,
    rows_of,
)
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import Number, PageOnly
from ratingdesk.site.modes.base import Example, Link, Mode, RatedAnswer, totals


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


class MonthForm(EventsForm, PublishedForm):
    rating = RatingField(
        Message("Your latest rating"),
        validators=[InputRequired(Message("Enter your latest FIDE rating."))],
    )

    def options(self) -> list[str]:
        return [*super().options(), "published"]

    def parsed(self) -> Scorecard:
        return scorecard_of(self, Basis.PERIOD)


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
    period: PageOnly[Period]

    def links(self) -> list[Link]:
        season = f"{address_of(self.scorecard.as_season())}#add"
        return [Link(Message("Add another month"), season)] if self.scorecard.games else []


def calculate(card: Scorecard) -> MonthAnswer:
    period, published = rate_month(card), card.printed.change
    agreed = None if published is None else agreement(card.system, period.total.change, published)
    return MonthAnswer(
        **totals(card, period.total),
        events=[EventChange(e.rating, int(e.k), e.change, rows_of(e.games)) for e in period.events],
        notes=[
            *notes.on_import(card),
            *notes.plain(agreed),
            *notes.on_empty_events(card),
            *notes.on_result(card, period.total),
            notes.LIST_CAVEAT,
        ],
        doubts=doubts_on(card, figures(period.total)),
        scorecard=card,
        working=period.total,
        period=period,
    )


MODE = Mode(
    "month",
    Message("What will the next list say?"),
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
