"""A whole event's DWZ: first ratings, then exceptional performances, then everybody's change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from calculators.dwz import rules
from calculators.dwz.newcomers import joint_performances
from calculators.dwz.rating import expected_total, performance, rate
from calculators.event import (
    EventStart,
    Participant,
    RatedEvent,
    RatedPlayer,
    against,
    is_one_section,
    meetings_of,
    rate_alone,
    rate_newcomer,
    whole_rating,
)
from calculators.messages import Message, Plural
from calculators.player import Player

_PRINTED_ROUNDING = 0.005  # of an expected score that is summed from a table of three decimals


def rate_event(field: Sequence[Participant]) -> RatedEvent:
    entered = [_as_stated(_by_evaluation(each)) for each in field]
    notes = list(_notes(field, entered))
    shifts: list[str] = []
    if is_one_section(entered):
        entered, shifts = _as_counted(entered)
    codes = ("as-counted",) if shifts else ()
    return RatedEvent(tuple(map(_rate_one, entered)), (*notes, *shifts), "", codes)


def _rate_one(each: Participant) -> RatedPlayer:
    if each.player.rating or each.starts:
        return rate_alone(rate, each, _evaluated)
    return rate_newcomer(rate, each)


def _evaluated(player: Player) -> Player:
    index = player.own_input("index")
    return player.with_own_inputs(index=index + 1) if index else player


def _by_evaluation(each: Participant) -> Participant:
    """A league season is rated once, at its end. A new DWZ shows where one evaluation ended."""
    if not each.starts:
        return each
    starts: list[EventStart] = []
    numbers = []
    for start in each.starts:
        if starts and start.rating in (None, starts[-1].rating):
            starts[-1] = starts[-1]._replace(month=start.month or starts[-1].month)
        else:
            starts.append(start)
        numbers.append(len(starts))
    games = [game._replace(event=numbers[game.event - 1]) for game in each.games]
    if len(starts) > 1:
        return each._replace(games=games, starts=starts)
    month, rating, *_ = starts[0]
    player = each.player
    player = replace(player, rating=rating or player.rating, month=month or player.month)
    return Participant(player, games, each.opponents)


def _as_stated(each: Participant) -> Participant:
    """What only an import can state, put as the player's own page takes it."""
    player = each.player
    index, correction = player.own_input("index"), player.own_input("correction")
    if player.own_input("on_fide_rating"):
        index = index or rules.INDEX_ON_ENTRY
    printed = player.own_input("printed_expected")
    if printed is not None and correction is None and player.rating:
        gap = printed - expected_total(player.rating, each.games)
        correction = round(gap, 3) if abs(gap) > _PRINTED_ROUNDING else None
    stated = player.with_own_inputs(
        index=index, correction=correction, on_fide_rating=None, printed_expected=None
    )
    return each._replace(player=stated)


def _as_counted(field: Sequence[Participant]) -> tuple[list[Participant], list[str]]:
    """Everybody against the ratings that count, and what there is to say about those."""
    edition = rules.in_force(max(each.player.month for each in field))
    ratings = [each.player.rating for each in field]
    meetings = [meetings_of(each) if each.is_complete else () for each in field]
    levels = joint_performances(ratings, meetings, edition)
    # Newcomers meet each other at their performance, and everybody else at their first DWZ.
    uncorrected = [whole_rating(levels[p]) if p in levels else r for p, r in enumerate(ratings)]
    firsts = {p: _rate_one(against(field[p], uncorrected)).new_rating for p in levels}
    with_firsts = [firsts.get(place) or rating for place, rating in enumerate(ratings)]
    exceptional = {}
    for place, each in enumerate(field):
        if edition.exceptional_margin and ratings[place] and each.is_complete:
            level = performance(against(each, with_firsts).games) or 0
            if level > ratings[place] + edition.exceptional_margin:
                exceptional[place] = whole_rating(level)
    counted = [exceptional.get(place, rating) for place, rating in enumerate(with_firsts)]
    notes: list[str] = []
    if exceptional:
        notes.append(
            Plural(
                "{count} player performed over {margin} above their DWZ, and counts at that "
                "performance for their opponents.",
                "{count} players performed over {margin} above their DWZ, and count at that "
                "performance for their opponents.",
                len(exceptional),
                margin=edition.exceptional_margin,
            )
        )
    if levels:
        notes.append(
            Message(
                "Newcomers count at their first DWZ. That is an estimate, as their games from "
                "earlier events are not known."
            )
        )
    entered = [
        against(each, uncorrected if place in levels else counted)
        for place, each in enumerate(field)
    ]
    return entered, notes


def _notes(field: Sequence[Participant], entered: Sequence[Participant]) -> Iterator[str]:
    if any(len(a.starts) > len(b.starts) for a, b in zip(field, entered, strict=True)):
        yield Message("Games played at one DWZ are rated together, as a league season is.")
    if any(each.player.own_input("correction") for each in entered):
        yield Message("The expected score is corrected, as opponents counted at other ratings.")
