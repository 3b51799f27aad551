"""Sheets that hold several players: by a column of names, or as White and Black."""

import pytest

from ratingdesk.readers.errors import AmbiguousError
from tests.builders import events
from tests.builders.game_lists import GAME_LIST_WRITERS
from tests.readers.inputs import games_of, read
from tests.readers.test_cost import calls
from tests.support import written


def players(text, **options):
    return [(e.name, e.rating, written(e.games)) for e in read(text, **options).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Player,My rating,Opponent,Result\nAnn,1500,1480,W\nBo,1200,1300,L\nann,1500,1600,D",
        "Pupil,Elo,Opponent Elo,Result\nAnn,1500,1480,W\n,,1600,D\nTotal,,,1.5\nBo,1200,1300,L",
        "Name,My rating,Opponent,Result\nAnn,1500,1480,W\nAnn,1500,1600,D\nBo,1200,1300,L",
        "Name,Elo,Opponent,Opp Elo,Score\nAnn,1500,X,1480,1\nAnn,1500,Y,1600,½\nBo,1200,Z,1300,0",
        "Junior,Rating,Opponent,Rating,Result\nAnn,1500,X,1480,W\nAnn,,Y,1600,D\nBo,1200,Z,1300,L",
        "Surname,My rating,Opponent,Result\nAnn,1500,1480,W\nBo,1200,1300,L\nAnn,1500,1600,D",
        "Student name,Student Elo,Opponent,Result\nAnn\n,1500,1480,W\n,,1600,D\nBo\n,1200,1300,L",
    ],
)
def test_each_name_is_a_player(text):
    assert players(text) == [("Ann", 1500, "W1480 D1600"), ("Bo", 1200, "L1300")]
    assert read(text).facts.subject is None


@pytest.mark.parametrize(
    "text",
    [
        "Player,Rating,Result\nAnn,1480,W\nBo,1600,D",
        "Name,Opponent rating,Result\nAnn,1480,W\nBo,1600,D",
        "Name,My rating,Opponent rating,Result\nAnn,1500,1480,W\nBo,1500,1600,D",
        "White,Black,Opponent rating,Result\nMe,Ann,1480,W\nBo,Me,1600,D",
    ],
)
def test_opponents_names_are_not_players(text):
    assert games_of(text) == ["W1480 D1600"]


@pytest.mark.parametrize(
    "text",
    [
        "White,Black,Result,WhiteElo,BlackElo\nAnn,Bo,1-0,1500,1600\nCy,Ann,½-½,1700,1500",
        "Bo.;White;Rtg;Result;Black;Rtg\nRound 1\n1;Ann;1500;1 - 0;Bo;1600\n1;Cy;1700;½;Ann;",
        "Weiß;Elo Weiß;Schwarz;Elo Schwarz;Ergebnis\nAnn;1500;Bo;1600;1:0\nCy;1700;Ann;1500;½:½",
        "white_name,white_rating,black_name,black_rating,winner\nAnn,1500,Bo,1600,Ann\n"
        "Cy,1700,Ann,1500,draw",
        "Player 1,Rating 1,Player 2,Rating 2,Result\nAnn,1500,Bo,1600,1-0\nCy,1700,Ann,1500,=",
        "Home,Home Elo,Result,Away,Away Elo\nAnn,1500,1-0,Bo,1600\nCy,1700,½-½,Ann,1500",
        "Bd,Res,White,Res,Black\n1,1,Ann (1500 2.0),0,Bo (1600 2.0)\n1,½,Cy (1700),½,Ann (1500)",
        "White,W Elo,Black,B Elo,White score,Black score\nAnn,1500,Bo,1600,1,0\n"
        "Cy,1700,Ann,1500,0.5,0.5",
    ],
)
def test_white_and_black_columns(text):
    assert players(text) == [
        ("Ann", 1500, "W1600 D1700"),
        ("Bo", 1600, "L1500"),
        ("Cy", 1700, "D1500"),
    ]
    assert (read(text).facts.kind, read(text).entries[0].opponents) == ("table", (1, 2))


PAIRS = "White,White Elo,Black,Black Elo,Result\n"


def test_byes_forfeits_and_an_odd_row():
    text = PAIRS + "A,1500,B,1600,+/-\nC,1700,bye,,1\nD,1800,,,½\nA,1500,C,1700,adj.\nB,,D,,0-0"
    assert games_of(text) == ["X1600", "F1500 F1800", "B", "H F1600"]
    assert "line 5, “A” against “C”" in read(text).plain_notes[0]


@pytest.mark.parametrize(
    "text",
    [
        PAIRS + "Me,1500,A,1600,W\nB,1600,Me,1500,W",
        "Player,Rating,Opponent,Result\nAnn,1500,Bo,W",
    ],
)
def test_whose_result_or_rating_is_asked(text):
    with pytest.raises(AmbiguousError, match="could be"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "My FIDE,My USCF,Opponent FIDE,Opponent USCF,Result\n1500,1550,1600,1650,W",
        "White,White Elo,White USCF,Black,Black Elo,Black US Chess,Result\n"
        "A,1500,1550,B,1600,1650,1-0",
    ],
)
def test_the_chosen_systems_columns_are_read(text):
    assert players(text, system="uscf")[0][1:] == (
        1550,
        "W1650",
    )
    assert players(text)[0][1:] == (1500, "W1600")


@pytest.mark.parametrize("write", GAME_LIST_WRITERS.values())
def test_written_sheets_read_back_at_a_cost_in_step(write):
    event = events.swiss(8, rounds=5)
    found = {e.name: [(g.opponent, g.score) for g in e.games] for e in read(write(event)).entries}
    assert found == {e.name: [(event[o - 1].rating, s) for o, _, s in e.rounds] for e in event}
    small, large = (write(events.swiss(size, rounds=3)).decode() for size in (30, 300))
    assert calls(large) < 15 * calls(small)


def test_many_wide_headings_cost_no_more_than_their_cells():
    def headings(rows):
        return "".join(f"Result,{row}" + ",opp" * 200 + "\n" for row in range(rows))

    assert calls(headings(50)) < 15 * calls(headings(5))


def test_a_name_column_is_told_by_the_ratings_or_noted():
    text = "Name,My rating,Opponent,Result\nAnn,1500,1480,W\nBo,{},1300,L"
    assert players(text.format(1200)) == [("Ann", 1500, "W1480"), ("Bo", 1200, "L1300")]
    assert players(text.format(1510)) == [(None, 1500, "W1480 L1300")]
    assert "“Player”" in read(text.format(1510)).plain_notes[0]


def test_names_in_two_columns():
    text = "First name,Last name,My rating,Opponent,Result\nAnn,X,1500,1480,W\nAnn,Y,1700,1600,L"
    assert players(text) == [("Ann X", 1500, "W1480"), ("Ann Y", 1700, "L1600")]


@pytest.mark.parametrize(
    ("text", "born"),
    [
        ("Player,Born,Opponent,Result\nAnn,2014,1480,W", 2014),
        ("Player,Opponent,Born,Opponent rating,Result\nAnn,Bo,2014,1480,W", None),
    ],
)
def test_a_players_own_year_of_birth(text, born):
    assert read(text).entries[0].born == born


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Player,Age,My rating,Opponent rating,Result\nAnn,12,1650,1480,W", 12),
        ("Age,My rating,Opponent rating,Result\n12,1650,1480,W", 12),
        ("Spieler;Alter;Elo;Gegner;Gegner Elo;Ergebnis\nAnn;12;1650;Bo;1480;1", 12),
        ("Opponent rating,Result,My age\n1480,W,12", 12),
        ("My rating,Opponent,Age,Opponent rating,Result\n1650,Bo,12,1480,W", None),
        ("Opponent,Age,My rating,Opponent rating,Result\nBo,12,1650,1480,W", None),
        ("Name,Age,Rating,Result\nBo,12,1480,W", None),
    ],
)
def test_a_players_own_age(text, age):
    assert read(text).entries[0].age == age


def test_home_and_away_are_no_colours():
    text = "Home,Home Elo,Result,Away,Away Elo\nAnn,1500,1-0,Bo,1600"
    assert [entry.games[0].colour for entry in read(text).entries] == [None, None]


def test_a_row_that_is_too_wide_is_left_out():
    reading = read(PAIRS + "A,1500,B,1600,1-0\n" * 2 + "Orr, J,1500,C,1700,1-0")
    assert (len(reading.entries), "line 4" in reading.plain_notes[0]) == (2, True)


@pytest.mark.parametrize(
    ("heading", "usual", "odd"),
    [("Notes", "lost on time", "by forfeit"), ("Rated", "yes", "No"), ("Type", "League", "Blitz")],
)
@pytest.mark.parametrize(
    ("columns", "game"), [(PAIRS.strip(), "A,1500,B,1600,1-0"), ("Opponent,Result", "1600,W")]
)
def test_a_column_that_says_a_game_does_not_count(columns, game, heading, usual, odd):
    entry = read(f"{columns},{heading}\n{game},{usual}\n{game},{odd}\n{game},").entries[0]
    assert [each.exclusion is None for each in entry.games] == [True, False, True]


@pytest.mark.parametrize(
    ("names", "games"),
    [("ABC", ["W1480 D1822 L1900"]), ("AAB", ["W1480 D1822", "L1900"])],
)
def test_players_without_ratings_who_appear_once_are_opponents(names, games):
    text = "Player,Opp rating,Result\n{},1480,W\n{},1822,D\n{},1900,L".format(*names)
    assert games_of(text) == games
