"""Made-up events of any size, written in each format that holds a whole event."""

import io
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from itertools import accumulate

import openpyxl

from calculators.elo import expected_score

UNPLAYED = -1
_TITLES = ((2500, "GM"), (2400, "IM"), (2300, "FM"))
_FEDERATIONS = ("ESP", "GER", "ESP", "IND", "FRA", "NOR")


@dataclass
class Entrant:
    number: int
    name: str
    rating: int
    # Each round's opponent (0 for a bye), colour and score.
    rounds: list[tuple[int, str, float]] = field(default_factory=list)


def swiss(players: int, rounds: int = 9, seed: int = 1) -> list[Entrant]:
    dice = random.Random(seed)
    event = [
        Entrant(n, f"Player{n}, Test", dice.randint(1400, 2600)) for n in range(1, players + 1)
    ]
    for _ in range(rounds):
        order = dice.sample(event, players)
        if players % 2:
            order.pop().rounds.append((0, "-", 1))
        for white, black in zip(order[::2], order[1::2], strict=True):
            score = dice.choice((1, 0.5, 0))
            white.rounds.append((black.number, "w", score))
            black.rounds.append((white.number, "b", 1 - score))
    return event


def open_swiss(players: int, rounds: int = 9, is_last_played: bool = True) -> list[Entrant]:
    """Like a real open: seeded, paired by score, and mostly won by the favourite."""
    dice = random.Random(players)
    ratings = sorted(round(dice.triangular(1400, 2700, 2050)) for _ in range(players))
    event = [Entrant(n, f"Player{n}, Test", r) for n, r in enumerate(reversed(ratings), 1)]
    for number in range(1, rounds + 1):
        waiting = sorted(event, key=lambda e: (sum(r[2] for r in e.rounds), dice.random()))
        while waiting:
            white = waiting.pop()
            met = {opponent for opponent, _, _ in white.rounds}
            black = next((each for each in reversed(waiting) if each.number not in met), None)
            if black is None:
                white.rounds.append((0, "-", 1))
                continue
            waiting.remove(black)
            luck = expected_score(white.rating - black.rating) + dice.uniform(-0.6, 0.6)
            score = 1 if luck > 0.65 else 0 if luck < 0.35 else 0.5
            is_played = is_last_played or number < rounds
            white.rounds.append((black.number, "w", score if is_played else UNPLAYED))
            black.rounds.append((white.number, "b", 1 - score if is_played else UNPLAYED))
    return event


def open_trf(event: list[Entrant]) -> bytes:
    """With titles, federations, ids and ages, so that norms have to be looked for."""
    lines = ["012 Test Open", "032 ESP", "042 2026/03/01", "052 2026/03/09"]
    lines.append(f"142 {len(event[0].rounds)}")
    for each, line in zip(event, trf(event).decode().splitlines()[2:], strict=True):
        number, rating = each.number, each.rating
        title = next((title for least, title in _TITLES if rating >= least), "")
        person = f"{'m' if number % 7 else 'w'}{title:>3} {each.name:33} {rating:4}"
        details = f"{_FEDERATIONS[number % 6]} {9000 + number:11} {1960 + number * 7 % 57}/01/01"
        lines.append(f"001 {number:4} {person} {details}{line[79:]}")
    return "\n".join(lines).encode()


def _mark(score: float, marks: str) -> str:
    return " " if score == UNPLAYED else marks[int(2 * score)]


def trf(event: list[Entrant]) -> bytes:
    lines = ["012 Test", "042 2026/03/01"]
    for each in event:
        rounds = "".join(
            f"  {opponent:4} {colour} {_mark(score, '0=1')}" if opponent else "  0000 - U"
            for opponent, colour, score in each.rounds
        )
        start = f"001 {each.number:4} m    {each.name:33} {each.rating:4} ENG {0:11} 1990/01/01"
        lines.append(f"{start}  0.0 {each.number:4}{rounds}")
    return "\n".join(lines).encode()


def _crosstable_rows(event: list[Entrant]) -> list[list[object]]:
    headings = [f"{number}.Rd" for number in range(1, len(event[0].rounds) + 1)]
    rows: list[list[object]] = [["No.", "", "Name", "Rtg", "FED", *headings]]
    for each in event:
        cells = [
            f"{o}{colour}{_mark(score, '0½1')}" if o else "-1" for o, colour, score in each.rounds
        ]
        rows.append([each.number, "", each.name, each.rating, "ENG", *cells])
    return rows


def crosstable(event: list[Entrant]) -> bytes:
    return "\n".join("\t".join(map(str, row)) for row in _crosstable_rows(event)).encode()


def workbook(event: list[Entrant]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in _crosstable_rows(event):
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def pgn(event: list[Entrant], moves: str = "1. e4 e5") -> bytes:
    games = []
    for index in range(len(event[0].rounds)):
        for each in event:
            opponent, colour, score = each.rounds[index]
            if colour == "w":
                other, result = event[opponent - 1], ("0-1", "1/2-1/2", "1-0")[int(2 * score)]
                games.append(
                    f'[Event "Test"]\n[Round "{index + 1}"]\n[White "{each.name}"]\n'
                    f'[Black "{other.name}"]\n[Result "{result}"]\n[WhiteElo "{each.rating}"]\n'
                    f'[BlackElo "{other.rating}"]\n\n{moves} {result}\n'
                )
    return "\n".join(games).encode()


def uscf(event: list[Entrant]) -> bytes:
    lines = []
    for each in event:
        rounds = "|".join(f"{_mark(s, 'LDW')}{o:4}" if o else "B    " for o, _, s in each.rounds)
        lines.append(f"{each.number:5} | {each.name:31} |0.0  |{rounds}|")
        lines.append(f"   WA | 90000000 / R: {each.rating:4}   ->{each.rating:4}     |     |")
    return "\n".join(lines).encode()


def html(event: list[Entrant]) -> bytes:
    rows = ("".join(f'<td class="CR">{c}</td>' for c in row) for row in _crosstable_rows(event))
    table = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return f"<!DOCTYPE html><title>Test</title><h2>Test</h2><table>{table}</table>".encode()


def mhtml(event: list[Entrant]) -> bytes:
    archive = MIMEMultipart("related", boundary="part")
    archive.attach(MIMEText(html(event).decode(), "html", "utf-8"))
    return archive.as_bytes()


def spaces(event: list[Entrant]) -> bytes:
    return crosstable(event).replace(b"\t", b" ")


def flags(event: list[Entrant]) -> bytes:
    """Each row breaks after its number."""
    return re.sub(rb"(?m)^([0-9]+\t)\t", rb"\1\n", crosstable(event))


def with_starting_rank(event: list[Entrant]) -> bytes:
    rows = _crosstable_rows(event)
    both = [row[:5] for row in rows] + [row[:3] + row[4:] for row in rows]
    return "\n".join("\t".join(map(str, row)) for row in both).encode()


def _chart(event: list[Entrant], cell: Callable[[int, str, float], str], bye: str) -> bytes:
    headings = (f"Rd {number}" for number in range(1, len(event[0].rounds) + 1))
    lines = ["\t".join(("#", "Name", "Rating", *headings, "Total"))]
    for each in event:
        cells = (cell(*game) if game[0] else bye for game in each.rounds)
        total = f"{sum(score for _, _, score in each.rounds):.1f}"
        lines.append("\t".join((str(each.number), each.name, str(each.rating), *cells, total)))
    return "\n".join(lines).encode()


def standings(event: list[Entrant]) -> bytes:
    return _chart(event, lambda opponent, _, score: f"{_mark(score, 'LDW')}{opponent}", "B---")


def wall_chart(event: list[Entrant]) -> bytes:
    """Colours and opponents on one line, and the rating and running totals on the next."""
    lines = []
    for each in event:
        cells = (f"{colour.upper()} {o}" if o else "bye" for o, colour, _ in each.rounds)
        totals = (f"{total:.1f}" for total in accumulate(score for _, _, score in each.rounds))
        lines.append("\t".join((str(each.number), each.name, *cells)))
        lines.append("\t".join(("", str(each.rating), *totals)))
    return "\n".join(lines).encode()


def grille(event: list[Entrant]) -> bytes:
    return _chart(event, lambda o, c, s: f"{_mark(s, '-=+')} {o}{'NB'[c == 'w']}", "EXE")


def swiss_perfect(event: list[Entrant]) -> bytes:
    return _chart(event, lambda opponent, _, score: f"{opponent}:{_mark(score, 'LDW')}", "0:W")


def vega(event: list[Entrant]) -> bytes:
    """The score and the opponent each have a line."""
    chart = _chart(event, lambda o, _, s: f"\n{_mark(s, '0½1')}\n{o}\n", "\n1\nBYE\n")
    return chart.replace(b"\n\t\n", b"\n").replace(b"\n\t", b"\n")


WRITERS: dict[str, Callable[[list[Entrant]], bytes]] = {
    writer.__name__: writer
    for writer in (
        trf,
        crosstable,
        workbook,
        pgn,
        uscf,
        html,
        mhtml,
        spaces,
        flags,
        with_starting_rank,
        standings,
        wall_chart,
        grille,
        swiss_perfect,
        vega,
    )
}
