"""A table with one row for each game: a player's own, or one with White and Black columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ratingdesk.readers.games.sheets import own_sheet, pair_sheet
from ratingdesk.readers.games.sheets.headings import RESULTS, Heading
from ratingdesk.readers.games.sheets.own_columns import own_columns
from ratingdesk.readers.model import Options, Tournament
from ratingdesk.readers.sources.grid import Row

_LIKE_RATING = re.compile(r"\b[0-9]{3}|^0$")
_MOST_TITLE_ROWS = 50
_SAMPLED_ROWS = 250
_WIDEST = 500  # filled cells in a row that could be a heading


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    below: Counter[tuple[int, str]] = Counter()  # the kinds of cell under the row in hand
    sample = [each for each in enumerate(grid[:_SAMPLED_ROWS]) if len(each[1].filled) <= _WIDEST]
    for _, row in sample:
        below.update(_kinds(row))
    for index, row in sample[:_MOST_TITLE_ROWS]:
        below.subtract(_kinds(row))
        heading = Heading(row, _mostly("rating", row, below), _mostly("number", row, below))
        pairs = pair_sheet.pair_columns(heading, options)
        has_ratings = pairs and pairs.has_ratings
        result = heading.column(*RESULTS)
        own = None if has_ratings or result is None else own_columns(heading, result, options)
        if own or pairs:
            rows = [each for each in grid[index + 1 :] if each.cells != row.cells]
            if own:
                return own_sheet.read(heading, rows, own, options)
            if pairs:
                return pair_sheet.read(heading, rows, pairs, options)
    return None


def _kinds(row: Row) -> Iterator[tuple[int, str]]:
    for column, cell in enumerate(row.cells):
        if cell:
            yield column, "any"
            if _LIKE_RATING.search(cell):
                yield column, "rating"
            if cell[0].isdigit():
                yield column, "number"


def _mostly(kind: str, row: Row, cells: Counter[tuple[int, str]]) -> set[int]:
    return {c for c in range(len(row.cells)) if 2 * cells[c, kind] >= max(1, cells[c, "any"])}
