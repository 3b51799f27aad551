"""Requests that wait for their turn, on the real server."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead
from threading import Event

import pytest

from tests.builders.chess_results import live_swiss, stand_in
from tests.builders.client import send
from tests.builders.events import swiss
from tests.builders.servers import HOST, site
from tests.serving.stand_in import started


@pytest.fixture(scope="module")
def server():
    with started(idle_seconds=1) as running:
        yield running


@pytest.fixture
def sending():
    """Sends a request of this many bytes, and leaves the answer for later."""
    with ExitStack() as held:

        def sent(server, path, size=0):
            connection = held.enter_context(closing(HTTPConnection(HOST, server.port, timeout=30)))
            connection.request("POST", path, bytes(size))
            return connection

        yield sent


def begun(server):
    """The size of the next request that got its turn."""
    return int(server.process.stdout.readline().split()[1])


def test_far_more_wait_than_there_are_threads_and_the_smallest_goes_first(server, sending):
    sending(server, "/1.5/1?30")
    assert begun(server) == 0
    line = {size: sending(server, "/0/1?30", size) for size in range(140, 100, -1)}
    assert send(server.port, "/0/1", bytes(7)).status == 200
    assert [begun(server) for _ in range(41)] == [7, *range(101, 141)]
    assert [int(each.getresponse().headers["Received"]) for each in line.values()] == list(line)


def test_a_wait_has_its_limit(server, sending):
    first = sending(server, "/1/1?0.2")
    begun(server)
    refused = send(server.port, "/0/1?0.2")
    assert (refused.status, refused.headers["Retry-After"]) == (503, "5")
    assert first.getresponse().status == send(server.port, "/0/1?0.2").status == 200
    begun(server)


def test_whoever_has_left_gives_up_their_place(server, sending):
    sending(server, "/0.5/1?30")
    begun(server)
    sending(server, "/20/1?30", 1).close()
    sending(server, "/0/1?30", 2)
    assert begun(server) == 2


def test_a_program_that_closes_its_half_is_answered_while_there_is_room(server, sending):
    connection = sending(server, "/0/1?30")
    connection.sock.shutdown(socket.SHUT_WR)
    assert (connection.getresponse().status, begun(server)) == (200, 0)


def test_a_visitor_who_stops_reading_is_disconnected(sending):
    with started(idle_seconds=1) as server:
        idle = server.sockets
        answer = sending(server, "/0/30000000").getresponse()
        deadline = time.monotonic() + 20
        while server.sockets > idle and time.monotonic() < deadline:
            time.sleep(0.1)
        with pytest.raises(IncompleteRead):
            answer.read()


def test_phones_that_keep_their_connections_lock_nobody_out():
    with site({"RATINGDESK_CONNECTIONS": "10"}) as server, ExitStack() as held:
        for _ in range(12):
            phone = held.enter_context(closing(HTTPConnection(HOST, server.port, timeout=30)))
            phone.request("GET", "/healthz")
            assert phone.getresponse().read()


def test_a_stopping_server_tells_those_who_still_wait(sending):
    with started(drain_seconds=3) as server:
        running = sending(server, "/1.5/1?30")
        begun(server)
        waiting = sending(server, "/0/1?30")
        assert send(server.port, "/0/1").status == 200
        server.process.terminate()
        assert (waiting.getresponse().status, running.getresponse().status) == (503, 200)


def test_visitors_of_an_event_wait_without_threads():
    released, paths = Event(), [f"/api/v1/event?tnr=1&snr={n % 10 or ''}" for n in range(40)]
    with (
        stand_in(live_swiss(swiss(10, 2))) as upstream,
        site({"RATINGDESK_CHESS_RESULTS": upstream.url}) as server,
        ThreadPoolExecutor(len(paths)) as pool,
    ):
        upstream.behave = lambda visit: (released.wait(), visit.serve())
        visits = [pool.submit(send, server.port, path) for path in paths]
        while server.sockets <= len(paths):
            time.sleep(0.01)
        status, threads = send(server.port, "/healthz").status, server.threads
        assert not any(each.done() for each in visits)
        released.set()
        assert (status, {each.result().status for each in visits}) == (200, {200})
    assert (threads < 15, len(upstream.asked)) == (True, 3)
