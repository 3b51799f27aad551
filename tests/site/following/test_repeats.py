"""A crowd is answered from what is already rated and drawn, and never with an old figure."""

import gzip
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from flask import template_rendered

from calculators.months import Month
from ratingdesk import clock as calendar
from ratingdesk.remote import fetched
from ratingdesk.site.following import rating, views
from ratingdesk.site.following.memo import Memo
from tests.builders.ratinglist import Invented
from tests.ratinglist.lists import combined
from tests.site.following import pages
from tests.support import text_of

PLAYER, TABLE = "/event?tnr=1&snr=1", "/event?tnr=1"
ADDRESSES = [PLAYER, TABLE, f"{TABLE}&format=csv", f"/api/v1{PLAYER}", f"/api/v1{TABLE}"]


@pytest.fixture
def work(following_app, monkeypatch):
    """Counts the events that are rated and the pages that are drawn."""
    done, rate = Counter(), rating.rate_followed
    monkeypatch.setattr(rating, "rate_followed", lambda *a: done.update(["rated"]) or rate(*a))
    with template_rendered.connected_to(lambda *_, **__: done.update(["drawn"]), following_app):
        yield done


@pytest.fixture
def load(following_app, host, monkeypatch):
    """Loads December's list, on which Ash has this K."""
    monkeypatch.setitem(following_app.config, "RATING_LISTS", host.lists)
    return lambda k: host.load(
        combined([Invented(990001, "Ash, Ann", "ENG", (1800, k), 1990)]), Month(2026, 12)
    )


def again(client, address, held):
    return client.get(address, headers={"If-None-Match": held.headers["ETag"]})


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_refresh_is_a_304_until_there_is_news(desk, upstream, clock, work, address):
    client = desk()
    first = client.get(address)
    work.clear()
    clock.now += 61
    same = again(client, address, first)
    assert (same.status_code, same.data, len(upstream.asked), work) == (304, b"", 6, {})
    assert (same.headers["ETag"], same.cache_control.no_cache) == (first.headers["ETag"], True)
    upstream.pages = pages.swiss("0 - 1")
    clock.now += 61
    news = again(client, address, first)
    assert (news.status_code, "1812" in news.text) == (200, True)


def test_a_304_and_a_kept_table_tell_the_copys_age(desk, monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(UTC) + timedelta(minutes=5)

    client = desk()
    player, _ = client.get(PLAYER), client.get(TABLE)
    monkeypatch.setattr(fetched, "datetime", Later)
    same = again(client, PLAYER, player)
    assert (same.status_code, int(same.headers["Fetched-Ago"]) // 60) == (304, 5)
    assert "Checked 5 minutes ago" in text_of(client.get(TABLE))


@pytest.mark.parametrize("address", [PLAYER, TABLE])
def test_a_failing_site_is_news(desk, upstream, clock, address):
    client = desk()
    first = client.get(address)
    upstream.behave = lambda visit: visit.reply(502)
    clock.now += 61
    assert "last good copy" in again(client, address, first).text


def test_an_event_is_rated_once_for_each_copy_and_set_of_options(desk, upstream, clock, work):
    client = desk()

    def ratings_after(options):
        for address in (*ADDRESSES, f"/de{TABLE}", f"{TABLE}&snr=2&born=2015"):
            assert client.get(address + options).status_code == 200
        return work["rated"]

    assert [ratings_after(each) for each in ("", "&speed=rapid", "", "&speed=rapid")] == [
        1,
        2,
        2,
        2,
    ]
    upstream.pages = pages.swiss("0 - 1")
    clock.now += 61
    assert ratings_after("") == 3


def test_one_visitors_age_is_not_anothers(ask):
    changes = [ask(f"tnr=1&snr=1{own}")["players"][0]["change"] for own in ("&born=2015", "")]
    assert changes == [9.6, 4.8]


def test_a_table_is_drawn_once_for_each_language(desk, work):
    client = desk()
    tables = [client.get(prefix + TABLE).text for prefix in ("", "/de", "", "/de")]
    assert (work["drawn"], tables[:2]) == (2, tables[2:])
    assert ['<html lang="de"' in each for each in tables[:2]] == [False, True]


def test_a_kept_table_is_compressed_only_for_those_who_ask(desk):
    client = desk()
    for _ in range(2):
        packed, plain = client.get(TABLE, headers={"Accept-Encoding": "gzip"}), client.get(TABLE)
        # They are two drawings, between which a second may pass.
        bodies = (gzip.decompress(packed.data), plain.data)
        one, other = (re.sub(rb'data-seconds="[0-9]+"', b"", each) for each in bodies)
        assert (one, "Accept-Encoding" in plain.vary) == (other, True)


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_new_list_gives_new_figures(desk, load, address):
    client = desk()
    load(k=10)
    first = client.get(address)
    load(k=40)
    for new in (again(client, address, first), client.get(address)):
        assert (new.status_code, "1810" in new.text, "1810" in first.text) == (200, True, False)


def test_so_does_one_that_is_loaded_while_the_table_is_drawn(desk, load, monkeypatch):
    client, draw = desk(), views.render_template
    load(k=10)
    with monkeypatch.context() as patch:
        patch.setattr(views, "render_template", lambda *a, **k: load(k=40) and draw(*a, **k))
        first = client.get(TABLE)
    assert ["1810" in e.text for e in (again(client, TABLE, first), client.get(TABLE))] == [
        True
    ] * 2


@pytest.mark.parametrize("address", [PLAYER, TABLE])
def test_a_new_month_gives_new_figures(desk, upstream, monkeypatch, address):
    """With no date, an event is of this month."""
    upstream.pages = {
        key: text.replace("2026/12/01 to 2026/12/09", "").replace("06.12.2026 20:41:16", "")
        for key, text in pages.swiss().items()
    }
    client = desk()
    first = client.get(address)
    monkeypatch.setattr(calendar, "this_month", lambda: Month(2027, 2))
    for new in (again(client, address, first), client.get(address)):
        assert ["February 2027" in each.text for each in (first, new)] == [False, True]


def test_what_is_kept_has_a_bound():
    memo = Memo(10, len)
    for key in "abc":
        memo.keep(key, "four")
    assert [memo.get(key) for key in "abc"] == [None, "four", "four"]
    memo.keep("d", "more than the room")
    assert [bool(memo.get(key)) for key in "bcd"] == [False, False, True]


def test_a_tables_address_is_not_kept(desk, following_app):
    """It can be far larger than the table, and say where a visitor came from."""
    desk().get(f"{TABLE}&from=a-mail")
    (key,) = following_app.config["DRAWN_TABLES"]._kept
    assert "a-mail" not in repr(key)
