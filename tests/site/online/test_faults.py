"""The stand-ins slow, down, limiting and serving nonsense."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from time import sleep

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.builders.chess_results import stand_in

BOTH = pytest.mark.parametrize("site", ["lichess", "chesscom"])
NAMES = {"lichess": "Lichess", "chesscom": "Chess.com"}


def saying(body):
    return lambda visit: visit.reply(200, body)


FAULTS = {
    "slow": (lambda visit: sleep(2), 504, "is taking too long"),
    "down": (lambda visit: None, 502, "is not answering"),
    "500": (lambda visit: visit.reply(500), 502, "is not answering"),
    "403": (lambda visit: visit.reply(403), 502, "is not answering"),
    "429": (lambda visit: visit.reply(429), 502, "is overloaded"),
    "noise": (saying(random.Random(1).randbytes(999)), 502, "sent a page that we cannot read"),
    "html": (saying(b"<html>Just a moment</html>"), 502, "sent a page that we cannot read"),
    "cut": (saying(b'{"id": "amber_rook", "perfs": {'), 502, "sent a page that we cannot read"),
    "deep": (saying(b"[" * 100_000), 502, "sent a page that we cannot read"),
    "error": (saying(b'{"error": "Oops"}'), 502, "sent a page that we cannot read"),
    "loop": (lambda visit: visit.reply(302, headers={"Location": visit.path}), 502, "sent us on"),
}


def get(client, site, user="amber_rook", root="/api/v1"):
    return client.get(f"{root}/online?pool={site}&user={user}")


def for_games(upstream, behave):
    """The profile is served as ever."""
    usual = upstream.behave
    upstream.behave = lambda visit: (behave if "/games" in visit.path else usual)(visit)


@BOTH
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_gives_a_message_or_else_the_last_good_copy(desk, upstream, clock, site, name):
    behave, status, words = FAULTS[name]
    client = desk(request=0.5)
    good = get(client, site).json
    upstream.behave = behave
    clock.now += 300
    stale = get(client, site).json
    assert (stale["rating"], stale["fetched"]) == (good["rating"], good["fetched"])
    assert (stale["stale"], f"{NAMES[site]} {words}" in stale["notes"][0]) == (True, True)
    assert "last good copy, from just now" in stale["notes"][0]

    refused = get(client, site, "another", root="")
    assert (refused.status_code, f"{NAMES[site]} {words}" in refused.text) == (status, True)
    assert int(refused.headers["Retry-After"]) > 0
    assert 'name="rating"' in refused.text  # so that the visitor can go on without the site


@BOTH
@pytest.mark.parametrize("name", [*FAULTS, "404"])
def test_the_profile_is_answered_without_the_games(desk, upstream, site, name):
    for_games(upstream, FAULTS[name][0] if name in FAULTS else lambda visit: visit.reply(404))
    found = get(desk(request=0.5), site).json
    assert (found["rating"] > 1500, found["history"], found["stale"]) == (True, None, False)
    assert found["notes"][0].startswith(f"The recent games are missing. {NAMES[site]}")


def test_slow_games_follow(desk, upstream, released):
    client, usual = desk(wait_for_extra=0), upstream.behave
    for_games(upstream, lambda visit: (released.wait(), usual(visit)))
    assert get(client, "lichess").json["history"] is None
    assert "data-pending" in get(client, "lichess", root="").text
    released.set()
    get(client, "lichess", "nobody")  # which waits its turn behind them
    assert get(client, "lichess").json["history"]["games"] == 200


def test_profiles_go_before_games(desk, upstream, released):
    client, usual = desk(wait_for_extra=0, wait_for_first=0.3), upstream.behave
    for_games(upstream, lambda visit: (released.wait(), usual(visit)))
    assert any(get(client, "lichess").status_code == 200 for _ in range(50))
    get(client, "lichess_rapid")
    assert get(client, "lichess", "nobody").status_code == 504
    released.set()
    assert any(sleep(0.01) or get(client, "lichess_rapid").json["history"] for _ in range(1000))
    assert ["/games/" in each.path for each in upstream.asked] == [False, True, False, True]


@BOTH
def test_one_request_at_a_time(desk, upstream, site):
    client, busy, clashes = desk(), Lock(), []

    def alone(visit):
        if busy.acquire(blocking=False):
            sleep(0.02)
            busy.release()
        else:
            clashes.append(visit.path)
        visit.reply(404)

    upstream.behave = alone
    with ThreadPoolExecutor(8) as pool:
        clients = [client.application.test_client() for _ in range(8)]
        list(pool.map(get, clients, [site] * 8, [f"user{n}" for n in range(8)]))
    assert (len(upstream.asked), clashes) == (8, [])


def test_a_429_stops_that_site_alone_for_a_minute(ask, upstream, clock):
    usual, upstream.behave = upstream.behave, lambda visit: visit.reply(429)
    ask("lichess", "first", 502)
    upstream.behave = usual
    clock.now += 58
    ask("lichess", status=502)
    assert len(upstream.asked) == 1
    ask("chesscom")
    clock.now += 2
    ask("lichess")


def test_a_redirect_to_another_origin_is_not_followed(ask, upstream):
    with stand_in() as other:
        upstream.behave = lambda visit: visit.reply(302, headers={"Location": other.url})
        assert "do not follow" in ask("lichess", status=502)["errors"]["server"][0]
        assert other.asked == []


def places(value, path=()):
    yield path
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value[:3])
        if isinstance(value, list)
        else ()
    )
    for key, each in inner:
        yield from places(each, (*path, key))


ODD = [None, True, -1, 0, 9999, -9999, 1e308, float("nan"), 10**40, "", "x", "<b>", [], {}, [[]]]


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_value_in_any_place_is_no_fault_of_ours(desk, upstream, caplog, data):
    sound = dict(upstream.pages)
    path = data.draw(
        st.sampled_from(
            [
                each
                for each in sound
                if "rapid" in each
                or "/user/a" in each
                or each.endswith(("stats", "archives", "03"))
            ]
        )
    )
    lines = [json.loads(line) for line in sound[path].splitlines()]
    *way, last = data.draw(st.sampled_from(list(places(lines))[1:]))
    part = lines
    for key in way:
        part = part[key]
    part[last] = data.draw(st.sampled_from(ODD))
    upstream.pages[path] = "\n".join(map(json.dumps, lines))
    page = get(desk(), "lichess_rapid" if path.startswith("/api") else "chesscom_blitz", root="")
    upstream.pages.update(sound)
    assert (page.status_code in (200, 404, 502), caplog.text) == (True, "")
