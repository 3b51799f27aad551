"""An online export as its owner's history, in the file's own figures."""

from dataclasses import astuple, dataclass, replace

from calculators.elo import expected_score
from calculators.games import PLAYED, Result
from calculators.ledger import RatedGame
from calculators.online.history import RatingHistory, rating_history
from calculators.system import System
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.readers.model import Tournament


@dataclass(frozen=True)
class SpeedHistory:
    """`rating` and `peak` are the file's own figures, and `rd` is ours after the last game."""

    speed: str | None
    games: int
    rating: int
    peak: int
    rd: float
    within_1: float | None
    detail: PageOnly[RatingHistory]
    system: PageOnly[System]

    @property
    def title(self) -> str:
        if self.speed is None:
            return self.system.name
        return self.system.list_name(self.speed)

    @property
    def stakes(self) -> list[tuple[Result, float]]:
        return list(zip(PLAYED, astuple(self.detail.next_game), strict=True))


def histories(tournament: Tournament, system: System) -> list[SpeedHistory]:
    """The speed that the answer is about comes first."""
    speeds = [each for entry in tournament.entries for each in entry.history]
    speeds.sort(key=lambda each: each.speed != tournament.facts.speed)
    found = (rating_history(system.key, speed, games) for speed, games in speeds)
    return [
        SpeedHistory(
            each.speed, each.games, each.rating, each.peak, each.rd, each.within_1, each, system
        )
        for each in found
    ]


def as_stated(player: ImportedPlayer, history: RatingHistory) -> ImportedPlayer:
    """The file's figures in place of our estimate of them."""
    tracked, rating, rows = iter(history.tracked), history.start, []
    for row in player.working:
        if row.reason:
            rows.append(row._replace(rating_after=rating))
            continue
        game = next(tracked)
        change = game.rating - rating if game.change is None else game.change
        expected = expected_score(game.rating - change - (row.game.opponent or 0))
        rows.append(RatedGame(row.game, None, expected, change, rating := game.rating))
    return replace(
        player,
        rating=history.start,
        change=history.change,
        new_rating=history.rating,
        agrees=None,
        working=rows,
    )
