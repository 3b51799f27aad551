"""A player as one month's list has them."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.fide import kfactor
from calculators.fide.rules import SPEEDS
from calculators.months import Month
from calculators.player import Player

LARGEST_ID = 10**12 - 1


class ListError(Exception):
    """A list cannot be loaded or used. The message says why, and what to do."""

    @property
    def message(self) -> str:
        sentence: str = self.args[0]
        return sentence


class Strength(NamedTuple):
    speed: str  # whose list the rating is on
    rating: int
    k: int
    is_k_listed: bool  # if not, it is worked out from the rating and the year of birth


@dataclass(frozen=True, slots=True)
class ListedPlayer:
    month: Month
    id: int
    name: str
    federation: str | None
    sex: str | None  # "f" or "m"
    title: str | None
    born: int | None
    inactive: bool
    figures: tuple[int, ...]  # the rating and K of each speed in turn; 0 for none

    def at_speed(self, speed: str) -> Strength | None:
        place = 2 * SPEEDS.index(speed)
        rating, k = self.figures[place : place + 2]
        if not rating:
            return None
        usual = k or kfactor.tier(Player(rating, self.month, speed, born=self.born)).k
        return Strength(speed, rating, usual, bool(k))

    def for_speed(self, speed: str | None) -> Strength | None:
        """What they play that speed on: without its rating, the standard one (7.2.1)."""
        return self.at_speed(speed or SPEEDS[0]) or self.at_speed(SPEEDS[0])
