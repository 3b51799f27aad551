"""Lichess's and Chess.com's APIs with one made-up account, for a stand-in to serve."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from tests.builders.chess_results import Visit
from tests.builders.exports import OWNER, PlayedGame, played_games

USER = "Amber_Rook"
_SIDES = ("white", "black")
_WINNERS = {"1-0": "white", "0-1": "black"}
_COUNTS = {"blitz": 240, "rapid": 30}


def _games(speed: str, k: float, last: datetime) -> list[PlayedGame]:
    """Three a day, up to `last`."""
    count = _COUNTS[speed]
    return [
        game._replace(
            when=last - timedelta(hours=8 * (count - number)),
            names=tuple(USER if name == OWNER else name for name in game.names),
        )
        for number, game in enumerate(played_games(count, k, seed=count), 1)
    ]


def _rating_after(game: PlayedGame) -> int:
    own = game.names.index(USER)
    return game.ratings[own] + game.changes[own]


def _seconds(game: PlayedGame) -> int:
    return int(game.when.replace(tzinfo=UTC).timestamp())


def _lichess_game(game: PlayedGame, speed: str) -> str:
    sides = zip(_SIDES, game.names, game.ratings, game.changes, strict=True)
    players = {s: {"user": {"name": n}, "rating": r, "ratingDiff": c} for s, n, r, c in sides}
    ending = {"winner": _WINNERS[game.result]} if game.result in _WINNERS else {"status": "draw"}
    about = {"rated": True, "variant": "standard", "speed": speed}
    return json.dumps(about | ending | {"createdAt": 1000 * _seconds(game), "players": players})


def lichess_pages(last: datetime) -> dict[str, str]:
    pages, name = {}, USER.lower()
    perfs: dict[str, object] = {"bullet": {"games": 0, "rating": 1500, "rd": 500, "prov": True}}
    for speed, rd in (("rapid", 80), ("blitz", 45)):
        games = _games(speed, 11.4, last)
        perfs[speed] = {"games": len(games), "rating": _rating_after(games[-1]), "rd": rd}
        lines = (f"{_lichess_game(game, speed)}\n" for game in games[::-1][:200])
        pages[f"/api/games/user/{name}/{speed}"] = "".join(lines)
    return pages | {f"/api/user/{name}": json.dumps({"id": name, "username": USER, "perfs": perfs})}


def _chesscom_game(game: PlayedGame, speed: str) -> dict[str, object]:
    winner = _WINNERS.get(game.result)
    endings = ["win" if side == winner else "resigned" if winner else "agreed" for side in _SIDES]
    sides = zip(_SIDES, game.names, game.ratings, game.changes, endings, strict=True)
    about = {"rated": True, "rules": "chess", "time_class": speed, "end_time": _seconds(game)}
    return about | {s: {"username": n, "rating": r + c, "result": e} for s, n, r, c, e in sides}


def chesscom_pages(last: datetime) -> dict[str, str]:
    root, months, stats = f"/pub/player/{USER.lower()}", defaultdict(list), {}
    for speed in _COUNTS:
        games = _games(speed, 16, last)
        stats[f"chess_{speed}"] = {
            "last": {"rating": _rating_after(games[-1]), "date": _seconds(games[-1]), "rd": 35},
            "record": {"win": len(games) // 2, "loss": len(games) // 2, "draw": 0},
        }
        for game in games:
            months[f"{root}/games/{game.when:%Y/%m}"].append(_chesscom_game(game, speed))
    archives = [f"https://api.chess.com{path}" for path in sorted(months)]
    return {
        f"{root}/stats": json.dumps(stats),
        f"{root}/games/archives": json.dumps({"archives": archives}),
        **{path: json.dumps({"games": games}) for path, games in months.items()},
    }


def as_api(pages: Mapping[str, str]) -> Callable[[Visit], None]:
    """A stand-in's `behave`."""

    def answer(visit: Visit) -> None:
        speed = visit.asked.query.get("perfType")
        page = pages.get(urlsplit(visit.path).path + (f"/{speed}" if speed else ""))
        if page is None:
            visit.reply(404)
        elif speed and visit.headers["Accept"] != "application/x-ndjson":
            visit.reply(200, b'[Event "Rated game"]\n')
        else:
            visit.reply(200, page.encode(), {"Content-Type": "application/json"})

    return answer
