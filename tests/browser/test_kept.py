"""Results that are kept on the device."""

import json

from playwright.sync_api import expect

from tests.browser.steps import HeldReplies, figure, send, tap

GAME = "/game?rating=1400&opp=1500&res=W&month=2026-12"
SEASON = "/season?rating=1560&event_month=2026-11&opp=1560&res=W"


def keep(page, label=""):
    page.click(".save summary")
    page.get_by_label("Name it").fill(label)
    tap(page, "Keep")


def kept(page):
    stored = json.loads(page.evaluate("localStorage.getItem('ratingdesk.recent')"))
    return {each["label"]: each["title"] for each in stored["results"]}


def store(page, text):
    page.evaluate("(text) => localStorage.setItem('ratingdesk.recent', text)", text)


def test_results_are_kept_by_name_in_the_browser_alone(visit):
    page = visit(GAME)
    sent = []
    page.on("request", lambda request: sent.append(request.url + (request.post_data or "")))
    keep(page, "Under-10 <b>open")
    page.goto("/")
    page.get_by_role("link", name="Under-10 <b>open").click()
    held = HeldReplies(page)
    tap(page, "Result: Draw")
    page.get_by_text("Update “Under-10 <b>open”").click()
    page.focus("#label")
    held.release()
    expect(page.locator("#working tfoot")).to_contain_text("1403")
    page.keyboard.press("Enter")
    page.goto("/")
    expect(page.locator("#recent a")).to_have_text("Under-10 <b>open New FIDE rating: 1403 (+2.8)")
    tap(page, "Remove Under-10 <b>open")
    page.reload()
    expect(page.locator("#recent")).to_be_hidden()
    assert not any("Under" in each for each in sent)


def test_a_name_that_is_taken_is_asked_about(visit):
    page = visit(GAME)
    keep(page, "Ann")
    for address, choice in ("/odds?gap=0", "Keep both"), (SEASON, "Replace it"):
        page.goto(address)
        keep(page, "Ann")
        expect(page.get_by_role("alert")).to_contain_text("another result: New FIDE rating: 1413")
        assert "1413" in kept(page)["Ann"]
        tap(page, choice)
    assert ("1570" in kept(page)["Ann"], "50.0%" in kept(page)["Ann (2)"]) == (True, True)


def test_results_with_one_headline_stay_two_and_so_do_two_names_for_one(visit):
    page = visit(GAME)
    keep(page)
    page.goto(GAME.replace("2026-12", "2026-11").replace("1500", "1501"))
    keep(page)
    keep(page, "Bo")
    title = "New FIDE rating: 1413 (+12.8)"
    assert kept(page) == {title: title, f"{title} (2)": title, "Bo": title}


def test_no_result_makes_room_for_another(visit):
    page = visit(GAME)
    results = [{"label": f"r{n}", "path": f"/odds?gap={n}", "title": "Odds"} for n in range(20)]
    store(page, json.dumps({"version": 1, "results": results}))
    keep(page, "Ann")
    assert list(kept(page)) == ["Ann", *(each["label"] for each in results)]


def test_a_season_offers_its_update_after_a_reload_and_a_paste(visit):
    page = visit(SEASON)
    keep(page, "Winter")
    page.fill("#opp-1", "1562")
    page.reload()
    expect(page.locator(".save summary")).to_have_text("Update “Winter”")
    page.get_by_text("from a paste or a file").click()
    page.fill("#text", "1570 W")
    send(page)
    expect(figure(page)).to_have_text("1580 +20")
    page.get_by_text("Update “Winter”").click()
    tap(page, "Keep")
    assert list(kept(page).items()) == [("Winter", "Live FIDE standard rating: 1580 (+20)")]
    page.goto(SEASON.replace("rating=1560", "rating=1900"))
    expect(page.locator(".save summary")).to_have_text("Keep on this device")


def test_the_first_format_opens_and_a_later_or_damaged_one_is_left_alone(visit):
    page = visit("/")
    store(page, '{"version":1,"results":[{"label":"June","path":"/odds?gap=1","title":"Odds"}]}')
    page.reload()
    expect(page.locator("#recent a")).to_have_attribute("href", "/odds?gap=1")
    for text in '{"version":2}', '{"version":1,"resu':
        store(page, text)
        page.goto(GAME)
        keep(page)
        assert page.evaluate("localStorage.getItem('ratingdesk.recent')") == text
