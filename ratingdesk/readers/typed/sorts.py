"""Groups of sorts, and ways to look along a line's words."""

import re
from collections.abc import Iterator
from itertools import groupby

from ratingdesk.readers.typed.tokens import Token
from ratingdesk.readers.typed.vocabulary import Sort

WORDED = frozenset(
    (Sort.LETTER, Sort.NOUN, Sort.PLURAL, Sort.VERB, Sort.TRANSITIVE, Sort.CONCEDED, Sort.CODE)
)
SPELLED_OUT = WORDED - {Sort.LETTER, Sort.CODE}
NUMBERS = frozenset((Sort.NUMBER, Sort.ONE, Sort.ZERO))
BREAKS = frozenset((Sort.COMMA, Sort.STOP, Sort.AND, Sort.ROUND))
SCORED = WORDED | {Sort.ZERO, Sort.ONE, Sort.SCORE, Sort.BOARD_RESULT}
OWN = (Sort.I, Sort.I_AM, Sort.OWN_RATING, Sort.THEIR_RATING, Sort.CHILD, Sort.HE, Sort.HE_IS)
OF_A_GAME = SCORED | {Sort.VERSUS, Sort.PLAYED, Sort.OPPONENT, Sort.SIGN}
EDGE = Token(Sort.STOP, "")
YEAR = re.compile(r"20[123][0-9]")


def neighbours(words: list[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip([EDGE, *words], words, [*words[1:], EDGE], strict=False)


def count(words: list[Token], *sorts: Sort) -> int:
    return len([word for word in words if word.sort in sorts])


def pieces(words: list[Token]) -> list[list[Token]]:
    return [list(piece) for _, piece in groupby(words, lambda word: word.sort in BREAKS)]
