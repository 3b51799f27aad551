"""The site in each of its languages. Marks, lists and month names are CLDR's."""

import csv
import re

import pytest
from lxml import html

from ratingdesk.translations.translation import CODES, translation
from tests.builders import events, exports
from tests.rating import fields
from tests.readers import inputs
from tests.site.addresses import every_address
from tests.support import post

# Articles of the regulations and versions keep their dots.
ARTICLES = {"5.1", "8.2"}
DECIMAL_POINT = re.compile(r"(?<![\w.§])[-+−]?\d+\.\d+(?![\d.]*\w|\.\d)")


def shown(response):
    page = html.fromstring(response.text)
    texts = page.xpath("//text()[not(ancestor::code or ancestor::pre or ancestor::textarea)]")
    return " ".join(texts + page.xpath("//@aria-label | //meta/@content[../@name='description']"))


@pytest.mark.parametrize("code", CODES)
def test_every_page_opens_as_in_english(client, code):
    for address in every_address():
        page = client.get(f"/{code}{address}")
        assert page.status_code == client.get(address).status_code, address
        assert not re.search(r"\{\w+\}|%\(", shown(page)), address


def test_no_figure_keeps_its_decimal_point(client):
    pages = {each: client.get(f"/ru{each}") for each in every_address()}
    pastes = [
        *(inputs.CARD, inputs.FIDE_PAGE, inputs.CROSSTABLE, inputs.USCF, inputs.TABLE),
        *(inputs.LICHESS, inputs.CHESSCOM, exports.lichess_export(40).decode()),
        *(fields.mine("1=1=====?"), fields.LADDER, events.trf(events.swiss(6, rounds=3)).decode()),
    ]
    for paste in pastes:
        page = post(client, paste, "/ru/import")
        pages[paste[:40]] = client.get(page.location) if page.location else page
    found = {a: set(DECIMAL_POINT.findall(shown(page))) - ARTICLES for a, page in pages.items()}
    assert {name: figures for name, figures in found.items() if figures} == {}


@pytest.mark.parametrize(
    ("code", "figure", "listing", "month"),
    [
        ("de", "+1.234,5\xa0%", "a, b und c", "März 2026"),
        ("es", "+1.234,5\xa0%", "a, b y c", "marzo de 2026"),
        ("fr", "+1\u202f234,5\xa0%", "a, b et c", "mars 2026"),
        ("pt", "+1.234,5%", "a, b e c", "março de 2026"),
        ("ru", "+1\xa0234,5\xa0%", "a, b и c", "март 2026"),
    ],
)
def test_figures_lists_and_months(code, figure, listing, month):
    language = translation(code)
    assert language.figure("+1,234.5%") == figure
    assert language.listing(["a", "b", "c"], "and") == listing
    assert language.month(2026, 3) == month


@pytest.mark.parametrize("words", ["21 партия", "22 партии", "25 партий"])
def test_russian_has_three_plurals(words):
    english = ("It will be published, but the {count} game still to play will change it.", "")
    count = int(words.split()[0])
    assert words in translation("ru").ngettext(*english, count).format(count=count)


@pytest.mark.parametrize("code", CODES)
def test_the_examples_to_type_are_understood(client, code):
    page = html.fromstring(client.get(f"/{code}/import").text)
    examples = page.xpath("//textarea/@placeholder | //dd/code/text()")
    read = (post(client, each, rating=1650).json["players"][0]["games"] for each in examples)
    assert [[(game["opponent"], game["score"]) for game in games] for games in read] == [
        [(1480, 1), (1822, 0.5), (None, 1)],
        [(1480, 1)],
        [(1822, 0.5)],
        [(1480, 1)],
    ]


def test_a_download_has_translated_headings_and_the_same_figures(client):
    english, russian = (
        list(csv.reader(post(client, inputs.CROSSTABLE, path, format="csv").text.splitlines()))
        for path in ("/import", "/ru/import")
    )
    assert "рейтинг" in ",".join(russian[0]).lower()
    assert [row[:6] for row in russian[1:]] == [row[:6] for row in english[1:]]
