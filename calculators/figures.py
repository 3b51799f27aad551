"""The data files that ship with the package, and the rating pools that they describe."""

import csv
import tomllib
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from calculators.fide.rules import FLOOR
from calculators.messages import Message

POOLS = {
    "fide": "FIDE",
    "uscf": "US Chess",
    "chesscom_bullet": Message("Chess.com bullet"),
    "chesscom_blitz": Message("Chess.com blitz"),
    "chesscom_rapid": Message("Chess.com rapid"),
    "chesscom_daily": Message("Chess.com daily"),
    "chesscom_puzzles": Message("Chess.com puzzles"),
    "lichess_bullet": Message("Lichess bullet"),
    "lichess_blitz": Message("Lichess blitz"),
    "lichess_rapid": Message("Lichess rapid"),
    "lichess_classical": Message("Lichess classical"),
}
FLOORS = {"fide": FLOOR}  # of the pools that list no rating below one


def is_below_floor(pool: str, rating: float) -> bool:
    return pool in FLOORS and rating < FLOORS[pool]


def _text(name: str) -> str:
    return (files("calculators") / "data" / name).read_text(encoding="utf-8")


@cache
def table(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_text(name).splitlines()))


@cache
def sources() -> dict[str, Any]:
    return tomllib.loads(_text("sources.toml"))


def interpolate(points: Sequence[tuple[float, float]], x: float) -> float | None:
    """Along straight lines between rising points; None outside them."""
    if not points or not points[0][0] <= x <= points[-1][0]:
        return None
    index = max(1, bisect_left(points, x, key=lambda point: point[0]))
    (x0, y0), (x1, y1) = points[index - 1], points[index]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
