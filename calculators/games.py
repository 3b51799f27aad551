"""One round of one player, and why it may not count."""

from enum import StrEnum
from typing import NamedTuple

from calculators.messages import Message

UNRATED = 0
MAX_RATING = 4000


class Result(StrEnum):
    WIN = "W"
    DRAW = "D"
    LOSS = "L"
    FORFEIT_WIN = "X"
    FORFEIT_LOSS = "F"
    FULL_BYE = "B"
    HALF_BYE = "H"
    ZERO_BYE = "Z"


class Colour(StrEnum):
    WHITE = "w"
    BLACK = "b"


class Skip(StrEnum):
    """A reason to leave a game out that its opponent and result do not show."""

    NOT_RATED = "not-rated"
    NATIONAL = "national"
    MISSING = "missing"
    NO_MOVES = "no-moves"
    CASUAL = "casual"
    VARIANT = "variant"
    OTHER_SPEED = "other-speed"


PLAYED = (Result.WIN, Result.DRAW, Result.LOSS)
POINTS = {
    Result.WIN: 1.0,
    Result.DRAW: 0.5,
    Result.LOSS: 0.0,
    Result.FORFEIT_WIN: 1.0,
    Result.FORFEIT_LOSS: 0.0,
    Result.FULL_BYE: 1.0,
    Result.HALF_BYE: 0.5,
    Result.ZERO_BYE: 0.0,
}
BY_FORFEIT = {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}
COLOUR_NAMES = {Colour.WHITE: Message("White"), Colour.BLACK: Message("Black")}
RESULT_NAMES = {
    Result.WIN: Message("Win"),
    Result.DRAW: Message("Draw"),
    Result.LOSS: Message("Loss"),
    Result.FORFEIT_WIN: Message("Forfeit win"),
    Result.FORFEIT_LOSS: Message("Forfeit loss"),
    Result.FULL_BYE: Message("Full-point bye"),
    Result.HALF_BYE: Message("Half-point bye"),
    Result.ZERO_BYE: Message("Zero-point bye"),
}
SKIP_REASONS = {
    Skip.NOT_RATED: Message("The game was played but not rated."),
    Skip.NATIONAL: Message("The opponent has a national rating only, so is unrated for FIDE."),
    Skip.MISSING: Message("The opponent is missing from the imported table."),
    Skip.NO_MOVES: Message("Not played: the game has no move by each side."),
    Skip.CASUAL: Message("A casual game is not rated."),
    Skip.VARIANT: Message("A chess variant has a rating of its own."),
    Skip.OTHER_SPEED: Message("Played at another speed, which has a rating of its own."),
}
UNRATED_OPPONENT = Message("The opponent is unrated.")
BOT = "BOT"  # the title that marks a computer's account online

_UNPLAYED = {
    None: Message("Not played yet, or unfinished."),
    Result.FORFEIT_WIN: Message("A forfeit win is not rated."),
    Result.FORFEIT_LOSS: Message("A forfeit loss is not rated."),
    Result.FULL_BYE: Message("A full-point bye is not rated."),
    Result.HALF_BYE: Message("A half-point bye is not rated."),
    Result.ZERO_BYE: Message("A zero-point bye is not rated."),
}


class Game(NamedTuple):
    """`result` is None until the game is played; `opponent` is None when there is nobody."""

    opponent: int | None
    result: Result | None
    colour: Colour | None = None
    opponent_rd: float | None = None
    event: int = 1
    title: str | None = None
    federation: str | None = None
    skip: Skip | None = None

    @property
    def score(self) -> float | None:
        return None if self.result is None else POINTS[self.result]

    @property
    def exclusion(self) -> str | None:
        """Why no system rates this game; None for one played against a rated opponent."""
        if self.result not in PLAYED:
            return _UNPLAYED[self.result]
        if self.skip:
            return SKIP_REASONS[self.skip]
        return None if self.opponent else UNRATED_OPPONENT

    def ending(self, result: Result) -> "Game":
        return self._replace(result=result)
