"""The textbook Elo formula: a logistic curve and a fixed K."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.games import Game
from calculators.ledger import RatingChange, RuleOfThumb, scored, tally
from calculators.messages import Message
from calculators.player import Player
from calculators.rounding import round_half_away

DEFAULT_K = 20


def expected_score(gap: float) -> float:
    """`gap` is the player's rating minus the opponent's."""
    return 1 / (1 + 10 ** (-gap / 400))


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    k = player.k or DEFAULT_K

    def step(_: Game, opponent: int, score: float, running: float) -> tuple[float, float]:
        expected = expected_score((running if player.sequential else player.rating) - opponent)
        return expected, k * (score - expected)

    rows, change = tally(player.rating, games, step)
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=Message("K is {k}, as entered.", k=k)
        if player.k
        else Message("K is {k} unless you enter another.", k=k),
        games=rows,
        change=change,
        new_rating=player.rating + round_half_away(change),
        rule=Message("The plain Elo formula, which is no federation's rule."),
    )


def rule_of_thumb(rating: int, k: int, games: Sequence[Game]) -> RuleOfThumb:
    surplus = sum(score - expected_score(rating - opponent) for opponent, score in scored(games))
    return RuleOfThumb(k, k * surplus)


@dataclass(frozen=True, slots=True)
class Side:
    rating: int
    k: int
    score: float
    expected: float
    change: float
    new_rating: int


def two_players(
    white: int, black: int, white_score: float, k: int, black_k: int | None
) -> tuple[Side, Side]:
    return _side(white, black, white_score, k), _side(black, white, 1 - white_score, black_k or k)


def _side(rating: int, opponent: int, score: float, k: int) -> Side:
    expected = expected_score(rating - opponent)
    change = k * (score - expected)
    return Side(rating, k, score, expected, change, rating + round_half_away(change))
