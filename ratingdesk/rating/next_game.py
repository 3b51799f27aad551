"""The game that a player is paired for."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.games import COLOUR_NAMES, Colour, Game
from calculators.messages import Message
from calculators.words import dotted
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.remote.snapshot import Meeting


@dataclass(frozen=True)
class NextGame:
    round: int | None
    board: int | None
    colour: Colour | None
    opponent: int  # their rating, or 0
    name: PageOnly[str | None] = None

    @property
    def where(self) -> str:
        """The round, the board and the colour, as far as they are known."""
        return dotted(
            Message("Round {round}", round=self.round) if self.round else None,
            Message("Board {board}", board=self.board) if self.board else None,
            self.colour and COLOUR_NAMES[self.colour],
        )

    @property
    def against(self) -> str:
        rating = self.opponent or Message("unrated")
        if self.name:
            return Message("against {name} ({rating})", name=self.name, rating=rating)
        return Message("against {rating}", rating=rating)

    @property
    def text(self) -> str:
        return dotted(self.where, self.against)


def next_game(games: Sequence[Game], meetings: Sequence[Meeting] = ()) -> NextGame | None:
    """Without `meetings`, the games are taken to be one event's rounds."""
    for index, game in enumerate(games):
        if game.result is None and game.opponent is not None:
            met = meetings[index] if meetings else Meeting(index + 1, None, None)
            return NextGame(met.round, met.board, game.colour, game.opponent, met.opponent)
    return None


def next_game_in(card: Scorecard) -> NextGame | None:
    return next(filter(None, (next_game(games) for _, games in card.by_event())), None)
