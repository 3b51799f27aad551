"""What a card or crosstable says of its event, above its games and in its headings."""

from datetime import date

import pytest

from calculators.games import Result
from calculators.months import Month
from ratingdesk.notes import Code
from tests.builders import events
from tests.readers.inputs import CARD, CARD_ROWS, CROSSTABLE, DWZ_TABLE, card, read
from tests.support import post

TABLE = CROSSTABLE.removeprefix("Test Open\n")
UPDATE = "Last update 04.01.2026 18:10:00, Creator: x\n"
MENU = "Servertime 09.02.2026 12:44:03\nHome\nSwiss-Manager\nÖSB\nFIDE\n"
SELECTION = "Tournament selection\tOpen, Blitz: Under 16\nStarting rank crosstable\n"
GAPS = pytest.mark.parametrize("gap", ["\t", " "])


def table(*labels, fed=""):
    rows = (("Ash, A", "2w1"), ("Birch, B", "1b0"), ("Cedar, C", "4w½"), ("Dill, D", "3b½"))
    lines = ["\t".join(("No.", "Name", *(["FED"] if fed else []), *labels, "1.Rd"))]
    for number, (name, game) in enumerate(rows, 1):
        ratings = (str(1900 - 50 * number - 20 * column) for column in range(len(labels)))
        lines.append("\t".join((str(number), name, *([fed] if fed else []), *ratings, game)))
    return "\n".join(lines)


@GAPS
@pytest.mark.parametrize(
    ("text", "named", "others"),
    [
        (table("DWZ"), "dwz", ()),
        (table("USCF"), "uscf", ()),
        (table("CFC"), "cfc", ()),
        (table("TWZ", "DWZ"), "dwz", ()),
        (table("RtgN", fed="GER"), "dwz", ()),
        ("US Chess rated quads\n" + table("Rating"), "uscf", ()),
        ("DWZ-Pokal\n" + table("Elo", "DWZ"), "dwz", ("fide",)),
        ("FIDE and USCF rated\n" + table("Rating"), None, ()),
        ("DWZ-Pokal\n" + table("RtgI"), None, ()),
        (table("Rtg", fed="GER"), None, ()),
        (table("ECF"), None, ()),
        (table("RtgN", fed="SWE"), None, ()),
        (table("Elo", "DWZ"), None, ("dwz",)),
        (table("RtgI", "RtgN", fed="CAN"), None, ("cfc",)),
        (table("RtgI", "RtgN", fed="SWE"), None, ()),
        (table("RtgI", "RtgN"), None, ("uscf", "dwz", "cfc")),
        (
            "Federation\tGermany ( GER )\n" + UPDATE + table("RtgI", "RtgN", fed="NED"),
            None,
            ("dwz",),
        ),
    ],
)
def test_the_systems_of_a_table(text, named, others, gap):
    text = text.replace("\t", gap)
    found = read(text)
    assert (found.facts.named_system, set(found.facts.other_systems)) == (named, set(others))
    assert found == read(text, system=named)


def test_a_chosen_system_wins():
    assert Code.NATIONAL_EVENT in read(table("DWZ"), system="fide").codes
    assert read(DWZ_TABLE, system="dwz").facts.other_systems == ("fide",)


def test_the_systems_of_a_card():
    german = CARD.replace("SWE", "GER")
    assert (read(CARD).facts.other_systems, read(german).facts.other_systems) == ((), ("dwz",))
    as_dwz = read(german, system="dwz")
    assert (as_dwz.facts.other_systems, as_dwz.plain_notes) == (("fide",), ())
    rows = "Rd.\tBo.\tSNo\t\tName\tRtg\tPts.\tRes.\n1\t4\t30\t\tOne, A\t1180\t2\tw 1\n"
    own = read(card(("Name", "Starting rank", "USCF"), ("Tester, A", "3", "1210"), rows))
    assert (own.facts.named_system, own.entries[0].rating) == ("uscf", 1210)


@pytest.mark.parametrize(("name", "new"), [("us-standings-uscf-heading", 1347), ("dwz-only", 1522)])
def test_a_named_list_is_rated_by_its_own_rules(shared, client, name, new):
    data = (shared / "samples" / "guessed" / f"{name}.txt").read_bytes()
    assert post(client, data).json["players"][0]["new_rating"] == new


@GAPS
@pytest.mark.parametrize(
    ("above", "speed"),
    [
        ("Friday Blitz\n", "blitz"),
        ("Stadtmeisterschaft\nSchnellschach, Gruppe A\n", "rapid"),
        ("Кубок города по рапиду\n" + UPDATE, "rapid"),
        ("Torneo Relámpago\n", "blitz"),
        ("Open rapide de Lyon\n", "rapid"),
        ("Aberto de Xadrez Rápido\n", "rapid"),
        (MENU + "Spring Rapid\nOrganizer(s)\tBlitz Club\n" + UPDATE + SELECTION, "rapid"),
        (MENU + "Spring Open\n" + UPDATE + SELECTION, None),
        ("Federation Cup Rapid\n" + UPDATE, "rapid"),
        ("Rapid and Blitz Festival\n", None),
        ("Blitz Club Open\nTime control (Standard)\t90 min\n" + UPDATE, "standard"),
        ("Spring Open\nBedenkzeit\t3 min + 2 sek\n" + UPDATE, "blitz"),
    ],
)
def test_the_speed_above_a_table_or_card(above, speed, gap):
    own = f"Name\tTester, A\nStarting rank\t3\nRating international\t1650\n{CARD_ROWS}"
    for games in (TABLE, own):
        assert read((above + games).replace("\t", gap)).facts.speed == speed


def test_a_column_that_names_the_speed():
    assert read(table("Rapide")).facts.speed == "rapid"


def test_one_sections_speed_is_not_the_others():
    assert read(f"Club Day\nBlitz section\n{TABLE}Main section\n{TABLE}").facts.speed is None
    assert read(f"Club Blitz\nSection A\n{TABLE}Section B\n{TABLE}").facts.speed == "blitz"


@GAPS
@pytest.mark.parametrize(
    "line",
    [
        "Date\t2025/12/28 to 2026/01/03",
        "Date : 2025/12/28 to 2026/01/03",
        "Datum\t28.12.2025 bis 03.01.2026",
        "Termin: 28.12.-03.01.2026",
        "Fecha\t2025/12/28 al 2026/01/03",
        "Дата : 2025/12/28 по 2026/01/03",
        "Dates: December 28 - January 3, 2026",
        "Date: 28 Dec - 3 Jan 2026",
    ],
)
def test_stated_days_give_the_month(line, gap):
    found = read(f"{MENU}Winter: Open\n{line}\n{UPDATE}{TABLE}".replace("\t", gap))
    facts = found.facts
    assert (facts.first_day, facts.last_day) == (date(2025, 12, 28), date(2026, 1, 3))
    assert (facts.name, facts.month, found.notes) == ("Winter: Open", Month(2025, 12), ())


@pytest.mark.parametrize(
    ("above", "month"),
    [
        ("Spring Swiss\nTown (AUS)\n07/11/2026 - 08/11/2026\nCross Table\n", Month(2026, 11)),
        ("Spring Swiss\n11/07/2026 - 11/14/2026\n", Month(2026, 11)),
        (f"Spring Swiss\n{UPDATE}Round 2 on 2025/12/30 at 17:40\n", Month(2025, 12)),
        (f"Qualifiers - 30 December 2025\n{UPDATE}", Month(2025, 12)),
        ("Club Cup, März 2026\n", Month(2026, 3)),
        ("Marshall 2026\nPrinted 14.03.2026\n", None),
    ],
)
def test_other_dates_of_play(above, month):
    found = read(above + TABLE)
    assert (found.facts.month, found.notes) == (month, ())


def test_a_date_that_could_swap_is_named():
    assert "July 2026" in read(f"Quads\n11/07/2026\n{TABLE}").plain_notes[0]
    assert "November 2026" in read(f"Quads\n11/07/2026 - 11/08/2026\n{TABLE}").plain_notes[0]
    assert read(f"USCF Quads\n11/07/2026\n{TABLE}").facts.month == Month(2026, 11)


def test_the_last_update_is_the_last_resort():
    found = read(f"{MENU}Winter Open\n{UPDATE}{TABLE}")
    assert (found.facts.month, found.facts.updated) == (Month(2026, 1), Month(2026, 1))
    assert found.codes == (Code.MONTH_UPDATED,)


def test_an_exports_details():
    facts = read(
        "From the Tournament-Database of Chess-Results\nEvening Cup\nChief Arbiter : IA Fir\n"
        "Time control (Rapid) : 10 min + 5 sec\nLocation : Town Hall\nNumber of rounds : 5\n"
        f"Date : 2024/11/30\nRating-Ø : 1850\n{UPDATE}{TABLE}".replace("\t", ";")
    ).facts
    assert (facts.name, facts.arbiter, facts.place) == ("Evening Cup", "IA Fir", "Town Hall")
    assert (facts.time_control, facts.speed, facts.rounds) == ("10 min + 5 sec", "rapid", 5)
    assert facts.month == Month(2024, 11)


def test_vegas_text_hides_forfeits_but_for_double_ones():
    event = events.swiss(6, 3)
    assert read(events.vega(event)).facts.hides_forfeits
    assert not read(events.crosstable(event)).facts.hides_forfeits
    opponent, colour, _ = event[0].rounds[0]
    event[0].rounds[0], event[opponent - 1].rounds[0] = (opponent, colour, 0), (1, "", 0)
    found = read(events.vega(event))
    assert (found.entries[0].games[0].result, found.notes) == (Result.FORFEIT_LOSS, ())


@pytest.mark.parametrize(
    ("word", "system"), [("U.S. Chess", "uscf"), ("USChess", "uscf"), ("NWZ", "dwz")]
)
def test_a_list_has_the_same_names_in_every_kind_of_input(word, system):
    sheet = f"My {word},Opponent {word},Result\n1210,1350,W"
    typed = f"My {word} rating is 1210\n1350 W"
    for text in (table(word), f"{word} Open\n{TABLE}", sheet, typed):
        assert read(text).facts.named_system == system, text


def test_the_us_chess_championship_is_not_on_us_chess_ratings():
    assert read(f"2026 U.S. Chess Championship\n{TABLE}").facts.named_system is None
