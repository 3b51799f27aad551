import csv
import io
import re

import pytest

from tests.builders import events
from tests.readers.inputs import CARD, CHESSCOM, FIDE_PAGE, LICHESS, USCF, pgn_game
from tests.support import post, text_of


def players(client, data, **options):
    response = post(client, data, **options)
    assert response.status_code == 200, response.text
    return response.json["players"]


def test_one_player_lands_on_a_bookmarkable_page_without_names(client):
    response = post(client, CARD, "/import")
    assert response.status_code == 303
    assert "Tester" not in response.location
    page = text_of(client.get(response.location))
    assert "Read as a chess-results player card" in page
    assert "agrees with our +20.4" in page  # K 40 × (0.28 + 0.23)
    assert "national rating only" in page


def test_a_missing_rating_is_asked_for_and_the_paste_kept(client):
    asked = post(client, "1480 W, <b>Smith 1822 D", "/import")
    assert "what is your rating?" in asked.text
    assert (asked.status_code, "aria-invalid" in asked.text) == (200, False)
    assert "1480 W, &lt;b&gt;Smith 1822 D</textarea>" in asked.text
    assert players(client, "1480 W")[0]["change"] is None
    assert players(client, "1500 W", rating="1400")[0]["change"] == 12.8


def test_a_file_is_kept_in_the_box_too(client):
    assert "1480 W</textarea>" in post(client, "1480 W".encode("utf-16"), "/import").text


def test_an_unrated_player_gets_a_first_rating(client):
    games = "D1902 D1877 W1884 L2012 W1832"
    assert post(client, games, "/import", rating="0").location.startswith("/first-rating?")
    assert players(client, games, rating="0")[0]["new_rating"] == 1922


def test_beating_an_unrated_player_changes_nothing(client):
    found = players(client, "W unrated", rating="1800")[0]
    assert (found["change"], found["games"][0]["counted"]) == (0, False)


def test_several_fide_events_land_on_the_month(client, api):
    address = post(client, FIDE_PAGE, "/import").location
    assert address.startswith("/month?")
    assert [event["change"] for event in api(address)["events"]] == [1.6, -10]


@pytest.mark.parametrize("write", events.WRITERS.values())
def test_every_row_agrees_with_its_own_page(client, api, write):
    for found in players(client, write(events.swiss(7, rounds=4))):
        own = api(found["url"])
        assert (own["change"], own["new_rating"], own["games"]) == (
            found["change"],
            found["new_rating"],
            found["games"],
        )


def test_k_comes_from_the_option_or_the_year_of_birth(client):
    pair = [events.Entrant(n, "Test", 1800, [(3 - n, "wb"[n - 1], 0.5)]) for n in (1, 2)]
    report = events.trf(pair).replace(b"1990", b"2012", 1)
    assert [found["k"] for found in players(client, report)] == [40, 20]
    assert [found["k"] for found in players(client, report, k="25")] == [25, 25]


def test_a_us_chess_section_with_an_unrated_player(client, api):
    found = players(client, USCF)
    assert [each["rating"] for each in found] == [1500, 1400, None]
    assert found[2]["change"] is None
    assert api(found[2]["url"])["new_rating"] == found[2]["new_rating"]
    assert [each["rating"] for each in players(client, USCF, speed="quick")][:2] == [1450, 1350]


@pytest.mark.parametrize(
    ("export", "system", "rating"), [(LICHESS, "lichess", 1500), (CHESSCOM, "chesscom", 1500)]
)
def test_online_exports_are_never_rated_as_fide(client, export, system, rating):
    address = players(client, export, system="fide")[0]["url"]
    assert f"system={system}&rating={rating}&" in address


def test_a_table_cut_short_guesses_no_change(client):
    rows = events.crosstable(events.swiss(8, rounds=3)).splitlines()
    answer = post(client, b"\n".join(rows[:7])).json
    assert "stops at row 6, on line 7" in " ".join(answer["notes"])
    for found in answer["players"]:
        assert (found["change"] is None) == any(not game["counted"] for game in found["games"])


def test_csv_opens_in_excel_and_runs_no_formula(client):
    data = pgn_game("=1+1", "Ångström, Åsa", "0-1") + pgn_game("@x", "-y", "1/2-1/2")
    response = post(client, data, format="csv")
    assert response.data.startswith(b"\xef\xbb\xbfName,")
    rows = list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "Ångström, Åsa", "'@x", "'-y"]
    assert rows[1][1:6] == ["1800", "0", "20", "-10", "1790"]


def test_names_stay_text_and_the_page_sorts_without_javascript(client):
    data = pgn_game("<i>Loser", "Winner", "0-1")
    page = post(client, data, "/import", sort="change").text
    assert "<i>" not in page
    assert page.index(">Winner<") < page.index(">&lt;i&gt;Loser<")
    found = post(client, data, "/import", find="loser").text
    assert re.findall(r"<tr [^>]*hidden>.*?>(\w+)</a>", found) == ["Winner"]
    assert "Showing 1 of 2." in found


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (b"x" * (32 * 1024 * 1024 + 1), "32 MB"),
        (events.trf(events.swiss(5001, rounds=1)), "5,000 players"),
    ],
    ids=["bytes", "players"],
)
def test_limits(client, data, limit):
    response = post(client, data)
    assert (response.status_code, limit in response.json["errors"]["file"][0]) == (413, True)
    assert limit in client.get("/import").text


def test_a_paste_may_be_larger_than_flasks_own_limit(client):
    assert (
        len(players(client, pgn_game("A", "B", "1-0", moves="1. e4 e5 {" + "x" * 600_000 + "}")))
        == 2
    )
