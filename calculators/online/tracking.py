"""Follows an account's hidden deviation through its games: predict each change, then learn."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import zip_longest
from operator import attrgetter
from typing import NamedTuple

from calculators.elo import expected_score
from calculators.games import Game
from calculators.months import Month
from calculators.online import chesscom, glicko, lichess
from calculators.rounding import round_half_away

# A nearly certain result moves the rating too little to show the deviation.
_TELLING_SURPRISE = 0.25

_LICHESS_START = 1500
_LICHESS_NEW_RD = 500.0
# What an idle day adds to RD², at the hidden volatilities 0.09 and 0.06.
_DAILY_GROWTHS = (52.4, 23.3)
_MOST_ERROR_COUNTED = 2
_DAY = timedelta(days=1)

_CHESSCOM_NEW_RD = 350.0
_CHESSCOM_SLOPE = glicko.Q / math.sqrt(1 + 3 * (glicko.Q * chesscom.SETTLED_RD / math.pi) ** 2)


class DatedGame(NamedTuple):
    """A rated game as exported: ratings are from before it on Lichess, after it on Chess.com."""

    when: datetime | None  # UTC
    game: Game
    rating: int
    change: int | None = None  # Lichess prints it


class TrackedGame(NamedTuple):
    when: datetime | None
    rating: int  # after the game
    change: int | None  # None where the export cannot tell
    predicted: int  # the change, from earlier games alone
    rd: float  # just after the game
    growth: float = 0  # what an idle day then adds to its square


Move = tuple[float, float, float]
"""The change, the deviation after it, and the surprise: the score minus the expected score."""


def idle_days(since: datetime | None, until: datetime | None) -> float:
    return max(0.0, (until - since) / _DAY) if since and until else 0.0


def after_idling(rd: float, growth: float, days: float) -> float:
    return min(_LICHESS_NEW_RD, math.sqrt(rd**2 + growth * days))


def lichess_move(rating: float, rd: float, game: Game, speed: str | None, edge: float = 0) -> Move:
    gap, rd = rating - (game.opponent or 0) + edge, max(rd, lichess.SETTLED_RD)
    expected, k, new_rd = glicko.step(gap, rd, lichess.SETTLED_RD)
    surprise = (game.score or 0) - expected
    change = lichess.adjusted(k * surprise, rating, game, speed)
    return change, max(lichess.SETTLED_RD, new_rd), surprise


@dataclass(slots=True)
class _Track:
    """One guess at the account's volatility, and how far off it has been."""

    growth: float
    rd: float
    error: float = 0.0


_ERROR = attrgetter("error")


def follow_lichess(games: Sequence[DatedGame], speed: str | None) -> Iterator[TrackedGame]:
    is_new = games[0].rating == _LICHESS_START
    start = _LICHESS_NEW_RD if is_new else lichess.SETTLED_RD
    tracks = [_Track(growth, start) for growth in _DAILY_GROWTHS]
    best, previous = tracks[0], games[0].when
    is_fitted, misses = False, 0
    for (when, game, before, change), following in zip_longest(games, games[1:]):
        if change is None and following:
            change = following.rating - before
        idle, previous = idle_days(previous, when), when
        edge = lichess.edge(game.colour, Month(when.year, when.month)) if when else 0.0
        for track in tracks:
            grown = after_idling(track.rd, track.growth, idle)
            moved, track.rd, surprise = lichess_move(before, grown, game, speed, edge)
            if track is best:
                predicted, is_telling = moved, abs(surprise) >= _TELLING_SURPRISE
            if change is not None:
                track.error += min(_MOST_ERROR_COUNTED, abs(moved - change))
        if change is not None and is_telling:
            misses = misses + 1 if abs(round_half_away(predicted) - change) > 1 else 0
            # An old account can stand at 1500 too, but moves far less than a new one.
            is_first = not is_fitted and not (is_new and 3 * abs(change) > abs(predicted))
            # One miss may be a provisional opponent. Two in a row mean that the track is lost.
            if change * predicted > 0 and (is_first or misses >= 2):
                rd = _lichess_rd_after(before, game, speed, edge, change)
                for track in tracks:
                    track.rd = rd
                misses = 0
            is_fitted = True
        best = min(tracks, key=_ERROR)
        rounded = round_half_away(predicted)
        after = before + (rounded if change is None else change)
        yield TrackedGame(when, after, change, rounded, best.rd, best.growth)


def _lichess_rd_after(before: int, game: Game, speed: str | None, edge: float, real: int) -> float:
    """Bisects for the deviation that gives the real change."""
    low, high = lichess.SETTLED_RD, _LICHESS_NEW_RD
    while high - low > 0.05:
        middle = (low + high) / 2
        change, _, _ = lichess_move(before, middle, game, speed, edge)
        if abs(change) < abs(real):
            low = middle
        else:
            high = middle
    _, rd, _ = lichess_move(before, low, game, speed, edge)
    return rd


def chesscom_move(rating: float, rd: float, game: Game, speed: str | None) -> Move:
    """Every speed moves alike."""
    expected, k, new_rd = glicko.step(rating - (game.opponent or 0), rd, chesscom.SETTLED_RD)
    surprise = (game.score or 0) - expected
    change = max(max(k, chesscom.SETTLED_K) * surprise, min(0, chesscom.FLOOR - rating))
    return change, max(chesscom.SETTLED_RD, new_rd), surprise


def follow_chesscom(games: Sequence[DatedGame], speed: str | None) -> Iterator[TrackedGame]:
    """Tracks K, which fits Chess.com's games better than Glicko's own step does."""
    k = float(chesscom.SETTLED_K)
    for stated, (when, game, before, change) in zip(games, chesscom_before(games), strict=True):
        expected = expected_score(before - (game.opponent or 0))
        surprise = (game.score or 0) - expected
        k = _next_k(k, expected)
        predicted = round_half_away(max(k * surprise, min(0, chesscom.FLOOR - before)))
        is_telling = abs(surprise) >= _TELLING_SURPRISE
        if change and is_telling and change * surprise > 0 and abs(predicted - change) > 1:
            k = max(chesscom.SETTLED_K, change / surprise)
        yield TrackedGame(when, stated.rating, change, predicted, _chesscom_rd(k))


def _next_k(k: float, expected: float) -> float:
    return max(chesscom.SETTLED_K, 1 / (1 / k + glicko.Q * expected * (1 - expected)))


@lru_cache(maxsize=100)  # most games are at the settled K
def _chesscom_rd(last_k: float) -> float:
    """The deviation that acts like the next K against an equal: Glicko's step, solved for it."""
    k = _next_k(last_k, 0.5)
    return 1 / math.sqrt(max(_CHESSCOM_SLOPE / k - _CHESSCOM_SLOPE**2 / 4, _CHESSCOM_NEW_RD**-2))


def chesscom_before(games: Sequence[DatedGame]) -> Iterator[DatedGame]:
    """With both ratings as they were before each game, and each change but the first."""
    before = None
    for when, game, after, _ in games:
        change = None if before is None else after - before
        if before is None:
            undone = chesscom.rating_before(after, game.opponent or 0, game.score or 0)
            before = round_half_away(undone)
        shown = game.opponent or 0
        opponent = round_half_away(shown + _opponents_loss(before - shown, game.score or 0))
        yield DatedGame(when, Game(opponent, *game[1:]), before, change)
        before = after


@lru_cache(maxsize=5000)
def _opponents_loss(gap: int, score: float) -> float:
    """For a settled opponent. `gap` is the player's rating before the game minus theirs after."""
    loss = 0.0
    for _ in range(3):  # each round cuts the error to a fortieth
        loss = chesscom.SETTLED_K * (score - expected_score(gap - loss))
    return loss
