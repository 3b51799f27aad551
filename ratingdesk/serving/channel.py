"""One visitor's connection."""

import socket
import time
from collections import deque
from typing import Any

from waitress.channel import ClientDisconnected, HTTPChannel
from waitress.task import WSGITask

from ratingdesk.serving.refusals import RefusingParser
from ratingdesk.waiting import VISIT, Abandoned, Postponed, Visit

_postponed: deque["Channel"] = deque()


class _OneWriteTask(WSGITask):
    """Headers leave with the body: a proxy cannot retry a copy that dies between the two."""

    channel: "Channel"

    def execute(self) -> None:
        self.get_environment()["wsgi.input"].seek(0)  # it may have been begun before
        try:
            super().execute()
        except Abandoned:
            raise ClientDisconnected from None

    def write(self, data: bytes) -> None:
        parts: list[bytes] = []
        self.channel.held = parts
        try:
            super().write(data)
        finally:
            self.channel.held = None
        self.channel.write_soon(b"".join(parts))


class Channel(HTTPChannel):
    parser_class = RefusingParser
    task_class = _OneWriteTask
    held: list[bytes] | None = None
    visit: Visit | None = None  # of a request that is postponed

    def service(self) -> None:
        visit, self.visit = self.visit or Visit(self._has_left), None
        VISIT.set(visit)
        try:
            super().service()
        except Postponed:
            self.visit = visit
            _postponed.append(self)
            self.server.pull_trigger()
        else:
            visit.leave_places()

    def _has_left(self) -> bool:
        """waitress reads nothing while a request is in hand, so it cannot tell."""
        try:
            return self.socket is None or not self.socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def is_stalled(self) -> bool:
        """waitress closes such a connection only once it can write to it, which may be never."""
        is_our_turn = self.requests and not self.total_outbufs_len
        return not is_our_turn and time.time() - self.last_activity > self.adj.channel_timeout

    def is_unused(self, seconds: float) -> bool:
        """It has had its answers, and asked nothing more for that long."""
        if self.requests or self.total_outbufs_len or self.request is not None:
            return False
        return self.creation_time < self.last_activity < time.time() - seconds

    def write_soon(self, data: Any) -> int:
        self.last_activity = time.time()
        if self.held is None:
            return super().write_soon(data)
        self.held.append(data)
        return len(data)

    def writable(self) -> bool:
        # A worker sends for itself, and wakes the loop for the rest when it ends or has to wait.
        # Until then the loop would only spin on the worker's lock, and keep the GIL from it.
        if self.requests and self.total_outbufs_len < self.adj.outbuf_high_watermark:
            return self.will_close
        return super().writable()


def resume_postponed(is_last_call: bool = False) -> None:
    """Hands those whose wait is over back to the workers."""
    for _ in range(len(_postponed)):
        channel = _postponed.popleft()
        assert channel.visit
        if is_last_call:
            channel.visit.last_moment = 0
        if channel.visit.may_go_on:
            channel.server.add_task(channel)  # type: ignore[arg-type]  # the stubs are wrong
        else:
            _postponed.append(channel)
