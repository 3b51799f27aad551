"""A whole section, rated twice as US Chess does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from calculators.months import Month
from calculators.rounding import round_half_away
from calculators.uscf import formulas
from calculators.uscf.formulas import Conditions, Prior, Results

UNRATED_START = Prior(750, played=0)  # the value for a player of unknown age
_START_PER_YEAR, _ADULT_START, _YOUNGEST = 50, 1300, 3


def unrated_start(born: int | None, month: Month) -> Prior:
    """By age, taking the birthday as the middle of its year."""
    age = 0 if born is None else month.year + (month.month - 0.5) / 12 - (born + 0.5)
    if age < _YOUNGEST:
        return UNRATED_START
    return Prior(min(_ADULT_START, round_half_away(_START_PER_YEAR * age)), played=0)


@dataclass(frozen=True, slots=True)
class Entrant:
    prior: Prior | None  # None for an unrated player
    games: tuple[tuple[int, float], ...]  # the opponent's index and the score, played games only
    start: Prior = UNRATED_START  # where they begin if unrated

    @property
    def repeats(self) -> bool:
        """Whether one opponent came up too often for a bonus."""
        most = max(Counter(opponent for opponent, _ in self.games).values(), default=0)
        return most >= 3 or (most == 2 and len(self.games) == 3)

    def results(self, ratings: Sequence[float]) -> Results:
        return [(ratings[opponent], score) for opponent, score in self.games]


def first_pass(entrants: Sequence[Entrant], conditions: Conditions) -> list[float]:
    """The ratings that everybody's opponents are finally rated against."""
    starts = [(entrant.prior or entrant.start).rating for entrant in entrants]
    stand_ins = [
        entrant.prior.rating if entrant.prior else _stand_in(entrant, starts, conditions)
        for entrant in entrants
    ]
    return [_rated_against(stand_ins, entrant, conditions) for entrant in entrants]


def _stand_in(entrant: Entrant, starts: Sequence[float], conditions: Conditions) -> float:
    one_game = Prior(entrant.start.rating, played=1)
    return formulas.one_pass(one_game, entrant.results(starts), conditions, False).rating


def _rated_against(ratings: Sequence[float], entrant: Entrant, conditions: Conditions) -> float:
    prior = entrant.prior or entrant.start
    return formulas.one_pass(prior, entrant.results(ratings), conditions, entrant.repeats).rating
