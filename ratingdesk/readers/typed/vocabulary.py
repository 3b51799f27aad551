"""The sorts of word in a typed line, and a language's words of each sort."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

from calculators.games import PLAYED, Colour, Result
from ratingdesk.readers.values.dates import month_names
from ratingdesk.readers.values.spelling import folded, unaccented


class Sort(IntEnum):
    RATING = auto()
    NUMBER = auto()  # too small for a rating
    ZERO = auto()  # a loss, or an unrated opponent
    ONE = auto()  # a win, or the first round
    SCORE = auto()
    SIGN = auto()
    LETTER = auto()  # W, D or L
    CODE = auto()  # X or F
    BYE = auto()
    NOUN = auto()
    PLURAL = auto()
    VERB = auto()  # won
    TRANSITIVE = auto()  # beat
    CONCEDED = auto()  # resigned
    # The next three may stand anywhere in their game.
    FORFEIT = auto()
    COLOUR = auto()
    BOARD_RESULT = auto()
    I = auto()  # noqa: E741
    ME = auto()
    HE = auto()
    HIM = auto()
    CHILD = auto()
    OPPONENT = auto()
    I_AM = auto()
    HE_IS = auto()
    OWN_RATING = auto()
    THEIR_RATING = auto()
    RATED = auto()
    K = auto()
    AGE = auto()  # the player's, or their year of birth
    ARTICLE = auto()
    PERSON = auto()
    VERSUS = auto()
    BY = auto()
    WAS = auto()
    HAVE = auto()
    PLAYED = auto()
    ROUND = auto()
    TOTAL = auto()
    AND = auto()
    COMMA = auto()
    PAUSE = auto()  # a colon or a dash
    BRACKET = auto()
    STOP = auto()
    NAME = auto()  # unknown, with a capital
    WORD = auto()  # unknown, without one
    EVENT = auto()
    HEADING = auto()  # all that stands before a colon, like "Club blitz"
    DOUBT = auto()
    RETRACTION = auto()
    UNRATED_PLAY = auto()
    COMMON = auto()
    FILLER = auto()


class Sense(NamedTuple):
    sort: Sort
    result: Result | None = None
    colour: Colour | None = None
    is_third: bool = False  # a verb whose subject may follow it: "ganó un 1900"


Phrase = tuple[str, ...]
Letters = dict[str, Result]
_Data = dict[str, Any]
_FILES = files(__package__)
_SHORTEST_LOAN = 4  # letters in a result that another language may borrow


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    phrases: dict[Phrase, Sense]
    openings: frozenset[Phrase]  # every phrase, and every start of one
    namesakes: frozenset[str]
    participles: frozenset[str]
    verb_endings: tuple[str, ...]
    warning_stems: tuple[str, ...]
    months: tuple[str, ...]
    prize_verbs: frozenset[str]  # that may take an amount, as in "won 100"
    persons: dict[str, re.Pattern[str]]  # the forms of verbs that show who is meant
    # The rest is for languages other than English.
    locale: str = "en"
    native: dict[Phrase, Sense] = field(default_factory=dict)  # without the English that it borrows
    ordinal_endings: tuple[str, ...] = ()
    rating_endings: tuple[str, ...] = ()
    date_openings: tuple[str, ...] = ()
    counts: tuple[str, ...] = ()  # from two upwards
    is_verb_last: bool = False
    verbs_show_person: bool = False  # so that a sentence needs no "I" or "he"
    names_decline: bool = False  # so that one before a verb may be its object
    letter_sets: tuple[Letters, ...] = ()
    colour_letters: dict[str, Colour] = field(default_factory=dict)
    headings: dict[Phrase, str] = field(default_factory=dict)  # of sheets, with the English
    cells: dict[Phrase, str] = field(default_factory=dict)


class Dialect(NamedTuple):
    """A language, and what single letters mean in one input."""

    words: Vocabulary
    letters: Letters
    colours: dict[str, Colour]
    is_shown: bool = True  # by a word of the input that is no name

    @property
    def is_english(self) -> bool:
        return self is PLAIN_ENGLISH


def _entries(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _spellings(text: str) -> Iterator[str]:
    for entry in _entries(text):
        choices = (part.split("|") for part in re.split(r"[()]", entry))
        yield from map("".join, product(*choices))


def _phrases(text: str) -> Iterator[Phrase]:
    for spelling in _spellings(text):
        yield tuple(folded(spelling).split())
        yield tuple(unaccented(spelling).split())


def _senses(data: _Data) -> dict[Phrase, Sense]:
    groups = [(Sense(Sort[sort.upper()]), text) for sort, text in data["words"].items()]
    for colour, text in data["colours"].items():
        groups.append((Sense(Sort.COLOUR, colour=Colour[colour.upper()]), text))
    for name, results in data["results"].items():
        sense = Sense(Sort.VERB, is_third=True) if name == "third" else Sense(Sort[name.upper()])
        groups += [(sense._replace(result=Result(key)), text) for key, text in results.items()]
    return {phrase: sense for sense, text in groups for phrase in _phrases(text)}


def _openings(phrases: dict[Phrase, Sense]) -> frozenset[Phrase]:
    return frozenset(phrase[: end + 1] for phrase in phrases for end in range(len(phrase)))


def _data(name: str) -> _Data:
    return tomllib.loads((_FILES / name).read_text(encoding="utf-8"))


def _english() -> Vocabulary:
    data = _data("english.toml")
    phrases = _senses(data)
    return Vocabulary(
        phrases,
        _openings(phrases),
        frozenset(_entries(data["namesakes"])),
        frozenset(_entries(data["participles"])),
        _entries(data["verb_endings"]),
        _entries(data["warning_stems"]),
        tuple(sorted({*_months("en"), *_months("en_GB")})),  # Sep and Sept
        frozenset(_entries(data["prize_verbs"])),
        _persons(data),
    )


def _persons(data: _Data) -> dict[str, re.Pattern[str]]:
    return {person: re.compile(forms) for person, forms in data["persons"].items()}


def _months(locale: str) -> Iterator[str]:
    for _, name in month_names(locale):
        yield from (name, folded(name), unaccented(name))


def _translations(table: dict[str, str]) -> dict[Phrase, str]:
    return {phrase: english for english, text in table.items() for phrase in _phrases(text)}


def _language(data: _Data, native: dict[Phrase, Sense], loans: dict[Phrase, Sense]) -> Vocabulary:
    phrases = loans | native
    return Vocabulary(
        phrases,
        _openings(phrases),
        ENGLISH.namesakes | set(map(folded, _spellings(data["namesakes"]))),
        ENGLISH.participles | set(map(folded, _spellings(data.get("participles", "")))),
        ENGLISH.verb_endings,
        ENGLISH.warning_stems + tuple(map(folded, _entries(data["warning_stems"]))),
        tuple(sorted({*ENGLISH.months, *_months(data["locale"])})),
        ENGLISH.prize_verbs | set(map(folded, _entries(data["prize_verbs"]))),
        _persons(data),
        data["locale"],
        native,
        _entries(data["ordinal_endings"]),
        _entries(data.get("rating_endings", "")),
        _entries(data["date_openings"]),
        tuple(map(unaccented, _entries(data["counts"]))),
        data.get("is_verb_last", False),
        data.get("verbs_show_person", False),
        data.get("names_decline", False),
        tuple(
            {letter: result for letter, result in zip(each, PLAYED, strict=True) if letter != "-"}
            for each in _entries(data["result_letters"])
        ),
        dict(zip(data["colour_letters"], Colour, strict=True)),
        _translations(data["headings"]),
        _translations(data["cells"]),
    )


@cache
def other_languages() -> tuple[Vocabulary, ...]:
    """One for each file beside the English one, whose words all of them borrow."""
    names = sorted(each.name for each in _FILES.iterdir() if each.name.endswith(".toml"))
    found = [(data, _senses(data)) for data in map(_data, names) if "locale" in data]
    loans = {
        phrase: sense
        for data, native in found
        for phrase, sense in native.items()
        if sense.sort is Sort.NOUN and len(phrase[0]) > _SHORTEST_LOAN
        if phrase not in set(_phrases(data["namesakes"]))
    }
    return tuple(_language(data, native, loans | ENGLISH.phrases) for data, native in found)


def page_languages(locale: str) -> list[Vocabulary]:
    """The vocabulary of a page's language, unless that is English or has none."""
    return [] if locale == "en" else [each for each in other_languages() if each.locale == locale]


ENGLISH = _english()
ENGLISH_LETTERS: Letters = dict(zip("wdl", PLAYED, strict=True))
ENGLISH_COLOURS = dict(zip("wb", Colour, strict=True))
PLAIN_ENGLISH = Dialect(ENGLISH, ENGLISH_LETTERS, ENGLISH_COLOURS)
