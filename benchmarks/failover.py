"""deploy/nginx.conf before two copies, beside another site that is the port's default.

Needs nginx and wrk.
"""

import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from threading import Thread

from benchmarks.throughput import QUERY
from tests.builders.chess_results import StandIn, live_swiss, stand_in
from tests.builders.client import send, upload
from tests.builders.events import swiss
from tests.builders.servers import HOST, ROOT, Server, free_port, running, site

SECONDS = 4
_PREFIX = "/ratings"
_EVENTS = (1, 22)
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
_OTHER_SITE = 418


def configuration(folder: Path, port: int, copies: tuple[int, int]) -> Path:
    """The shipped file, with only its ports, host name and log path changed."""
    shipped = (ROOT / "deploy" / "nginx.conf").read_text()
    for old, new in (
        (":8001", f":{copies[0]}"),
        (":8002", f":{copies[1]}"),
        ("listen 8080", f"listen {HOST}:{port}"),
        ("server_name localhost", f"server_name {HOST}"),
        ("/var/log/nginx", str(folder)),
    ):
        shipped = shipped.replace(old, new)
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in _TEMPORARY)
    other = f"server {{ listen {HOST}:{port} default_server; return {_OTHER_SITE}; }}"
    path = folder / "nginx.conf"
    path.write_text(
        f"daemon off; pid {folder}/pid; error_log {folder}/error.log; events {{}}\n"
        f"http {{ {paths} access_log {folder}/access.log; {other}\n{shipped} }}"
    )
    return path


@contextmanager
def nginx(first: int, second: int) -> Iterator[int]:
    """Its port. Afterwards, no log may hold a query."""
    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        folder.chmod(0o755)  # nginx's workers drop root
        conf = configuration(folder, port, (first, second))
        with running(["nginx", "-e", "stderr", "-c", str(conf)], port):
            if send(port, "/", headers={"Host": "other"}).status != _OTHER_SITE:
                sys.exit("The other site is not the default.")
            yield port
        for log in folder.glob("*.log"):
            if "rating=" in log.read_text():
                sys.exit(f"{log.name} holds a query string.")


def check_prefix(port: int) -> None:
    page = send(port, f"{_PREFIX}/tournament?{QUERY}").body.decode()
    links = re.findall(r'(?:href|src|action)="(/[^"]*)"', page)
    redirect = upload(port, b"My rating 1650\n" + b"1480 W\n" * 500, f"{_PREFIX}/import")
    links.append(redirect.headers["Location"])
    for link in links:
        if not link.startswith(_PREFIX) or send(port, link.replace("&amp;", "&")).status != 200:
            sys.exit(f"Broken under the prefix: {link}")
    print(f"{len(links)} links work under {_PREFIX}")


def check_long_addresses(port: int) -> None:
    for games in (300, 500):
        rows = "&opp=1480&res=W&colour=w&opp_rd=&skip=" * games
        address = f"{_PREFIX}/tournament?rating=1650{rows}"
        if (status := send(port, address).status) != 200:
            sys.exit(f"An address of {games} games got a {status}.")
        print(f"An address of {games} games ({len(address) // 1000} kB) is answered")


def check_losing(copy: Server, number: signal.Signals, port: int) -> None:
    url = f"http://{HOST}:{port}{_PREFIX}/tournament?{QUERY}"
    for _ in range(2):
        send(port, f"{_PREFIX}/tournament?{QUERY}")  # each copy compiles its templates
    command = ["wrk", "-t1", "-c16", f"-d{SECONDS}s", "--timeout", "30s", url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load:
        time.sleep(SECONDS / 2)
        copy.process.send_signal(number)
        report = load.communicate()[0]
    if "Non-2xx" in report or "Socket errors" in report:
        sys.exit(report)
    count = re.findall(r"([0-9]+) requests in", report)[0]
    print(f"{count} GETs, one copy ended by {number.name}, none failed")


def check_imports_find_the_living_copy(port: int) -> None:
    statuses = [upload(port, b"My rating 1650\n1480 W", f"{_PREFIX}/import").status for _ in "ab"]
    if statuses != [303, 303]:
        sys.exit(f"With one copy down, imports got {statuses}.")
    print("With one copy down, imports go to the other")


@contextmanager
def failing_copy(imports: list[int]) -> Iterator[int]:
    """A stand-in that answers pages, and hangs up on each import after noting it."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(204)
            self.end_headers()

        def do_POST(self) -> None:
            imports.append(len(self.rfile.read(int(self.headers["Content-Length"]))))

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def check_failing_imports() -> None:
    seen: list[int] = []
    with failing_copy(seen) as first, failing_copy(seen) as second, nginx(first, second) as port:
        for sent in range(1, 5):
            status = upload(port, b"1480 W", f"{_PREFIX}/import").status
            if (status, len(seen)) != (502, sent):
                sys.exit(f"Failing import {sent} got a {status}; the copies saw {len(seen)}.")
            if send(port, f"{_PREFIX}/tournament?{QUERY}").status != 204:
                sys.exit(f"Failing import {sent} closed the site.")
    print(f"{sent} failing imports in a row: none was resent, and pages were answered after each")


def check_events_stay_on_a_copy(port: int, upstream: StandIn) -> None:
    spellings = (
        "/event?tnr={}",
        "/de/event?snr=2&tnr=0{}",
        "/api/v1/event?tnr={}&snr=3",
        "/event?link=https%3A%2F%2Fchess-results.com%2Ftnr{}.aspx%3Flan%3D1",
    )
    for tnr, spelling in product(_EVENTS, spellings):
        if (status := send(port, _PREFIX + spelling.format(tnr)).status) != 200:
            sys.exit(f"{spelling.format(tnr)} got a {status}.")
    pages = [each.page for each in upstream.asked]
    if len(pages) > len(set(pages)):
        sys.exit(f"Both copies fetched an event: {pages}")
    print(f"{len(_EVENTS)} events at {len(spellings)} addresses each: none was fetched twice")


def check_events_find_the_living_copy(port: int) -> None:
    """A wrong start number is refused without a fetch, and only by a copy that is up."""
    statuses = {send(port, f"{_PREFIX}/event?tnr={tnr}&snr=x").status for tnr in range(100, 120)}
    if statuses != {400}:
        sys.exit(f"With one copy down, events got {statuses}.")
    print("With one copy down, its events go to the other")


def main() -> None:
    check_failing_imports()
    pages = {k: page for tnr in _EVENTS for k, page in live_swiss(swiss(10, 2), tnr).items()}
    with stand_in(pages) as upstream, ExitStack() as held:
        settings = {"RATINGDESK_PROXIES": "1", "RATINGDESK_CHESS_RESULTS": upstream.url}
        survivor = held.enter_context(site(settings))
        for number in (signal.SIGKILL, signal.SIGTERM):
            with site(settings) as lost, nginx(lost.port, survivor.port) as port:
                if not upstream.asked:
                    check_events_stay_on_a_copy(port, upstream)
                check_losing(lost, number, port)
        with nginx(lost.port, survivor.port) as port:
            check_imports_find_the_living_copy(port)
            check_events_find_the_living_copy(port)
            check_prefix(port)
            check_long_addresses(port)
    print("No log holds a query")


if __name__ == "__main__":
    main()
