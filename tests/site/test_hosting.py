"""What a host can set, and what their monitor is told."""

import pytest
from lxml import html

from ratingdesk import __version__
from ratingdesk.settings import SettingError, Settings
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.factory import create_app

FEDERATION = {
    "RATINGDESK_SITE_NAME": "Échecs <b> & Co",
    "RATINGDESK_DEFAULT_SYSTEM": "USCF",
    "RATINGDESK_LEGAL_URL": "https://example.org/legal?a&b",
}


@pytest.fixture(scope="module")
def own():
    return create_app(Settings.from_environment(FEDERATION)).test_client()


def test_status_without_a_list(api):
    blank = {"list_month": None, "list_is_current": None}
    assert api("/status") == {"version": __version__, **blank, "following": False}


def test_a_federations_name_and_legal_notice(own, client):
    page, name = own.get("/faq").text, "Échecs &lt;b&gt; &amp; Co"
    assert (f" · {name}</title>" in page, f'site_name" content="{name}"' in page) == (True, True)
    assert '<a href="https://example.org/legal?a&amp;b">Legal notice</a>' in page
    assert own.get("/manifest.webmanifest").json["name"] == "Échecs <b> & Co"
    usual = client.get("/faq").text
    assert ("Not affiliated" in page, "Not affiliated" in usual) == (False, True)
    assert "Legal notice" not in usual


@pytest.mark.parametrize("name", FEDERATION)
def test_a_changed_setting_renews_what_browsers_hold(app, name):
    changed = create_app(Settings.from_environment({name: FEDERATION[name]}))
    assert changed.config["FINGERPRINT"] != app.config["FINGERPRINT"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RATINGDESK_DEFAULT_SYSTEM", "ecf"),
        ("RATINGDESK_LEGAL_URL", "javascript:alert(1)"),
        ("RATINGDESK_SITE_NAME", "x" * 61),
        ("RATINGDESK_SITE_NAME", "\udcff"),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    with pytest.raises(SettingError, match=name):
        Settings.from_environment({name: value})


def chosen(page):
    return html.fromstring(page.text).xpath("string(//select[@name='system']/*[@selected]/@value)")


@pytest.mark.parametrize("path", ["/game", "/de/tournament", "/target", "/odds?from=a-mail"])
def test_a_blank_form_has_the_default_system(own, client, path):
    assert (own.get(path).status_code, chosen(own.get(path))) == (200, "uscf")
    assert chosen(client.get(path)) == "fide"


def test_a_page_without_that_system_is_blank_as_ever(own):
    assert {own.get(f"/{mode.slug}").status_code for mode in MODES} == {200}


def test_an_address_means_the_same_on_every_site(own, client):
    address = "/game?rating=1400&opp=1500&res=W&k=20"
    assert own.get(f"/api/v1{address}").json == client.get(f"/api/v1{address}").json
    assert (chosen(own.get(address)), "+12.8" in own.get(address).text) == ("fide", True)


def test_games_typed_on_the_page_take_the_default_system_and_their_link_carries_it(own, client):
    typed = {"text": "My rating 1650\n1480 W"}
    assert "system=uscf" in own.post("/import", data=typed).location
    assert "system=uscf" not in own.post("/import", data=typed | {"system": "fide"}).location
    answer, usual = (each.post("/api/v1/import", data=typed).json for each in (own, client))
    assert answer == usual
