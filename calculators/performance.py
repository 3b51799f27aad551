"""Performance ratings: FIDE's (B.01, 1.4.7 to 1.4.9) and the two that other sites show."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.elo import expected_score
from calculators.fide.tables import dp
from calculators.games import Game, Skip
from calculators.ledger import scored
from calculators.rounding import divide_half_away, round_half_away


@dataclass(frozen=True, slots=True)
class Record:
    """A score against some opponents."""

    opponents: tuple[int | Fraction, ...]
    score: float

    @classmethod
    def of_games(cls, games: Sequence[Game]) -> "Record":
        pairs = scored(games)
        return cls(tuple(opponent for opponent, _ in pairs), sum(score for _, score in pairs))

    @classmethod
    def of_average(cls, average: int | Fraction, rounds: int, score: float) -> "Record":
        return cls((average,) * rounds, score)

    def plus(self, other: "Record") -> "Record":
        return Record(self.opponents + other.opponents, self.score + other.score)

    @property
    def games(self) -> int:
        return len(self.opponents)

    @property
    def average(self) -> int:
        total = sum(self.opponents)
        return divide_half_away(total.numerator, total.denominator * self.games)

    @property
    def percent(self) -> int:
        return score_percent(self.score, self.games)

    @property
    def dp(self) -> int:
        return dp(self.percent)

    @property
    def performance(self) -> int:
        """FIDE's Ra + dp."""
        return self.average + self.dp

    @property
    def algorithm_400(self) -> int:
        """The average, plus 400 for each win and minus 400 for each loss, per game."""
        total = sum(self.opponents) + 400 * (int(2 * self.score) - self.games)
        return divide_half_away(total.numerator, total.denominator * self.games)

    @property
    def exact(self) -> int | None:
        """The rating whose logistic expected score is the score; none exists at 0% or 100%."""
        if self.score in (0, self.games):
            return None
        opponents = [float(opponent) for opponent in self.opponents]
        low, high = min(opponents) - 2000, max(opponents) + 2000
        while high - low > 1e-4:
            middle = (low + high) / 2
            if sum(expected_score(middle - opponent) for opponent in opponents) < self.score:
                low = middle
            else:
                high = middle
        return round_half_away(high)


def score_percent(score: float, games: int) -> int:
    return divide_half_away(int(100 * score), games)


def performance(games: Sequence[Game]) -> int | None:
    record = Record.of_games(games)
    return record.performance if record.games else None


def performance_with_national(games: Sequence[Game]) -> int | None:
    """As chess-results prints it: a national rating stands in where there is no FIDE one."""
    return performance([g._replace(skip=None) if g.skip is Skip.NATIONAL else g for g in games])
