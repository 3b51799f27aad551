"""The real server around an application whose time and size the test chooses.

/SECONDS/BYTES answers with that many bytes, after that long, and says how many it was sent.
"""

import resource
import subprocess
import sys
import time
from contextlib import contextmanager

from ratingdesk.serving import stopping
from ratingdesk.settings import Settings
from tests.builders.servers import HOST, ROOT, Server, free_port


def application(environ, start_response):
    seconds, size = environ["PATH_INFO"].split("/")[1:]
    received = len(environ["wsgi.input"].read())
    print("working", flush=True)
    time.sleep(float(seconds))
    start_response("200 OK", [("Content-Length", size), ("Received", str(received))])
    return [b"x" * int(size)]


@contextmanager
def started(drain_seconds=stopping.DRAIN_SECONDS, room=resource.RLIM_INFINITY):
    """`room` is the most bytes that a file may hold."""
    port = free_port()
    command = [sys.executable, "-B", "-m", __name__, *map(str, (port, drain_seconds, room))]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe) as process:
        try:
            assert b"is serving" in process.stdout.readline()
            yield Server(process, port)
        finally:
            process.kill()


if __name__ == "__main__":
    from ratingdesk.server import serve

    port, stopping.DRAIN_SECONDS, room = map(int, sys.argv[1:])
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    serve(application, HOST, port, Settings())
