"""FIDE's rating rules as dated data. Those for norms are in `norms.rules`."""

from dataclasses import dataclass, replace

from calculators.messages import Message
from calculators.months import Month

SPEEDS = ("standard", "rapid", "blitz")
# As of March 2024. For any other month, ask `in_force`.
FLOOR = 1400
GAP_CAP = 400
_EARLIER_FLOOR = 1000


@dataclass(frozen=True, slots=True)
class KRules:
    """8.3.3."""

    master_k: int = 10
    master_rating: int = 2400
    junior_k: int = 40
    junior_age: int = 18
    junior_rating: int = 2300
    newcomer_k: int = 40
    newcomer_games: int = 30
    established_k: int = 20
    period_limit: int = 700  # for K times the games of a period


@dataclass(frozen=True, slots=True)
class FirstRatingRules:
    """7.1.4 and 8.2."""

    min_games: int = 5
    window_months: int = 26
    ceiling: int = 2200
    imaginary_draws: int = 2
    imaginary_rating: int = 1800


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the rules of March 2024."""

    since: Month
    uncapped_from: int | None = None  # 8.3.1: from this rating the real gap is used
    mismatch_gap: int | None = None  # rapid and blitz 7.3.1: this gap is not rated ...
    mismatch_above: int = 0  # ... when either player is above this rating
    gap_cap: int = GAP_CAP  # 8.3.1
    floor: int = FLOOR  # 7.2.1
    k: KRules = KRules()
    first_rating: FirstRatingRules = FirstRatingRules()

    def gap(self, rating: int, opponent: int) -> int:
        """The gap that is looked up in the table."""
        if self.uncapped_from is not None and rating >= self.uncapped_from:
            return rating - opponent
        return max(-self.gap_cap, min(self.gap_cap, rating - opponent))

    def mismatch(self, rating: int, opponent: int) -> str | None:
        """Why a game between these two is not rated, if it is not."""
        if self.mismatch_gap is None or abs(rating - opponent) < self.mismatch_gap:
            return None
        if max(rating, opponent) <= self.mismatch_above:
            return None
        return Message(
            "Not rated in rapid and blitz: the gap is {gap} or more and a player is above "
            "{rating}.",
            gap=self.mismatch_gap,
            rating=self.mismatch_above,
        )


EARLIEST = Rules(Month(2024, 3))
_UNCAPPED = replace(EARLIEST, since=Month(2025, 10), uncapped_from=2650)
_MISMATCHES = replace(EARLIEST, since=Month(2024, 12), mismatch_gap=600, mismatch_above=2600)
# Newest first. An amendment is the entry before it, with a new month and the figures that changed.
STANDARD = (_UNCAPPED, EARLIEST)
RAPID_AND_BLITZ = (_MISMATCHES, EARLIEST)


def is_standard(speed: str | None) -> bool:
    return speed in (None, "standard")


def in_force(month: Month, speed: str | None = None) -> Rules:
    """A month before the earliest rules gets those; `coverage_notes` says so."""
    for rules in STANDARD if is_standard(speed) else RAPID_AND_BLITZ:
        if month >= rules.since:
            return rules
    return EARLIEST


def lowest_listed(month: Month) -> int:
    """A lower rating is not FIDE's. Those under the floor were raised when it came in."""
    return in_force(month).floor if month >= EARLIEST.since else _EARLIER_FLOOR


def coverage_notes(month: Month) -> list[str]:
    if month >= EARLIEST.since:
        return []
    return [
        Message(
            "FIDE's rules were different in {month}. This uses the {since} rules.",
            month=month.name,
            since=EARLIEST.since.name,
        )
    ]
