"""FIDE's list on invented lines: the cost of loading, a search, a player's page and an import.

Usage: python -m benchmarks.ratinglist [LINES]
"""

import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from flask.testing import FlaskClient

from calculators.months import Month
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.builders import events
from tests.builders.ratinglist import Invented, invented, write_zip

LINES = 1_900_000
FIELD = 3_000
MONTH = "2026-03"
MONTHS_HELD = 12


def seconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    work()
    return time.process_time() - start


def read_lines(path: Path) -> int:
    """As text, which is the quickest way."""
    with zipfile.ZipFile(path) as archive, archive.open(archive.namelist()[0]) as data:
        return sum(1 for _ in io.TextIOWrapper(data, "latin-1"))


def load(path: Path, folder: Path) -> tuple[float, float]:
    """The command's seconds and peak megabytes."""
    peak = "open('/proc/self/status').read().split('VmHWM:')[1].split()[0]"
    program = f"import time, ratingdesk.cli as c; c.main(); print(time.process_time(), {peak})"
    command = [sys.executable, "-c", program, "list", "load", str(path), "--month", MONTH]
    done = subprocess.run(
        command, env=os.environ | {"RATINGDESK_DATA": str(folder)}, capture_output=True, check=True
    )
    taken, kilobytes = map(float, done.stdout.split()[-2:])
    return taken, kilobytes / 1024


def queries(people: Iterable[Invented]) -> Iterator[str]:
    """As they are typed: a few letters, a surname, both names either way round, and an id."""
    for each in people:
        last, first = each.name.split(", ")
        yield from (last[:3], last[:5], last, f"{last} {first[:2]}", f"{first} {last}")
        yield str(each.id)


def search(client: FlaskClient, text: str) -> None:
    if not client.post("/api/v1/players", data={"q": text}).get_json()["players"]:
        raise RuntimeError(f"{text} was not found.")


def open_page(client: FlaskClient, fide_id: int) -> None:
    if "In the world" not in client.get(f"/player?id={fide_id}").text:
        raise RuntimeError(f"{fide_id} has no rank.")


def hold_earlier_months(folder: Path) -> None:
    """Each is the same file, but is opened and searched like any other."""
    month = Month.parse(MONTH)
    for _ in range(MONTHS_HELD - 1):
        month = month.previous()
        (folder / f"fide-{month}.sqlite").hardlink_to(folder / f"fide-{MONTH}.sqlite")


def crosstable(people: list[Invented]) -> bytes:
    """Without ids, so that everyone is looked for by name."""
    event = events.swiss(len(people))
    for entrant, each in zip(event, people, strict=True):
        entrant.name, entrant.rating = each.name.replace(",", ""), int(str(each.standard[0]))
    return events.crosstable(event)


def upload(client: FlaskClient, data: bytes) -> int:
    """How many players got their K from the list."""
    form = {"file": (io.BytesIO(data), "event"), "month": MONTH}
    return client.post("/api/v1/import", data=form).get_data().count(b'"k_source":"list"')


def report(name: str, cost: str, base: str, ratio: float, target: float) -> None:
    print(f"| {name} | {cost} | {base} | {ratio:.2f} | {target:g} |", flush=True)


def measure(count: int, work: Path) -> None:
    path = work / "players_list.zip"
    write_zip(path, count)
    print("| Job | Cost | Compared with | Ratio | Target |")
    before = seconds(partial(read_lines, path))
    loading, peak = load(path, work / "lists")
    reading = (before + seconds(partial(read_lines, path))) / 2
    stored = sum(each.stat().st_size for each in (work / "lists").iterdir()) / 10**6
    cost = f"{loading:.1f} s, {peak:.0f} MB of memory, {stored:.0f} MB on disk"
    report("Loading", cost, f"reading the zip's lines, {reading:.2f} s", loading / reading, 25)

    listed, bare = (create_app(Settings(data=work / n)).test_client() for n in ("lists", "none"))
    page = partial(listed.get, "/game?rating=1400&opp=1500&res=W")
    pairs = [
        (seconds(partial(search, listed, text)), seconds(page))
        for text in queries(islice(invented(count), 200))
    ]
    searches, pages = ([1000 * each for each in column] for column in zip(*pairs, strict=True))
    median, base = statistics.median(searches), statistics.median(pages)
    cost = f"{median:.2f} ms; 99% within {statistics.quantiles(searches, n=100)[-1]:.1f} ms"
    report("The median search", cost, f"a `/game` page, {base:.2f} ms", median / base, 2)

    hold_earlier_months(work / "lists")
    first, *rated = islice((each.id for each in invented(count) if each.standard[0]), 300)
    counting = seconds(partial(open_page, listed, first))
    pairs = [(seconds(partial(open_page, listed, each)), seconds(page)) for each in rated]
    median, base = (1000 * statistics.median(column) for column in zip(*pairs, strict=True))
    cost = f"{median:.2f} ms with {MONTHS_HELD} lists; the first after a load, {counting:.2f} s"
    report("A player's page", cost, f"a `/game` page, {base:.2f} ms", median / base, 4)

    field = (each for each in invented(count) if each.fed == "ENG" and each.standard[0])
    data = crosstable(list(islice(field, FIELD)))
    pairs = [
        (seconds(partial(upload, listed, data)), seconds(partial(upload, bare, data)))
        for _ in range(5)
    ]
    rich, plain = map(statistics.median, zip(*pairs, strict=True))
    cost = f"{rich:.2f} s; {upload(listed, data):,} found by name"
    report(f"Importing {FIELD:,} players", cost, f"no list, {plain:.2f} s", rich / plain, 1.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(int(sys.argv[1]) if sys.argv[1:] else LINES, Path(folder))
