"""The grid of a round robin, found by its diagonal."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from calculators.games import BY_FORFEIT, Result
from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.events.pairings import Pairing
from ratingdesk.readers.events.swiss import heading_above
from ratingdesk.readers.events.table import SectionTable, without
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.sources.alignment import is_aligned, is_flagged
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import is_name
from ratingdesk.readers.values import cells

DIAGONAL = re.compile(r"[*xX×](?: ?[*xX×]){0,5}")
_ONE_RESULT = re.compile(r"1/2|[01]?[.,][05]0?|[01] ?[fk]|\S")
_RESULTS = {
    **cells.SCORES,
    **cells.FORFEITS,
    **{letter: Result(letter.upper()) for letter in "wdl"},
    **{
        f"{score}{gap}{letter}": BY_FORFEIT[cells.SCORES[score]]
        for score in "01"
        for gap in ("", " ")
        for letter in "fk"
    },
}
_SIGNS_AS_SCORES = {"+": Result.WIN, "-": Result.LOSS}
_LETTERS = {"w": 1, "d": 0.5, "l": 0, "+": 1, "=": 0.5, "-": 0}
_TO_PLAY = ("", ".", "·")


def _diagonal(row: Row) -> list[int]:
    """The first run of such marks, in one cell or in one for each leg."""
    found = [c for c, cell in enumerate(row.cells) if c > 1 and DIAGONAL.fullmatch(cell)]
    return [column for offset, column in enumerate(found) if column == found[0] + offset]


def _starred(grid: Sequence[Row]) -> list[Row]:
    """Under headings 1, 2, 3, a diagonal may be blank, a dot, a dash or a picture."""
    rows = list(grid)
    for place, heading in enumerate(grid):
        labels = [cell.removeprefix("#") for cell in heading.cells]
        pairs = enumerate(pairwise(labels))
        start = next((c for c, pair in pairs if c > 1 and pair == ("1", "2")), None)
        if start is None or not is_name(max(heading.cells[:start], key=len)):
            continue
        numbered = enumerate(labels[start:], 1)
        size = len(list(takewhile(lambda each: str(each[0]) == each[1], numbered)))
        square = [row.cells[start : start + size] for row in grid[place + 1 : place + 1 + size]]
        if len(square) == size > 2 and mirrors(square):
            rows[place] = Row(heading.line, labels)
            for offset, row in enumerate(grid[place + 1 : place + 1 + size]):
                at = start + offset
                marked = [*(row.at(c) for c in range(at)), "*", *row.cells[at + 1 :]]
                rows[place + 1 + offset] = Row(row.line, marked)
    return rows


def mirrors(square: Sequence[list[str]]) -> bool:
    """A list of each round's scores does not add up to 1 across its diagonal."""
    filled = {(a, b): cell for a, row in enumerate(square) for b, cell in enumerate(row) if cell}
    diagonal = {filled.get((a, a), "") for a in range(len(square))}
    scores = {
        (a, b): _LETTERS.get(cell.casefold(), cells.decimal(cell))
        for (a, b), cell in filled.items()
        if a != b
    }
    agree = (
        score + (scores.get((b, a)) or 0) in (1, 2) and (b, a) in scores
        for (a, b), score in scores.items()
        if score is not None
    )
    return len(diagonal) == 1 and not diagonal & cells.SCORES.keys() and most(agree)


def find(grid: Sequence[Row]) -> list[SectionTable]:
    grid = _starred(grid)
    marks = [(place, columns) for place, row in enumerate(grid) if (columns := _diagonal(row))]
    if marks and is_flagged(grid):
        return []
    runs: list[list[tuple[int, list[int]]]] = []
    for place, columns in marks:
        last = runs[-1][-1][1] if runs else []
        if columns == [column + len(last) for column in last]:
            runs[-1].append((place, columns))
        else:
            runs.append([(place, columns)])
    tables = []
    for run in runs:
        rows = [grid[place] for place, _ in run]
        if len(run) > 1:
            if not is_aligned(rows):
                return []
            first, columns = run[0]
            tables.append(table(heading_above(grid, first), rows, columns[0], len(columns)))
    # A row that is out of line breaks the diagonal.
    return tables if len(tables) == 1 or all(len(run) > 1 for run in runs) else []


def is_result(cell: str) -> bool:
    return len(cell) < 12 and all(mark in _RESULTS or mark in _TO_PLAY for mark in _marks(cell))


def _marks(cell: str) -> list[str]:
    return _ONE_RESULT.findall(cell.casefold()) or [""]


def table(heading: Row, rows: Sequence[Row], start: int, width: int) -> SectionTable:
    """`start` is the first row's place on the diagonal. Each opponent has `width` columns."""
    above = _rows_above(heading, rows, start, width)
    start -= above * width
    players = above + len(rows)
    while cells.whole(heading.at(start + width * players)) == players + 1:
        players += 1
    if not heading.cells:
        players = _players_by_points(rows, start, width, players)
    check_size(players, len(rows) * len(rows) // 2)
    stop = start + width * players
    marks = {mark for row in rows for cell in row.cells[start:stop] for mark in _marks(cell)}
    results = _RESULTS | (_SIGNS_AS_SCORES if "=" in marks and not marks & {"0", "1"} else {})
    numbers = list(range(above + 1, above + len(rows) + 1))
    pairings = [
        list(_pairings(Row(row.line, row.cells[start:stop]), number, numbers[-1], width, results))
        for row, number in zip(rows, numbers, strict=True)
    ]
    people = [without(row, start, stop) for row in rows]
    return SectionTable(without(heading, start, stop), people, start, pairings, numbers)


def _rows_above(heading: Row, rows: Sequence[Row], start: int, width: int) -> int:
    """A selection may have left out the first players."""
    first = cells.whole(heading.at(start) or rows[0].filled[0].rstrip(".")) or 1
    left = start - (first - 1) * width
    fits = 1 < left <= start and all(is_result(c) for row in rows for c in row.cells[left:start])
    return first - 1 if fits else 0


def _players_by_points(rows: Sequence[Row], start: int, width: int, players: int) -> int:
    """Without a heading, rows missing at the end show as results that the points include."""

    def score(found: Sequence[str]) -> float:
        marks = (mark for cell in found for mark in _marks(cell))
        return sum(1 if mark == "+" else cells.decimal(mark) or 0 for mark in marks)

    totals = [score(row.cells[start : start + width * players]) for row in rows]
    for count in range(players, (min(len(row.cells) for row in rows) - start) // width + 1):
        at = start + width * count
        if totals == [cells.decimal(row.at(at)) for row in rows]:
            return count
        more = [row.cells[at : at + width] for row in rows]
        if not all(is_result(cell) for found in more for cell in found):
            break
        totals = [total + score(found) for total, found in zip(totals, more, strict=True)]
    return players


def _pairings(
    row: Row, number: int, last: int, width: int, results: dict[str, Result]
) -> Iterator[Pairing]:
    """A double round robin has two results for each opponent; the round is the leg."""
    for opponent in range(1, max(last, -(-len(row.cells) // width)) + 1):
        text = " ".join(row.cells[width * (opponent - 1) : width * opponent]).strip()
        for leg, mark in enumerate(_marks(text) if opponent != number else (), 1):
            if mark not in results and mark not in _TO_PLAY:
                raise UnreadableError(
                    Message("{cell} is not a result.", cell=quoted(text)), row.line
                )
            yield Pairing(leg, opponent, results.get(mark))
