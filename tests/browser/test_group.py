"""A coach's group, and a club's frame."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import either_way, send, tap
from tests.browser.test_following import a_result_comes_in
from tests.builders import events
from tests.builders.chess_results import live_swiss, stand_in
from tests.builders.servers import site
from tests.site.following import pages

CROSSTABLE = events.crosstable(events.swiss(6, rounds=3)).decode()


@pytest.fixture(scope="module")
def server():
    served = pages.swiss() | pages.swiss("0 - 1", tnr=2) | live_swiss(events.swiss(6, 3), tnr=3)
    with stand_in(served) as there, site({"RATINGDESK_CHESS_RESULTS": there.url}) as running:
        yield running


def rows(page):
    return page.locator(".members tbody a")


def tick(page, *names):
    for name in names:
        page.get_by_role("checkbox", name=name).check()


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    text = Path(download.value.path()).read_text(encoding="utf-8-sig")
    return [row[0] for row in csv.reader(text.splitlines())][1:]


@either_way
def test_a_group_is_made_from_a_followed_and_a_pasted_event(visit, scripts):
    page = visit("/event?tnr=1", java_script_enabled=scripts)
    tick(page, "Ash, Ann", "Birch, Bo")
    tap(page, "Make a group")
    page.get_by_text("Add players").click()
    page.fill("#text", CROSSTABLE)
    send(page)
    tick(page, "Player2, Test")
    tap(page, "Add to the group")
    expect(rows(page)).to_have_text(
        ["Ash, Ann", "Birch, Bo", "Player2, Test" if scripts else "Player 3"]
    )
    assert "Player2" not in page.url.partition("#")[0]
    tap(page, "Remove Birch, Bo")
    tap(page, "or +9.6")
    expect(page.locator(".members tbody tr").first).to_contain_text("1810")
    shown = ["Ash, Ann", "Player2, Test" if scripts else "Player 2"]
    expect(rows(page)).to_have_text(shown)
    assert downloaded(page) == shown
    expect(rows(visit(page.url, java_script_enabled=scripts))).to_have_text(shown)


def test_it_refreshes_itself_and_keeps_its_names(visit):
    page = visit("/event?tnr=1", permissions=["clipboard-read", "clipboard-write"])
    tick(page, "Ash, Ann")
    a_result_comes_in(page)
    page.get_by_role("link", name="Refresh").click()
    page.wait_for_selector("#standings td a:text-is('+12')")
    page.goto("/group?member=/event?tnr=1%26snr=1%26k=20")
    page.get_by_text("Names", exact=True).click()
    page.fill("#title", "Juniors")
    page.fill("#name-1", "=Annie")
    page.route("**/group?*", lambda r: r.continue_(url=r.request.url.replace("tnr=1", "tnr=2")))
    page.get_by_role("link", name="Refresh").click()
    expect(page.locator(".members")).to_contain_text("+12")
    tap(page, "Copy for the newsletter")
    text = page.evaluate("navigator.clipboard.readText()")
    assert text == "Juniors\n\nHarbour Open\n=Annie: 2 points, +12 to 1812"
    assert downloaded(page) == ["'=Annie"]


def test_ticks_outlast_a_refresh_and_join_the_last_group(visit):
    page = visit("/group?member=/event?tnr=3%26snr=1#name=First")
    page.goto("/event?tnr=1")
    tick(page, "Dale, Di")
    page.get_by_role("link", name="Refresh").click()
    page.wait_for_load_state("networkidle")
    tap(page, "Add to the last group")
    expect(rows(page)).to_have_text(["First", "Dale, Di"])


@either_way
def test_a_filtered_events_csv_holds_what_the_table_shows(visit, scripts):
    page = visit("/event?tnr=3", java_script_enabled=scripts)
    page.get_by_label("Club", exact=True).select_option("Hill Knights")
    assert downloaded(page) == ["Player1, Test", "Player4, Test"]
    page.goto("/import")
    page.fill("#text", CROSSTABLE)
    send(page)
    page.fill("#find", "player5")
    assert downloaded(page) == ["Player5, Test"]


def test_a_club_frames_its_players_on_another_origin(visit, server):
    page = visit("/event?tnr=3")
    page.get_by_label("Club", exact=True).select_option("Hill Knights")
    page.get_by_text("Put this table on another site").click()
    lines = [page.input_value("#frame")]
    page.goto("/group?member=/event?tnr=1%26snr=1#title=Juniors&name=Annie")
    lines += [page.input_value("#frame"), f'<iframe src="{server.url}/event?tnr=3"></iframe>']
    with stand_in({"7": f"<!doctype html>{''.join(lines)}"}) as club:
        page.goto(f"{club.url}/tnr7.aspx")
        event, group, whole = (page.frame_locator("iframe").nth(n) for n in range(3))
        expect(rows(event)).to_have_text(["Player1, Test", "Player4, Test"])
        expect(rows(group)).to_have_text(["Annie"])
        expect(group.locator("form")).to_have_count(0)
        expect(whole.locator("#standings")).to_have_count(0)
