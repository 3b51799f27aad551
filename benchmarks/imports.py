"""How an import's time grows with its size, and the server's peak memory."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import event_report
from tests.builders import events
from tests.builders.client import upload
from tests.builders.exports import EXPORT_WRITERS
from tests.builders.game_lists import GAME_LIST_WRITERS
from tests.builders.servers import Server, site

PLAYERS = (300, 3_000)
# Vega's page takes two lines a round, so 3,000 players would pass the limit on rows.
FEWER_PLAYERS = {"vega": (90, 900)}
GAMES = (15_000, 150_000)


def seconds(server: Server, data: bytes) -> float:
    """The best of three, for the page, which also builds the CSV."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        reply = upload(server.port, data)
        times.append(time.perf_counter() - start)
        if reply.status != 200:
            raise RuntimeError(f"The import gave {reply.status}.")
    return min(times)


def report(name: str, small: bytes, large: bytes) -> None:
    with site() as server:
        short, long = seconds(server, small), seconds(server, large)
        upload(server.port, large, "/api/v1/import")
        memory = f"{server.peak_megabytes:.0f} MB"
    print(f"| {name} | {short:.2f} s | {long:.2f} s | {long / short:.1f} | {memory} |", flush=True)


def main(names: Sequence[str], release: Path | None = None) -> None:
    """Measures the formats that are named, or else all."""
    if "report" in names or not names:
        event_report.main(release)
    if list(names) == ["report"]:
        return
    print("| Format | {:,} players | {:,} players | Ratio | Peak memory |".format(*PLAYERS))
    for name, write in (events.WRITERS | GAME_LIST_WRITERS).items():
        if name in names or not names:
            sizes = FEWER_PLAYERS.get(name, PLAYERS)
            label = name if sizes == PLAYERS else "{} ({} and {} players)".format(name, *sizes)
            report(label, *(write(events.swiss(size)) for size in sizes))
    print("| Format | {:,} games | {:,} games | Ratio | Peak memory |".format(*GAMES))
    for name, export in EXPORT_WRITERS.items():
        if name in names or not names:
            report(name, *map(export, GAMES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="formats, or report; default: all")
    parser.add_argument("--release", type=Path, help="a checkout to compare the report with")
    main(**vars(parser.parse_args()))
