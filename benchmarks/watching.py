"""What the cases of `resilience` share: a server under a memory cap, and a watch on its pages."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial

from benchmarks.throughput import QUERY
from ratingdesk.readers.limits import MEGABYTE
from tests.builders.client import Reply, send
from tests.builders.servers import Server, site

CAP_MB = 768
FROZEN_SECONDS = 1.5


class FailureError(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise FailureError(otherwise)


def capped(*limits: str, **settings: str) -> AbstractContextManager[Server]:
    return site(settings, ["prlimit", f"--data={CAP_MB * MEGABYTE}", *limits])


def timed(request: Callable[[], Reply]) -> tuple[Reply, float]:
    start = time.perf_counter()
    return request(), time.perf_counter() - start


def watched(server: Server, requests: Sequence[Callable[[], Reply]]) -> tuple[list[Reply], str]:
    """Sends them all at once, and meanwhile times the health check and an ordinary page."""
    waits: dict[str, list[float]] = {"/healthz": [], f"/tournament?{QUERY}": []}
    for path in waits:
        send(server.port, path)  # the first page compiles its templates
    with ThreadPoolExecutor(len(requests)) as pool:
        sent = [pool.submit(timed, request) for request in requests]
        is_done = False
        while not is_done:
            time.sleep(0.05)
            is_done = all(each.done() for each in sent)
            for path, times in waits.items():
                reply, seconds = timed(partial(send, server.port, path))
                expect(reply.status == 200, f"{path[:11]} got a {reply.status}")
                times.append(seconds)
    replies, seconds_each = zip(*(each.result() for each in sent), strict=True)
    health, page = map(max, waits.values())
    statuses = Counter(reply.status for reply in replies)
    summary = (
        f"{', '.join(f'{count} × {status}' for status, count in sorted(statuses.items()))} "
        f"in {max(seconds_each):.2f} s; at worst /healthz {1000 * health:.0f} ms and a page "
        f"{1000 * page:.0f} ms; peak {server.peak_megabytes:.0f} MB"
    )
    expect(max(health, page) < FROZEN_SECONDS, f"pages froze: {summary}")
    return list(replies), summary


def expect_answered_or_busy(replies: Sequence[Reply], summary: str) -> None:
    refused = [reply for reply in replies if reply.status != 200]
    expect(len(refused) < len(replies), f"none was answered: {summary}")
    expect(all(r.status == 503 and "Retry-After" in r.headers for r in refused), summary)
