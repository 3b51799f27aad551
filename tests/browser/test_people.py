"""People who are kept on the device. tests/site/following/pages.py has Ash's figures."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import figure, send, tap
from tests.browser.test_every_page import NARROW, faults_in_light_and_dark
from tests.builders.chess_results import stand_in
from tests.builders.servers import site
from tests.readers.inputs import CARD
from tests.site.following import pages

ASH, BIRCH = "/event?tnr=1&snr=1", "/event?tnr=1&snr=2"
NOVEMBER = "/tournament?rating=1790&month=2026-11&opp=1790&res=W"  # +10 with K 20
VERSION_1 = [
    {"label": "Winter", "path": "/de/season?rating=1560&k=20&event_month=2026-11&opp=1560&res=W"},
    {"label": "Odds", "path": "/odds?gap=1"},
    {"label": "Ash", "path": f"{ASH}&born=2015"},
]


@pytest.fixture(scope="module")
def server():
    with stand_in(pages.swiss()) as there, site({"RATINGDESK_CHESS_RESULTS": there.url}) as running:
        yield running


def choose_person(page, label, event=None):
    page.click(".save summary")
    if event:
        page.get_by_label("The event's name").fill(event)
    page.get_by_label("Someone new").fill(label)
    page.press("#label", "Enter")


def save(page, address, label, event=None):
    page.goto(address)
    choose_person(page, label, event)
    page.wait_for_selector("#drawn .saved")


def stored(page):
    return page.evaluate("localStorage.getItem('ratingdesk.recent')")


def store(page, text):
    page.evaluate("(text) => localStorage.setItem('ratingdesk.recent', text)", text)


def events(page):
    return page.locator("#drawn .saved a")


def read_file(page, text):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
    page.set_input_files("#from-file", file)


def test_a_fact_is_asked_once_and_no_name_leaves_the_device(visit):
    page, sent = visit("/"), []
    page.on("request", lambda request: sent.append(request.url + (request.post_data or "")))
    save(page, NOVEMBER, "Little <b>one", "Secret cup")
    page.get_by_role("link", name="if under 18").click()
    expect(figure(page)).to_have_text("1810 +20")
    save(page, ASH, "little <b>one")
    expect(events(page)).to_have_text(["Harbour Open", "Secret cup"])
    expect(figure(page)).to_have_text("1810 +20")  # the event starts from 1800, and gives +9.6
    expect(page.locator(".doubt")).to_have_count(0)
    page.goto("/")
    for words in ("Little <b>one", "1810", "Harbour Open: +9.6", "Board 1 · Black"):
        expect(page.locator("#mine li")).to_contain_text(words)
    assert [each for each in sent if "Little" in each or "Secret" in each] == []


def test_a_fact_that_was_wrong_is_corrected_in_every_event(visit):
    page = visit("/")
    save(page, f"{NOVEMBER}&k=40", "Ann")
    save(page, ASH, "Ann")
    page.fill("#born", "19")
    tap(page, "Save")
    expect(page.locator("#facts .error")).to_contain_text("Year of birth: “19” is not valid")
    page.fill("#born", "1990")
    page.fill("#k", "20")
    tap(page, "Save")
    expect(page.locator("#drawn tbody td:nth-child(3)")).to_have_text(["+4.8", "+10"])


def test_another_name_or_a_rating_far_off_is_questioned(visit):
    page = visit("/")
    save(page, ASH, "Ann")
    for address, words in (
        (BIRCH, "is Birch, Bo"),
        (NOVEMBER.replace("g=1790", "g=1500"), "is 1500"),
    ):
        page.goto(address)
        choose_person(page, "Ann")
        expect(page.locator("#other")).to_contain_text(words)
        assert len(json.loads(stored(page))["people"][0]["events"]) == 1
    tap(page, "Yes, save it")
    expect(events(page)).to_have_count(2)


def test_a_pasted_card_brings_its_names_and_its_address_has_none(visit):
    page = visit("/")
    page.fill("#text", CARD)
    send(page)
    page.click(".save summary")
    name = page.input_value("#label")
    assert (bool(name), name in CARD, "#" in page.url) == (True, True, False)


def test_a_typed_event_is_updated_and_never_counted_twice(visit):
    page = visit("/")
    save(page, f"{NOVEMBER}&k=20", "Ann", "Club night")
    save(page, f"{NOVEMBER}&k=20&opp=1790&res=W", "Ann")
    expect(figure(page)).to_have_text("1810 +20")
    expect(events(page)).to_have_text(["Club night"])
    events(page).click()
    page.fill("#opp-1", "1990")  # expected 0.24, so +15.2
    expect(figure(page)).to_have_text("+25.2 to 1815")
    page.reload()
    page.click(".save summary")
    tap(page, "Update this result of Ann")
    expect(figure(page)).to_have_text("1815 +25")
    expect(events(page)).to_have_text(["Club night"])
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "Remove Club night")
    expect(events(page)).to_have_count(0)
    tap(page, "Remove Ann")
    expect(page.locator("#nobody")).to_be_visible()


def test_with_the_server_gone_the_home_page_has_the_last_figures_and_their_age(visit):
    with site() as own:
        page = visit(own.url)
        save(page, f"{own.url}{NOVEMBER}&k=20", "Ann")
        page.wait_for_function("async () => Boolean(await caches.match('/people'))")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.clock.install()
    page.clock.fast_forward(3 * 3600_000)
    page.goto(own.url)
    expect(page.locator("#mine li")).to_contain_text("1800")
    expect(page.locator("#mine .age")).to_have_text("Not updated. This is from 3 hours ago.")
    page.click("#mine li a")
    expect(page.locator("#drawn")).to_contain_text("1800")


def test_everything_in_version_1_opens(visit):
    page = visit("/")
    results = [each | {"title": f"Title of {each['label']}"} for each in VERSION_1]
    store(page, json.dumps({"version": 1, "results": results}))
    page.reload()
    expect(page.locator("#mine strong")).to_have_text(["Winter", "Odds", "Ash"])
    expect(page.locator("#mine b")).to_have_text(["1570", "", "1810"])
    assert json.loads(stored(page))["version"] == 2
    for label, opened in ("Winter", "1570"), ("Odds", "50.1%"), ("Ash", "+9.6"):
        page.goto("/")
        page.locator("#mine a", has_text=label).click()
        events(page).click()
        expect(figure(page)).to_contain_text(opened)


@pytest.mark.parametrize("text", ['{"version":3,"people":[]}', '{"version":1,"resu'])
def test_a_later_or_damaged_store_is_left_alone(visit, text):
    page = visit(NOVEMBER)
    store(page, text)
    choose_person(page, "Ann")
    expect(page.get_by_role("status")).to_contain_text("cannot keep")
    page.goto("/people")
    expect(page.locator("#unreadable")).to_be_visible()
    assert stored(page) == text


def test_a_file_takes_them_to_another_device_and_a_bad_one_changes_nothing(visit):
    page, other = visit("/"), visit("/")
    save(page, f"{NOVEMBER}&born=2015", "Ann", "Cup")
    page.goto("/people")
    with page.expect_download() as download:
        tap(page, "Save to a file")
    text = Path(download.value.path()).read_text()
    save(other, f"{NOVEMBER}&k=20", "Bo")
    other.goto("/people")
    for _ in range(2):
        read_file(other, text)
        expect(other.locator("#people b")).to_have_text(["1800", "1810"])
    before = stored(other)
    for bad, words in (
        (text[:-9], "damaged"),
        (text.replace('"version": 2', '"version": 3'), "newer"),
        (text.replace('"/tournament', '"//elsewhere.example/'), "damaged"),
        ("[]", "damaged"),
    ):
        read_file(other, bad)
        expect(other.locator("#refused")).to_contain_text(words)
    assert stored(other) == before


def test_the_first_saved_file_still_opens(visit):
    page = visit("/people")
    read_file(page, Path(__file__).with_name("people-version-2.json").read_text())
    expect(page.locator("#people strong")).to_have_text(["Ann", "Tuesdays"])
    expect(page.locator("#people b").first).to_have_text("1810")


def test_no_axe_violation_and_no_sideways_scroll(visit):
    page = visit("/", viewport=NARROW)
    save(page, "/odds?gap=1", "Ann")
    save(page, ASH, "Ann")
    found = faults_in_light_and_dark(page)
    save(page, BIRCH, "Bo")
    for address in ("/", "/people"):
        page.goto(address)
        page.wait_for_selector("#people li")
        found += faults_in_light_and_dark(page)
    page.get_by_role("link", name="latest events in one table").click()
    expect(page.locator(".members tbody a")).to_have_text(["Ann", "Bo"])
    assert found + faults_in_light_and_dark(page) == []
