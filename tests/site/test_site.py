import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from benchmarks.weight import first_visit
from ratingdesk import __version__
from ratingdesk.settings import SettingError, Settings
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.factory import create_app
from ratingdesk.site.prefixes import code_in
from ratingdesk.translations.translation import ENGLISH
from tests.support import example, link, text_of

GAME = "/game?rating=1400&opp=1500&res=W"
FIXED = f"{GAME}&month=2026-12"


def test_every_link_on_every_page_works(client):
    listed = re.findall(r"<loc>http://localhost(.*?)</loc>", client.get("/sitemap.xml").text)
    pages = [each for each in listed if code_in(each) == ENGLISH]
    assert len(pages) == 23
    links = set()
    for address in (*pages, *(example(mode) for mode in MODES)):
        page = client.get(address)
        assert page.status_code == 200
        assert not re.search(r"<script(?![^>]* src=)|\sstyle=|\son[a-z]+=", page.text)
        links.update(re.findall(r'(?:href|src)="([^"#]+)', page.text))
    for address in links:
        assert address.startswith(("/", "http://localhost/"))
        assert client.get(html.unescape(address)).status_code == 200, address


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (
            "/tables",
            [
                "392–411 0.92 0.08",
                "736 or more 1.00 0.00",
                "0.75 +193 0.25 −193",
                "6½ 2434 2284 2234 2084",
            ],
        ),
        (
            "/method",
            [
                "20 × (1 − 0.36) = +12.8",
                "K 36 and reaches 2178",
                "= 6.64",
                "+5.51 / −0.19 / −5.87",
                "+11.11",
            ],
        ),
        (
            "/faq",
            [
                "64.0%",
                "76.0%",
                "90.9%",
                "performance of 1993",
                "+25.6",
                "under 1724",
                "40 for your first 30 games",
            ],
        ),
        ("/privacy", ["go to the server", "Nothing is stored"]),
        ("/robots.txt", ["Sitemap: http://localhost/sitemap.xml"]),
    ],
)
def test_reference_pages(client, address, words):
    page = text_of(client.get(address))
    assert [each for each in words if each not in page] == []


def test_forms_and_links_write_the_month(client):
    assert re.search(r'name="month"[^>]*value="2026-12"', client.get("/game").text)
    assert "month=2026-12" in link(client.get(GAME), "Copy link")


def test_a_shared_link_previews_its_answer(client):
    page = client.get(GAME).text
    assert "<title>New FIDE rating: 1413 or 1426 (+12.8 or +25.6)" in page
    assert 'property="og:title" content="New FIDE rating: 1413 or 1426 (+12.8 or +25.6)"' in page


@pytest.mark.parametrize(
    ("url", "heading"),
    [("https://example.org/new?label=bug", "title"), ("mailto:desk@example.org", "subject")],
)
def test_report_a_problem(url, heading):
    address = link(create_app(Settings(issues_url=url)).test_client().get(GAME), "Report a problem")
    fields = parse_qs(urlsplit(address).query)
    assert address.startswith(url)
    assert heading in fields
    assert "http://localhost/game?rating=1400" in fields["body"][0]
    assert __version__ in fields["body"][0]


def test_without_a_tracker_the_report_is_text_to_copy(client):
    assert f"Version: Rating Desk {__version__}" in text_of(client.get(GAME))


@pytest.mark.parametrize("encoding", ["gzip", "br"])
@pytest.mark.parametrize("root", ["", "/ru"])
def test_a_first_visit_is_light(app, encoding, root):
    sizes = first_visit(app, encoding, root)
    assert len(sizes) <= 5  # the page, its style, script and icon, and the manifest
    assert sum(sizes.values()) < 30_000


@pytest.mark.parametrize("root", ["", "/api/v1"])
@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_results_that_fix_their_month_are_cacheable(client, root, encoding):
    first = client.get(root + FIXED, headers={"Accept-Encoding": encoding})
    again = {"Accept-Encoding": encoding, "If-None-Match": first.headers["ETag"]}
    assert "max-age=86400" in first.headers["Cache-Control"]
    assert client.get(root + FIXED, headers=again).status_code == 304
    assert client.get(f"{root}{FIXED}&k=40", headers=again).status_code == 200
    assert client.get(root + GAME).headers["Cache-Control"] == "no-cache"


def test_only_versioned_files_are_cached_for_good(client):
    versioned = re.search(r'"(/static/site.css\?v=\w+)"', client.get("/").text)[1]
    assert "immutable" in client.get(versioned).headers["Cache-Control"]
    assert client.get("/static/site.css?v=old").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("address", ["/", GAME, "/nowhere", "/api/v1/elo"])
def test_security_headers_and_no_cookie(client, address):
    headers = client.get(address).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == (
        "nosniff",
        "no-referrer",
    )
    assert "Set-Cookie" not in headers
    assert ("Access-Control-Allow-Origin" in headers) == address.startswith("/api")


def test_missing_pages(client):
    assert "What did I gain?" in text_of(client.get("/nowhere"))
    assert list(client.get("/api/v1/nowhere").json["errors"]) == ["path"]
    assert "GET" in client.post("/faq").headers["Allow"]


def test_a_crash_is_explained_and_logged_without_the_input(client, caplog, monkeypatch):
    monkeypatch.setattr("ratingdesk.site.modes.elo.two_players", lambda white, *_: int(f"x{white}"))
    address = "/elo?white=1777&black=1500&result=1-0"
    page, answer = client.get(address), client.get(f"/api/v1{address}")
    assert (page.status_code, answer.status_code, list(answer.json["errors"])) == (
        500,
        500,
        ["server"],
    )
    assert "The fault is ours" in page.text
    assert "ValueError" in caplog.text
    assert "1777" not in caplog.text


def test_a_proxy_is_believed_only_when_set(client):
    headers = {
        "X-Forwarded-Prefix": "/r",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Host": "example.org",
    }
    behind = create_app(Settings(proxies=1)).test_client().get(GAME, headers=headers)
    assert link(behind, "Copy link").startswith("https://example.org/r/game?")
    assert all(
        path.startswith("/r/") for path in re.findall(r'(?:href|src|action)="(/[^"]*)', behind.text)
    )
    assert link(client.get(GAME, headers=headers), "Copy link").startswith("http://localhost/game?")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("RATINGDESK_MAX_IMPORTS", "0"),
        ("RATINGDESK_PROXIES", "yes"),
        ("RATINGDESK_ISSUES_URL", "javascript:x"),
    ],
)
def test_a_bad_setting_is_named(name, text):
    with pytest.raises(SettingError, match=name):
        Settings.from_environment({name: text})
