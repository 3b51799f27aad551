"""What a season amounts to: each event, the peaks, titles by rating, and norms."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from calculators.event import EventStart
from calculators.fide.milestones import TITLE_GAMES
from calculators.fide.norms import rules as norm_rules
from calculators.fide.norms.counting import Card, Count
from calculators.fide.norms.rules import EventType
from calculators.fide.norms.verdict import Norm, norm_for
from calculators.fide.rules import in_force, is_standard
from calculators.fide.season import Season
from calculators.fide.title_progress import HeldNorm
from calculators.games import Game
from calculators.months import Month
from calculators.performance import Record
from calculators.player import Player

# B.01, 1.3. Those that begin with W are for women.
RATING_TITLES = {"FM": 2300, "CM": 2200, "WFM": 2100, "WCM": 2000}
_WORK_OF_A_SPARE_WIN = 1.6  # each that could be left out multiplies the search, as measured
_MOST_WORK = 380  # enough for 500 games in events of 14 rounds


class EventReview(NamedTuple):
    number: int
    month: Month
    games: tuple[Game, ...]
    record: Record
    change: float | None  # None while the player is unrated
    kind: EventType = EventType.SWISS

    @property
    def performance(self) -> int | None:
        """None where it would say nothing: one or two games, all won or all lost."""
        games, score = self.record.games, self.record.score
        return self.record.performance if games > 2 or 0 < score < games else None


class Peak(NamedTuple):
    rating: int
    month: Month


class TitleRating(NamedTuple):
    title: str
    rating: int
    month: Month  # of play
    games: int | None  # the rated games by then, if known

    @property
    def is_enough(self) -> bool:
        return self.games is None or self.games >= TITLE_GAMES


def event_reviews(season: Season, starts: Sequence[EventStart] = ()) -> list[EventReview]:
    """Oldest first."""
    reviews, kinds = [], {n: each.kind for n, each in enumerate(starts, 1)}
    for month in season.months:
        for number, group in groupby(month.games, lambda row: row.game.event):
            rows = list(group)
            games = tuple(row.game for row in rows)
            change = round(sum(row.change for row in rows), 2) if month.rated else None
            record = Record.of_games([row.game for row in rows if row.counted])
            kind = kinds.get(number) or EventType.SWISS
            reviews.append(EventReview(number, month.month, games, record, change, kind))
    return reviews


def listed_peak(season: Season) -> Peak | None:
    """The highest on any list of the season, and that list's month."""
    after = [Peak(m.new_rating, m.month.following()) for m in season.months if m.new_rating]
    listed = [peak for peak in after if peak.rating >= in_force(peak.month).floor]
    return _highest([*_starts(season), *listed])


def _starts(season: Season) -> list[Peak]:
    return [Peak(each.rated.rating, each.month) for each in season.months if each.rated]


def _highest(peaks: Sequence[Peak]) -> Peak | None:
    """The first time that it was reached."""
    return min(peaks, key=lambda peak: (-peak.rating, peak.month), default=None)


def _live_ratings(season: Season) -> Iterator[tuple[Month, float, int]]:
    """After each rated game: the unrounded rating, 0 while unrated, and the games so far."""
    games = 0
    for month in season.months:
        rating = float(month.rated.rating) if month.rated else 0
        for row in filter(lambda row: row.counted, month.games):
            rating, games = round(rating + row.change, 2), games + 1
            yield month.month, rating, games
        if month.new_rating:
            yield month.month, month.new_rating, games


def live_peak(season: Season) -> Peak | None:
    """Between two lists too. A rating is reached only once it is reached unrounded (1.5.3a)."""
    peaks = [Peak(int(rating), month) for month, rating, _ in _live_ratings(season) if rating]
    return _highest([*_starts(season), *peaks])


def title_ratings(season: Season, player: Player) -> list[TitleRating]:
    """Those that this season newly reaches, highest first: with enough games, if ever."""
    if not is_standard(player.speed):
        return []
    before = player.played if player.rating else 0
    is_established = before is None or before >= TITLE_GAMES
    first = season.months[0].rated if season.months else None
    highest = max(player.highest, first.rating if first else 0)
    live, found = list(_live_ratings(season)), []
    for title, needed in RATING_TITLES.items():
        reached = [
            TitleRating(title, needed, month, None if before is None else before + games)
            for month, rating, games in live
            if rating >= needed
        ]
        if reached and not (is_established and highest >= needed):
            found.append(next((each for each in reached if each.is_enough), reached[-1]))
    return found


def norms_made(
    events: Sequence[EventReview], own_federation: str | None
) -> dict[str, list[HeldNorm]]:
    """By title. No event is taken to be exempt from the federation tests."""
    made: dict[str, list[HeldNorm]] = {}
    unchecked = unchecked_for_norms(events)
    for event in events:
        if not _could_be_a_norm(event) or event.number in unchecked:
            continue
        dated = norm_rules.in_force(event.month)
        # A round robin's norm rests on all its rounds, so those to come cannot be cut off.
        whole = Card if event.kind.is_round_robin else _PlayedCard
        card = whole(event.games, own_federation, event.kind, False, dated)
        for title in dated.titles:
            if (norm := norm_for(card, title)).achieved:
                made.setdefault(title.name, []).append(_held(norm, event))
    return made


def _held(norm: Norm, event: EventReview) -> HeldNorm:
    kept = sum(not line.left_out for line in norm.certificate)
    return HeldNorm(norm.counts_as or 0, event.number, event.kind, kept < _fewest_games(event))


class _PlayedCard(Card):
    """Up to its first unplayed game. The rest makes no norm yet, and is most of the search."""

    @cached_property
    def counts(self) -> list[Count]:
        return [
            Count(list(takewhile(lambda game: game.score is not None, counted)), terms)
            for counted, terms in super().counts
        ]


def unchecked_for_norms(events: Sequence[EventReview]) -> list[int]:
    """The numbers of the longest events, in a season with far more of those than anyone plays."""
    work = sorted((_search_work(each), each.number) for each in events if _could_be_a_norm(each))
    totals = accumulate(each for each, _ in work)
    return sorted(n for (_, n), total in zip(work, totals, strict=True) if total > _MOST_WORK)


def _search_work(event: EventReview) -> float:
    """At worst, in events of nine rounds."""
    wins = sum(game.score == 1 for game in event.games)
    return _WORK_OF_A_SPARE_WIN ** min(wins, len(event.games) - norm_rules.USUAL_GAMES)


def _could_be_a_norm(event: EventReview) -> bool:
    is_long_enough = _fewest_games(event) <= len(event.games) <= norm_rules.MAX_ROUNDS
    return is_long_enough and any(game.title for game in event.games)


def _fewest_games(event: EventReview) -> int:
    """1.4.1a and b."""
    dated = norm_rules.in_force(event.month)
    return {
        EventType.TEAM_CHAMPIONSHIP: dated.team_championship_games,
        EventType.WORLD_CUP: dated.world_cup_games,
    }.get(event.kind, dated.usual_games)
