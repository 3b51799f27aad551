"""The big Swiss that needs no mix of federations (1.4.3d)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculators.fide.norms.rules import FIDE_FLAG, NO_FEDERATION, UNRATED_COUNTS_AS
from calculators.games import Game, Result

_MASTERS = ("GM", "IM", "WGM", "WIM")
_ABSENT = (Result.FORFEIT_LOSS, Result.HALF_BYE, Result.ZERO_BYE)


class Visitors(NamedTuple):
    """Rated players from outside the host federation."""

    players: int
    federations: int
    masters: int  # GM, IM, WGM or WIM

    @property
    def holds(self) -> bool:
        """Whether they are enough for the exemption."""
        return all(have >= needed for have, needed in zip(self, BIG_SWISS, strict=True))


BIG_SWISS = Visitors(players=20, federations=3, masters=10)


class Visitor(NamedTuple):
    rating: int | None
    title: str | None
    federation: str | None
    games: Sequence[Game]


def fewest_visitors(players: Iterable[Visitor], host: str, rounds: int) -> Visitors:
    """Each count in its worst round. Whoever misses more than one round counts in none."""
    present: list[list[Visitor]] = [[] for _ in range(rounds)]
    nowhere = (None, "", host, FIDE_FLAG, NO_FEDERATION)
    for each in players:
        if each.federation in nowhere or (each.rating or 0) < UNRATED_COUNTS_AS:
            continue
        attended = [n for n, game in enumerate(each.games[:rounds]) if game.result not in _ABSENT]
        if len(attended) >= rounds - 1:
            for index in attended:
                present[index].append(each)
    return Visitors(
        min(map(len, present), default=0),
        min((len({each.federation for each in group}) for group in present), default=0),
        min((sum(each.title in _MASTERS for each in group) for group in present), default=0),
    )
