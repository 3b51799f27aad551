"""The site on waitress."""

import contextlib
import gc
import logging
import sys
from typing import Any
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, create_server

from ratingdesk import __version__
from ratingdesk.readers.limits import MAX_BYTES
from ratingdesk.serving import spooling, stopping
from ratingdesk.serving.channel import Channel
from ratingdesk.serving.refusals import ADDRESS_KB
from ratingdesk.settings import Settings

IDLE_SECONDS = 60
# Bodies up to here are taken in, so that the site's own 413 page reaches the browser.
_BUFFERED_BYTES = 3 * MAX_BYTES


def serve(
    app: WSGIApplication, host: str, port: int, settings: Settings, welcome: str = ""
) -> None:
    """Until SIGTERM or SIGINT, and then until the requests in hand are answered."""
    _allow_open_files(3 * settings.connections + 100)  # a socket and two buffers each
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of each queued request
    spooling.check_folder()
    sockets: dict[int, Any] = {}
    create_server(
        spooling.with_large_answers_on_disk(app),
        map=sockets,
        host=host,
        port=port,
        ident="ratingdesk",
        threads=settings.worker_threads,
        connection_limit=settings.connections,
        backlog=4096,  # one who finds it full tries again after 1, 3, 7, 15 and 31 seconds
        channel_timeout=IDLE_SECONDS,
        max_request_header_size=ADDRESS_KB * 1024,
        max_request_body_size=_BUFFERED_BYTES,
        recv_bytes=64 * 1024,  # each read of an upload costs a turn over every connection
        inbuf_overflow=spooling.LARGE_UPLOAD,
        outbuf_overflow=2 * spooling.LARGE_ANSWER,  # those are on disk already
        clear_untrusted_proxy_headers=False,  # RATINGDESK_PROXIES decides whom to believe
    )
    listeners = [each for each in sockets.values() if isinstance(each, BaseWSGIServer)]
    for listener in listeners:
        listener.channel_class = Channel
    # A large import makes millions of objects and no cycles, so frequent collections only slow it.
    gc.set_threshold(50_000)
    signals = stopping.catch_signals()
    shown = f"[{host}]" if ":" in host else host
    print(f"Rating Desk {__version__} is serving on http://{shown}:{port}{welcome}", flush=True)
    stopping.run(sockets, listeners, signals)


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
