"""Sheets that give a winner or an ending in place of a result, and those with no heading."""

import pytest

from ratingdesk.readers.errors import ReadError
from tests.readers.inputs import games_of, read
from tests.readers.test_cost import calls


@pytest.mark.parametrize(
    "text",
    [
        "Colour,Opponent rating,Winner\nwhite,1480,white\nblack,1500,draw\nblack,1600,White",
        "played_as,opp_elo,winner\nb,1480,b\nw,1500,-\nw,1600,b",
        "color,opponent_rating,winner,status\nblack,1480,black,mate\nwhite,1500,,stalemate\n"
        "white,1600,black,outoftime",
        "Opponent,Rating,Winner\nOrr,1480,me\nPike,1500,Tie\nRoe,1600,Opponent",
        "Opponent,Rating,Winner\nOrr,1480,Ann\nPike,1500,draw\nRoe,1600,roe",
        "Player,Rating,Opponent,Rating,Won by\nAnn,1500,Orr,1480,Ann\nAnn,1500,Pike,1500,½\n"
        "Ann,1500,Roe,1600,Roe",
        "Farbe;Gegner-Elo;Sieger\nSchwarz;1480;Schwarz\nWeiß;1500;Remis\nWeiß;1600;Schwarz",
        "Opponent rating,Result\n1480,win\n1500,timevsinsufficient\n1600,timeout",
        "opp_rating,opponent_result,player_result\n1480,resigned,win\n1500,agreed,agreed\n"
        "1600,win,timeout",
        "Opponent rating,Result\n1480,Win\n1500,Repetition\n1600,Abandoned",
        "Opponent rating,Result\n1480,Won on time\n1500,Draw by agreement\n1600,Loss (checkmate)",
        "Opponent rating,Result\n1480,W\n1500,stalemate\n1600,resigned",
    ],
)
def test_a_win_a_draw_and_a_loss(text):
    assert games_of(text) == ["W1480 D1500 L1600"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Colour,Opponent,Winner\nw,1480,white\nw,1500,\nw,1600,black", "Line 3: A blank winner"),
        ("Opponent rating,Winner\n1480,white", "Add a Colour column"),
        ("Opponent,Rating,Winner\nOrr,1480,Ann\nPike,1500,Bo", "“Ann” is not a result"),
        ("Opponent rating,Result\n1480,loss\n1500,timeout", "“timeout” is not a result"),
    ],
)
def test_what_may_be_either_players_is_refused(text, cause):
    with pytest.raises(ReadError, match=cause):
        read(text)


def test_chesscoms_words_name_it_unless_a_system_is_chosen():
    text = "My rating,Opponent rating,Result\n1500,1480,win\n1500,1600,checkmated"
    assert read(text).facts.named_system == "chesscom"
    assert read(f"{text}\nTotal,3080,").facts.named_system == "chesscom"
    assert read(text, system="fide").facts.named_system is None


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bo,1-0\nCy,Ann,1/2-1/2\nBo,Cy,0-1",
        "Club ladder\n\nAnn\tBo\t1\nCy\tAnn\t0.5\nBo\tCy\t0",
        "2026-01-06,Ann,Bo,1-0\n2026-01-13,Cy,Ann,½-½\n2026-01-20,Bo,Cy,0-1",
        "20.01.2026;Bo;Cy;0:1\n13.01.2026;Cy;Ann;remis\n06.01.2026;Ann;Bo;1:0",
        "1,Ann,1-0,Bo\n1,Cy,draw,Ann\n2,Bo,0-1,Cy",
        "Ann,1,Bo,0\nCy,0.5,Ann,0.5\nBo,0,Cy,1",
        "Ann,Bo,Ann\nCy,Ann,draw\nBo,Cy,Cy",
        "Ann,Bo,white,Sicilian\nCy,Ann,draw,French\nBo,Cy,black,Sicilian",
        "Ann,Bo,W\nCy,Ann,D\nBo,Cy,L",
        "Ann,1500,Bo,1400,1-0\nCy,1450,Ann,1500,1/2\nBo,1400,Cy,1450,0-1",
        "Ann - Bo 1-0\nCy - Ann ½-½\nBo - Cy 0-1",
        "Ladder\n6 Jan 2026: Ann vs Bo 1-0\n13 Jan 2026: Cy vs Ann draw\n20 Jan 2026: Bo v Cy 0-1",
        "1. Ann 1-0 Bo\n2. Cy 0,5-0,5 Ann\n3. Bo 0-1 Cy",
        "Ann Bo 1-0\nCy Ann 1/2-1/2\nBo Cy 0-1",
        "Winner,Loser,Draw\nAnn,Bo,\nCy,Ann,yes\nCy,Bo,no",
        "Winner,Loser,Result\nAnn,Bo,1-0\nCy,Ann,draw\nCy,Bo,0-1",
        "Ann beat Bo\nCy drew with Ann\nBo lost to Cy",
    ],
)
def test_a_ladder_needs_no_heading(text):
    assert sorted((e.name, [game.result for game in e.games]) for e in read(text).entries) == [
        ("Ann", ["W", "D"]),
        ("Bo", ["L", "L"]),
        ("Cy", ["D", "W"]),
    ]


def test_a_line_that_is_meant_for_a_game_is_named():
    found = read("Ann - Bo 1-0\nBo - Cy 0-1\nCy - Ann 2-0\nBo - Ann 1-0")
    assert "line 3" in found.plain_notes[0]


def test_with_plain_elo_chosen_nobody_need_play_twice():
    assert len(read("Ann,Bo,1-0\nCy,Di,0-1", system="elo").entries) == 4


def test_a_ladders_ratings_and_odd_rows():
    found = read("Ann,1500,Bo,1400,1-0\nBo,1400,Ann,1500,later\nBo,1400,Ann,1500,0-1")
    assert [entry.rating for entry in found.entries] == [1500, 1400]
    assert "line 2" in found.plain_notes[0]


@pytest.mark.parametrize(
    "text", ["Ann,Bo,1-0\nCy,Di,0-1", "London,Paris,12\nParis,Rome,30", "Ann,Bo\nBo,Ann"]
)
def test_other_lists_are_no_ladders(text):
    with pytest.raises(ReadError):
        read(text)


@pytest.mark.parametrize("rows", ["Ann,Bo,1-0\nBo,Ann,0-1\n", "Ann - Bo 1-0\nBo - Ann 0-1\n"])
def test_ten_times_the_ladder_costs_about_ten_times_as_much(rows):
    assert calls(rows * 1500) < 15 * calls(rows * 150)
