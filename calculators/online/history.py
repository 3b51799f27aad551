"""An account's rating through its games at one speed, from the site's own export."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from calculators.games import Game
from calculators.online.climb import Climber
from calculators.online.sites import SITES
from calculators.online.tracking import DatedGame, TrackedGame, after_idling, idle_days
from calculators.performance import Record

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
class RatingHistory:
    speed: str | None
    games: int
    start: int  # before the first game; on Chess.com an estimate
    started: datetime | None
    rating: int
    last_played: datetime | None
    peak: int  # after a game
    peak_reached: datetime | None  # the first time
    rd: float  # just after the last game
    tracked: tuple[TrackedGame, ...]
    checked: int  # the games after the warm-up whose change is known
    within_1: float | None  # the share of them that were predicted within a point
    chart: tuple[ChartPoint, ...]  # about 300 at most, with the first, the peak and the last
    recent: RecentForm
    now: Climber  # with the deviation that the time since the last game has left

    @property
    def change(self) -> int:
        return self.rating - self.start

    @property
    def without_a_break(self) -> Climber:
        return replace(self.now, rd=self.rd)


def rating_history(
    site: str, speed: str | None, games: Sequence[DatedGame], now: datetime | None = None
) -> RatingHistory:
    """`site` is "lichess" or "chesscom"; `games` are one speed's, oldest first, at least one."""
    method = SITES[site]
    tracked = tuple(method.follow(games, speed))
    # A game's ratings may be worked out from the game before it.
    recent = list(method.before(games[-RECENT_GAMES - 1 :]))[-RECENT_GAMES:]
    last, peak = tracked[-1], max(tracked, key=lambda game: game.rating)
    misses = [abs(g.predicted - g.change) for g in tracked[WARM_UP_GAMES:] if g.change is not None]
    rd_now = after_idling(last.rd, last.growth, idle_days(last.when, now))
    return RatingHistory(
        speed=speed,
        games=len(tracked),
        start=next(method.before(games[:1])).rating,
        started=tracked[0].when,
        rating=last.rating,
        last_played=last.when,
        peak=peak.rating,
        peak_reached=peak.when,
        rd=round(last.rd, 1),
        tracked=tracked,
        checked=len(misses),
        within_1=sum(miss <= 1 for miss in misses) / len(misses) if misses else None,
        chart=_chart(tracked),
        recent=_recent_form([each.game for each in recent]),
        now=Climber(site, speed, last.rating, round(rd_now, 1)),
    )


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
    dated = [game for game in tracked if game.when]
    if len(dated) > 3 * _CHART_SPANS:
        times = [game.when for game in dated if game.when]
        width = (times[-1] - times[0]).total_seconds() / _CHART_SPANS + 1
        spans = [(when - times[0]).total_seconds() // width for when in times]
        ratings = [game.rating for game in dated]
        kept = {0}
        for _, span in groupby(range(len(dated)), spans.__getitem__):
            places = list(span)
            kept |= {places[-1], *(pick(places, key=ratings.__getitem__) for pick in (min, max))}
        dated = [dated[at] for at in sorted(kept)]
    return tuple(ChartPoint(game.when, game.rating, game.rd) for game in dated if game.when)
