"""Lichess: a Glicko step with White's edge and a small multiplier on gains."""

from collections.abc import Iterator, Sequence

from calculators.games import BOT, Colour, Game
from calculators.ledger import RatingChange, tally
from calculators.messages import Message
from calculators.months import Month
from calculators.online import glicko
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.speeds import speed_name
from calculators.words import fixed, trimmed

GAIN_MULTIPLIERS = {"blitz": 1.005, "bullet": 1.010, "rapid": 1.015, "classical": 1.010}
SPEEDS = tuple(GAIN_MULTIPLIERS)
_ALL_MULTIPLIERS = {"ultrabullet": 1.013, "correspondence": 1.0, **GAIN_MULTIPLIERS}
SETTLED_RD = 45.0  # also the lowest
WHITE_EDGE = 11.782457
WHITE_EDGE_SINCE = Month(2025, 11)
LARGEST_CHANGE = 700
FLOOR = 400


def edge(colour: Colour | None, month: Month) -> float:
    """What the colour adds to the gap."""
    if colour is None or month < WHITE_EDGE_SINCE:
        return 0.0
    return WHITE_EDGE if colour is Colour.WHITE else -WHITE_EDGE


def adjusted(change: float, rating: float, game: Game, speed: str | None) -> float:
    """What Lichess makes of the change that a Glicko step gives."""
    if game.title == BOT:
        change /= 2
    if change > 0:
        return min(LARGEST_CHANGE, change * _ALL_MULTIPLIERS[speed or SPEEDS[0]])
    return max(change, -LARGEST_CHANGE, min(0, FLOOR - rating))


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    speed = player.speed or SPEEDS[0]
    rd = start_rd = max(SETTLED_RD, player.rd or 0)
    factors: list[float] = []

    def step(game: Game, opponent: int, score: float, running: float) -> tuple[float, float]:
        nonlocal rd
        gap = running - opponent + edge(game.colour, player.month)
        expected, k, new_rd = glicko.step(gap, rd, max(SETTLED_RD, game.opponent_rd or 0))
        rd = max(SETTLED_RD, new_rd)
        factors.append(k)
        return expected, adjusted(k * (score - expected), running, game, speed)

    rows, change = tally(player.rating, games, step)
    k = factors[0] if factors else glicko.k_against_an_equal(start_rd, SETTLED_RD)
    figures = {"rd": trimmed(start_rd), "k": fixed(k, 1)}
    k_reason = (
        Message("Your deviation of {rd} acts like a K of {k}.", **figures)
        if player.rd
        else Message("A very active account's deviation of {rd} acts like a K of {k}.", **figures)
    )
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=k_reason,
        games=rows,
        change=change,
        new_rating=player.rating + round_half_away(change),
        rule=Message("Lichess's Glicko step for {speed}, game by game.", speed=speed_name(speed)),
        notes=tuple(_notes(player, games)),
    )


def _notes(player: Player, games: Sequence[Game]) -> Iterator[str]:
    if player.k:
        yield Message(
            "Lichess has no K, so {k} is not used: the deviation sets the step.", k=player.k
        )
    if any(rd and rd < SETTLED_RD for rd in (player.rd, *(game.opponent_rd for game in games))):
        yield Message(
            "A Lichess deviation is never under {rd}, so that is used.", rd=trimmed(SETTLED_RD)
        )
    if player.rating < FLOOR:
        yield Message("A Lichess rating is never under {floor}.", floor=FLOOR)
    if any(game.title == BOT for game in games):
        yield Message("A game against a bot counts half.")
