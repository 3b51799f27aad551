"""A Swiss crosstable that has its columns, found by round cells that agree from both sides."""

import re
from collections import Counter
from collections.abc import Sequence

from ratingdesk.readers.events import round_cells
from ratingdesk.readers.events.round_cells import Notation, Style
from ratingdesk.readers.events.table import SectionTable, around_games, sections, without
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.sources.alignment import is_aligned, is_flagged
from ratingdesk.readers.sources.grid import Row, by_column
from ratingdesk.readers.sources.records import is_ruler, is_wordy
from ratingdesk.readers.values import cells


def find(grid: Sequence[Row]) -> list[SectionTable]:
    """Empty also if the rows are out of line with each other."""
    parsed = [
        {c: cell for c, text in enumerate(row.cells) if c and (cell := round_cells.parsed(text))}
        for row in grid
    ]
    found = round_cells.style_of(
        [
            (_numbers(row), list(each.values()))
            for row, each in zip(grid, parsed, strict=True)
            if each
        ]
    )
    if found is None or is_flagged(grid):
        return []
    style = found[1]
    paired = [[c for c, cell in each.items() if cell.style is style] for each in parsed]
    numbers = [player_number(row, bool(hits)) for row, hits in zip(grid, paired, strict=True)]
    tables = []
    for places in sections(numbers):
        places = around_games(places, paired)
        if not places:
            continue
        rows = [grid[place] for place in places]
        check_size(len(rows), sum(len(paired[place]) for place in places) // 2)
        hits = {column for place in places for column in paired[place]}
        table = _table(heading_above(grid, places[0]), rows, hits, style)
        if table is None:
            return []
        tables.append(table)
    return tables


def _numbers(row: Row) -> list[int]:
    return [n for cell in row.cells[:4] if (n := cells.whole(cell.rstrip(".")))]


def player_number(row: Row, has_games: bool) -> int | None:
    """0 if it is blank, and None if this is no player's row."""
    filled = row.filled
    number = cells.whole(filled[0].rstrip("."))
    if not any(is_wordy(cell) or cell[0].isalpha() for cell in filled):
        return None
    if number is not None and len(filled) > 1:
        return number
    is_rated = len(filled) > 2 and not row.cells[0] and any(map(cells.as_rating, filled))
    return 0 if has_games or is_rated else None


def heading_above(grid: Sequence[Row], place: int) -> Row:
    above = [row for row in grid[max(0, place - 2) : place] if not is_ruler("".join(row.cells))]
    is_heading = above and len(above[-1].filled) >= 3 and player_number(above[-1], False) is None
    return above[-1] if is_heading else Row(0, [])


def _table(heading: Row, rows: list[Row], hits: set[int], style: Style) -> SectionTable | None:
    values = by_column(rows)
    columns = [
        c for c in sorted(hits) if 2 * sum(map(round_cells.is_round, values[c])) >= len(values[c])
    ]
    if not columns or not is_aligned(rows):
        return None
    heading = _in_line(heading, rows, columns[0])
    start, stop = _by_heading(heading, columns)
    if _has_slipped(rows, start, style):
        return None
    if _counts_down(heading.cells[start:stop]):
        heading, *rows = (_turned(row, start, stop) for row in (heading, *rows))
    notation = Notation.of(style, (cell for row in rows for cell in row.cells[start:stop]))
    pairings = [
        [
            notation.pairing(cell, number, row.line)
            for number, cell in enumerate(row.cells[start:stop], 1)
            if cell.strip(":")
        ]
        for row in rows
    ]
    people = [without(row, start, stop) for row in rows]
    rounds = (
        stop - start if re.search(rf"(?<![0-9]){stop - start}\b", heading.at(stop - 1)) else None
    )
    heading = without(heading, start, stop)
    return SectionTable(heading, people, start, pairings, None, notation.hides_forfeits, rounds)


def _counts_down(labels: Sequence[str]) -> bool:
    numbers = [re.sub("[^0-9]", "", label) for label in labels]
    return len(labels) > 1 and numbers == [str(n) for n in range(len(labels), 0, -1)]


def _turned(row: Row, start: int, stop: int) -> Row:
    rounds = map(row.at, reversed(range(start, stop)))
    return Row(row.line, [*map(row.at, range(start)), *rounds, *row.cells[stop:]])


def _has_slipped(rows: Sequence[Row], start: int, style: Style) -> bool:
    """Where empty cells were lost, a short row's first round stands too far left."""
    widest = max(len(row.cells) for row in rows)
    before = (round_cells.parsed(row.at(start - 1)) for row in rows if len(row.cells) < widest)
    return any(cell and cell.style is style and cell.mark for cell in before)


def _in_line(heading: Row, rows: Sequence[Row], start: int) -> Row:
    """A selection may start inside the heading, and a paste box drops its first empty cells."""
    missing = len(rows[0].cells) - len(heading.cells)
    if (
        missing > 0
        and re.fullmatch(r"\D*1\D*", heading.at(start - missing))
        and not re.search("[0-9]", heading.at(start - missing - 1))
        and not re.fullmatch(r"\D*1\D*", heading.at(start))
    ):
        return Row(heading.line, [""] * missing + heading.cells)
    return heading


def _by_heading(heading: Row, columns: list[int]) -> tuple[int, int]:
    """Like headings show a round of byes alone, and a column that only looks like a round."""

    def shape(column: int) -> str:
        return re.sub("[0-9]+", "#", heading.at(column))

    like = Counter(map(shape, columns)).most_common(1)[0][0]
    numbered = [column for column in columns if "#" in shape(column)]
    if not numbered:
        return columns[0], columns[-1] + 1
    like = like if "#" in like else shape(numbered[0])
    columns = [column for column in columns if (shape(column) or like).startswith(like)] or numbered
    start, stop = columns[0], columns[-1] + 1
    while shape(start - 1) == like:
        start -= 1
    while shape(stop) == like:
        stop += 1
    return start, stop
