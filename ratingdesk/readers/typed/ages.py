"""Finds whose each age or year of birth in a line is, and takes out the player's."""

import re
from collections.abc import Iterator

from ratingdesk.readers.typed import labels
from ratingdesk.readers.typed.sorts import (
    BREAKS,
    EDGE,
    OF_A_GAME,
    OWN,
    SCORED,
    count,
    neighbours,
    pieces,
)
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import Sort
from ratingdesk.readers.values import cells

_LINKING = (Sort.I_AM, Sort.HE_IS, Sort.WAS, Sort.HAVE)
_JOINING = (Sort.COMMA, Sort.AND, Sort.BRACKET, Sort.PAUSE)
_PEOPLE = (Sort.NAME, Sort.PERSON, Sort.OPPONENT)
_COUNTED = (SCORED | {Sort.SIGN}) - {Sort.VERB, Sort.TRANSITIVE}  # as in "I'm 4-1"
_PAST = re.compile(
    r"\b(?:was|at|start|began|war|empec|part[ií]a|ten[ií]a|comecei|tinha|j.[eé]tais|avait|был)",
    re.I,
)
_TO_A_CHILD = ("сыну", "дочке", "дочери", "внуку", "внучке", "ребёнку", "ребенку")  # "сыну 9 лет"
_YOUNGEST = 4


def with_ages_placed(words: list[Token], is_above_games: bool) -> tuple[list[Token], list[str]]:
    """The line as if it gave no age of the player's, and those that it gave, as written.

    An age that is a sentence of its own stays, so that its subject is checked as any other is.
    """
    words = list(_bare_ages(words))
    if not count(words, Sort.AGE):
        return words, []
    kept: list[Token] = []
    ages = []
    is_own: bool | None = None  # until a word shows of whom the line speaks
    end = 0
    for at, word in enumerate(words):
        if at < end:
            continue
        if word.sort is not Sort.AGE:
            if word.sort in OF_A_GAME:
                is_own = is_above_games = False
            elif word.sort in (Sort.HE, Sort.HE_IS):
                is_own = is_own or is_above_games
            elif word.sort in OWN or (word.sort is Sort.ME and is_own is None):
                is_own = True
            kept.append(word)
        elif is_own or (is_own is None and _opens(kept, words[at + 1 :], is_above_games)):
            is_own = True
            ages.append(word.text)
            end = at + 1 + _close_gap(kept, word, words[at + 1 : at + 12])
        else:
            is_own = False
            kept.append(word._replace(sort=Sort.PERSON))
    return kept, ages


def _bare_ages(words: list[Token]) -> Iterator[Token]:
    """The 12 of "I'm 12" and the 9 of "my son (9)" are ages, but "for 5 years" is not."""
    has_rating, is_doubted = count(words, Sort.RATING) > 0, False
    before = subject = EDGE  # that is the last word but for names, marks and "is"
    for _, word, after in neighbours(words):
        is_ended = after.sort in (*BREAKS, *_JOINING, *_LINKING, *OF_A_GAME, Sort.RATED)
        is_ended = is_ended and (has_rating or after.sort is not Sort.VERSUS)
        if word.text.casefold() in _TO_A_CHILD and after.sort in (Sort.AGE, Sort.NUMBER):
            word = Token(Sort.CHILD, word.text)
        elif word.sort is Sort.NUMBER and len(word.text) <= 2 and int(word.text) >= _YOUNGEST:
            is_named = has_rating and subject is EDGE and before.sort is Sort.WAS
            is_linked = is_named or subject.sort in (Sort.I_AM, Sort.HE_IS, Sort.HE, Sort.CHILD)
            is_linked = is_linked or (before.sort is Sort.ME and before.text.casefold() == "мне")
            if is_linked and is_ended and after.sort not in _COUNTED:
                word = Token(Sort.AGE, word.text)
        elif word.sort is Sort.AGE and labels.is_only_years(word.text):
            is_linked = before.sort in (*OWN, *_LINKING, *_JOINING, *_PEOPLE, Sort.ME, Sort.STOP)
            if not (is_linked and (is_ended or after.sort is Sort.RATING)):
                word = word._replace(sort=Sort.COMMON)
        if word.sort is Sort.AGE and (is_doubted or _PAST.search(before.text)):
            word = word if cells.year(word.text) else word._replace(sort=Sort.COMMON)
        is_doubted = word.sort is Sort.DOUBT or (is_doubted and word.sort not in BREAKS)
        if word.sort not in (Sort.NAME, Sort.COMMA, Sort.BRACKET, Sort.WAS):
            subject = word
        yield (before := word)


def _opens(before: list[Token], after: list[Token], is_above_games: bool) -> bool:
    """Whether an age with no "I" or "my son" before it is the player's, and not a row's."""
    if count(before, Sort.ARTICLE, Sort.ROUND, Sort.EVENT):
        return False
    if not count(after, *OF_A_GAME):
        return is_above_games or not count(before, Sort.NAME)
    following = [word.sort for word in after if word.sort not in (*_JOINING, Sort.STOP)]
    telling = next(sort for sort in following if sort in OF_A_GAME or sort in (Sort.RATING, *OWN))
    is_rated = any(a.sort is Sort.RATED and b.sort is Sort.RATING for a, b, _ in neighbours(before))
    if count(before, Sort.RATING):
        return is_rated and not count(before, Sort.NAME) and Sort.RATING in following
    is_apart = not before and after[0].sort in BREAKS
    return is_above_games and (is_apart or telling in (Sort.TRANSITIVE, Sort.VERB, *OWN))


def _close_gap(kept: list[Token], age: Token, rest: list[Token]) -> int:
    """Mends the end of `kept`, and gives the number of words after the age that go with it."""
    while kept and kept[-1].sort in (Sort.ARTICLE, Sort.BRACKET):
        kept.pop()
    taken = next((at for at, word in enumerate(rest) if word.sort not in _JOINING), len(rest))
    last, piece = kept[-1] if kept else EDGE, [*pieces(rest[taken:]), []][0]
    if last.sort in (*_JOINING, Sort.STOP):
        is_apposed = count(kept[-2:], Sort.CHILD, Sort.NAME) and not count(piece[:1], *OWN)
        if is_apposed:  # my son, 9, beat a 1200
            kept.pop()
        return taken
    if last.sort not in (*_LINKING, Sort.I, Sort.ME, Sort.HE):
        is_subject = last.sort in (Sort.CHILD, Sort.NAME)
        return taken if is_subject and count(piece[:1], *OF_A_GAME, *_LINKING) else 0
    if count(piece, Sort.RATING) and not count(piece, *SCORED, Sort.SIGN, *OWN):
        # I'm 12 and rated 1650; ich bin 12 und habe 1650; I'm 12 with a rating of 1650
        return taken + (piece[0].sort in (*_LINKING, Sort.VERSUS))
    kept.append(age)
    return 0
