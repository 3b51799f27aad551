"""Invented events for the report's tests."""

from tests.builders import events

FEDERATIONS = ["GER", "FRA", "ESP", "NED", "ITA", "NOR", "SWE", "DEN", "POL", "HUN", "CZE"]
MASTERS = ["IM", "IM", "IM", "FM", "FM", "", "", "", "", "IM", "FM"]
REPLIES = {"1": "0", "=": "=", "0": "1", "W": "L", "+": "-", "?": " "}


def trf_line(number, name, cells, rating=2400, title="", fed="ENG", sex="m", born=1990):
    start = f"001 {number:4} {sex}{title:>3} {name:33} {rating:4} {fed} {1000 + number:11}"
    return f"{start} {born}/01/01  0.0 {number:4}" + "".join(f"  {cell:8}" for cell in cells)


def mine(results, *records, titles=MASTERS, rating=2400, **own):
    """A TRF of "Me" and their opponents. U, F and Z are byes, _ is blank, and ? is unplayed."""
    cells, others = [], []
    for index, result in enumerate(results):
        if result not in REPLIES:
            cells.append("" if result == "_" else f"0000 - {result}")
            continue
        at = len(others)
        cells.append(f"{at + 2:4} w {result.strip('?')}")
        reply = [*["0000 - Z"] * index, f"   1 b {REPLIES[result]}"]
        others.append(trf_line(at + 2, f"P{at + 2}", reply, rating, titles[at], FEDERATIONS[at]))
    me = trf_line(1, "Me", cells, 2380, **own)
    return "\n".join(["012 Spring Open", "042 2026/06/01", *records, me, *others])


def pgn_of_mine(results, rounds, event="Open"):
    scores = {"1": "1-0", "=": "1/2-1/2", "0": "0-1"}
    return [
        f'[Event "{event}"]\n[Date "2026.06.01"]\n[Round "{number}"]\n[White "Me"]\n'
        f'[Black "P{at}"]\n[Result "{scores[result]}"]\n[WhiteElo "2380"]\n[BlackElo "2400"]\n'
        f'[WhiteFed "ENG"]\n[BlackTitle "{MASTERS[at]}"]\n[BlackFed "{FEDERATIONS[at]}"]\n\n'
        f"1. e4 e5 {scores[result]}\n"
        for at, (result, number) in enumerate(zip(results, rounds, strict=True))
    ]


def before_the_last_round(players):
    return events.open_trf(events.open_swiss(players, is_last_played=False)).decode()


PUPILS = "\n".join(
    [
        "012 Schools",
        "042 2026/06/01",
        trf_line(1, "Müller, Jörg", ["   2 w 1"], 1900, fed="GER", born=2014),
        trf_line(2, "Smith, John", ["   1 b 0"], 1850, "CM", born=1970),
        trf_line(3, "Smith, Anna", ["   4 w ="], 1700, "WCM", sex="w", born=2013),
        trf_line(4, "Doe, John", ["   3 b ="], 1500, born=2016),
        trf_line(5, "Bjørn, Li", ["   6 w 0"], 1600, fed="NOR"),
        trf_line(6, "Oliver, Élodie", ["   5 b 1"], 1599, fed="FRA"),
    ]
)
SEARCHES = {
    "jorg muller": ["Müller, Jörg"],
    "MUELLER": ["Müller, Jörg"],
    "Smith, John": ["Smith, John"],
    "elodie, bjorn": ["Bjørn, Li", "Oliver, Élodie"],
    "Smith, Anna, Doe, John": ["Smith, Anna", "Doe, John"],
    "anna smith; Bjørn; nobody": ["Smith, Anna", "Bjørn, Li"],
    "doe muller": ["Müller, Jörg", "Doe, John"],
    "li": ["Bjørn, Li"],
    "1004": ["Doe, John"],
    "john smyth": [],
}
LADDER = (
    "Date,White,Black,Result\n2026-01-20,Cy,Ann,1/2-1/2\n2026-01-06,Ann,Bo,1-0\n"
    "2026-02-03,Bo,Cy,0-1\n2026-01-13,Bo,Ann,0-1\n"
)
