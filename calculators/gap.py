"""What the gap between two ratings means, on the curve, in FIDE's table and as chances."""

from dataclasses import dataclass, replace

from calculators.elo import expected_score
from calculators.fide import rules as fide_rules
from calculators.fide.tables import expected_percent
from calculators.games import Colour, Game
from calculators.messages import Message
from calculators.months import Month
from calculators.odds import Chances
from calculators.player import Player
from calculators.system import System
from calculators.words import fixed

TYPICAL_RATING = 1800
# Between these gaps the shares pass from the model's own curve to the expected score's.
_BLEND_FROM, _BLEND_TO = 500, 600
_NEGLIGIBLE = 1e-12  # below this the model's shares are rounding noise


@dataclass(frozen=True, slots=True)
class Gap:
    gap: int
    expected: float
    fide_table: float
    fide_expected: float  # after the 400-point rule
    chances: Chances
    notes: tuple[str, ...]
    own_expected: float | None  # by the system's own curve, if it has one


def measure_gap(
    system: System,
    month: Month,
    gap: int = 0,
    rating: int | None = None,
    opponent: int | None = None,
    colour: Colour | None = None,
    speed: str | None = None,
) -> Gap:
    """From both ratings, or from the gap and at most one of them."""
    is_typical = not rating and not opponent
    rating = rating or (opponent + gap if opponent else TYPICAL_RATING + gap // 2)
    opponent = opponent or rating - gap
    gap = rating - opponent
    rules = fide_rules.in_force(month, speed)
    if is_typical:
        rules = replace(rules, uncapped_from=None)  # that exception needs a real rating
    table, capped = (expected_percent(each) / 100 for each in (gap, rules.gap(rating, opponent)))

    notes: list[str] = []
    own = system.rules.expected_score(gap) if system.rules.expected_score else None
    if table != capped and own is None:
        notes.append(
            Message(
                "FIDE's table expects {table} points a game. But FIDE counts any gap over {cap} "
                "as {cap}, so your FIDE rating changes as if you should score {capped}.",
                table=fixed(table),
                cap=rules.gap_cap,
                capped=fixed(capped),
            )
        )
    notes.append(
        Message(
            "Wins, draws and losses are estimates for players around {rating}. Enter your rating: "
            "stronger players draw more.",
            rating=TYPICAL_RATING,
        )
        if is_typical and not system.rules.online
        else Message("Wins, draws and losses are estimates.")
    )
    chances = system.rules.chances(Player(rating, month), Game(opponent, None, colour))
    return Gap(gap, expected_score(gap), table, capped, _in_step(chances, gap), tuple(notes), own)


def _in_step(chances: Chances, gap: int) -> Chances:
    """Shares that fit the expected score at wide gaps.

    The board model's normal curve has thinner tails than the logistic one. Left alone, it has the
    favourite win more often than the expected score allows.
    """
    if gap < 0:
        theirs = _in_step(Chances(chances.loss, chances.draw, chances.win), -gap)
        return Chances(theirs.loss, theirs.draw, theirs.win)
    expected = expected_score(gap)
    weight = min(1, max(0, (gap - _BLEND_FROM) / (_BLEND_TO - _BLEND_FROM)))
    if not weight and chances.win <= expected:
        return chances
    rest = chances.draw + chances.loss
    if rest < _NEGLIGIBLE:
        return Chances(expected, 0.0, 1 - expected)
    # The underdog's draws and wins grow together.
    fitting = (1 - expected) / (chances.loss + chances.draw / 2)
    scale = max(1 + weight * (fitting - 1), (1 - expected) / rest)
    return Chances(min(expected, 1 - scale * rest), scale * chances.draw, scale * chances.loss)
