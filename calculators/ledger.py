"""A rating change with its working, in the same shape for every system."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from calculators.games import Game
from calculators.rounding import round_half_away


class RatedGame(NamedTuple):
    game: Game
    reason: str | None  # why it was left out
    expected: float | None = None
    change: float = 0.0
    rating_after: int | None = None
    capped: bool = False

    @property
    def counted(self) -> bool:
        return self.reason is None


@dataclass(frozen=True, slots=True)
class Adjustment:
    """A part of the change that belongs to no single game, such as a bonus."""

    label: str
    amount: float


class RuleOfThumb(NamedTuple):
    """What the plain Elo formula of other calculators gives."""

    k: int
    change: float


@dataclass(frozen=True, slots=True)
class RatingChange:
    rating: int
    k: float
    k_reason: str
    games: tuple[RatedGame, ...]
    change: float
    new_rating: int
    rule: str
    notes: tuple[str, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    gap_cap: int | None = None  # what the gap of a capped game counts as

    @property
    def counted_games(self) -> int:
        return len([row for row in self.games if row.reason is None])

    @property
    def has_capped(self) -> bool:
        return any(row.capped for row in self.games)

    @property
    def score(self) -> float:
        return sum([row.game.score or 0.0 for row in self.games if row.reason is None], 0.0)

    @property
    def expected(self) -> float:
        # The rounding drops the noise of adding floats, so that FIDE's hundredths stay exact.
        return round(sum([row.expected or 0.0 for row in self.games]), 10)

    @property
    def gain(self) -> int:
        """The change as the list shows it."""
        return self.new_rating - self.rating


Step = Callable[[Game, int, float, float], tuple[float, float]]
"""From a game, its opponent, its score and the rating so far: the expected score and change."""


def tally(rating: int, games: Iterable[Game], step: Step) -> tuple[tuple[RatedGame, ...], float]:
    """Every game's row and the total change."""
    rows = []
    total = 0.0
    for game in games:
        reason = game.exclusion
        expected, change = None, 0.0
        if reason is None:
            expected, change = step(game, game.opponent or 0, game.score or 0.0, rating + total)
            total += change
        rows.append(RatedGame(game, reason, expected, change, rating + round_half_away(total)))
    return tuple(rows), total


def first_change(
    games: Sequence[Game], first_rating: int, reason: str, rule: str, notes: Iterable[str]
) -> RatingChange:
    """For a player with no rating to start from, and so no K. `first_rating` is 0 if none yet."""
    rows = tuple(RatedGame(game, game.exclusion) for game in games)
    return RatingChange(0, 0, reason, rows, 0, first_rating, rule, tuple(notes))


def scored(games: Sequence[Game]) -> list[tuple[int, float]]:
    """The opponent and score of each game that was played against a rated opponent."""
    return [(game.opponent or 0, game.score or 0.0) for game in games if game.exclusion is None]
