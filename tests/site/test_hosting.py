"""What a host can set, and what their monitor is told."""

import pytest

from ratingdesk import __version__
from ratingdesk.settings import SettingError, Settings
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
