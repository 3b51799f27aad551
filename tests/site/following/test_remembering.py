"""A live page's address keeps who it is for, and what the event's pages later hide."""

import pytest

from tests.builders.chess_results import menu
from tests.site.following import pages
from tests.support import link, text_of

BUTTON = [('<input name="cb_alleDetails">', "")]


def event(above, players=pages.PLAYERS, rounds=None):
    rounds = rounds or {1: "3w1 2b1", 2: "4b0 1w0", 3: "1b0 4w1", 4: "2w1 3b0"}
    return {
        "1/0": pages.starting_rank(above, players),
        "1/5": pages.crosstable(above, rounds, players),
    }


def own(answer):
    (player,) = answer["players"]
    return player


def facts(player):
    return [doubt["fact"] for doubt in player["doubts"]]


def test_who_finds_a_player_after_a_renumbering_and_a_restart(desk, upstream):
    upstream.pages = event(menu(2, 2))
    address = own(desk().get("/api/v1/event?tnr=1&snr=1").json)["live_url"]
    swapped = {1: pages.PLAYERS[2], 2: pages.PLAYERS[1], 3: pages.PLAYERS[3], 4: pages.PLAYERS[4]}
    rounds = {1: "4b0 2w0", 2: "3w1 1b1", 3: "2b0 4w1", 4: "1w1 3b0"}
    upstream.pages = event(menu(2, 2), swapped, rounds)
    found = own(desk().get(f"/api/v1{address}").json)
    assert (found["name"], found["number"], found["change"]) == ("Ash, Ann", 2, 12)
    assert "snr=2" in link(desk().get(address), "Copy link")


def test_who_never_shows_somebody_else(desk, upstream):
    upstream.pages = event(menu(2, 2))
    address = own(desk().get("/api/v1/event?tnr=1&snr=1").json)["live_url"]
    pages_now = event(menu(2, 2), pages.PLAYERS | {1: ("Elm, Ed", 1800)})
    upstream.pages = {key: text.replace("990001", "990009") for key, text in pages_now.items()}
    reply = desk().get(f"/api/v1{address}")
    assert (reply.status_code, "no longer" in reply.json["errors"]["snr"][0]) == (404, True)
    upstream.pages = pages_now  # the same FIDE id, so a corrected name
    assert own(desk().get(f"/api/v1{address}").json)["name"] == "Elm, Ed"


def test_a_bookmark_keeps_the_dates_and_speed_that_the_site_hides(desk, upstream):
    details = [("Time control (Rapid)", "15+10"), ("Date", "2025/12/28 to 2026/01/02")]
    upstream.pages = event(details)
    before = desk().get("/api/v1/event?tnr=1&snr=1&born=2007").json
    upstream.pages = event(BUTTON)
    after = desk().get(f"/api/v1{own(before)['live_url']}").json
    assert (own(before)["change"], own(after)["change"], facts(own(after))) == (24, 24, [])
    assert (after["event"]["speed"], after["event"]["first_day"]) == ("rapid", "2025-12-28")


def test_without_them_it_asks_and_gives_no_norms(desk, upstream):
    strong = {
        1: ("Ash, Ann", 2700),
        2: ("Birch, Bo", 2200),
        3: ("Cedar, Cy", 2200),
        4: ("Dale, Di", 2200),
    }
    upstream.pages = event(BUTTON, strong)
    client = desk()
    player = own(client.get("/api/v1/event?tnr=1&snr=1&k=20").json)
    # A gap of 500 expects 0.96, but is capped at 400 and 0.92 in rapid and blitz.
    assert [each["change"] for each in player["doubts"][0]["answers"]] == [1.6, 3.2, 3.2]
    assert (facts(player), player["norms"]) == (["speed"], None)
    assert 'name="speed" value="rapid"' in client.get("/event?tnr=1&k=20").text
    settled = own(client.get("/api/v1/event?tnr=1&snr=1&speed=standard").json)
    assert (facts(settled), settled["norms"] is not None) == ([], True)


def test_an_event_that_is_not_fide_rated_asks_for_its_system(desk, upstream):
    upstream.pages = event([*menu(2, 2), ("Rating calculation", "Rating national")])
    client = desk()
    assert facts(own(client.get("/api/v1/event?tnr=1&snr=1").json))[0] == "system"
    assert 'id="standings"' not in client.get("/event?tnr=1").text
    assert "system=dwz" in client.get("/event?tnr=1&snr=1").text


def test_a_league_may_be_reported_monthly(ask, upstream):
    upstream.pages = event([*menu(2, 2)[:2], ("Date", "2026/09/20 to 2026/11/20")])
    player = own(ask("tnr=1&snr=1&k=40"))
    # Monthly, the second win would be from 1810, and bring only 0.4 less.
    assert (player["change"], "month=2026-09" in player["url"], facts(player)) == (24, True, [])
    assert "unsure=periods.1.0.1" in player["url"]


def test_one_tap_settles_k_on_the_live_page(desk, upstream):
    client = desk()
    page = client.get("/event?tnr=1&snr=1")
    assert "Win 1812 or 1824 +7.2 or +14.4" in text_of(page)
    address = page.text.partition('class="doubt"')[2].split('href="')[2].partition('"')[0]
    assert address.startswith("/event?tnr=1&amp;snr=1&amp;who=")
    assert "+9.6 to 1810 It appears" in text_of(client.get(address.replace("&amp;", "&")))


@pytest.mark.parametrize("path", ["/event", "/api/v1/event"])
def test_an_old_team_event_says_to_paste_the_cards_link(desk, upstream, path):
    upstream.pages = pages.teams()
    unlinked = upstream.pages["1/16"].replace("snr=", "")
    upstream.pages["1/16"] = unlinked.replace("<body>", f"<body>{BUTTON[0][0]}")
    client = desk()
    reply = client.get(f"{path}?tnr=1")
    assert (reply.status_code, "your own card" in reply.text) == (400, True)
    assert client.get(f"{path}?tnr=1&snr=7").status_code == 200
