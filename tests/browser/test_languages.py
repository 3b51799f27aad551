"""Changing the language, and each language on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from ratingdesk.site.catalogue import MODES
from ratingdesk.translations.translation import CODES
from tests.browser.steps import choose, either_way, enter, figure
from tests.browser.test_every_page import NARROW, faults, layout_faults
from tests.builders import events, exports
from tests.rating import fields
from tests.readers.inputs import CARD, USCF
from tests.site.addresses import PAGES
from tests.support import example

GAME = "/tournament?rating=1400&month=2026-12&opp=1500&res=W"
EXAMPLES = [example(mode) for mode in MODES]
EVENT = events.swiss(12, rounds=5)


def switch(page, name):
    page.click(".languages summary")
    with page.expect_navigation():
        page.locator(".languages").get_by_text(name).click()


def language(page):
    return page.get_attribute("html", "lang")


def read(page):
    with page.expect_navigation():
        page.locator("#form > button").last.click()


@either_way
def test_the_switcher_keeps_the_result(visit, scripts):
    page = visit(GAME, java_script_enabled=scripts)
    switch(page, "Deutsch")
    assert (language(page), page.inner_text(".figure strong")) == ("de", "+12,8")
    switch(page, "English")
    assert (language(page), page.inner_text(".figure strong")) == ("en", "+12.8")
    page.go_back()
    assert (language(page), page.inner_text(".figure strong")) == ("de", "+12,8")


def test_the_switcher_keeps_what_was_typed_since_the_page_opened(visit):
    page = visit(f"/fr{GAME}")
    enter(page, "W1500 D1400 W1400")
    expect(figure(page)).to_contain_text("+22,8")
    page.wait_for_url("**/fr/tournament?*opp=1400&res=W*")
    switch(page, "Русский")
    assert (language(page), page.inner_text(".figure strong")) == ("ru", "+22,8")
    expect(page.locator("#opp-3")).to_have_value("1400")


@either_way
def test_the_switcher_keeps_an_uploaded_event(visit, scripts):
    page = visit("/es/import", java_script_enabled=scripts)
    choose(page, events.trf(EVENT))
    read(page)
    switch(page, "Português")
    assert language(page) == "pt"
    expect(page.locator("#standings tbody tr")).to_have_count(12)
    page.locator("#standings tbody a").first.click()
    assert language(page) == "pt"
    page.go_back()
    expect(page.locator("#standings tbody tr")).to_have_count(12)


@either_way
def test_enter_does_not_change_the_language(visit, scripts):
    page = visit("/de/import", java_script_enabled=scripts)
    page.fill("#text", "1500 W")
    read(page)
    page.fill("#rating", "1400")
    page.press("#rating", "Enter")
    expect(figure(page)).to_contain_text("+12,8")
    assert language(page) == "de"


def test_a_table_with_decimal_commas_sorts_by_number(visit):
    page = visit("/de/import")
    choose(page, events.trf(EVENT))
    read(page)
    place = page.evaluate(
        "[...document.querySelector('#standings tbody tr').cells]"
        ".findIndex((cell) => /^[+−]\\d+,\\d/.test(cell.textContent))"
    )
    page.locator("#standings thead th").nth(place).locator("button").click()
    cells = page.locator(f"#standings tbody tr > :nth-child({place + 1})").all_inner_texts()
    changes = [float(each.replace("−", "-").replace(",", ".")) for each in cells]
    assert changes in (sorted(changes), sorted(changes, reverse=True))


def test_a_kept_result_opens_in_the_language_of_the_day(visit):
    page = visit(GAME)
    page.click(".save summary")
    page.fill("#label", "Spring")
    page.click("[data-save]")
    page.wait_for_selector("#drawn .saved")
    page.goto("/ru/")
    page.get_by_role("link", name="Spring").click()
    page.click("#drawn .saved a")
    page.wait_for_url("**/ru/tournament?*")
    assert (language(page), page.inner_text(".figure strong")) == ("ru", "+12,8")


def test_the_home_page_offers_the_browsers_language(visit):
    page = visit("/", locale="de-AT")
    assert language(page) == "en"
    page.locator("main").get_by_role("link", name="Deutsch").click()
    assert (language(page), page.context.cookies()) == ("de", [])


@pytest.mark.parametrize("code", CODES)
def test_every_page_fits_the_narrowest_phone(visit, code):
    # Axe is slow, and the markup is the same in every language but for the words.
    check = faults if code == "ru" else layout_faults
    page = visit(f"/{code}/", viewport=NARROW, locale="en")
    page.click(".languages summary")
    found = check(page)
    page.click("nav .menu summary")
    found += faults(page)
    for address in PAGES:
        page.goto(f"/{code}{address}")
        found += check(page) if address in EXAMPLES else layout_faults(page)
    history = exports.lichess_export(30).decode()
    for paste in (USCF, CARD, "zzz", history, fields.mine("1=1=====?"), fields.LADDER):
        page.goto(f"/{code}/import")
        page.fill("#text", paste)
        read(page)
        found += check(page)
    assert found == []
