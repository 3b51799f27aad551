"""One game in Mark Glickman's Glicko system."""

import math
from typing import NamedTuple

from calculators.elo import expected_score

Q = math.log(10) / 400


class Step(NamedTuple):
    expected: float
    k: float  # the change is k × (score − expected)
    new_rd: float


def step(gap: float, rd: float, opponent_rd: float) -> Step:
    weight = 1 / math.sqrt(1 + 3 * (Q * opponent_rd / math.pi) ** 2)
    expected = expected_score(weight * gap)
    variance = 1 / (1 / rd**2 + (Q * weight) ** 2 * expected * (1 - expected))
    return Step(expected, Q * variance * weight, math.sqrt(variance))
