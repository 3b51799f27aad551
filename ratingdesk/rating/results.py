"""Rates a scorecard. Every page and every import's stakes come this way, so they cannot differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators import elo
from calculators.event import Basis, EventStart
from calculators.fide import period, season
from calculators.fide.first_rating import FirstRating, UnratedEvent, first_rating
from calculators.games import PLAYED
from calculators.ledger import RatedGame, RatingChange, RuleOfThumb
from calculators.messages import Message
from ratingdesk.rating.scorecard import Scorecard

Rated = RatingChange | season.Season | FirstRating

_DEVIATIONS = (
    (70, Message("Less active")),
    (110, Message("Provisional")),
    (350, Message("Very new")),
)


def rate_event(card: Scorecard) -> RatingChange:
    return card.system.rate(card.start, card.games_to_rate)


def rate_month(card: Scorecard) -> period.Period:
    return period.rate_period(card.player, [event for _, event in _fide_events(card)])


def rate_season(card: Scorecard) -> season.Season:
    events = [
        (start.month, each) for start, each in _fide_events(card) if start.month and each.games
    ]
    return season.rate_season(card.player, events)


def _fide_events(card: Scorecard) -> list[tuple[EventStart, period.Event]]:
    return [(start, period.Event(games, start.rating, start.k)) for start, games in card.by_event()]


def unrated_events(card: Scorecard) -> list[UnratedEvent]:
    found = [UnratedEvent.of_games(games, start.month) for start, games in card.by_event()]
    return found or [UnratedEvent(card.record, card.event(1).month)]


def rate_first(card: Scorecard) -> FirstRating:
    player = card.player
    return first_rating(unrated_events(card), player.month, card.next_average, player.speed)


def rate(card: Scorecard) -> Rated:
    match card.basis:
        case Basis.PERIOD:
            return rate_month(card).total
        case Basis.SEASON:
            return rate_season(card)
        case Basis.FIRST_RATING:
            return rate_first(card)
    return rate_event(card)


class Figures(NamedTuple):
    change: float | None  # None without a rating to start from
    new_rating: int | None  # None until a first rating is published


def figures(rated: Rated) -> Figures:
    if isinstance(rated, FirstRating):
        return Figures(None, rated.rating if rated.published else None)
    if isinstance(rated, RatingChange) and not rated.rating:
        return Figures(None, rated.new_rating or None)
    return Figures(rated.change, rated.new_rating)


@dataclass(frozen=True, slots=True)
class GameRow:
    opponent: int | None
    score: float | None
    counted: bool
    reason: str | None
    expected: float | None
    change: float
    rating_after: int | None


def rows_of(games: Iterable[RatedGame]) -> list[GameRow]:
    return [
        GameRow(game.opponent, game.score, reason is None, reason, expected, change, rating_after)
        for game, reason, expected, change, rating_after, _ in games
    ]


class OtherFigures(NamedTuple):
    """What the same games would give elsewhere, or for a less settled account."""

    plain_elo: RuleOfThumb | None
    deviations: Sequence[tuple[str, int, float]]  # who, their deviation, and the change
    is_for_a_win: bool  # the deviations are, as the one game is still to be played
    rule_of_thumb: float | None  # plain Elo's change, where the system has a customary K


def other_figures(card: Scorecard, working: RatingChange) -> OtherFigures:
    system, player = card.system, card.start
    is_unplayed = len(card.games) == 1 and card.games[0].result is None
    games = [card.games[0].ending(PLAYED[0])] if is_unplayed else card.games
    deviations = [
        (who, rd, system.rate(replace(player, rd=rd), games).change)
        for rd, who in (_DEVIATIONS if system.asks("rd") else ())
    ]
    plain = _plain_elo(card, working)
    customary = plain.change if plain and system.presentation.rule_of_thumb else None
    return OtherFigures(plain, deviations, is_unplayed, customary)


def _plain_elo(card: Scorecard, working: RatingChange) -> RuleOfThumb | None:
    """With the system's customary K, or else with the same K."""
    system, player = card.system, card.start
    if not player.rating or system.rules.textbook:
        return None
    if own := system.presentation.rule_of_thumb:
        return own(player, [row.game for row in working.games])
    counted = [row.game for row in working.games if row.counted]
    return elo.rule_of_thumb(player.rating, int(working.k), counted)
