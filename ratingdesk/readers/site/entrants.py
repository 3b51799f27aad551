"""An event's starting rank, which has the ids and sometimes the only ratings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError
from ratingdesk.readers.events import people
from ratingdesk.readers.limits import MAX_NAME_LENGTH, check_size
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.pages.chess_results import Preamble
from ratingdesk.readers.pages.columns import (
    is_rating_heading,
    person_columns,
)
from ratingdesk.readers.site.page import EventPage, name_key
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells

_NO_LIST = Message("The page has no list of players.")


@dataclass(frozen=True)
class Entrants:
    heading: Row
    rows: dict[int, Row]  # by start number

    def name(self, number: int) -> str:
        return self.rows[number].at(self.heading.cells.index("Name"))

    def number_of(self, name: str) -> int | None:
        """None for namesakes too."""
        return self._numbers.get(name_key(name))

    @cached_property
    def _numbers(self) -> dict[str, int | None]:
        found: dict[str, int | None] = {}
        for number in self.rows:
            key = name_key(self.name(number))
            found[key] = None if key in found else number
        return found

    def has(self, number: int, name: str) -> bool:
        """Whether that player has that number. A page may cut a long name short."""
        if number not in self.rows:
            return False
        ours, theirs = (re.sub(r"\W", "", each).casefold() for each in (self.name(number), name))
        shorter, longer = sorted((ours, theirs), key=len)
        is_cut = len(shorter) >= 20 and longer.startswith(shorter)
        return is_cut or name_key(self.name(number)) == name_key(name)

    def with_ratings_of(self, other: "Entrants") -> "Entrants":
        """Adds the columns of ratings, K and clubs that only the other table has."""
        wanted = [
            column
            for column, label in enumerate(other.heading.cells)
            if (is_rating_heading(label) or label in ("K", "Club/City"))
            and label not in self.heading.cells
        ]
        width = range(len(self.heading.cells))

        def joined(ours: Row, theirs: Row) -> Row:
            return Row(ours.line, [*map(ours.at, width), *map(theirs.at, wanted)])

        rows = {n: joined(row, other.rows.get(n, Row(0, []))) for n, row in self.rows.items()}
        return Entrants(joined(self.heading, other.heading), rows)

    def agrees_with(self, other: "Entrants") -> bool:
        """Whether all of the other table's players are here, with the same numbers and ratings."""
        if not all(self.has(number, other.name(number)) for number in other.rows):
            return False
        labels = self.heading.cells
        label = "RtgI" if "RtgI" in labels + other.heading.cells else "Rtg"
        if label not in labels or label not in other.heading.cells:
            return True
        ours, theirs = labels.index(label), other.heading.cells.index(label)
        return all(
            cells.as_rating(self.rows[number].at(ours)) == cells.as_rating(row.at(theirs))
            for number, row in other.rows.items()
        )

    def tournament(self, options: Options) -> Tournament:
        """The players by start number, as yet without games."""
        columns = person_columns(self.heading, list(self.rows.values()), options)
        if columns is None:
            raise UnreadableError(_NO_LIST)
        # In a list without ratings, a column of small ids could pass for them.
        rating, national = (
            column if columns.is_own_list or is_rating_heading(self.heading.at(column)) else None
            for column in (columns.rating, columns.national)
        )
        columns = columns._replace(rating=rating, national=national)
        numbers, rows = zip(*sorted(self.rows.items()), strict=True)
        entries = tuple(
            entry._replace(name=self.name(number)[:MAX_NAME_LENGTH], number=number)
            for number, entry in zip(
                numbers, people.entries(self.heading, rows, columns), strict=True
            )
        )
        tournament = Tournament(Facts(Kind.CROSSTABLE), entries)
        return people.concluded(tournament, [columns], [Preamble([])], options)


def numbered(heading: Row, rows: list[Row], numbers: Mapping[int, int] | None = None) -> Entrants:
    """By the column "No.", unless `numbers` gives each line's."""
    if "Name" not in heading.cells or "No." not in heading.cells or not rows:
        raise UnreadableError(_NO_LIST)
    check_size(len(rows))
    column = heading.cells.index("No.")
    found = {
        (cells.whole(row.at(column)) if numbers is None else numbers.get(row.line)) or 0: row
        for row in rows
    }
    if len(found) < len(rows) or min(found) < 1:
        raise UnreadableError(Message("The players do not each have a number of their own."))
    return Entrants(heading, found)


def read(page: EventPage) -> Entrants:
    return numbered(*_table(page))


def read_teams(page: EventPage) -> Entrants:
    """A team event's list is numbered by rating, so only its links give the start numbers."""
    heading, rows = _table(page)
    links, name = page.card_links(), heading.cells.index("Name")
    numbers = {
        row.line: found.popleft() for row in rows if (found := links[name_key(row.at(name))])
    }
    return numbered(heading, rows, numbers)


def _table(page: EventPage) -> tuple[Row, list[Row]]:
    for place, heading in enumerate(page.rows):
        if heading.at(0) == "No." and "Name" in heading.cells:
            below = page.rows[place + 1 :]
            return heading, [r for r in below if cells.whole(r.at(0)) and len(r.filled) > 1]
    raise UnreadableError(_NO_LIST)
