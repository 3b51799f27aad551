"""Pasting, uploading, and coming back."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import choose, either_way, figure, send
from tests.builders import events, exports
from tests.rating.fields import LADDER
from tests.readers.inputs import CARD

EVENT = events.swiss(12, rounds=5)


def names(page):
    return page.locator("#standings tbody tr:visible th a")


@either_way
def test_an_arbiter_uploads_sorts_downloads_and_comes_back(visit, scripts):
    page = visit("/import", java_script_enabled=scripts)
    choose(page, events.trf(EVENT))
    send(page)
    page.get_by_role("button", name="Rating", exact=True).click()
    expect(names(page)).to_have_text([each.name for each in sorted(EVENT, key=lambda e: -e.rating)])
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert len(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()) == 13
    page.fill("#find", "player7")
    page.press("#find", "Enter")
    expect(names(page)).to_have_text(["Player7, Test"])
    expect(page.locator("#showing")).to_have_text("Showing 1 of 12.")
    names(page).click()
    expect(page.locator("#rating")).to_have_value(str(EVENT[6].rating))
    page.go_back()
    expect(figure(page)).to_have_text("12 players")


@either_way
def test_a_missing_rating_is_a_next_step_and_back_works(visit, scripts):
    page = visit("/import", java_script_enabled=scripts)
    page.fill("#text", "1500 W")
    send(page)
    expect(page.locator("#rating")).to_be_focused()
    page.keyboard.type("1400\n")
    expect(figure(page)).to_have_text("+12.8 to 1413")
    page.go_back()
    expect(page.locator("#text")).to_have_value("1500 W")


def test_a_rating_typed_on_the_page_is_used(visit):
    page = visit("/tournament")
    page.fill("#rating", "1400")
    page.fill("#text", "1500 W")
    send(page)
    expect(figure(page)).to_have_text("+12.8 to 1413")


def test_a_search_hides_nobody_for_good(visit):
    page = visit("/import")
    choose(page, events.trf(EVENT))
    send(page)
    page.fill("#find", "player7")
    page.get_by_role("link", name="More options").click()
    page.fill("#k", "33")
    send(page)
    expect(page.locator("#standings tbody tr:visible")).to_contain_text("33")
    page.fill("#find", "")
    expect(names(page)).to_have_count(12)


def test_a_file_can_be_removed_and_a_later_paste_beats_it(visit):
    page = visit("/import")
    choose(page, events.trf(EVENT))
    page.get_by_role("button", name="Remove file").click()
    expect(page.locator("#file")).to_have_value("")
    choose(page, events.trf(EVENT))
    page.fill("#text", CARD)
    send(page)
    expect(figure(page)).to_have_text("+20.4 to 1670")


@either_way
def test_a_mistyped_option_does_not_lose_the_file(visit, scripts):
    page = visit("/import", java_script_enabled=scripts)
    choose(page, events.trf(EVENT))
    page.get_by_text("More options").click()
    page.fill("#k", "4o")
    send(page)
    expect(page.locator("#k-error")).to_be_visible()
    page.fill("#k", "40")
    send(page)
    expect(figure(page)).to_have_text("12 players")


def test_a_dropped_file_is_read(visit):
    page = visit("/import")
    files = page.evaluate_handle(
        """() => { const files = new DataTransfer();
        files.items.add(new File(["Rating 1400\\n1500 W"], "games.txt")); return files; }"""
    )
    page.dispatch_event("#text", "drop", {"dataTransfer": files})
    expect(figure(page)).to_have_text("+12.8 to 1413")


def test_the_clipboards_html_keeps_a_tables_cells(visit):
    page = visit("/import", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate(
        """(html) => navigator.clipboard.write([new ClipboardItem({
        "text/html": new Blob([html], {type: "text/html"}),
        "text/plain": new Blob(["all run together"], {type: "text/plain"})})])""",
        events.html(EVENT).decode(),
    )
    page.press("#text", "ControlOrMeta+v")
    expect(page.locator("#text")).to_have_value("all run together")
    send(page)
    expect(figure(page)).to_have_text("12 players")


def test_an_export_becomes_a_history_whose_links_carry_the_deviation(visit):
    page = visit("/import")
    choose(page, exports.lichess_export(60))
    send(page)
    rating = page.locator(".figure strong").text_content()
    page.get_by_role("link", name="Try any opponent").click()
    expect(page.locator("#rating")).to_have_value(rating)
    expect(page.locator(".using")).to_contain_text("Your deviation (RD)")


@either_way
@pytest.mark.parametrize("content", [b"\xff\xd8\xff\xe0\0\x10JFIF\0", b"%PDF-1.7\n", b""])
def test_refused_lines_outlast_a_refused_file(visit, scripts, content):
    page = visit("/import", java_script_enabled=scripts)
    page.fill("#text", "1480 W\n1822 perhaps 7")
    send(page)
    expect(page.locator("#text-error")).to_be_visible()
    choose(page, content)
    send(page)
    expect(page.locator("#file-error")).to_be_visible()
    expect(page.locator("#text")).to_have_value("1480 W\n1822 perhaps 7")


@pytest.mark.parametrize("address", ["/", "/import", "/season"])
def test_the_box_outlasts_a_reload_until_it_is_sent(visit, address):
    page = visit(address)
    if address == "/season":
        page.get_by_text("from a paste or a file").click()
    page.fill("#text", "Rating 1400\n1500 W")
    page.reload()
    expect(page.locator("#text")).to_have_value("Rating 1400\n1500 W")
    send(page)
    expect(figure(page)).to_contain_text("1413")
    page.goto(address)
    expect(page.locator("#text")).to_have_value("")


@either_way
def test_an_edit_keeps_the_options_and_a_new_input_starts_clean(visit, scripts):
    page = visit("/import?k=33", java_script_enabled=scripts)
    page.fill("#text", events.trf(EVENT).decode())
    send(page)
    page.fill("#find", "player7")
    page.fill("#text", page.input_value("#text").replace("Player7, Test", "Player7, Best"))
    send(page)
    expect(names(page)).to_have_text(["Player7, Best"])
    expect(page.locator("#k")).to_have_value("33")
    page.fill("#text", CARD)
    send(page)
    expect(figure(page)).to_have_text("+20.4 to 1670")


@either_way
def test_a_file_after_a_ladder_is_no_ladder(visit, scripts):
    page = visit("/import?method=sequential", java_script_enabled=scripts)
    page.fill("#text", LADDER)
    send(page)
    page.get_by_text("Open a sheet or other games").click()
    choose(page, events.trf(EVENT))
    send(page)
    expect(page.locator(".answer")).to_contain_text("rated as FIDE")
    expect(names(page)).to_have_count(12)
    expect(page.locator("main")).not_to_contain_text("not the text in the box")


def test_back_from_a_player_keeps_the_search_and_the_order(visit):
    page = visit("/import")
    choose(page, events.trf(EVENT))
    send(page)
    page.fill("#find", "player2, player5, player9")
    for _ in range(2):
        page.click("thead [value=rating]")
    rising = [each.name for each in sorted((EVENT[1], EVENT[4], EVENT[8]), key=lambda e: e.rating)]
    names(page).first.click()
    expect(page.locator("#rating")).to_be_visible()
    page.go_back()
    expect(names(page)).to_have_text(rising)


def test_the_two_player_calculator_is_on_the_home_page_and_in_the_menu(visit):
    page = visit("/")
    expect(page.locator(".directory").get_by_role("link", name="Two players")).to_be_visible()
    page.locator("summary", has_text="Calculators").click()
    page.locator(".menu").get_by_role("link", name="Two players").click()
    page.wait_for_url("**/elo")
