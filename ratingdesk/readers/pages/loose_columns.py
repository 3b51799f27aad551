"""Gives a table that has lost its columns those that describe its players."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, quoted
from ratingdesk.readers.pages.columns import (
    BIRTH_HEADING,
    CHANGE_HEADING,
    FIDE_ID_HEADING,
    GROUP_HEADING,
    INTERNATIONAL,
    K_HEADING,
    NAME_HEADING,
    NATIONAL,
    NUMBER_HEADING,
    SEX_HEADING,
    START_HEADING,
    is_rating_heading,
)
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow, is_federation, is_wordy
from ratingdesk.readers.values import cells

_OTHER_FIGURE = re.compile(r"rp|perf.*|prat|post|new|high(est)?|peak")
_QUALIFIED = re.compile(r"rating|rtn?g\.?|elo|рейт.*")
_ID_HEADING = re.compile(r"id|no\.?|#")
_NUMBER_LABEL = re.compile(f"{NUMBER_HEADING}|{START_HEADING}", re.IGNORECASE)
_FIDE_ID_LABEL = re.compile(FIDE_ID_HEADING, re.IGNORECASE)
_ROUND = re.compile(r"[0-9]+(\.\w+\.?)?|(r|rd|rnd|round)\.?[0-9]+", re.IGNORECASE)
_PRINTED = re.compile(rf"{K_HEADING}|{CHANGE_HEADING}|rp|n|w|we|w-we", re.IGNORECASE)
_NO_FIGURE = re.compile(r"-.*|\?|0[.,]0+")
_SPACED_ID = re.compile(r"\b(?:fide id|id fide)\b", re.IGNORECASE)
_MARKS: tuple[tuple[str, Callable[[str], object]], ...] = (
    (SEX_HEADING, cells.sex),
    (GROUP_HEADING, lambda word: any(cells.age_group(word))),
)
_MOST_NUMBERS, _MOST_FIGURES = 3, 6


def rebuilt(
    heading: LooseRow | None, people: Sequence[LooseRow], details: Sequence[Sequence[str]]
) -> tuple[Row, list[Row]]:
    """Numbers, title, name, federation and figures. The last two are among the `details`."""
    labels = figure_labels(heading.words) if heading else []
    names, details = _parted(people, details)
    figures = [_figures(words) for words in details]
    numbers = [person.numbers for person in people]
    if _has_rating_first(heading, numbers, figures):
        firsts = [n[-1:] if _ends_in_rating(n) else [] for n in numbers]
        numbers = [n[: len(n) - len(f)] for n, f in zip(numbers, firsts, strict=True)]
        figures = [(first or ["0"]) + rest for first, rest in zip(firsts, figures, strict=True)]
        zero_first = False
    else:
        zero_first = most(_is_after_a_number(words) for words in details if _is_rated(words))
    width = _width(labels, figures)
    if len(labels) != width:
        labels = labels[:1] if width == 1 else [""] * width
    count = min(_MOST_NUMBERS, max(1, *map(len, numbers)))
    rows = []
    for person, first, name, words, found in zip(
        people, numbers, names, details, figures, strict=True
    ):
        title = person.title or next(filter(_is_title, words), "")
        code = next((w for w in words if is_federation(w) and not cells.is_title(w)), "")
        start = [*([""] * count), *first][-count:]  # a tied rank is blank
        ratings = _fitted(found, width, zero_first, person)
        rows.append(Row(person.line, [*start, title, name, code, *ratings]))
    line = heading.line if heading else 0
    words = heading.words if heading else []
    leading = [w if _NUMBER_LABEL.fullmatch(w) else "id" for w in [*words, *[""] * count][:count]]
    titles = Row(line, [*leading, "", "Name", "FED", *(labels or [""] * width)])
    _add_fide_ids(words, details, titles, rows)
    _add_marks(words, details, titles, rows)
    return titles, rows


def _add_fide_ids(
    words: Sequence[str], details: Sequence[Sequence[str]], titles: Row, rows: Sequence[Row]
) -> None:
    """Only from a row with as many ids as the heading has, since a blank one leaves no trace."""
    words = _SPACED_ID.sub("FideID", " ".join(words)).split()
    labels = [word for word in words if word.casefold() == "id" or _FIDE_ID_LABEL.fullmatch(word)]
    place = next((i for i, label in enumerate(labels) if _FIDE_ID_LABEL.fullmatch(label)), None)
    if place is not None:
        titles.cells.append(labels[place])
        for row, rest in zip(rows, details, strict=True):
            ids = [word for word in rest if len(word) > 4 and word.isdecimal()]
            if len(ids) < len(labels):
                ids = [w for w in takewhile(str.isdecimal, rest) if len(w) > 4 or w == "0"]
            row.cells.append(ids[place] if len(ids) == len(labels) else "")


def _add_marks(
    words: Sequence[str], details: Sequence[Sequence[str]], titles: Row, rows: Sequence[Row]
) -> None:
    """The sex and the age group, which are known by their look."""
    for heading, fits in _MARKS:
        if label := next((word for word in words if re.fullmatch(heading, word, re.I)), None):
            titles.cells.append(label)
            for row, rest in zip(rows, details, strict=True):
                row.cells.append(next(filter(fits, rest), ""))


def _has_rating_first(
    heading: LooseRow | None, numbers: Sequence[list[str]], figures: Sequence[list[str]]
) -> bool:
    """Before the name, where it passes for one of the row's numbers."""
    words = [word.casefold() for word in heading.words] if heading else []
    name = next((i for i, word in enumerate(words) if NAME_HEADING.fullmatch(word)), None)
    if name is not None:
        return bool(figure_labels(words[:name]))
    is_rated = most(len(n[-1]) == 4 for n in numbers if n[1:] and n[-1] != "0")
    return is_rated and not any(map(_is_rated, figures))


def _ends_in_rating(numbers: Sequence[str]) -> bool:
    """It stands alone where a tied rank is blank."""
    return bool(numbers) and is_figure(numbers[-1]) and (len(numbers) > 1 or len(numbers[0]) != 3)


def _is_rated(words: Sequence[str]) -> bool:
    return any(word != "0" for word in _figures(words))


def _is_after_a_number(words: Sequence[str]) -> bool:
    """The points or an id, which may then be a 0 before the rating."""
    return any(word[0] in "0123456789½" for word in takewhile(lambda w: not is_figure(w), words))


def _is_title(word: str) -> bool:
    return len(word) > 1 and bool(cells.title(word))


def around_rounds(
    heading: LooseRow | None,
    people: Sequence[LooseRow],
    heads: Sequence[list[str]],
    tails: Sequence[list[str]],
) -> tuple[Row, list[Row]]:
    """For a crosstable, from the words before each player's rounds and those after them."""
    labels = heading.words if heading else []
    # The row of a player without games is all head.
    parted = [head for head, tail in zip(heads, tails, strict=True) if tail]
    has_ratings = any(map(_is_rated, parted or heads))
    after = next((i + 1 for i in reversed(range(len(labels))) if _ROUND.fullmatch(labels[i])), 0)
    if not has_ratings and (
        figure_labels(labels[after:]) or any("/" in label for label in labels[:after])
    ):
        # The rating is after the rounds, or under the name, as in a heading "Name/Rating".
        heads = [head + tail for head, tail in zip(heads, tails, strict=True)]
    elif heading and after:
        heading = replace(heading, words=labels[:after])
    titles, rows = rebuilt(heading, people, heads)
    printed = list(takewhile(_PRINTED.fullmatch, reversed(labels)))[:_MOST_FIGURES]
    usual = Counter(map(len, tails)).most_common(1)[0][0]
    if 0 < len(printed) <= usual:
        titles.cells.extend(reversed(printed))
        for row, tail in zip(rows, tails, strict=True):
            row.cells.extend(tail[-len(printed) :] if len(tail) == usual else ())
    return titles, rows


def _parted(
    people: Sequence[LooseRow], details: Sequence[Sequence[str]]
) -> tuple[list[str], list[list[str]]]:
    """A federation or a title beside the name has been taken for a part of it."""
    names, rests = [list(person.name) for person in people], [list(words) for words in details]
    for end in (-1, 0):
        has_code = [len(name) > 1 and is_federation(name[end]) for name in names]
        if most(has_code) and not most(any(map(is_federation, r)) for r in rests):
            for name, rest, found in zip(names, rests, has_code, strict=True):
                rest[:0] = [name.pop(end)] if found else []
    for name, rest in zip(names, rests, strict=True):
        if len(name) > 1 and name[-1].isupper() and _is_title(name[-1]):
            rest.insert(0, name.pop())
    return [" ".join(name) for name in names], rests


def figure_labels(words: Sequence[str]) -> list[str]:
    """The headings of the columns that look like ratings, in their order."""
    labels: list[str] = []
    lowered = [word.casefold() for word in words]
    joined = False
    for word, label, following in zip(words, lowered, [*lowered[1:], ""], strict=False):
        if joined:
            joined = False
        elif (_is_list(label) and _QUALIFIED.fullmatch(following)) or (
            _QUALIFIED.fullmatch(label)
            and _is_list(following)
            and following[:3] in ("int", "nat", "nac")
        ):
            labels.append(f"{word} {following}")
            joined = True
        elif _is_list(label) and _ID_HEADING.fullmatch(following):
            continue
        elif (
            is_rating_heading(label)
            or BIRTH_HEADING.search(label)
            or _OTHER_FIGURE.fullmatch(label)
        ):
            labels.append(word)
    return labels


def _is_list(label: str) -> bool:
    return bool(INTERNATIONAL.search(label) or NATIONAL.search(label)) and not label.endswith("id")


def is_figure(word: str) -> bool:
    """One that could be a rating: not a dash, a bye like -0, or 0.0 points."""
    return not _NO_FIGURE.fullmatch(word) and bool(cells.listed_rating(word))


def _figures(words: Sequence[str]) -> list[str]:
    """A word after a rating starts the club, which may hold a year."""
    found: list[str] = []
    for word in words:
        if is_figure(word):
            found.append(word)
        elif found and is_wordy(word) and not is_federation(word) and not cells.is_title(word):
            break
    return found


def _width(labels: Sequence[str], figures: Sequence[Sequence[str]]) -> int:
    """How many columns of figures there are."""
    counts = Counter(len(found) for found in figures if any(word != "0" for word in found))
    if not counts:
        return min(len(labels), *map(len, figures))
    # A last 0 may be the points.
    if labels and any(len(found) == len(labels) and found[-1] != "0" for found in figures):
        return min(_MOST_FIGURES, len(labels))
    return min(_MOST_FIGURES, counts.most_common(1)[0][0])


def _fitted(found: list[str], width: int, zero_first: bool, person: LooseRow) -> list[str]:
    if len(found) > width and zero_first and found[0] == "0":
        found = found[1:]
    while len(found) > width and found[-1] == "0":
        found.pop()
    if len(found) == width:
        return found
    if all(word == "0" for word in found):
        return [""] * width
    raise AmbiguousError(
        Message(
            "This table has lost its tabs, and we cannot tell which number in {row} is the rating. "
            "Copy it straight from the page, or send the saved page.",
            row=quoted(person.text),
        ),
        person.line,
    )
