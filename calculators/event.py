"""A whole event: everybody who took part, and what becomes of their ratings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from calculators.fide.norms.rules import EventType
from calculators.games import MAX_RATING, Game, Skip
from calculators.ledger import RatedGame, RatingChange
from calculators.messages import Message
from calculators.months import Month
from calculators.player import Player
from calculators.rounding import round_half_away

_NOT_RATED_YET = Message("The player had no rating yet.")
_Rate = Callable[[Player, Sequence[Game]], RatingChange]

Meetings = tuple[tuple[int, float], ...]
"""A player's games that were played: the opponent's place in the field, and the score."""


class EventStart(NamedTuple):
    """How a player began one of their several events. None where that is not stated."""

    month: Month | None = None
    rating: int | None = None
    k: int | None = None
    kind: EventType | None = None  # for norms, which take None for a Swiss


class Participant(NamedTuple):
    player: Player  # rated 0 if they have no rating
    games: Sequence[Game]
    opponents: Sequence[int | None] = ()  # each game's opponent, by their place in the field
    starts: Sequence[EventStart] = ()  # by `Game.event`, if there are several

    @property
    def is_complete(self) -> bool:
        return not any(game.skip is Skip.MISSING for game in self.games)


class Basis(Enum):
    """Which calculation rated a player."""

    EVENT = auto()
    FIRST_RATING = auto()
    PERIOD = auto()  # several events of one month
    SEASON = auto()  # month by month
    EVENTS_IN_TURN = auto()


class RatedPlayer(NamedTuple):
    """A figure is None where the event cannot tell it."""

    entered: Participant  # as the calculation took them, so that it can be done again
    basis: Basis | None  # None if they cannot be rated
    games: tuple[RatedGame, ...]
    k: float | None = None
    change: float | None = None
    new_rating: int | None = None
    first_rating: int | None = None  # so far, if it is not yet the new rating too


class RatedEvent(NamedTuple):
    players: tuple[RatedPlayer, ...]
    notes: tuple[str, ...] = ()
    caveat: str = ""  # in place of the system's own
    assumptions: tuple[str, ...] = ()  # codes for what each player's own page should say


def whole_rating(rating: float) -> int:
    return min(MAX_RATING, max(1, round_half_away(rating)))


def is_one_section(field: Sequence[Participant]) -> bool:
    """One event, in which every game is between two of these players."""
    linked = all(len(each.opponents) == len(each.games) and not each.starts for each in field)
    return len(field) > 1 and linked


def meetings_of(each: Participant) -> Meetings:
    """With the games against unrated players."""
    return tuple(
        (opponent, game.score or 0)
        for opponent, game in zip(each.opponents, each.games, strict=True)
        if opponent is not None and game._replace(opponent=1).exclusion is None
    )


def against(each: Participant, ratings: Sequence[int]) -> Participant:
    """With every opponent at the rating that stands at their place in the field."""
    games = [
        game if opponent is None else game._replace(opponent=ratings[opponent])
        for opponent, game in zip(each.opponents, each.games, strict=True)
    ]
    return each._replace(games=games)


def not_rated(each: Participant, basis: Basis | None = None) -> RatedPlayer:
    return RatedPlayer(each, basis, tuple(RatedGame(game, game.exclusion) for game in each.games))


def rated_as(each: Participant, basis: Basis, result: RatingChange) -> RatedPlayer:
    """A player whose opponent is missing gets the working, but no change."""
    if not each.is_complete:
        return RatedPlayer(each, basis, result.games, result.k)
    return RatedPlayer(each, basis, result.games, result.k, result.change, result.new_rating)


def rate_newcomer(rate: _Rate, each: Participant) -> RatedPlayer:
    """Where `rate` takes a rating of 0. The games of several events count together."""
    each = each._replace(games=[game._replace(event=1) for game in each.games], starts=())
    result = rate(each.player, each.games)
    first = (result.new_rating or None) if each.is_complete else None
    basis = Basis.EVENT if each.games else None
    return RatedPlayer(each, basis, result.games, new_rating=first, first_rating=first)


def rate_alone(
    rate: _Rate, each: Participant, after: Callable[[Player], Player] = lambda player: player
) -> RatedPlayer:
    """Against the opponents' ratings as they stand; several events, one after the other.

    `after` is what else an event changes about the player.
    """
    player = each.player
    if not player.rating and not any(start.rating for start in each.starts):
        return not_rated(each)._replace(k=player.k)
    if not each.starts:
        return rated_as(each, Basis.EVENT, rate(player, each.games))
    results: list[RatingChange] = []
    rows: list[RatedGame] = []
    for start, games in zip(each.starts, by_event(each.games, len(each.starts)), strict=True):
        rating, month = start.rating or player.rating, start.month or player.month
        if not rating:
            rows += (RatedGame(game, game.exclusion or _NOT_RATED_YET) for game in games)
            continue
        player = replace(player, rating=rating, month=month, peak=max(player.peak or 0, rating))
        results.append(result := rate(player, games))
        rows += result.games
        played = None if player.played is None else player.played + result.counted_games
        player = after(replace(player, rating=whole_rating(result.new_rating), played=played))
    total = replace(results[-1], games=tuple(rows), change=sum(one.change for one in results))
    return rated_as(each, Basis.EVENTS_IN_TURN, total)


def by_event(games: Sequence[Game], events: int = 0) -> list[tuple[Game, ...]]:
    """The games of event 1, of event 2 and so on: `events` groups, or up to the highest used."""
    groups: list[list[Game]] = [[] for _ in range(max([events, *(game.event for game in games)]))]
    for game in games:
        groups[game.event - 1].append(game)
    return [tuple(group) for group in groups]
