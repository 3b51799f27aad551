"""Pages of short cards, a league's board pairings, and grids that are laid out unusually."""

import json
import re
from datetime import date
from functools import partial

import pytest

from calculators.games import PLAYED, Colour
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ContradictionError, CutShortError, ReadError, UnreadableError
from tests.builders import card_pages as pages
from tests.builders import events
from tests.readers.inputs import CROSSTABLE, ROUND_ROBIN, games_of, read
from tests.support import post

EVENT = events.open_swiss(11, 4)
EVENT[-1].rating = 0
LAYOUTS = {
    "vega": pages.vega_cards,
    "vega national": pages.vega_national_cards,
    "fide": pages.fide_report,
    **{f"team {code}": partial(pages.team_page, language=code) for code in pages.LANGUAGES},
    "team copied": lambda event: re.sub(r"[ws] ([0½1])\t", r"\n\1\n", pages.team_page(event)),
    **{f"boards {code}": partial(pages.board_pairings, language=code) for code in pages.LANGUAGES},
    "boards copied": partial(pages.board_pairings, around="\n{}\n"),
    "mirrored": lambda event: pages.mirrored(events.crosstable(event).decode()),
    "mirrored standings": lambda event: pages.mirrored(events.standings(event).decode()),
}
SAVINGS = {
    "tabs": str,
    "spaces": lambda text: text.replace("\t", " "),
    "semicolons": lambda text: text.replace("\t", ";"),
    "page": pages.as_page,
    "footer": lambda text: f"Home\n{text}\nServer © 2006-2026\nLegal details",
}
GAPS = pytest.mark.parametrize("gap", ["\t", " "])
LEAGUE = """Round 1 on 2026/11/07
Bo.\t1\tNorth\tRtg\t-\t2\tSouth\tRtg\t2½:1½
1.1\t\tb Ash, A\t2000\t-\tIM\tw Birch, B\t2400\t½ - ½\tPGN
1.2\t\tw Cedar, C\t1900\t-\t\tb Dill, D\t0\t+ - -
1.3\t\tb Elm, E\t1800\t-\t\tw Brett nicht besetzt\t0\t1 - 0
1.4\t\tw Fir, F\t1700\t-\t\tb Elm, E\t1650\t
"""


def rated_games(entry):
    return [(g.opponent, g.score) for g in entry.games if g.result in PLAYED and g.opponent]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_player_has_their_rating_and_games(layout, saving):
    found = read(SAVINGS[saving](LAYOUTS[layout](EVENT))).entries
    by_name = {each.name.replace(",", ""): each for each in found}
    assert len(found) == len(EVENT)
    for each in EVENT:
        entry = by_name[each.name.replace(",", "")]
        games = [(EVENT[o - 1].rating, s) for o, _, s in each.rounds if o and EVENT[o - 1].rating]
        assert (entry.rating, rated_games(entry)) == (each.rating, games)
        assert "mirrored" in layout or (entry.title or "") == pages.title(each)


@pytest.mark.parametrize(
    "name",
    [
        "fide-tournament-report.txt",
        "vega-player-cards.txt",
        "vega-title-in-name.html",
        "league-team-page.txt",
        "league-board-pairings.txt",
        "swiss-perfect-round-robin.txt",
        "export-event-date.csv",
    ],
)
def test_samples(shared, client, name):
    folder = shared / "samples" / "unread"
    right = json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]
    players = post(client, (folder / name).read_bytes(), **right["fields"]).json["players"]
    found = {each["name"]: (each["rating"], each["change"]) for each in players}
    assert found == {each["name"]: (each["rating"], each["change"]) for each in right["checks"]}


@GAPS
def test_fides_report_has_its_event_ids_and_forfeits(gap):
    text = pages.fide_report(events.swiss(2, 2, seed=3))
    text = re.sub(r"(?m)^(2 .*\t).*$", r"\1Forfeit (-)", text).replace("(-)", "(+)", 1)
    found = read(text.replace("\t", gap))
    facts = found.facts
    assert (facts.name, facts.host, facts.system) == ("Test Open", "GER", "fide")
    assert (facts.first_day, facts.last_day) == (date(2026, 11, 1), date(2026, 11, 2))
    assert [(e.fide_id, e.games[1].result) for e in found.entries] == [(990001, "X"), (990002, "F")]


@GAPS
@pytest.mark.parametrize("system", ["fide", "dwz", "uscf", "cfc"])
def test_one_teams_page_gives_that_team(client, gap, system):
    text = pages.team_page(EVENT, slice(3)) + "\n" + pages.board_pairings(EVENT)
    players = post(client, text.replace("\t", gap), system=system).json["players"]
    whole = post(client, events.crosstable(EVENT), system=system).json["players"]
    assert read(text).facts.system is None
    assert [each["rating"] for each in players] == [each.rating for each in EVENT[:3]]
    assert system != "fide" or [p["change"] for p in players] == [p["change"] for p in whole[:3]]
    assert [each.fide_id for each in read(text).entries] == [990001, 990002, 990003]


@GAPS
def test_a_team_page_with_two_lists(gap):
    text = pages.team_page(EVENT, slice(2)).replace("\tRtg\t", "\tRtgI\tRtgN\t")
    text = re.sub(r"\t([0-9]+)\tGER", lambda f: f"\t{f[1]}\t{int(f[1]) // 2}\tGER", text)
    text = text.replace("\t", gap)
    assert (read(text).entries[0].rating, read(text).facts.other_systems) == (
        EVENT[0].rating,
        ("dwz",),
    )
    own = read(text, system="dwz").entries[0]
    assert own.rating == EVENT[0].rating // 2
    assert own.games[0].opponent == EVENT[EVENT[0].rounds[0][0] - 1].rating // 2


@GAPS
@pytest.mark.parametrize("where", ["line-up", "card"])
def test_a_team_page_prints_k(client, gap, where):
    def printed(place):
        return ("\tK\trtg+/-", "\t40\t20,0", "\t\t") if place == where else ("", "", "")

    (listed, total, _), (labels, game, forfeit) = printed("line-up"), printed("card")
    text = f"""Bo.\t\tName\tRtg\tFED\t1\t2\tPts.\tGames\tRtgAvg{listed}
1\t\tAsh, A\t1900\tGER\t+\t1\t2\t2\t1900{total}
Ash A 1900 GER Rp:2700
Rd.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.{labels}\tBo.
1\t8\t\tCy C\t1700\tGER\t10\t- 1K{forfeit}\t1
2\t7\t\tBo B\t1900\tGER\t2\tw 1{game}\t1"""
    [player] = post(client, text.replace("\t", gap)).json["players"]
    assert (player["k"], player["k_source"], player["change"]) == (40, "input", 20)


@GAPS
@pytest.mark.parametrize("board", [1, 2])
@pytest.mark.parametrize("in_play", ["", "w"])
def test_a_team_card_with_unplayed_rounds(gap, board, in_play):
    rows = (
        "5\t-1\t\tbye\t0\t\t0\t- 1",
        "6\t0\t\tBrett nicht besetzt\t0\t\t0\t- 1K",
        "7\t7\t\tAsh A\t1500\tGER\t2\t- 0K",
        f"8\t17\t\tBo B\t1600\tGER\t1\t{in_play}",
    )
    text = pages.team_page(EVENT, slice(1)) + "".join(f"\n{row}\t{board}" for row in rows)
    assert games_of(text.replace("\t", gap))[0].endswith(" B X F1500 ?1600")


@GAPS
def test_team_pages_without_the_opponents_ratings(gap):
    line_ups = pages.team_page(EVENT).partition("Player info")[0]
    boards = re.sub(r"\t[0-9]{4}\t|\t0\t|\tRtg\t", "\tFRA\t", LEAGUE)
    for text in (line_ups, boards):
        with pytest.raises(ReadError, match="team's own page"):
            read(text.replace("\t", gap))


def test_one_card_is_its_owners():
    found = read(pages.team_page(EVENT, slice(1)))
    assert (found.facts.subject, found.entries[0].rating) == (0, EVENT[0].rating)


def test_vegas_national_cards_are_not_fides():
    assert Code.NATIONAL_EVENT in read(pages.vega_national_cards(EVENT)).codes
    assert not read(pages.vega_cards(EVENT)).notes


def test_cards_are_checked_against_each_other():
    text = pages.vega_national_cards(events.swiss(2, 1))
    with pytest.raises(ContradictionError, match="both players won"):
        read(re.sub(r"\t[01]\.[05]\t", "\t1.0\t", text))
    with pytest.raises(UnreadableError, match="not a result"):
        read(re.sub(r"\t[01]\.[05]\t", "\t7.0\t", text))


def test_a_part_of_vegas_page_may_lack_a_rating():
    event = events.swiss(40, 1)
    with pytest.raises(CutShortError, match="Player1, Test"):
        read(pages.vega_cards(event).partition("N = 3 ")[0])


@pytest.mark.parametrize("title", ["{} Open 2026", "2026 {} Open", "1. {} Open 2026 GER"])
def test_a_sheet_with_a_title_for_each_event_is_no_page_of_cards(title):
    part = title + "\nRound\tOpponent\tRating\tResult\n1\tAsh, A\t1500\t1\n2\tBo, B\t1600\t0\n"
    assert games_of(part.format("Spring") + part.format("Autumn")) == ["W1500 L1600 W1500 L1600"]


@GAPS
@pytest.mark.parametrize("flag", ["", "\n"])
def test_a_match_with_a_forfeit_an_empty_board_namesakes_and_a_game_in_play(gap, flag):
    text = LEAGUE.replace("North", f"{flag}North").replace("South", f"{flag}South")
    text = text.replace("\t", gap)
    assert games_of(text) == ["D2400", "D2000", "X0", "F1900", "X", "?1650", "?1700"]
    found = read(text)
    assert [each.games[0].colour for each in found.entries[:2]] == [Colour.BLACK, Colour.WHITE]
    assert (found.facts.is_for_teams, found.facts.first_day) == (True, date(2026, 11, 7))


def test_an_odd_board_is_not_passed_over():
    with pytest.raises(UnreadableError, match="Line 3"):
        read(LEAGUE.replace("½ - ½", "1 - 1"))
    with pytest.raises(UnreadableError, match="Line 4"):
        read(LEAGUE.replace("1.2\t", "2nd\t"))


@GAPS
@pytest.mark.parametrize("totals", ["before", "after"])
@pytest.mark.parametrize("marks", ["WDL", "1½0", "+=-"])
@pytest.mark.parametrize("diagonal", [".", "·", "", "■", "--", "X"])
def test_a_round_robin_with_any_diagonal(gap, totals, marks, diagonal):
    win, draw, loss = marks
    grid = [
        ["#1", "#2", "#3", "#4"],
        [diagonal, draw, win, win],
        [draw, diagonal, loss, win],
        [loss, win, diagonal, draw],
        [loss, loss, draw, diagonal],
    ]
    people = [
        "No\tName\tRtg",
        "1\tAsh, A\t2000",
        "2\tBo, B\t1900",
        "3\tCy, C\t1800",
        "4\tDi, D\t1700",
    ]
    points = ["Total", "2.5", "1.5", "1.5", ".5"]
    rows = (
        [person, total, *row] if totals == "before" else [person, *row, total]
        for person, total, row in zip(people, points, grid, strict=True)
    )
    games = games_of("\n".join("\t".join(row) for row in rows).replace("\t", gap))
    assert (games[0], games[3]) == ("D1900 W1800 W1700", "L2000 L1900 D1800")


@pytest.mark.parametrize("diagonal", ".X")
def test_a_total_before_a_letter_is_no_pairing(diagonal):
    grid = """No Name    Rtg  Total  1  2  3  4
1  Ash, A  1900 1      .  W  L  L
2  Bo, B   1800 0      L  .  -  L
3  Cy, C   1700 3      W  +  .  W
4  Di, D   1600 2      W  W  L  ."""
    games = games_of(grid.replace(".", diagonal))
    assert games[1:3] == ["L1900 F1700 L1600", "W1900 X1800 W1600"]


@GAPS
@pytest.mark.parametrize("table", [CROSSTABLE, ROUND_ROBIN])
def test_a_mirrored_table_reads_as_it_did(table, gap):
    assert read(pages.mirrored(table).replace("\t", gap)) == read(table.replace("\t", gap))


def test_rounds_that_run_backwards():
    lines = (line.split("\t") for line in events.crosstable(EVENT).decode().split("\n"))
    text = "\n".join("\t".join(row[:5] + row[:4:-1]) for row in lines)
    assert read(text) == read(events.crosstable(EVENT))
