"""Divides each player's games among the months and ratings that they were played at."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from calculators.event import EventStart
from calculators.games import Game, Skip
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.games.schedule import OTHER_LIST, Claim, Fixture, Slot, schedule
from ratingdesk.readers.games.speeds import speed_of
from ratingdesk.readers.model import Entry, Facts, Kind, Options

_UNDATED = Month(0, 0)
_MOST_IN_A_MONTH = 35  # with more games, FIDE cuts a K of 20


class Turn(NamedTuple):
    """One game of one player."""

    fixture: int
    start: EventStart
    rating: int | None  # what they count as for the opponent; None if the event does not say
    skip: Skip | None
    order: int  # among everyone's games


class _Appearance(NamedTuple):
    slot: Slot
    fixture: Fixture
    claim: Claim


def arrange(
    fixtures: Sequence[Fixture], count: int, kind: Kind, options: Options, notes: list[Note]
) -> tuple[list[list[Turn]], Facts]:
    """Each of `count` players' games, event by event and oldest first; the speed and the dates."""
    speed = speed_of([(fixture.event, fixture.time_control) for fixture in fixtures], options)
    notes += speed.notes
    fixtures = [_at_speed(each, at not in speed.others) for at, each in enumerate(fixtures)]
    slots, facts = schedule(fixtures, kind, notes)
    months = (slot.month for slot in slots if fixtures[slot.fixture].skip not in OTHER_LIST)
    month = min(filter(None, months), default=None)
    players: list[list[Slot]] = [[] for _ in range(count)]
    for slot in slots:
        for claim in fixtures[slot.fixture].claims:
            players[claim.player].append(slot)
    if options.reading.uses_fide_list and not month and any(map(_may_span_months, players)):
        said = Message(
            "These games have no dates, so they are rated as one month's. If they are not, "
            "add the dates."
        )
        notes.append(Note.plain(said))
    turns = [_turns(_appearances(*each, fixtures), notes) for each in enumerate(players)]
    return turns, replace(facts, month=month, speed=speed.name, flags=speed.flags)


def entered(entry: Entry, turns: Sequence[Turn], games: Sequence[Game]) -> Entry:
    """With its games, each numbered by its event if there are several."""
    starts = tuple(dict.fromkeys(turn.start for turn in turns))
    if len(starts) > 1:
        numbers = {start: number for number, start in enumerate(starts, 1)}
        games = [g._replace(event=numbers[t.start]) for g, t in zip(games, turns, strict=True)]
    return replace(
        entry,
        rating=starts[0].rating,
        k=next((start.k for start in starts if start.k), None),
        games=tuple(games),
        order=tuple(turn.order for turn in turns),
        starts=starts if len(starts) > 1 else (),
    )


def _at_speed(fixture: Fixture, is_at_speed: bool) -> Fixture:
    if not is_at_speed and fixture.skip is not Skip.VARIANT:
        return fixture._replace(skip=Skip.OTHER_SPEED)
    return fixture


def _may_span_months(slots: Sequence[Slot]) -> bool:
    return len(slots) > _MOST_IN_A_MONTH and len({slot.tournament for slot in slots}) > 1


def _appearances(
    player: int, slots: Sequence[Slot], fixtures: Sequence[Fixture]
) -> list[_Appearance]:
    return [
        _Appearance(slot, fixtures[slot.fixture], claim)
        for slot in slots
        for claim in fixtures[slot.fixture].claims
        if claim.player == player
    ]


def _turns(games: Sequence[_Appearance], notes: list[Note]) -> list[Turn]:
    if any(earlier.fixture.line > later.fixture.line for earlier, later in pairwise(games)):
        notes.append(NOTES[Code.DATE_ORDER])
    telling = [game for game in games if game.fixture.skip not in OTHER_LIST] or games
    starts = _starts(telling, notes)
    # A tournament is rated from the list of its first day, so its first rating holds.
    listed: dict[int, int | None] = {}
    for slot, _, claim in telling:
        listed[slot.tournament] = listed.get(slot.tournament) or claim.rating
    turns = []
    start = next(iter(starts.values()))
    for slot, fixture, _ in games:
        start = starts.get((fixture.event, slot.month), start)
        rating = listed.get(slot.tournament) or start.rating
        turns.append(Turn(slot.fixture, start, rating, fixture.skip, slot.order))
    if len(starts) > 1:
        order = {start: rank for rank, start in enumerate(dict.fromkeys(starts.values()))}
        turns.sort(key=lambda turn: (turn.start.month or _UNDATED, order[turn.start]))
    return turns


def _starts(
    games: Sequence[_Appearance], notes: list[Note]
) -> dict[tuple[str, Month | None], EventStart]:
    """For each event and month. Within one, the first rating stated is the player's own."""
    ratings: dict[tuple[str | None, Month | None], int | None] = {}
    ks: dict[tuple[str, Month | None], int | None] = {}
    for (_, month, _, _), fixture, (_, rating, k) in games:
        event = fixture.event
        for key in ((event, month), (None, month)):
            if not ratings.get(key) and rating is not None:
                ratings[key] = rating
        if rating and rating != ratings[event, month]:
            notes.append(NOTES[Code.FIRST_RATING_TAG])
        ks[event, month] = ks.get((event, month)) or k
    # Events of one month at one rating are rated as one.
    merged: dict[tuple[Month | None, int | None], int | None] = {}
    keys = {}
    for (event, month), k in ks.items():
        keys[event, month] = at = month, ratings.get((event, month), ratings.get((None, month)))
        merged[at] = merged.get(at) or k
    return {key: EventStart(*at, merged[at]) for key, at in keys.items()}
