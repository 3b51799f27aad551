"""Adding an event to a season gives what typing it would."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.rating.test_doubts import card
from tests.support import post, query, text_of

OCTOBER = f"rating=1800&k=20&event_month=2026-10&{query('W1800 D1900')}"


def added(client, kept, text, **options):
    reply = post(client, text, "/import", into="season", kept=kept, **options)
    return client.get(reply.location).location


def stated(address, name):
    return parse_qs(urlsplit(address).query, keep_blank_values=True).get(name)


def test_a_paste_takes_the_month_that_was_typed_for_it(client):
    address = added(client, f"{OCTOBER}&event_month=2026-11", "1700 W")
    assert stated(address, "event_month") == ["2026-10", "2026-11"]


@pytest.mark.parametrize(("own", "new_rating"), [("", 1822), ("1750", 1813)])
def test_an_earlier_event_is_the_same_pasted_and_typed(client, api, own, new_rating):
    # From 1800, September's win makes 1810, and October adds 9.8 and 2.4. With a rating of its
    # own, September leaves October's as it was: 1800, 10 and 2.8.
    pasted = added(client, OCTOBER, "1800 W", month="2026-09", rating=own)
    typed = f"/season?{OCTOBER}&event=1&event=1&event=2&{query('W1800')}&event_month=2026-09"
    typed += f"&event_rating=&event_rating={own}"
    assert api(pasted)["new_rating"] == api(typed)["new_rating"] == new_rating


@pytest.mark.parametrize(
    ("text", "month", "events"),
    [
        ("1800 L, 1900 W", "2026-10", 2),  # a return match
        ("1800 W, 1900 D, 1700 L", "2026-10", 1),
        ("1800 W, 1900 D, 1700 L", "2026-11", 1),  # it ran over the month's end
        ("1800 W, 1900 D", "2026-12", 2),
    ],
)
def test_an_event_is_there_once_and_a_return_match_twice(client, text, month, events):
    assert len(stated(added(client, OCTOBER, text, month=month), "event_month")) == events


def test_the_next_opponent_is_in_the_latest_event(client):
    months = "event_month=2026-12&event_month=2026-09"
    season = f"/season?rating=1800&{months}&{query('W1800 W1700')}&event=1&event=2"
    assert 'id="next"' in client.get(season).text
    address = client.get(f"{season}&next=1650").location
    assert (stated(address, "opp"), stated(address, "event")) == (
        ["1800", "1650", "1700"],
        ["1", "1", "2"],
    )


def test_what_the_season_could_not_ask_is_asked_first(client):
    page = post(client, card(born=2007, updated="04.01.2026"), "/import", into="season", kept="")
    assert "+43.2 to 1694 if it began in December 2025" in text_of(page)
    assert "/season?add=%2Ftournament%3Frating%3D1651%26month%3D2025-12" in page.text
