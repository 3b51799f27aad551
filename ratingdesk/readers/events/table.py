"""One section of a crosstable, however it was laid out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ratingdesk.readers.events.pairings import Pairing
from ratingdesk.readers.sources.grid import Row


@dataclass(slots=True)
class SectionTable:
    heading: Row
    rows: list[Row]  # without the cells of the rounds
    rounds_at: int  # the column at which those were
    pairings: list[list[Pairing]]
    numbers: list[int] | None = None  # as the pairings use them, where the layout tells
    hides_forfeits: bool = False
    rounds: int | None = None  # those that have a heading, played or not


def without(row: Row, start: int, stop: int) -> Row:
    return Row(row.line, row.cells[:start] + row.cells[stop:])


def sections(numbers: Sequence[int | None]) -> Iterator[list[int]]:
    """The places of each table's players, whose `numbers` are 0 if blank and None for other rows.

    A table goes on past a repeated heading or a page's footer, unless its numbers start again.
    """
    players = [place for place, number in enumerate(numbers) if number is not None]
    found: list[int] = []
    seen: set[int | None] = set()
    for before, place in pairwise([-1, *players]):
        number = numbers[place]
        is_parted = place > before + 1 or number == 1
        if number and number in seen and number != numbers[before] and is_parted:
            yield found
            found, seen = [], set()
        found.append(place)
        seen.add(number)
    if found:
        yield found


def around_games(places: list[int], paired: Sequence[Sequence[int]]) -> list[int]:
    """The players with games, and their neighbours who have none."""
    playing = [index for index, place in enumerate(places) if paired[place]]
    if not playing:
        return []
    first, last = playing[0], playing[-1]
    while first and places[first - 1] == places[first] - 1:
        first -= 1
    while last + 1 < len(places) and places[last + 1] == places[last] + 1:
        last += 1
    return places[first : last + 1]
