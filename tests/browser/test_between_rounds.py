"""One event round by round, and a season event by event."""

from playwright.sync_api import expect

from tests.browser.steps import calculate, choose, either_way, enter, figure, send, tap
from tests.builders import events
from tests.readers.inputs import CARD
from tests.support import query

# At K 40, a win against 1560 is worth 20, and 1768 is expected to give 0.23.
SO_FAR = f"/tournament?rating=1560&k=40&month=2026-12&{query('W1560 L1560 W1560 L1560')}"


@either_way
def test_a_round_takes_a_rating_and_one_tap_without_scrolling(visit, scripts):
    page = visit(SO_FAR, java_script_enabled=scripts)
    expect(page.locator(".next-round .result")).to_be_in_viewport(ratio=1)
    page.get_by_label("Next opponent", exact=True).fill("1768")
    tap(page, "Next opponent: Win")
    expect(figure(page)).to_have_text("+30.8 to 1591")
    expect(figure(page)).to_be_in_viewport()
    expect(page.locator("#next")).to_have_value("")
    expect(page.locator("#opp-5")).to_have_value("1768")
    page.go_back()
    expect(figure(page)).to_have_text("0 to 1560")


@either_way
def test_a_pairing_shows_its_stakes_and_each_is_one_tap(visit, scripts):
    page = visit(SO_FAR, java_script_enabled=scripts)
    page.locator("#next").press_sequentially("1768", delay=400 * scripts)
    if not scripts:
        page.press("#next", "Enter")
    expect(page.locator(".stakes h2")).to_have_text("Round 5 against 1768")
    expect(page.locator(".stakes strong")).to_have_text(["1591", "1571", "1551"])
    expect(page.locator(".stakes .tiles")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Draw").click()
    expect(figure(page)).to_have_text("+10.8 to 1571")
    expect(page.locator("#next")).to_have_value("")


@either_way
def test_a_result_is_one_tap_and_so_is_removing_a_round(visit, scripts):
    page = visit(SO_FAR, java_script_enabled=scripts)
    tap(page, "Result, game 2: Draw")
    expect(figure(page)).to_have_text("+20 to 1580")
    tap(page, "Remove, game 1")
    expect(figure(page)).to_have_text("0 to 1560")
    expect(page.locator("#res-1")).to_have_value("D")
    expect(page.locator(".change[data-sign]")).to_have_text(["0", "+20", "−20"])


@either_way
def test_enter_calculates_and_presses_no_result(visit, scripts):
    page = visit(SO_FAR, java_script_enabled=scripts)
    page.fill("#next", "1768")
    page.press("#rating", "Enter")
    expect(page.locator(".stakes h2")).to_have_text("Round 5 against 1768")
    expect(figure(page)).to_have_text("0 to 1560")


def test_a_double_tap_changes_one_round(visit):
    page = visit(f"{SO_FAR}&{query('?1560 ?1560')}")
    page.get_by_role("link", name="Win").dblclick(delay=120)
    expect(page.locator(".stakes h2")).to_have_text("Round 6 against 1560")
    page.reload()
    page.get_by_role("button", name="Remove, game 1").dblclick(delay=60)
    expect(page.locator(".stakes h2")).to_have_text("Round 5 against 1560")


def test_old_stakes_cannot_be_tapped_once_the_rows_have_moved(visit):
    page = visit(f"{SO_FAR}&{query('?1768 ?1900')}")
    page.fill("#rating", "155x")
    tap(page, "Remove, game 1")
    expect(page.locator(".stakes")).to_have_attribute("inert", "")


def test_games_are_numbered_alike_past_an_empty_row(visit):
    page = visit("/tournament?rating=1500")
    page.fill("#opp-3", "1500")
    expect(page.locator(".stakes h2")).to_have_text("Round 1 against 1500")
    expect(page.get_by_label("Opponent's rating, game 1", exact=True)).to_have_id("opp-3")


@either_way
def test_an_imported_figure_is_dropped_with_the_next_round(visit, scripts):
    page = visit("/tournament", java_script_enabled=scripts)
    page.fill("#text", CARD)
    send(page)
    expect(page.locator(".verdict")).to_contain_text("We agree")
    enter(page, "W1480")
    page.fill("#opp-7", "1700")
    page.select_option("#res-7", "W")
    calculate(page)
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.locator("#published")).to_have_value("")


def test_what_do_i_need_asks_for_the_rounds_and_the_event_does_not_grow(visit):
    page = visit(f"{SO_FAR}&opp=1560&res=")
    page.get_by_role("link", name="What do I need now?").click()
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    page.fill("#target", "1599")
    expect(page.locator(".step")).to_contain_text("1599 as your target")
    page.get_by_role("link", name="4", exact=True).click()
    expect(figure(page)).to_have_text("3 out of 4")  # 40 more
    tap(page, "Result, game 5: Win")
    expect(figure(page)).to_have_text("2 out of 3")


@either_way
def test_a_first_rating_round_by_round(visit, scripts):
    games = query("D1902 D1877 W1884 L2012 ?1832")
    page = visit(f"/first-rating?{games}", java_script_enabled=scripts)
    page.get_by_role("link", name="Win 1922 published").click()
    expect(figure(page)).to_have_text("1922")


def test_events_are_typed_under_their_own_headings(visit):
    page = visit("/first-rating")
    enter(page, "L1700 L1650 L1580")
    page.get_by_text("Add an event", exact=True).click()
    enter(page, "W1620 D1710 L1555 W1490 L1680", event="2-")
    expect(figure(page)).to_have_text("1665")
    tap(page, "Remove event 1")
    expect(page.locator("#opp-1")).to_have_value("1620")


@either_way
def test_a_season_grows_by_paste_and_by_file(visit, scripts):
    page = visit(SO_FAR.replace("2026-12", "2026-09"), java_script_enabled=scripts)
    page.get_by_role("link", name="Add another event").click()
    if not scripts:
        page.get_by_text("from a paste or a file").click()
    page.fill("#text", "1560 W")
    page.fill("#added-month", "2026-10")
    send(page)
    expect(figure(page)).to_have_text("1570 +10")
    page.get_by_text("from a paste or a file").click()
    choose(page, events.trf(events.swiss(6, rounds=3)))
    send(page)
    tap(page, "Player2, Test")
    expect(page.locator("#result tbody tr")).to_have_count(3)
    assert "Player" not in page.url
