"""One game between two players, as a PGN file or a row of a sheet states it."""

import re
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from calculators.games import Colour, Result, Skip
from calculators.months import Month

_NUMBER = re.compile(r"[0-9]{1,4}")
_NAMES_A_ROUND = re.compile(r"(?:round|rd|game|board)\W*[0-9]")
_LONGEST_ROUND = 20


class Side(NamedTuple):
    """What a game states about one of its players."""

    name: str
    key: str | None  # the name as it is compared; None for a bye
    rating: int | None  # on the list that is rated; 0 for none, and None if it is not stated
    result: Result | None
    title: str = ""
    change: int | None = None  # as Lichess prints it
    federation: str = ""
    fide_id: str = ""
    k: int | None = None
    other_rating: int = 0  # on another list
    unreadable: str = ""  # what stands in place of the rating
    place: int | None = None  # among the tournament's entries, once the players are told apart


class GameRecord(NamedTuple):
    line: int
    sides: tuple[Side, Side]  # White first; in a player's own sheet, that player
    colour: Colour | None  # of the first side
    skip: Skip | None

    # Online, where each game is rated as it ends.
    when: datetime | None = None
    speed: str | None = None

    # Over the board. Dates and rounds are as written, since only the whole list shows their form.
    event: str = ""  # its key; empty if it has no name
    date: str = ""
    event_date: str = ""
    round: str = ""
    time_control: str = ""
    plies: int = 0  # counted up to two
    fault: str | None = None  # why it cannot be rated
    # Known once the games are scheduled. The games of one tournament start from one rating list.
    tournament: int = 0
    month: Month | None = None  # in which that tournament began

    @property
    def round_numbers(self) -> tuple[int, ...]:
        return numbers_in(self.round)

    @property
    def is_for_another_list(self) -> bool:
        """Its ratings then say nothing about the list that is rated."""
        return self.skip in _OTHER_LISTS

    def side_of(self, place: int) -> Side:
        return self.sides[self.sides[0].place != place]

    def colour_of(self, side: Side) -> Colour | None:
        return self.colour if side is self.sides[0] else _OPPOSITE[self.colour]


_OTHER_LISTS = (Skip.OTHER_SPEED, Skip.VARIANT)
_OPPOSITE = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE, None: None}


def name_key(name: str) -> str:
    return name.casefold().replace(", ", ",")


def event_key(name: str) -> str:
    """Broadcasts and studies put a round's or a board's name where the event's belongs."""
    key = " ".join(name.casefold().split()).strip("?-")
    return "" if _NAMES_A_ROUND.match(key) else key


def numbers_in(round_text: str) -> tuple[int, ...]:
    """Round 9.3 is the third board of round 9."""
    return _numbers(round_text[:_LONGEST_ROUND])


@lru_cache(maxsize=1000)
def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, _NUMBER.findall(text)))
