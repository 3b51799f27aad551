"""An online export as its owner's history, in the file's own figures."""

from dataclasses import astuple, dataclass, replace

from calculators.elo import expected_score
from calculators.games import PLAYED, Result
from calculators.ledger import RatedGame
from calculators.messages import Message, Plural, Sentences
from calculators.online.history import RatingHistory, rating_history
from calculators.system import System
from calculators.target import MAX_ROUNDS
from calculators.words import signed
from ratingdesk.importing.players import ImportedPlayer
from ratingdesk.modes.base import Headline, Link, PageOnly
from ratingdesk.modes.rated import pool_name
from ratingdesk.readers.model import Tournament
from ratingdesk.web.addresses import address
from ratingdesk.web.formats import day

_FEWEST_ROUNDS = 10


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
        return pool_name(self.system, self.speed)

    @property
    def summary(self) -> str:
        last = self.detail.last_played
        played = Plural(
            "From {start}, in {count} rated game.",
            "From {start}, in {count} rated games.",
            self.games,
            start=self.detail.start,
        )
        if last is None:
            return played
        return Sentences(played, Message("The last was on {day}.", day=day(last)))

    @property
    def stakes(self) -> list[tuple[Result, float]]:
        return list(zip(PLAYED, astuple(self.detail.next_game), strict=True))

    def headline(self, owner: str | None) -> Headline:
        label = Message("{owner}, {pool}", owner=owner, pool=self.title) if owner else self.title
        return Headline(label, str(self.rating), self.summary, signed(self.detail.change))

    def links(self) -> list[Link]:
        speed = self.speed if self.speed in self.system.rules.speeds else None
        own = {"system": self.system.key, "speed": speed, "rating": self.rating, "rd": self.rd}
        goal = self.detail.next_hundred
        # Room to lose some, so that the target page has chances worth showing.
        rounds = min(MAX_ROUNDS, max(_FEWEST_ROUNDS, 3 * self.detail.wins_needed))
        ahead = {"target": goal, "rounds": rounds, "average": self.rating}
        return [
            Link(Message("Try any opponent"), address("game", own | {"opp": self.rating})),
            Link(Message("My chances of {goal}", goal=goal), address("target", own | ahead)),
        ]


def histories(reading: Tournament, system: System) -> list[SpeedHistory]:
    """The speed that the answer is about comes first."""
    speeds = [each for entry in reading.entries for each in entry.history]
    speeds.sort(key=lambda each: each.speed != reading.facts.speed)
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
