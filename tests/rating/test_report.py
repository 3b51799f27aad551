"""The event's facts, bands, first ratings, finding players, and what is said once."""

import csv
import io

import pytest
from lxml import html

from tests.rating.fields import PUPILS, SEARCHES, before_the_last_round, mine, trf_line
from tests.support import post, text_of


def shown(response):
    return html.fromstring(response.text).xpath(
        "//*[@id='standings']//tr[not(@hidden)]/th/a/text()"
    )


def test_the_event_heads_the_page(client):
    text = mine("1=", "052 2026/06/05", "122 15 min + 10 sec", "142 7", "092 Swiss")
    event = post(client, text).json["event"]
    assert [event[key] for key in ("name", "rounds", "speed", "round_robin", "last_day")] == [
        *("Spring Open", 7, "rapid", False, "2026-06-05")
    ]
    page = post(client, text, "/import")
    assert "<title>Spring Open · " in page.text
    assert "Spring Open 2026-06-01 to 2026-06-05 · Rapid · Round 2 of 7" in text_of(page)


def test_typed_lines_tell_nothing_of_an_event(client):
    event = post(client, "1500 W", rating="1400").json["event"]
    assert [event[key] for key in ("name", "rounds", "speed", "round_robin")] == [None] * 4


@pytest.mark.parametrize(
    ("above", "name", "rounds"),
    [
        ("Town Open\nLast update 10.08.2026 11:01:36\nPairings\tRd.1, Rd.2/7\n", "Town Open", 7),
        ("", None, 3),
    ],
)
def test_a_crosstables_name_and_rounds(client, above, name, rounds):
    table = (
        "No.\tName\tRtg\t1.Rd\t2.Rd\t3.Rd\tPts.\n1\tAnn\t1800\t3w1\t2b1\t\t2\n"
        "2\tBo\t1700\t4b1\t1w0\t\t1\n3\tCy\t1600\t1b0\t4w1\t\t1\n4\tDi\t1500\t2w0\t3b0\t\t0"
    )
    event = post(client, above + table).json["event"]
    assert (event["name"], event["rounds"], event["round"]) == (name, rounds, 2)


@pytest.mark.parametrize("bands", ["1600,1800", "U1800 U1600", "1600–1799", "1600-1800; 1800+"])
def test_the_arbiters_bands(client, bands):
    found = post(client, PUPILS, bands=bands).json["report"]["bands"]
    # FIDE's table: a gap of 50 is 0.57, of 200 is 0.76, and of 1 is 0.50.
    assert [
        (band["low"], band["high"], [(p["name"], p["above_expected"]) for p in band["players"]])
        for band in found
    ] == [
        (1800, 4000, [("Müller, Jörg", 0.43), ("Smith, John", -0.43)]),
        (1600, 1799, [("Smith, Anna", -0.26), ("Bjørn, Li", -0.5)]),
        (0, 1599, [("Oliver, Élodie", 0.5), ("Doe, John", 0.26)]),
    ]


@pytest.mark.parametrize("bands", ["strong", "1600 x", "16", "9999", "16001800", "1600," * 99])
def test_bad_bands(client, bands):
    assert "like 1600, 1800" in post(client, PUPILS, bands=bands).json["errors"]["bands"][0]


def test_a_tie_for_third_is_shown(client):
    (band,) = post(client, mine("=====")).json["report"]["bands"]
    assert [[each["rank"] for each in band[key]] for key in ("players", "tied")] == [
        [1, 2, 2],
        [2, 2, 2],
    ]


def test_first_ratings(client):
    lines = mine("=====", rating=1800).splitlines()
    lines[2] = trf_line(1, "Me", [f"{n:4} w =" for n in range(2, 7)], 0)
    assert post(client, "\n".join(lines)).json["report"]["first_ratings"] == [
        {"name": "Me", "rating": 1800}
    ]


@pytest.mark.parametrize(("search", "names"), SEARCHES.items())
def test_finding(client, search, names):
    assert shown(post(client, PUPILS, "/import", find=search)) == names


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"fed": "nor"}, ["Bjørn, Li"]),
        ({"title": "any"}, ["Smith, John", "Smith, Anna"]),
        ({"title": "WCM"}, ["Smith, Anna"]),
        ({"age": "u12"}, ["Müller, Jörg", "Doe, John"]),
        ({"age": "s50"}, ["Smith, John"]),
        ({"age": "u14", "fed": "ENG", "find": "john"}, ["Doe, John"]),
        ({"section": "Minor"}, []),
    ],
)
def test_filters(client, filters, names):
    assert shown(post(client, PUPILS, "/import", **filters)) == names


def test_a_name_that_fits_nobody_is_named(client):
    page = post(client, PUPILS, "/import", find="doe; Zorro")
    assert "Showing 1 of 6. Not found: Zorro." in text_of(page)


def test_what_holds_for_everyone_is_said_once(client):
    page = text_of(post(client, before_the_last_round(40), "/import"))
    assert page.count("Not played yet") == page.count("game 9") == 1


def test_the_csvs_columns(client):
    reply = post(client, mine("1=1======"), format="csv")
    row = next(csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig"))))
    # Nine times 0.47 is expected.
    assert list(row.values())[11:20] == ["1", "1001", "", "ENG", "born", "1.27", "", "IM", ""]
