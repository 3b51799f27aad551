"""Typing a name where a rating is asked for."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import calculate, either_way, figure, send
from tests.browser.test_every_page import faults
from tests.builders.ratinglist import Invented
from tests.builders.servers import site
from tests.ratinglist.lists import PEOPLE, Host, combined

MARCH = "/tournament?month=2026-03&rating=1900"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("names"))
    real_id = Invented(4100018, "Longname, Li", "ENG", (1650, 40), 1980, (1700, 20))
    host.load(combined([*PEOPLE, real_id]))
    with site({"RATINGDESK_DATA": str(host.lists.folder)}) as running:
        yield running


def test_a_name_is_suggested_chosen_by_keyboard_and_never_in_an_address(visit):
    page = visit(f"{MARCH}&opp=1650&res=W")
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.fill("#rating", "")
    page.locator("#rating").press_sequentially("Åsa lind", delay=60)
    expect(page.get_by_role("option", name="Lindqvist")).to_contain_text("SWE · 2012")
    addresses.append(page.url)
    page.keyboard.press("ArrowDown")
    assert faults(page) == []
    page.keyboard.press("Enter")
    expect(figure(page)).to_have_text("+20 to 1670")
    expect(page.locator("#rating")).to_have_value("1650")
    expect(page.locator("#born")).to_have_value("2012")
    assert not any("lind" in each or "sa" in each.split("?")[-1] for each in [*addresses, page.url])
    page.go_back()
    expect(page.locator("#rating")).to_have_value("1900")


def test_what_came_with_a_name_follows_the_speed_and_goes_with_the_rating(visit):
    page = visit(f"{MARCH}&opp=1700&res=W")
    page.fill("#rating", "longname")
    page.get_by_role("option", name="Longname").click()
    expect(page.locator("#k")).to_have_value("40")
    page.select_option("#speed", "rapid")
    expect(figure(page)).to_have_text("+10 to 1710")
    page.fill("#rating", "1701")
    expect(page.locator("#k")).to_have_value("")


def test_the_next_opponent_by_name(visit):
    page = visit(MARCH)
    page.locator("#next").press_sequentially("neil")
    page.get_by_role("option", name="O'Neil").click()
    expect(page.locator(".stakes strong")).to_have_text(["1910 or 1920", "1900", "1890 or 1880"])
    page.get_by_role("link", name="Win").click()
    expect(figure(page)).to_have_text("+10 to 1910")
    assert "fed=IRL" in page.url


@either_way
def test_an_unchosen_name_is_asked_about(visit, scripts):
    page = visit(MARCH, java_script_enabled=scripts)
    page.fill("#opp-1", "twin")
    page.select_option("#res-1", "L")
    calculate(page)
    page.get_by_role("button", name="ENG · 2011").click()
    expect(figure(page)).to_have_text("−12.8 to 1887")
    expect(page.locator("#opp-1")).to_have_value("1800")


def test_a_paste_without_a_rating_takes_a_name(visit):
    page = visit("/import?month=2026-03")
    page.fill("#text", "1650 W")
    send(page)
    page.locator("#rating").press_sequentially("lindqvist")
    page.get_by_role("option", name="Lindqvist").click()
    expect(figure(page)).to_have_text("+20 to 1670")


def test_a_result_tapped_beside_a_name_waits_for_the_choice(visit):
    page = visit(MARCH)
    page.locator("#next").press_sequentially("neil")
    expect(page.get_by_role("option", name="O'Neil")).to_be_visible()
    page.get_by_role("button", name="Next opponent: Win").click()
    expect(page.locator("#next-error")).to_have_text("Choose a player from the list.")
    assert "neil" not in page.url
    page.get_by_role("option", name="O'Neil").click()
    expect(figure(page)).to_have_text("+10 to 1910")
    expect(page.locator("#next")).to_have_value("")
