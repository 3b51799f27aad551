"""Rating bands, and who in each scored the most above expectation."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculators.ledger import RatedGame

PRIZES = 3
_WIDTH = 200
_MOST_BANDS = 8
_PLAYERS_A_BAND = 5


class Placing(NamedTuple):
    player: int  # their place among those given
    above_expected: float


class Band(NamedTuple):
    """Both ends belong to it. The lowest and the highest band are open at one end."""

    low: int | None
    high: int | None
    size: int
    best: tuple[Placing, ...]


def above_expected(games: Iterable[RatedGame]) -> float | None:
    """The score less the expected score, in the games that were rated; None without any."""
    gaps = [(row.game.score or 0) - row.expected for row in games if row.expected is not None]
    return round(sum(gaps), 10) + 0.0 if gaps else None


def usual_limits(ratings: Sequence[int]) -> list[int]:
    """Every 200 points across the field, or 400 or more if it is small or widely spread."""
    if not ratings:
        return []
    most = max(1, min(_MOST_BANDS, len(ratings) // _PLAYERS_A_BAND))
    low, high = min(ratings), max(ratings)
    for width in range(_WIDTH, high + 1, _WIDTH):
        limits = range((low // width + 1) * width, high + 1, width)
        if len(limits) < most:
            return list(limits)
    return []


def best_in_bands(players: Sequence[tuple[int, float]], limits: Iterable[int]) -> list[Band]:
    """From each player's rating and score above expectation; a limit is a band's lowest rating.

    The highest band comes first, and empty ones are left out. Whoever ties for the last prize is
    listed too, since only the event's rules can part them.
    """
    lows = sorted(set(limits))
    members: list[list[Placing]] = [[] for _ in range(len(lows) + 1)]
    for place, (rating, surplus) in enumerate(players):
        members[bisect_right(lows, rating)].append(Placing(place, surplus))
    bands = []
    for low, following, found in zip([None, *lows], [*lows, None], members, strict=True):
        if found:
            found.sort(key=lambda each: (-each.above_expected, players[each.player][0]))
            least = found[:PRIZES][-1].above_expected
            best = tuple(each for each in found if each.above_expected >= least)
            bands.append(Band(low, following and following - 1, len(found), best))
    return bands[::-1]
