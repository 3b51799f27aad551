"""What the next game can bring: the whole answer again, for each of its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calculators.games import PLAYED, Game, Result
from ratingdesk.modes.base import Headline, Number, PageOnly

Figures = tuple[float | None, int | None, Headline | None]
"""A change, a new rating, and how the page would head them."""


@dataclass(frozen=True)
class Stake:
    change: Number | None
    new_rating: int | None
    url: str | None
    worth: PageOnly[float | None]  # of this game alone
    headline: PageOnly[Headline | None]


@dataclass(frozen=True)
class Stakes:
    """For the first unplayed game that has an opponent. `game` counts from 1."""

    game: int
    opponent: int
    win: Stake
    draw: Stake
    loss: Stake

    def by_result(self) -> list[tuple[Result, Stake]]:
        return list(zip(PLAYED, (self.win, self.draw, self.loss), strict=True))


def stakes_of(
    games: Sequence[Game],
    figures: Callable[[list[Game]], Figures],
    page: Callable[[list[Game]], str | None],
    so_far: float | None = None,
) -> Stakes | None:
    """`so_far` is the change without that game."""

    def stake(ended: list[Game]) -> Stake:
        change, new_rating, headline = figures(ended)
        worth = None if change is None or so_far is None else round(change - so_far, 1)
        return Stake(change, new_rating, page(ended), worth, headline)

    for index, game in enumerate(games):
        if game.result is None and game.opponent is not None:
            endings = ([*games[:index], game.ending(r), *games[index + 1 :]] for r in PLAYED)
            return Stakes(index + 1, game.opponent, *map(stake, endings))
    return None
