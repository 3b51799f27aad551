"""What is particular to one program's table, or to several sections."""

import pytest

from calculators.games import Colour, Skip
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ContradictionError, CutShortError, UnreadableError
from tests.readers.inputs import CARD, CROSSTABLE, FIXED_WIDTH, USCF, games_of, read

STANDINGS = """#\tName\tRtng\tRd 1\tRd 2\tTot
1\tAnn One\t2100\tW3\tD2\t1.5
2\tBo Two\t1900/12\tW4\tD1\t1.5
3\tCy Three\t1700\tL1\tW4\t1.0
4\tDi Four\tunr.\tL2\tL3\t0.0
"""
GAMES = ["W1700 D1900", "W0 D2100", "L2100 W0", "L1900 L1700"]
WALL_CHART = """#\tName/Rating/ID\tRd 1\tRd 2\tTot
1\tAnn One\tW 3\tB 2\t
\t2100 12345678\t1.0\t1.5\t1.5
2\tBo Two\tB 4\tW 1\t
\t1900 12345679 LINC\t1.0\t1.5\t1.5
3\tCy Three\tB 1\tW 4\t
\t1700 12345670\t0.0\t1.0\t1.0
4\tDi Four\tW 2\tB 3\t
\tunr. 12345671\t0.0\t0.0\t0.0
"""
GRILLE = """Pl\t\tNom\tElo\tCat.\tFede\tLigue\tR 1\tR 2\tPts
1\tf\tUN Anne\t2100 F\tSenF\t\tBRE\t+ 3B\t= 2N\t1½
2\t\tDEUX Bob\t1900 F\tSenM\t\tBRE\t> 4N\t= 1B\t1½
3\t\tTROIS Cyr\t1399 N\tVetM\t\tBRE\t- 1N\t+ 4B\t1
4\t\tQUATRE Di\t1199 E\tPouF\t\tBRE\t< 2B\t- 3N\t0
"""
VEGA = """  N NAME          Rtg   T  Fed  Pts |   1     2
-------------------------------------------------
  1 One, Ann      2100  FM SUI  1.5 | +W3   =B2
  2 Two, Bo       1900     SUI  1.5 | +F4   =W1
  3 Three, Cy     1700     GER  0.5 | -B1   =HPB
  4 Four, Di         0     SUI  0.0 | -F2    --
"""
NO_RATINGS = "No.\tName\t1.Rd\n1\tOne Ann\t2w1\n2\tTwo Bo\t1b0\n"
TWO_LISTS = "No.\tName\tFIDE\tUSCF\t1.Rd\n1\tOne\t1800\t1950\t2w1\n2\tTwo\t1700\t1810\t1b0"
SPACINGS = pytest.mark.parametrize("gap", ["\t", " "])


@SPACINGS
def test_american_standings(gap):
    text = STANDINGS.replace("\t", gap)
    assert games_of(text) == GAMES
    assert [entry.played for entry in read(text).entries] == [None, 12, None, None]


@SPACINGS
def test_a_marked_name(gap):
    assert games_of(STANDINGS.replace("Ann One", "*Ann One").replace("\t", gap)) == GAMES


@SPACINGS
def test_ratings_in_brackets_after_the_name(gap):
    text = "1\tAnn One (2100)\tW2\tD2\t1.5\n2\tBo Two (unr.)\tL1\tD1\t0.5".replace("\t", gap)
    assert [(e.name, e.rating) for e in read(text).entries] == [("Ann One", 2100), ("Bo Two", 0)]


@pytest.mark.parametrize("gap", "\t ;,")
def test_a_wall_charts_w_is_a_colour(gap):
    text = WALL_CHART.replace("\t", gap)
    assert games_of(text) == GAMES
    assert (read(text).entries[3].name, read(text).entries[3].games[0].colour) == (
        "Di Four",
        Colour.WHITE,
    )


def test_a_wall_chart_with_a_forfeit_and_a_game_in_play():
    text = WALL_CHART.replace("\t1.0\t1.5\t1.5", "\t1.0\t\t1.0")
    text = text.replace("0.0\t1.0\t1.0", "0.0\tX1.0\t1.0").replace("0.0\t0.0\t", "0.0\tF0.0\t")
    assert games_of(text) == ["W1700 ?1900", "W0 ?2100", "L2100 X0", "L1900 F1700"]


def test_a_wall_chart_whose_totals_jump():
    with pytest.raises(UnreadableError, match=r"Line 6: .* round 2"):
        read(WALL_CHART.replace("0.0\t1.0\t1.0", "0.0\t2.0\t2.0"))


@SPACINGS
def test_a_french_grille(gap):
    first, second, third, _ = read(GRILLE.replace("\t", gap)).entries
    assert (first.title, third.rating, third.national) == ("FM", 0, 1399)
    assert [(g.colour, g.skip) for g in first.games] == [
        (Colour.WHITE, Skip.NATIONAL),
        (Colour.BLACK, None),
    ]
    assert second.games[0].result == "X"


def test_years_of_birth_under_an_unknown_heading():
    text = "Sz.\tNév\tSzül.\tÉrték\t1.\n1\tEgy\t2010\t1800\t2w1\n2\tKettő\t1975\t1700\t1b0"
    assert games_of(text) == ["W1700", "L1800"]


def test_vegas_text_file():
    assert games_of(VEGA) == ["W1700 D1900", "X0 D2100", "L2100 H", "F1900 Z"]


def test_a_blank_rating_is_told_by_its_place():
    found = [(entry.rating, entry.national) for entry in read(FIXED_WIDTH).entries]
    assert found == [(2100, 2050), (1900, 0), (0, 1700), (0, 0)]


def test_local_ratings_alone_are_national():
    reading = read(FIXED_WIDTH.replace("2100", "    ").replace("1900", "    "))
    assert [entry.rating for entry in reading.entries] == [2050, 0, 1700, 0]
    assert Code.NATIONAL_EVENT in reading.codes


@pytest.mark.parametrize("mark", ["", "-", "♔", "X"])
def test_any_diagonal(mark):
    rows = ("1\tOne\t2100\t*\t1\t½", "2\tTwo\t1900\t0\t*\t1", "3\tThree\t1700\t½\t0\t*")
    text = "\n".join(("No\tName\tRtg\t1\t2\t3", *rows)).replace("*", mark)
    assert games_of(text) == ["W1900 D1700", "L2100 W1700", "D2100 L1900"]


def test_a_played_game_that_both_lost_is_no_forfeit():
    reading = read(STANDINGS.replace("W3", "L3"))
    assert (reading.entries[0].games[0].result, reading.entries[2].games[0].result) == ("L", "L")
    assert "0–0" in reading.plain_notes[0]


@pytest.mark.parametrize("table", [STANDINGS, STANDINGS.replace("\t", " "), WALL_CHART, USCF])
def test_sections_are_kept_apart(table):
    alone = read(table).entries
    both = read(f"Section 1 - Open\n{table}\nSection 2 - Reserve\n{table}").entries
    assert [entry.section for entry in both] == ["Open"] * len(alone) + ["Reserve"] * len(alone)
    assert [entry.games for entry in both] == [entry.games for entry in alone] * 2
    assert both[len(alone)].opponents == tuple(len(alone) + place for place in alone[0].opponents)


def test_a_section_of_another_speed_is_left_out_with_a_note():
    blitz = "\n".join(line for line in USCF.split("\n") if "Q:" not in line).replace("R:", "B:")
    reading = read(f"{USCF}Section 2 - Night Owls\n{blitz}")
    assert len(reading.entries) == 3
    assert "Night Owls" in reading.plain_notes[-1]


@SPACINGS
def test_without_ratings_it_asks_for_the_starting_rank(gap):
    with pytest.raises(CutShortError, match="starting rank"):
        read(NO_RATINGS.replace("\t", gap))


def test_the_starting_rank_is_joined_by_name():
    ranks = "No.\tName\tRtg\n1\tTwo, Bo\t2000\n2\tOne, Ann\t1500\n"
    assert games_of(NO_RATINGS + ranks) == ["W2000", "L1500"]
    with pytest.raises(ContradictionError, match="One Ann"):
        read(NO_RATINGS + ranks.replace("One, Ann", "Else, Al"))


@SPACINGS
def test_the_system_picks_its_rating_column(gap):
    text = TWO_LISTS.replace("\t", gap)
    assert [entry.rating for entry in read(text).entries] == [1800, 1700]
    chosen = read(text, system="uscf")
    assert [entry.rating for entry in chosen.entries] == [1950, 1810]


@pytest.mark.parametrize("page", [CARD, CROSSTABLE])
@pytest.mark.parametrize(
    ("details", "speed"),
    [
        ("Time control (Rapid)\t15 min + 10 sec", "rapid"),
        ("Time control\tBlitz: 3min +2sec", "blitz"),
        ("Time control (Standard)\t90 min, rapid play-off", "standard"),
    ],
)
def test_the_speed_in_the_events_details(page, details, speed):
    assert read(f"{details}\n{page}").facts.speed == speed


@SPACINGS
@pytest.mark.parametrize(
    "rounds",
    [
        (
            "W3 (w)\tD2 (b)\t1.5",
            "W4 (b)\tD1 (w)\t1.5",
            "L1 (b)\tW4 (w)\t1.0",
            "L2 (w)\tL3 (b)\t0.0",
        ),
        ("+W 3\t=B 2\t1.5", "+B 4\t=W 1\t1.5", "-B 1\t+W 4\t1.0", "-W 2\t-B 3\t0.0"),
        ("3:W\t2:D\t1½", "4:W\t1:D\t1½", "1:L\t4:W\t1", "2:L\t3:L\t0"),
    ],
    ids=["colours in brackets", "a space before the number", "points like a draw"],
)
def test_more_notations(gap, rounds):
    people = ("1\tOne\t2100\t2150", "2\tTwo\t1900\t1990", "3\tThree\t1700\t1700", "4\tFour\t0\t0")
    rows = map("\t".join, zip(people, rounds, strict=True))
    text = "\n".join(("#\tName\tOld\tHigh\t1\t2\tTot", *rows))
    assert games_of(text.replace("\t", gap)) == GAMES


@SPACINGS
def test_forfeits_without_an_opponent(gap):
    text = STANDINGS.replace("L1\tW4", "L1\tWF").replace("L2\tL3", "L2\tLF")
    assert games_of(text.replace("\t", gap))[2:] == ["L2100 X", "L1900 F"]
