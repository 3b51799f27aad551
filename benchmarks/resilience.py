"""Overload, costly input and a failing machine, over HTTP, while pages are timed.

Each case has a server of its own under a memory cap (prlimit, from util-linux). Words on the
command line choose the cases whose names hold them.
"""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException, IncompleteRead
from pathlib import Path
from urllib.parse import quote, urlencode

from benchmarks import costly, crowds
from benchmarks.watching import (
    CAP_MB,
    FailureError,
    capped,
    expect,
    expect_answered_or_busy,
    timed,
    watched,
)
from ratingdesk.readers.limits import MEGABYTE
from tests.builders import events, ratinglist
from tests.builders.client import multipart, send, upload
from tests.builders.servers import COMMAND, HOST, ROOT, Server

IDLE, STALLED, IMPORTS, CALCULATIONS = 500, 50, 6, 8
NOISE = 2  # how many times a real event's cost still passes as the same
_API_IMPORT = "/api/v1/import"
_URLENCODED = {"Content-Type": "application/x-www-form-urlencoded"}
_STALLED_START = (
    b"POST /import HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=edge"
    b"\r\nContent-Length: 30000000\r\n\r\n" + b"1" * 300_000
)


def overload() -> str:
    data = costly.largest_event()
    with capped() as server, ExitStack() as held:
        for number in range(IDLE + STALLED):
            connection = held.enter_context(socket.create_connection((HOST, server.port)))
            if number >= IDLE:
                connection.sendall(_STALLED_START)
        replies, summary = watched(server, [partial(upload, server.port, data)] * IMPORTS)
    expect_answered_or_busy(replies, summary)
    return summary


def largest_exports() -> str:
    request = partial(upload, data=costly.largest_export())
    with capped() as server:
        replies, summary = watched(server, [partial(request, server.port)] * 2)
    expect(all(reply.status == 200 for reply in replies), summary)
    return summary


def calculations(address: str) -> str:
    with capped() as server:
        replies, summary = watched(server, [partial(send, server.port, address)] * CALCULATIONS)
    expect_answered_or_busy(replies, summary)
    return summary


def _cost(data: bytes) -> tuple[float, float, str]:
    """An import's seconds and megabytes."""
    with capped() as server:
        request = partial(upload, server.port, data)
        (reply,), summary = watched(server, [request])
        expect(reply.status < 500, summary)
        return min(timed(request)[1] for _ in range(2)), server.peak_megabytes, summary


def odd_import(data: bytes) -> str:
    seconds, memory, summary = _cost(data)
    real_seconds, real_memory, _ = _cost(costly.real_event(len(data)))
    ratios = seconds / real_seconds, memory / real_memory
    summary += "; {:.2f} of a real event's time, {:.2f} of its memory".format(*ratios)
    expect(max(ratios) < NOISE, summary)
    return f"{len(data) // 1000} kB, {summary}"


def refusal(path: str, body: bytes | None, headers: dict[str, str], statuses: set[int]) -> str:
    """It comes without a large answer or much memory."""
    with capped() as server:
        (reply,), summary = watched(server, [partial(send, server.port, path, body, headers)])
        summary += f"; {len(reply.body) // 1000} kB sent back"
        expect(reply.status in statuses and len(reply.body) < 3 * MEGABYTE, summary)
        expect(server.peak_megabytes < CAP_MB / 2, summary)
    return summary


def long_names() -> str:
    with capped() as server:
        request = partial(upload, server.port, costly.named("Long" * 4000, 500), _API_IMPORT)
        (reply,), summary = watched(server, [request])
    expect(reply.status == 200, summary)
    longest = max(len(each["name"]) for each in json.loads(reply.body)["players"])
    expect(longest <= 200, f"a name of {longest:,} characters came back")
    return f"{summary}; cut to {longest} characters"


def formula_in_a_name() -> str:
    with capped() as server:
        reply = upload(server.port, costly.named("a;=1+1"), "/import?format=csv")
    expect(reply.status == 200 and b"1+1" in reply.body, f"a {reply.status} without the name")
    cells = reply.body.replace(b",", b";").split(b";")
    expect(not any(cell.lstrip(b'"').startswith(b"=") for cell in cells), "a cell starts with =")
    return "no cell starts with = at either separator"


def sigterm() -> str:
    """One answer is finished but unread, and another is being worked out."""
    with capped() as server, ExitStack() as held:

        def importing() -> HTTPConnection:
            connection = held.enter_context(closing(HTTPConnection(HOST, server.port, timeout=60)))
            connection.request("POST", _API_IMPORT, *multipart(events.trf(events.swiss(3000))))
            return connection

        finished, running = importing().getresponse(), importing()
        server.process.terminate()
        bodies = finished.read(), running.getresponse().read()
        expect(all(len(json.loads(b).get("players", ())) == 3000 for b in bodies), "not answered")
        expect(server.process.wait(timeout=10) == 0, "it ended with an error")
    return f"both answers of {len(bodies[0]) / MEGABYTE:.1f} MB arrived, and it ended with 0"


def killed_worker() -> str:
    data = events.workbook(events.swiss(3000))
    with capped() as server, ThreadPoolExecutor() as pool:
        sent = pool.submit(upload, server.port, data, _API_IMPORT)
        while not (workers := server.children):
            expect(not sent.done(), "no worker was seen")
            time.sleep(0.002)
        os.kill(workers[0], signal.SIGKILL)
        reply = sent.result()
        said = f"{reply.status}, {reply.body.decode().strip()[:200]}"
        expect(reply.status >= 500 and b"limit" not in reply.body, f"the file is blamed: {said}")
        expect(upload(server.port, data, _API_IMPORT).status == 200, "the next one failed too")
    return said


def _without_room(server: Server) -> str:
    request = partial(upload, server.port, events.pgn(events.swiss(3000)))
    (reply,), summary = watched(server, [request])
    expect(reply.status == 507 and b"temporary folder" in reply.body, summary)
    expect(upload(server.port, costly.named("Small")).status == 200, "a small import failed too")
    return f"{summary}; the folder is named, and a small import works"


def unwritable_folder() -> str:
    """It is removed, since root may write to a read-only one."""
    folder = tempfile.TemporaryDirectory()
    with folder, capped(TMPDIR=folder.name) as server:
        send(server.port, "/healthz")
        folder.cleanup()
        return _without_room(server)


def full_folder() -> str:
    with capped(f"--fsize={2 * MEGABYTE}") as server:
        return _without_room(server)


def stopped_reader() -> str:
    """The answer is more than the sockets' buffers take."""
    with capped() as server, closing(HTTPConnection(HOST, server.port)) as connection:
        connection.request("POST", _API_IMPORT, *multipart(events.trf(events.swiss(5000))))
        answer, connected, start = connection.getresponse(), server.sockets, time.monotonic()
        while server.sockets >= connected:
            expect(time.monotonic() - start < 70, "it is still connected after 70 s")
            time.sleep(0.5)
        seconds = time.monotonic() - start
        with suppress(IncompleteRead):
            raise FailureError(f"all {len(answer.read())} bytes had been sent")
    return f"disconnected after {seconds:.0f} s"


def _command(*words: str, sent: bytes = b"", **settings: str) -> subprocess.CompletedProcess[bytes]:
    command, environment = [*COMMAND, *words], os.environ | settings
    return subprocess.run(command, input=sent, capture_output=True, env=environment, cwd=ROOT)


def damaged_list() -> str:
    """Each time 30 other bytes, in a list that every request reads much of."""
    dice, statuses = random.Random(1), Counter[int]()
    with tempfile.TemporaryDirectory() as folder, capped(RATINGDESK_DATA=folder) as server:
        event = events.open_trf(events.open_swiss(40, 3))
        ratinglist.write_zip(zipped := Path(folder, "list.zip"), 60)
        _command("list", "load", str(zipped), "--month", "2026-03", RATINGDESK_DATA=folder)
        stored = Path(folder, "fide-2026-03.sqlite")
        whole, people = stored.read_bytes(), list(ratinglist.invented(60))
        used = [place for place, byte in enumerate(whole) if byte and place > 100]
        for _ in range(100):
            damaged = bytearray(whole)
            for place in dice.sample(used, dice.randint(1, 30)):
                damaged[place] = dice.randrange(256)
            stored.write_bytes(damaged)
            statuses[upload(server.port, event).status] += 1
            for person in people[::4]:
                body = urlencode({"q": person.name[0]}).encode()
                statuses[send(server.port, "/api/v1/players", body, _URLENCODED).status] += 1
    expect(statuses.keys() <= {200, 503}, str(statuses))
    return f"{statuses[200]} answers, {statuses[503]} refusals with advice, and no 500"


def escape_codes() -> str:
    event = costly.named("\x1b[2J\x9b0m\x07")
    for shape in ("table", "csv", "json"):
        printed = _command("rate", "-", "--format", shape, sent=event).stdout.decode()
        expect("[2J" in printed, f"the {shape} lacks the name")
        expect(not set(printed) & set("\x1b\x9b\x07"), f"the {shape} has an escape code")
    return "none reaches the terminal, in any format"


def socks_proxy() -> str:
    """The proxy and the downloads are a port of our own, on which nothing listens."""
    with tempfile.TemporaryDirectory() as folder, socket.socket() as held:
        held.bind((HOST, 0))
        place = f"{HOST}:{held.getsockname()[1]}"
        proxies = dict.fromkeys(("all_proxy", "http_proxy"), f"socks5://{place}")
        ours = {"RATINGDESK_DATA": folder, "RATINGDESK_FIDE_DOWNLOADS": f"http://{place}/"}
        said = _command("list", "update", sent=b"", no_proxy="", **proxies, **ours).stderr.decode()
    expect("Traceback" not in said and "Nothing was changed" in said, said[-200:])
    return "a sentence, and no traceback"


def cases() -> Iterator[tuple[str, Callable[[], str]]]:
    yield f"{IDLE} idle, {STALLED} stalled and {IMPORTS} of the largest imports", overload
    yield "Two of the largest online exports", largest_exports
    yield "Memory over eight exports in turn", partial(crowds.flat_memory, crowds.export, 8, 1)
    yield "Memory over four pairs of exports", partial(crowds.flat_memory, crowds.export, 4, 2)
    yield "Memory over five large events", partial(crowds.flat_memory, crowds.large_event, 5, 1)
    yield "Ten small imports at once", crowds.small_imports
    yield "Ten small imports behind two slow ones", crowds.small_behind_slow
    yield "An import behind abandoned ones", crowds.abandoned_imports
    yield f"{crowds.VISITORS} visitors arriving together at an event", crowds.healthy_event
    yield f"{2 * crowds.VISITORS} visitors of events that hang", crowds.hanging_events
    yield "A fetched page that inflates to 1 GB", crowds.inflating_page
    yield "A visitor who stops reading", stopped_reader
    yield "A list with damaged bytes", damaged_list
    yield "Escape codes in a name", escape_codes
    yield "A SOCKS proxy in the environment", socks_proxy
    for label, data in costly.odd_imports().items():
        yield label, partial(odd_import, data)
    address = f"/tournament?rating={quote(costly.marks(10_000))}"
    yield "Combining marks in an address", partial(refusal, address, None, {}, {400})
    encoded = b"text=" + b"%31%0A" * (10 * MEGABYTE // 6)
    yield "A 10 MB urlencoded import", partial(refusal, "/import", encoded, _URLENCODED, {413})
    paste = multipart(b"<no game here> \n" * (31 * MEGABYTE // 16), is_paste=True)
    yield "A refused 31 MB paste", partial(refusal, "/import", *paste, {400, 413})
    prose = multipart((b"The quick brown fox, said 12 men; yes. " * 18 + b"\n") * 44_000)
    yield "30 MB of prose", partial(refusal, "/import", *prose, {400})
    yield "Long names", long_names
    yield "A formula in a name", formula_in_a_name
    yield f"{CALCULATIONS} of the heaviest norms", partial(calculations, costly.NORM)
    for name, system in (("US Chess", "uscf"), ("Lichess", "lichess")):
        label = f"{CALCULATIONS} of the heaviest {name} targets"
        yield label, partial(calculations, costly.target(system))
    yield f"{CALCULATIONS} of the heaviest seasons", partial(calculations, costly.season())
    yield "SIGTERM", sigterm
    yield "A killed workbook worker", killed_worker
    yield "An unwritable temporary folder", unwritable_folder
    yield "A full temporary folder", full_folder


def main(words: Sequence[str]) -> None:
    failed = []
    for label, case in cases():
        if words and not any(word.lower() in label.lower() for word in words):
            continue
        try:
            print(f"{label}: {case()}", flush=True)
        except (FailureError, OSError, HTTPException, RuntimeError) as error:
            print(f"{label}: FAILED, {error!r}", flush=True)
            failed.append(label)
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
