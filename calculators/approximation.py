"""Games that stand in for "5 out of 9 against an average of 2000"."""

from calculators.games import Game, Result
from calculators.rounding import round_half_away


def stand_in_games(average: float, rounds: int, score: float) -> list[Game]:
    """All against the average, with the points spread evenly, as some systems mind the order."""
    halves = [round_half_away(2 * score * played / rounds) for played in range(rounds + 1)]
    results = (Result.LOSS, Result.DRAW, Result.WIN)
    opponent = round_half_away(average)
    return [Game(opponent, results[halves[n + 1] - halves[n]]) for n in range(rounds)]
