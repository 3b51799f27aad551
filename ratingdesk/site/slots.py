"""Limits on heavy work, so that the server always has threads left for ordinary pages."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock

from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message
from ratingdesk import waiting

RETRY_SECONDS = 5
BUSY = Message(
    "The server is busy with other work. Please send this again in {seconds} seconds.",
    seconds=RETRY_SECONDS,
)


class Slots:
    def __init__(self, running: int, patience: float, room: float = math.inf) -> None:
        """So many run at a time, with sizes that add up to `room` at most.

        The rest wait, smallest first, and are turned away after `patience` seconds.
        """
        self._most, self._patience, self._room = running, patience, room
        self._lock = Lock()
        self._running: dict[Event, int] = {}  # with their sizes
        self._waiting: dict[Event, int] = {}

    @contextmanager
    def turn(self, size: int = 0) -> Iterator[None]:
        visit = waiting.visit()
        place = visit.places[self] = visit.places.get(self) or self._join(size)
        is_called = visit.wait(place, self._patience)
        try:
            if not is_called:
                raise ServiceUnavailable(BUSY, retry_after=RETRY_SECONDS)
            visit.give_way()
            yield
        finally:
            visit.places.pop(self, None)
            self.leave(place)

    @property
    def has_queue(self) -> bool:
        return bool(self._waiting)

    def leave(self, place: Event) -> None:
        with self._lock:
            self._running.pop(place, None)
            self._waiting.pop(place, None)
            self._call()

    def _join(self, size: int) -> Event:
        place = Event()
        with self._lock:
            self._waiting[place] = size
            self._call()
        return place

    def _call(self) -> None:
        while self._waiting and len(self._running) < self._most:
            place = min(self._waiting, key=self._waiting.__getitem__)
            if sum(self._running.values()) + self._waiting[place] > self._room:
                return
            self._running[place] = self._waiting.pop(place)
            place.set()
