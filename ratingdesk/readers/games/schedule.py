"""Puts games in the order of their dates and rounds, and finds the month that each is rated in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from calculators.messages import Message, Plural
from calculators.months import Month
from ratingdesk.notes import Note
from ratingdesk.readers.errors import AmbiguousError, quoted
from ratingdesk.readers.games.record import GameRecord
from ratingdesk.readers.model import Facts, Kind
from ratingdesk.readers.values.dates import Day, date_column, is_like_a_date, month_of, runs_forward

# In days. A congress has at most a rest day between rounds; a club's tournament takes months.
_LONGEST_REST, _LONGEST_CONGRESS, _LONGEST_UNNAMED = 2, 31, 14
_LONGEST_BREAK, _LONGEST_TOURNAMENT = 21, 90


def schedule(
    games: Sequence[GameRecord], kind: Kind, notes: list[Note]
) -> tuple[list[GameRecord], Facts]:
    """The games oldest first, each with its tournament and month; and their first and last day."""
    stated = _stated_days(games, kind, notes)
    starts = _event_starts(games)
    events = _group_by_event(games)
    days = _all_days(games, events, stated, starts)
    order = _order(games, events, days)
    if not days:
        opening = {index: event[0] for event in events for index in event if games[index].event}
        return [games[i]._replace(tournament=opening.get(i, i)) for i in order], Facts(kind)
    dated = list(games)
    for event in events:
        for number, run in enumerate(_runs(sorted(event, key=days.__getitem__), games, days)):
            first, start = days[run[0]], starts[run[0]]
            if start and number == 0 and 0 < first.ordinal - start.ordinal <= _LONGEST_BREAK:
                first = start
            month = month_of(first)
            for index in run:
                dated[index] = games[index]._replace(tournament=run[0], month=month)
    guessed = [dated[i] for i in order if not (month_of(stated[i]) or starts[i])]
    if guessed and guessed[0].month and len({game.month for game in dated}) > 1:
        said = Plural(
            "{count} game has no clear date, on line {line}. It is rated in {month}.",
            "{count} games have no clear date. The first, on line {line}, is rated in {month}.",
            len(guessed),
            line=guessed[0].line,
            month=guessed[0].month.name,
        )
        notes.append(Note.plain(said))
    first_day, last_day = _span(stated)
    in_order = tuple(days[index].whole for index in order)
    facts = Facts(kind, first_day=first_day, last_day=last_day, days=in_order)
    if len(events) == 1 and games[0].event:
        facts = replace(facts, months=tuple(Month(days[i].year, days[i].month) for i in order))
    return [dated[i] for i in order], facts


def _span(days: Sequence[Day | None]) -> tuple[date | None, date | None]:
    whole = [each for day in set(days) if day and (each := day.whole)]
    return min(whole, default=None), max(whole, default=None)


def _event_starts(games: Sequence[GameRecord]) -> list[Day | None]:
    choices = date_column([game.event_date for game in games]).choices
    pairs = zip(choices[0], choices[-1], strict=True)
    return [one if one == other and month_of(one) else None for one, other in pairs]


def _all_days(
    games: Sequence[GameRecord],
    events: list[list[int]],
    stated: list[Day | None],
    starts: list[Day | None],
) -> list[Day]:
    """What a date lacks comes from its event, or else from the game above. Empty if undated."""
    days = list(stated)
    for event in events:
        has_rounds = games[event[0]].event and all(games[index].round_numbers for index in event)
        _fill(days, sorted(event, key=lambda i: games[i].round_numbers) if has_rounds else event)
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


def _order(games: Sequence[GameRecord], events: list[list[int]], days: list[Day]) -> list[int]:
    # In a list with the newest game first, so are the games of one day.
    step = -1 if days and days[0] > days[-1] and runs_forward(days[::-1]) else 1
    keys = {}
    for event in events:
        opening, latest = step * event[::step][0], tuple[int, ...]()
        for index in event[::step]:
            latest = games[index].round_numbers or latest
            keys[index] = (days[index] if days else None, opening, latest, step * index)
    return sorted(keys, key=keys.__getitem__)


def _runs(event: list[int], games: Sequence[GameRecord], days: list[Day]) -> list[list[int]]:
    """One event's games, oldest first, in the groups that start from one list."""
    ordinals = {index: days[index].ordinal for index in event}
    own = [games[index] for index in event]
    is_named = bool(own[0].event)

    def span(run: list[int]) -> int:
        return ordinals[run[-1]] - ordinals[run[0]]

    gaps = [ordinals[later] - ordinals[earlier] for earlier, later in pairwise(event)]
    longest = _LONGEST_TOURNAMENT if _has_rounds(own) else _LONGEST_CONGRESS
    is_close = max(gaps, default=0) <= _LONGEST_BREAK and span(event) <= longest
    if is_named and is_close and _ratings_hold(own):
        return [event]
    daily = [[event[0]]]
    for gap, index in zip(gaps, event[1:], strict=True):
        if gap > _LONGEST_REST:
            daily.append([])
        daily[-1].append(index)
    runs = []
    longest = _LONGEST_CONGRESS if is_named else _LONGEST_UNNAMED
    for run in daily:
        is_one = is_named or _ratings_hold(games[index] for index in run)
        runs += [run] if is_one and span(run) <= longest else [[each] for each in run]
    return runs


def _has_rounds(games: Sequence[GameRecord]) -> bool:
    """Whether they are numbered as one tournament's, in which nobody plays a round twice."""
    turns = [(s.place, g.round_numbers) for g in games for s in g.sides if s.place is not None]
    return all(game.round_numbers for game in games) and len(set(turns)) == len(turns)


def _ratings_hold(games: Iterable[GameRecord]) -> bool:
    """Whether everybody has one rating throughout."""
    first: dict[int, int] = {}
    return all(
        first.setdefault(side.place, side.rating) == side.rating
        for game in games
        if not game.is_for_another_list
        for side in game.sides
        if side.rating and side.place is not None
    )


def _group_by_event(games: Sequence[GameRecord]) -> list[list[int]]:
    events = defaultdict(list)
    for index, game in enumerate(games):
        events[game.event].append(index)
    return list(events.values())


def _stated_days(games: Sequence[GameRecord], kind: Kind, notes: list[Note]) -> list[Day | None]:
    column = date_column([game.date for game in games])
    days = column.choices[0]
    if not any(days):
        _report_unread(games, kind, notes)
    if len(column.choices) == 1:
        return days
    doubtful = column.doubtful
    example = games[doubtful[0]]
    likely = column.in_order()
    if len(likely) != 1:
        is_one_day = len(set(filter(None, days))) == 1
        likely = column.within_a_month() if is_one_day or _ratings_hold(games) else []
    if likely and (month := month_of(likely[0][doubtful[0]])):
        said = Message(
            "The date {date} is read as one in {month}. If that is wrong, write the dates like "
            "2026-03-14.",
            date=quoted(example.date),
            month=month.name,
        )
        notes.append(Note.plain(said))
        return likely[0]
    if kind is Kind.PGN and 2 * len(doubtful) < len(games):
        return [one if one == other else None for one, other in zip(*column.choices, strict=True)]
    problem = Message(
        "In {date}, either the day or the month could come first. Write the dates like 2026-03-14.",
        date=quoted(example.date),
    )
    raise AmbiguousError(problem, example.line)


def _report_unread(games: Sequence[GameRecord], kind: Kind, notes: list[Note]) -> None:
    unread = {each.date: each for each in games if is_like_a_date(each.date)}
    if len(unread) < 2:
        return
    text, game = next(iter(unread.items()))
    if kind is not Kind.PGN and not _ratings_hold(games):
        problem = Message(
            "{date} is not a whole date. Write the dates with their year, like 2026-03-14.",
            date=quoted(text),
        )
        raise AmbiguousError(problem, game.line)
    said = Message(
        "{date} is not a whole date, so the games are rated as one month's. If they are not, "
        "write the dates like 2026-03-14.",
        date=quoted(text),
    )
    notes.append(Note.plain(said))
