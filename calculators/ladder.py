"""A club ladder: plain Elo, with everybody's unrounded rating carried from game to game."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculators.elo import expected_score

USUAL_START = 1500


class LadderGame(NamedTuple):
    """A game between two players, known by their places in the list."""

    first: int
    second: int
    first_score: float
    second_score: float


class Rung(NamedTuple):
    """One game, as it was for one of its players."""

    opponent: float  # their rating just before it
    expected: float
    change: float
    rating_after: float


def climb(
    starts: Sequence[float], ks: Sequence[float], played: Iterable[LadderGame]
) -> list[list[Rung]]:
    """Each player's games, from all the games in the order of play."""
    ratings = list(starts)
    rungs: list[list[Rung]] = [[] for _ in starts]
    for first, second, first_score, second_score in played:
        sides = ((first, ratings[second], first_score), (second, ratings[first], second_score))
        for player, opponent, score in sides:
            expected = expected_score(ratings[player] - opponent)
            change = ks[player] * (score - expected)
            ratings[player] += change
            rungs[player].append(Rung(opponent, expected, change, ratings[player]))
    return rungs


def places(ratings: Sequence[int]) -> list[int]:
    """Equal ratings share the best of their places: 1, 2, 2, 4."""
    rising = sorted(ratings)
    return [len(rising) - bisect_right(rising, rating) + 1 for rating in ratings]
