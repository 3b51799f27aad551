"""The Handbook's figures and formulas."""

import math
from typing import NamedTuple

from calculators.fide.tables import expected_percent
from calculators.months import Month

CHECKED = Month(2023, 12)
SPEEDS = ("regular", "quick")
FULL_K, MASTER_K, MASTER = 32, 16, 2200
QUICK_UNDER_MINUTES = 60
FAST_UNDER_MINUTES = 15  # 411.1: such quick games have half the K
PROVISIONAL_GAMES = 24
PERFORMANCE_STEP = 400
FLOOR, LOWEST = 799, 200
MATCH_LIMIT, MATCH_GAP = 50, 400
_CERTAIN_FROM = 735  # the one gap at which its table is not FIDE's


class BonusRules(NamedTuple):
    """414d. Each amount is for the full K, and shrinks with it."""

    since: Month
    fewest_games: int
    for_new_high: float
    threshold: float
    multiplier: float

    def for_gain(self, gain: float, games: int, k: float) -> float:
        share = k / FULL_K
        return self.multiplier * share * max(0, gain - self.threshold * share * math.sqrt(games))


# Newest first.
BONUSES = (BonusRules(Month(2012, 4), 4, 20, 13, 1.75),)


def bonus_in_force(month: Month) -> BonusRules | None:
    return next((rules for rules in BONUSES if rules.since <= month), None)


def expected_score(gap: int) -> float:
    """414b, at any gap."""
    return float(gap > 0) if abs(gap) >= _CERTAIN_FROM else expected_percent(gap) / 100


def across_master(before: int, after: float) -> float:
    """414b: the part of a change that lies across 2200 counts at that side's K."""
    if before < MASTER and after > MASTER - 1:
        return MASTER - 1 + (after - MASTER + 1) * MASTER_K / FULL_K
    if before >= MASTER > after:
        return MASTER - (MASTER - after) * FULL_K / MASTER_K
    return after


def lowest_after(established: int) -> int:
    """416: a fall stops at 799, and a rating under that does not fall."""
    return max(LOWEST, min(FLOOR, established))
