"""The list of players that is sent with a crosstable. It has their ids, and perhaps the ratings."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, ContradictionError, quoted
from ratingdesk.readers.events import people
from ratingdesk.readers.events.pairings import PlayerRow
from ratingdesk.readers.events.people import name_key
from ratingdesk.readers.events.swiss import heading_above, player_number
from ratingdesk.readers.model import Options
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.pages.chess_results import Preamble
from ratingdesk.readers.pages.columns import PersonColumns, person_columns
from ratingdesk.readers.sources.alignment import is_aligned, is_flagged
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.sources.records import heading_before, records
from ratingdesk.readers.values import cells, lists


def joined(
    players: list[PlayerRow],
    own: PersonColumns,
    around: tuple[Sequence[Row], Sequence[Row]],
    options: Options,
) -> tuple[list[PlayerRow], PersonColumns, list[Preamble]] | None:
    """The players with what the list adds, the columns of their ratings, and both pages' tops.

    `around` is the rows above the crosstable and those below it. None if they hold no such list.
    """
    above, below = around
    needs_ratings = own.rating is None and own.national is None
    try:
        heading, rows = _table([*above, Row(0, ["-" * 9, "end"]), *below]) or (Row(0, []), [])
        columns = person_columns(heading, rows, options)
    except AmbiguousError:
        if needs_ratings:
            raise
        return None
    if columns is None:
        return None
    entries = list(people.entries(heading, rows, columns))
    numbers = (cells.whole(row.filled[0].rstrip(".")) or 0 for row in rows)
    places = _places(list(zip(numbers, (e.name for e in entries), strict=True)), players)
    for player, place in zip(players, places, strict=True):
        if place is None and needs_ratings:
            problem = Message(
                "We cannot find {name} exactly once in the starting rank. Paste the complete list "
                "of the same event, with the crosstable by starting rank.",
                name=quoted(player.entry.name or ""),
            )
            raise ContradictionError(problem, player.line)
    if all(place is None for place in places):
        return None
    # A crosstable's one column may mix the two lists that the starting rank keeps apart.
    is_fuller = len(columns.held) > 1 and own.held - {lists.UNSTATED} < columns.held
    takes_rating = needs_ratings or (is_fuller and None not in places)
    found = []
    for player, place in zip(players, places, strict=True):
        if place is not None:
            listed = entries[place]
            entry = people.completed(player.entry, listed, takes_rating)
            player = player._replace(entry=entry._replace(number=listed.number or entry.number))
        found.append(player)
    first, last = heading.line or rows[0].line, rows[-1].line
    is_above = last < players[0].line
    tops = (
        [row for row in above if row.line > last or not is_above],
        [row for row in (above if is_above else below) if row.line < first],
    )
    return found, columns if takes_rating else own, list(map(Preamble, tops))


def _table(rest: Sequence[Row]) -> tuple[Row, list[Row]] | None:
    """The heading and rows of the longest numbered list."""
    found = records(rest)
    places = _longest([bool(record.numbers and record.name) for record in found])
    aligned = _longest([player_number(row, False) is not None for row in rest])
    rows = [rest[place] for place in aligned]
    if len(rows) >= max(2, len(places)) and is_aligned(rows) and not is_flagged(rest):
        return heading_above(rest, aligned[0]), rows
    if len(places) < 2:
        return None
    listed = [found[place] for place in places]
    return loose_columns.rebuilt(heading_before(found, places[0]), listed, [p.rest for p in listed])


def _longest(is_player: Sequence[bool]) -> list[int]:
    runs = groupby(range(len(is_player)), is_player.__getitem__)
    return max((list(run) for found, run in runs if found), key=len, default=[])


def _places(
    listed: Sequence[tuple[int, str | None]], players: Sequence[PlayerRow]
) -> list[int | None]:
    """Where each player is among the listed numbers and names.

    Names lead, because a crosstable may be numbered by rank. Numbers part namesakes.
    """
    by_name = defaultdict(list)
    for place, (_, name) in enumerate(listed):
        by_name[name_key(name)].append(place)
    places = [by_name.get(name_key(player.entry.name), []) for player in players]
    same_numbers = all(
        listed[found[0]][0] == player.number
        for found, player in zip(places, players, strict=True)
        if len(found) == 1
    ) and 2 * sum(map(bool, places)) > len(players)
    by_number = {number: place for place, (number, _) in enumerate(listed) if same_numbers}
    return [
        found[0] if len(found) == 1 else by_number.get(player.number)
        for found, player in zip(places, players, strict=True)
    ]
