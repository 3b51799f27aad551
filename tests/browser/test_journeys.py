import re

from playwright.sync_api import expect

from ratingdesk.site.modes import norm
from tests.browser.steps import either_way, enter, figure
from tests.readers.inputs import CARD
from tests.support import JUNIORS_GAMES, example


@either_way
def test_a_tournament_is_entered_and_its_address_reopens(visit, scripts):
    page = visit("/tournament", java_script_enabled=scripts)
    page.fill("#rating", "1650")
    page.get_by_label("Year of birth").fill("2008")
    enter(page, JUNIORS_GAMES)
    page.get_by_text("More options").click()
    page.get_by_label("Month of play").fill("2026-12")
    page.get_by_role("button", name="Calculate").click()
    page.wait_for_url(re.compile("month=2026-12"))
    expect(figure(page)).to_have_text("+46 to 1696")
    again = visit(page.url, java_script_enabled=scripts)
    expect(figure(again)).to_have_text("+46 to 1696")
    expect(again.locator("#opp-9")).to_have_value("1868")
    expect(again.locator("#res-5")).to_have_value("X")


@either_way
def test_changing_the_system_shows_its_fields(visit, scripts):
    page = visit("/game?rating=1500&opp=1500&res=W&month=2026-12", java_script_enabled=scripts)
    page.get_by_label("System").select_option("lichess")
    if not scripts:
        page.get_by_role("button", name="Calculate").click()
    page.get_by_label("Your colour").select_option("w")
    expect(page.get_by_label("Year of birth")).to_be_hidden()
    page.get_by_role("button", name="Calculate").click()
    expect(figure(page)).to_contain_text("+6 to 1506")


def test_the_slider_moves_by_keyboard(visit):
    page = visit("/odds?gap=195")
    page.get_by_role("slider").press("ArrowRight")
    expect(figure(page)).to_have_text("76.0%")


def test_everything_by_keyboard(visit):
    page = visit("/elo")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    for keys in ("", "1600", "1700"):  # the example's link comes first
        page.keyboard.press("Tab")
        page.keyboard.type(keys)
    page.keyboard.press("Enter")
    expect(figure(page)).to_have_text("1613 / 1687")


def test_copy_link(visit):
    page = visit(
        "/game?rating=1400&opp=1500&res=W", permissions=["clipboard-read", "clipboard-write"]
    )
    page.get_by_text("Copy link").click()
    expect(page.get_by_role("status")).to_have_text("Link copied.")
    assert re.search(
        r"rating=1400&month=\d{4}-\d\d&opp=1500", page.evaluate("navigator.clipboard.readText()")
    )


@either_way
def test_a_parent_pastes_a_card(visit, scripts):
    page = visit("/tournament", java_script_enabled=scripts)
    page.fill("#text", CARD)
    page.get_by_role("button", name="Read my games").click()
    expect(figure(page)).to_have_text("+20.4 to 1670")
    page.get_by_role("link", name="What do I need now?").click()
    expect(page.locator("#opp-6")).to_have_value("1905")


def test_an_fm_before_the_last_round(visit):
    page = visit(example(norm.MODE))
    expect(figure(page)).to_have_text("IM in reach")
    page.select_option("#res-9", "D")
    expect(figure(page)).to_have_text("IM norm Rp 2453")
