"""Rates a scorecard. Every page and every import's stakes come this way, so they cannot differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators import elo
from calculators.event import Basis, EventStart, Participant
from calculators.fide import period, season
from calculators.fide.first_rating import FirstRating, UnratedEvent, first_rating
from calculators.fide.rules import in_force
from calculators.games import PLAYED
from calculators.ledger import RatedGame, RatingChange, RuleOfThumb
from calculators.messages import Message
from calculators.newcomers import NationalFirst, national_first
from calculators.performance import Record
from ratingdesk.rating.scorecard import Scorecard

Rated = RatingChange | season.Season | FirstRating | NationalFirst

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
    if events:
        # If an earlier event with its own rating was added, ours is still the first-entered one's.
        (month, entered), own = events[0], card.player.rating
        earliest, added = min(events, key=lambda each: each[0])
        if earliest < month and own and added.rating not in (None, own):
            events[0] = month, replace(entered, rating=entered.rating or own)
    return season.rate_season(card.player, events)


def _fide_events(card: Scorecard) -> list[tuple[EventStart, period.Event]]:
    """A master's K is for good, so it holds for the events after the one that states it."""
    master, events = in_force(card.player.month).k.master_k, card.by_event()
    since = min((s.month for s, _ in events if s.k == master and s.month), default=None)
    found = []
    for start, games in events:
        is_master = since and start.month and start.month >= since and not card.player.k
        k = start.k or (master if is_master else None)
        found.append((start, period.Event(games, start.rating, k)))
    return found


def unrated_events(card: Scorecard) -> list[UnratedEvent]:
    """Rounds that are not paired yet are against the opponents' average."""
    found = [UnratedEvent.of_games(games, start.month) for start, games in card.by_event()]
    *earlier, last = found or [UnratedEvent(card.record, card.event(1).month)]
    met = card.record if card.record.games else Record(last.pairings, 0)
    average = card.next_average or (met.average if met.games else None)
    to_come = (average,) * (card.rounds_to_come or 0) if average else ()
    return [*earlier, replace(last, pairings=(*last.pairings, *to_come))]


def rate_first(card: Scorecard) -> FirstRating:
    player, may_go_on = card.player, card.rounds_to_come is None
    events = unrated_events(card)
    return first_rating(events, player.month, card.next_average, player.speed, may_go_on=may_go_on)


def rate(card: Scorecard) -> Rated:
    match card.basis:
        case Basis.PERIOD:
            return rate_month(card).total
        case Basis.SEASON:
            return rate_season(card)
        case Basis.FIRST_RATING if card.system.rules.newcomer:
            return national_first(card.system, card.start, card.games_to_rate)
        case Basis.FIRST_RATING:
            return rate_first(card)
    return rate_event(card)


class Figures(NamedTuple):
    change: float | None  # None without a rating to start from
    new_rating: int | None  # None until a first rating is published


def figures(rated: Rated) -> Figures:
    if isinstance(rated, FirstRating | NationalFirst):
        return Figures(None, rated.rating if rated.published else None)
    if isinstance(rated, RatingChange) and not rated.rating:
        return Figures(None, rated.new_rating or None)
    return Figures(rated.change, rated.new_rating)


def figures_of(card: Scorecard) -> Figures:
    if card.basis is not Basis.EVENTS_IN_TURN:
        return figures(rate(card))
    alone = Participant(card.player, card.games, starts=card.events)
    (rated,) = card.system.rate_event([alone]).players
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
