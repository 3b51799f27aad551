"""Chess.com, whose parameters are unpublished: these are fitted to its games."""

from collections.abc import Sequence

from calculators.elo import expected_score
from calculators.games import Game
from calculators.ledger import RatingChange, tally
from calculators.messages import Message
from calculators.online import glicko
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.words import fixed, trimmed

SETTLED_K = 16
SETTLED_RD = 53.7
FLOOR = 100


def rating_before(after: float, opponent_after: float, score: float) -> float:
    """Undo one game between settled accounts, since exports show ratings after the game."""
    change = 0.0
    for _ in range(4):  # each round cuts the error to a twentieth
        change = SETTLED_K * (score - expected_score(after - opponent_after - 2 * change))
    return after - change


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    uses_glicko = bool(player.rd) or any(game.opponent_rd for game in games)
    rd = start_rd = player.rd or SETTLED_RD
    factors: list[float] = []

    def step(game: Game, opponent: int, score: float, running: float) -> tuple[float, float]:
        nonlocal rd
        gap = running - opponent
        if player.after_game:
            gap -= SETTLED_K * (score - expected_score(gap))
        expected, k = expected_score(gap), float(player.k or SETTLED_K)
        if uses_glicko:
            expected, k, new_rd = glicko.step(gap, rd, game.opponent_rd or SETTLED_RD)
            # Time between games raises a deviation again, so it settles instead of vanishing.
            rd = max(min(start_rd, SETTLED_RD), new_rd)
            k = max(k, SETTLED_K)  # active accounts show lower deviations, yet move no less
        factors.append(k)
        return expected, max(k * (score - expected), min(0, FLOOR - running))

    rows, change = tally(player.rating, games, step)
    notes: list[str] = []
    k: float = player.k or SETTLED_K
    if uses_glicko:
        k = (
            factors[0]
            if factors
            else max(SETTLED_K, glicko.k_against_an_equal(start_rd, SETTLED_RD))
        )
        k_reason = Message(
            "A deviation of {rd} acts like a K of {k}.", rd=trimmed(start_rd), k=fixed(k, 1)
        )
        if player.k:
            notes.append(Message("With a deviation given, the K of {k} is not used.", k=player.k))
    elif player.k:
        k_reason = Message("K is {k}, as entered.", k=k)
    else:
        k_reason = Message("K is {k}, as fits a settled account.", k=k)
    if any(row.counted and (row.rating_after or 0) <= FLOOR for row in rows):
        notes.append(Message("A Chess.com rating is never under {floor}.", floor=FLOOR))
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=k_reason,
        games=rows,
        change=change,
        new_rating=player.rating + round_half_away(change),
        rule=Message("Glicko fitted to Chess.com's games, game by game.")
        if uses_glicko
        else Message("Elo fitted to Chess.com's games, game by game."),
        notes=tuple(notes),
    )
