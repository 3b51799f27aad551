"""What following an event costs chess-results, and what it costs us. All against a stand-in.

Needs wrk. The words `ratios`, `group`, `hall` and `growth` on the command line choose its parts.
"""

import asyncio
import json
import resource
import sys
import time
import timeit
from collections import Counter
from contextlib import suppress
from email.parser import BytesHeaderParser
from functools import partial
from urllib.parse import urlencode

from benchmarks import throughput
from benchmarks.watching import capped
from ratingdesk.remote.assembly import assemble_event
from tests.builders.chess_results import Asked, StandIn, Visit, live_swiss, stand_in
from tests.builders.client import send
from tests.builders.events import swiss
from tests.builders.servers import HOST, Server

PLAYERS, PHONES = 300, 2000
REFRESH = 60  # seconds, as on a live page
PATIENCE = 45  # after which that page gives a refresh up
_BROWSER = {"Accept-Encoding": "gzip, br"}


def _live_pages(server: Server, tnr: int) -> list[str]:
    answer = json.loads(send(server.port, f"/api/v1/event?tnr={tnr}").body)
    return [each["live_url"] for each in answer["players"]]


def ratios(server: Server, upstream: StandIn) -> None:
    """Against a bare route that sends one byte."""
    live = _live_pages(server, 1)[6]
    held = _BROWSER | {"If-None-Match": send(server.port, live).headers["Etag"]}
    with throughput.started(size=1, stock=False) as bare:
        for label, path, headers, status in (
            ("A refresh while nothing has changed", live, held, 304),
            ("The table", "/event?tnr=1", _BROWSER, 200),
            ("A live page, drawn", live, _BROWSER, 200),
        ):
            found = throughput.ratio(server.url + path, f"{bare.url}/tournament", headers)
            if (reply := send(server.port, path, headers=headers)).status != status:
                sys.exit(f"{label} got a {reply.status}.")
            print(f"{label}, {len(reply.body):,} bytes: {found}", flush=True)


def group(server: Server, upstream: StandIn) -> None:
    """Turn by turn, so that a busy moment of the machine hits both."""
    members = [("member", each) for tnr in (1, 3, 4) for each in _live_pages(server, tnr)[:10]]

    def seconds(path: str) -> float:
        start = time.perf_counter()
        if {send(server.port, path).status for _ in range(20)} != {200}:
            sys.exit(f"{path} failed.")
        return time.perf_counter() - start

    paths = f"/group?{urlencode(members)}", f"/tournament?{throughput.QUERY}"
    found = sorted(seconds(paths[0]) / seconds(paths[1]) for _ in range(15))
    print(
        f"30 cached members of three events, in tournament pages: {found[7]:.1f} "
        f"({found[0]:.1f} to {found[-1]:.1f})"
    )


class Phone:
    """Like a browser, it keeps its connection, and sends the tag of the page that it holds."""

    def __init__(self, port: int, path: str) -> None:
        self._port, self._path, self._headers = port, path, dict(_BROWSER)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def refresh(self, delay: float) -> tuple[int, float]:
        """Its status, or 0 for none, and the seconds that it took."""
        await asyncio.sleep(delay)
        start, status = time.monotonic(), 0
        with suppress(OSError):  # too late, or turned away by a full backlog
            async with asyncio.timeout(PATIENCE):
                while (answer := await self._ask()) == 503:  # the page that says "fetching"
                    await asyncio.sleep(1)
                status = answer
        if not status:
            self.hang_up()
        return status, time.monotonic() - start

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _ask(self) -> int:
        if self._streams:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self._exchange(*self._streams)
            self.hang_up()
        self._streams = await asyncio.open_connection(HOST, self._port)
        return await self._exchange(*self._streams)

    async def _exchange(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> int:
        lines = "".join(f"{name}: {value}\r\n" for name, value in self._headers.items())
        writer.write(f"GET {self._path} HTTP/1.1\r\nHost: {HOST}\r\n{lines}\r\n".encode())
        first, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
        headers = BytesHeaderParser().parsebytes(rest)
        await reader.readexactly(int(headers.get("Content-Length", 0)))
        if tag := headers["ETag"]:
            self._headers["If-None-Match"] = tag
        return int(first.split()[1])


async def _refreshing(label: str, server: Server, phones: list[Phone], within: float) -> None:
    start, before = time.monotonic(), server.processor_seconds
    delays = (within * place / len(phones) for place in range(len(phones)))
    statuses, waits = zip(*await asyncio.gather(*map(Phone.refresh, phones, delays)), strict=True)
    ordered, work = sorted(waits), server.processor_seconds - before
    print(
        f"{len(phones):,} phones {label}: {dict(Counter(statuses))}; half within "
        f"{ordered[len(phones) // 2]:.2f} s, 99% within {ordered[len(phones) * 99 // 100]:.2f} s; "
        f"{work:.1f} s of processor time; peak {server.peak_megabytes:.0f} MB",
        flush=True,
    )
    await asyncio.sleep(start + REFRESH + 1 - time.monotonic())  # until the copy is due again


async def _hall(server: Server, upstream: StandIn) -> None:
    def with_news(visit: Visit) -> None:
        visit.reply(200, visit.body.replace(b"Harbour Open", b"Open %d" % len(upstream.asked)))

    # The same players as in an event that the server has not fetched yet.
    paths = [each.replace("tnr=1", "tnr=2") for each in _live_pages(server, 1)]
    paths += ["/event?tnr=2"] * (PLAYERS // 9)  # one in ten reads the table
    phones = [Phone(server.port, paths[number % len(paths)]) for number in range(3 * PHONES)]
    await _refreshing("arrive at once", server, phones[:PHONES], 0)
    await _refreshing("refresh at once, with no news", server, phones[:PHONES], 0)
    upstream.behave = with_news
    for count in (PHONES, 2 * PHONES, 3 * PHONES):
        await _refreshing("refresh in a minute, with news", server, phones[:count], REFRESH)
    upstream.behave = Visit.serve
    for phone in phones:
        phone.hang_up()


def hall(server: Server, upstream: StandIn) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    asyncio.run(_hall(server, upstream))
    times = [each.when for each in upstream.asked if each.page.startswith("2/")]
    busiest = max(sum(start <= when < start + 60 for when in times) for start in times)
    print(f"{len(times)} upstream requests, at most {busiest} in any minute")


def growth(server: Server, upstream: StandIn) -> None:
    def reading(players: int) -> float:
        pages = live_swiss(swiss(players))
        read = partial(assemble_event, lambda path: pages[Asked(0, path, "").page], 1)
        return min(timeit.repeat(read, number=1, repeat=5, timer=time.process_time))

    print(f"Reading ten times the players: ratio {reading(10 * PLAYERS) / reading(PLAYERS):.1f}")


def main(words: list[str]) -> None:
    event = swiss(PLAYERS)
    pages = {key: text for tnr in range(1, 5) for key, text in live_swiss(event, tnr).items()}
    with (
        stand_in(pages) as upstream,
        capped(RATINGDESK_CHESS_RESULTS=upstream.url) as server,
    ):
        for part in (ratios, group, hall, growth):
            if part.__name__ in words or not words:
                part(server, upstream)


if __name__ == "__main__":
    main(sys.argv[1:])
