"""Dates in their common spellings. Where the day and month could swap, the column decides."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from babel.dates import get_month_names

from calculators.months import Month
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.spelling import unaccented


class Day(NamedTuple):
    """A part that is not known is 0."""

    year: int
    month: int = 0
    day: int = 0

    @property
    def ordinal(self) -> int:
        return date(self.year, self.month or 1, self.day or 1).toordinal()

    @property
    def whole(self) -> date | None:
        return date(*self) if self.day else None


class Spelling(Enum):
    PLAIN = auto()  # nothing to choose, and no hint about other dates
    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    SHORT_YEAR_FIRST = auto()


_LOCALES = ("en", "de", "es", "fr", "it", "pt", "nl", "ru")
_WORD = re.compile(r"[^\W\d_]{3,}")
_TUESDAY = re.compile(r"^mar(?:tes|di|ted[iì])?\b")
_TIME = re.compile(r"t?(?<![0-9])[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?(?: ?[+-][0-9:]+)?")
_NUMBER = re.compile(r"[0-9]+|\?+")
_LONGEST = 60
_YEARS = range(1900, 2200)
_CENTURY_TURNS_AT = 69  # as in POSIX
# Spreadsheets count days from here, and show that count when a cell loses its format.
_SERIAL_START, _SERIALS = date(1899, 12, 30), range(30_000, 60_000)
_DAY_OR_MONTH = (Spelling.DAY_FIRST, Spelling.MONTH_FIRST)
_MUCH_CLOSER = 4
_LIKE_A_DATE = re.compile(r"[0-9][-/.][0-9]|[0-9]\W*[^\W\d]{3}|[^\W\d]{3}\W*[0-9]|[0-9]{6}")
_YEAR_FIRST = re.compile(r"(?<![0-9./-])[0-9]{4}[-/.] ?[0-9]{1,2}\b")
_YEAR_LAST = re.compile(r"\b[0-9]{1,2}[-/. ]+[0-9]{1,2}[-/. ]+[0-9]{4}\b")
_BEFORE_A_NUMBER = re.compile(r"(?<![^\W\d_])[^\W\d_]++(?=[-/., ]*(?:de )?[0-9])")
_NAMED = r"[^\W\d_]{3,10}\.?"
_DAY_IN_TEXT = re.compile(
    r"(?<![\w./])(?:[0-9]{4}([-/.])[0-9]{1,2}\1[0-9]{1,2}"
    r"|(?:[0-9]{1,2}\.(?:[0-9]{1,2}\.)? ?- ?)?[0-9]{1,2}([-/.])[0-9]{1,2}\2(?:[0-9]{4}|[0-9]{2})"
    rf"|(?:[0-9]{{1,2}}\.?(?: {_NAMED})? ?- ?)?[0-9]{{1,2}}(?:\.|st|nd|rd|th)?[ -](?:de )?{_NAMED}"
    r"[ -](?:de )?[0-9]{4}"
    rf"|{_NAMED} [0-9]{{1,2}}(?: ?- ?(?:{_NAMED} )?[0-9]{{1,2}})?, ?[0-9]{{4}})(?![0-9])"
)
_RANGE = re.compile(r"(.*?[0-9]\.?(?: \D+?)?) ?- ?(.*[ .].*)")
_Readings = dict[str, dict[Spelling, Day]]


def month_names(locale: str) -> Iterator[tuple[int, str]]:
    """Each month's number with its names, full and short, in lower case."""
    for width in ("wide", "abbreviated"):
        for number, name in get_month_names(width, locale=locale).items():
            yield number, name.casefold().rstrip(".")


@cache
def _months_by_stem() -> dict[str, int]:
    """A name's first three letters, or four for juin and juillet."""
    names = [(number, unaccented(name)) for each in _LOCALES for number, name in month_names(each)]
    names += [(3, "mrz"), (5, unaccented("май"))]  # Excel's German March, and мая with no day
    return {name[:4] if name.startswith("jui") else name[:3]: number for number, name in names}


def _named_month(word: str) -> int | None:
    months, word = _months_by_stem(), unaccented(word)
    return months.get(word[:3]) or months.get(word[:4])


def _named_months(text: str) -> Iterator[int]:
    return filter(None, map(_named_month, _WORD.findall(text)))


def is_like_a_date(text: str) -> bool:
    """Even if it is not whole, like 10 Jan."""
    text = text[:_LONGEST].casefold()
    word = _WORD.match(text)
    return bool(_LIKE_A_DATE.search(text) or (word and _named_month(word[0])))


def readings(text: str) -> dict[Spelling, Day]:
    """Empty if it is no date, or has no year."""
    text = _TIME.sub(" ", text[:_LONGEST].casefold())
    numbers = _NUMBER.findall(text)
    month = next(_named_months(_TUESDAY.sub("", text)), None) or next(_named_months(text), None)
    found = _with_name(month, numbers) if month else _in_figures(numbers)
    return {spelling: day for spelling, parts in found if (day := _day(*parts))}


def month_in(line: str) -> Month | None:
    """Of a date anywhere in a line. Where the day and month could swap, the day comes first."""
    if figures := _YEAR_FIRST.search(line) or _YEAR_LAST.search(line):
        return month_of(next(iter(readings(figures[0]).values()), None))
    # A word like "Marshall" starts as a month does, so one that a number follows is preferred.
    likely = " ".join(_BEFORE_A_NUMBER.findall(line))
    month = min(_named_months(likely), default=0) or min(_named_months(line), default=0)
    return month_of(Day(cells.year(line) or 0, month))


def days_in(text: str) -> list[str]:
    """The whole dates in it, as written. A range like 28.12.-03.01.2026 gives both its ends."""
    found = (end for each in _DAY_IN_TEXT.finditer(text) for end in _ends(each[0]))
    return [each for each in found if any(day.day for day in readings(each).values())]


def _ends(text: str) -> list[str]:
    words = _WORD.findall(text)
    if not _is_month(*words):
        return []
    parts = _RANGE.fullmatch(text)
    if parts is None:
        return [text]
    start, end = parts.groups()
    months = [next(_named_months(each), 0) for each in (start, end)]
    first, last = ([int(number) for number in re.findall("[0-9]+", each)] for each in (start, end))
    month = months[1] or months[0] or last[1]
    opening = months[0] or (first[1] if first[1:] else month)
    year = last[-1] + (2000 if last[-1] < 100 else 0)
    return [f"{year - (opening > month)}-{opening}-{first[0]}", f"{year}-{month}-{last[0]}"]


@cache
def _month_words() -> set[str]:
    return {unaccented(name) for each in _LOCALES for _, name in month_names(each)} | {"sept"}


def _is_month(*words: str) -> bool:
    """Not a word that only starts as one does, like Marshall."""
    return all(unaccented(word) in _month_words() for word in words)


def month_named(title: str) -> Month | None:
    """As in "Club Blitz, March 2026"."""
    found = re.search(r"\b([^\W\d_]{3,10})\.? (?:de )?([0-9]{4})\b", title)
    if not found or not _is_month(found[1]):
        return None
    return month_of(Day(cells.year(found[2]) or 0, _named_month(found[1]) or 0))


def of_one_event(texts: Sequence[str], is_month_first: bool = False) -> tuple[list[Day], bool]:
    """And whether their first month is sure. Day and month stand as makes the event shorter."""
    choices = [list(filter(None, days)) for days in date_column(texts).choices]
    choices = choices[::-1] if is_month_first else choices
    if not choices[0]:
        return [], True
    lengths = [max(days).ordinal - min(days).ordinal for days in choices]
    best = [days for days, length in zip(choices, lengths, strict=True) if length == min(lengths)]
    return best[0], len({min(days)[:2] for days in (choices[0], *best)}) == 1


_Parts = Iterator[tuple[Spelling, tuple[str, ...]]]  # the year, month and day, as written


def _with_name(month: int, numbers: list[str]) -> _Parts:
    days = [number for number in numbers if len(number) <= 2]
    years = [number for number in numbers if len(number) == 4]
    if years:
        yield Spelling.PLAIN, (years[0], str(month), *days[:1])
    elif len(days) == 2 and len(days[1]) == 2:
        yield Spelling.PLAIN, (days[1], str(month), days[0])


def _in_figures(numbers: list[str]) -> _Parts:
    match numbers:
        case [year, *rest] if len(year) == 4:
            yield Spelling.PLAIN, (year, *rest[:2])
        case [month, year] if len(year) == 4:
            yield Spelling.PLAIN, (year, month)
        case [first, second, third, *rest] if len(third) == 4 or (len(third) == 2 and not rest):
            yield Spelling.DAY_FIRST, (third, second, first)
            yield Spelling.MONTH_FIRST, (third, first, second)
            if len(first) == len(second) == len(third):
                yield Spelling.SHORT_YEAR_FIRST, (first, second, third)
        case [digits] if len(digits) == 8:
            if _day(*(parts := (digits[:4], digits[4:6], digits[6:]))):
                yield Spelling.PLAIN, parts
            else:
                yield from _in_figures([digits[:2], digits[2:4], digits[4:]])
        case [digits, *_] if digits.isdigit() and int(digits) in _SERIALS:
            day = _SERIAL_START + timedelta(int(digits))
            yield Spelling.PLAIN, tuple(day.isoformat().split("-"))


def _day(written_year: str, *rest: str) -> Day | None:
    if not written_year.isdigit():
        return None
    year = int(written_year)
    if len(written_year) == 2:
        year += 1900 if year >= _CENTURY_TURNS_AT else 2000
    day = Day(year, *(int(part) if part.isdigit() else 0 for part in rest))
    if day.day and not day.month:
        return Day(year) if len(written_year) == 4 and year in _YEARS else None
    try:
        return day if year in _YEARS and day.ordinal else None
    except (ValueError, OverflowError):
        return None


class DateColumn(NamedTuple):
    """`choices` holds the whole column as each possible spelling reads it, day first leading."""

    choices: list[list[Day | None]]

    @property
    def doubtful(self) -> list[int]:
        """The rows whose date depends on the choice."""
        pairs = zip(self.choices[0], self.choices[-1], strict=True)
        return [row for row, (one, other) in enumerate(pairs) if one != other]

    def in_order(self) -> list[list[Day | None]]:
        return [days for days in self.choices if runs_forward(days) or runs_forward(days[::-1])]

    def within_a_month(self) -> list[list[Day | None]]:
        return [days for days in self.choices if len({day[:2] for day in days if day}) == 1]


def runs_forward(days: Sequence[Day | None]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(filter(None, days)))


def date_column(texts: Sequence[str]) -> DateColumn:
    """Of games, which are more likely close together than years apart."""
    known = {text: readings(text) for text in set(texts)}
    unclear = _unclear(known)
    fitting = _fitting(unclear)

    def span(spelling: Spelling) -> int:
        ordinals = [found[spelling].ordinal for found in unclear.values()]
        return max(ordinals) - min(ordinals)

    possible = [each for each in fitting if each in _DAY_OR_MONTH]
    # 26/03/01 and 26/03/08 are a week apart, not seven years.
    if Spelling.SHORT_YEAR_FIRST in fitting and all(
        _MUCH_CLOSER * span(Spelling.SHORT_YEAR_FIRST) < span(each) for each in possible
    ):
        possible = [Spelling.SHORT_YEAR_FIRST]
    elif len(possible) == 2 and _has_dots(unclear):
        possible = [Spelling.DAY_FIRST]
    choices = []
    for spelling in possible or _DAY_OR_MONTH:
        days = {text: _reading(found, spelling) for text, found in known.items()}
        choices.append([days[text] for text in texts])
    return DateColumn(choices[:1] if choices[0] == choices[-1] else choices)


def birth_years(texts: Sequence[str], event: Month | None) -> list[int | None]:
    """None where there is none, or where either end of a date like 10/03/12 could be the year."""
    known = {text: readings(text) for text in set(texts) if text.strip("0./- ")}
    unclear = _unclear(known)
    fitting = _fitting(unclear)
    spellings = fitting[:1] if _has_dots(unclear) else fitting

    def year(text: str) -> int | None:
        found = known.get(text, {})
        days = [_reading(found, spelling) for spelling in spellings or found]
        years = {day.year for day in days if day}
        if len(years) != 1:
            return None
        # Two digits stand for the last such year before the event.
        return event.year - (event.year - min(years)) % 100 if event else min(years)

    return [cells.year(text) or year(text) for text in texts]


def month_of(day: Day | None) -> Month | None:
    """FIDE's ratings began in 1970."""
    return Month(day.year, day.month) if day and day.month and day.year >= 1970 else None


def _unclear(known: _Readings) -> _Readings:
    return {text: found for text, found in known.items() if found and Spelling.PLAIN not in found}


def _fitting(unclear: _Readings) -> list[Spelling]:
    """Those that can read every date."""
    return [each for each in Spelling if unclear and all(each in f for f in unclear.values())]


def _has_dots(unclear: _Readings) -> bool:
    """Those who put the month first do not write dates so."""
    return all(text.count(".") >= 2 for text in unclear)


def _reading(found: dict[Spelling, Day], spelling: Spelling) -> Day | None:
    return found.get(spelling) or next(iter(found.values()), None)
