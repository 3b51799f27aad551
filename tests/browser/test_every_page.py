import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.builders import exports
from tests.importing import fields
from tests.readers.inputs import CARD, CROSSTABLE, USCF
from tests.web.addresses import ANSWERED, PAGES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
NARROW = {"width": 320, "height": 640}


# Text that leaves its box, or that a closed list has no room for.
SPILLING = """[...document.querySelectorAll("header *, main *")].filter((each) => {
    const style = getComputedStyle(each);
    if (!each.checkVisibility() || each.closest("svg, .unseen")) return false;
    if (each.matches("select")) {
        if (style.appearance === "none") return false;
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = style.font;
        const arrow = 18, room = each.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
        return pen.measureText(each.selectedOptions[0]?.text ?? "").width > room;
    }
    return each.matches("button, a, label, summary, th, td") && each.clientWidth
        && each.scrollWidth > each.clientWidth + 1;
}).map((each) => each.outerHTML.slice(0, 200))"""


def layout_faults(page):
    page.evaluate("document.querySelectorAll('main details').forEach((each) => (each.open = true))")
    found = [("spills", each) for each in page.evaluate(SPILLING)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(("scrolls sideways", ""))
    return [(page.url, *fault) for fault in found]


def faults(page):
    in_layout = layout_faults(page)
    violations = Axe().run(page, options={"runOnly": WCAG}).response["violations"]
    found = [(each["id"], each["nodes"][0]["html"]) for each in violations]
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    found += [("id used twice", each) for each in set(ids) if ids.count(each) > 1]
    return in_layout + [(page.url, *fault) for fault in found]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_axe_violation_and_no_sideways_scroll(visit, scheme):
    page = visit("/", color_scheme=scheme, viewport=NARROW)
    page.click("nav .menu summary")
    found = faults(page)
    for address in PAGES:
        page.goto(address)
        found += faults(page)
    for paste in (CROSSTABLE, USCF, CARD, "1480 W", "nothing", exports.lichess_export(30).decode()):
        page.goto("/import")
        page.fill("#text", paste)
        with page.expect_navigation():
            page.get_by_role("button", name="Read my games").click()
        found += faults(page)
    assert found == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_reports_have_no_axe_violation_either(visit, scheme):
    page = visit("/import", color_scheme=scheme, viewport=NARROW)
    found = []
    for paste, button in (
        (fields.mine("1=1======", sex=" "), "Read my games"),
        (fields.mine("1=1=====?"), "Read my games"),
        (fields.LADDER, "Read my games"),
        (fields.LADDER, "Rate as a ladder"),
    ):
        page.fill("#text", paste)
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
        found += faults(page)
    assert found == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_result_prints_on_one_page(visit, paper):
    page = visit("/")
    pages = {}
    for address in ANSWERED:
        page.goto(address)
        pages[address] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    assert pages == dict.fromkeys(ANSWERED, 1)
