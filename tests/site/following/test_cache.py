from concurrent.futures import ThreadPoolExecutor
from time import sleep

from tests.builders.chess_results import menu
from tests.site.following import pages


def status_of(client, query="tnr=1&snr=1"):
    return client.application.test_client().get(f"/api/v1/event?{query}").status_code


def test_one_fetch_serves_all_who_arrive_at_once(desk, upstream):
    client = desk()
    upstream.behave = lambda visit: (sleep(0.1), visit.serve())
    with ThreadPoolExecutor(40) as pool:
        queries = [f"tnr=1&snr={n % 5 or ''}" for n in range(40)]
        assert set(pool.map(lambda query: status_of(client, query), queries)) == {200}
    assert len(upstream.asked) == 3


def test_a_copy_is_kept_for_a_minute(ask, upstream, clock):
    ask()
    upstream.pages = pages.swiss("0 - 1")
    clock.now += 59
    assert (ask()["players"][0]["change"], len(upstream.asked)) == (4.8, 3)
    clock.now += 1
    assert (ask()["players"][0]["change"], len(upstream.asked)) == (12, 6)


def test_and_for_half_an_hour_once_the_event_is_finished(ask, upstream, clock):
    played = {1: "3w1 2b1", 2: "4b0 1w0", 3: "1b0 4w0", 4: "2w1 3b1"}
    upstream.pages["1/5"] = pages.crosstable(menu(2, 2), played)
    assert ask()["finished"]
    clock.now += 1799
    assert (ask()["stale"], len(upstream.asked)) == (False, 2)
    clock.now += 1
    assert (ask()["stale"], len(upstream.asked)) == (False, 4)


def test_visitors_of_a_missing_event_cost_three_requests(ask, upstream):
    for snr in range(1, 30):
        ask(f"tnr=9&snr={snr}", 404)
    assert len(upstream.asked) == 3


def test_the_event_that_was_asked_for_longest_ago_makes_room(desk, upstream):
    upstream.pages |= pages.swiss(tnr=2) | pages.swiss(tnr=3)
    for terms in ({"copies": 2}, {"weight": 50}):  # each has 4 players and 8 games
        client = desk(**terms)
        upstream.asked.clear()
        for tnr in (1, 2, 1, 3, 1, 2):
            status_of(client, f"tnr={tnr}")
        assert [each.page for each in upstream.asked[::3]] == ["1/0", "2/0", "3/0", "2/0"]


def test_a_fetch_goes_on_when_its_visitor_has_given_up(desk, upstream, released):
    client = desk(wait_for_first=0.5)
    upstream.behave = lambda visit: (released.wait(), visit.serve())
    assert status_of(client) == 504
    released.set()
    assert (status_of(client), len(upstream.asked)) == (200, 3)


def test_nobody_with_a_copy_to_read_waits_for_a_fetch_that_is_slow(desk, upstream, clock, released):
    client = desk(wait_for_newer=0.05)
    status_of(client)
    upstream.behave = lambda visit: released.wait()
    clock.now += 60
    page = client.get("/event?tnr=1").text
    assert ("too long" in page, 'data-every="3"' in page) == (False, True)
    assert client.get("/api/v1/event?tnr=1").json["stale"] is False
    clock.now += 30
    assert "too long" in client.get("/api/v1/event?tnr=1").json["notes"][0]


def test_a_page_says_that_it_is_fetching_and_asks_again(desk, upstream, clock, released):
    client = desk(wait_on_page=0.01)
    upstream.behave = lambda visit: (released.wait(), visit.serve())
    page = client.get("/event?tnr=1&snr=1")
    assert (page.status_code, "Fetching this event" in page.text) == (503, True)
    assert page.headers["Refresh"] == page.headers["Retry-After"] == "1"
    clock.now += 15
    slow = client.get("/event?tnr=1&snr=1")
    assert (slow.status_code, "Refresh" in slow.headers) == (504, False)
    released.set()
    assert (status_of(client), len(upstream.asked)) == (200, 3)


def test_queued_events_are_all_fetched_by_a_few_threads(desk, upstream, released):
    client = desk(fetching=2, wait_on_page=0)
    upstream.behave = lambda visit: (released.wait(), visit.serve())
    for tnr in range(2, 7):
        upstream.pages |= pages.swiss(tnr=tnr)
        assert client.get(f"/event?tnr={tnr}").status_code == 503
    assert len(upstream.asked) <= 2
    released.set()
    assert {status_of(client, f"tnr={tnr}") for tnr in range(2, 7)} == {200}


def test_only_so_many_events_are_queued(desk, upstream, released):
    client = desk(queued=2, wait_for_first=0.01)
    upstream.behave = lambda visit: released.wait()
    assert [status_of(client, f"tnr={tnr}") for tnr in (1, 2, 3)] == [504, 504, 503]
