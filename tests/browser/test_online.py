"""An online player's page, with a stand-in for both sites."""

from threading import Event

import pytest
from playwright.sync_api import expect

from ratingdesk import clock
from tests.builders.chess_results import stand_in
from tests.builders.online_sites import as_api, chesscom_pages, lichess_pages
from tests.builders.servers import site


@pytest.fixture(scope="module")
def upstream():
    with stand_in() as running:
        running.behave = as_api(lichess_pages(clock.now()) | chesscom_pages(clock.now()))
        yield running


@pytest.fixture(scope="module")
def server(upstream):
    with site({"RATINGDESK_LICHESS": upstream.url, "RATINGDESK_CHESSCOM": upstream.url}) as running:
        yield running


def test_a_name_is_looked_up_once_it_is_sent_and_its_games_follow(visit, upstream):
    usual, released = upstream.behave, Event()
    upstream.behave = lambda each: ("/games" in each.path and released.wait(30), usual(each))
    upstream.asked.clear()
    page = visit("/online")
    page.select_option("#site", "lichess")
    page.locator("#user").press_sequentially("Amber_Roo", delay=60)
    page.keyboard.press("Enter")
    expect(page.locator("#problems")).to_contain_text("Lichess has no account")
    page.fill("#user", "Amber_Rook")
    page.keyboard.press("Enter")
    expect(page.locator("[data-pending]")).to_be_visible()
    page.fill("#target", "1800")
    expect(page.locator(".figure")).to_contain_text("wins")
    released.set()
    expect(page.locator("#working")).to_contain_text("in 200 rated games", timeout=15_000)
    assert len(upstream.asked) == 3


def test_the_target_form_shows_the_wins_until_it_has_rounds(visit):
    page = visit("/target")
    page.fill("#rating", "1420")
    page.fill("#target", "1500")
    page.select_option("#system", "chesscom")
    expect(page.locator(".figure")).to_contain_text("10 wins")
    assert "/online?" in page.url
    page.fill("#total", "12")
    page.fill("#average", "1420")
    expect(page.locator(".figure")).to_contain_text("out of 12")
    assert "/target?" in page.url
