"""What is asked of Lichess and Chess.com, and how often. Every `name` is a checked username."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.online import api
from ratingdesk.readers.online.profiles import Rating
from ratingdesk.remote.cache import FetchTerms
from ratingdesk.remote.errors import GarbledError, NoSuchUserError
from ratingdesk.remote.fetching import Fetcher

MOST_GAMES = 200
_MOST_MONTHS = 4
_ARCHIVE = re.compile(r'/(20[0-9]{2})\\?/(0[1-9]|1[0-2])"')
_NO_GAMES = re.compile(r'\s*(\{\s*"games"\s*:\s*\[\s*\]\s*\}\s*)?')


class Api(NamedTuple):
    profile_path: str
    recent_games: Callable[[Fetcher, str, Rating], list[PgnGame]]
    terms: FetchTerms


def _games_in(text: str) -> list[PgnGame]:
    return [] if _NO_GAMES.fullmatch(text) else list(api.games(text))


def _lichess_games(fetcher: Fetcher, name: str, rating: Rating) -> list[PgnGame]:
    query = f"rated=true&perfType={rating.speed}&max={MOST_GAMES}&moves=false"
    text = fetcher.get(f"/api/games/user/{name}?{query}", "application/x-ndjson")
    return _games_in(text)[:MOST_GAMES]


def _chesscom_games(fetcher: Fetcher, name: str, rating: Rating) -> list[PgnGame]:
    """Month by month, back from the last game at this speed."""
    archives = fetcher.get(f"/pub/player/{name}/games/archives")
    if '"archives"' not in archives:
        raise GarbledError
    last = time.strftime("%Y/%m", time.gmtime(rating.last_played))
    months = {f"{year}/{month}" for year, month in _ARCHIVE.findall(archives)}
    games: list[PgnGame] = []
    for month in sorted((each for each in months if each <= last), reverse=True)[:_MOST_MONTHS]:
        with suppress(NoSuchUserError):  # a new month may be listed before it exists
            found = _games_in(fetcher.get(f"/pub/player/{name}/games/{month}"))
            games[:0] = (e for e in found if e.tag("event") == f"rated {rating.speed} game")
        if len(games) >= MOST_GAMES:
            break
    return games[-MOST_GAMES:]


# Both want one request at a time. Lichess sends 20 games a second, and Chess.com's data lags.
APIS = {
    "lichess": Api(
        "/api/user/{name}",
        _lichess_games,
        FetchTerms(fetching=1, request=20, fresh_when_finished=600, copies=2000, weight=50_000),
    ),
    "chesscom": Api(
        "/pub/player/{name}/stats",
        _chesscom_games,
        FetchTerms(fetching=1, interval=0.25, fresh=300, copies=2000, weight=50_000),
    ),
}
