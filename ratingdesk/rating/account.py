"""An online export as its owner's history, in the file's own figures."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from calculators.elo import expected_score
from calculators.ledger import RatedGame
from calculators.messages import Message, Plural, Sentences
from calculators.online.history import RatingHistory, rating_history
from calculators.system import System
from ratingdesk import clock
from ratingdesk.notes import Code
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.readers.model import SpeedGames, Tournament


@dataclass(frozen=True)
class SpeedHistory:
    """`rating` and `peak` are the file's own figures, and `rd` is ours after the last game."""

    speed: str | None
    games: int
    rating: int
    peak: int
    rd: float
    rd_now: float  # if no game has been played since
    within_1: float | None
    detail: PageOnly[RatingHistory]
    system: PageOnly[System]

    @property
    def title(self) -> str:
        if self.speed is None:
            return self.system.name
        return self.system.list_name(self.speed)

    @property
    def summary(self) -> str:
        last = self.detail.last_played
        played = Plural(
            "From {start}, in {count} rated game.",
            "From {start}, in {count} rated games.",
            self.games,
            start=self.detail.start,
        )
        return Sentences(
            played, Message("The last was on {day}.", day=last.date()) if last else None
        )

    @classmethod
    def of(cls, system: System, played: SpeedGames) -> "SpeedHistory":
        each = rating_history(system.key, *played, clock.now())
        figures = (each.games, each.rating, each.peak, each.rd, each.now.rd, each.within_1)
        return cls(each.speed, *figures, each, system)


class Account(NamedTuple):
    owner: str | None
    speeds: list[SpeedHistory]  # the one that the answer is about comes first
    notes: list[str]


def account_in(tournament: Tournament, system: System) -> Account | None:
    """None unless the input is an online export."""
    speeds = [each for entry in tournament.entries for each in entry.history]
    if not speeds:
        return None
    speeds.sort(key=lambda each: each.speed != tournament.facts.speed)
    histories = [SpeedHistory.of(system, each) for each in speeds]
    notes = [
        Message("Read as an export from {site}. The ratings are the file's own.", site=system.name),
        *tournament.plain_notes,
        *(note.text for note in tournament.notes if note.code not in (None, Code.OLDEST_FIRST)),
    ]
    return Account(tournament.entries[0].name, histories, notes)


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
