"""A ladder's games as a plain list, whatever format they came in, to add to and take from."""

import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from calculators.games import BY_FORFEIT, PLAYED, Colour, Game, Result
from calculators.words import halves
from ratingdesk.rating import ladder
from ratingdesk.readers.games.record import name_key
from ratingdesk.readers.model import Entry

BYE = "bye"
_FORFEITS = {Result.FORFEIT_WIN: "+", Result.FORFEIT_LOSS: "-"}


class Line(NamedTuple):
    day: date | None
    white: str
    black: str
    result: str  # like 1-0, ½-½ or +/-
    is_rated: bool = True

    @property
    def mark(self) -> str:
        """Names the game, even once others have been added before it."""
        return f"{zlib.crc32(repr(self).encode()):x}"


class Start(NamedTuple):
    """What is stated of a player. None leaves it to the ladder's own."""

    rating: int | None = None
    k: int | None = None


class Book(NamedTuple):
    lines: tuple[Line, ...]  # in the order of play
    starts: Mapping[str, Start]  # by name, in the order of the input's entries

    def spelling(self, name: str) -> str | None:
        """The ladder's own, if it has that player."""
        return next((each for each in self.starts if name_key(each) == name_key(name)), None)

    def adding(self, line: Line, newcomers: Mapping[str, Start]) -> "Book":
        at = bisect_right(self.lines, line.day or date.min, key=lambda each: each.day or date.min)
        return Book((*self.lines[:at], line, *self.lines[at:]), {**self.starts, **newcomers})

    def without(self, line: Line) -> "Book":
        """Of two games that are alike, the later goes."""
        at = max(index for index, each in enumerate(self.lines) if each == line)
        return self._replace(lines=(*self.lines[:at], *self.lines[at + 1 :]))


def book_of(entries: Sequence[Entry], days: Sequence[date | None]) -> Book:
    names = list(_distinct_names(entries))
    found: list[tuple[int, Line]] = []
    for is_rated in (True, False):
        for turn, *sides in ladder.meetings(entries, is_rated):
            (white, own), (black, reply) = ((names[p], entries[p].games[i]) for p, i in sides)
            if own.colour is Colour.BLACK:
                white, own, black, reply = black, reply, white, own
            line = Line(days[turn] if days else None, white, black, _result(own, reply), is_rated)
            found.append((turn, line))
    for name, entry in zip(names, entries, strict=True):
        games = zip(ladder.turns(entry), entry.games, entry.opponents, strict=False)
        byes = [(turn, game.score or 0) for turn, game, other in games if other is None]
        for turn, points in byes if entry.games else [(0, 0)]:  # which keeps them on the ladder
            day = days[turn] if days else None
            found.append((turn, Line(day, name, BYE, f"{halves(points)}-0", False)))
    starts = (Start(ladder.stated_rating(entry) or None, entry.k) for entry in entries)
    lines = (line for _, line in sorted(found, key=lambda each: each[0]))
    return Book(tuple(lines), dict(zip(names, starts, strict=True)))


def _distinct_names(entries: Sequence[Entry]) -> Iterator[str]:
    """A sheet tells namesakes apart by nothing else."""
    taken = Counter([BYE])
    for entry in entries:
        name = own = entry.name or "?"
        while name_key(name) in taken:
            taken[name_key(own)] += 1
            name = f"{own} {taken[name_key(own)]}"
        taken[name_key(name)] = 1
        yield name


def _result(white: Game, black: Game) -> str:
    if white.result in PLAYED and black.result in PLAYED:
        return f"{halves(white.score or 0)}-{halves(black.score or 0)}"
    if white.result is None or black.result is None:
        return "*"
    results = (BY_FORFEIT.get(each, each) for each in (white.result, black.result))
    return "/".join(_FORFEITS.get(each, "-") for each in results)
