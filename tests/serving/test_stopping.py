import signal
import socket
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.builders.servers import HOST
from tests.serving.stand_in import started


def asking(server, path):
    """A connection whose request the application has begun."""
    connection = HTTPConnection(HOST, server.port, timeout=30)
    connection.request("GET", path)
    assert server.process.stdout.readline().startswith(b"working")
    return closing(connection)


def stop(server, number=signal.SIGTERM):
    """Returns once new connections are refused."""
    server.process.send_signal(number)
    for _ in range(500):
        try:
            socket.create_connection((HOST, server.port)).close()
        except ConnectionError:
            return
        time.sleep(0.02)
    pytest.fail("It still listens.")


def last_words(server):
    log = server.process.communicate(timeout=30)[1]
    assert server.process.returncode == 0
    return log.decode()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_running_and_unsent_answers_are_delivered(number):
    with (
        started() as server,
        asking(server, "/0/30000000") as unsent,
        asking(server, "/1/2000") as running,
    ):
        stop(server, number)
        assert len(running.getresponse().read()) == 2000
        assert len(unsent.getresponse().read()) == 30_000_000
        assert last_words(server) == ""


def test_an_upload_under_way_is_answered():
    with started() as server, closing(HTTPConnection(HOST, server.port, timeout=30)) as connection:
        connection.request("POST", "/0/0", b"x" * 5_000_000, {"Content-Length": "5000002"})
        with asking(server, "/0/0"):  # accepted later, so the upload is in hand
            connection.send(b"x")
            stop(server)
        connection.send(b"x")
        assert connection.getresponse().headers["Received"] == "5000002"


def test_idle_and_stalled_connections_are_not_waited_for():
    with (
        started(drain_seconds=600) as server,
        socket.create_connection((HOST, server.port)),
        socket.create_connection((HOST, server.port)) as stalled,
        asking(server, "/0/10") as kept_alive,
    ):
        stalled.sendall(b"POST /0/0 HTTP/1.1\r\nContent-Length: 100\r\n\r\nx")
        kept_alive.getresponse().read()
        stop(server)
        assert last_words(server) == ""


def test_the_wait_has_an_end():
    with started(drain_seconds=1) as server, asking(server, "/600/0"):
        stop(server)
        assert "unanswered: 1" in last_words(server)


def test_a_second_signal_ends_the_wait():
    with started(drain_seconds=600) as server, asking(server, "/600/0"):
        stop(server)
        server.process.terminate()
        assert "unanswered: 1" in last_words(server)


def test_headers_never_leave_without_the_body():
    """A proxy can turn to another copy only if the killed one has sent nothing."""
    with started() as server, socket.create_connection((HOST, server.port)) as connection:
        for _ in range(300):
            connection.sendall(b"GET /0/500 HTTP/1.1\r\n\r\n")
            assert connection.recv(10_000).endswith(b"\r\n\r\n" + b"x" * 500)
