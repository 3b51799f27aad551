"""The expected score, and the rating at which it equals the score. Both sets of rules use these."""

import math
from collections.abc import Sequence
from statistics import fmean

SPREAD = 400
_REACH = 1500  # beyond the opponents; further than half a point from the longest event goes
_CLOSE_ENOUGH = 1e-4


def expected_score(gap: float) -> float:
    """3.3: the normal curve, at any gap."""
    return (1 + math.erf(gap / SPREAD)) / 2


def played_at(results: Sequence[tuple[float, float]], start: float | None = None) -> float:
    """3.6, from each opponent and score. At 100%, a draw against the opponents' mean is added."""
    opponents = [opponent for opponent, _ in results]
    score, mean = sum(points for _, points in results), fmean(opponents)
    if score == len(opponents):
        opponents, score = [*opponents, mean], score + 0.5
    low, high = min(opponents) - _REACH, max(opponents) + _REACH
    rating = min(high, max(low, mean if start is None else start))
    # Newton's method, which halves the range instead wherever the curve is too flat for it.
    while True:
        surplus = score - sum(expected_score(rating - opponent) for opponent in opponents)
        low, high = (rating, high) if surplus > 0 else (low, rating)
        density = sum(math.exp(-(((rating - opponent) / SPREAD) ** 2)) for opponent in opponents)
        step = surplus * SPREAD * math.sqrt(math.pi) / max(density, 1e-12)
        if abs(step) < _CLOSE_ENOUGH or high - low < _CLOSE_ENOUGH:
            return rating
        rating = rating + step if low < rating + step < high else (low + high) / 2
