"""Waiting that holds no thread.

Our server sets a request aside when it has to wait, and later answers it from the start. So what
comes before a wait must be cheap, and harmless to do again. On any other server the thread waits.
"""

import time
from collections.abc import Callable
from contextvars import ContextVar
from threading import Event
from typing import Protocol

_LONGEST = 100  # seconds for all the waits of one request, which is less than a proxy allows


class Postponed(BaseException):
    """No fault, so it passes the handlers of those on its way to the server."""


class Abandoned(BaseException):
    """Nobody is left to read the answer."""


class Line(Protocol):
    @property
    def has_queue(self) -> bool: ...

    def leave(self, place: Event) -> None: ...


class Visit:
    """One request, through all the times that it is begun."""

    def __init__(self, has_left: Callable[[], bool]) -> None:
        self.places: dict[Line, Event] = {}  # each is set when its turn comes
        self.last_moment = time.monotonic() + _LONGEST
        self._has_left = has_left
        self._deadlines: dict[Event, float] = {}
        self._awaited: Event | None = None

    def wait(self, event: Event, seconds: float) -> bool:
        """As `Event.wait`. The seconds count from the first time that this event was awaited."""
        self._deadlines.setdefault(event, time.monotonic() + seconds)
        if self._is_over(event):
            return event.is_set()
        self._awaited = event
        self.leave_places(but=event)
        raise Postponed

    @property
    def may_go_on(self) -> bool:
        return self._awaited is None or self._is_over(self._awaited)

    def _is_over(self, event: Event) -> bool:
        return event.is_set() or time.monotonic() >= min(self._deadlines[event], self.last_moment)

    def give_way(self) -> None:
        """Ends the request if its visitor has left."""
        # A few programs close their half of the connection and still read. While the server
        # has room, they get their answer.
        is_crowded = self._awaited or any(line.has_queue for line in self.places)
        if is_crowded and self._has_left():
            raise Abandoned

    def leave_places(self, but: Event | None = None) -> None:
        for line in [line for line, place in self.places.items() if place is not but]:
            line.leave(self.places.pop(line))


class _BlockingVisit(Visit):
    def wait(self, event: Event, seconds: float) -> bool:
        return event.wait(seconds)


VISIT: ContextVar[Visit] = ContextVar("visit")


def visit() -> Visit:
    return VISIT.get(None) or _BlockingVisit(has_left=lambda: False)
