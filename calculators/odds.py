"""The chances of a win, a draw and a loss."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from calculators.elo import expected_score
from calculators.games import Colour

ONLINE_DRAW_SHARE = 0.055
_curve = NormalDist(0, 2000 / 7).cdf


@dataclass(frozen=True, slots=True)
class Chances:
    win: float
    draw: float
    loss: float


def over_the_board(rating: float, opponent: float, colour: Colour | None = None) -> Chances:
    """François Labelle's model (wismuth.com/elo): stronger players draw more."""
    if colour is None:
        white = over_the_board(rating, opponent, Colour.WHITE)
        black = over_the_board(rating, opponent, Colour.BLACK)
        return _with_draws((white.win + black.win) / 2, (white.loss + black.loss) / 2)
    gap = rating - opponent
    pawn = 26.59 * math.exp((rating + opponent) / 2 / 1020)
    first_move = 0.1 * pawn if colour is Colour.WHITE else -0.1 * pawn

    def share(handicap: float) -> float:
        if gap * handicap >= 0:
            return _curve(gap + handicap)
        return 2 * _curve(gap) - _curve(gap - handicap)

    return _with_draws(share(first_move - 0.6 * pawn), 1 - share(first_move + 0.6 * pawn))


def online(gap: float) -> Chances:
    """A flat draw share, shrunk where the expected score leaves no room for it."""
    expected = expected_score(gap)
    draw = min(ONLINE_DRAW_SHARE, 2 * expected, 2 * (1 - expected))
    return _with_draws(expected - draw / 2, 1 - expected - draw / 2)


def _with_draws(win: float, loss: float) -> Chances:
    win, loss = max(0.0, win), max(0.0, loss)
    return Chances(win, max(0.0, 1 - win - loss), loss)


def score_chances(games: list[Chances]) -> list[float]:
    """The chance of each total in half points, by convolution."""
    totals = [1.0]
    for game in games:
        following = [0.0] * (len(totals) + 2)
        for half_points, chance in enumerate(totals):
            following[half_points] += chance * game.loss
            following[half_points + 1] += chance * game.draw
            following[half_points + 2] += chance * game.win
        totals = following
    return totals
