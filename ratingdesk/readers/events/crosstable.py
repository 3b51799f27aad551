"""Any program's crosstable or wall chart, Swiss or round robin, of one section or several."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from calculators.games import Result
from calculators.messages import Message
from ratingdesk.readers.errors import CutShortError
from ratingdesk.readers.events import (
    loose_round_robin,
    loose_swiss,
    people,
    round_cells,
    round_robin,
    sections,
    starting_rank,
    swiss,
    wall_chart,
)
from ratingdesk.readers.events.pairings import Pairing, PlayerRow, by_meeting, numbered_rounds
from ratingdesk.readers.events.table import SectionTable
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.pages.chess_results import Preamble
from ratingdesk.readers.pages.columns import (
    PersonColumns,
    is_rating_heading,
    person_columns,
)
from ratingdesk.readers.sources import mirror
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow, records
from ratingdesk.readers.values import cells, clocks

_NO_RATINGS = Message(
    "This crosstable shows no ratings. Add the event's starting rank: copy that list too, and "
    "paste it above or below the crosstable."
)
_BRACKETED = re.compile(r"(\D+) \(([0-9]{3,4}|unr\.?|unrated)\)", re.IGNORECASE)
_MOST_NUMBER_COLUMNS = 4


def read_wall_chart(
    grid: Sequence[Row], found: Sequence[LooseRow], options: Options
) -> Tournament | None:
    return _tournament(wall_chart.find(found), grid, options)


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    return _tournament(swiss.find(grid) or round_robin.find(grid), grid, options)


def read_mirrored(grid: Sequence[Row], options: Options) -> Tournament | None:
    rows = mirror.turned(grid)
    return (read(rows, options) or read_loose(rows, records(rows), options)) if rows else None


def read_loose(
    grid: Sequence[Row], found: Sequence[LooseRow], options: Options
) -> Tournament | None:
    tables = loose_swiss.find(found)
    # In a grid of letters, a total and the result after it can pass for one round: 3 W.
    if all(sum(bool(p.opponent) for p in row) < 2 for table in tables for row in table.pairings):
        tables = loose_round_robin.find(found) or tables
    return _tournament(tables, grid, options)


def _tournament(
    tables: list[SectionTable], grid: Sequence[Row], options: Options
) -> Tournament | None:
    if not tables:
        return None
    check_size(sum(len(table.rows) for table in tables))
    lines = [row.line for row in grid]
    parts, used = [], []
    preambles = [Preamble(grid[: bisect_left(lines, _first_line(tables[0]))])]
    end = 0
    for table in tables:
        _part_ratings_from_names(table)
        columns = person_columns(table.heading, table.rows, options, table.rounds_at)
        if columns is None:
            return None
        players = _players(table, columns)
        start = bisect_left(lines, _first_line(table))
        above, end = grid[end:start], bisect_left(lines, table.rows[-1].line) + 1
        around = (above, grid[end:])
        if not tables[1:] and (both := starting_rank.joined(players, columns, around, options)):
            players, columns, preambles = both
        if columns.rating is None and columns.national is None:
            raise CutShortError(_NO_RATINGS, table.rows[0].line if tables[1:] else None)
        parts.append((sections.title([" ".join(row.filled) for row in above]), players))
        used.append(columns)
    entries, notes = sections.joined(parts)
    is_decisive = any(game.result is Result.WIN for entry in entries for game in entry.games)
    facts = Facts(
        Kind.CROSSTABLE,
        rounds=_announced_rounds(entries, tables),
        hides_forfeits=(is_decisive and any(table.hides_forfeits for table in tables)) or None,
    )
    if len({clocks.of_kind(title) for title, _ in parts}) > 1:
        del preambles[0].titles[-1:]  # that one is for the first section alone
    if clocks.of_kind(label := tables[0].heading.at(used[0].rating)):
        preambles[0].titles.append(label)  # French tables head their ratings "Rapide"
    return people.concluded(Tournament(facts, entries, tuple(notes)), used, preambles, options)


def _first_line(table: SectionTable) -> int:
    return table.heading.line or table.rows[0].line


def _players(table: SectionTable, columns: PersonColumns) -> list[PlayerRow]:
    numbers = table.numbers or _numbers(table)
    entries = people.entries(table.heading, table.rows, columns)
    pairings = _double_forfeits(numbers, table.pairings) if table.hides_forfeits else table.pairings
    return [
        PlayerRow(number, row.line, entry, by_meeting(own), numbered_rounds(own))
        for number, row, entry, own in zip(numbers, table.rows, entries, pairings, strict=True)
    ]


def _double_forfeits(numbers: Sequence[int], rows: list[list[Pairing]]) -> list[list[Pairing]]:
    """Where forfeits look like games, one that both players lost was not played."""
    lost = {
        (number, each.opponent, each.round)
        for number, row in zip(numbers, rows, strict=True)
        for each in row
        if each.result is Result.LOSS
    }
    return [
        [
            each._replace(result=Result.FORFEIT_LOSS)
            if each.result is Result.LOSS and (each.opponent, number, each.round) in lost
            else each
            for each in row
        ]
        for number, row in zip(numbers, rows, strict=True)
    ]


def _announced_rounds(entries: Sequence[Entry], tables: list[SectionTable]) -> int | None:
    """A column of a round that is not yet paired announces it."""
    rounds, *others = {table.rounds for table in tables}
    latest = max((entry.rounds[-1] for entry in entries if entry.rounds), default=0)
    return rounds if rounds and rounds > latest and not others else None


def _part_ratings_from_names(table: SectionTable) -> None:
    """Where the rating has no column, and stands in brackets after the name."""
    found = [next(filter(None, map(_BRACKETED.fullmatch, row.cells)), None) for row in table.rows]
    if not most(found) or any(map(is_rating_heading, table.heading.cells)):
        return
    table.heading = Row(table.heading.line, ["Rating", *table.heading.cells])
    table.rounds_at += 1
    for place, (row, named) in enumerate(zip(table.rows, found, strict=True)):
        rest = [named[1] if named and cell == named[0] else cell for cell in row.cells]
        table.rows[place] = Row(row.line, [named[2] if named else "", *rest])


def _numbers(table: SectionTable) -> list[int]:
    """Each row's number in the pairings, which may be its rank or its starting number."""
    first = table.rows[:2]
    columns = [
        column
        for column in range(max(len(row.cells) for row in first))
        if any(cells.whole(row.at(column).strip("().=")) for row in first)
    ]
    choices = [_counted(table.rows, column) for column in columns[:_MOST_NUMBER_COLUMNS]]
    choices.append(list(range(1, len(table.rows) + 1)))
    opponents = [[p.opponent for p in pairings if p.opponent] for pairings in table.pairings]
    return round_cells.best_numbering(choices, opponents)[1]


def _counted(rows: Sequence[Row], column: int) -> list[int]:
    """Tied ranks are blank or repeated, so those are counted."""
    printed = [cells.whole(row.at(column).strip("().=")) for row in rows]
    numbers = [next((n - place - 1 for place, n in enumerate(printed) if n), 0)]
    for before, number in zip([None, *printed], printed, strict=False):
        numbers.append(number if number and number != before else numbers[-1] + 1)
    return numbers[1:]
