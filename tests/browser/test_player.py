"""A FIDE player's page."""

import pytest
from playwright.sync_api import expect

from calculators.months import Month
from tests.browser.test_every_page import NARROW, faults_in_light_and_dark
from tests.builders.ratinglist import Invented
from tests.builders.servers import site
from tests.ratinglist.lists import PEOPLE, Host, combined

NAME = "Venkataraman-Oyelaran, Anastasia"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("player"))
    for month, rating in ((2, 1466), (3, 1509)):
        junior = Invented(7, NAME, "ENG", (rating, 40), 2017, (1549, 40))
        host.load(combined([*PEOPLE, junior]), Month(2026, month))
    with site({"RATINGDESK_DATA": str(host.lists.folder)}) as running:
        yield running


def test_no_axe_violation_and_no_sideways_scroll(visit):
    page, found = visit("/", viewport=NARROW), []
    players = (f"/player?id={each}" for each in (7, 102, 107, 108, 5))
    for address in (*players, "/landmarks?pool=fide&rating=1509&born=2012"):
        page.goto(address)
        found += faults_in_light_and_dark(page)
    assert found == []


def test_a_speed_and_then_a_calculator_are_one_tap_each(visit):
    page = visit("/player?id=7")
    page.get_by_role("link", name="Rapid 1549").click()
    page.click(".next a[href^='/game']")
    expect(page.locator("#rating")).to_have_value("1549")
    expect(page.locator("#problems")).to_have_count(0)
    page.fill("#opp-1", "1549")
    expect(page.locator("#result")).to_contain_text("+20")


def test_saving_makes_them_one_of_my_players(visit):
    page = visit("/player?id=7&speed=rapid", viewport=NARROW)
    page.click(".save summary")
    expect(page.get_by_label("Someone new")).to_have_value(NAME)
    page.click("[data-save]")
    expect(page.locator("#drawn .figure")).to_have_text("1509")
    expect(page.locator("#facts [name=born]")).to_have_value("2017")
    assert faults_in_light_and_dark(page) == []
    page.goto("/")
    expect(page.locator("#people .rating b")).to_have_text("1509")

    page.goto("/tournament?rating=1509&month=2026-03&opp=1509&res=W")
    page.click(".save summary")
    page.get_by_role("button", name=NAME).click()
    expect(page.locator("#drawn .figure strong")).to_have_text("1529")
    page.click("#drawn a[href^='/player']")
    expect(page.locator("h1")).to_have_text(NAME)
