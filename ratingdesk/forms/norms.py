"""The fields by which a season's norms are judged: each event's kind, and earlier norms."""

from typing import Any

from calculators.fide.norms import rules
from calculators.fide.norms.rules import EventType
from calculators.fide.title_progress import EarlierNorm
from calculators.messages import Message
from ratingdesk.forms.columns import ColumnField, Rows, numbered_rows
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.rating.title_norm import EVENT_TYPES

_MOST_EARLIER = 12
_LENGTHS = range(rules.in_force().team_championship_games, rules.in_force().longest_norm + 1)


def norm_code(norm: EarlierNorm) -> str:
    return f"{norm.title}-{norm.games}"


EARLIER_NORMS = {
    norm_code(norm): norm
    for norm in (EarlierNorm(title.name, games) for title in rules.TITLES for games in _LENGTHS)
}


class _KindField(ChoiceField[EventType]):
    """A Swiss is the blank, or else the form's spare event would count as filled in."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label, EVENT_TYPES, blank=EVENT_TYPES[EventType.SWISS], **options)
        self.offered = [each for each in EVENT_TYPES if each is not EventType.SWISS]


def event_type_column(rows: Rows) -> ColumnField[EventType]:
    return ColumnField(_KindField(Message("Kind of event")), rows)


def earlier_norm_column() -> ColumnField[str]:
    choices: dict[str, str] = {
        code: Message("{title} norm, {games} games", **norm._asdict())
        for code, norm in EARLIER_NORMS.items()
    }
    cell = ChoiceField(Message("Earlier norm"), choices, blank=Message("No norm"))
    return ColumnField(cell, numbered_rows(_MOST_EARLIER))
