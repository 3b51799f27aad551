"""Gives each label in a line to the rating that it describes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from ratingdesk.readers.typed import labels
from ratingdesk.readers.typed.labels import NO_LABELS, Labels
from ratingdesk.readers.typed.sorts import (
    BREAKS,
    EDGE,
    OF_A_GAME,
    OWN,
    SCORED,
    SPELLED_OUT,
    YEAR,
    count,
    neighbours,
    pieces,
)
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import Sort
from ratingdesk.readers.values import lists
from ratingdesk.readers.values.federations import FEDERATIONS

_NATIONAL_MARK = re.compile(r"(?<![0-9])[0-9]{3,4}[NE]\b")
_COLOUR_MARK = re.compile(r"(?<![0-9])[0-9]{3,4}B\b")
_BREAK = 100  # parts a word from a rating more than any number of results do


def has_list_marks(text: str) -> bool:
    """As in the French federation's 1500N, unless a 1600B shows that N is for noirs."""
    return bool(_NATIONAL_MARK.search(text) and not _COLOUR_MARK.search(text))


def with_marks_read(words: list[Token]) -> Iterator[Token]:
    """Beside another result, the letter of 1500N, 1199E or 1600F names its list."""
    for piece in pieces(words):
        is_spare = count(piece, Sort.RATING) == 1
        for before, word, _ in neighbours(piece):
            is_mark = before.sort is Sort.RATING and word.is_joined and word.text in ("N", "E", "F")
            if is_mark and is_spare and _has_more(piece, word):
                is_fide = word.text == "F"
                word, is_spare = (
                    Token(Sort.RATED, "", labels=Labels(is_national=not is_fide)),
                    False,
                )
            yield word


def _has_more(piece: list[Token], mark: Token) -> bool:
    telling = (*SCORED, Sort.SIGN, *OWN)
    return any(w is not mark and (w.sort in telling or len(w.text) == 1) for w in piece)


def with_indexes_read(words: list[Token]) -> Iterator[Token]:
    """The 16 of 2080-16, which only a DWZ has. Not that of the season 2025-26, nor 1480-1."""
    is_dwz = any(lists.reading_of(key).rating_suffix for w in words for key in w.labels.systems)
    end = 0
    for at, word in enumerate(words):
        if at < end:
            continue
        dash, index = (*words[at + 1 : at + 3], EDGE, EDGE)[:2]
        if word.sort is Sort.RATING and dash.text.strip() == "-" and _is_index(index):
            near = [*words[max(0, at - 3) : at], *words[at + 3 : at + 6]]
            has_result = count(near, *SCORED)
            is_own = count(words[max(0, at - 3) : at], *OWN, *([Sort.RATED] if is_dwz else []))
            is_plain = is_dwz or (index.is_joined and index.sort is not Sort.ONE)
            if is_plain and (is_own or has_result) and not (_is_season(word, index) and not is_dwz):
                word = word._replace(labels=Labels(("dwz",), dwz_index=int(index.text)))
                end = at + 3
        yield word


def _is_index(word: Token) -> bool:
    return word.text.isdecimal() and len(word.text) <= 3 and int(word.text) > 0


def _is_season(year: Token, ending: Token) -> bool:
    return bool(YEAR.fullmatch(year.text)) and int(ending.text) == (int(year.text) + 1) % 100


def with_titles_and_federations(words: list[Token]) -> Iterator[Token]:
    """Some are also words: MI, NOR, POR. In a line of capitals they stay words."""
    is_shouted = any(word.text.isupper() for word in words if word.sort in SPELLED_OUT)
    is_one_game = count(words, Sort.RATING) == 1
    for before, word, after in neighbours(words):
        title = labels.title_of(word.text.removeprefix("an "))
        is_placed = before.sort in (Sort.RATING, Sort.NAME, Sort.BRACKET, Sort.COMMA, Sort.PERSON)
        if word.text in FEDERATIONS and (
            word.sort is Sort.NAME
            or (is_placed and is_one_game and not is_shouted)
            or (before.sort is Sort.RATING and word.sort is not Sort.AND and not is_shouted)
        ):
            word = Token(Sort.NAME, word.text, labels=Labels(federation=word.text))
        elif title and word.sort in (Sort.PERSON, Sort.ARTICLE, Sort.NAME):
            word = word._replace(labels=Labels(title=title))
        elif title and (word.sort is Sort.WORD or _is_a_title(before, word, after, is_shouted)):
            word = Token(Sort.PERSON, word.text, labels=Labels(title=title))
        yield word


def _is_a_title(before: Token, word: Token, after: Token, is_shouted: bool) -> bool:
    """And not "mi" or "I'm" in capitals."""
    if word.sort is Sort.I_AM:
        return before.sort in (Sort.VERSUS, Sort.TRANSITIVE, Sort.LETTER)
    is_placed = after.sort in (Sort.NAME, Sort.RATING) or before.sort is Sort.ARTICLE
    return word.text.isupper() and (is_placed or not is_shouted)


def with_labels_attached(words: list[Token]) -> Iterator[Token]:
    """Each goes to the nearest rating. Between two, a title leads and the others follow."""
    ratings = [at for at, word in enumerate(words) if word.sort is Sort.RATING]
    if not ratings or all(word.labels is NO_LABELS for word in words):
        yield from words
        return
    steps = (_BREAK if word.sort in BREAKS else word.sort in OF_A_GAME for word in words)
    reach = list(accumulate(steps))
    found = dict.fromkeys(ratings, NO_LABELS)
    for at, word in enumerate(words):
        if word.labels is not NO_LABELS:
            place = bisect_left(ratings, at)
            near = ratings[max(0, place - 1) : place + 1]
            if word.labels.title or word.sort in (Sort.RATING, *OWN):
                near.reverse()
            owner = min(near, key=lambda each: abs(reach[each] - reach[at]))
            owner = near[0] if word.sort in OWN or (word.labels.played and near[0] < at) else owner
            found[owner] = found[owner].joined(word.labels)
    for at, (before, word, after) in enumerate(neighbours(words)):
        # "1480 W on Lichess" and "D 2540 (GER)" have no place for it in their shape.
        is_last = after.sort in (*BREAKS, Sort.BRACKET) and before.sort is not Sort.RATING
        is_spare = word.sort is Sort.RATED and word.labels != NO_LABELS
        is_spare = is_spare or bool(word.labels.federation and before.sort is Sort.BRACKET)
        if word.text and not (is_spare and is_last):
            yield word._replace(labels=found[at]) if at in found else word


def with_titles_of_events(words: list[Token]) -> list[Token]:
    """The line "FIDE Rapid 2026" heads the games, where "FIDE rapid 1650" is a rating."""
    ratings = (word.text for word in words if word.sort is Sort.RATING)
    if count(words, *OWN, *SCORED) or not all(map(YEAR.fullmatch, ratings)):
        return words
    return [
        word._replace(sort=Sort.EVENT)
        if word.sort is Sort.RATED and word.labels.speeds and not labels.has_noun(word.text)
        else word
        for word in words
    ]
