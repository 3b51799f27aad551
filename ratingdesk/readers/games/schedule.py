"""Puts games in the order of their dates and rounds, and finds the month that each is rated in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from calculators.games import Skip
from calculators.messages import Message, Plural
from calculators.months import Month
from ratingdesk.notes import Note
from ratingdesk.readers.errors import AmbiguousError, quoted
from ratingdesk.readers.model import Facts, Kind
from ratingdesk.readers.values.dates import Day, date_column, is_like_a_date, month_of, runs_forward

# In days. A congress is played daily, but for a rest day; a club's tournament takes a few months.
_LONGEST_REST, _LONGEST_CONGRESS, _LONGEST_UNNAMED = 2, 31, 14
_LONGEST_BREAK, _LONGEST_TOURNAMENT = 21, 90
# These games state a rating from another list, so they say nothing about this one.
OTHER_LIST = (Skip.OTHER_SPEED, Skip.VARIANT)
_ROUND_NUMBER = re.compile(r"[0-9]{1,4}")
_NAMES_A_ROUND = re.compile(r"(?:round|rd|game|board)\W*[0-9]")


class Claim(NamedTuple):
    """What a game states about one of its players."""

    player: int  # their place in the reading
    rating: int | None
    k: int | None


class Fixture(NamedTuple):
    """When and how a game was played, and by whom."""

    line: int
    event: str  # empty if it has no name
    date: str
    event_date: str
    round: tuple[int, ...]
    time_control: str
    claims: tuple[Claim, ...]
    skip: Skip | None


class Slot(NamedTuple):
    fixture: int
    month: Month | None  # of the tournament's start, if the game is part of one
    tournament: int  # shared by the games that start from one list
    order: int


def event_key(name: str) -> str:
    """Broadcasts and studies put a round's or a board's name where the event's belongs."""
    key = " ".join(name.casefold().split()).strip("?-")
    return "" if _NAMES_A_ROUND.match(key) else key


def round_numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, _ROUND_NUMBER.findall(text[:20])))


def schedule(
    fixtures: Sequence[Fixture], kind: Kind, notes: list[Note]
) -> tuple[list[Slot], Facts]:
    """Oldest first, and with them the first day and the last."""
    stated = _stated_days(fixtures, kind, notes)
    starts = _event_starts(fixtures)
    events = _group_by_event(fixtures)
    days = _all_days(fixtures, events, stated, starts)
    order = _order(fixtures, events, days)
    if not days:
        opening = {index: event[0] for event in events for index in event if fixtures[index].event}
        return [
            Slot(index, None, opening.get(index, index), at) for at, index in enumerate(order)
        ], Facts(kind)
    first_day, last_day = _span(stated)
    slots: dict[int, Slot] = {}
    places = {index: at for at, index in enumerate(order)}
    for event in events:
        dated = sorted(event, key=days.__getitem__)
        for run in _runs(dated, fixtures, days):
            first, start = days[run[0]], starts[run[0]]
            if start and run[0] == dated[0] and 0 < first.ordinal - start.ordinal <= _LONGEST_BREAK:
                first = start
            slots |= {index: Slot(index, month_of(first), run[0], places[index]) for index in run}
    guessed = [i for i in order if not (month_of(stated[i]) or starts[i])]
    months = {slot.month for slot in slots.values()}
    if guessed and len(months) > 1 and (month := slots[guessed[0]].month):
        said = Plural(
            "{count} game has no clear date, on line {line}. It is rated in {month}.",
            "{count} games have no clear date. The first, on line {line}, is rated in {month}.",
            len(guessed),
            line=fixtures[guessed[0]].line,
            month=month.name,
        )
        notes.append(Note.plain(said))
    return [slots[index] for index in order], Facts(kind, first_day=first_day, last_day=last_day)


def _span(days: Sequence[Day | None]) -> tuple[date | None, date | None]:
    whole = [each for day in set(days) if day and (each := day.whole)]
    return min(whole, default=None), max(whole, default=None)


def _event_starts(fixtures: Sequence[Fixture]) -> list[Day | None]:
    choices = date_column([fixture.event_date for fixture in fixtures]).choices
    pairs = zip(choices[0], choices[-1], strict=True)
    return [one if one == other and month_of(one) else None for one, other in pairs]


def _all_days(
    fixtures: Sequence[Fixture],
    events: list[list[int]],
    stated: list[Day | None],
    starts: list[Day | None],
) -> list[Day]:
    """What a date lacks comes from its event, or else from the game above. Empty if undated."""
    days = list(stated)
    for event in events:
        has_rounds = fixtures[event[0]].event and all(fixtures[index].round for index in event)
        _fill(days, sorted(event, key=lambda i: fixtures[i].round) if has_rounds else event)
    days = [day if month_of(day) else start or day for day, start in zip(days, starts, strict=True)]
    _fill(days, range(len(days)))
    known = set(filter(None, days))
    if len(known) < 2 and not any(day.month for day in known):
        return []
    above = next(filter(None, days))
    return [(above := day or above)._replace(month=above.month or 1) for day in days]


def _fill(days: list[Day | None], indexes: Sequence[int]) -> None:
    last = next((day for index in indexes if (day := days[index]) and day.day), None)
    for index in indexes if last else ():
        day = days[index]
        if day and day.day:
            last = day
        elif not day or (last and day.year == last.year and day.month in (0, last.month)):
            days[index] = last


def _order(fixtures: Sequence[Fixture], events: list[list[int]], days: list[Day]) -> list[int]:
    # In a list with the newest game first, so are the games of one day.
    step = -1 if days and days[0] > days[-1] and runs_forward(days[::-1]) else 1
    keys = {}
    for event in events:
        opening, latest = step * event[::step][0], tuple[int, ...]()
        for index in event[::step]:
            latest = fixtures[index].round or latest
            keys[index] = (days[index] if days else None, opening, latest, step * index)
    return sorted(keys, key=keys.__getitem__)


def _runs(event: list[int], fixtures: Sequence[Fixture], days: list[Day]) -> list[list[int]]:
    """One event's games, oldest first, in the groups that start from one list."""
    ordinals = {index: days[index].ordinal for index in event}
    games = [fixtures[index] for index in event]
    is_named = bool(games[0].event)

    def span(run: list[int]) -> int:
        return ordinals[run[-1]] - ordinals[run[0]]

    gaps = [ordinals[later] - ordinals[earlier] for earlier, later in pairwise(event)]
    longest = _LONGEST_TOURNAMENT if _has_rounds(games) else _LONGEST_CONGRESS
    is_close = max(gaps, default=0) <= _LONGEST_BREAK and span(event) <= longest
    if is_named and is_close and _ratings_hold(games):
        return [event]
    daily = [[event[0]]]
    for gap, index in zip(gaps, event[1:], strict=True):
        if gap > _LONGEST_REST:
            daily.append([])
        daily[-1].append(index)
    runs = []
    longest = _LONGEST_CONGRESS if is_named else _LONGEST_UNNAMED
    for run in daily:
        is_one = is_named or _ratings_hold(fixtures[index] for index in run)
        runs += [run] if is_one and span(run) <= longest else [[each] for each in run]
    return runs


def _has_rounds(games: Sequence[Fixture]) -> bool:
    """Whether they are numbered as one tournament's, in which nobody plays a round twice."""
    turns = [(claim.player, game.round) for game in games for claim in game.claims]
    return all(game.round for game in games) and len(set(turns)) == len(turns)


def _ratings_hold(fixtures: Iterable[Fixture]) -> bool:
    """Whether everybody has one rating throughout."""
    first: dict[int, int] = {}
    return all(
        first.setdefault(player, rating) == rating
        for fixture in fixtures
        if fixture.skip not in OTHER_LIST
        for player, rating, _ in fixture.claims
        if rating
    )


def _group_by_event(fixtures: Sequence[Fixture]) -> list[list[int]]:
    events = defaultdict(list)
    for index, fixture in enumerate(fixtures):
        events[fixture.event].append(index)
    return list(events.values())


def _stated_days(fixtures: Sequence[Fixture], kind: Kind, notes: list[Note]) -> list[Day | None]:
    column = date_column([fixture.date for fixture in fixtures])
    days = column.choices[0]
    if not any(days):
        _report_unread(fixtures, kind, notes)
    if len(column.choices) == 1:
        return days
    doubtful = column.doubtful
    example = fixtures[doubtful[0]]
    likely = column.in_order()
    if len(likely) != 1:
        is_one_day = len(set(filter(None, days))) == 1
        likely = column.within_a_month() if is_one_day or _ratings_hold(fixtures) else []
    if likely and (month := month_of(likely[0][doubtful[0]])):
        said = Message(
            "The date {date} is read as one in {month}. If that is wrong, write the dates like "
            "2026-03-14.",
            date=quoted(example.date),
            month=month.name,
        )
        notes.append(Note.plain(said))
        return likely[0]
    if kind is Kind.PGN and 2 * len(doubtful) < len(fixtures):
        return [one if one == other else None for one, other in zip(*column.choices, strict=True)]
    problem = Message(
        "In {date}, either the day or the month could come first. Write the dates like 2026-03-14.",
        date=quoted(example.date),
    )
    raise AmbiguousError(problem, example.line)


def _report_unread(fixtures: Sequence[Fixture], kind: Kind, notes: list[Note]) -> None:
    unread = {each.date: each for each in fixtures if is_like_a_date(each.date)}
    if len(unread) < 2:
        return
    text, fixture = next(iter(unread.items()))
    if kind is not Kind.PGN and not _ratings_hold(fixtures):
        problem = Message(
            "{date} is not a whole date. Write the dates with their year, like 2026-03-14.",
            date=quoted(text),
        )
        raise AmbiguousError(problem, fixture.line)
    said = Message(
        "{date} is not a whole date, so the games are rated as one month's. If they are not, "
        "write the dates like 2026-03-14.",
        date=quoted(text),
    )
    notes.append(Note.plain(said))
