"""tests/site/following/pages.py has the followed players' figures."""

import csv

import pytest

from tests.builders import events
from tests.builders.chess_results import live_swiss
from tests.site.following import pages
from tests.support import query, text_of

ASH = "/event?tnr=1&snr=1"
TYPED = f"/tournament?rating=1400&month=2026-12&{query('W1500 B ?1600')}"


def members(client, *addresses, **others):
    response = client.get("/api/v1/group", query_string={"member": addresses, **others})
    assert response.status_code == 200, response.text
    return response.json["members"]


def test_followed_and_typed_members_in_the_order_asked(desk):
    client = desk()
    typed, ash, junior = members(client, TYPED, ASH, f"/de{ASH}&born=2015")
    fields = ("name", "event", "rating", "score", "change", "new_rating", "error")
    assert [typed[each] for each in fields] == [None, None, 1400, 2, 12.8, 1413, None]
    assert [ash[each] for each in fields] == ["Ash, Ann", "Harbour Open", 1800, 1, 4.8, 1805, None]
    assert typed["next"] == {"round": 3, "board": None, "colour": None, "opponent": 1600}
    assert ash["next"] == {"round": 2, "board": 1, "colour": "b", "opponent": 1700}
    assert [each["change"] for each in ash["doubts"][0]["answers"]] == [4.8, 9.6]
    assert (junior["change"], junior["doubts"]) == (9.6, [])
    assert client.get(f"/api/v1{junior['url']}").json["players"][0]["change"] == 9.6
    assert client.post("/api/v1/group", data={"member": [TYPED]}).json["members"] == [typed]


def test_a_season_and_a_first_rating(client):
    season = "/season?rating=1560&k=20&event_month=2026-11&opp=1560&res=W"
    # Five draws against 1800s, and FIDE's two more against 1800.
    first = f"http://localhost/first-rating?total=5&{query('D1800 ' * 5)}"
    found = [(each["change"], each["new_rating"]) for each in members(client, season, first)]
    assert found == [(10, 1570), (None, 1800)]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/odds?gap=1", "not the address of a player's result"),
        (f"https://elsewhere.example{TYPED}", "not the address"),
        (f"//elsewhere.example{ASH}", "not the address"),
        ("http://[", "not the address"),
        ("/group?member=/group", "not the address"),
        ("", "not the address"),
        ("/tournament?rating=lots", "“lots” is not valid"),
        ("/event?tnr=1", "but no player"),
        ("/event?tnr=1&snr=x", "but no player"),
        ("/event?tnr=1&snr=99", "no player"),
        ("/event?tnr=8&snr=1", "no event"),
        (f"{ASH}&speed=classical", "no classical rating"),
    ],
)
def test_one_that_cannot_be_read_spoils_no_other(desk, address, cause):
    client = desk()
    bad, good = members(client, address, ASH)
    assert (cause in bad["error"], bad["change"], good["change"]) == (True, None, 4.8)
    assert cause in text_of(client.get("/group", query_string={"member": [address, ASH]}))


def test_where_following_is_off_the_others_still_show(client):
    ash, typed = members(client, ASH, TYPED)
    assert ("does not follow" in ash["error"], typed["change"]) == (True, 12.8)


def test_the_limits(desk, upstream):
    client = desk()
    assert len(members(client, *[TYPED] * 60)) == 60
    refused = client.get("/api/v1/group", query_string={"member": [TYPED] * 61})
    assert (refused.status_code, "60 players" in refused.json["errors"]["member"][0]) == (400, True)
    assert client.get("/api/v1/group").status_code == 400
    for tnr in range(2, 12):
        upstream.pages |= pages.swiss(tnr=tnr)
    found = members(client, *(f"/event?tnr={tnr}&snr=1" for tnr in range(1, 12)))
    assert [each["change"] for each in found] == [4.8] * 10 + [None]
    assert not any(each.page.startswith("11/") for each in upstream.asked)
    long = f"/tournament?rating=1500&{query('D1500 ' * 500)}"
    assert [bool(each["error"]) for each in members(client, *[long] * 5)] == [False] * 4 + [True]


def test_it_shares_the_events_cache(desk, upstream):
    client = desk()
    client.get("/event?tnr=1")
    before = len(upstream.asked)
    members(client, *(f"/event?tnr=1&snr={number}" for number in (1, 2, 3, 4)))
    assert len(upstream.asked) == before


def test_the_csv_has_both_figures_and_no_figure_for_an_open_system(desk):
    low = f"/tournament?rating=1100&{query('W1200')}"
    text = desk().get("/group", query_string={"member": [ASH, low], "format": "csv"}).text
    ash, other = csv.DictReader(text.removeprefix("\ufeff").splitlines())
    assert (ash["Name"], ash["Change"], ash["Change (2)"]) == ("Ash, Ann", "4.8", "9.6")
    assert ash["Next game"] == "Round 2 · Board 1 · Black · against Birch, Bo (1700)"
    assert (other["Change"], "Which are they?" in other["Notes"]) == ("", True)


@pytest.mark.parametrize(
    "address",
    ["/group?member=/event?tnr=1%26snr=1", "/group?", "/event?tnr=1", "/event?tnr=x", ASH],
)
def test_only_a_table_without_forms_can_be_framed(desk, address):
    client = desk()
    for _ in range(2):  # the second is drawn already
        framed = client.get(f"{address}&embed=1")
        assert "frame-ancestors" not in framed.headers["Content-Security-Policy"]
        assert (framed.status_code < 500, "X-Frame-Options" in framed.headers) == (True, False)
        assert not any(tag in framed.text for tag in ("<form", "<input", "<button"))
    for other in (address, f"{address}&embed=0", f"{TYPED}&embed=1", "/people?embed=1"):
        assert "frame-ancestors 'none'" in client.get(other).headers["Content-Security-Policy"]


def test_an_event_by_club(desk, upstream):
    upstream.pages |= live_swiss(events.swiss(6, 3), tnr=2)
    client, address = desk(), "/event?tnr=2&club=hill+knights"
    for shown in (client.get(f"{address}&{each}").text for each in ("embed=1", "format=csv")):
        names = {
            n for n in range(1, 7) if f">Player{n}, Test<" in shown or f'\n"Player{n},' in shown
        }
        assert names == {1, 4}


def test_places_are_by_points_and_ties_share_the_best(desk, upstream):
    upstream.pages |= pages.swiss("0 - 1")
    players = desk().get("/api/v1/event?tnr=1").json["players"]
    # Ash has 2 points, Dale 1, and the others none.
    assert [each["place"] for each in players] == [1, 3, 3, 2]
    assert [each["next"] and each["next"]["board"] for each in players] == [None, None, 2, 2]


def test_a_team_players_board_and_colour_are_on_their_card(desk, upstream):
    upstream.pages |= pages.teams()
    (ash,) = members(desk(), "/event?tnr=1&snr=7")
    assert ash["next"] == {"round": 3, "board": 1, "colour": "b", "opponent": 2000}


def test_an_age_group_serves_the_filter_as_a_year_of_birth_does(client):
    table = "No.\tName\tTyp\tRtg\t1.Rd\n1\tOld, Al\t\t1800\t2w1\n2\tYoung, Bo\tU14\t1700\t1b0"
    text = client.post("/import", data={"text": table, "age": "u18", "format": "csv"}).text
    assert ("Young" in text, "Old" in text) == (True, False)
