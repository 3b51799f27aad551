"""A round robin that has lost its columns, and so must have every result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product, takewhile

from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.events import round_robin
from ratingdesk.readers.events.table import SectionTable, sections
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.sources.records import LooseRow, heading_before
from ratingdesk.readers.values import cells

_MOST_TOTALS = 8  # columns of points and tie-breaks
_GAPS = Message(
    "This round robin has lost its tabs, so we cannot tell whom each result is against. Copy it "
    "straight from the page, or send the saved page."
)


def find(found: Sequence[LooseRow]) -> list[SectionTable]:
    found = [replace(each, words=[w.removeprefix("#") or w for w in each.words]) for each in found]
    words = _starred(found)
    marks = [_diagonal(each) for each in words]
    numbers = [
        (record.number or 0) if record.name and mark else None
        for record, mark in zip(found, marks, strict=True)
    ]
    return [
        _table(
            heading_before(found, places[0]), [found[p] for p in places], [words[p] for p in places]
        )
        for places in sections(numbers)
        if len(places) > 1 and numbers[places[0]] == 1 and _slopes([marks[p] for p in places])
    ]


def _words(record: LooseRow) -> list[str]:
    return [*record.rest, *(word for line in record.below for word in line)]


def _announced(labels: list[str]) -> int:
    """How many players a heading numbers."""
    numbered = enumerate(labels[labels.index("1") :] if "1" in labels else (), 1)
    return len(list(takewhile(lambda each: str(each[0]) == each[1], numbered)))


def _starred(found: Sequence[LooseRow]) -> list[list[str]]:
    """Each record's words. Under headings 1, 2, 3, a diagonal of any mark or none gets stars."""
    words = [_words(record) for record in found]
    for place, heading in enumerate(found):
        size = 0 if heading.numbers else _announced(heading.words)
        rows = words[place + 1 : place + 1 + size]
        if size < 3 or len(rows) < size or _diagonal(rows[0]) or min(map(len, rows)) < size - 1:
            continue
        if any(each.number == size + 1 for each in found[place + 1 + size :][:1]):
            continue
        after = len(heading.words) - heading.words.index("1") - size
        for width, trail in product((1, 0), range(min(after, _MOST_TOTALS), -1, -1)):
            marked = [_with_star(row, at, size, width, trail) for at, row in enumerate(rows)]
            if _is_grid([row[len(row) - trail - size :][:size] for row, _ in marked]) and (
                len({mark for _, mark in marked}) == 1 and marked[0][1] not in cells.SCORES
            ):
                words[place + 1 : place + 1 + size] = [row for row, _ in marked]
                break
    return words


def _with_star(row: list[str], at: int, size: int, width: int, trail: int) -> tuple[list[str], str]:
    """And the mark, `width` words long, that it replaces. `trail` words follow the results."""
    start = max(0, len(row) - trail - (size - 1 - at) - width)
    return [*row[:start], "*", *row[start + width :]], " ".join(row[start : start + width])


def _is_grid(square: list[list[str]]) -> bool:
    results = (cell for row in square for cell in row if cell != "*")
    return all(map(round_robin.is_result, results)) and round_robin.mirrors(square)


def _diagonal(words: Sequence[str]) -> range:
    start = next(
        (i for i, word in enumerate(words) if round_robin.DIAGONAL.fullmatch(word)), len(words)
    )
    return range(start, start + len(list(takewhile(round_robin.DIAGONAL.fullmatch, words[start:]))))


def _slopes(marks: Sequence[range]) -> bool:
    """Stars that stand in one column mark something else."""
    return marks[-1].start > marks[0].start


def _table(
    heading: LooseRow | None, people: Sequence[LooseRow], words: Sequence[list[str]]
) -> SectionTable:
    width = len(_diagonal(words[0]))
    if width == 1 and _diagonal(words[1]).start - _diagonal(words[0]).start == 2:
        # A double round robin, with one mark for both legs.
        words = [
            [w for word in each for w in ("**" if word in ("**", "xx", "XX") else [word])]
            for each in words
        ]
        width = len(_diagonal(words[0]))
    announced = _announced(heading.words if heading else [])
    players = max(announced, len(people))
    heads, grids = [], []
    tails: list[list[str]] = []
    for index, (person, each) in enumerate(zip(people, words, strict=True)):
        diagonal = _diagonal(each)
        start = diagonal.start - index * width
        stop = start + players * width
        others = each[start : diagonal.start] + each[diagonal.stop : stop]
        fits = start >= 0 and stop <= len(each) and all(map(round_robin.is_result, others))
        if not fits or (tails and len(each) - stop != len(tails[0])):
            raise AmbiguousError(_GAPS, person.line)
        heads.append(each[:start])
        grids.append(Row(person.line, ["", "", *each[start:]]))
        tails.append(each[stop:])
    numbering = [str(n) for n in range(1, players + 1) for _ in range(width)]
    table = round_robin.table(Row(0, ["", "", *numbering] if announced else []), grids, 2, width)
    table.heading, table.rows = loose_columns.around_rounds(heading, people, heads, tails)
    table.rounds_at = len(table.heading.cells)
    return table
