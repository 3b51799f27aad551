"""Requests a second against a bare Flask route on the same waitress, and in each language.

Then games a second. Needs wrk. No result is cached, so every request is computed afresh.
"""

import logging
import re
import statistics
import subprocess
import sys
import timeit
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial
from urllib.request import urlopen

import waitress
from flask import Flask

from calculators.games import Game, Result
from calculators.months import Month
from calculators.player import Player
from calculators.systems import SYSTEMS
from ratingdesk.server import serve
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from ratingdesk.translations.translation import CODES
from tests.builders.servers import HOST, Server, free_port, running

GAMES = tuple(zip((2105, 1480, 1822, 1905, 1744, 1868, 1590, 1701, 1655), "LWDLWDWLD", strict=True))
QUERY = "rating=1650&born=2008&month=2026-12&" + "&".join(f"opp={o}&res={r}" for o, r in GAMES)
ROUNDS, SECONDS, CONNECTIONS = 9, 3, 8


def serve_one(port: int, size: int, stock: bool) -> None:
    """The site, or a bare route if it has a size; on our waitress settings, or the stock ones."""
    app = Flask("bare") if size else create_app()
    if size:
        body = "x" * size
        for path in ("/tournament", "/api/v1/tournament"):
            app.add_url_rule(path, path, lambda: body)
    if stock:
        logging.getLogger("waitress").setLevel(logging.ERROR)
        waitress.serve(app, host=HOST, port=port)
    else:
        serve(app, HOST, port, Settings())


def started(size: int, stock: bool) -> AbstractContextManager[Server]:
    port = free_port()
    arguments = map(str, (port, size, int(stock)))
    return running([sys.executable, "-m", "benchmarks.throughput", *arguments], port)


def rate_of(url: str, headers: Mapping[str, str]) -> float:
    sent = (f"-H{name}: {value}" for name, value in headers.items())
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", *sent, url]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0])


def ratio(first: str, second: str, headers: Mapping[str, str] | None = None) -> str:
    """Turn by turn, so that a busy moment of the machine hits both."""
    pairs = [(rate_of(first, headers or {}), rate_of(second, headers or {})) for _ in range(ROUNDS)]
    ratios = sorted(ours / theirs for ours, theirs in pairs)
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    return (
        f"{ours:,.0f}/s against {theirs:,.0f}/s, ratio {statistics.median(ratios):.2f} "
        f"({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )


def size_of(url: str) -> int:
    with urlopen(url) as response:
        return len(response.read())


def compare(path: str, stock: bool) -> None:
    with started(0, stock) as site:
        size = size_of(site.url + path)
        with started(size, stock) as bare:
            found = ratio(site.url + path, bare.url + path)
    settings = "stock" if stock else "our"
    print(f"{path.partition('?')[0]}, {size:,} bytes, {settings} settings: {found}")


def compare_languages(path: str) -> None:
    """The ratio is what a translated page costs, as a multiple of the English one."""
    with started(0, stock=False) as site:
        for code in CODES:
            translated = f"{site.url}/{code}{path}"
            size = size_of(translated)
            print(f"English against {code}, {size:,} bytes: {ratio(site.url + path, translated)}")


def main() -> None:
    compare(f"/tournament?{QUERY}", stock=False)
    compare(f"/tournament?{QUERY}", stock=True)
    compare(f"/api/v1/tournament?{QUERY}", stock=False)
    compare_languages(f"/tournament?{QUERY}")
    player = Player(1650, Month(2026, 12), born=2008)
    games = [Game(opponent, Result(result)) for opponent, result in GAMES]
    for system in SYSTEMS.values():
        seconds = min(timeit.repeat(partial(system.rate, player, games), number=2000, repeat=5))
        print(f"{system.name}: {2000 * len(games) / seconds:,.0f} games/s")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        serve_one(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "1")
    else:
        main()
