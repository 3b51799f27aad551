"""One game in Mark Glickman's Glicko system."""

import math
from functools import lru_cache

from calculators.elo import expected_score

Q = math.log(10) / 400


def step(gap: float, rd: float, opponent_rd: float) -> tuple[float, float, float]:
    """The expected score, K, and the new deviation. The change is K × (score − expected)."""
    weight = _weight(opponent_rd)
    expected = expected_score(weight * gap)
    variance = 1 / (1 / rd**2 + (Q * weight) ** 2 * expected * (1 - expected))
    return expected, Q * variance * weight, math.sqrt(variance)


def k_against_an_equal(rd: float, opponent_rd: float) -> float:
    return step(0, rd, opponent_rd)[1]


@lru_cache(maxsize=100)
def _weight(opponent_rd: float) -> float:
    return 1 / math.sqrt(1 + 3 * (Q * opponent_rd / math.pi) ** 2)
