from concurrent.futures import ThreadPoolExecutor, as_completed
from time import sleep

from ratingdesk.settings import FOLLOWING_SLOTS, Settings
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


def test_only_so_many_visitors_wait_and_other_events_are_still_served(desk, upstream, released):
    client = desk(waiting=2)
    status_of(client)
    upstream.pages |= pages.swiss(tnr=2)
    upstream.behave = lambda visit: (released.wait(), visit.serve())
    with ThreadPoolExecutor(5) as pool:
        visits = as_completed(pool.submit(status_of, client, "tnr=2") for _ in range(5))
        assert [next(visits).result() for _ in range(3)] == [503] * 3
        assert status_of(client) == 200
        released.set()
        assert [each.result() for each in visits] == [200] * 2


def test_only_so_many_events_are_queued(desk, upstream, released):
    client = desk(queued=2, wait_for_first=0.01)
    upstream.behave = lambda visit: released.wait()
    assert [status_of(client, f"tnr={tnr}") for tnr in (1, 2, 3)] == [504, 504, 503]


def test_visitors_who_wait_have_threads_of_their_own():
    following = Settings(chess_results="http://127.0.0.1:1")
    assert following.worker_threads == Settings().worker_threads + FOLLOWING_SLOTS
