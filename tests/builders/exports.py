"""Made-up exports of one online account, of any size."""

import random
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from calculators.elo import expected_score

OWNER = "owner"
_RESULTS = ("0-1", "1/2-1/2", "1-0")
_STRENGTH = 1600


class PlayedGame(NamedTuple):
    when: datetime
    names: tuple[str, ...]  # White's first, as are the ratings before the game and the changes
    ratings: tuple[int, ...]
    changes: tuple[int, ...]
    result: str


def played_games(games: int, k: float, seed: int) -> Iterator[PlayedGame]:
    """A settled account that meets a new opponent in every game."""
    dice = random.Random(seed)
    when, rating = datetime(2021, 1, 1), _STRENGTH
    for number in range(games):
        when += timedelta(seconds=dice.randint(400, 1600))
        opponent = rating + dice.randint(-100, 100)
        won = dice.random() < expected_score(_STRENGTH - opponent)
        score = 0.5 if dice.random() < 0.05 else float(won)
        change = round(k * (score - expected_score(rating - opponent)))
        order = dice.choice((1, -1))
        yield PlayedGame(
            when,
            (OWNER, f"r{number}")[::order],
            (rating, opponent)[::order],
            (change, -change)[::order],
            _RESULTS[::order][int(2 * score)],
        )
        rating += change


def _pgn(game: PlayedGame, ratings: tuple[int, ...], **tags: object) -> str:
    tags |= dict(zip(("White", "Black"), game.names, strict=True))
    tags |= dict(zip(("WhiteElo", "BlackElo"), ratings, strict=True))
    tags |= {"Result": game.result, "TimeControl": "180+2"}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{game.result}\n\n"


def lichess_export(games: int, seed: int = 1) -> bytes:
    """Newest first, with ratings from before each game."""
    written = [
        _pgn(
            game,
            game.ratings,
            Event="Rated blitz game",
            Site="https://lichess.org/abcd1234",
            UTCDate=f"{game.when:%Y.%m.%d}",
            UTCTime=f"{game.when:%X}",
            WhiteRatingDiff=f"{game.changes[0]:+}",
            BlackRatingDiff=f"{game.changes[1]:+}",
        )
        for game in played_games(games, 11.4, seed)
    ]
    return "".join(reversed(written)).encode()


def chesscom_export(games: int, seed: int = 1) -> bytes:
    """Oldest first, with ratings from after each game."""
    return "".join(
        _pgn(
            game,
            tuple(map(sum, zip(game.ratings, game.changes, strict=True))),
            Event="Live Chess",
            Site="Chess.com",
            EndDate=f"{game.when:%Y.%m.%d}",
            EndTime=f"{game.when:%X}",
        )
        for game in played_games(games, 16, seed)
    ).encode()


EXPORT_WRITERS: dict[str, Callable[[int], bytes]] = {
    "Lichess export": lichess_export,
    "Chess.com export": chesscom_export,
}
