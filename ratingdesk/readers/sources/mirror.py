"""A table whose columns run from right to left, as on a page in Arabic or Hebrew."""

from collections.abc import Sequence
from itertools import pairwise

from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import is_name
from ratingdesk.readers.values import cells

_FEWEST_CELLS = 4


def turned(grid: Sequence[Row]) -> list[Row] | None:
    """From left to right. None unless the rows end in their names and then their numbers."""
    ends = [_number_at_end(row) for row in grid]
    numbers = list(filter(None, ends))  # a tied rank is blank
    if not most(above < below for above, below in pairwise(numbers)):
        return None
    is_turned = [bool(end or below) for end, below in zip(ends, [*ends[1:], 0], strict=True)]
    return [
        _turned(row) if turns or (len(row.filled) >= _FEWEST_CELLS) else row
        for row, turns in zip(grid, is_turned, strict=True)
    ]


def _number_at_end(row: Row) -> int:
    """0 unless a name is nearer to it than to the row's start."""
    last = row.filled[-1].rpartition(" ")[2].rstrip(".")
    if not last.isdecimal() or len(last) > 4:
        return 0
    parts = row.filled if row.filled[1:] else row.filled[0].split()
    names = [place for place, part in enumerate(parts) if _is_name(part)]
    return int(last) if names and names[0] > max(1, len(parts) - 2 - names[-1]) else 0


def _turned(row: Row) -> Row:
    if row.filled[1:]:
        return Row(row.line, row.cells[::-1])
    words = row.filled[0].split()
    if not any(cells.as_rating(word) is not None for word in words):  # the heading
        return Row(row.line, [" ".join(words[::-1])])
    parts: list[list[str]] = []
    in_name = False
    for word in words:
        is_initial = in_name and len(word.rstrip(".")) == 1 and word.isupper()
        was_in_name, in_name = in_name, is_initial or _is_name(word)
        if in_name and was_in_name:
            parts[-1].append(word)
        else:
            parts.append([word])
    return Row(row.line, [" ".join(word for part in reversed(parts) for word in part)])


def _is_name(text: str) -> bool:
    return is_name(text) and not text[0].isdigit()
