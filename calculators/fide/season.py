"""Events over several months: each month is one period, and starts from the one before."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculators.event import whole_rating
from calculators.fide.first_rating import FirstRating, UnratedEvent, first_rating
from calculators.fide.period import Event, rate_period
from calculators.fide.rules import in_force
from calculators.ledger import RatedGame, RatingChange
from calculators.months import Month
from calculators.player import Player


@dataclass(frozen=True, slots=True)
class SeasonMonth:
    """A rated player's month has `rated`, and an unrated player's has `first`."""

    month: Month
    games: tuple[RatedGame, ...]
    rated: RatingChange | None = None
    first: FirstRating | None = None

    @property
    def new_rating(self) -> int | None:
        if self.first:
            return self.first.rating if self.first.published else None
        return self.rated.new_rating if self.rated else None


@dataclass(frozen=True, slots=True)
class Season:
    months: tuple[SeasonMonth, ...]  # oldest first

    @property
    def games(self) -> tuple[RatedGame, ...]:
        return tuple(row for month in self.months for row in month.games)

    @property
    def change(self) -> float | None:
        """The unrounded changes together; None if the player was never rated."""
        changes = [month.rated.change for month in self.months if month.rated]
        return round(sum(changes), 2) if changes else None

    @property
    def new_rating(self) -> int | None:
        return self.months[-1].new_rating if self.months else None

    @property
    def notes(self) -> list[str]:
        rated = (note for month in self.months if month.rated for note in month.rated.notes)
        first = self.months[-1].first if self.months else None
        return list(dict.fromkeys((*rated, *(first.notes if first else ()))))


def rate_season(player: Player, events: Sequence[tuple[Month, Event]]) -> Season:
    """`player.rating` is that of the list in force for the first event, and 0 if unrated."""
    by_month = defaultdict(list)
    for month, event in events:
        by_month[month].append(event)
    months = []
    so_far: list[UnratedEvent] = []
    for month, its_events in sorted(by_month.items()):
        rating, listed = player.rating, []
        for event in its_events:
            rating = event.rating or rating
            listed.append(replace(event, rating=rating))
        # Our own figure for the last month counts towards the peak only if it is used.
        peak_before = player.peak or 0
        peak = max(peak_before, *(event.rating or 0 for event in listed))
        player = replace(player, month=month, rating=rating, peak=peak)
        if rating:
            so_far = []
            period = rate_period(player, listed, peak_before)
            rated = replace(period.total, k=period.events[-1].k)
            months.append(SeasonMonth(month, rated.games, rated=rated))
            player = _after_period(player, rated)
            continue
        so_far = _recent(so_far, month)
        so_far += [UnratedEvent.of_games(event.games, month) for event in its_events]
        first = first_rating(so_far, month, speed=player.speed, still_unrated=True)
        rows = (RatedGame(game, game.exclusion) for event in its_events for game in event.games)
        months.append(SeasonMonth(month, tuple(rows), first=first))
        # Whether the first rating is ours or stated later, it is a newcomer's.
        player = replace(player, rating=months[-1].new_rating or 0, played=first.pooled.games)
    return Season(tuple(months))


def _recent(so_far: Sequence[UnratedEvent], month: Month) -> list[UnratedEvent]:
    """Without those that expired long ago, so that each month of a long list costs the same.

    The first with games stays, as only that one is thrown out for having no points.
    """
    oldest = 2 * in_force(month).first_rating.window_months
    first = next((each for each in so_far if each.record.games), None)
    return [each for each in so_far if each is first or month.since(each.month or month) < oldest]


def _after_period(player: Player, rated: RatingChange) -> Player:
    # 7.2.1. A rating that began under the floor is not FIDE's, and is carried on as it is.
    drops_out = rated.new_rating < in_force(player.month, player.speed).floor <= player.rating
    played = None if player.played is None else player.played + rated.counted_games
    rating = 0 if drops_out else whole_rating(rated.new_rating)
    return replace(player, rating=rating, played=played)
