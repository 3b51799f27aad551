"""Lists of games, read and then rated. Figures are worked out from FIDE's table 8.1.2."""

import json

import pytest

from tests.builders import events
from tests.readers.inputs import pgn_game
from tests.readers.rating import counted, rated

HEADING = "Date,My rating,Opponent rating,Result\n"


@pytest.fixture
def fault(shared):
    return lambda name: (shared / "samples" / "faults" / name).read_bytes()


def test_the_shared_lists_with_their_right_answers(fault):
    cases = json.loads(fault("expected.json"))
    names = [name for name in cases if name.startswith(("pgn-", "table-"))]
    assert names
    for name in names:
        found = rated(fault(name), **cases[name]["fields"])
        assert len(found) == cases[name]["players"], name
        for right in cases[name]["checks"]:
            each = found[right["name"]]
            figures = (each.entered.player.rating, counted(each), each.change)
            assert figures == (right["rating"], right["games"], right["change"]), name


def test_the_shared_blitz_match_and_age(fault):
    blitz = rated(fault("blitz.trf"))
    assert (blitz["Me"].change, blitz["P2"].change) == (0.8, 0)
    assert rated(fault("match.pgn"))["New"].first_rating is None
    adult = rated(fault("age.trf"), "uscf")["Adult"]
    assert (adult.entered.player.rating, adult.new_rating) == (1300, 816)


@pytest.mark.parametrize("step", [1, -1])
def test_more_than_700_games_are_rated_month_by_month(step):
    rows = [
        f"{year}-{month:02}-{day:02},1600,1600,{'W' if day == 5 else 'D'}"
        for year in range(2020, 2026)
        for month in range(1, 13)
        for day in range(5, 25, 2)
    ]
    found = rated(HEADING + "\n".join(rows[::step]))[None]
    assert (counted(found), found.change) == (720, 72 * 10)


def test_a_month_without_a_rating_goes_on_from_the_one_before():
    found = rated(HEADING + "2026-02-14,,1500,W\n2026-01-14,1500,1500,W")[None]
    assert (found.change, found.new_rating) == (19.8, 1520)


def test_each_pupil_has_their_own_months():
    rows = "A,2026-03-14,1600,1500,W\nB,2026-03-14,1500,1500,L\nA,2026-01-10,1500,1500,W"
    found = rated(f"Player,{HEADING}{rows}")
    assert (found["A"].change, found["A"].new_rating, found["B"].change) == (17.2, 1607, -10)


@pytest.mark.parametrize(("result", "changes"), [("0-0", [-10, -10]), ("0-1/2", [-10, 0])])
def test_an_arbiters_result_is_rated_as_printed(result, changes):
    found = rated(pgn_game("A", "B", result, f"1. e4 e5 {result}"))
    assert [each.change for each in found.values()] == changes


@pytest.mark.parametrize(("control", "change"), [("300+3", 0), ("1500+10", 0), ("5400+30", -1.6)])
def test_a_mismatch_is_rated_in_standard_alone(control, change):
    text = pgn_game("A", "B", "1-0", WhiteElo=2700, BlackElo=2100, TimeControl=control)
    assert rated(text)["B"].change == change


def test_a_match_with_an_unrated_player_in_a_report_and_a_sheet():
    report = events.swiss(2, rounds=6)
    report[0].rating = 0
    sheet = "White,White Elo,Black,Black Elo,Result\n" + "A,,B,1900,½-½\n" * 6
    for text in (events.trf(report), sheet):
        unrated, other = rated(text).values()
        assert (unrated.first_rating, other.change) == (None, 0)


def test_us_chess_takes_its_own_tags():
    tags = {"WhiteUSCF": 1500, "WhiteElo": 1900, "Date": "2026.03.01"}
    text = "".join(
        pgn_game("A", str(rating), result, BlackUSCF=rating, **tags)
        for rating, result in ((1400, "1-0"), (1550, "0-1"), (1650, "1/2-1/2"))
    )
    # The worked example gives 5.51 in one pass; the second moves it a little.
    assert rated(text, "uscf")["A"].change == pytest.approx(5.5, abs=1)
