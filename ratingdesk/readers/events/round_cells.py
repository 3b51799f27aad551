"""One grammar for a round in any crosstable: 12w1, + 12B, 12:W, W12, and the byes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeVar

from calculators.games import BY_FORFEIT, Colour, Result
from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.events.pairings import Pairing
from ratingdesk.readers.limits import MAX_PLAYERS
from ratingdesk.readers.values import cells


class Style(Enum):
    COLOUR_BETWEEN = auto()
    RESULT_LAST = auto()
    LETTER_FIRST = auto()
    SIGN_FIRST = auto()
    SCORE_FIRST = auto()


_SCORE = r"1/2|0?[.,]5|[01](?:[.,]0)?|½"
_OPPONENT = r"(?P<opponent>[0-9]{1,4})"
_COLOUR_AFTER = r" ?\(?(?P<colour>[wbnsf])?\)?"
_COLOUR_BEFORE = r"(?P<side>[wbnsf])? ?"
_FORMS = {
    # The colour is a letter in the page's language, and K is a forfeit ("kampflos").
    Style.COLOUR_BETWEEN: (
        rf"{_OPPONENT} ?(?P<colour>[^\W\d_½]) ?(?P<mark>{_SCORE}|[=+-])?(?P<forfeit>[kкf])?"
    ),
    Style.RESULT_LAST: (
        rf"{_COLOUR_BEFORE}{_OPPONENT}(?: ?: ?|(?=[=+½-]))(?P<mark>{_SCORE}|[wdlxf=+-])?"
    ),
    Style.LETTER_FIRST: rf"(?P<mark>[wdlxf])[ -]?{_OPPONENT}{_COLOUR_AFTER}",
    Style.SIGN_FIRST: rf"(?P<mark>[-+=<>]) ?{_COLOUR_BEFORE}{_OPPONENT}{_COLOUR_AFTER}",
    Style.SCORE_FIRST: rf"(?P<mark>[01½]|0[.,]5) {_OPPONENT}(?P<colour>[wbf])?",
}
_PATTERNS = {style: re.compile(form) for style, form in _FORMS.items()}
Numbers = TypeVar("Numbers", bound=Sequence[int | None])
_LONGEST = 12
_DIGIT = re.compile("[0-9]")
_BEYOND_CHANCE = 20  # pairings that agree
_SIGNED = {"+": Result.WIN, "=": Result.DRAW, "-": Result.LOSS}
_LETTERED = {"w": Result.WIN, "d": Result.DRAW, "l": Result.LOSS}
_UNPLAYED = {
    **dict.fromkeys(("x", ">", "+"), Result.FORFEIT_WIN),
    **dict.fromkeys(("f", "<", "-"), Result.FORFEIT_LOSS),
}
_NO_OPPONENT = {
    **_UNPLAYED,
    "wf": Result.FORFEIT_WIN,
    "lf": Result.FORFEIT_LOSS,
    **{score: cells.BYES[result] for score, result in cells.SCORES.items()},
    **dict.fromkeys(("b", "bye", "exe", "pab", "fpb", "full", "spielfrei"), Result.FULL_BYE),
    **dict.fromkeys(("h", "z", "hpb", "half"), Result.HALF_BYE),  # US Chess's Z is a half point
    **dict.fromkeys(("", "u", "zpb", "abs", "out", "unp"), Result.ZERO_BYE),
}
_SCORED_BYE = re.compile(rf"({_SCORE}|[-+=]) ?(?:bye|pab|hpb|zpb|exe)|bye[ :]?({_SCORE}|[wdl])")
_BLACK_BESIDE_B = frozenset("npc")  # where B is White: noir, negras, pretas, czarne


class RoundCell(NamedTuple):
    style: Style
    opponent: int
    mark: str
    colour: str
    is_forfeit: bool
    text: str

    @property
    def is_unmistakable(self) -> bool:
        """A school class looks like 3b, a rating change like +12, and a typed game like 900 w 1."""
        is_whole = self.style is Style.SIGN_FIRST or " " not in self.text
        return bool(self.mark and self.colour and is_whole and 1 < self.opponent < 1000)


def parsed(cell: str) -> RoundCell | None:
    if not 1 < len(cell) <= _LONGEST or cell.isdigit() or not _DIGIT.search(cell):
        return None
    return _parsed(cell.casefold())


@lru_cache(maxsize=6 * MAX_PLAYERS)  # each opponent, with either colour and any result
def _parsed(text: str) -> RoundCell | None:
    for style, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            parts = found.groupdict("")
            colour = parts.get("colour") or parts.get("side", "")
            is_forfeit = bool(parts.get("forfeit")) or colour == "f"
            return RoundCell(style, int(parts["opponent"]), parts["mark"], colour, is_forfeit, text)
    return None


def unpaired(cell: str) -> Result | None:
    """A bye or an absence: -1, -½, H---, EXE, ½ BYE."""
    text = cell.casefold()
    if found := _SCORED_BYE.fullmatch(text):
        return _bye(found[1] or found[2])
    text = text.strip("-:*. ") if not text.endswith(".5") else text.lstrip("- ")
    return _NO_OPPONENT.get(text[0] if re.fullmatch("[bhuz] ?0", text) else text)


def _bye(mark: str) -> Result:
    result = cells.SCORES.get(mark) or _SIGNED.get(mark) or _LETTERED.get(mark)
    return cells.BYES[result] if result else _UNPLAYED.get(mark, Result.ZERO_BYE)


def is_round(cell: str) -> bool:
    return bool(parsed(cell) or unpaired(cell))


@dataclass(frozen=True, slots=True)
class Notation:
    """What a mark means, which only the table as a whole can tell."""

    style: Style
    signs_are_scores: bool = False
    letters_are_results: bool = False
    b_is_white: bool = False
    hides_forfeits: bool = False  # Vega shows them by a colour, which text does not keep

    @classmethod
    def of(cls, style: Style, texts: Iterable[str]) -> "Notation":
        found = [cell for cell in map(parsed, set(texts)) if cell and cell.style is style]
        marks, letters = {cell.mark for cell in found}, {cell.colour for cell in found}
        # Early in a round, the only results may well be forfeits: 12w+ and 5b-.
        is_bare = not any(cell.colour or ":" in cell.text for cell in found)
        only_signs = marks <= {"", "½", *_SIGNED} and ("=" in marks or is_bare)
        return cls(
            style,
            signs_are_scores=style is Style.SIGN_FIRST or only_signs,
            letters_are_results=marks == {""} and ({"w", "l"} <= letters or letters == {"d"}),
            b_is_white="w" not in letters and bool(letters & _BLACK_BESIDE_B),
            hides_forfeits=style is Style.SCORE_FIRST and letters <= {""},
        )

    def pairing(self, text: str, number: int, line: int) -> Pairing:
        cell = parsed(text)
        if (cell is None or cell.style is not self.style) and (bye := unpaired(text)):
            return Pairing(number, None, bye)
        if cell and self.letters_are_results:
            cell = cell._replace(mark=cell.colour, colour="") if cell.colour in "wdlxf" else None
        if cell is None:
            problem = Message(
                "{cell} is not a pairing like 12w1 or W12, or a bye like -1.", cell=quoted(text)
            )
            raise UnreadableError(problem, line)
        if not cell.opponent:
            return Pairing(number, None, _bye(cell.mark))
        return Pairing(number, cell.opponent, self._result(cell), self._colour(cell.colour))

    def _result(self, cell: RoundCell) -> Result | None:
        signed = _SIGNED.get(cell.mark) if self.signs_are_scores else None
        result = signed or cells.SCORES.get(cell.mark) or _LETTERED.get(cell.mark)
        if result and cell.is_forfeit:
            return BY_FORFEIT.get(result, Result.HALF_BYE)
        return result or _UNPLAYED.get(cell.mark)

    def _colour(self, letter: str) -> Colour | None:
        if letter == "w" or (letter == "b" and self.b_is_white):
            return Colour.WHITE
        return Colour.BLACK if letter in ("b", "s", *_BLACK_BESIDE_B) else None


def _answered(numbers: Sequence[int | None], opponents: Sequence[Iterable[int]]) -> int:
    """How many pairings the opponent's row shows too, if the rows have these numbers."""
    pairs = {(a, b) for a, met in zip(numbers, opponents, strict=True) for b in met if a != b}
    return sum((b, a) in pairs for a, b in pairs)


def best_numbering(
    choices: Sequence[Numbers], opponents: Sequence[Iterable[int]]
) -> tuple[int, Numbers]:
    """How many pairings agree under it. The first of equals wins."""
    distinct = [each for place, each in enumerate(choices) if each not in choices[:place]]
    return max(((_answered(each, opponents), each) for each in distinct), key=lambda e: e[0])


def style_of(rows: Sequence[tuple[Sequence[int], Sequence[RoundCell]]]) -> tuple[int, Style] | None:
    """How well these rows agree, and in which style. Each is its first numbers and its cells."""
    counts = Counter(cell.style for _, found in rows for cell in found)
    agreeing = [(_agreement(rows, style), style) for style in counts]
    best = max(agreeing, key=lambda each: each[0], default=None)
    if best and best[0]:
        return best
    # The top of a long table may hold no game from both sides.
    plain = (cell for _, found in rows for cell in found if cell.is_unmistakable)
    return next(((0, cell.style) for cell in plain), None)


def _agreement(rows: Sequence[tuple[Sequence[int], Sequence[RoundCell]]], style: Style) -> int:
    styled = [(first, [c for c in found if c.style is style]) for first, found in rows]
    opponents = [[cell.opponent for cell in found] for _, found in styled]
    numberings: list[list[int | None]] = [
        [first[n] if n < len(first) else None for first, _ in styled] for n in range(2)
    ]
    numberings.append(list(range(1, len(rows) + 1)))
    most, numbers = best_numbering(numberings, opponents)
    present = set(numbers)
    possible = len(
        {(a, b) for a, met in zip(numbers, opponents, strict=True) for b in met if b in present}
    )
    marks = {cell.mark for _, found in styled for cell in found}
    letters = {cell.colour for _, found in styled for cell in found}
    if marks == {""}:  # paired, and nothing played yet
        return most if len(letters) > 1 and most >= 0.9 * possible else 0
    if style is Style.SIGN_FIRST and letters == {""} and "=" not in marks:
        # A column of changes like +2 and -1 can agree by chance.
        return most if most >= max(4, 0.8 * possible) else 0
    return most if 3 * most >= possible or most > _BEYOND_CHANCE else 0
