import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import either_way, send, tap
from tests.browser.test_every_page import NARROW, faults_in_light_and_dark
from tests.builders.chess_results import stand_in
from tests.builders.servers import site
from tests.site.following import pages

ASH = "/event?tnr=1&snr=1"


@pytest.fixture(scope="module")
def server():
    """Event 2 is event 1 a minute later, which spares the tests that wait."""
    teams = {f"3{key[1:]}": text for key, text in pages.teams().items()}
    served = pages.swiss() | pages.swiss("0 - 1", tnr=2) | teams | {"4/0": "Nonsense"}
    with stand_in(served) as upstream, site({"RATINGDESK_CHESS_RESULTS": upstream.url}) as running:
        yield running


def a_result_comes_in(page):
    """Returns the list that the page's refreshes are added to."""
    asked = []

    def answer(route):
        asked.append(route.request.url)
        route.continue_(url=route.request.url.replace("tnr=1", "tnr=2"))

    page.route("**/event?*", answer)
    return asked


def state_born(page, year):
    page.get_by_text("Year of birth, K and speed").click()
    page.fill("#born", year)


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.parametrize("scripts", [True, False])
def test_from_a_pasted_link_to_a_juniors_change(visit, scripts):
    page = visit("/", java_script_enabled=scripts)
    page.fill("#text", "https://chess-results.com/tnr1.aspx?lan=1&art=4")
    send(page)
    page.get_by_role("link", name="Ash, Ann").click()
    assert page.inner_text(".figure strong") == "+4.8"
    state_born(page, "2015")
    page.get_by_role("button", name="Apply").click()
    page.wait_for_url("**born=2015*")
    assert page.inner_text(".figure strong") == "+9.6"


def test_it_refreshes_itself_and_keeps_what_is_being_typed(visit):
    page = visit("/")
    page.clock.install()
    page.goto("/event?link=chess-results.com/tnr1.aspx%3Fart=9%26snr=1")
    assert f"{ASH}&who=" in page.url
    asked = a_result_comes_in(page)
    state_born(page, "20")
    page.clock.run_for(63_000)
    page.wait_for_selector(".figure strong:text-is('+12')")
    assert (page.input_value("#born"), "(+12 or +24)" in page.title()) == ("20", True)
    with page.expect_response("**/event?*"):
        page.clock.run_for(63_000)
    assert len(asked) == 2


def test_out_of_view_a_table_rests_and_a_players_tab_shows_the_pairing(visit):
    page = visit("/")
    page.clock.install()
    page.goto("/event?tnr=1")
    asked = a_result_comes_in(page)
    set_hidden(page, True)
    page.clock.run_for(300_000)
    assert asked == []
    page.unroute_all()
    page.goto("/event?tnr=2&snr=1")
    assert page.title().startswith("Ash, Ann")
    page.route("**/event?*", lambda r: r.continue_(url=r.request.url.replace("tnr=2", "tnr=1")))
    set_hidden(page, True)
    page.clock.run_for(63_000)
    expect(page).to_have_title(re.compile("^Round 2 · Board 1 · Black · Ash, Ann"))
    asked = a_result_comes_in(page)
    page.clock.fast_forward(7 * 3600_000)
    assert asked == []


def test_without_a_connection_the_figure_stays_and_says_so(visit):
    page = visit(ASH)
    page.context.set_offline(True)
    page.get_by_role("link", name="Refresh").click()
    page.wait_for_selector("#offline")
    assert page.inner_text(".figure strong") == "+4.8"
    page.context.set_offline(False)
    page.wait_for_selector("#offline", state="hidden")


def test_the_table_keeps_its_search_through_a_refresh(visit):
    page = visit("/event?tnr=1")
    page.fill("#find", "ash")
    a_result_comes_in(page)
    page.get_by_role("link", name="Refresh").click()
    page.wait_for_selector("#standings td a:text-is('+12')")
    assert page.locator("#standings tbody tr:visible").count() == 1


def test_no_axe_violation_and_no_sideways_scroll(visit):
    page, found = visit("/", viewport=NARROW), []
    for query in (
        "",
        "link=x",
        "tnr=1",
        "tnr=1&snr=1",
        "tnr=1&snr=9",
        "tnr=1&embed=1",
        "tnr=9&embed=1",
        "tnr=3",
        "tnr=4",
        "tnr=1&snr=1&born=x",
        "tnr=5&k=x",
    ):
        page.goto(f"/event?{query}")
        found += faults_in_light_and_dark(page)
    assert found == []


def test_offline_the_page_gives_the_figures_real_age(visit):
    page = visit("/")
    page.clock.install()
    page.goto(ASH)
    page.context.set_offline(True)
    page.clock.fast_forward(3 * 3600_000)
    expect(page.locator("#event")).to_contain_text("Checked 3 hours ago")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#event")).not_to_contain_text("hours")


def test_a_sorted_table_stays_in_order_through_a_refresh_and_a_players_page(visit):
    page = visit("/event?tnr=1")
    page.get_by_role("button", name="Change", exact=True).click()
    names = page.locator("#standings tbody th a:visible")
    expect(names).to_have_text(["Ash, Ann", "Dale, Di", "Birch, Bo", "Cedar, Cy"])
    a_result_comes_in(page)
    page.get_by_role("link", name="Refresh").click()  # Birch loses 7.2 more
    expect(names).to_have_text(["Ash, Ann", "Dale, Di", "Cedar, Cy", "Birch, Bo"])
    page.fill("#find", "birch, dale")
    page.unroute_all()
    page.goto(ASH)
    page.get_by_role("link", name="All players").click()
    expect(names).to_have_text(["Dale, Di", "Birch, Bo"])


def test_a_slow_fetch_is_asked_for_again_soon_with_no_warning(visit):
    page = visit("/")
    page.clock.install()

    def being_renewed(route):
        text = route.fetch().text().replace('data-every="60"', 'data-every="3"')
        route.fulfill(body=text, content_type="text/html")

    page.route("**/event?*", being_renewed, times=1)
    page.goto(ASH)
    a_result_comes_in(page)
    page.clock.run_for(4000)
    expect(page.locator(".figure strong")).to_have_text("+12")


@either_way
def test_a_wrong_option_leaves_the_visitor_on_their_page(visit, scripts):
    page = visit(ASH, java_script_enabled=scripts)
    expect(page.locator("#speed option")).to_have_text(["Automatic", "Standard", "Rapid", "Blitz"])
    state_born(page, "215")
    tap(page, "Apply")
    expect(page.locator("#born-error")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Ash, Ann")
    expect(page.locator("#born")).to_have_value("215")
    page.fill("#born", "2015")
    tap(page, "Apply")
    expect(page.locator(".figure strong")).to_have_text("+9.6")
    page.goto(f"{ASH}&speed=classical&born=2015")
    expect(page.locator("#speed-error")).to_contain_text("FIDE has no classical rating")
    expect(page.locator(".figure strong")).to_have_text("+9.6")
