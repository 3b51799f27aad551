import pytest

from tests.builders.client import send
from tests.serving.stand_in import started

LARGE = 5_000_000


def is_refused_by_name(reply):
    return reply.status == 507 and b"temporary folder" in reply.body


def warnings(server):
    server.process.terminate()
    return server.process.communicate(timeout=30)[1].count(b"TMPDIR")


def test_large_uploads_and_answers_arrive_whole():
    with started() as server:
        reply = send(server.port, f"/0/{LARGE}", bytes(LARGE))
        assert (reply.headers["Received"], reply.body) == (str(LARGE), b"x" * LARGE)
        assert warnings(server) == 0


@pytest.mark.parametrize(
    ("room", "at_start"), [(0, 1), (200_001, 1), (3_000_001, 0)], ids=["none", "little", "some"]
)
def test_without_room_they_are_refused_by_name(room, at_start):
    with started(room=room) as server:
        assert is_refused_by_name(send(server.port, "/0/0", bytes(LARGE)))
        assert is_refused_by_name(send(server.port, "/0/0", iter([bytes(1000)] * 5000)))  # chunked
        assert is_refused_by_name(send(server.port, f"/0/{LARGE}"))
        small = send(server.port, "/0/1048575", bytes(100_000))
        assert (small.headers["Received"], len(small.body)) == ("100000", 1048575)
        assert warnings(server) == at_start + 3
