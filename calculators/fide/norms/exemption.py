"""The big Swiss that needs no mix of federations (1.4.3d)."""

from typing import NamedTuple


class Foreigners(NamedTuple):
    """Rated players from outside the host federation."""

    players: int
    federations: int
    masters: int  # GM, IM, WGM or WIM

    @property
    def holds(self) -> bool:
        """Whether they are enough for the exemption."""
        return all(have >= needed for have, needed in zip(self, BIG_SWISS, strict=True))


BIG_SWISS = Foreigners(players=20, federations=3, masters=10)
