"""The real server around an application whose time and size the test chooses.

/SECONDS/BYTES answers with that many bytes, after that long, and says how many it was sent.
With ?PATIENCE it first waits for the only slot, as the site's heavy work does.
"""

import resource
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext

from werkzeug.exceptions import ServiceUnavailable

from ratingdesk.serving import stopping
from ratingdesk.settings import Settings
from ratingdesk.site.slots import Slots
from tests.builders.servers import HOST, ROOT, Server, free_port

LINES = {str(seconds): Slots(1, seconds) for seconds in (0.2, 30)}


def application(environ, start_response):
    seconds, size = environ["PATH_INFO"].split("/")[1:]
    received = len(environ["wsgi.input"].read())
    patience = environ["QUERY_STRING"]
    try:
        with LINES[patience].turn(received) if patience else nullcontext():
            print("working", received, flush=True)
            time.sleep(float(seconds))
    except ServiceUnavailable as busy:
        return busy(environ, start_response)
    start_response("200 OK", [("Content-Length", size), ("Received", str(received))])
    return [b"x" * int(size)]


@contextmanager
def started(drain_seconds=stopping.DRAIN_SECONDS, room=resource.RLIM_INFINITY, idle_seconds=60):
    """`room` is the most bytes that a file may hold."""
    port = free_port()
    numbers = map(str, (port, drain_seconds, room, idle_seconds))
    command = [sys.executable, "-B", "-m", __name__, *numbers]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe) as process:
        try:
            assert b"is serving" in process.stdout.readline()
            yield Server(process, port)
        finally:
            process.kill()


if __name__ == "__main__":
    from ratingdesk import server

    port, stopping.DRAIN_SECONDS, room, server.IDLE_SECONDS = map(int, sys.argv[1:])
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    server.serve(application, HOST, port, Settings())
