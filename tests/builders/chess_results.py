"""A stand-in for chess-results.com on loopback, and made-up pages for it to serve."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from tests.builders.servers import HOST

if TYPE_CHECKING:  # the demo runs without the tests' libraries
    from tests.builders.events import Entrant

Cells = Sequence[object]
CLUBS = ("Harbour Rooks", "Hill Knights", "Mill Bishops")
_FIRST_ROWS = 150  # unless every row is asked for


class Asked(NamedTuple):
    when: float
    path: str
    agent: str

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.path).query))

    @property
    def page(self) -> str:
        """Like "7/5" for a crosstable, "7/2/3" for round 3, and "7/9/12" for a card."""
        tnr = urlsplit(self.path).path.rpartition("/tnr")[2].removesuffix(".aspx")
        return "/".join([tnr, *filter(None, map(self.query.get, ("art", "rd", "snr")))])


class Visit(BaseHTTPRequestHandler):
    server: "StandIn"

    def do_GET(self) -> None:
        self.asked = Asked(time.monotonic(), self.path, self.headers.get("User-Agent", ""))
        self.server.asked.append(self.asked)
        with suppress(OSError):  # the client has given up
            self.server.behave(self)

    def serve(self) -> None:
        self.reply(200, self.body)

    @property
    def body(self) -> bytes:
        text = self.server.pages.get(self.asked.page, MISSING)
        if "zeilen" not in self.asked.query and len(rows := text.split("<tr>")) > _FIRST_ROWS:
            text = "<tr>".join(rows[:_FIRST_ROWS]) + "</table></body></html>"
        return text.encode()

    def reply(self, status: int, body: bytes = b"", headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """It keeps a list instead."""


class StandIn(ThreadingHTTPServer):
    def __init__(self, pages: dict[str, str], port: int) -> None:
        super().__init__((HOST, port), Visit)
        self.pages = pages  # by `Asked.page`
        self.asked: list[Asked] = []
        self.behave: Callable[[Visit], None] = Visit.serve

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}"


@contextmanager
def stand_in(pages: dict[str, str] | None = None, port: int = 0) -> Iterator[StandIn]:
    with StandIn(pages or {}, port) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def table(rows: Iterable[Cells]) -> str:
    lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table>{''.join(lines)}</table>"


def page(title: str, content: str, above: Iterable[Cells] = (), name: str = "Harbour Open") -> str:
    """`above` is the details and the menu."""
    return (
        f"<!DOCTYPE html><html><body><h2>{name}</h2>{table(above)}"
        f"<p>Last update 06.12.2026 20:41:16</p><h2>{title}</h2>{content}</body></html>"
    )


MISSING = '<html><body><div id="P_Error"><h3>Record not found </h3></div></body></html>'


def card_link(number: int, name: str) -> str:
    return f'<a href="tnr1.aspx?lan=1&amp;art=9&amp;snr={number}">{name}</a>'


def menu(paired: int, rounds: int, dates: str = "2026/12/01 to 2026/12/09") -> list[Cells]:
    listed = ", ".join(f"Rd.{number}" for number in range(1, paired + 1))
    started: list[Cells] = [
        ("", "Starting rank crosstable"),
        ("Board Pairings", f"{listed}/{rounds} , not paired"),
    ]
    return [
        ("Time control (Standard)", "90 min + 30 sec"),
        ("Number of rounds", rounds),
        ("Date", dates),
        ("Lists", "Starting rank, Alphabetical list"),
        *(started if paired else []),
    ]


def live_swiss(event: list["Entrant"], tnr: int = 1, rounds: int = 9) -> dict[str, str]:
    """The last round is in play: its pairings have every other result, and the crosstable none."""
    last = len(event[0].rounds)
    above = menu(last, rounds)
    listed: list[Cells] = [("No.", "", "Name", "FideID", "FED", "Rtg", "Club/City")]
    crossed: list[Cells] = [("No.", "", "Name", "Rtg", *(f"{n + 1}.Rd" for n in range(last)))]
    boards: list[Cells] = [("Bo.", "White", "Rtg", "Result", "Black", "Rtg")]
    for each in event:
        own = card_link(each.number, each.name)
        club = CLUBS[each.number % len(CLUBS)]
        listed.append((each.number, "", own, 990_000 + each.number, "ENG", each.rating, club))
        cells = [f"{o}{c}{'0½1'[int(2 * s)]}" if o else "-1" for o, c, s in each.rounds]
        opponent, colour, score = each.rounds[-1]
        cells[-1] = f"{opponent}{colour}" if opponent else "-1"
        crossed.append((each.number, "", each.name.replace(",", ""), each.rating, *cells))
        if colour == "w":
            other = event[opponent - 1]
            result = ("0 - 1", "½ - ½", "1 - 0")[int(2 * score)] if len(boards) % 2 else ""
            black = card_link(other.number, other.name)
            boards.append((len(boards), own, each.rating, result, black, other.rating))
    return {
        f"{tnr}/0": page("Starting rank", table(listed), above),
        f"{tnr}/5": page("Starting rank crosstable", table(crossed), above),
        f"{tnr}/2/{last}": page("Pairings/Results", f"<h3>Round {last}</h3>{table(boards)}", above),
    }
