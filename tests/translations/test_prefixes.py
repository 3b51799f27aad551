"""A language's prefix: what stays under it, and how the languages point to each other."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from lxml import etree, html

from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from ratingdesk.translations.translation import CODES
from tests.readers import inputs
from tests.site.addresses import PAGES
from tests.support import post

GAME = "/game?rating=1400&opp=1500&res=W&month=2026-12"
SHARED = ("/static/", "/api/v1/", "/api/openapi.json")


def tree(response):
    return html.fromstring(response.text)


def addresses_in(response):
    """All but the switcher's, and `hreflang`."""
    names = " or ".join(f"name()='{name}'" for name in ("href", "src", "action", "formaction"))
    found = tree(response).xpath(f"//*[not(@hreflang or @data-root)]/@*[{names}]")
    elsewhere = (each for each in found if not each.startswith(("#", "data:")))
    return {each.removeprefix("http://localhost") for each in elsewhere}


def strays(response, root="/de"):
    return {each for each in addresses_in(response) if not each.startswith((f"{root}/", *SHARED))}


def test_links_and_forms_stay_in_the_language(client):
    found = {address: strays(client.get(f"/de{address}")) for address in PAGES}
    assert {address: links for address, links in found.items() if links} == {}


@pytest.mark.parametrize("paste", [inputs.CROSSTABLE, inputs.USCF, inputs.LICHESS, "zzz"])
def test_an_import_stays_in_the_language(client, paste):
    assert strays(post(client, paste, "/de/import")) == set()


def test_redirects_stay_in_the_language(client):
    assert post(client, "I'm 1650, beat a 1480", "/de/import").location.startswith("/de/")
    assert urlsplit(client.get("/de").location).path == "/de/"


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt", "ru"])
def test_a_page_names_its_language_and_sets_no_cookie(client, code):
    page = client.get(f"/{code}{GAME}")
    assert tree(page).get("lang") == code
    assert "+12,8" in tree(page).findtext(".//title")
    assert "Set-Cookie" not in page.headers


def test_the_browsers_language_is_never_forced(client):
    page = client.get(GAME, headers={"Accept-Language": "de"})
    assert (page.status_code, tree(page).get("lang")) == (200, "en")


@pytest.mark.parametrize(
    ("address", "accepted", "offered"),
    [
        ("/", "de-AT, en;q=0.8", ["/de/"]),
        ("/", "la, pt-BR;q=0.9, en;q=0.8", ["/pt/"]),
        ("/", "en-GB, de;q=0.8", []),
        ("/", "de;q=0, la", []),
        ("/", "", []),
        ("/de/", "de", []),
        ("/de/", "en", ["/"]),
    ],
)
def test_the_home_page_offers_the_browsers_language(client, address, accepted, offered):
    page = client.get(address, headers={"Accept-Language": accepted})
    assert tree(page).xpath("//main//a[@hreflang]/@href") == offered
    assert "Accept-Language" in page.headers["Vary"]


@pytest.mark.parametrize(("accepted", "name"), [("en", "in English"), ("fr", "en français")])
def test_the_offer_is_in_the_language_offered(client, accepted, name):
    page = tree(client.get("/de/", headers={"Accept-Language": accepted}))
    assert name in page.xpath("string(//main//a[@hreflang])")


@pytest.mark.parametrize("root", ["", "/fr"])
def test_the_switcher_and_hreflang_keep_the_result(client, root):
    page = tree(client.get(root + GAME))
    wanted = {"en": GAME, **{code: f"/{code}{GAME}" for code in CODES}}
    assert {a.get("hreflang"): a.get("href") for a in page.xpath("//a[@hreflang]")} == wanted
    alternates = {
        each.get("hreflang"): each.get("href") for each in page.xpath("//link[@hreflang]")
    }
    wanted["x-default"] = GAME
    assert alternates == {code: f"http://localhost{path}" for code, path in wanted.items()}


def test_the_sitemap_has_each_page_in_each_language(client):
    entries = etree.fromstring(client.get("/sitemap.xml").data)
    versions = {each.findtext("{*}loc"): each.xpath("*/@href") for each in entries}
    faq = {f"http://localhost{root}/faq" for root in ("", *(f"/{code}" for code in CODES))}
    assert len(versions) == 23 * (1 + len(CODES))
    assert all(set(versions[address]) == faq for address in faq)


def test_robots_keep_off_followed_events_in_every_language(client):
    closed = re.findall("Disallow: (.*)", client.get("/robots.txt").text)
    roots, pages = (
        ["", *(f"/{code}" for code in CODES)],
        ("event?", "group?", "player?", "online?*user="),
    )
    assert closed == ["/api/", *(f"{root}/{page}" for root in roots for page in pages)]


def test_json_is_english(client):
    assert client.get("/de/api/v1/game?rating=x").json == client.get("/api/v1/game?rating=x").json


def test_a_missing_page_is_in_the_language_if_we_have_it(client):
    pages = [client.get(address) for address in ("/de/nowhere", "/la/game", "/dessert", "/de/fr/")]
    assert [page.status_code for page in pages] == [404] * 4
    assert [tree(page).get("lang") for page in pages] == ["de", "en", "en", "de"]


def test_an_installed_site_starts_in_the_language(client):
    [address] = tree(client.get("/es/")).xpath("//link[@rel='manifest']/@href")
    manifest = client.get(address).json
    assert (manifest["start_url"], manifest["share_target"]["action"]) == ("/es/", "/es/event")


def test_behind_a_proxy_the_language_follows_the_hosts_prefix():
    client = create_app(Settings(proxies=1)).test_client()
    page = client.get(f"/de{GAME}", headers={"X-Forwarded-Prefix": "/r"})
    assert all(each.startswith(("/r/de/", "/r/static/", "/r/api/")) for each in addresses_in(page))
    assert tree(page).xpath("//a[@hreflang='en' or @hreflang='ru']/@href") == [
        f"/r{GAME}",
        f"/r/ru{GAME}",
    ]


def test_a_correction_goes_to_the_hosts_tracker_or_the_faq_says_how(client):
    def correction(client, address):
        return tree(client.get(address)).xpath("//footer/p/a/@href")

    hosted = create_app(Settings(issues_url="https://example.org/new")).test_client()
    [tracker] = correction(hosted, "/fr/faq")
    assert "(fr)" in parse_qs(urlsplit(tracker).query)["title"][0]
    assert correction(client, "/fr/game") == ["/fr/faq#translations"]
    assert tree(client.get("/fr/faq")).xpath("//*[@id='translations']")
    assert correction(client, "/game") == []
