"""What following an event costs chess-results, and what it costs us. All against a stand-in."""

import statistics
import time
import timeit
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier, Event

from benchmarks.throughput import QUERY
from ratingdesk.remote.assembly import assemble_event
from tests.builders.chess_results import Asked, StandIn, live_swiss, stand_in
from tests.builders.client import send
from tests.builders.events import swiss
from tests.builders.servers import Server, site

VISITORS, PLAYERS, SECONDS, PAUSE = 200, 300, 130, 10
TOURNAMENT = f"/tournament?{QUERY}"


def crowd(server: Server, upstream: StandIn) -> None:
    """All arrive at once at an empty cache, and ask far more often than the page itself would."""
    together, end = Barrier(VISITORS), time.monotonic() + SECONDS

    def visit(number: int) -> list[int]:
        together.wait()
        statuses = []
        while time.monotonic() < end:
            statuses.append(send(server.port, f"/event?tnr=1&snr={number}").status)
            time.sleep(PAUSE)
        return statuses

    with ThreadPoolExecutor(VISITORS) as pool:
        answers = Counter(s for each in pool.map(visit, range(1, VISITORS + 1)) for s in each)
    times = [each.when for each in upstream.asked]
    busiest = max(sum(start <= when < start + 60 for when in times) for start in times)
    print(
        f"{VISITORS} visitors for {SECONDS} s: answers {dict(answers)}; {len(times)} upstream "
        f"requests, at most {busiest} in any minute; peak memory {server.peak_megabytes:.0f} MB"
    )


def seconds(server: Server, path: str, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        if (status := send(server.port, path).status) != 200:
            raise RuntimeError(f"{path} gave {status}.")
    return (time.perf_counter() - start) / repeats


def cached_page(server: Server) -> None:
    """Turn by turn, so that a busy moment of the machine hits both."""
    paths = ("/event?tnr=1&snr=7", TOURNAMENT)
    pairs = [[seconds(server, path, 30) for path in paths] for _ in range(15)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(live / ordinary for live, ordinary in pairs)
    print(
        f"A cached player's page: {1000 * ours:.1f} ms against {1000 * theirs:.1f} ms for a "
        f"tournament page, ratio {ratio:.2f}"
    )


def growth() -> None:
    def reading(players: int) -> float:
        pages = live_swiss(swiss(players))
        read = partial(assemble_event, lambda path: pages[Asked(0, path, "").page], 1)
        return min(timeit.repeat(read, number=1, repeat=5, timer=time.process_time))

    print(f"Reading ten times the players: ratio {reading(10 * PLAYERS) / reading(PLAYERS):.1f}")


def stalled_site(server: Server, upstream: StandIn) -> None:
    released = Event()
    before = seconds(server, TOURNAMENT, 200)
    upstream.behave = lambda visit: None if released.wait() else visit.serve()
    with ThreadPoolExecutor(2 * VISITORS) as pool:
        visits = [pool.submit(send, server.port, "/event?tnr=2") for _ in range(2 * VISITORS)]
        time.sleep(3)
        during = seconds(server, TOURNAMENT, 200)
        answers = Counter(each.result().status for each in visits)
    released.set()
    print(
        f"{2 * VISITORS} visitors of a site that never answers: {dict(answers)}; meanwhile a "
        f"tournament page takes {during / before:.2f} times as long"
    )


def main() -> None:
    with (
        stand_in(live_swiss(swiss(PLAYERS))) as upstream,
        site({"RATINGDESK_CHESS_RESULTS": upstream.url}) as server,
    ):
        crowd(server, upstream)
        cached_page(server)
        stalled_site(server, upstream)
    growth()


if __name__ == "__main__":
    main()
