"""What the event report costs: its share of an import, and an import against a release's."""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from ratingdesk.rating.norms import EventNorms
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.report import report_on
from ratingdesk.rating.tournament import rate_tournament
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers import registry
from tests.builders import events
from tests.builders.client import upload
from tests.builders.servers import Server, site

_PLAYERS = 3_000
_PATHS = {"page": "/import", "JSON": "/api/v1/import"}
_TRIES = 3


def _stages() -> dict[str, bytes]:
    halfway = events.open_trf(events.open_swiss(_PLAYERS, rounds=5))
    return {
        "After round 5 of 9": halfway.replace(b"142 5", b"142 9"),
        "Round 9 paired": events.open_trf(events.open_swiss(_PLAYERS, is_last_played=False)),
        "Finished": events.open_trf(events.open_swiss(_PLAYERS)),
    }


def _share(data: bytes) -> float:
    """Of the time to read, rate and report, before the answer is written."""
    shares = []
    with tempfile.TemporaryDirectory() as no_lists:
        for _ in range(_TRIES):
            start = time.process_time()
            rated = rate_tournament(
                registry.read(data), ImportOptions(), RatingLists(Path(no_lists))
            )
            middle = time.process_time()
            norms = EventNorms(rated.tournament, rated.terms)
            report_on(rated.players, norms, rated.tournament, rated.terms)
            shares.append((time.process_time() - middle) / (middle - start))
    return sorted(shares)[_TRIES // 2]


def _seconds(server: Server, data: bytes, path: str) -> float:
    start = time.perf_counter()
    if (status := upload(server.port, data, path).status) != 200:
        raise RuntimeError(f"The import gave {status}.")
    return time.perf_counter() - start


def main(release: Path | None) -> None:
    """`release` is a checkout to compare with. The two servers take turns."""
    print(f"| Report, {_PLAYERS:,} players | Its share | Page | JSON |")
    with ExitStack() as stack:
        servers = [stack.enter_context(site())]
        if release:
            servers.append(stack.enter_context(site(checkout=release)))
        for stage, data in _stages().items():
            cells = [stage, f"{_share(data):.0%}"]
            for path in _PATHS.values():
                tries = [[_seconds(each, data, path) for each in servers] for _ in range(_TRIES)]
                now, *before = map(min, zip(*tries, strict=True))
                ratios = (f", {now / each:.1f} × the release's" for each in before)
                cells.append(f"{now:.2f} s{''.join(ratios)}")
            print(f"| {' | '.join(cells)} |", flush=True)
