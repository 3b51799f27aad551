"""The system and the speed that a sheet's title, its headings or a PGN's tags name."""

import pytest

from calculators.games import Skip
from ratingdesk.readers.errors import AmbiguousError
from tests.readers.inputs import pgn_game, read
from tests.support import post

OWN = "My rating,Opponent rating,Result\n1210,1350,W"
PAIR = "White,White rating,Black,Black rating,Result\nAnn,1210,Bob,1350,1-0"


def tagged(**tags):
    return pgn_game("Ann", "Bob", "1-0", **{"WhiteElo": "?", "BlackElo": "?", **tags})


def named(text, **options):
    found = read(text, **options)
    entry, facts = found.entries[0], found.facts
    return facts.named_system, facts.other_systems, entry.rating, entry.games[0].opponent


@pytest.mark.parametrize("sheet", [OWN, PAIR])
@pytest.mark.parametrize(
    ("title", "system", "speed"),
    [
        ("USCF Tuesday Swiss", "uscf", None),
        ("Club games,,\nUS Chess rapid,,", "uscf", "quick"),
        ("DWZ-Auswertung", "dwz", None),
        ("My Lichess bullet games", "lichess", "bullet"),
        ("Blitz results", None, "blitz"),
        ("Schnellschach", None, "rapid"),
        ("Рапид 15+10", None, "rapid"),
        ("Spring Open", None, None),
    ],
)
def test_a_title_names_the_system_and_the_speed(sheet, title, system, speed):
    text = f"{title}\n{sheet}"
    assert named(text) == (system, (), 1210, 1350)
    assert read(text).facts.speed == speed


def test_a_column_of_time_controls_counts_for_more_than_a_title():
    text = "Rapid Open\nOpponent rating,Result,Time control\n1480,W,3+2"
    assert read(text).facts.speed == "blitz"


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("My USCF,Opponent USCF,Result\n1210,1350,W", "uscf"),
        ("My rating,Opponent USCF rating,Result\n1210,1350,W", "uscf"),
        ("Meine DWZ;Gegner-DWZ;Ergebnis\n1210;1350;1", "dwz"),
        ("Player,CFC,Opponent,CFC,Result\nAnn,1210,Bob,1350,W", "cfc"),
        ("My Lichess rating,Opponent Lichess rating,Result\n1210,1350,W", "lichess"),
        ("My FIDE,Opponent FIDE,Result\n1210,1350,W", "fide"),
        ("White,White USCF,Black,Black USCF,Result\nAnn,1210,Bob,1350,1-0", "uscf"),
        ("Weiß;DWZ;Schwarz;DWZ;Ergebnis\nAnn;1210;Bob;1350;1-0", "dwz"),
        ("My rating,Opponent rating,Result\n1210 USCF,1350 USCF,W", "uscf"),
        (tagged(WhiteUSCF=1210, BlackUSCF=1350), "uscf"),
        (tagged(WhiteDWZ=1210, BlackDWZ=1350), "dwz"),
        (tagged(WhiteCFCRating=1210, BlackCFCRating=1350), "cfc"),
        (tagged(WhiteElo="1210 (USCF)", BlackElo="USCF 1350"), "uscf"),
    ],
)
def test_the_only_list_names_the_system(text, system):
    assert named(text) == (system, (), 1210, 1350)


@pytest.mark.parametrize(
    "text",
    [
        "My Elo,My DWZ,Opponent Elo,Opponent DWZ,Result\n1950,1880,1800,1700,W",
        "My rating,My DWZ,Opponent rating,Opponent DWZ,Result\n1950,1880,1800,1700,W",
        "White,Elo,DWZ,Black,Elo,DWZ,Result\nAnn,1950,1880,Bob,1800,1700,1-0",
        tagged(WhiteElo=1950, WhiteDWZ=1880, BlackElo=1800, BlackDWZ=1700),
        tagged(WhiteElo="Elo=1950 DWZ=1880", BlackElo="DWZ=1700 Elo=1800"),
        tagged(WhiteElo="FIDE: 1950, DWZ: 1880-45", BlackElo="ELO 1800 / DWZ 1700"),
        tagged(WhiteElo="1950 DWZ 1880", BlackElo="1800 (DWZ 1700)"),
        tagged(WhiteElo="1950 (FIDE) 1880 (DWZ)", BlackElo="1700 DWZ, 1800 Elo"),
    ],
)
def test_a_second_list_is_offered(text):
    assert named(text) == (None, ("dwz",), 1950, 1800)
    assert named(text, system="dwz") == (None, ("fide",), 1880, 1700)


@pytest.mark.parametrize("black", ["Elo=0 DWZ=1700", "Elo= DWZ=1700", "DWZ=1700"])
def test_a_tag_of_two_lists_may_lack_one(black):
    text = tagged(WhiteElo="Elo=1950 DWZ=1880", BlackElo=black)
    assert read(text).entries[0].games[0].skip is Skip.NATIONAL
    assert named(text, system="dwz")[2:] == (1880, 1700)


def test_a_title_picks_among_two_lists():
    text = "DWZ-Auswertung\nMy Elo,My DWZ,Opponent Elo,Opponent DWZ,Result\n1950,1880,1800,1700,W"
    assert named(text) == ("dwz", ("fide",), 1880, 1700)


def test_a_title_and_a_heading_must_agree():
    text = "Lichess games\nMy USCF,Opponent USCF,Result\n1210,1350,W"
    with pytest.raises(AmbiguousError, match="two rating systems, Lichess and US Chess"):
        read(text)
    assert named(text, system="uscf") == ("uscf", (), 1210, 1350)


@pytest.mark.parametrize(
    ("title", "rating", "born", "age"),
    [
        ("My USCF rating is 1210\nI'm 12", 1210, None, 12),
        ("Name,Tom\nRating,1650\nBorn,2014", 1650, 2014, None),
        ("Spring Open 2026, 5 rounds\nAverage 1500", None, None, None),
        ("DWZ 2026", None, None, None),
    ],
)
def test_the_player_above_a_sheet(title, rating, born, age):
    [entry] = read(f"{title}\nOpponent,Rating,Result\nOrr,1350,W").entries
    assert (entry.rating, entry.born, entry.age) == (rating, born, age)


def test_a_chosen_system_wins(client):
    text = "My USCF,Opponent USCF,Result\n1650,1480,W"
    # K 20: 20 × (1 − 0.72)
    assert post(client, text, system="fide").json["players"][0]["change"] == 5.6


def test_one_labelled_cell_names_no_system():
    found = read("Opponent rating,Result\n1480,W\n1500 (USCF),L")
    assert found.facts.named_system is None
    assert [game.skip for game in found.entries[0].games] == [None, Skip.NATIONAL]


@pytest.mark.parametrize(
    ("text", "indexes"),
    [
        ("Meine DWZ;Gegner DWZ;Ergebnis\n2080-16;1900-5;1\n2080-16;2100-44;0", [16]),
        ("Gegner DWZ;Meine DWZ;Ergebnis\n1900-5;2080-16;1", [16]),
        ("Spieler;Gegner DWZ;Meine DWZ;Ergebnis\nJan;1900-5;2080-16;1", [16]),
        ("Meine DWZ;Gegner DWZ;Ergebnis\n2080;2080-44;1\n2080;1900-5;0", [None]),
        ("Weiß;DWZ Weiß;Schwarz;DWZ Schwarz;Ergebnis\nJan;2080-16;Uta;1900-5;1-0", [16, 5]),
    ],
)
def test_each_player_in_a_sheet_keeps_their_dwz_index(text, indexes):
    assert [dict(entry.facts).get("index") for entry in read(text).entries] == indexes


def test_a_tag_with_an_index_holds_a_rating():
    assert named(tagged(WhiteDWZ="1880-22", BlackDWZ="950-3")) == ("dwz", (), 1880, 950)


@pytest.mark.parametrize(
    ("tags", "system"),
    [
        ({"Event": "USCF Tuesday Swiss"}, "uscf"),
        ({"Event": "DWZ-Turnier"}, "dwz"),
        ({"Event": "DWZ- und Elo-Open"}, None),
        ({"Event": "U.S. Chess Championship"}, None),
        ({"Event": "USCF Masters", "WhiteFideId": 9900001}, None),
    ],
)
def test_a_pgns_event_names_the_system(tags, system):
    assert named(tagged(WhiteElo=1510, BlackElo=1550, **tags)) == (system, (), 1510, 1550)
