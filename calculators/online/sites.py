"""Each site's way of moving a rating, and the pools that it keeps."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from calculators.games import Game
from calculators.online import chesscom, lichess, tracking
from calculators.online.tracking import DatedGame, Move, TrackedGame


class Site(NamedTuple):
    speeds: tuple[str, ...]  # those that have a pool
    settled_rd: float
    is_usually_settled: bool  # or else a figure that assumes so is a guess
    before: Callable[[Sequence[DatedGame]], Iterator[DatedGame]]  # with the ratings before each
    follow: Callable[[Sequence[DatedGame], str | None], Iterator[TrackedGame]]
    move: Callable[[float, float, Game, str | None], Move]


SITES = {
    "chesscom": Site(
        ("rapid", "blitz", "bullet", "daily"),
        chesscom.SETTLED_RD,
        True,
        tracking.chesscom_before,
        tracking.follow_chesscom,
        tracking.chesscom_move,
    ),
    "lichess": Site(
        ("rapid", "blitz", "bullet", "classical"),
        lichess.SETTLED_RD,
        False,
        iter,
        tracking.follow_lichess,
        tracking.lichess_move,
    ),
}


def pool_at(site: str, speed: str | None) -> str:
    """The site alone stands for a speed that is unknown, or has no pool."""
    return f"{site}_{speed}" if speed in SITES[site].speeds else site


def site_and_speed(pool: str) -> tuple[str, str | None]:
    site, _, speed = pool.partition("_")
    return site, speed or None
