"""Usage: python -m demo [--port PORT] [--round-seconds SECONDS]. It keeps nothing."""

import argparse
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from demo import event
from demo.pages import TNR, pages_at
from ratingdesk import clock
from ratingdesk.ratinglist import loading
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.remote.cache import FetchTerms
from ratingdesk.remote.follower import Follower
from ratingdesk.server import serve
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.builders.chess_results import Visit, stand_in
from tests.builders.online_sites import USER, as_api, chesscom_pages, lichess_pages
from tests.builders.ratinglist import HEADER, invented
from tests.builders.servers import HOST

_ROUNDS_PLAYED = 4  # at the start
_OTHERS_LISTED = 5000
_POINTS_BEHIND = (0, 24, 24, 61, 49, 88, 130, 121)  # the event's players, on each list going back


def _load_lists(folder: Path, players: list[event.Player]) -> None:
    path, lists, month = folder / "invented.txt", RatingLists(folder), clock.this_month()
    for behind in _POINTS_BEHIND:
        people = [
            each.listed._replace(standard=(each.rating - behind, each.listed.standard[1]))
            for each in players
        ]
        people += [] if behind else invented(_OTHERS_LISTED)  # only the newest list gives ranks
        path.write_text("".join(f"{e}\n" for e in (HEADER, *(each.line() for each in people))))
        with loading.workshop(lists) as work:
            loading.load(lists, work, [path], month)
        month = month.previous()


def _welcome(site: str, players: list[event.Player], round_seconds: float) -> str:
    junior = players[event.RISING - 1].listed
    name = junior.name.partition(",")[0]
    links = {
        "A junior's live page": f"/event?tnr={TNR}&snr={event.RISING}",
        "A player who hunts a norm": f"/event?tnr={TNR}&snr={event.HUNTER}",
        "The whole event": f"/event?tnr={TNR}",
        "The junior's ranks and history": f"/player?id={junior.id}",
        "A Lichess account": f"/online?pool=lichess&user={USER}",
        "A Chess.com account": f"/online?pool=chesscom&user={USER}",
        f"Type “{name}” for a rating": "/game",
        "Paste or type your own games": "/",
    }
    lines = "".join(f"  {label:34}{site}{path}\n" for label, path in links.items())
    about = f"Everyone here is invented. A round takes {round_seconds:g} seconds."
    return f"\n\n{about}\n\n{lines}\nCtrl-C stops it."


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m demo")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--round-seconds", type=float, default=120)
    arguments = parser.parse_args()
    today, start = datetime.now(UTC).date(), time.monotonic()
    players = event.played(today.year)

    def answer(visit: Visit) -> None:
        # By the starting rank, which is asked for first, so that one fetch's pages agree.
        if visit.asked.page == f"{TNR}/0":
            rounds = (time.monotonic() - start) / max(arguments.round_seconds, 0.01)
            visit.server.pages = pages_at(players, _ROUNDS_PLAYED + rounds, today)
        visit.serve()

    with tempfile.TemporaryDirectory() as folder, stand_in() as upstream, stand_in() as online:
        upstream.behave = answer
        online.behave = as_api(lichess_pages(clock.now()) | chesscom_pages(clock.now()))
        _load_lists(Path(folder), players)
        settings = Settings(
            data=Path(folder), chess_results=upstream.url, lichess=online.url, chesscom=online.url
        )
        app = create_app(settings)
        # Our own stand-in needs no sparing, and a refresh should show what is new.
        app.config["FOLLOWER"] = Follower(upstream.url, terms=FetchTerms(interval=0, fresh=2))
        site = f"http://{HOST}:{arguments.port}"
        welcome = _welcome(site, players, arguments.round_seconds)
        try:
            serve(app, HOST, arguments.port, settings, welcome)
        except (OSError, ValueError) as error:
            sys.exit(f"Cannot serve on {site}: {error}. Try: make demo PORT=8001")


main()
