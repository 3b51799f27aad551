"""A name or a FIDE id, typed where a rating is asked for.

Such a form is sent by POST. Choosing a player sends `pick`, which turns the name into numbers.
"""

import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

from calculators.fide.norms.rules import ALL_TITLES
from calculators.fide.rules import SPEEDS
from calculators.fide.system import FIDE
from calculators.months import Month
from ratingdesk import clock
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.fields import label_of
from ratingdesk.forms.games import GamesForm
from ratingdesk.forms.items import as_text
from ratingdesk.forms.lists import rating_lists
from ratingdesk.ratinglist.model import ListedPlayer, ListError, Strength

# A letter before any digit, or more digits than a rating has. The script asks the same.
_NAME_OR_ID = re.compile(r"\D*[^\W\d_]|[0-9]{5,10}$")
LONGEST_NAME = 100
_MOST_NAMES = 12  # looked up for one page


class Candidate(NamedTuple):
    player: ListedPlayer
    strength: Strength | None
    is_other_speed: bool


class Lookup(NamedTuple):
    """One input that holds a name."""

    id: str
    field: str
    row: int
    label: str
    text: str
    month: Month  # of play
    speed: str | None

    def search(self, text: str) -> list[Candidate]:
        found = rating_lists().search(text[:LONGEST_NAME], month=self.month)
        strengths = [(player, player.for_speed(self.speed)) for player in found]
        speed = self.speed or SPEEDS[0]
        return [Candidate(p, each, bool(each and each.speed != speed)) for p, each in strengths]

    def choices(self) -> "Choices":
        try:
            return Choices(self, self.search(self.text))
        except ListError as error:
            return Choices(self, [], error.message)


class Choices(NamedTuple):
    lookup: Lookup
    candidates: list[Candidate]
    problem: str = ""

    @property
    def other_list(self) -> Month | None:
        """The list's month, if it is not the month of play."""
        month = self.candidates[0].player.month if self.candidates else self.lookup.month
        return month if month != self.lookup.month else None


def lookups(form: CalculatorForm) -> list[Lookup]:
    return list(_lookups(form))[:_MOST_NAMES] if form.takes_names else []


def holds_name(form: CalculatorForm) -> bool:
    """Even where the rating system takes none."""
    return any(_lookups(form))


def _lookups(form: CalculatorForm) -> Iterator[Lookup]:
    speed = form.data_of("speed") if form.data_of("speed") in SPEEDS else None
    for name in filter(form.__contains__, form.rating_fields):
        field = form[name]
        is_column = isinstance(field, ColumnField)
        rows = (field.raw_data or [])[: field.rows.limit if isinstance(field, ColumnField) else 1]
        for row, text in enumerate(rows):
            if not _NAME_OR_ID.match(text.strip()):
                continue
            column: Any = field
            key = column.row_id(row) if is_column else field.id
            label = column.row_label(row) if is_column else label_of(field)
            yield Lookup(key, name, row, label, text.strip(), _month(form, name, row), speed)


def _month(form: CalculatorForm, name: str, row: int) -> Month:
    event = form.layout.sent[row].event if isinstance(form, GamesForm) and name == "opp" else 1
    months = (form.data_of("event_month") or [])[event - 1 : event]
    return next(filter(None, (*months, form.data_of("month"))), clock.this_month())


def with_pick(form: CalculatorForm, sent: "MultiDict[str, str]") -> "MultiDict[str, str]":
    """What was sent, with the chosen player's numbers in place of the name."""
    query = MultiDict(form.revised(sent))
    key, _, chosen = query.pop("pick", "").partition(":")
    for lookup in lookups(form):
        # An id names one player, so there is nothing to choose.
        wanted = chosen if lookup.id == key else lookup.text
        found = lookup._replace(text=wanted).choices().candidates if wanted.isdecimal() else []
        if found:
            for name, value in _numbers(form, lookup, found[0]).items():
                if name in form:
                    values = query.getlist(name) + [""] * (lookup.row + 1)
                    values[lookup.row] = "" if value is None else str(value)
                    query.setlist(name, values[: max(len(query.getlist(name)), lookup.row + 1)])
    return query


def own_numbers(
    player: ListedPlayer, fields: Container[str], month: Month, speed: str
) -> dict[str, object]:
    """What choosing this player as oneself would put into a form with these fields."""
    lookup = Lookup("rating", "rating", 0, "", "", month, speed)
    numbers = _numbers(fields, lookup, Candidate(player, player.for_speed(speed), False))
    return {name: each for name, each in numbers.items() if name in fields or name == "listed"}


def _numbers(
    form: CalculatorForm | Container[str], lookup: Lookup, chosen: Candidate
) -> dict[str, object]:
    player, strength, _ = chosen
    numbers: dict[str, object] = {lookup.field: strength.rating if strength else 0}
    title = player.title if player.title in ALL_TITLES else None
    if lookup.field == "opp":
        return numbers | {"title": title, "fed": player.federation}
    k = next(iter(_at_speed(player, lookup.speed or SPEEDS[0], lookup.month)[1:]), None)
    if lookup.field == "black":
        return numbers | {"black_k": k}
    numbers |= {"born": player.born, "own_fed": player.federation, "pool": FIDE.key}
    numbers |= {"sex": player.sex, "own_title": title}
    if "event_month" not in form:
        numbers["k"] = k
    else:  # over a season K may change, so it is the first event's
        numbers["event_k"] = k
    filled = [(name, each) for name, each in numbers.items() if each is not None and name in form]
    speeds = ((speed, *_at_speed(player, speed, lookup.month)) for speed in SPEEDS)
    return numbers | {"listed": as_text([*filled, ("speed", lookup.speed or SPEEDS[0]), *speeds])}


def _at_speed(player: ListedPlayer, speed: str, month: Month) -> tuple[int, ...]:
    """The rating, and K if it is sure. Another month's or speed's may no longer hold."""
    strength = player.for_speed(speed)
    if not strength:
        return (0,)
    is_sure = strength.is_k_listed and player.month == month and strength.speed == speed
    return (strength.rating, strength.k) if is_sure else (strength.rating,)
