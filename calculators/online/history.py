"""An account's rating through its games at one speed, from the site's own export."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from calculators.games import PLAYED, Game, Result
from calculators.online import _tracking, chesscom
from calculators.online._tracking import Bout, Forecast, Move
from calculators.performance import Record
from calculators.rounding import round_half_away

WARM_UP_GAMES = 10
RECENT_GAMES = 50
_Z_95 = 1.96
_CHART_SPANS = 100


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


class Milepost(NamedTuple):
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
    chart: tuple[Milepost, ...]  # about 300 at most, with the first, the peak and the last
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
    encounters = list(method.encounters(games))
    tracked = tuple(
        TrackedGame(each.when, method.after(dated, each, forecast), each.change, *forecast)
        for dated, each, forecast in zip(
            games, encounters, method.follow(encounters, speed), strict=True
        )
    )
    last, peak = tracked[-1], max(tracked, key=lambda game: game.rating)
    misses = [abs(g.predicted - g.change) for g in tracked[WARM_UP_GAMES:] if g.change is not None]
    rd, next_hundred = round(last.rd, 1), last.rating // 100 * 100 + 100
    stakes = (method.move(last.rating, rd, Game(last.rating, result), speed) for result in PLAYED)
    return RatingHistory(
        speed=speed,
        games=len(tracked),
        start=encounters[0].before,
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
        recent=_recent_form([each.game for each in encounters[-RECENT_GAMES:]]),
        next_game=NextGame(*(move.change for move in stakes)),
        next_hundred=next_hundred,
        wins_needed=_wins_needed(method, speed, last.rating, rd, next_hundred),
    )


def _lichess_encounters(games: Sequence[DatedGame]) -> Iterator[Bout]:
    for (when, game, rating, change), following in zip(games, [*games[1:], None], strict=True):
        if change is None and following:
            change = following.rating - rating
        yield Bout(when, game, rating, change)


def _chesscom_encounters(games: Sequence[DatedGame]) -> Iterator[Bout]:
    before = None
    for when, game, after, _ in games:
        change = None if before is None else after - before
        if before is None:
            undone = chesscom.rating_before(after, game.opponent or 0, game.score or 0)
            before = round_half_away(undone)
        opponent = _tracking.chesscom_opponent_before(before, game)
        yield Bout(when, game._replace(opponent=opponent), before, change)
        before = after


def _lichess_after(dated: DatedGame, encounter: Bout, forecast: Forecast) -> int:
    return dated.rating + (forecast.change if encounter.change is None else encounter.change)


class _Method(NamedTuple):
    encounters: Callable[[Sequence[DatedGame]], Iterator[Bout]]
    after: Callable[[DatedGame, Bout, Forecast], int]
    follow: Callable[[Sequence[Bout], str | None], Iterator[Forecast]]
    move: Callable[[float, float, Game, str | None], Move]


_METHODS = {
    "lichess": _Method(
        _lichess_encounters, _lichess_after, _tracking.follow_lichess, _tracking.lichess_move
    ),
    "chesscom": _Method(
        _chesscom_encounters,
        lambda dated, _, __: dated.rating,
        _tracking.follow_chesscom,
        _tracking.chesscom_move,
    ),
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


def _chart(tracked: Sequence[TrackedGame]) -> tuple[Milepost, ...]:
    """A long history keeps the lowest, highest and last point of each equal span of time."""
    posts = [Milepost(game.when, game.rating, game.rd) for game in tracked if game.when]
    if len(posts) <= 3 * _CHART_SPANS:
        return tuple(posts)
    first = posts[0].when
    width = (posts[-1].when - first).total_seconds() / _CHART_SPANS + 1
    kept = {0}
    for _, span in groupby(
        range(len(posts)), lambda at: (posts[at].when - first).total_seconds() // width
    ):
        places = list(span)
        kept |= {pick(places, key=lambda at: posts[at].rating) for pick in (min, max)}
        kept.add(places[-1])
    return tuple(posts[at] for at in sorted(kept))
