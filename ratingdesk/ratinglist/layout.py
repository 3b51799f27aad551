"""Reads the fixed-width text of a list, at the offsets that its header line gives."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from calculators.fide.norms.rules import ALL_TITLES
from calculators.fide.rules import EARLIEST, SPEEDS, in_force
from calculators.games import MAX_RATING
from calculators.months import MONTH_NAMES, Month
from ratingdesk.ratinglist import names
from ratingdesk.ratinglist.model import LARGEST_ID, ListError

Values = tuple[int | str, ...]

MONTH_CODES = [name[:3].lower() for name in MONTH_NAMES]
_MONTH_HEADING = re.compile(f"({'|'.join(MONTH_CODES)})([0-9]{{2}})")
_REQUIRED = ("id number", "name", "fed", "sex", "tit", "b-day", "flag")
_OTHER_TITLES = re.compile("[A-Z,]*?(?=A[GIFC]M |[^A-Z,])")
_OLD_TITLES = dict(zip(("G", "M", "F", "C", "WG", "WM", "WF", "WC"), ALL_TITLES, strict=True))
_UNRATED = (0, 0)
_ODD_LINES_ALLOWED = 0.01


class ListLayout(NamedTuple):
    columns: dict[str, slice]  # by heading, in lower case
    width: int
    ratings: tuple[tuple[slice, slice], ...]  # the rating and K of each speed that it holds
    month: Month | None  # which only a list of one speed names


def read_header(line: str) -> ListLayout:
    header = _as_written(line).lstrip("\ufeff").rstrip("\n").lower()
    starts = [(found[0], found.start()) for found in re.finditer(r"id number|\S+", header)]
    ends = pairwise([*starts, ("", len(header))])
    columns = {heading: slice(start, end) for (heading, start), (_, end) in ends}
    dated = next(filter(None, map(_MONTH_HEADING.fullmatch, columns)), None)
    pairs = [(dated[0], "k")] if dated else [(f"{s[0]}rtng", f"{s[0]}k") for s in SPEEDS]
    if not columns.keys() >= {*_REQUIRED, *(heading for pair in pairs for heading in pair)}:
        raise ListError(
            "this is not one of FIDE's lists in TXT format, whose first line has the headings "
            "ID Number, Name, Fed, Sex, Tit, the ratings with K, B-day and Flag."
        )
    month = Month(2000 + int(dated[2]), MONTH_CODES.index(dated[1]) + 1) if dated else None
    return ListLayout(
        columns, len(header), tuple((columns[r], columns[k]) for r, k in pairs), month
    )


def _as_written(line: str) -> str:
    """Lines come as Latin-1, but an editor may have saved UTF-8."""
    try:
        return line.encode("latin-1").decode()
    except UnicodeDecodeError:
        return line


class ListLines:
    """The lines below a header. Each gives the values of `store.COLUMNS`."""

    def __init__(
        self, lines: Iterable[str], layout: ListLayout, month: Month, speeds: tuple[str, ...]
    ) -> None:
        self._lines, self._layout, self._speeds = lines, layout, speeds
        self._lowest = in_force(month).floor if month >= EARLIEST.since else 1
        self.players = 0
        self.odd_lines = 0
        self.first_odd_line = 0

    def __iter__(self) -> Iterator[Values]:
        columns = self._layout.columns
        id_column, name_column = columns["id number"], columns["name"]
        person_column = slice(columns["fed"].start, columns.get("wtit", columns["tit"]).stop)
        life_column = slice(columns["b-day"].start, None)
        other_titles = columns.get("otit")
        # Columns repeat a few thousand values in two million lines, so each is parsed once.
        person, life, strength = cache(self._person), cache(self._life), cache(self._strength)
        ratings = self._layout.ratings
        before = _UNRATED * SPEEDS.index(self._speeds[0])
        after = _UNRATED * (len(SPEEDS) - 1 - SPEEDS.index(self._speeds[-1]))
        lines = iter(self._lines)
        line = first = next(lines, "")
        for number, line in enumerate(chain([first], lines), 2):
            if not line.isascii():
                line = _as_written(line)
            if other_titles and line[other_titles.stop - 1 : other_titles.stop].strip():
                line = self._without_overflow(line, other_titles)
            try:
                name = line[name_column].strip()
                figures = before
                for rating, k in ratings:
                    figures += strength(line[rating], line[k])
                values = (
                    _fide_id(line[id_column]),
                    name,
                    *names.indexed(name),
                    *person(line[person_column]),
                    *life(line[life_column]),
                    *figures,
                    *after,
                )
            except ValueError:
                self.odd_lines += bool(line.strip())
                self.first_odd_line = self.first_odd_line or (self.odd_lines and number)
            else:
                self.players += 1
                yield values
        self._check_whole(first, line)

    def _without_overflow(self, line: str, column: slice) -> str:
        """Too many arbiters' and trainers' titles push every later column to the right."""
        titles = _OTHER_TITLES.match(line, column.start)
        # The line's length tells by how much, unless an editor has trimmed its end.
        by_titles = titles.end() - column.stop if titles else 0
        excess = max(0, by_titles, len(line.rstrip("\n")) - self._layout.width)
        return line[: column.stop] + line[column.stop + excess :]

    def _person(self, text: str) -> Values:
        columns = self._layout.columns
        line = (" " * columns["fed"].start + text).upper()
        federation, sex, *titles = (
            line[columns[heading]].strip() if heading in columns else ""
            for heading in ("fed", "sex", "tit", "wtit")
        )
        if not re.fullmatch("([A-Z]{3})?/[MF]?", f"{federation}/{sex}"):
            raise ValueError(text)
        known = (_OLD_TITLES.get(title, title) for title in titles)
        return federation, sex.lower(), next((t for t in known if t in ALL_TITLES), "")

    def _life(self, text: str) -> Values:
        found = re.fullmatch(r"([0-9]{4}|0|)(?: +(w?i?))?\s*", text.lower())
        if not found:
            raise ValueError(text)
        born = int(found[1] or 0)
        return born if born >= 1900 else 0, int("i" in (found[2] or ""))

    def _strength(self, rating_text: str, k_text: str) -> tuple[int, ...]:
        rating, k = int(rating_text.strip() or 0), int(k_text.strip() or 0)
        if not (0 <= rating <= MAX_RATING and 0 <= k <= 100):
            raise ValueError(rating_text, k_text)
        return (rating, k) if rating >= self._lowest else _UNRATED

    def _check_whole(self, first: str, last: str) -> None:
        is_padded = first.endswith(" \n")
        shortest = self._layout.width if is_padded else self._layout.columns["b-day"].start + 1
        if last.strip() and not last.endswith("\n") and len(last) < shortest:
            raise ListError("it is cut short: its last line is incomplete. Download it again.")
        if not self.players and not self.odd_lines:
            raise ListError("it holds no players.")
        if not self.players or self.odd_lines > max(1, _ODD_LINES_ALLOWED * self.players):
            raise ListError(
                f"{self.odd_lines:,} of its lines do not fit the header, the first being line "
                f"{self.first_odd_line:,}. Download it again."
            )


def _fide_id(text: str) -> int:
    number = int(text)
    if not 0 < number <= LARGEST_ID:
        raise ValueError(text)
    return number
