"""One event in each program's notation and order of columns, copied in each way."""

import csv
import io
from functools import partial

import pytest

from tests.readers.inputs import read

# Name, title, rating, points, and rounds: a result, then the opponent and the colour.
EVENT = (
    ("Orle Tamsin", "FM", 2300, 3.0, "W4w D2b W3w H"),
    ("de la Torre Pia M", "", 2100, 3.0, "X5b D1w H W4b"),
    ("Ng K", "", 1900, 2.0, "B D4b L1b D5w"),
    ("Müller Jörg", "WFM", 1700, 1.5, "L1b D3w W5w L2w"),
    ("O'Hara Dag", "", 0, 0.5, "F2w Z L4b D3b"),
    ("Иванов Пётр", "", 1500, 0.0, "Z Z Z Z"),
)
PLAYED = ["W1700 D2100 W1900", "D2300 W1700", "D1700 L2300 D0", "L2300 D1900 W0 L2100"]
PLAYED += ["L1700 D1900", ""]
# A cell's form, its marks for W D L X F, its colours, and its B H Z.
NOTATIONS = {
    "chess-results": ("{opponent}{colour}{mark}", "1½0+-", "wb", ("-1", "-½", "-0")),
    "swiss-chess": ("{opponent}{colour}{mark}", "1½0+-", "ws", ("+", "½", "")),
    "french": ("{mark} {opponent}{colour}", "+=-><", "BN", ("EXE", "=", "")),
    "swiss perfect": ("{opponent}:{mark}", "WDL+-", "wb", ("0:W", "0:=", "0:")),
    "american": ("{mark}{opponent}", "WDLXF", "wb", ("B---", "H---", "U---")),
    "wintd": ("{mark} {opponent}", "WDLXF", "wb", ("-B-", "-H-", "-U-")),
}
ORDERS = {
    "usual": ("No.", "", "Name", "Rtg", "FED", "rounds", "Pts."),
    "points first": ("No.", "FED", "", "Name", "Pts.", "Rtg", "rounds"),
    "rating first": ("No.", "Rtg", "Name", "FED", "Pts.", "rounds"),
    "title after": ("No.", "Name", "Title", "Rtg", "rounds", "Pts."),
    "with an id and a club": ("No.", "Name", "ID", "Rtg", "Club", "rounds", "Pts."),
}


def cell(notation, game):
    form, marks, colours, byes = NOTATIONS[notation]
    if len(game) == 1:
        return byes["BHZ".index(game)]
    mark, colour = marks["WDLXF".index(game[0])], colours[game[2] == "b"]
    return form.format(mark=mark, opponent=game[1], colour=colour)


def table(notation, order):
    labels = {"rounds": [f"{number}.Rd" for number in range(1, 5)]}
    rows = [[each for label in order for each in labels.get(label, [label])]]
    for number, (name, title, rating, points, games) in enumerate(EVENT, 1):
        facts = {"No.": number, "": title, "Title": title, "Name": name, "Rtg": rating}
        facts |= {"FED": "ENG", "Pts.": f"{points:g}", "ID": 400100 + number, "Club": "SK 1924"}
        cells = {label: [str(fact)] for label, fact in facts.items()}
        cells["rounds"] = [cell(notation, game) for game in games.split()]
        rows.append([each for label in order for each in cells[label]])
    return rows


def joined(separator, rows):
    return "\n".join(separator.join(row) for row in rows)


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def as_html(rows):
    return "<table>" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows) + "</table>"


COPIES = {
    "tabs": partial(joined, "\t"),
    "spaces": partial(joined, " "),
    "bars": partial(joined, " | "),
    "csv": as_csv,
    "html": as_html,
    "quoted in a mail": lambda rows: "> " + joined(" ", rows).replace("\n", "\n> "),
    "broken at a flag": lambda rows: joined(
        "\t", [rows[0], *([row[0], "\n" + "\t".join(row[1:]).lstrip()] for row in rows[1:])]
    ),
}


def check(text):
    players = read(text).entries
    assert [(e.name, e.rating) for e in players] == [(each[0], each[2]) for each in EVENT]
    played = [
        " ".join(f"{g.result}{g.opponent}" for g in e.games if g.result in ("W", "D", "L"))
        for e in players
    ]
    assert played == PLAYED


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_layout(notation, order, copy):
    check(COPIES[copy](table(notation, ORDERS[order])))


@pytest.mark.parametrize("copy", COPIES)
def test_the_rating_after_the_rounds(copy):
    check(COPIES[copy](table("chess-results", ("No.", "Name", "rounds", "Pts.", "Rtg"))))


@pytest.mark.parametrize("copy", ["tabs", "spaces", "html"])
@pytest.mark.parametrize("step", [1, -1])
def test_a_starting_rank_gives_the_ratings(copy, step):
    ranks = table("chess-results", ("No.", "", "Name", "ID", "FED", "Rtg"))
    games = table("chess-results", ("No.", "", "Name", "FED", "rounds", "Pts."))
    check("\n".join(map(COPIES[copy], (ranks, games)[::step])))
