"""Settles the marks and words whose sort depends on their neighbours."""

import re
from collections.abc import Iterator

from calculators.games import Colour, Result
from ratingdesk.readers.typed import labelling
from ratingdesk.readers.typed.labels import Labels
from ratingdesk.readers.typed.sorts import (
    EDGE,
    SCORED,
    SPELLED_OUT,
    WORDED,
    count,
    neighbours,
    pieces,
)
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import ENGLISH, ENGLISH_COLOURS, Dialect, Sort
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.federations import FEDERATIONS
from ratingdesk.readers.values.spelling import folded, unaccented

_FIGURES = SCORED - WORDED
_ABBREVIATED = (Sort.VERSUS, Sort.ARTICLE, Sort.TRANSITIVE, Sort.ROUND)
_BEFORE_A_NAME = (Sort.VERSUS, Sort.TRANSITIVE, Sort.BY, Sort.PLAYED, Sort.NAME)
_NO_PART_OF_A_GAME = (Sort.DOUBT, Sort.EVENT, Sort.HE, Sort.COMMON)
_PUNCTUATION = (Sort.BRACKET, Sort.PAUSE, Sort.COMMA)
_EQUATED = (Sort.K, Sort.OWN_RATING, Sort.RATED, Sort.ME, Sort.TOTAL)
_OF_A_ROW = (Sort.NAME, Sort.PERSON, Sort.RATED, Sort.COLOUR, Sort.BRACKET)
_OF_THE_PLAYER = (Sort.I, Sort.ME, Sort.I_AM, Sort.OWN_RATING, Sort.THEIR_RATING, Sort.CHILD)
_PARTICLES = {phrase[0] for phrase, sense in ENGLISH.phrases.items() if sense.sort is Sort.NAME}
_AFTER_A_BYE = {
    **dict.fromkeys((Sort.PAUSE, Sort.SIGN, Sort.VERSUS), "-"),
    **dict.fromkeys(_FIGURES, "1"),
    **dict.fromkeys((Sort.COMMA, Sort.STOP, Sort.AND), ","),
    Sort.BRACKET: "(",
}
_BYES_SCORE = re.compile(r"(?:[-(]{0,2}|,(?=1p|1$))(1)p?\(?(?=,|$)")
_RELATIVE = re.compile("who|qu[ei] ", re.IGNORECASE)
_POINTS = ("point", "points", "pt", "pts")


def settled(words: list[Token], is_before_two: bool, dialect: Dialect) -> list[Token]:
    """A 1 at the start numbers the line if the next one starts with a 2."""
    if is_before_two and words and words[0].text == "1":
        words = [Token(Sort.ROUND, "1"), *words[1:]]
    words = labelling.with_titles_of_events(words)
    if not dialect.is_english:
        words = _without_count(words, dialect)
        words = list(_letters(list(_particles(words)), dialect))
    words = list(_scored_byes(words, dialect))
    for step in (_heading, _relatives, _cells, _byes, _numbering):
        words = list(step(words))
    words = list(labelling.with_titles_and_federations(list(_names(words, dialect))))
    words = list(_signs(words))
    if not dialect.is_english:
        words = list(_local_colours(words, dialect))
    words = list(_colours(words)) if dialect.colours.get("b") is not Colour.WHITE else words
    words = list(labelling.with_labels_attached(list(_national_letters(words))))
    return list(_labelled_results(list(_listed_verbs(words))))


def _is_row(words: list[Token]) -> bool:
    """Its commas part cells, and not games."""
    return not any(count(piece, Sort.RATING) and count(piece, *SCORED) for piece in pieces(words))


def _without_count(words: list[Token], dialect: Dialect) -> list[Token]:
    """The 2 of "2 Siege gegen 1500 und 1620", if that many follow."""
    if len(words) < 2 or words[1].sort not in (Sort.PLURAL, Sort.EVENT):
        return words
    ratings = count(words, Sort.RATING)
    spelled = dict(enumerate(dialect.words.counts, 2)).get(ratings)
    if unaccented(words[0].text) not in (str(ratings), spelled):
        return words
    return words[2:] if words[1].sort is Sort.EVENT and count(words[2:3], Sort.PAUSE) else words[1:]


def _particles(words: list[Token]) -> Iterator[Token]:
    """The "da" of João da Silva, which elsewhere means "against"."""
    for before, word, after in neighbours(words):
        is_inside = before.sort is after.sort is Sort.NAME and word.text in (*_PARTICLES, "do")
        yield Token(Sort.NAME, word.text) if is_inside else word


def _letters(words: list[Token], dialect: Dialect) -> Iterator[Token]:
    """A letter that is also a word, like "e" or "в", is a result only in a list of letters."""
    is_list = not count(words, *SPELLED_OUT)
    lacks_result = count(words, *SCORED) < count(words, Sort.RATING)
    lacks_result = lacks_result and not count(words, *_OF_THE_PLAYER)
    for word in words:
        result = dialect.letters.get(word.text.casefold())
        is_result = result and is_list and (word.text.isupper() or lacks_result)
        yield Token(Sort.LETTER, word.text, result) if is_result else word


def _scored_byes(words: list[Token], dialect: Dialect) -> Iterator[Token]:
    """A bye takes in the score after it: "bye 1 point", "spielfrei (½)", "bye de 0 puntos"."""
    end = 0
    for at, word in enumerate(words):
        if at < end:
            continue
        if word.sort is Sort.BYE:
            shape = "".join(_mark_after_a_bye(each, dialect) for each in words[at + 1 : at + 7])
            if word.text[-1].isnumeric() and shape.startswith("p"):  # the token holds the score
                end = at + 2
            elif word.result is Result.FULL_BYE and word.text[1:] and not dialect.is_english:
                found = _BYES_SCORE.match(shape)
                if found and (score := words[at + 1 + found.start(1)].result):
                    word, end = word._replace(result=cells.BYES[score]), at + 1 + found.end()
        yield word


def _mark_after_a_bye(word: Token, dialect: Dialect) -> str:
    """As `_BYES_SCORE` spells it, where p is a word for points."""
    unit = folded(word.text)
    if unit in _POINTS or dialect.words.cells.get((unit,)) == "":
        return "p"
    return _AFTER_A_BYE.get(word.sort, "?")


def _heading(words: list[Token]) -> Iterator[Token]:
    """In "Club night: 1480 W" it says nothing, but in "Won: 1480, 1500" it is every result."""
    is_led = count(words[:1], Sort.RATED) and not count(words[1:3], Sort.RATING)
    if is_led and words[0].labels.systems and count(words[1:3], *_OF_THE_PLAYER):
        words = [Token(Sort.HEADING, words[0].text), *words[1:]]  # On Lichess I beat a 1500
    colon = next((at for at, word in enumerate(words) if word.text == ":"), 0)
    head, rest = words[:colon], words[colon:]
    sorts = {word.sort for word in head}
    is_listed = sorts == {Sort.RATED} and count(rest, Sort.RATING) == count(rest, *SCORED)
    is_listed = is_listed and any(word.labels.systems for word in head)
    is_event = Sort.EVENT in sorts and sorts <= {Sort.EVENT, Sort.NAME, Sort.RATED}
    if (is_event or is_listed) and count(rest, Sort.RATING):
        head = [Token(Sort.HEADING, " ".join(word.text for word in head))]
    elif colon == 1 and sorts <= {Sort.LETTER, Sort.NOUN, Sort.VERB}:
        is_list = count(rest, Sort.RATING) > 1 and not count(rest, *SCORED)
        head = [head[0]._replace(sort=Sort.PLURAL)] if is_list else head
    yield from head + rest


def _relatives(words: list[Token]) -> Iterator[Token]:
    """In "a 1900 who was beaten by", "who was" leads to no rating but to the opponent's game."""
    for _, word, after in neighbours(words):
        is_turned = word.sort is Sort.RATED and after.sort in SPELLED_OUT
        yield word._replace(sort=Sort.DOUBT) if is_turned and _RELATIVE.match(word.text) else word


def _cells(words: list[Token]) -> Iterator[Token]:
    is_row = _is_row(words)
    for word in words:
        yield word._replace(sort=Sort.COMMA) if is_row and word.text == ";" else word


def _byes(words: list[Token]) -> Iterator[Token]:
    """In "1480 ½ bye" the half point is the game's, and not the bye's."""
    for before, word, _ in neighbours(words):
        score, _space, rest = word.text.casefold().partition(" ")
        if before.sort is Sort.RATING and rest == "bye" and score in cells.SCORES:
            yield Token(Sort.SCORE, score, cells.SCORES[score])
            word = Token(Sort.BYE, rest, Result.FULL_BYE)
        yield word


def _numbering(words: list[Token]) -> Iterator[Token]:
    """In "2. Smith" a round is numbered, but in "1480 1." a full stop follows a result."""
    signs = sum(word.text in ("+", "-") for word in words)
    has_spare_result = 0 < count(words, Sort.RATING) < count(words, *SCORED) + signs
    awaits_value = False
    for before, word, after in neighbours(words):
        is_marked = after.text in (".", ")", ":") or (word.sort, after.text[:1]) == (
            Sort.NUMBER,
            "-",
        )
        leads = before is EDGE and word.sort is Sort.ONE and has_spare_result
        if leads or (word.sort in (Sort.NUMBER, Sort.ONE) and is_marked and not awaits_value):
            word = Token(Sort.ROUND, word.text)
        is_closed = word.sort in (*SCORED, Sort.STOP, Sort.COMMA) and before.sort is not Sort.K
        is_closed = is_closed or word.sort is Sort.NUMBER
        awaits_value = word.sort in (Sort.RATING, Sort.K) or (awaits_value and not is_closed)
        yield word


def _names(words: list[Token], dialect: Dialect) -> Iterator[Token]:
    padded = [EDGE, EDGE, *words, EDGE, EDGE]
    previous = EDGE
    for at, word in enumerate(words):
        is_after_initial = previous.sort is Sort.NAME and len(previous.text) == 1
        if word.text == "." and (previous.sort in _ABBREVIATED or is_after_initial):
            continue
        is_name = _is_name(padded[at : at + 5], dialect)
        previous = Token(Sort.NAME, word.text) if is_name else word
        yield previous


def _is_name(around: list[Token], dialect: Dialect) -> bool:
    """An initial, a name that is also a word (Will, Drew), or the title IM."""
    earlier, before, word, after, beyond = around
    is_before_rating = Sort.RATING is (beyond if after.text == "(" else after).sort
    if len(word.text) == 1 and word.text.isalpha():
        follows = Sort.NAME is (earlier if before.text == "," else before).sort
        leads = beyond.sort in (Sort.NAME, Sort.WORD) and before.sort is not Sort.RATING
        if after.text == ".":
            return word.sort is not Sort.VERSUS and (leads or (follows and beyond is not EDGE))
        return follows and is_before_rating and word.text.isupper() and word.sort is not Sort.LETTER
    if word.text.istitle() and folded(word.text) in dialect.words.namesakes:
        may_be = before.sort in _BEFORE_A_NAME or word.sort in _NO_PART_OF_A_GAME
        may_be = may_be or not dialect.is_shown  # Victoria 1500
        if before.sort is Sort.NAME and word.sort is Sort.ARTICLE:  # Lee Young
            return True
        is_first = after.sort is Sort.NAME or after.text in ("Black", "White", "Young")
        return may_be and (is_before_rating or is_first)
    is_scored = beyond.sort in _FIGURES or beyond.sort in (Sort.LETTER, Sort.NOUN)
    is_scored = is_scored or beyond.text in FEDERATIONS - {"AND"}
    return word.text == "IM" and (before is not EDGE or after.sort is Sort.NAME or is_scored)


def _signs(words: list[Token]) -> Iterator[Token]:
    """+ and - are results only on a line that has no others, but for draws."""
    ratings = count(words, Sort.RATING)
    has_results = (
        count(words, *SCORED - {Sort.SCORE, Sort.ONE})
        or count(words[1:], Sort.ONE)
        or count(words, Sort.SCORE) >= ratings
    )
    for before, word, after in neighbours(words):
        if word.text in ("+", "-") and has_results and _is_a_change(word, after):
            yield Token(Sort.COMMON, word.text + after.text)
        elif word.sort is Sort.SIGN and (has_results or not _may_score(before, word, after)):
            yield Token(Sort.AND if word.text == "+" else Sort.PAUSE, word.text)
        elif word.text == "=" and (
            (before.sort in _EQUATED and after.sort in (Sort.RATING, Sort.NUMBER))
            or (ratings == 1 and after.sort in (Sort.NOUN, Sort.LETTER, Sort.VERB))
        ):
            yield Token(Sort.PAUSE, word.text)
        else:
            yield word


def _is_a_change(sign: Token, after: Token) -> bool:
    """The +100 of "beat a 1480, +100"."""
    is_number = after.sort is Sort.RATING and after.is_joined and not sign.is_joined
    return is_number and len(after.text) == 3


def _may_score(before: Token, sign: Token, after: Token) -> bool:
    """The dash of "Round 1 - 1480" only separates."""
    if sign.text != "- ":
        return after.sort not in (Sort.NAME, Sort.WORD) or before.sort is Sort.RATING
    if after.sort in (Sort.RATING, Sort.SCORE):
        return before.sort in (Sort.RATING, Sort.COMMA)
    return after.sort in (Sort.VERSUS, Sort.ROUND, Sort.BYE, Sort.COLOUR) or after.text == "("


def _colours(words: list[Token]) -> Iterator[Token]:
    """B is Black beside one rating, and a bye among several. W is White before a score."""
    for piece in [words] if _is_row(words) else pieces(words):
        is_one_game = count(piece, Sort.RATING) == 1
        flanked = neighbours([word for word in piece if word.sort not in _PUNCTUATION])
        for word in piece:
            if word.sort in _PUNCTUATION:
                yield word
                continue
            before, _, after = next(flanked)
            letter = word.text.casefold()
            is_between = before.sort is Sort.RATING and after.sort in _FIGURES
            is_colour = (letter == "b" and word.sort is Sort.BYE and is_one_game) or (
                is_between and (word.text in ("w", "b") or (letter == "w" and is_one_game))
            )
            is_colour = is_colour and word.sort is not Sort.COLOUR
            yield Token(Sort.COLOUR, letter, colour=ENGLISH_COLOURS[letter]) if is_colour else word


def _local_colours(words: list[Token], dialect: Dialect) -> Iterator[Token]:
    """N is Black, and not a draw, in a game that has another result."""
    for piece in [words] if _is_row(words) else pieces(words):
        is_open = count(piece, Sort.RATING) == 1
        results = count(piece, *SCORED - {Sort.BOARD_RESULT, Sort.CONCEDED}, Sort.SIGN)
        boards = count(piece, Sort.BOARD_RESULT)
        for word in piece:
            colour = dialect.colours.get(word.text.casefold())
            # In "S 1-0", the S may be the win that the score spells out.
            if colour and is_open and (results > 1 if word.sort in SCORED else results + boards):
                word, is_open = Token(Sort.COLOUR, word.text, colour=colour), False
            yield word


def _national_letters(words: list[Token]) -> Iterator[Token]:
    """The E of "1199 E", where it is neither a result, a colour nor an initial."""
    for before, word, after in neighbours(words):
        is_left = word.sort is Sort.NAME and word.text in ("N", "E") and before.sort is Sort.RATING
        is_mark = is_left and after.sort is not Sort.NAME
        yield Token(Sort.RATED, "", labels=Labels(is_national=True)) if is_mark else word


def _listed_verbs(words: list[Token]) -> Iterator[Token]:
    """Unlike the sentence "Smith (1480) won", "Smith 1480 won" is a row of a list."""
    for piece in pieces(words):
        plain = [word.sort for word in piece if word.sort not in _OF_A_ROW]
        is_row = sorted(plain) == [Sort.RATING, Sort.VERB]
        is_row = is_row and count(piece, Sort.NAME, Sort.RATED) > 0
        for before, word, after in neighbours(piece):
            if is_row and word.sort is Sort.VERB and before is not EDGE:
                is_last = after is EDGE and before.sort is not Sort.BRACKET
                if is_last or word.text.istitle() or word.result is Result.DRAW:
                    word = word._replace(sort=Sort.NOUN)
            yield word


def _labelled_results(words: list[Token]) -> Iterator[Token]:
    """In "Smith: 1 (1480)" the result is the player's, whatever its sort."""
    for before, word, after in neighbours(words):
        is_result = word.result and word.sort in (*_FIGURES, Sort.VERB, Sort.SIGN)
        is_labelled = before.text == ":" and after.text == "(" and count(words[:9], Sort.NAME)
        yield word._replace(sort=Sort.NOUN) if is_result and is_labelled else word
