"""An arbiter, a coach and a club's secretary."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import choose, either_way, send
from tests.builders import events
from tests.rating.fields import LADDER, PUPILS, SEARCHES, before_the_last_round, mine


def opened(visit, text, **options):
    page = visit("/import", **options)
    choose(page, text.encode())
    with page.expect_navigation():
        send(page)
    return page


def names(page):
    return page.locator("#standings tbody tr:visible th a")


def sheets_of_paper(page, paper="A4"):
    return len(printed(page, paper))


def test_the_script_finds_whom_the_server_finds(visit):
    page = opened(visit, PUPILS)
    for search, found in SEARCHES.items():
        page.fill("#find", search)
        expect(names(page)).to_have_text(found)
    expect(page.locator("#showing")).to_have_text("Showing 0 of 6. Not found: john smyth.")


def test_a_coach_pastes_a_column_of_names(visit):
    page = opened(visit, PUPILS, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Anna Smith\\nJohn Doe\\n')")
    page.press("#find", "ControlOrMeta+v")
    expect(names(page)).to_have_text(["Smith, Anna", "Doe, John"])


@either_way
def test_filters_narrow_the_report_too(visit, scripts):
    page = opened(visit, PUPILS, java_script_enabled=scripts)
    page.get_by_label("Federation", exact=True).select_option("ENG")
    page.get_by_label("Age", exact=True).select_option("u12")
    if not scripts:
        page.get_by_role("button", name="Show").click()
    expect(names(page)).to_have_text(["Doe, John"])
    expect(page.locator(".ranked li:visible")).to_have_count(1)


@either_way
def test_an_arbiter_sets_the_bands(visit, scripts):
    page = opened(visit, PUPILS, java_script_enabled=scripts)
    page.get_by_role("link", name="Set the bands").click()
    page.fill("#bands", "1800")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".cards h3")).to_contain_text(["1800 and over", "Under 1800"])


def test_a_bad_option_below_the_table_keeps_a_new_file(visit):
    page = opened(visit, PUPILS)
    page.get_by_role("link", name="More options").click()
    page.fill("#k", "4o")
    choose(page, mine("1").encode())
    send(page)
    expect(page.locator("#k-error")).to_be_visible()
    page.fill("#k", "33")
    send(page)
    expect(page.locator("h1")).to_have_text("Spring Open")
    expect(page.locator("#standings tbody tr").first).to_contain_text("33")


def test_200_players_print_on_six_pages(visit):
    early = events.open_trf(events.open_swiss(200, rounds=2)).decode().replace("142 2", "142 9")
    for text in (early, before_the_last_round(200)):
        page = opened(visit, text)
        assert max(sheets_of_paper(page, "A4"), sheets_of_paper(page, "Letter")) <= 6


@either_way
def test_an_open_sheet_prints_alone(visit, scripts):
    page = opened(visit, mine("1=1======00", sex="w"), java_script_enabled=scripts)
    page.get_by_text("Sheet for the IM certificate").click()
    assert sheets_of_paper(page, "Letter") == 1
    page.get_by_text("Sheet for the WGM certificate").click()
    assert sheets_of_paper(page) == 2
    page.emulate_media(media="print")
    expect(page.get_by_role("heading")).to_have_text(["IM norm: Me", "WGM norm: Me"])


@either_way
def test_a_sheet_without_ratings_becomes_a_ladder(visit, scripts):
    page = opened(visit, LADDER, java_script_enabled=scripts)
    page.get_by_label("Starting rating").fill("1200")
    page.fill("#k", "32")
    page.get_by_role("button", name="Rate as a ladder").click()
    expect(names(page)).to_have_text(["Ann", "Cy", "Bo"])
    expect(page.get_by_role("img", name="from 1200 to 1229")).to_be_visible()


def printed(page, paper="A4"):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_a_sheet_that_is_hidden_leaves_the_report_to_be_printed(visit):
    page = opened(visit, mine("1=1======00", sex=" "))
    page.get_by_text("Sheet for the IM certificate").click()
    page.get_by_text("Women's norms, if").click()
    page.get_by_text("Sheet for the WGM certificate").click()
    page.get_by_text("Women's norms, if").click()
    assert ["IM norm: Me" in text for text in printed(page)] == [True]
    page.get_by_text("Sheet for the IM certificate").click()
    assert "Spring Open" in printed(page)[0]
    page.get_by_text("Sheet for the IM certificate").click()
    page.fill("#find", names(page).last.inner_text())
    assert "Spring Open" in printed(page)[0]


def test_every_printed_page_of_the_table_has_its_headings(visit):
    pages = printed(opened(visit, events.trf(events.swiss(200, rounds=3)).decode()))
    of_the_table = [" ".join(text.split()) for text in pages if "Place" in text]
    assert len(of_the_table) > 2
    assert all("Rating Score K Change" in text for text in of_the_table)
