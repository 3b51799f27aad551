"""What the next game can bring: the whole scorecard again, for each of its results."""

from dataclasses import dataclass

from calculators.games import PLAYED, Result
from ratingdesk.rating.results import Rated, figures, rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import AsUrl, Number, PageOnly


@dataclass(frozen=True)
class Stake:
    change: Number | None
    new_rating: int | None
    scorecard: AsUrl
    worth: PageOnly[float | None]  # of this game alone
    rated: PageOnly[Rated]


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


def stakes_of(card: Scorecard, so_far: float | None = None) -> Stakes | None:
    """`so_far` is the change without that game."""
    if (index := card.next_game) is None:
        return None
    stakes = (_stake(card.ending(index, result), so_far) for result in PLAYED)
    return Stakes(index + 1, card.games[index].opponent or 0, *stakes)


def _stake(ended: Scorecard, so_far: float | None) -> Stake:
    rated = rate(ended)
    change, new_rating = figures(rated)
    worth = None if change is None or so_far is None else round(change - so_far, 1)
    return Stake(change, new_rating, ended, worth, rated)
