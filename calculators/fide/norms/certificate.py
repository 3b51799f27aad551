"""What an arbiter copies onto the certificate of a norm that is made."""

from collections.abc import Sequence
from typing import NamedTuple

from calculators.fide.norms.counting import rating_of
from calculators.fide.norms.rules import CountedGame, Terms, Title
from calculators.games import Game, Result
from calculators.performance import Record


class CertificateLine(NamedTuple):
    """One round. Byes and forfeits have a line too, left out."""

    round: int
    rating: int | None  # None for an unrated opponent, or none at all
    rating_used: int | None  # an unrated opponent's 1400, or the title's floor; None if left out
    title: str | None
    federation: str | None
    result: Result | None

    @property
    def left_out(self) -> bool:
        return self.rating_used is None

    @property
    def forfeited(self) -> bool:
        """A forfeit win that counts as a loss (1.4.2c)."""
        return self.result is Result.FORFEIT_WIN and not self.left_out


def certificate(
    games: Sequence[Game], kept: Sequence[CountedGame], title: Title
) -> tuple[CertificateLine, ...]:
    used = {game.round: game.rating or 0 for game in kept}
    lowest = min(used, key=used.__getitem__)
    used[lowest] = max(used[lowest], title.floor)
    return tuple(
        CertificateLine(n, rating_of(game), used.get(n), game.title, game.federation, game.result)
        for n, game in enumerate(games, 1)
    )


def length_of(record: Record, title: Title, terms: Terms) -> int:
    """The games that a norm counts for: each whole point to spare adds one (1.4.1d)."""
    spare = record.score - (title.lowest_score(record.average, record.games) or record.score)
    return min(terms.rules.longest_norm, max(record.games, terms.shortest_norm) + int(spare))
