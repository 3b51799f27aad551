"""The active players' ratings on one list, sorted in memory so that a rank is a bisection."""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from calculators.fide.rules import SPEEDS


class Peers(NamedTuple):
    """Those who are compared. None is any."""

    federation: str | None = None
    born: int | None = None


class Place(NamedTuple):
    higher: int
    lower: int
    of: int


class Census:
    def __init__(self, players: Iterable[tuple[str, int, Sequence[int]]]) -> None:
        """Each has a federation or "", a year of birth or 0, and a rating or 0 at each speed."""
        cells = defaultdict[tuple[str, int], "array[int]"](partial(array, "H"))
        for federation, born, ratings in players:
            cells[federation, born].extend(ratings)
        groups = defaultdict[Peers, "array[int]"](partial(array, "H"))
        for (federation, born), cell in cells.items():
            for peers in {
                Peers(f, b) for f in (None, federation or None) for b in (None, born or None)
            }:
                groups[peers].extend(cell)
        self._sorted = {
            speed: {
                peers: array("H", sorted(filter(None, group[offset :: len(SPEEDS)])))
                for peers, group in groups.items()
            }
            for offset, speed in enumerate(SPEEDS)
        }

    def ratings(self, speed: str, peers: Peers) -> Sequence[int]:
        """Lowest first."""
        return self._sorted[speed].get(peers, ())

    def place(self, speed: str, peers: Peers, rating: int) -> Place | None:
        """None if there is nobody to compare with."""
        ratings = self.ratings(speed, peers)
        higher = len(ratings) - bisect_right(ratings, rating)
        return Place(higher, bisect_left(ratings, rating), len(ratings)) if ratings else None
