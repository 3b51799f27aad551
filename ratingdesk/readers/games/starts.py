"""Divides each player's games among the months and ratings that they were played at."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from calculators.event import EventStart
from calculators.games import Game, Skip
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.games.record import GameRecord
from ratingdesk.readers.games.schedule import schedule
from ratingdesk.readers.games.speeds import speed_of
from ratingdesk.readers.model import Entry, Facts, Kind, Options

_UNDATED = Month(0, 0)
_MOST_IN_A_MONTH = 35  # with more games, FIDE cuts a K of 20
_NO_DATES = Message(
    "These games have no dates, so they are rated as one month's. If they are not, add the dates."
)


Starts = dict[int, EventStart]
"""One player's games in the order of rating: each one's index, and how they began its event."""


def arrange(
    games: Sequence[GameRecord], players: int, kind: Kind, options: Options, notes: list[Note]
) -> tuple[list[GameRecord], list[Starts], Facts]:
    """The games oldest first, each player's share of them, and their speed and dates."""
    speed = speed_of([(game.event, game.time_control) for game in games], options)
    notes += speed.notes
    games = [_at_other_speed(g) if at in speed.others else g for at, g in enumerate(games)]
    games, facts = schedule(games, kind, notes)
    month = min((g.month for g in games if g.month and not g.is_for_another_list), default=None)
    played: list[dict[int, GameRecord]] = [{} for _ in range(players)]
    for index, game in enumerate(games):
        for side in game.sides:
            if side.place is not None:
                played[side.place][index] = game
    if options.reading.uses_fide_list and not month and any(map(_may_span_months, played)):
        notes.append(Note.plain(_NO_DATES))
    starts = [_starts(place, own, notes) for place, own in enumerate(played)]
    return games, starts, replace(facts, month=month, speed=speed.name, flags=speed.flags)


def entered(entry: Entry, starts: Starts, games: Sequence[Game]) -> Entry:
    """With its games, each numbered by its event if there are several."""
    events = tuple(dict.fromkeys(starts.values()))
    if len(events) > 1:
        numbers = {start: number for number, start in enumerate(events, 1)}
        games = [g._replace(event=numbers[s]) for g, s in zip(games, starts.values(), strict=True)]
    return entry._replace(
        rating=events[0].rating,
        k=next((start.k for start in events if start.k), None),
        games=tuple(games),
        order=tuple(starts),
        starts=events if len(events) > 1 else (),
    )


def on_this_list(games: Collection[GameRecord]) -> Collection[GameRecord]:
    """Those of a player's games whose ratings count. All of them, if none is for this list."""
    return [game for game in games if not game.is_for_another_list] or games


def _at_other_speed(game: GameRecord) -> GameRecord:
    return game if game.skip is Skip.VARIANT else game._replace(skip=Skip.OTHER_SPEED)


def _may_span_months(own: dict[int, GameRecord]) -> bool:
    return len(own) > _MOST_IN_A_MONTH and len({game.tournament for game in own.values()}) > 1


def _starts(place: int, own: dict[int, GameRecord], notes: list[Note]) -> Starts:
    if any(earlier.line > later.line for earlier, later in pairwise(own.values())):
        notes.append(NOTES[Code.DATE_ORDER])
    events = _event_starts(place, on_this_list(own.values()), notes)
    starts = {}
    start = next(iter(events.values()))
    for index, game in own.items():
        # A game for another list goes with the event before it.
        starts[index] = start = events.get((game.event, game.month), start)
    if len(events) == 1:
        return starts
    ranks = {start: rank for rank, start in enumerate(dict.fromkeys(events.values()))}
    return dict(
        sorted(starts.items(), key=lambda each: (each[1].month or _UNDATED, ranks[each[1]]))
    )


def _event_starts(
    place: int, games: Iterable[GameRecord], notes: list[Note]
) -> dict[tuple[str, Month | None], EventStart]:
    """For each event and month. Within one, the first rating stated is the player's own."""
    ratings: dict[tuple[str | None, Month | None], int | None] = {}
    ks: dict[tuple[str, Month | None], int | None] = {}
    for game in games:
        event, month, side = game.event, game.month, game.side_of(place)
        for key in ((event, month), (None, month)):
            if not ratings.get(key) and side.rating is not None:
                ratings[key] = side.rating
        if side.rating and side.rating != ratings[event, month]:
            notes.append(NOTES[Code.FIRST_RATING_TAG])
        ks[event, month] = ks.get((event, month)) or side.k
    # Events of one month at one rating are rated as one.
    merged: dict[tuple[Month | None, int | None], int | None] = {}
    keys = {}
    for (event, month), k in ks.items():
        keys[event, month] = at = month, ratings.get((event, month), ratings.get((None, month)))
        merged[at] = merged.get(at) or k
    return {key: EventStart(*at, merged[at]) for key, at in keys.items()}
