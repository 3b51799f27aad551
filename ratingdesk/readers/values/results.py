"""Results as people write them."""

import re
from collections.abc import Set

from calculators.games import Colour, Result
from calculators.messages import Message
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.values import cells

WORDS = {
    **dict.fromkeys(("w", "win", "wins", "won", "beat"), Result.WIN),
    **dict.fromkeys(("d", "draw", "drew", "drawn", "remis", "tie", "½-½", "1/2-1/2"), Result.DRAW),
    **dict.fromkeys(("l", "loss", "lost", "lose"), Result.LOSS),
    **{result.lower(): result for result in Result},
}
# How a game ended for one player, as Chess.com's data words it.
CHESSCOM_WORDS = {
    "win": Result.WIN,
    **dict.fromkeys(("checkmated", "resigned", "timeout", "abandoned", "lose"), Result.LOSS),
    **dict.fromkeys(("agreed", "repetition", "stalemate", "insufficient", "50move"), Result.DRAW),
    "timevsinsufficient": Result.DRAW,
}
_HOW = re.compile(
    r"(?<=[a-z]) ?[(,-]? ?(?:on |by )?(?:time(?:out)?|resign(?:ation|ed)|(?:check)?mated?"
    r"|agree(?:ment|d)|repetition|stalemate|abandon(?:ment|ed)|insufficient(?: material)?)\)?$"
)
SIGNS = {"+": Result.WIN, "-": Result.LOSS}

_FORFEIT = r"(?:forfeit|default|walkover|w/o|ff)"
_HALF, _ZERO = r"(?:half|½|1/2|0?[.,]5)", r"(?:zero|0)"
_POINT = r"(?:[ -]?(?:point|pt))?"


def _forfeit(outcome: str, digit: int) -> str:
    either = f"(?:{outcome}|{digit})"
    leading = rf"{_FORFEIT}[ -]?(?:{either}|\({either}\))"
    return rf"{leading}|{either} ?(?:by|on)? ?\(?{_FORFEIT}\)?|{digit}[fk]"


# A plain "bye" comes last, as the others contain it.
BYE_PHRASES = (
    (rf"{_HALF}{_POINT}[ -]?bye|bye[ :(]*{_HALF}\)?", Result.HALF_BYE),
    (rf"{_ZERO}{_POINT}[ -]bye|bye[ :(]*{_ZERO}\)?|absent|not paired", Result.ZERO_BYE),
    (rf"(?:(?:full|one){_POINT}[ -]?)?bye(?: ?\(1\)|[ :]*1(?![.)]))?", Result.FULL_BYE),
)
_UNPLAYED = [
    (re.compile(pattern), result)
    for pattern, result in (
        (_forfeit("win|won|w", 1), Result.FORFEIT_WIN),
        (_forfeit("loss|lost|l", 0), Result.FORFEIT_LOSS),
        *BYE_PHRASES,
    )
]


def written_result(text: str) -> Result | None:
    """From the player's own side."""
    text = text.casefold()
    phrases = (result for pattern, result in _UNPLAYED if pattern.fullmatch(text))
    return cells.SCORES.get(text) or WORDS.get(text) or next(phrases, None)


def is_in_chesscom_words(texts: Set[str]) -> bool:
    """Beside a "loss", "checkmated" or "timeout" may as well say how a game was won."""
    words = {text.casefold() for text in texts} - {""}
    is_telling = not words <= {"win", "lose", "draw", "resigned", "repetition", "stalemate"}
    return is_telling and words <= {*CHESSCOM_WORDS, "draw"}


def result_with_ending(text: str) -> Result | None:
    """Like "won on time" or "Loss (checkmate)", or a word that can only be a draw or a loss."""
    text = text[:60].casefold()
    if text == "resigned" or CHESSCOM_WORDS.get(text) is Result.DRAW:
        return CHESSCOM_WORDS[text]
    return WORDS.get(_HOW.sub("", text))


def board_result(text: str, colour: Colour | None) -> Result | None:
    """1-0 and 0-1 are White's view, so they need the colour."""
    if colour is None or text not in ("1-0", "0-1"):
        return None
    return Result.WIN if (text == "1-0") == (colour is Colour.WHITE) else Result.LOSS


def unsettled_letter(letter: str) -> Message:
    return Message(
        "{letter} means different things in different languages. Write 1, ½ or 0 instead.",
        letter=quoted(letter),
    )
