import re

from axe_playwright_python.base import AXE_SCRIPT

from tests.builders import exports
from tests.rating import fields
from tests.readers.inputs import CARD, CROSSTABLE, USCF
from tests.site.addresses import ANSWERED, PAGES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
NARROW = {"width": 320, "height": 640}


# Text that leaves its box, or that a closed list has no room for.
SPILLING = """[...document.querySelectorAll(
    ":is(header, main) :is(select, button, a, label, summary, th, td)"
)].filter((each) => {
    if (!each.checkVisibility() || each.closest("svg, .unseen")) return false;
    if (each.matches("select")) {
        const style = getComputedStyle(each);
        if (style.appearance === "none") return false;
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = style.font;
        const arrow = 18, room = each.clientWidth - 2 * parseFloat(style.paddingLeft) - arrow;
        return pen.measureText(each.selectedOptions[0]?.text ?? "").width > room;
    }
    return each.clientWidth && each.scrollWidth > each.clientWidth + 1;
}).map((each) => each.outerHTML.slice(0, 200))"""

# Each way in which text is drawn: all that decides whether its colours can be told apart.
LOOKS = """[...new Set([...document.querySelectorAll("body *")].filter((each) =>
    each.checkVisibility() && (each.matches("input, select, textarea")
        || [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
).map((each) => {
    const style = getComputedStyle(each), behind = [];
    for (let box = each; box; box = box.parentElement) {
        const {backgroundColor, opacity} = getComputedStyle(box);
        if (backgroundColor !== "rgba(0, 0, 0, 0)") behind.push(backgroundColor);
        if (opacity !== "1") behind.push(opacity);
    }
    return [style.color, style.fill, style.fontSize, style.fontWeight, ...behind].join();
}))]"""

# Only violations come back, as describing every element that passes is slow.
RUN_AXE = """async (options) => (
    await axe.run({...options, resultTypes: ["violations"], selectors: false})
).violations.map((each) => [each.id, each.nodes[0].html])"""

_legible = set()  # the looks that have passed


def axe(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [(page.url, *fault) for fault in page.evaluate(RUN_AXE, options)]


def layout_faults(page):
    page.evaluate("document.querySelectorAll('main details').forEach((each) => (each.open = true))")
    found = [("spills", each) for each in page.evaluate(SPILLING)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append(("scrolls sideways", ""))
    return [(page.url, *fault) for fault in found]


def contrast_faults(page):
    """Contrast is half of axe's time, so a page is passed over if all its looks have passed."""
    looks = set(page.evaluate(LOOKS))
    if looks <= _legible:
        return []
    found = axe(page, runOnly=["color-contrast", "link-in-text-block"])
    if not found:
        _legible.update(looks)
    return found


def faults(page):
    found = layout_faults(page)
    found += axe(page, runOnly=WCAG, rules={"color-contrast": {"enabled": False}})
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    found += [(page.url, "id used twice", each) for each in set(ids) if ids.count(each) > 1]
    return found + contrast_faults(page)


def faults_in_light_and_dark(page):
    """The dark scheme changes only colours."""
    found = faults(page)
    page.emulate_media(color_scheme="dark")
    found += contrast_faults(page)
    page.emulate_media(color_scheme="light")
    return found


def test_faults_are_found_on_a_page_that_has_passed(visit):
    page = visit("/privacy", viewport=NARROW)
    assert faults_in_light_and_dark(page) == []
    add = """(main, [tag, style]) => {
        const added = main.appendChild(document.createElement(tag));
        added.textContent = "Some words";
        added.style.cssText = style;
    }"""
    for tag, style, fault in (
        ("p", "color: #ddd", "color-contrast"),
        ("p", "color: #222", "color-contrast"),  # in the dark
        ("input", "", "label"),
        ("button", "width: 3em; white-space: nowrap", "spills"),
    ):
        page.reload()
        page.locator("main").evaluate(add, [tag, style])
        assert fault in [each[1] for each in faults_in_light_and_dark(page)], (tag, style)


def test_no_axe_violation_and_no_sideways_scroll(visit):
    page = visit("/", viewport=NARROW)
    page.click("nav .menu summary")
    found = faults_in_light_and_dark(page)
    for address in PAGES:
        page.goto(address)
        found += faults_in_light_and_dark(page)
    for paste in (CROSSTABLE, USCF, CARD, "1480 W", "nothing", exports.lichess_export(30).decode()):
        page.goto("/import")
        page.fill("#text", paste)
        with page.expect_navigation():
            page.get_by_role("button", name="Read my games").click()
        found += faults_in_light_and_dark(page)
    assert found == []


def test_reports_have_no_axe_violation_either(visit):
    page = visit("/import", viewport=NARROW)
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
        found += faults_in_light_and_dark(page)
    assert found == []


def test_a_result_prints_on_one_page(visit):
    page, pages = visit("/"), {}
    for address in ANSWERED:
        page.goto(address)
        for paper in ("A4", "Letter"):
            pages[address, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    assert pages == dict.fromkeys(pages, 1)
