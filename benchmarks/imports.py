"""How an import's time grows with its size, and the server's peak memory."""

import argparse
import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import costly, event_report
from tests.builders import events
from tests.builders.client import upload
from tests.builders.exports import EXPORT_WRITERS
from tests.builders.game_lists import GAME_LIST_WRITERS
from tests.builders.servers import ROOT, Server, site

PLAYERS = (300, 3_000)
# Vega's page takes two lines a round, so 3,000 players would pass the limit on rows.
FEWER_PLAYERS = {"vega": (90, 900)}
GAMES = (15_000, 150_000)
_TURNS = 11
_UPLOADS = {"the page": "/import", "again": "/import", "then JSON": "/api/v1/import"}


def _send(server: Server, data: bytes, path: str = "/import") -> None:
    if (status := upload(server.port, data, path).status) != 200:
        raise RuntimeError(f"The import gave {status}.")


def seconds(server: Server, data: bytes) -> float:
    """The best of three, for the page, which also builds the CSV."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        _send(server, data)
        times.append(time.perf_counter() - start)
    return min(times)


def report(name: str, small: bytes, large: bytes) -> None:
    with site() as server:
        short, long = seconds(server, small), seconds(server, large)
        upload(server.port, large, "/api/v1/import")
        memory = f"{server.peak_megabytes:.0f} MB"
    print(f"| {name} | {short:.2f} s | {long:.2f} s | {long / short:.1f} | {memory} |", flush=True)


def _processor_seconds(server: Server, data: bytes) -> float:
    """The server's, for the page. Other programs disturb it less than they do the clock."""
    before = server.processor_seconds
    _send(server, data)
    return server.processor_seconds - before


def _peaks(checkout: Path, data: bytes) -> list[float]:
    """Of one new server, after each upload."""
    peaks = []
    with site(checkout=checkout) as server:
        for path in _UPLOADS.values():
            _send(server, data, path)
            peaks.append(server.peak_megabytes)
    return peaks


def compare_exports(release: Path) -> None:
    """The two servers take turns, and the ratio is the median of the turns'."""
    print("| Export | Now | The release | Ratio |")
    with site() as ours, site(checkout=release) as theirs:
        for name, write in EXPORT_WRITERS.items():
            data = write(GAMES[0])
            turns = [[_processor_seconds(s, data) for s in (ours, theirs)] for _ in range(_TURNS)]
            now, before = map(statistics.median, zip(*turns, strict=True))
            ratio = statistics.median(one / other for one, other in turns)
            label = f"{name}, {GAMES[0]:,} games"
            print(f"| {label} | {now:.2f} s | {before:.2f} s | {ratio:.2f} |", flush=True)
    largest = costly.largest_export()
    peaks = (_peaks(checkout, largest) for checkout in (ROOT, release))
    for name, now, before in zip(_UPLOADS, *peaks, strict=True):
        label = f"Peak memory, the largest export: {name}"
        print(f"| {label} | {now:.0f} MB | {before:.0f} MB | {now / before:.2f} |")


def main(names: Sequence[str], release: Path | None = None) -> None:
    """Measures the formats that are named, or else all."""
    if "report" in names or not names:
        event_report.main(release)
    if release and ("exports" in names or not names):
        compare_exports(release)
    if names and set(names) <= {"report", "exports"}:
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
    parser.add_argument("names", nargs="*", help="formats, report or exports; default: all")
    parser.add_argument("--release", type=Path, help="a checkout for the report and the exports")
    arguments = parser.parse_args()
    if "exports" in arguments.names and not arguments.release:
        parser.error("exports needs --release")
    main(**vars(arguments))
