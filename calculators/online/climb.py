"""What lies ahead of an online player who always meets an equal."""

import math
from dataclasses import astuple, dataclass

from calculators.games import MAX_RATING, PLAYED, Game, Result
from calculators.online.sites import SITES

SCORES = (0.55, 0.6, 0.7)


@dataclass(frozen=True, slots=True)
class EvenStakes:
    win: float
    draw: float
    loss: float

    def by_result(self) -> list[tuple[Result, float]]:
        return list(zip(PLAYED, astuple(self), strict=True))


@dataclass(frozen=True, slots=True)
class Climber:
    site: str
    speed: str | None
    rating: int
    rd: float

    @property
    def next_hundred(self) -> int:
        return min(MAX_RATING, self.rating // 100 * 100 + 100)

    @property
    def next_game(self) -> EvenStakes:
        return EvenStakes(*(self._move(self.rating, self.rd, result)[0] for result in PLAYED))

    def games_to(self, target: int, score: float = 1) -> int:
        """When each game brings the average for this score, and none follows a break."""
        left, rd, games = target - 0.5 - self.rating, self.rd, 0  # the rating shown is rounded
        while left > 0:
            # Far from the floor, which would make losses free.
            (win, after), (loss, _) = (self._move(MAX_RATING, rd, each) for each in PLAYED[::2])
            gain = score * win + (1 - score) * loss
            if after == rd:
                return games + math.ceil(left / gain)
            left, rd, games = left - gain, after, games + 1
        return games

    def _move(self, rating: int, rd: float, result: Result) -> tuple[float, float]:
        return SITES[self.site].move(rating, rd, Game(rating, result), self.speed)[:2]
