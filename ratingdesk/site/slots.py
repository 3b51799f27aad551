"""Limits on heavy work, so that the server always has threads left for ordinary pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message

RETRY_SECONDS = 5
BUSY = Message(
    "The server is busy with other work. Please send this again in {seconds} seconds.",
    seconds=RETRY_SECONDS,
)


class Slots:
    def __init__(self, admitted: int, running: int) -> None:
        """Those admitted but not running wait their turn; any more are turned away."""
        self._admitted, self._running = BoundedSemaphore(admitted), BoundedSemaphore(running)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise ServiceUnavailable(BUSY, retry_after=RETRY_SECONDS)
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()
