"""An account's ratings, as Lichess's and Chess.com's APIs give them. Every field is optional."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from calculators.games import MAX_RATING
from calculators.online.sites import SITES

_MOST_GAMES, _HIGHEST_RD, _LAST_SECOND = 10**7, 500, 4 * 10**9


class Rating(NamedTuple):
    speed: str
    rating: int
    rd: float | None
    games: int | None
    last_played: float | None = None  # seconds since 1970


def ratings_in(site: str, text: str) -> list[Rating]:
    """At the speeds that were played, the most played first. A ValueError if it is no profile."""
    try:
        profile = json.loads(text)
    except RecursionError:
        raise ValueError from None
    if not isinstance(profile, dict) or "error" in profile or "message" in profile:
        raise ValueError
    found = _of_lichess(profile) if site == "lichess" else _of_chesscom(profile)
    return sorted((each for each in found if each.games != 0), key=lambda each: -(each.games or 0))


def _at(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _number(value: object, low: int, high: int) -> float | None:
    """None if it is missing. What is there must make sense."""
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise ValueError
    return value


def _rating(speed: str, stated: object, *counts: object) -> Iterator[Rating]:
    if rating := _number(_at(stated, "rating"), 1, MAX_RATING):
        known = [n for each in counts if (n := _number(each, 0, _MOST_GAMES)) is not None]
        rd = _number(_at(stated, "rd"), 0, 2 * _HIGHEST_RD)
        yield Rating(
            speed,
            round(rating),
            min(max(rd, 1), _HIGHEST_RD) if rd else None,
            int(sum(known)) if known else None,
            _number(_at(stated, "date"), 0, _LAST_SECOND),
        )


def _of_lichess(profile: object) -> Iterator[Rating]:
    if not (_at(profile, "id") or _at(profile, "username") or _at(profile, "perfs")):
        raise ValueError
    for speed in SITES["lichess"].speeds:
        stated = _at(profile, "perfs", speed)
        yield from _rating(speed, stated, _at(stated, "games"))


def _of_chesscom(profile: object) -> Iterator[Rating]:
    for speed in SITES["chesscom"].speeds:
        stated = _at(profile, f"chess_{speed}")
        record = (_at(stated, "record", each) for each in ("win", "draw", "loss"))
        yield from _rating(speed, _at(stated, "last"), *record)
