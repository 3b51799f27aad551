"""One pass of the US Chess calculation for one player."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calculators.elo import expected_score
from calculators.months import Month
from calculators.player import History

SPECIAL_UP_TO_GAMES = 8
PROVISIONAL_UP_TO_GAMES = 25
SPECIAL_CEILING = 2700
ABSOLUTE_FLOOR = 100
MOST_EARNED_FLOOR = 150
MATCH_LIMIT = 50
PUBLISHED_FROM_GAMES = 4
K_NUMERATOR = 800
DUAL_LOWERS_K_ABOVE = 2200
BONUS_FROM_GAMES = 3
BONUS_COUNTS_GAMES = 4  # at least
# Effective games are at most `most` ÷ √(`base` + `spread` × (`centre` − rating)²).
EFFECTIVE_GAMES = {"most": 50, "base": 0.662, "spread": 0.00000739, "centre": 2569}
PEAK_FLOOR = {"under": 200, "lowest": 1200, "highest": 2100}
_TOLERANCE = 1e-9

# The bonus multiplier B, newest first.
BONUS_THRESHOLDS = (
    (Month(2025, 1), 10),
    (Month(2023, 2), 12),
    (Month(2017, 5), 14),
    (Month(2015, 6), 12),
    (Month(2014, 3), 10),
    (Month(2012, 8), 8),
    (Month(2008, 8), 6),
)
EFFECTIVE_GAMES_SINCE = Month(2013, 5)

Results = Sequence[tuple[float, float]]
"""The opponent's rating and the score of each played game."""


@dataclass(frozen=True, slots=True)
class Prior:
    """What is known of a player before the event. `played` is None when established."""

    rating: float
    played: int | None = None
    history: History | None = None
    floor: int = 0

    @property
    def effective_games(self) -> float:
        most, base, spread, centre = EFFECTIVE_GAMES.values()
        if self.rating <= 2355:
            most /= math.sqrt(base + spread * (centre - self.rating) ** 2)
        return most if self.played is None else min(self.played, most)

    @property
    def is_special(self) -> bool:
        few_games = self.played is not None and self.played <= SPECIAL_UP_TO_GAMES
        return few_games or self.history is not None

    @property
    def is_established(self) -> bool:
        return self.played is None or self.played > PROVISIONAL_UP_TO_GAMES


def bonus_threshold(month: Month) -> int:
    return next((b for since, b in BONUS_THRESHOLDS if month >= since), BONUS_THRESHOLDS[-1][1])


def k_factor(prior: Prior, games: int, dual_regular: bool = False) -> float:
    k = K_NUMERATOR / (prior.effective_games + games)
    if dual_regular and prior.rating > DUAL_LOWERS_K_ABOVE and not prior.is_special:
        k *= max(0.25, 6.5 - 0.0025 * prior.rating)
    return k


def standard_change(prior: Prior, results: Results, k: float) -> float:
    return k * sum(score - expected_score(prior.rating - opponent) for opponent, score in results)


def bonus(change: float, games: int, month: Month) -> float:
    if games < BONUS_FROM_GAMES:
        return 0.0
    return max(0.0, change - bonus_threshold(month) * math.sqrt(max(games, BONUS_COUNTS_GAMES)))


def linear_expected(rating: float, opponent: float) -> float:
    """The special formula's straight-line expected score."""
    return min(1.0, max(0.0, 0.5 + (rating - opponent) / 800))


def special_rating(prior: Prior, results: Results) -> float:
    """The rating nearest the old one at which earlier and new games together are as expected."""
    rating_for = special_ratings(prior, [opponent for opponent, _ in results])
    return rating_for(sum(score for _, score in results))


def special_ratings(prior: Prior, opponents: Sequence[float]) -> Callable[[float], float]:
    """From a score against these opponents to its special rating. Scores share the work."""
    weight = prior.effective_games
    anchor, earlier = prior.rating, weight / 2
    if prior.history is History.ALL_WINS:
        anchor, earlier = prior.rating - 400, weight
    elif prior.history is History.ALL_LOSSES:
        anchor, earlier = prior.rating + 400, 0.0
    corners = sorted({centre + side for centre in (anchor, *opponents) for side in (-400, 400)})
    above = [prior.rating, *(corner for corner in corners if corner > prior.rating)]
    below = [prior.rating, *(corner for corner in reversed(corners) if corner < prior.rating)]
    expected: dict[float, float] = {}

    def rating_for(score: float) -> float:
        def excess(rating: float) -> float:
            if rating not in expected:
                new = sum(linear_expected(rating, opponent) for opponent in opponents)
                expected[rating] = weight * linear_expected(rating, anchor) + new
            return expected[rating] - (earlier + score)

        start = excess(prior.rating)
        if abs(start) <= _TOLERANCE:
            return min(prior.rating, SPECIAL_CEILING)
        # `excess` never falls and is straight between corners, so find the stretch that holds zero.
        direction, path = (1, above) if start < 0 else (-1, below)
        index = bisect_left(path, -_TOLERANCE, key=lambda rating: direction * excess(rating))
        near, far = path[index - 1], path[index]
        root = near + (far - near) * excess(near) / (excess(near) - excess(far))
        return min(root, SPECIAL_CEILING)

    return rating_for


def peak_floor(peak: float) -> int | None:
    """Some way under the best established rating, down to a hundred."""
    under, lowest, highest = PEAK_FLOOR.values()
    hundred = (math.floor(peak + 0.5) - under) // 100 * 100
    return min(hundred, highest) if hundred >= lowest else None


def floor(prior: Prior, results: Results) -> float:
    """The lowest floors rise with a career: 4 a win, 2 a draw, and 1 an event of three games."""
    earned = 4 * sum(score for _, score in results) + (len(results) >= 3)
    return max(prior.floor, min(MOST_EARNED_FLOOR, max(ABSOLUTE_FLOOR, prior.floor) + earned))


@dataclass(frozen=True, slots=True)
class Conditions:
    month: Month
    dual_regular: bool = False  # the regular side of a dual-rated event
    match: bool = False


@dataclass(frozen=True, slots=True)
class Pass:
    rating: float
    bonus: float = 0.0


def one_pass(
    prior: Prior, results: Results, conditions: Conditions, repeats: bool, k: float | None = None
) -> Pass:
    """The new rating before the match limit and personal floors. `repeats` bars the bonus."""
    if not results:
        return Pass(prior.rating)
    if prior.is_special:
        return Pass(max(ABSOLUTE_FLOOR, special_rating(prior, results)))
    k = k or k_factor(prior, len(results), conditions.dual_regular)
    change = standard_change(prior, results, k)
    extra = 0.0 if repeats or conditions.match else bonus(change, len(results), conditions.month)
    return Pass(max(ABSOLUTE_FLOOR, prior.rating + change + extra), extra)


def limited(rating: float, prior: Prior, results: Results, conditions: Conditions) -> float:
    """The last step: a match moves a rating by 50 at most; any other event stops at the floor."""
    if not results:
        return rating
    if conditions.match:
        return min(prior.rating + MATCH_LIMIT, max(prior.rating - MATCH_LIMIT, rating))
    return max(rating, floor(prior, results))
