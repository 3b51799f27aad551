"""Pasting, uploading, and coming back."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.steps import choose, either_way, figure, send
from tests.builders import events, exports
from tests.readers.inputs import CARD

EVENT = events.swiss(12, rounds=5)


def names(page):
    return page.locator("#standings tbody tr:visible a")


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
    page = visit("/")
    page.fill("#rating", "1400")
    page.fill("#text", "1500 W")
    send(page)
    expect(figure(page)).to_have_text("+12.8 to 1413")


def test_a_search_hides_nobody_for_good(visit):
    page = visit("/import")
    choose(page, events.trf(EVENT))
    send(page)
    page.fill("#find", "player7")
    page.get_by_text("More options").click()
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
