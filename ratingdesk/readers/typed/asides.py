"""Lines that hold no game: titles, totals, greetings and the headings of rounds."""

import re

from ratingdesk.readers.typed.sorts import BREAKS, EDGE, NUMBERS, WORDED, YEAR
from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import Sort
from ratingdesk.readers.values.spelling import folded

_MARKS = (BREAKS - {Sort.ROUND}) | {Sort.PAUSE, Sort.BRACKET}
_RESULTS = WORDED | {Sort.BOARD_RESULT, Sort.SCORE, Sort.BYE, Sort.FORFEIT}
_TALLIES = NUMBERS | _MARKS | {Sort.SCORE, Sort.LETTER, Sort.NOUN, Sort.PLURAL, Sort.SIGN}
_TALLIES |= {Sort.BOARD_RESULT, Sort.COMMON, Sort.TOTAL}
_ALTERING = NUMBERS | {Sort.FORFEIT, Sort.BYE, Sort.RETRACTION, Sort.UNRATED_PLAY, Sort.AGE}
_HOW_MUCH = re.compile(r"(?:wieviele?|[cq]uant[oa]s?|combien|сколько)$")
_ASKING = re.compile(r"(?:¿|how|whats?|wie|welche|[cq]ual|quel(?:le)?|comment|какои|как)$")
_OF_A_TITLE = (_MARKS - {Sort.BRACKET}) | NUMBERS | {Sort.NAME, Sort.RATING, Sort.SIGN}


def is_aside(words: list[Token], above_games: bool) -> bool:
    ratings = [word.text for word in words if word.sort is Sort.RATING]
    sorts = {word.sort for word in words}
    if not ratings and _is_total(words):
        return True
    if Sort.K in sorts and sorts & NUMBERS:
        return False
    if any(word.sort in _RESULTS and not _is_label(word, sorts) for word in words):
        return False
    if not ratings:
        # "Smith 1" is a game that lacks its rating, and "Division 1" a title.
        return not sorts & {Sort.ZERO, Sort.ONE} or Sort.EVENT in sorts
    return above_games and all(map(YEAR.fullmatch, ratings)) and _is_title(words)


def is_small_talk(words: list[Token]) -> bool:
    """Of a message from somebody who reports no games: "great win!", "did you win?"."""
    sorts = {word.sort for word in words}
    if sorts & {Sort.FORFEIT, Sort.RETRACTION, Sort.UNRATED_PLAY}:
        return False
    return Sort.DOUBT in sorts or not sorts & {Sort.VERB, Sort.TRANSITIVE}


def describes_the_games(words: list[Token], above_games: bool) -> bool:
    """Unlike "I usually play blitz" or "next week, rapid". A question is about these games."""
    if any(word.text == "?" for word in words):
        return True
    prose = () if above_games else (Sort.WORD, Sort.PLAYED, Sort.I)
    told = (word for word in words if word.text.casefold() != "online")
    return not any(word.sort in (Sort.DOUBT, *prose) for word in told)


def without_questions(words: list[Token]) -> tuple[list[Token], list[str]]:
    """Parts "How do I work that out?" from the games on its line, and gives each question."""
    kept: list[Token] = []
    questions = []
    start = 0  # in `kept`, of the words since the last rating or full stop
    for word in (*words, EDGE):
        is_asked = word.text == "?"
        if is_asked or word is EDGE:
            at = _question_in(
                kept[start:], is_asked, start > 0 and kept[start - 1].sort is Sort.STOP
            )
            if at is not None:
                questions.append(" ".join(each.text for each in kept[start + at :]))
                del kept[start + at :]
                continue
        if word is not EDGE:
            kept.append(word)
        if is_asked or word.sort is Sort.RATING or word.text in (".", "!"):
            start = len(kept)
    return kept, questions


def _question_in(words: list[Token], is_asked: bool, is_sentence: bool) -> int | None:
    """Where it starts. One that may tell of a game, or doubt one, is none."""
    at = next((at for at, word in enumerate(words) if _asks(word)), None)
    is_plain = at is not None and (is_asked or _HOW_MUCH.match(folded(words[at].text)))
    telling = _ALTERING if is_plain else _ALTERING | _RESULTS
    if at is None and is_asked and is_sentence and len(words) > 3:
        at = 0
    return None if at is None or any(word.sort in telling for word in words[at:]) else at


def _asks(word: Token) -> bool:
    text = folded(word.text)
    is_german = (text, word.sort) == ("was", Sort.DOUBT)
    return is_german or bool(_ASKING.match(text) or _HOW_MUCH.match(text))


def opens_a_round(words: list[Token]) -> bool:
    return {word.sort for word in words} - _MARKS == {Sort.ROUND}


def may_alter_games(words: list[Token], above_games: bool) -> bool:
    """Like "just kidding", or "3. Jones" with its game left unwritten."""
    sorts = {word.sort for word in words}
    if words and words[0].sort is Sort.ROUND and Sort.EVENT not in sorts:
        return True
    return Sort.UNRATED_PLAY in sorts or (not above_games and Sort.RETRACTION in sorts)


def is_harmless(words: list[Token]) -> bool:
    """It cannot be a game in words that we do not know."""
    return _is_total(words) or {word.sort for word in words} <= _MARKS


def may_be_a_game(words: list[Token], among_games: bool) -> bool:
    """Nothing tells "Hastings 2015" from "Smith 2015"."""
    sorts = {word.sort for word in words}
    return among_games or (Sort.RATING in sorts and Sort.EVENT not in sorts)


def _is_total(words: list[Token]) -> bool:
    if not words or words[0].sort is not Sort.TOTAL:
        return False
    return all(word.sort in _TALLIES for word in words)


def _is_label(word: Token, sorts: set[Sort]) -> bool:
    """A lone letter among words is an initial or a group, not a bye."""
    if len(word.text) > 1 or not word.text.isalpha():
        return False
    is_prose = Sort.NAME in sorts or Sort.WORD in sorts
    return Sort.EVENT in sorts or (is_prose and word.sort is not Sort.LETTER)


def _is_title(words: list[Token]) -> bool:
    """A year needs a word like "Open" beside it, or a name; "outfoxed 2015" has neither."""
    sorts = {word.sort for word in words}
    if Sort.EVENT in sorts:
        return Sort.VERSUS not in sorts
    return Sort.NAME in sorts and sorts <= _OF_A_TITLE
