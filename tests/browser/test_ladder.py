"""A club night with the ladder, and a title hunter's season."""

from playwright.sync_api import expect

from tests.browser.steps import calculate, choose, either_way, send, status, tap

SMALL = {"width": 360, "height": 740}


def add(page, white, black, result="1–0"):
    page.fill("#white", white)
    page.fill("#black", black)
    page.get_by_label(result, exact=True).check()
    tap(page, "Add the game")


def ratings(page):
    return page.locator("#standings td:nth-child(3)")


def stored(page):
    return page.evaluate("readStore().ladders")


def kept_ladder(visit):
    page = visit("/ladder", viewport=SMALL)
    page.fill("#name", "Tuesdays")
    page.fill("#k", "32")
    add(page, "Ann", "Bo")
    tap(page, "Keep on this device")
    expect(page.locator("#kept")).to_be_visible()
    return page


@either_way
def test_a_club_night_from_nothing_to_a_saved_sheet(visit, scripts):
    page = visit("/import", java_script_enabled=scripts, viewport=SMALL)
    page.get_by_role("link", name="Start a new ladder").click()
    page.fill("#rating", "1200")
    add(page, "Ann", "ann")
    expect(page.get_by_role("alert")).to_contain_text("the same player")
    page.fill("#black", "Bo")
    page.press("#black", "Enter")
    expect(ratings(page)).to_have_text(["1210", "1190"])
    tap(page, "Take back")
    page.get_by_label("0–1", exact=True).check()
    tap(page, "Add the game")
    expect(page.locator("#standings tbody th")).to_have_text(["Bo", "Ann"])
    page.reload()
    with page.expect_download() as download:
        tap(page, "Save the sheet")
    page.goto("/import")
    choose(page, download.value.path().read_bytes())
    send(page)
    expect(ratings(page)).to_have_text(["1210", "1190"])


def test_a_kept_ladder_stays_up_to_date_in_every_tab(visit):
    page = kept_ladder(visit)
    [ladder] = stored(page)
    assert (ladder["label"], ladder["options"]) == ("Tuesdays", "method=sequential&k=32")
    other = page.context.new_page()
    other.goto(f"/ladder#ladder={ladder['id']}")
    expect(other.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    page.fill("#white", "Eve")
    add(other, "Cy", "Dee", "½–½")
    expect(ratings(page)).to_have_text(["1516", "1500", "1500", "1484"])
    expect(page.locator("#white")).to_have_value("Eve")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("link", name="Ann").click()
    page.reload()
    expect(ratings(page)).to_have_count(4)
    page.go_back()  # to the empty form, which must not take the kept ladder's place
    assert [each["text"].count("\n") for each in stored(other)] == [3]


def test_a_game_waits_for_the_network(visit):
    page = kept_ladder(visit)
    page.context.set_offline(True)
    add(page, "Cy", "Dee")
    expect(status(page)).to_contain_text("no connection")
    page.context.set_offline(False)
    expect(ratings(page)).to_have_text(["1516", "1516", "1484", "1484"])
    assert stored(page)[0]["text"].count("Cy") == 1


def test_a_ladder_from_another_device_is_missed(visit):
    expect(status(visit("/ladder#ladder=gone"))).to_contain_text("not kept on this device")


@either_way
def test_an_earlier_norm_is_added_and_removed(visit, scripts):
    address = "/season?rating=2350&k=10&event_month=2026-09&opp=2350&res=D"
    page = visit(address, java_script_enabled=scripts, viewport=SMALL)
    page.get_by_text("Earlier norms").click()
    for row, norm, said in ((1, "IM-9", "9 of 27"), (2, "IM-11", "20 of 27"), (1, "", "11 of 27")):
        page.select_option(f"#earlier_norm-{row}", norm)
        calculate(page)
        expect(page.locator("#norms")).to_contain_text(said)
    expect(page.locator(".event")).to_have_count(2)
