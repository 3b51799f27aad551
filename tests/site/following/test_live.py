"""A player's live page. The figures are worked out in pages.py."""

import html
import re

import pytest

from tests.builders.chess_results import menu
from tests.site.following import pages
from tests.support import link, post, text_of

ASH = "/event?tnr=1&snr=1"


def figure(response):
    return re.search(r'class="figure[^>]*><strong>(.*?)<', response.text)[1]


def test_what_it_shows(desk):
    page = desk().get(f"{ASH}&k=20")
    assert figure(page) == "+4.8"
    for words in (
        "Ash, Ann Harbour Open",
        "Round 2 of 3 · Checked just now",
        "1 January 2027 list",
        "Score 1: places 1–2 of 4. Round 2 · Board 1 · Black against Birch, Bo (1700)",
        "Win 1812 +7.2 Draw 1802 −2.8 Loss 1792 −12.8",
        "1 Cedar, Cy 1600 1 +4.8",
    ):
        assert words in text_of(page)
    assert link(page, "Copy link").startswith(f"http://localhost{ASH}&who=")


def test_the_stakes_are_in_the_json(ask):
    stakes = ask()["players"][0]["stakes"]
    assert [stakes[each]["change"] for each in ("win", "draw", "loss")] == [12, 2, -8]


def test_the_frozen_result_and_the_season_hold_numbers_alone(desk):
    client = desk()
    frozen = link(client.get(f"{ASH}&k=40"), "The working")
    season = link(client.get(frozen), "Add another event").removesuffix("#add")
    for address, start in ((frozen, "/tournament?"), (season, "/season?")):
        assert address.startswith(start)
        assert not re.search("tnr|Ash|990001", address)
        assert client.get(f"/api/v1{address}").json["change"] == 9.6


def test_an_event_across_two_months_is_reported_in_the_second(desk, upstream):
    upstream.pages = {k: v.replace("2026/12/01", "2026/11/28") for k, v in upstream.pages.items()}
    page = desk().get(ASH)
    assert "1 January 2027 list" in text_of(page)
    assert "month=2026-11" in link(page, "The working")  # as a paste is filed


@pytest.mark.parametrize(
    ("paired", "words"),
    [(0, "will count towards a first rating"), (2, "First FIDE standard rating")],
)
def test_an_unrated_player(desk, upstream, paired, words):
    players = pages.PLAYERS | {1: ("Ash, Ann", 0)}
    upstream.pages["1/0"] = pages.starting_rank(menu(paired, 3), players)
    upstream.pages["1/5"] = pages.crosstable(menu(2, 3), players=players)
    assert words in text_of(desk().get(ASH))


def test_a_card_keeps_its_own_rounds(desk, upstream):
    upstream.pages = pages.teams()
    client = desk()
    page = client.get(link(client.get("/event?tnr=1&k=20"), "Ash, Ann"))
    assert "Round 3 · Board 1 · Black against Dale, Di (2000) Win 1820 +15.2" in text_of(page)


@pytest.mark.parametrize("system", ["uscf", "dwz", "cfc", "elo", "lichess", "chesscom"])
def test_other_systems(desk, system):
    client = desk()
    new_rating = client.get(f"/api/v1{ASH}&system={system}").json["players"][0]["new_rating"]
    assert f"to {new_rating}" in text_of(client.get(f"{ASH}&system={system}"))


@pytest.mark.parametrize(("system", "asked"), [("dwz", "index"), ("cfc", "peak")])
def test_a_systems_own_inputs_are_asked_for(desk, system, asked):
    assert f'<label for="{asked}">' in desk().get(f"{ASH}&system={system}").text


def test_a_link_pasted_on_a_season_adds_the_event_to_it(desk):
    client, kept = desk(), "rating=1800&event_month=2026-12&opp=2000&res=W"

    def paste(text):
        sent = post(client, text, "/import", into="season", kept=kept, rating="0")
        return client.get(sent.location, follow_redirects=True)

    season = paste("chess-results.com/tnr1.aspx?art=9&snr=1").request
    assert client.get(f"/api/v1/season?{season.query_string.decode()}").json["change"] == 20
    table = paste("chess-results.com/tnr1.aspx").text
    added = html.unescape(re.search(r'name="add" value="([^"]*)">Ash', table)[1])
    assert added.startswith("/tournament?rating=1800")
