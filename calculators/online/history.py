"""An account's rating through its games at one speed, from the site's own export."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from calculators.games import PLAYED, Game, Result
from calculators.online import tracking
from calculators.online.tracking import DatedGame, Move, TrackedGame
from calculators.performance import Record
from calculators.rounding import round_half_away

WARM_UP_GAMES = 10
RECENT_GAMES = 50
_Z_95 = 1.96
_CHART_SPANS = 100


class ChartPoint(NamedTuple):
    when: datetime
    rating: int
    rd: float


@dataclass(frozen=True, slots=True)
class RecentForm:
    """A performance and its 95% range. Winning or losing every game leaves it open at one end."""

    games: int
    score: float
    average: int
    performance: int | None
    low: int | None
    high: int | None


@dataclass(frozen=True, slots=True)
class NextGame:
    """The change against an equal, at the deviation just after the last game."""

    win: float
    draw: float
    loss: float


@dataclass(frozen=True, slots=True)
class RatingHistory:
    speed: str | None
    games: int
    start: int  # before the first game; on Chess.com an estimate
    started: datetime | None
    rating: int
    last_played: datetime | None
    peak: int  # after a game
    peak_reached: datetime | None  # the first time
    rd: float
    tracked: tuple[TrackedGame, ...]
    checked: int  # the games after the warm-up whose change is known
    within_1: float | None  # the share of them that were predicted within a point
    chart: tuple[ChartPoint, ...]  # about 300 at most, with the first, the peak and the last
    recent: RecentForm
    next_game: NextGame
    next_hundred: int
    wins_needed: int  # in a row, each against an equal

    @property
    def change(self) -> int:
        return self.rating - self.start


def rating_history(site: str, speed: str | None, games: Sequence[DatedGame]) -> RatingHistory:
    """`site` is "lichess" or "chesscom"; `games` are one speed's, oldest first, at least one."""
    method = _METHODS[site]
    tracked = tuple(method.follow(games, speed))
    # A game's ratings may be worked out from the game before it.
    recent = list(method.before(games[-RECENT_GAMES - 1 :]))[-RECENT_GAMES:]
    last, peak = tracked[-1], max(tracked, key=lambda game: game.rating)
    misses = [abs(g.predicted - g.change) for g in tracked[WARM_UP_GAMES:] if g.change is not None]
    rd, next_hundred = round(last.rd, 1), last.rating // 100 * 100 + 100
    stakes = (method.move(last.rating, rd, Game(last.rating, result), speed) for result in PLAYED)
    return RatingHistory(
        speed=speed,
        games=len(tracked),
        start=next(method.before(games[:1])).rating,
        started=tracked[0].when,
        rating=last.rating,
        last_played=last.when,
        peak=peak.rating,
        peak_reached=peak.when,
        rd=rd,
        tracked=tracked,
        checked=len(misses),
        within_1=sum(miss <= 1 for miss in misses) / len(misses) if misses else None,
        chart=_chart(tracked),
        recent=_recent_form([each.game for each in recent]),
        next_game=NextGame(*(move.change for move in stakes)),
        next_hundred=next_hundred,
        wins_needed=_wins_needed(method, speed, last.rating, rd, next_hundred),
    )


class _Method(NamedTuple):
    before: Callable[[Sequence[DatedGame]], Iterator[DatedGame]]  # with the ratings before each
    follow: Callable[[Sequence[DatedGame], str | None], Iterator[TrackedGame]]
    move: Callable[[float, float, Game, str | None], Move]


_METHODS = {
    "lichess": _Method(iter, tracking.follow_lichess, tracking.lichess_move),
    "chesscom": _Method(tracking.chesscom_before, tracking.follow_chesscom, tracking.chesscom_move),
}


def _wins_needed(method: _Method, speed: str | None, rating: float, rd: float, goal: int) -> int:
    wins = 0
    while (shown := round_half_away(rating)) < goal:
        change, rd, _ = method.move(rating, rd, Game(shown, Result.WIN), speed)
        rating += change
        wins += 1
    return wins


def _recent_form(games: Sequence[Game]) -> RecentForm:
    """The range is Wilson's interval for the score, turned into ratings."""
    record = Record(tuple(g.opponent or 0 for g in games), sum(g.score or 0 for g in games))
    count, score = record.games, record.score
    spread = _Z_95 * math.sqrt(score * (count - score) / count + _Z_95**2 / 4)
    ends = (count * (score + _Z_95**2 / 2 + by) / (count + _Z_95**2) for by in (-spread, spread))
    low, high = (Record(record.opponents, round(end, 6)).exact for end in ends)
    return RecentForm(count, score, record.average, record.exact, low, high)


def _chart(tracked: Sequence[TrackedGame]) -> tuple[ChartPoint, ...]:
    """A long history keeps the lowest, highest and last point of each equal span of time."""
    points = [ChartPoint(game.when, game.rating, game.rd) for game in tracked if game.when]
    if len(points) <= 3 * _CHART_SPANS:
        return tuple(points)
    first = points[0].when
    width = (points[-1].when - first).total_seconds() / _CHART_SPANS + 1
    kept = {0}
    for _, span in groupby(
        range(len(points)), lambda at: (points[at].when - first).total_seconds() // width
    ):
        places = list(span)
        kept |= {pick(places, key=lambda at: points[at].rating) for pick in (min, max)}
        kept.add(places[-1])
    return tuple(points[at] for at in sorted(kept))
