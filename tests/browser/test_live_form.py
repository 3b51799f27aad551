"""Mistakes, corrections, Back and reload."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import calculate, enter, figure, status
from tests.support import JUNIORS_GAMES, query

GAME = "/game?rating=1400&opp=1500&res=W"
OPEN = f"/tournament?rating=1650&born=2008&month=2026-12&{query(JUNIORS_GAMES)}"


def test_one_correction_is_one_step_back_with_the_answer_in_view(visit):
    page = visit(OPEN)
    page.fill("#opp-8", "")
    page.locator("#opp-8").press_sequentially("1650", delay=400)  # slower than the refresh
    page.select_option("#res-8", "L")
    calculate(page)
    expect(figure(page)).to_have_text("+0.8 to 1651")  # 46 − 40 × 0.63 − 40 × 0.5
    expect(figure(page)).to_be_in_viewport()
    page.go_back()
    expect(figure(page)).to_have_text("+46 to 1696")
    expect(figure(page)).to_be_in_viewport()
    expect(page.locator("#opp-8")).to_have_value("1744")
    page.go_forward()
    expect(page.locator("#res-8")).to_have_value("L")


def test_changing_ones_mind_is_another_step(visit):
    page = visit(GAME)
    for result, shown in (("D", "+2.8"), ("L", "−7.2")):
        page.select_option("#res-1", result)
        expect(figure(page)).to_contain_text(shown)
    for shown in ("+2.8", "+12.8"):
        page.go_back()
        expect(figure(page)).to_contain_text(shown)


def test_a_mistake_is_no_step_of_its_own(visit):
    page = visit(GAME)
    page.fill("#rating", "15x0")
    calculate(page)
    page.locator("#problems a").click()
    expect(page.locator("#rating")).to_be_focused()
    page.fill("#rating", "1500")
    expect(figure(page)).to_have_text("+10 to 1510")
    page.go_back()
    expect(figure(page)).to_have_text("+12.8 to 1413")


def test_a_typo_is_marked_at_once_and_cleared_once_mended(visit):
    page = visit(GAME)
    page.fill("#rating", "14x0")
    page.fill("#opp-1", "15y0")
    expect(page.locator("[aria-invalid]")).to_have_count(2)
    expect(status(page)).to_contain_text("Not updated. Your rating")
    page.fill("#rating", "1400")
    expect(page.locator("#rating[aria-invalid]")).to_have_count(0)
    expect(page.locator("[aria-invalid]")).to_have_id("opp-1")
    expect(page.locator("#rating")).to_be_focused()


def test_a_field_not_yet_reached_is_not_marked(visit):
    page = visit("/game")
    page.fill("#rating", "1400")
    expect(status(page)).to_contain_text("opponent's rating")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    calculate(page)
    expect(page.locator("[aria-invalid]")).to_have_id("opp-1")


def test_a_reload_keeps_what_was_typed_since_the_last_answer(visit):
    page = visit(OPEN)
    page.fill("#rating", "16x0")
    page.fill("#opp-10", "1999")
    page.reload()
    expect(page.locator("#rating")).to_have_value("16x0")
    expect(page.locator("#opp-10")).to_have_value("1999")


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        (lambda route: route.fulfill(status=502, body="Bad gateway"), "could not answer"),
        (lambda route: route.abort(), "no connection"),
        (lambda route: None, "Working it out"),
    ],
    ids=["502", "offline", "hanging"],
)
def test_an_old_figure_never_looks_current(visit, trouble, words):
    page = visit(GAME)
    page.route(re.compile("rating=1500"), trouble)
    page.fill("#rating", "1500")
    expect(status(page)).to_contain_text(re.compile(f"Not updated.*{words}"))
    expect(page.locator(".figure strong")).to_have_css("text-decoration-line", "line-through")
    page.fill("#rating", "1501")
    expect(figure(page)).to_have_text("+10 to 1511")
    expect(page.locator(".figure strong")).to_have_css("text-decoration-line", "none")


def test_a_slow_reply_never_overwrites_a_newer_one(visit):
    page = visit(GAME)
    held = []
    page.route(re.compile("rating=1300"), lambda route: held.append(route))
    with page.expect_request(re.compile("rating=1300")):
        page.fill("#rating", "1300")
    page.fill("#rating", "1500")
    expect(figure(page)).to_have_text("+10 to 1510")
    held[0].continue_()
    page.wait_for_timeout(300)
    expect(figure(page)).to_have_text("+10 to 1510")


def test_what_shapes_the_answer_is_in_view(visit):
    page = visit("/game?system=lichess&rating=1400&opp=1500&res=W&k=40&month=2025-03")
    expect(page.locator(".using")).to_have_text("Month of play: March 2025")
    expect(page.locator("#k")).to_have_count(0)
    page.select_option("#system", "fide")
    expect(page.locator(".using")).to_contain_text("K: 40")
    expect(page.locator("#k")).to_be_visible()
    expect(figure(page)).to_have_text("+25.6 to 1426")


def test_another_systems_mistake_and_speed_go_with_it(visit):
    page = visit(f"{GAME}&system=lichess&speed=bullet&rd=wide")
    expect(page.locator("#rd")).to_be_visible()
    page.select_option("#system", "fide")
    expect(figure(page)).to_have_text("+12.8 to 1413")
    expect(page.locator("#rd")).to_have_count(0)
    expect(page.locator("#speed option")).to_have_text(["Standard", "Rapid", "Blitz"])


def test_a_name_stays_out_of_the_address_where_none_can_be_looked_up(visit):
    page, asked = visit("/game?system=uscf&rating=1400&opp=1500"), []
    page.on("request", lambda request: asked.append(request.url))
    page.fill("#rating", "Nemo")
    expect(status(page)).to_contain_text("“Nemo” is not valid")
    calculate(page)
    expect(page.locator("#problems")).to_contain_text("Nemo")
    assert [each for each in (page.url, *asked) if "Nemo" in each] == []
    page.fill("#rating", "1450")
    page.wait_for_url("**rating=1450**")


def test_one_game_is_answered_as_it_is_typed_and_back_undoes_it(visit):
    page = visit("/game")
    page.fill("#rating", "1400")
    page.fill("#opp-1", "1500")
    expect(status(page)).to_contain_text("+12.8 / +2.8 / −7.2")
    page.select_option("#res-1", "L")
    expect(figure(page)).to_have_text("−7.2 to 1393")
    assert re.search(r"/game\?.*month=.*res=L", page.url)
    page.go_back()
    expect(figure(page)).to_contain_text("+12.8 / +2.8")


def test_rows_add_themselves_and_the_field_stays_put(visit):
    page = visit("/tournament")
    page.fill("#rating", "1500")
    enter(page, "D1500 " * 11)
    expect(page.locator(".tiles")).to_contain_text("5½/11")
    page.locator("#opp-12").press_sequentially("1500")
    before = page.locator("#opp-12").bounding_box()["y"]
    expect(page.locator(".stakes")).to_contain_text("Round 12")
    assert page.locator("#opp-12").bounding_box()["y"] == pytest.approx(before, abs=2)
    expect(page.locator("#opp-12")).to_be_focused()
