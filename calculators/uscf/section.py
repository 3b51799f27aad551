"""A whole section, rated twice as US Chess does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from calculators.uscf import formulas
from calculators.uscf.formulas import Conditions, Prior, Results


@dataclass(frozen=True, slots=True)
class Entrant:
    prior: Prior  # an unrated player's is their start
    games: tuple[tuple[int, float], ...]  # the opponent's index and the score, played games only
    k: int | None = None  # in place of the formula's

    @property
    def repeats(self) -> bool:
        """Whether one opponent came up too often for a bonus."""
        most = max(Counter(opponent for opponent, _ in self.games).values(), default=0)
        return most >= 3 or (most == 2 and len(self.games) == 3)

    def results(self, ratings: Sequence[float]) -> Results:
        return [(ratings[opponent], score) for opponent, score in self.games]


def first_pass(entrants: Sequence[Entrant], conditions: Conditions) -> list[float]:
    """The ratings that everybody's opponents are finally rated against. No floor applies yet."""
    starts = [entrant.prior.rating for entrant in entrants]
    stand_ins = [_stand_in(entrant, starts, conditions) for entrant in entrants]
    return [_rated_against(stand_ins, entrant, conditions) for entrant in entrants]


def _stand_in(entrant: Entrant, starts: Sequence[float], conditions: Conditions) -> float:
    if entrant.prior.played != 0:
        return entrant.prior.rating
    one_game = Prior(entrant.prior.rating, played=1)
    return formulas.one_pass(one_game, entrant.results(starts), conditions, False).rating


def _rated_against(ratings: Sequence[float], entrant: Entrant, conditions: Conditions) -> float:
    results = entrant.results(ratings)
    return formulas.one_pass(entrant.prior, results, conditions, entrant.repeats, entrant.k).rating
