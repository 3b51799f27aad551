import socket
import subprocess
from contextlib import ExitStack

import pytest

from ratingdesk import __version__
from ratingdesk.settings import SMALL_IMPORTS, Settings
from tests.builders.client import send, upload
from tests.builders.servers import COMMAND, HOST, site


@pytest.fixture(scope="module")
def server():
    with site() as running:
        yield running


def test_idle_connections_do_not_lock_others_out(server):
    with ExitStack() as held:
        for _ in range(150):  # waitress's own limit is 100
            held.enter_context(socket.create_connection((HOST, server.port)))
        assert send(server.port, "/healthz").status == 200


def test_limits_are_named(server):
    too_long = send(server.port, "/tournament?" + "opp=1500&" * 14_600)
    assert (too_long.status, b"500 games" in too_long.body) == (414, True)
    too_large = upload(server.port, b"x" * 33 * 1024 * 1024)
    assert (too_large.status, b"32 MB" in too_large.body) == (413, True)
    announced = send(server.port, "/import", b"", {"Content-Length": str(10**9)})
    assert (announced.status, b"32 MB" in announced.body) == (413, True)


def test_limits_are_named_in_the_pages_language(server):
    too_long = send(server.port, "/ru/tournament?" + "opp=1500&" * 14_600)
    assert (too_long.status, "500 партий" in too_long.body.decode()) == (414, True)
    too_large = send(server.port, "/ru/import", b"", {"Content-Length": str(10**9)})
    assert (too_large.status, "32 МБ" in too_large.body.decode()) == (413, True)


def test_two_threads_are_left_when_every_slot_is_taken():
    assert Settings(threads=1, max_imports=4).worker_threads == 4 + SMALL_IMPORTS + 2 + 2
    assert Settings(threads=30).worker_threads == 30
    assert Settings(chess_results="http://127.0.0.1:1").worker_threads == Settings().threads


def test_the_version_is_printed():
    printed = subprocess.check_output([*COMMAND, "--version"], text=True)
    assert printed == f"Rating Desk {__version__}\n"


def test_a_port_in_use_is_named(server):
    command = [*COMMAND, "--port", str(server.port)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert done.returncode == 1
    assert done.stderr.startswith(f"ratingdesk: cannot serve on {HOST}:{server.port}")
