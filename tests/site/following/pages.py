"""Small made-up events. With K 20, FIDE's table gives Ash, rated 1800, these changes:

against   Birch 1700   Cedar 1600   Dale 2000
expected  0.64         0.76         0.24
a win     +7.2         +4.8         +15.2
"""

from tests.builders.chess_results import card_link, menu, page, table

PLAYERS = {
    1: ("Ash, Ann", 1800),
    2: ("Birch, Bo", 1700),
    3: ("Cedar, Cy", 1600),
    4: ("Dale, Di", 2000),
}
ROUNDS = {1: "3w1 2b", 2: "4b0 1w", 3: "1b0 4w", 4: "2w1 3b"}


def starting_rank(above, players=PLAYERS):
    rows = [(n, card_link(n, name), 990_000 + n, "ENG", r) for n, (name, r) in players.items()]
    return page("Starting rank", table([("No.", "Name", "FideID", "FED", "Rtg"), *rows]), above)


def crosstable(above, rounds=ROUNDS, players=PLAYERS, rating="Rtg"):
    headings = [f"{n + 1}.Rd" for n in range(len(rounds[1].split()))]
    rows = [("No.", "Name", rating, *headings)]
    rows += [(n, name.replace(",", ""), r, *rounds[n].split()) for n, (name, r) in players.items()]
    shown = rows if rating else [(*row[:2], *row[3:]) for row in rows]
    return page("Starting rank crosstable", table(shown), above)


def boards(rounds, players=PLAYERS):
    """Each round's (white, result, black); black is 0 for a bye."""
    rows = []
    for number, games in rounds.items():
        rows += [(f"Round {number} on 2026/12/02",), ("Bo.", "White", "Result", "Black")]
        for board, (white, result, black) in enumerate(games, 1):
            names = [card_link(n, players[n][0]) if n else "bye" for n in (white, black)]
            rows.append((board, names[0], result, names[1]))
    return page("Pairings/Results", table(rows))


def swiss(result="", tnr=1):
    """Ash has beaten Cedar, and has Black against Birch in round 2 of 3."""
    return {
        f"{tnr}/0": starting_rank(menu(2, 3)),
        f"{tnr}/5": crosstable(menu(2, 3)),
        f"{tnr}/2/2": boards({2: [(2, result, 1), (3, "", 4)]}),
    }


def round_robin(grid, final=False):
    above = [("Lists", "Starting rank list of players"), ("", "Pairings/Results, crosstable")]
    above += [("", "Final Ranking after 3 Rounds")] * final
    rows = [(n, name, r, *grid[n - 1].split("|")) for n, (name, r) in PLAYERS.items()]
    crossed = table([("No.", "Name", "Rtg", 1, 2, 3, 4), *rows])
    return {"1/0": starting_rank(above), "1/5": page("Starting rank crosstable", crossed, above)}


def card(number=7, rating=1800):
    about = [("Name", "Ash, Ann"), ("Starting rank", number), ("Rating international", rating)]
    games = [
        ("Rd.", "Bo.", "SNo", "", "Name", "RtgI", "FED", "Pts.", "Res."),
        (1, 1, 9, "", "Cedar, Cy", 1600, "ENG", 0, "w 1"),
        (3, 1, 2, "", "Dale, Di", 2000, "ENG", 2, "b"),
    ]
    return page("Player info", table([*about, ("Points", 1), ("Fide-ID", 990001)]) + table(games))


def teams():
    above = [("Time control (Rapid)", "15+10"), ("Team pairings", "Rd.1, Rd.2, Rd.3")]
    listed = [
        ("No.", "Name", "FideID", "Rtg", "Team", "Bo."),
        (1, card_link(2, "Dale, Di"), 990004, 2000, "Rooks", 1),
        (2, card_link(7, "Ash, Ann"), 990001, 1800, "Knights", 1),
    ]
    clubs = [("No.", "Team", "RtgAvg"), (1, "Rooks", 2000), (2, "Knights", 1800)]
    return {
        "1/0": page("Team-Starting rank", table(clubs), above),
        "1/16": page("Starting rank", table(listed), above),
        "1/9/7": card(),
    }
