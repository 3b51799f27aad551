"""How an address spells what is guessed, what is sure, and where its numbers are from.

Each parameter is a list parted by commas, whose items are words parted by dots.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from calculators.systems import SYSTEMS
from calculators.unknowns import Fact
from ratingdesk.forms.fields import YearMonthField
from ratingdesk.rating.questions import GUESSABLE
from ratingdesk.rating.scorecard import Guess, OtherList
from ratingdesk.readers.model import Facts, Kind
from ratingdesk.readers.values import clocks

Items = tuple[tuple[str, ...], ...]
LONGEST = 6000
_SHAPE = re.compile(f"[A-Za-z0-9_.,-]{{1,{LONGEST}}}")
_FIGURE = re.compile("[0-9]{1,4}")
_MOST_MINUTES = 999
_FACTS = {str(fact): fact for fact in Fact}


def items_in(text: str) -> Items:
    parts = text.split(",") if _SHAPE.fullmatch(text) else ()
    return tuple(tuple(part.split(".")) for part in parts)


def as_text(items: Iterable[Iterable[object]]) -> str | None:
    return ",".join(".".join(map(str, item)) for item in items) or None


def _figures(words: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(int, filter(_FIGURE.fullmatch, words)))


def sure_in(text: str) -> tuple[Fact, ...]:
    return tuple(dict.fromkeys(_FACTS[w] for w, *_ in items_in(text) if w in _FACTS))


def guesses_in(text: str) -> tuple[Guess, ...]:
    stated = {word: _figures(rest) for word, *rest in items_in(text)}
    return tuple(Guess(_FACTS[word], each) for word, each in stated.items() if word in GUESSABLE)


def listed_in(text: str) -> tuple[tuple[str, str], ...]:
    return tuple({name: ".".join(value) for name, *value in items_in(text)}.items())


def other_list_in(text: str) -> OtherList | None:
    items = items_in(text)
    if len(items) < 3 or not {*items[0], *items[1]} <= SYSTEMS.keys():
        return None
    pairs = (each for each in map(_figures, items[2:]) if len(each) == 2)
    return OtherList(items[0], items[1], tuple((own, other) for own, other in pairs))


def other_list_text(other: OtherList | None) -> str | None:
    return as_text((other.systems, other.others, *other.ratings)) if other else None


def known_in(text: str) -> Facts | None:
    stated, days = dict(listed_in(text)), []
    with suppress(ValueError):
        days = [date.fromisoformat(each) for each in stated.get("days", "").split(".")]
    days = [day for day in days if YearMonthField.FIRST.year < day.year < YearMonthField.LAST.year]
    control = next((f"{each} min" for each in _figures([stated.get("minutes", "")]) if each), None)
    first, last = min(days, default=None), max(days, default=None)
    return (
        Facts(Kind.CROSSTABLE, time_control=control, first_day=first, last_day=last)
        if text
        else None
    )


def known_text(facts: Facts) -> str | None:
    days = [day for day in (facts.first_day, facts.last_day) if day]
    minutes = min(_MOST_MINUTES, int(clocks.minutes(facts.time_control or "") or 0))
    return as_text(item for item in (("days", *days), ("minutes", minutes)) if any(item[1:]))
