"""Rounds that are entered while the hall's network is slow or down."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import HeldReplies, either_way, figure, status, tap

# At K 20 a 1650 gains 11.4 by beating a 1700 and 14 by beating an 1800, and loses 12.6 to a 1555.
EVENT = "/tournament?rating=1650&month=2026-12&opp=1700&res=W"
SEASON = "/season?rating=1650&event_month=2026-12&opp=1700&res=W"
each_page = pytest.mark.parametrize("address", [EVENT, SEASON], ids=["tournament", "season"])


def play(page, opponent, result):
    page.get_by_label("Next opponent", exact=True).fill(opponent)
    tap(page, f"Next opponent: {result}")


def games(page):
    rows = page.locator(".row:not(.head)").evaluate_all(
        "rows => rows.map(row => cell(row, 'res').value + cell(row, 'opp').value)"
    )
    return " ".join(filter(None, rows))


@each_page
def test_rounds_entered_offline_are_kept_and_the_page_catches_up(visit, address):
    page = visit(address)
    page.context.set_offline(True)
    play(page, "1800", "Win")
    expect(page.locator("#next")).to_have_value("")
    play(page, "1555", "Loss")
    expect(page.locator("#uncounted")).to_contain_text("figure yet: 1800 Win · 1555 Loss")
    expect(status(page)).to_contain_text("Not updated. There is no connection")
    page.context.set_offline(False)
    expect(figure(page)).to_contain_text("1663")
    expect(page.locator("#uncounted")).to_be_empty()
    assert games(page) == "W1700 W1800 L1555"


@each_page
def test_more_rounds_than_spare_rows_outlast_a_reload_with_no_reply(visit, address):
    page = visit(address)
    HeldReplies(page)
    for opponent in "1800", "1650", "1650", "1650", "1650", "1650", "1650", "1650", "1650":
        play(page, opponent, "Win" if opponent == "1800" else "Draw")
    play(page, "1555", "Loss")
    page.reload()
    expect(figure(page)).to_contain_text("1663")
    assert games(page) == f"W1700 W1800 {'D1650 ' * 8}L1555"


@each_page
def test_a_late_reply_does_not_disturb_the_next_round(visit, address):
    page = visit(address)
    held = HeldReplies(page)
    with page.expect_request("**/*opp=1800&res=W*"):
        play(page, "1800", "Win")
    page.locator("#next").press_sequentially("15")
    held.release()
    page.locator("#next").press_sequentially("55", delay=500)
    tap(page, "Next opponent: Loss")
    expect(figure(page)).to_contain_text("1663")
    assert games(page) == "W1700 W1800 L1555"


def test_it_asks_again_by_itself_when_the_server_has_failed(visit):
    page = visit(EVENT)
    page.route("**/*res=W*res=W*", lambda route: route.fulfill(status=502), times=1)
    play(page, "1800", "Win")
    expect(status(page)).to_contain_text("could not answer")
    expect(figure(page)).to_have_text("+25.4 to 1675")


@each_page
@pytest.mark.parametrize("where", ["#next", "#opp-2"])
def test_a_typo_is_named_at_the_box_even_offline(visit, address, where):
    page = visit(address)
    page.context.set_offline(True)
    play(page, "18000", "Win")
    expect(page.locator("#next")).to_have_accessible_description(
        "“18000” is not valid. Enter a whole number from 0 to 4000."
    )
    page.context.set_offline(False)
    page.fill(where, "1800")
    if where == "#next":
        tap(page, "Next opponent: Win")
    play(page, "1555", "Loss")
    expect(figure(page)).to_contain_text("1663")
    assert games(page) == "W1700 W1800 L1555"


@pytest.mark.parametrize(("system", "typed"), [("fide", "1,800"), ("dwz", "1800-16")])
def test_the_box_takes_ratings_as_the_rows_do(visit, system, typed):
    page = visit(f"{EVENT}&system={system}")
    play(page, typed, "Win")
    expect(page.locator("#next")).to_have_value("")
    page.wait_for_url("**opp=1800&res=W")


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        (f"{EVENT}&k=20&opp=1800&res=", "+25.4 to 1675"),
        (f"{SEASON}&k=20&opp=1800&res=", "1675 +25"),
        ("/game?rating=1650&k=20&opp=1800", "+14 to 1664"),
        (f"/de{EVENT}&k=20&opp=1800&res=", "+25,4 auf 1675"),
        ("/first-rating?" + "opp=1800&res=D&" * 4 + "opp=1800&res=", "1850"),  # 4/7 is +50
    ],
)
def test_a_stake_is_the_headline_in_the_same_frame(visit, address, shown):
    page = visit(address)
    page.context.set_offline(True)
    at_once = "() => (one('[data-result=W]').click(), one('.answer').innerText)"
    headline = page.evaluate(at_once)
    expect(figure(page)).to_have_text(shown)
    page.context.set_offline(False)
    page.reload()
    assert page.inner_text(".answer") == headline


def test_offline_a_stake_keeps_both_figures_of_a_doubt(visit):
    page = visit(f"{EVENT}&opp=1800&res=")
    page.context.set_offline(True)
    page.click("[data-result=W]")
    expect(figure(page)).to_have_text("+25.4 or +50.8 to 1675 or 1701")


def test_the_round_after_a_stake_can_be_entered_offline(visit):
    page = visit(f"{EVENT}&opp=1800&res=")
    page.context.set_offline(True)
    page.get_by_role("link", name="Win").click()
    expect(status(page)).to_contain_text("There is no connection")
    expect(page.locator(".stale")).to_have_count(0)
    play(page, "1555", "Loss")
    expect(page.locator(".stale")).to_have_count(1)
    page.context.set_offline(False)
    expect(figure(page)).to_have_text("+12.8 to 1663")


def test_a_stake_that_is_out_of_date_is_not_the_headline(visit):
    page = visit(f"{EVENT}&opp=1800&res=")
    held = HeldReplies(page)
    page.fill("#rating", "1700")
    page.get_by_role("link", name="Win").click()
    expect(figure(page)).to_have_text("+11.4 to 1661")
    held.release()
    expect(figure(page)).to_have_text("+22.8 to 1723")


@either_way
def test_the_box_takes_byes_and_forfeits(visit, scripts):
    page = visit(EVENT, java_script_enabled=scripts)
    for opponent, result in ("", "Half-point bye"), ("1800", "Forfeit win"):
        page.fill("#next", opponent)
        page.get_by_text("Bye or forfeit").click()
        tap(page, result)
    page.wait_for_url("**opp=&res=H&opp=1800&res=X")
    expect(figure(page)).to_have_text("+11.4 to 1661")


def test_typing_in_a_row_goes_on_after_an_earlier_one_is_removed(visit):
    page = visit(f"{EVENT}&opp=1400&res=L&opp=1800&res=W&opp=1&res=L")
    held = HeldReplies(page)
    tap(page, "Remove, game 2")
    page.get_by_label("Opponent's rating, game 3", exact=True).press("End")
    with page.expect_request("**/*opp=15&*"):
        page.keyboard.type("5")
    held.release()
    page.wait_for_url("**opp=15&res=L")
    page.keyboard.type("55")
    expect(figure(page)).to_have_text("+12.8 to 1663")
