"""A ladder that is kept up from week to week. Expected ratings are worked by hand, or by `elo`."""

import csv
import io
import re
from datetime import date

import pytest
from lxml import html

from ratingdesk import clock
from tests.builders import events
from tests.support import post, text_of

HEADING = "Date,White,Black,Result\n"
# With K 32, Ann has 1516 and Bo 1484 after the first week. Cy and Dee stay at 1500.
FIRST_WEEK = f"{HEADING}2026-01-06,Ann,Bo,1-0\n2026-01-06,Cy,Dee,1/2-1/2\n"
GAME = {"white": "Bo", "black": "Ann", "result": "1-0", "day": "2026-01-13", "do": "add"}


@pytest.fixture(autouse=True)
def _the_last_of_2026(monkeypatch):
    monkeypatch.setattr(clock, "today", lambda: date(2026, 12, 31))


def elo(games, k, **ratings):
    for white, black, score in games:
        gain = k * (score - 1 / (1 + 10 ** ((ratings[black] - ratings[white]) / 400)))
        ratings[white] += gain
        ratings[black] -= gain
    return {name: round(rating) for name, rating in ratings.items()}


def opened(client, data, **options):
    return post(client, data, "/import", method="sequential", **options)


def fields(page):
    """What the browser would send."""
    found = html.fromstring(page.text)
    inputs = found.xpath("//input[@form='form'][not(@type='radio') or @checked]")
    text = found.get_element_by_id("text").text.removeprefix("\n")
    return {each.name: each.get("value") for each in inputs} | {"text": text}


def send(client, page, **changes):
    return client.post("/ladder", data=fields(page) | changes)


def table(page):
    rows = html.fromstring(page.text).xpath("//table/tbody/tr")
    return [[cell.text_content().strip() for cell in row] for row in rows]


def ratings(page):
    return {row[1]: int(row[2]) for row in table(page)}


def take_back(client, page, row=0):
    return send(client, page, do=html.fromstring(page.text).xpath("//li/button/@value")[row])


def test_equal_ratings_share_a_place(client):
    assert table(opened(client, FIRST_WEEK, k="32")) == [
        ["1", "Ann", "1516", "+16"],
        ["2", "Cy", "1500", "0"],
        ["2", "Dee", "1500", "0"],
        ["4", "Bo", "1484", "−16"],
    ]


def test_the_weeks_movement(client):
    # Bo expects 0.454 against Ann, so gains 17.47. Eve then loses 16 to Cy.
    page = send(client, opened(client, FIRST_WEEK, k="32"), **GAME)
    page = send(client, page, **GAME | {"white": "cy", "black": "Eve"})
    assert table(page) == [
        ["1", "Cy", "1516", "+16", "▲ 1"],
        ["2", "Bo", "1501", "+17", "▲ 2"],
        ["3", "Dee", "1500", "–", "▼ 1"],
        ["4", "Ann", "1499", "−17", "▼ 3"],
        ["5", "Eve", "1484", "−16", "new"],
    ]
    assert "Changes from 2026-01-07 to 2026-01-13." in text_of(page)
    assert "Added: Cy 1–0 Eve. “Eve” is new on the ladder." in text_of(page)


@pytest.mark.parametrize(
    "text",
    [
        "Datum;Weiß;Schwarz;Ergebnis\n13.01.2026;Bo;Ann;1-0\n06.01.2026;Ann;Bo;1-0",
        "Our club\nDate\tWhite\tBlack\tResult\n1/6/2026\tAnn\tBo\t1-0\n1/13/2026\tBo\tAnn\t1-0",
        "2026-01-06 Ann - Bo 1-0\n2026-01-13 Bo - Ann 1-0",
        f"{HEADING}2026-01-06,Ann,Bo,1-0\n2026-01-07,Ann,Bo,what\n2026-01-13,Ann,Bo,0-1",
        "".join(
            f'[Date "{day}"]\n[White "{a}"]\n[Black "{b}"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
            for day, a, b in (("2026.01.06", "Ann", "Bo"), ("2026.01.13", "Bo", "Ann"))
        ),
    ],
)
def test_any_format_keeps_its_dates(client, text):
    page = opened(client, text, k="32")
    assert table(page) == [["1", "Bo", "1501", "+17", "▲ 1"], ["2", "Ann", "1499", "−17", "▼ 1"]]
    assert table(send(client, page, do="keep")) == table(page)


@pytest.mark.parametrize("write", [events.trf, events.crosstable, events.pgn])
def test_an_event_goes_on_as_a_ladder(client, write):
    page = opened(client, write(events.swiss(13, rounds=5)))
    before = ratings(page)
    after = send(client, page, **GAME | {"day": ""})
    assert ratings(after) == before | {"Bo": 1510, "Ann": 1490}
    assert "2026-12-31,Bo,Ann" in fields(after)["text"]


def test_a_late_entry_is_rated_in_its_place(client):
    page = send(client, opened(client, FIRST_WEEK), **GAME | {"day": "2025-12-30"})
    games = [("Bo", "Ann", 1), ("Ann", "Bo", 1)]
    assert ratings(page) == elo(games, 20, Ann=1500, Bo=1500, Cy=1500, Dee=1500)


def test_from_nothing_and_back_to_nothing(client):
    game = GAME | {"white": "Bo (1400)"}
    page = send(client, client.get("/ladder"), rating="1200", k="40", **game)
    assert ratings(page) == elo([("Bo", "Ann", 1)], 40, Bo=1400, Ann=1200)
    page = take_back(client, page)
    assert (table(page), fields(page) | {"do": "add"}) == (
        [],
        game | {"name": "", "rating": "1200", "k": "40", "text": ""},
    )


def test_any_listed_game_can_be_taken_back(client):
    page = take_back(client, send(client, opened(client, FIRST_WEEK), **GAME), row=2)
    assert ratings(page) == {"Bo": 1510, "Cy": 1500, "Dee": 1500, "Ann": 1490}


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"black": ""}, "Black: fill this in."),
        ({"black": "\u200b"}, "Black: fill this in."),
        ({"result": ""}, "Result: fill this in."),
        ({"black": "BO"}, "White and Black are the same player."),
        ({"black": "bye"}, "A sheet cannot hold “bye” as a name."),
        ({"black": "Ann (1900)"}, "Ann has a rating already."),
        ({"black": "x" * 101}, "Use at most 100 characters."),
        ({"day": "2062-01-13"}, "Enter today or an earlier day"),
        ({"day": "soon"}, "Enter today or an earlier day"),
        ({"k": "500"}, "Enter a whole number from 1 to 100."),
        ({"text": "1500 W"}, "A ladder needs games between named players"),
        ({"text": HEADING}, "No game follows this heading."),
    ],
)
def test_a_mistake_is_named_and_nothing_is_lost(client, wrong, said):
    before = opened(client, FIRST_WEEK)
    page = send(client, before, **GAME | wrong)
    assert (page.status_code, said in text_of(page)) == (400, True)
    assert {"result": ""} | fields(page) | {"do": "add"} == fields(before) | GAME | wrong


def test_the_saved_sheet_reads_back_by_itself(client):
    text = (
        "Date,White,WhiteElo,WhiteK,Black,Result,Rated\n2026-01-06,Ann,1700,40,Bo,0-1,\n"
        "2026-02-06,Bo,,,Cy,+/-,\n2026-02-06,Cy,,,Ann,1-0,no\n2026-02-07,Dee,,,bye,1-0,\n"
        "2026-02-13,Cy,,,Bo,*,\n2026-02-14,Cy,,,Ann,1/2-1/2,\n"
    )

    def figures(answer):
        names = ("name", "rating", "k", "score", "change", "games")
        return [[each[name] for name in names] for each in answer.json["players"]]

    for options in ({"rating": "1200"}, {"k": "32"}):
        saved = send(client, opened(client, text, **options), do="sheet").data
        expected = figures(post(client, text, method="sequential", **options))
        assert figures(post(client, saved)) == expected


@pytest.mark.parametrize("name", ["", "Lichess blitz, FIDE or USCF rapid", '=1+1; "White"'])
def test_the_saved_sheet_holds_the_settings(client, name):
    page = opened(client, FIRST_WEEK, rating="1200", k="32")
    again = post(client, send(client, page, name=name, do="sheet").data, "/import")
    assert [fields(again)[each] for each in ("name", "rating", "k")] == [name, "1200", "32"]
    assert ratings(send(client, again, **GAME | {"white": "Eve", "black": "Cy"}))["Eve"] == 1216


@pytest.mark.parametrize("above", ["sep=,\n", "Our club\n\nWinter\n"])
def test_the_settings_are_found_under_a_title(client, above):
    sheet = "CLUB LADDER,,Starting\xa0rating,1200,K,32\nWhite,Black,Result\nAnn,Bo,1-0\n"
    assert ratings(post(client, above + sheet, "/import")) == {"Ann": 1216, "Bo": 1184}


def test_names_stay_text_in_the_sheet_and_the_page(client):
    names = ["=SUM(A1)", "@home", "<b>Müller</b>, Jörg", 'Li "Bo"; O\'Neil', "-Ann", "+7"]
    page = client.get("/ladder")
    for white, black in zip(names[::2], names[1::2], strict=True):
        page = send(client, page, **GAME | {"white": white, "black": black})
    saved = send(client, page, do="sheet").data
    cells = [cell for row in csv.reader(io.StringIO(saved.decode("utf-8-sig"))) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    assert set(ratings(post(client, saved, "/import"))) == set(names)
    alone = send(client, page, do="page")
    assert table(alone) == table(page)
    assert re.findall(r'(?:src|href)="([^"]*)|url\(|<script', alone.text) == ["data:,"]


def test_namesakes_stay_apart(client):
    games = "".join(
        f'[White "Li"]\n[WhiteFideId "{n}"]\n[Black "{other}"]\n[Result "{result}"]\n\n{result}\n\n'
        for n, other, result in ((1001, "Ann", "1-0"), (1002, "Bo", "0-1"))
    )
    kept = send(client, opened(client, games), do="keep")
    assert ratings(kept) == {"Li": 1510, "Bo": 1510, "Li 2": 1490, "Ann": 1490}
