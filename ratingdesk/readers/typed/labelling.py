"""Gives each label in a line to the rating that it describes, and finds whose each age is."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from ratingdesk.readers.typed import labels
from ratingdesk.readers.typed.labels import NO_LABELS, Labels
from ratingdesk.readers.typed.sorts import (
    BREAKS,
    EDGE,
    SCORED,
    SPELLED_OUT,
    YEAR,
    count,
    neighbours,
    pieces,
)
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import Sort
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.federations import FEDERATIONS

_OWN = (Sort.I, Sort.I_AM, Sort.OWN_RATING, Sort.THEIR_RATING, Sort.CHILD, Sort.HE, Sort.HE_IS)
_OF_A_GAME = SCORED | {Sort.VERSUS, Sort.PLAYED, Sort.OPPONENT, Sort.SIGN}
_LINKING = (Sort.I_AM, Sort.HE_IS, Sort.WAS, Sort.HAVE)
_JOINING = (Sort.COMMA, Sort.AND, Sort.BRACKET, Sort.PAUSE)
_PEOPLE = (Sort.NAME, Sort.PERSON, Sort.OPPONENT)
_COUNTED = (SCORED | {Sort.SIGN}) - {Sort.VERB, Sort.TRANSITIVE}  # as in "I'm 4-1"
_PAST = re.compile(
    r"\b(?:was|at|start|began|war|empec|part[ií]a|ten[ií]a|comecei|tinha|j.[eé]tais|avait|был)",
    re.I,
)
_TO_A_CHILD = ("сыну", "дочке", "дочери", "внуку", "внучке", "ребёнку", "ребенку")  # "сыну 9 лет"
_NATIONAL_MARK = re.compile(r"(?<![0-9])[0-9]{3,4}[NE]\b")
_COLOUR_MARK = re.compile(r"(?<![0-9])[0-9]{3,4}B\b")
_YOUNGEST = 4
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
    telling = (*SCORED, Sort.SIGN, *_OWN)
    return any(w is not mark and (w.sort in telling or len(w.text) == 1) for w in piece)


def with_indexes_read(words: list[Token]) -> Iterator[Token]:
    """The 16 of 2080-16, which only a DWZ has. Not that of the season 2025-26, nor 1480-1."""
    is_dwz = any("dwz" in word.labels.systems for word in words)
    end = 0
    for at, word in enumerate(words):
        if at < end:
            continue
        dash, index = (*words[at + 1 : at + 3], EDGE, EDGE)[:2]
        if word.sort is Sort.RATING and dash.text.strip() == "-" and _is_index(index):
            near = [*words[max(0, at - 3) : at], *words[at + 3 : at + 6]]
            has_result = count(near, *SCORED)
            is_own = count(words[max(0, at - 3) : at], *_OWN, *([Sort.RATED] if is_dwz else []))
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
            if word.sort in _OF_A_GAME:
                is_own = is_above_games = False
            elif word.sort in (Sort.HE, Sort.HE_IS):
                is_own = is_own or is_above_games
            elif word.sort in _OWN or (word.sort is Sort.ME and is_own is None):
                is_own = True
            kept.append(word)
        elif is_own or (is_own is None and _opens(kept, words[at + 1 :], is_above_games)):
            is_own = True
            ages.append(word.text)
            end = at + 1 + _close_gap(kept, word, words[at + 1 : at + 12])
        else:
            kept.append(word._replace(sort=Sort.PERSON))
    return kept, ages


def _bare_ages(words: list[Token]) -> Iterator[Token]:
    """The 12 of "I'm 12" and the 9 of "my son (9)" are ages, but "for 5 years" is not."""
    has_rating, is_doubted = count(words, Sort.RATING) > 0, False
    before = subject = EDGE  # that is the last word but for names, marks and "is"
    for _, word, after in neighbours(words):
        is_ended = after.sort in (*BREAKS, *_JOINING, *_LINKING, *_OF_A_GAME, Sort.RATED)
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
            is_linked = before.sort in (*_OWN, *_LINKING, *_JOINING, *_PEOPLE, Sort.ME, Sort.STOP)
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
    if not count(after, *_OF_A_GAME):
        return is_above_games or not count(before, Sort.NAME)
    following = [word.sort for word in after if word.sort not in (*_JOINING, Sort.STOP)]
    telling = next(sort for sort in following if sort in _OF_A_GAME or sort in (Sort.RATING, *_OWN))
    is_rated = any(a.sort is Sort.RATED and b.sort is Sort.RATING for a, b, _ in neighbours(before))
    if count(before, Sort.RATING):
        return is_rated and not count(before, Sort.NAME) and Sort.RATING in following
    is_apart = not before and after[0].sort in BREAKS
    return is_above_games and (is_apart or telling in (Sort.TRANSITIVE, Sort.VERB, *_OWN))


def _close_gap(kept: list[Token], age: Token, rest: list[Token]) -> int:
    """Mends the end of `kept`, and gives the number of words after the age that go with it."""
    while kept and kept[-1].sort in (Sort.ARTICLE, Sort.BRACKET):
        kept.pop()
    taken = next((at for at, word in enumerate(rest) if word.sort not in _JOINING), len(rest))
    last, piece = kept[-1] if kept else EDGE, [*pieces(rest[taken:]), []][0]
    if last.sort in (*_JOINING, Sort.STOP):
        is_apposed = count(kept[-2:], Sort.CHILD, Sort.NAME) and not count(piece[:1], *_OWN)
        if is_apposed:  # my son, 9, beat a 1200
            kept.pop()
        return taken
    if last.sort not in (*_LINKING, Sort.I, Sort.ME, Sort.HE):
        return (
            taken
            if last.sort in (Sort.CHILD, Sort.NAME) and count(piece[:1], *_OF_A_GAME, *_LINKING)
            else 0
        )
    if count(piece, Sort.RATING) and not count(piece, *SCORED, Sort.SIGN, *_OWN):
        # I'm 12 and rated 1650; ich bin 12 und habe 1650; I'm 12 with a rating of 1650
        return taken + (piece[0].sort in (*_LINKING, Sort.VERSUS))
    kept.append(age)
    return 0


def with_labels_attached(words: list[Token]) -> Iterator[Token]:
    """Each goes to the nearest rating. Between two, a title leads and the others follow."""
    ratings = [at for at, word in enumerate(words) if word.sort is Sort.RATING]
    if not ratings or all(word.labels is NO_LABELS for word in words):
        yield from words
        return
    steps = (_BREAK if word.sort in BREAKS else word.sort in _OF_A_GAME for word in words)
    reach = list(accumulate(steps))
    found = dict.fromkeys(ratings, NO_LABELS)
    for at, word in enumerate(words):
        if word.labels is not NO_LABELS:
            place = bisect_left(ratings, at)
            near = ratings[max(0, place - 1) : place + 1]
            if word.labels.title or word.sort in (Sort.RATING, *_OWN):
                near.reverse()
            owner = min(near, key=lambda each: abs(reach[each] - reach[at]))
            owner = near[0] if word.sort in _OWN or (word.labels.played and near[0] < at) else owner
            found[owner] = found[owner].joined(word.labels)
    for at, (before, word, after) in enumerate(neighbours(words)):
        # "1480 W on Lichess" and "D 2540 (GER)" have no place for it in their shape.
        is_last = after.sort in (*BREAKS, Sort.BRACKET) and before.sort is not Sort.RATING
        is_spare = word.sort is Sort.RATED and word.labels != NO_LABELS
        is_spare = is_spare or bool(word.labels.federation and before.sort is Sort.BRACKET)
        if not (is_spare and (is_last or not word.text)):
            yield word._replace(labels=found[at]) if at in found else word


def with_titles_of_events(words: list[Token]) -> list[Token]:
    """The line "FIDE Rapid 2026" heads the games, where "FIDE rapid 1650" is a rating."""
    ratings = (word.text for word in words if word.sort is Sort.RATING)
    if count(words, *_OWN, *SCORED) or not all(map(YEAR.fullmatch, ratings)):
        return words
    return [
        word._replace(sort=Sort.EVENT)
        if word.sort is Sort.RATED and word.labels.speeds and not labels.has_noun(word.text)
        else word
        for word in words
    ]
