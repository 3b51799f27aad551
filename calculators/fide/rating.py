"""A rating change by FIDE's method (8.3), exact in hundredths of a point."""

from collections.abc import Sequence

from calculators.fide import rules as dated
from calculators.fide.kfactor import choose_k
from calculators.fide.rules import Rules
from calculators.fide.tables import expected_percent
from calculators.games import POINTS, Game
from calculators.ledger import RatedGame, RatingChange
from calculators.messages import Message
from calculators.player import Player
from calculators.rounding import divide_half_away
from calculators.speeds import speed_name


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    """One event, taken as all the games of its rating period."""
    rules = dated.in_force(player.month, player.speed)
    reasons = exclusions(player.rating, games, rules)
    k, k_reason = choose_k(player, reasons.count(None))
    rows, hundredths = work_out(player, k, games, reasons)
    new_rating = player.rating + divide_half_away(hundredths, 100)
    notes = list_notes(player, new_rating)
    if player.sequential:
        notes.append(
            Message(
                "Rated game by game. FIDE rates all from the starting rating, so it can differ."
            )
        )
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=k_reason,
        games=rows,
        change=hundredths / 100,
        new_rating=new_rating,
        rule=rule_text(player),
        notes=tuple(notes),
        gap_cap=rules.gap_cap,
    )


def exclusions(rating: int, games: Sequence[Game], rules: Rules) -> list[str | None]:
    """8.3.1: for each game, why it is left out."""
    return [game.exclusion or rules.mismatch(rating, game.opponent or 0) for game in games]


def work_out(
    player: Player, k: int, games: Sequence[Game], reasons: Sequence[str | None]
) -> tuple[tuple[RatedGame, ...], int]:
    """8.3.2: every game's row, and the total change in hundredths."""
    rules = dated.in_force(player.month, player.speed)
    rows = []
    total = 0
    running = player.rating
    for game, reason in zip(games, reasons, strict=True):
        if reason or game.opponent is None or game.result is None:
            rows.append(RatedGame(game, reason, rating_after=running))
            continue
        # The table knows whole gaps only; the total itself is carried unrounded.
        base = running if player.sequential else player.rating
        gap = rules.gap(base, game.opponent)
        expected = expected_percent(gap)
        change = k * (int(100 * POINTS[game.result]) - expected)
        total += change
        running = player.rating + divide_half_away(total, 100)
        capped = gap != base - game.opponent
        rows.append(RatedGame(game, None, expected / 100, change / 100, running, capped))
    return tuple(rows), total


def rule_text(player: Player) -> str:
    since = dated.in_force(player.month, player.speed).since
    speed = speed_name(player.speed or dated.SPEEDS[0])
    return Message("FIDE's {speed} rating rules of {month}.", speed=speed, month=since.name)


def list_notes(player: Player, new_rating: int) -> list[str]:
    """What FIDE's list would treat differently from the arithmetic."""
    notes = dated.coverage_notes(player.month)
    floor = dated.in_force(player.month, player.speed).floor
    if player.rating < floor:
        notes.append(
            Message(
                "FIDE has no ratings under {floor}. We treat {rating} as if it were one.",
                floor=floor,
                rating=player.rating,
            )
        )
    elif new_rating < floor:
        notes.append(
            Message(
                "{rating} is under {floor}: FIDE would list you as unrated, to start again.",
                floor=floor,
                rating=new_rating,
            )
        )
    if player.peak is not None and player.peak < player.rating:
        notes.append(
            Message(
                "The peak of {peak} is below the rating, so the rating is the peak.",
                peak=player.peak,
            )
        )
    return notes
