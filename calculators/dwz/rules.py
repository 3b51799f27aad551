"""The rules of 2026 and those before them: their figures, their K and their first ratings."""

import math
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from calculators.messages import Message
from calculators.months import Month
from calculators.rounding import divide_half_away, round_half_away
from calculators.words import trimmed

CHANGEOVER = date(2026, 6, 8)  # for events that end on this day or later
YOUTH_AGE, JUNIOR_AGE = 20, 25  # the last year of each
FEWEST_GAMES = 5  # for a performance or a first rating
FEWEST_MINUTES = 60  # for the youngest players; others need more
SETTLED_INDEX = 11  # from which K falls no further
INDEX_ON_ENTRY = 6  # for a player who comes with a FIDE rating


class KFactors(NamedTuple):
    """All that K depends on."""

    rating: int
    evaluations: int  # the index
    age: int
    games: int
    is_behind: bool  # the score is under the expected score


class Development(NamedTuple):
    k: float
    reason: str


@dataclass(frozen=True, slots=True)
class ReformedRules:
    """Annexes 1.2 and 1.3 of the Wertungsordnung 2026."""

    since: Month
    floor: int = 1100
    exceptional_margin: int | None = 300
    # K0, for an index of 1, 2 and so on.
    junior_ks: tuple[int, ...] = (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32)
    adult_ks: tuple[int, ...] = (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28)
    strong_ks: tuple[int, ...] = (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25)
    strong_junior: int = 2200
    strong_adult: int = 2000
    highest_k: int = 80
    youth_under: int = 2000
    youth_divisor: int = 30
    low_under: int = 1600
    low_extra: int = 4
    brake_shift: int = 800
    first_towards: int = 2000
    first_share: float = 0.08

    @property
    def name(self) -> str:
        return Message("The DWZ rules of {month}.", month=self.since.name)

    def development(self, given: KFactors) -> Development:
        """K = K0 × b + a, to one decimal."""
        rating, index, age, _, is_behind = given
        if age <= JUNIOR_AGE:
            ks = self.junior_ks if rating < self.strong_junior else self.strong_ks
        else:
            ks = self.adult_ks if rating < self.strong_adult else self.strong_ks
        base = ks[min(index, len(ks)) - 1]
        exact = Fraction(base)
        if is_behind and rating < self.low_under:
            exact *= Fraction(rating + self.brake_shift, self.low_under + self.brake_shift)
        elif not is_behind and age <= YOUTH_AGE:
            exact += Fraction(max(0, self.youth_under - rating), self.youth_divisor)
        elif not is_behind and rating < self.low_under:
            exact += self.low_extra
        k = min(self.highest_k, divide_half_away(10 * exact.numerator, exact.denominator) / 10)
        if k == base:
            return Development(k, Message("K is {k}, from your index, age and DWZ.", k=base))
        figures = {"k": trimmed(k), "base": base}
        if is_behind:
            reason = Message("K is {k}: {base}, lowered as you score under expectation.", **figures)
        else:
            reason = Message("K is {k}: {base}, raised as you meet expectation.", **figures)
        return Development(k, reason)

    def gives_first_rating(self, score: float, games: int) -> bool:
        return games >= FEWEST_GAMES and score > 0

    def first_rating(self, performance: float) -> int:
        level = max(0, round_half_away(performance))
        at_floor = self.first_share * (self.first_towards - self.floor)
        if level < self.floor:
            return round_half_away(self.floor + at_floor * level / self.floor)
        return round_half_away(level + self.first_share * max(0, self.first_towards - level))


@dataclass(frozen=True, slots=True)
class EarlierRules:
    """Article 3.5 and annex 1.2 of the Wertungsordnung before 2026."""

    since: Month
    floor: int = 1
    exceptional_margin: int | None = None
    numerator: int = 800
    by_age: tuple[int, int, int] = (5, 10, 15)  # J: youth, junior, adult
    youth_under: int = 2000
    brake_under: int = 1300
    brake_divisor: int = 150
    e_per_index: int = 5
    lowest_e: int = 5
    highest_e: int = 30
    highest_braked_e: int = 150
    first_raised_under: int = 800
    lowest_first: int = 700

    @property
    def name(self) -> str:
        return Message("The DWZ rules before {month}.", month=REFORMED.since.name)

    def development(self, given: KFactors) -> Development:
        """K = 800 ÷ (E + games)."""
        rating, index, age, games, is_behind = given
        exact = (rating / 1000) ** 4 + self.by_age[(age > YOUTH_AGE) + (age > JUNIOR_AGE)]
        highest = min(self.highest_e, self.e_per_index * index)
        if not is_behind and age <= YOUTH_AGE:
            exact *= min(1, max(0.5, rating / self.youth_under))
        elif is_behind and rating < self.brake_under:
            exact += math.exp((self.brake_under - rating) / self.brake_divisor) - 1
            highest = self.highest_braked_e
        e = max(self.lowest_e, min(highest, round_half_away(exact)))
        k = self.numerator / (e + games)
        reason = Message(
            "K is {k}: {numerator} ÷ (E + games), here {e} + {games}. E follows from your index, "
            "age and DWZ.",
            k=trimmed(k),
            numerator=self.numerator,
            e=e,
            games=games,
        )
        return Development(k, reason)

    def gives_first_rating(self, score: float, games: int) -> bool:
        return games >= FEWEST_GAMES and 0 < score < games

    def first_rating(self, performance: float) -> int:
        if performance >= self.first_raised_under:
            return round_half_away(performance)
        share = 1 - self.lowest_first / self.first_raised_under
        return round_half_away(self.lowest_first + share * performance)


REFORMED = ReformedRules(Month(CHANGEOVER.year, CHANGEOVER.month))
_EARLIEST = EarlierRules(Month(1993, 1))
# Newest first.
EDITIONS: tuple[ReformedRules | EarlierRules, ...] = (
    REFORMED,
    replace(_EARLIEST, since=Month(2016, 8), exceptional_margin=300),
    _EARLIEST,
)


def in_force(month: Month) -> ReformedRules | EarlierRules:
    return next((rules for rules in EDITIONS if rules.since <= month), _EARLIEST)


def month_of(last_day: date) -> Month:
    """The month whose rules hold. June 2026 stands for the new ones, so its first week is May's."""
    month = Month(last_day.year, last_day.month)
    is_too_early = month == REFORMED.since and last_day < CHANGEOVER
    return Month(month.year, month.month - 1) if is_too_early else month


def lifted(rating: int) -> int:
    """Annex 4: what became of a rating at the changeover."""
    return max(rating, min(rating + 400, divide_half_away(64 * rating, 100) + 760))
