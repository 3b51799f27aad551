"""A whole event by FIDE's rules: first ratings for the unrated, and several events by month."""

from collections import Counter
from collections.abc import Sequence

from calculators.event import (
    Basis,
    Participant,
    RatedEvent,
    RatedPlayer,
    by_event,
    not_rated,
    rated_as,
)
from calculators.fide.first_rating import UnratedEvent, first_rating
from calculators.fide.period import Event, rate_period
from calculators.fide.rating import rate
from calculators.fide.rules import coverage_notes
from calculators.fide.season import rate_season
from calculators.games import UNRATED, Game, Skip
from calculators.messages import Message
from calculators.performance import Record


def rate_event(field: Sequence[Participant]) -> RatedEvent:
    notes = coverage_notes(field[0].player.month) if field else []
    met = [{other for other in each.opponents if other is not None} for each in field]
    # A single game may be from any event, and so may two where a field plays double rounds.
    fewest = 2 if len(field) == 2 else 3
    entered = [
        _without_unrated_match(each, fewest) if _is_in_a_pair(place, met) else each
        for place, each in enumerate(field)
    ]
    if any(after is not before for after, before in zip(entered, field, strict=True)):
        notes.append(Message("FIDE does not rate a match in which a player is unrated."))
    return RatedEvent(tuple(map(_rate_one, entered)), tuple(notes))


def _is_in_a_pair(place: int, met: Sequence[set[int]]) -> bool:
    """Whether they are one of two who meet nobody else."""
    return len(met[place]) == 1 and all(met[other] == {place} for other in met[place])


def _without_unrated_match(each: Participant, fewest: int) -> Participant:
    """6.1. A match is `fewest` games or more in one event."""
    sizes = Counter(game.event for game in each.games if game.opponent is not None)

    def is_left_out(game: Game) -> bool:
        own = each.starts[game.event - 1].rating if each.starts else None
        is_unrated = not (each.player.rating if own is None else own)
        is_against_unrated = game.opponent == UNRATED or game.skip is Skip.NATIONAL
        return sizes[game.event] >= fewest and (is_unrated or is_against_unrated)

    if not any(map(is_left_out, each.games)):
        return each
    return each._replace(
        games=[g._replace(skip=Skip.NOT_RATED) if is_left_out(g) else g for g in each.games]
    )


def _rate_one(each: Participant) -> RatedPlayer:
    player = each.player
    if each.starts:
        groups = by_event(each.games, len(each.starts))
        events = [Event(g, s.rating, s.k) for g, s in zip(groups, each.starts, strict=True)]
        if len({start.month for start in each.starts}) > 1 or not player.rating:
            return _month_by_month(each, events)
        return rated_as(each, Basis.PERIOD, rate_period(player, events).total)
    if player.rating:
        return rated_as(each, Basis.EVENT, rate(player, each.games))
    unrated = not_rated(each, Basis.FIRST_RATING if each.games else None)
    if not each.is_complete:
        return unrated
    first = first_rating([UnratedEvent(Record.of_games(each.games))], player.month)
    published = first.rating if first.published else None
    return unrated._replace(new_rating=published, first_rating=first.rating)


def _month_by_month(each: Participant, events: Sequence[Event]) -> RatedPlayer:
    months = [start.month or each.player.month for start in each.starts]
    season = rate_season(each.player, list(zip(months, events, strict=True)))
    last = season.months[-1]
    if not each.is_complete:
        return RatedPlayer(each, Basis.SEASON, season.games)
    return RatedPlayer(
        each,
        Basis.SEASON,
        season.games,
        last.rated.k if last.rated else None,
        season.change,
        season.new_rating,
        last.first.rating if last.first else None,
    )
