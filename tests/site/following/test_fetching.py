"""The stand-in slow, down, cut short, redirecting and serving nonsense."""

import gzip
import random
import tracemalloc
from email.utils import formatdate
from time import sleep, time

import httpx
import pytest

from ratingdesk import __version__
from ratingdesk.remote.errors import LedAwayError
from ratingdesk.remote.fetching import MAX_PAGE_BYTES
from ratingdesk.remote.mirrors import MirrorFetcher
from ratingdesk.remote.pace import Pace
from ratingdesk.settings import CHESS_RESULTS
from tests.site.following import pages


def drips(visit):
    for letter in b"HTTP/1.1 200 OK\r\nX-Slow: " + b"x" * 200:
        visit.wfile.write(bytes([letter]))
        sleep(0.02)


def packed(visit, body, encoding="gzip"):
    visit.reply(200, gzip.compress(body), {"Content-Encoding": encoding})


HUGE = gzip.compress(b" " * (MAX_PAGE_BYTES + 1))
FAULTS = {
    "slow": (lambda visit: sleep(2), 504, "too long"),
    "dripping": (drips, 504, "too long"),
    "down": (lambda visit: None, 502, "not answering"),
    "500": (lambda visit: visit.reply(500), 502, "not answering"),
    "403": (lambda visit: visit.reply(403, visit.body), 502, "not answering"),
    "429": (lambda visit: visit.reply(429), 502, "overloaded"),
    "cut in transit": (
        lambda visit: visit.reply(200, visit.body[:-40], {"Content-Length": "99999"}),
        502,
        "not answering",
    ),
    "cut at its source": (lambda visit: visit.reply(200, visit.body[:-40]), 502, "cannot read"),
    "empty": (lambda visit: visit.reply(200), 502, "cannot read"),
    "noise": (lambda visit: visit.reply(200, random.Random(1).randbytes(9999)), 502, "cannot read"),
    "other page": (lambda visit: visit.reply(200, b"<html>Sign in</html>"), 502, "cannot read"),
    "huge": (lambda visit: visit.reply(200, HUGE, {"Content-Encoding": "gzip"}), 502, "too large"),
    "cut while packed": (
        lambda visit: visit.reply(
            200, gzip.compress(visit.body)[:-9], {"Content-Encoding": "gzip"}
        ),
        502,
        "cannot read",
    ),
    "packed twice": (lambda visit: packed(visit, visit.body, "gzip, gzip"), 502, "cannot read"),
    "loop": (lambda visit: visit.reply(302, headers={"Location": visit.path}), 502, "sent us on"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_gives_a_message_or_else_the_last_good_copy(desk, upstream, clock, name):
    behave, status, words = FAULTS[name]
    client = desk(request=0.5)
    good = client.get("/api/v1/event?tnr=1&snr=1").json
    upstream.behave = behave
    clock.now += 60
    stale = client.get("/api/v1/event?tnr=1&snr=1").json
    assert (stale["players"], stale["fetched"]) == (good["players"], good["fetched"])
    assert (stale["stale"], words in stale["notes"][0]) == (True, True)
    assert "last good copy, from just now" in stale["notes"][0]

    refused = client.get("/event?tnr=2")
    assert (refused.status_code, words in refused.text) == (status, True)
    assert int(refused.headers["Retry-After"]) > 0


def test_a_page_is_not_inflated_past_the_limit(ask, upstream):
    body = gzip.compress(bytes(6 * MAX_PAGE_BYTES))  # one read's worth
    upstream.behave = lambda visit: visit.reply(200, body, {"Content-Encoding": "gzip"})
    tracemalloc.start()
    try:
        assert "too large" in ask("tnr=1", 502)["errors"]["server"][0]
        assert tracemalloc.get_traced_memory()[1] < 4 * MAX_PAGE_BYTES
    finally:
        tracemalloc.stop()


def test_a_404_is_no_such_event(ask, upstream):
    upstream.behave = lambda visit: visit.reply(404)
    assert "no event" in ask(status=404)["errors"]["tnr"][0]


def test_we_name_ourselves_and_send_nothing_of_the_visitors(desk, upstream):
    upstream.behave = lambda visit: packed(visit, visit.body)
    link = "https://s1.chess-results.com/tnr1.aspx?art=9&snr=1&secret=x"
    answer = desk().get("/api/v1/event", query_string={"link": link}, headers={"User-Agent": "x"})
    assert answer.json["players"][0]["change"] == 4.8
    assert {each.agent for each in upstream.asked} == {
        f"RatingDesk/{__version__} (chess rating calculator)"
    }
    assert upstream.asked[0].path == "/tnr1.aspx?lan=1&art=0&turdet=YES&zeilen=99999"


def test_a_redirect_within_the_stand_in_is_followed(ask, upstream):
    def to_mirror(visit):
        if visit.path.startswith("/s1/"):
            visit.serve()
        else:
            visit.reply(302, headers={"Location": f"/s1{visit.path}"})

    upstream.behave = to_mirror
    assert (ask()["players"][0]["change"], len(upstream.asked)) == (4.8, 4)


def in_process(handler):
    """The real site's rules, with no socket at all."""
    asked = []

    def noted(request):
        asked.append(request.url.host)
        return handler(request)

    return MirrorFetcher(CHESS_RESULTS, Pace(0), 1, transport=httpx.MockTransport(noted)), asked


@pytest.mark.parametrize(
    "target",
    ["https://example.org/", "//example.org/", "http://s1.chess-results.com/", "file:///a"],
)
def test_a_redirect_elsewhere_is_not_followed(target):
    fetcher, asked = in_process(lambda request: httpx.Response(302, headers={"Location": target}))
    with pytest.raises(LedAwayError):
        fetcher.get("/tnr1.aspx")
    assert asked == ["chess-results.com"]


def test_the_mirror_is_remembered():
    def site(request):
        if request.url.host == "chess-results.com":
            return httpx.Response(
                302, headers={"Location": "https://s2.chess-results.com/tnr1.aspx"}
            )
        return httpx.Response(200, text="page")

    fetcher, asked = in_process(site)
    assert [fetcher.get("/tnr1.aspx") for _ in range(2)] == ["page", "page"]
    assert asked == ["chess-results.com", "s2.chess-results.com", "s2.chess-results.com"]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_for_every_event(ask, upstream, clock, status, as_date):
    wait = formatdate(time() + 300, usegmt=True) if as_date else "300"
    upstream.behave = lambda visit: visit.reply(status, headers={"Retry-After": wait})
    ask(status=502)
    upstream.behave, upstream.pages = lambda visit: visit.serve(), pages.swiss(tnr=2)
    clock.now += 290
    ask("tnr=2", 502)
    assert len(upstream.asked) == 1
    clock.now += 12
    assert len(ask("tnr=2")["players"]) == 4


def test_one_broken_event_is_asked_for_less_and_less_often(ask, upstream, clock):
    upstream.behave = lambda visit: visit.reply(500)
    for _ in range(16 * 6):
        ask(status=502)
        clock.now += 10
    # After 0, 1, 3, 7 and 15 minutes.
    assert len(upstream.asked) == 5


def test_faults_across_events_pause_them_all(ask, upstream):
    upstream.behave = lambda visit: visit.reply(500)
    for tnr in range(1, 9):
        ask(f"tnr={tnr}", 502)
    assert len(upstream.asked) == 3


def test_the_pace_is_one_a_second_after_a_burst_of_three(clock):
    pace, start, times = Pace(1), clock.now, []
    for _ in range(6):
        pace.wait()
        times.append(clock.now - start)
    assert times == [0, 0, 0, 1, 2, 3]


def test_the_pace_is_shared_by_all_events(desk, clock):
    client, start = desk(interval=1), clock.now
    for tnr in range(2, 12):
        client.get(f"/api/v1/event?tnr={tnr}")
    assert clock.now - start == 7
