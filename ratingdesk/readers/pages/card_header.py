"""The label and value lines above the games of a chess-results player card.

They always come in this order: name, title, starting rank, up to three ratings with the
international one last, performance, change, points, rank, federation, and the year of birth last.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from ratingdesk.readers.pages.columns import (
    BIRTH_HEADING,
    FIDE_ID_HEADING,
    INTERNATIONAL,
    NATIONAL,
    is_rating_heading,
)
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells, lists

_PERFORMANCE = re.compile(r"perf|перф|leistung|v[yý]kon|suoritus|uzyskany|teljes|^rp$")
_PLAIN_RATING = re.compile("rating|elo|rtg|рейтинг|dwz|uscf")
_NOT_A_RATING = re.compile(r"\+/-|\bid\b|ident|код|code|c[oó]digo|n[uú]m|[ck]lub|verein|клуб")
_MOST_LINES = 20


class _Line(NamedTuple):
    label: str
    value: str


@dataclass(slots=True)
class CardHeader:
    name: str | None = None
    title: str | None = None
    number: int | None = None
    fide_id: int | None = None
    federation: str | None = None
    born: int | None = None
    international: int | None = None
    other_rating: int | None = None
    national: int | None = None  # on the chosen system's list, as far as the labels tell
    system: str | None = None  # the national one that labels its only rating
    by_position: bool = False
    performance: int | None = None
    change: float | None = None
    points: float | None = None


def read_header(rows: Sequence[Row], total: float, own_list: Sequence[str]) -> CardHeader:
    """`total` is the score in the table, which tells a points line of 0 from a rating of 0."""
    pairs = (row.filled for row in rows[-_MOST_LINES:])
    lines = [_Line(pair[0].casefold(), pair[1]) for pair in pairs if len(pair) == 2]
    start = next((i for i, line in enumerate(lines) if cells.whole(line.value) is not None), None)
    header = CardHeader()
    if start is None:
        return header
    names = [line.value for line in lines[:start][-2:] if not cells.is_title(line.value)]
    header.name = names[-1] if names else None
    has_start_rank = not is_rating_heading(lines[start].label)
    header.title = next(filter(None, (cells.title(line.value) for line in lines[:start])), None)
    header.number = (cells.whole(lines[start].value) or None) if has_start_rank else None
    ids = (line.value for line in lines if re.fullmatch(FIDE_ID_HEADING, line.label))
    header.fide_id = cells.fide_id(next(ids, ""))
    figures = lines[start + has_start_rank :]

    run = _rating_run(figures, total)
    rest = figures[len(run) :]
    labelled = [line for line in run if any(word in line.label for word in own_list)]
    national = [n for n in run if NATIONAL.search(n.label) and not INTERNATIONAL.search(n.label)]
    _read_ratings(header, run)
    stated = [cells.as_rating(line.value) for line in labelled + national]
    header.national = stated[0] if stated else header.other_rating
    if len(run) == 1:
        header.system = next(iter(lists.national_systems_in(run[0].label)), None)
    for line in rest:
        if "+/-" in line.label:
            header.change = cells.decimal(line.value)
        elif _PERFORMANCE.search(line.label):
            header.performance = cells.performance(line.value)
        elif header.points is None:
            header.points = cells.decimal(line.value)
        header.federation = header.federation or cells.federation(line.value)
    if rest and len(rest[-1].value) == 4 and not _NOT_A_RATING.search(rest[-1].label):
        header.born = cells.year(rest[-1].value)
    return header


def _rating_run(figures: Sequence[_Line], total: float) -> list[_Line]:
    """The ratings and the performance."""

    def fits(line: _Line) -> bool:
        is_other = _NOT_A_RATING.search(line.label) or BIRTH_HEADING.search(line.label)
        return cells.as_rating(line.value) is not None and not is_other

    run = list(takewhile(fits, figures))
    for index, line in enumerate(run):
        if _PERFORMANCE.search(line.label):
            return run[: index + 1]
    for index, line in enumerate(run):
        if INTERNATIONAL.search(line.label):
            has_performance = len(run) > index + 1 and cells.whole(run[index + 1].value)
            return run[: index + (2 if has_performance else 1)]
    ends_at_change = any("+/-" in line.label for line in figures[len(run) :][:1])
    zeros = [index for index, line in enumerate(run) if cells.whole(line.value) == 0]
    return run[: zeros[-1]] if zeros and total == 0 and not ends_at_change else run[:4]


def _read_ratings(header: CardHeader, run: list[_Line]) -> None:
    if not run:
        return
    named = [line for line in run if INTERNATIONAL.search(line.label)]
    last = run[-1]
    if _PERFORMANCE.search(last.label) or (last not in named and (named or len(run) >= 3)):
        header.performance = cells.performance(run.pop().value)
    elif not named and not all(_PLAIN_RATING.search(line.label) for line in run):
        return
    unmarked = [line for line in run if not NATIONAL.search(line.label)]
    if chosen := (named or unmarked)[-1:]:
        header.international = cells.as_rating(chosen[0].value)
        header.by_position = not named and len(run) > 1
    others = (cells.as_rating(line.value) for line in run if line not in chosen)
    header.other_rating = next(filter(None, others), None)
