import re
from datetime import UTC, datetime, timedelta

import pytest

from ratingdesk.remote import fetched
from tests.builders.chess_results import menu
from tests.site.following import pages
from tests.support import link, post, text_of

LINK = "https://s2.chess-results.com/tnr1.aspx?lan=11&art=9&snr=1"


@pytest.mark.parametrize("root", ["", "/api/v1"])
@pytest.mark.parametrize("query", [{"link": LINK}, {"tnr": 1}])
def test_off_by_default_it_says_what_to_copy(client, root, query):
    response = client.get(f"{root}/event", query_string=query)
    assert (response.status_code, "Select all of that page" in response.text) == (400, True)
    assert client.application.config["FOLLOWER"] is None


def test_off_a_pasted_link_gets_the_same_advice(client):
    response = post(client, LINK, "/import")
    assert (response.status_code, "Select all of that page" in response.text) == (400, True)


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("link=https://example.org/tnr1.aspx", "link", "the only site that we follow"),
        ("", "link", "Paste a link"),
        ("snr=4", "link", "Paste a link"),
        ("tnr=2&link=chess-results.com/tnr1.aspx", "link", "differ"),
        ("tnr=1/../x", "tnr", "whole number"),
        ("tnr=1&snr=0", "snr", "whole number"),
        ("tnr=1&month=soon", "month", "year and month"),
    ],
)
def test_bad_input_makes_no_request(desk, upstream, query, field, words):
    client = desk()
    response = client.get(f"/api/v1/event?{query}")
    assert (response.status_code, words in response.json["errors"][field][0]) == (400, True)
    assert not query or words in text_of(client.get(f"/event?{query}"))
    assert upstream.asked == []


def test_a_speed_that_the_system_lacks(ask):
    assert "no bullet rating" in ask("tnr=1&speed=bullet", 400)["errors"]["speed"][0]


@pytest.mark.parametrize(
    ("path", "text", "location"),
    [
        ("/import", LINK, "/event?tnr=1&snr=1&born=2015"),
        ("/import", "Harbour Open U1800\nchess-results.com/tnr1.aspx", "/event?tnr=1&born=2015"),
        ("/api/v1/import", LINK, "/api/v1/event?tnr=1&snr=1&born=2015"),
        ("/import", "see chess-results.com", "/event?link=chess-results.com"),
    ],
)
def test_a_link_in_the_paste_box_leads_here(desk, path, text, location):
    response = post(desk(), text, path, born="2015")
    assert (response.status_code, response.location) == (303, location)


def test_games_beside_a_link_are_still_read_as_games(desk):
    assert post(desk(), f"1500 W\n{LINK}", rating="1400").json["players"][0]["change"] == 12.8


def test_each_name_in_the_table_leads_to_a_live_page(desk):
    client = desk()
    table = client.get("/event?link=chess-results.com/tnr1.aspx&speed=rapid&born=2015")
    assert re.fullmatch(
        r"/event\?tnr=1&snr=2&who=\w+&known=[^&]+&speed=rapid", link(table, "Birch, Bo")
    )
    assert "Harbour Open Round 2 of 3" in text_of(table)
    assert table.headers["X-Robots-Tag"] == "noindex, nofollow"


def test_the_table_as_csv(desk):
    lines = desk().get("/event?tnr=1&format=csv").text.splitlines()
    assert lines[1].startswith('"Ash, Ann",1800,1,20,4.8,1805,')


def test_names_from_the_site_are_only_text(desk, upstream):
    players = pages.PLAYERS | {1: ("&lt;b onclick=&quot;x&quot;&gt;Ash", 1800)}
    upstream.pages = {"1/0": pages.starting_rank(menu(0, 3), players)}
    upstream.pages["1/0"] = upstream.pages["1/0"].replace("Harbour", "&lt;script&gt;")
    for address in ("/event?tnr=1", "/event?tnr=1&snr=1"):
        page = desk().get(address).text
        assert ("&lt;script&gt; Open" in page, "<b onclick" in page) == (True, False)


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(1, "1 minute ago"), (119, "119 minutes ago"), (180, "3 hours ago"), (4400, "3 days ago")],
)
def test_the_last_good_copy_says_its_age(desk, upstream, clock, monkeypatch, minutes, words):
    client = desk()
    client.get("/event?tnr=1&snr=1")
    upstream.behave = lambda visit: visit.reply(502)
    clock.now += 60 * minutes

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(UTC) + timedelta(minutes=minutes)

    monkeypatch.setattr(fetched, "datetime", Later)
    assert f"last good copy, from {words}" in text_of(client.get("/event?tnr=1&snr=1"))


def test_the_manifest(client):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    response = client.get("/manifest.webmanifest")
    assert (response.mimetype, response.json["start_url"]) == ("application/manifest+json", "/")
    for icon in response.json["icons"]:
        picture = client.get(icon["src"]).data
        width, height = (int.from_bytes(picture[at : at + 4]) for at in (16, 20))
        assert (picture[1:4], f"{width}x{height}") == (b"PNG", icon["sizes"])


def test_a_shared_link_arrives_as_the_manifest_says(desk):
    client = desk()
    target = client.get("/manifest.webmanifest").json["share_target"]
    shared = [(target["params"]["text"], "Ann's games"), (target["params"]["url"], LINK)]
    assert "Ash, Ann" in client.get(target["action"], query_string=shared).text


def test_a_live_page_on_a_home_screen_opens_itself(desk):
    client = desk()
    page = client.get("/event?tnr=1&snr=1&born=2015")
    manifest = re.search('"(/manifest[^"]+)"', page.text)[1].replace("&amp;", "&")
    assert f"http://localhost{client.get(manifest).json['start_url']}" == link(page, "Copy link")


def test_the_site_says_what_this_copy_does(client, desk):
    off, on = (text_of(each.get("/privacy")) for each in (client, desk()))
    assert ("never opened" in off, "fetches its public pages" in off) == (True, False)
    assert ("never opened" in on, "fetches its public pages" in on) == (False, True)
    assert "holds no rating list" in off
    assert ['href="/event"' in each.get("/").text for each in (client, desk())] == [False, True]
