"""Which languages some typed lines may be in, and what their single letters may mean."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ratingdesk.readers.sources.grid import Lines
from ratingdesk.readers.typed.labels import NO_LABELS
from ratingdesk.readers.typed.sorts import WORDED
from ratingdesk.readers.typed.tokens import Token, tokens
from ratingdesk.readers.typed.vocabulary import (
    ENGLISH,
    ENGLISH_LETTERS,
    PLAIN_ENGLISH,
    Dialect,
    Letters,
    Sort,
    Vocabulary,
    other_languages,
)
from ratingdesk.readers.values.federations import FEDERATIONS
from ratingdesk.readers.values.results import BYE_PHRASES
from ratingdesk.readers.values.spelling import folded

_WORD = re.compile(r"[^\W\d_½]+(?:['’´`][^\W\d_½]+)*")
_OF_NAMES = (Sort.NAME, Sort.WORD, Sort.ARTICLE, Sort.PERSON)
_RESULTS = (WORDED | {Sort.BYE}) - {Sort.LETTER}
_IN_WORDS = _RESULTS - {Sort.CODE, Sort.BYE}
_OF_A_SENTENCE = (_RESULTS - {Sort.NOUN, Sort.CODE, Sort.BYE}) | {Sort.I, Sort.I_AM, Sort.PLAYED}
_FALSE_FRIENDS = frozenset(("gain", "mon"))  # they say nothing in English, and much in French
_SHORT_NAME = 3  # letters, as in Con or Hat


class Hypothesis(NamedTuple):
    dialect: Dialect
    is_sure: bool  # and not resting on one letter, which could mean anything


class _Evidence(NamedTuple):
    native: list[Token]
    english: int  # letters in the words that only an English sentence has
    doubtful: int  # articles, which settle only a tie: alone, they may be part of a name


class Clues:
    """What the words of an input show of its language."""

    def __init__(self, lines: Lines) -> None:
        self._text = "\n".join(dict.fromkeys(line for _, line in lines))
        words = set(map(folded, set(_WORD.findall(self._text))))
        self.letters = {word for word in words if len(word) == 1}
        self._foreign = words - _english_words()
        self._found: dict[Vocabulary, _Evidence] = {}

    @property
    def show_a_language(self) -> bool:
        """Other than English."""
        if not self._foreign or not any(self._foreign & _words(each) for each in other_languages()):
            return False
        return max(map(self._weight, other_languages())) > 0

    @property
    def show_english(self) -> bool:
        """By a result that no other language has."""
        words = tokens(self._text, PLAIN_ENGLISH)
        return any(word.sort in _IN_WORDS for word in words) or bool(self.letters & {"w", "l"})

    @property
    def show_a_result(self) -> bool:
        """In such a language, and in a word that can be no name."""
        words = (word for each in self._likeliest() for word in self._evidence(each).native)
        return any(word.sort in _RESULTS for word in words)

    def candidates(self) -> Iterator[Hypothesis]:
        for language in self._likeliest():
            is_shown = self._weight(language) > 0
            colours = language.colour_letters
            has_both_colours = colours.keys() <= self.letters
            tried: list[Letters] = []
            for each in (ENGLISH_LETTERS, *language.letter_sets):
                letters = {key: result for key, result in each.items() if key in self.letters}
                if has_both_colours and letters.keys() <= colours.keys():
                    letters = {}
                if letters in tried:
                    continue
                tried.append(letters)
                is_plain = not any(key in colours or (key,) in language.native for key in letters)
                is_sure = each is ENGLISH_LETTERS or len(letters) != 1 or (is_shown and is_plain)
                is_set = each is not ENGLISH_LETTERS and len(letters) > 1
                is_black = "w" in self.letters and "b" in colours  # B, beside an English W
                is_local = has_both_colours or ((is_shown or is_set) and not is_black)
                known = colours if is_local else {}
                has_own_letters = bool(known or letters.items() - ENGLISH_LETTERS.items())
                has_own_words = not self._foreign.isdisjoint(_words(language))
                if is_shown or has_own_letters or self._may_name_a_result(language):
                    words = language if is_shown or has_own_words else ENGLISH
                    yield Hypothesis(Dialect(words, letters, known, is_shown), is_sure)

    def _may_name_a_result(self, language: Vocabulary) -> bool:
        """As does Victoria."""
        senses = (language.native.get((word,)) for word in self._foreign & language.namesakes)
        return any(sense and sense.result for sense in senses)

    def _likeliest(self) -> list[Vocabulary]:
        most = max(0, *map(self._weight, other_languages()))
        return [each for each in other_languages() if self._weight(each) == most]

    def _weight(self, language: Vocabulary) -> int:
        evidence = self._evidence(language)
        letters = sum(len(word.text.replace(" ", "")) for word in evidence.native)
        return letters - evidence.english + (evidence.doubtful if letters else 0)

    def _evidence(self, language: Vocabulary) -> _Evidence:
        if language not in self._found:
            native, english, doubtful = [], 0, 0
            for word in tokens(self._text, Dialect(language, {}, {}), True):
                keys = set(map(folded, _WORD.findall(word.text)))
                if word.labels != NO_LABELS:  # "USCF" belongs to no language
                    keys &= _words(language)
                if keys - _english_words() and keys <= _words(language):
                    if _may_be_a_name(word, language):
                        doubtful += word.sort is Sort.ARTICLE and word.text.islower()
                    else:
                        native.append(word)
                elif word.sort in _OF_A_SENTENCE and not keys <= _words(language):
                    english += len(word.text)
            self._found[language] = _Evidence(native, english, doubtful)
        return self._found[language]


def _may_be_a_name(word: Token, language: Vocabulary) -> bool:
    if word.text in FEDERATIONS or word.text == "MI":
        return True
    if word.sort in _OF_NAMES or (len(word.text) == 1 and word.text.isascii()):
        return True
    is_short = len(word.text) <= _SHORT_NAME and word.text.isascii() and word.text.isalpha()
    is_weak = is_short or word.sort in (Sort.FILLER, Sort.COMMON, Sort.OPPONENT)
    return word.text.istitle() and (is_weak or folded(word.text) in language.namesakes)


@cache
def _words(language: Vocabulary) -> frozenset[str]:
    return frozenset(word for phrase in language.native for word in phrase)


@cache
def _english_words() -> frozenset[str]:
    byes = re.findall("[a-z]{2,}", " ".join(pattern for pattern, _ in BYE_PHRASES))
    words = frozenset(word for phrase in (*ENGLISH.phrases, byes) for word in phrase)
    return words - _FALSE_FRIENDS
