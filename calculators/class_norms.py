"""Norms that a system awards at several levels of rating, from the score against the opponents."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from calculators.event import RatedEvent
from calculators.games import Game
from calculators.player import Player


class Need(NamedTuple):
    points: float  # from the pairings that are still to be played
    level: int


class ClassNorm(NamedTuple):
    """One player's, in one event."""

    level: int | None = None  # the highest, by the games played so far
    needs: tuple[Need, ...] = ()  # each asks for more than the one before, and gives more
    text: str = ""  # says both. Empty if there is nothing to say


@dataclass(frozen=True, slots=True)
class ClassNorms:
    names: Mapping[int, str]  # by level, lowest first
    # Against the opponents' ratings as they are given.
    of_games: Callable[[Player, Sequence[Game]], ClassNorm]
    # For everybody, from the rated event and each one's printed new rating, where there is one.
    of_event: Callable[[RatedEvent, Sequence[int | None]], list[ClassNorm]]
    caveat: str  # wherever one is shown
    before_rating: str  # as well, unless every new rating was printed
