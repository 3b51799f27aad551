"""The cases of `resilience` in which requests come one after another, or many at once."""

import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from threading import Event

from benchmarks import costly
from benchmarks.watching import capped, expect, timed, watched
from ratingdesk.readers.limits import MEGABYTE
from tests.builders import events, exports
from tests.builders.chess_results import live_swiss, stand_in
from tests.builders.client import Reply, multipart, send, upload
from tests.builders.servers import HOST, Server

VISITORS = 200
FLAT = 1.1  # the most that the peak may grow after the first turn
_SMALL = events.crosstable(events.swiss(60))


def export() -> bytes:
    """29 MB."""
    return exports.lichess_export(108_000)


def large_event() -> bytes:
    return events.pgn(events.swiss(3000))


def flat_memory(write: Callable[[], bytes], turns: int, together: int) -> str:
    data, peaks = write(), list[int]()
    with capped() as server, ThreadPoolExecutor(together) as pool:
        for turn in range(1, turns + 1):
            replies = pool.map(partial(upload, server.port), [data] * together)
            statuses = {reply.status for reply in replies}
            expect(statuses == {200}, f"turn {turn} got {statuses}, after peaks of {peaks} MB")
            peaks.append(round(server.peak_megabytes))
        summary = (
            f"{len(data) / 10**6:.0f} MB each; peaks of {peaks} MB, then {server.megabytes:.0f}"
        )
    # The peaks of a pair may or may not fall together.
    expect(peaks[-1] <= (FLAT if together == 1 else 1.3) * peaks[0], summary)
    return summary


def _all_answered(server: Server, requests: list[Callable[[], Reply]]) -> str:
    replies, summary = watched(server, requests)
    expect(all(reply.status == 200 for reply in replies), summary)
    return summary


def small_imports() -> str:
    with capped() as server:
        return _all_answered(server, [partial(upload, server.port, _SMALL)] * 10)


def small_behind_slow() -> str:
    data = costly.largest_event()
    with capped() as server, ThreadPoolExecutor() as pool:
        upload(server.port, _SMALL)
        slow = [pool.submit(upload, server.port, data) for _ in range(2)]
        time.sleep(3)
        summary = _all_answered(server, [partial(upload, server.port, _SMALL)] * 10)
        expect(not any(each.done() for each in slow), f"they waited for the slow: {summary}")
        expect(all(each.result().status == 200 for each in slow), "a slow one failed")
        return f"{summary}, and {server.peak_megabytes:.0f} MB by the end"


def abandoned_imports() -> str:
    """Two are running and six waiting when their visitors leave."""
    data = large_event()
    with capped() as server:
        upload(server.port, _SMALL)
        _, alone = timed(partial(upload, server.port, data))
        for _ in range(8):
            with closing(HTTPConnection(HOST, server.port)) as connection:
                connection.request("POST", "/import", *multipart(data))
        reply, seconds = timed(partial(upload, server.port, data))
    summary = f"a {reply.status} after eight, in {seconds / alone:.1f} times its time alone"
    expect(reply.status == 200 and seconds < 4 * alone, summary)
    return summary


def healthy_event() -> str:
    """The cache is empty, and one visitor in ten wants the whole table."""
    paths = [f"/event?tnr=1&snr={number if number % 10 else ''}" for number in range(VISITORS)]
    with (
        stand_in(live_swiss(events.swiss(300))) as upstream,
        capped(RATINGDESK_CHESS_RESULTS=upstream.url) as server,
        ThreadPoolExecutor(VISITORS) as pool,
    ):
        replies, seconds = zip(
            *pool.map(lambda path: timed(partial(send, server.port, path)), paths), strict=True
        )
        summary = (
            f"{sum(reply.status == 200 for reply in replies)} answered in {max(seconds):.1f} s, "
            f"from {len(upstream.asked)} upstream requests; {server.threads} threads; "
            f"peak {server.peak_megabytes:.0f} MB"
        )
    expect(all(reply.status == 200 for reply in replies), summary)
    return summary


def hanging_events() -> str:
    """Twenty events, half of whose visitors are programs."""
    released = Event()
    paths = [f"{'/api/v1' * (n % 2)}/event?tnr={n // 20 + 1}" for n in range(2 * VISITORS)]
    with stand_in() as upstream, capped(RATINGDESK_CHESS_RESULTS=upstream.url) as server:
        upstream.behave = lambda visit: None if released.wait() else visit.serve()
        send(server.port, "/event")
        try:
            replies, summary = watched(server, [partial(send, server.port, p) for p in paths])
            summary += f"; {server.threads} threads"
        finally:
            released.set()
    expect(all(r.status in (503, 504) and "Retry-After" in r.headers for r in replies), summary)
    expect(all(reply.status == 504 for reply in replies[1::2]), f"a program got a 503: {summary}")
    return summary


def inflating_page() -> str:
    packer = zlib.compressobj(wbits=31)
    packed = b"".join(packer.compress(bytes(MEGABYTE)) for _ in range(1000)) + packer.flush()
    with stand_in() as upstream, capped(RATINGDESK_CHESS_RESULTS=upstream.url) as server:
        send(server.port, "/api/v1/event?tnr=1")
        upstream.behave = lambda visit: visit.reply(200, packed, {"Content-Encoding": "gzip"})
        before = server.peak_megabytes
        reply = send(server.port, "/api/v1/event?tnr=2")
        grown = server.peak_megabytes - before
    summary = f"a {reply.status}, and {grown:.0f} MB more memory"
    expect(reply.status == 502 and b"too large" in reply.body and grown < 20, summary)
    return summary
