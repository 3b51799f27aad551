"""How often a site may be asked, for all visitors together."""

import math
import time
from threading import Lock

from ratingdesk.remote.errors import BackingOffError

_BURST = 3  # one event's pages go out together, and the next request waits for them all
_FAULTS_IN_A_ROW = 3  # fewer may be one broken event, which has a back-off of its own
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_ASKED = 60, 900, 86_400


class Pace:
    def __init__(self, interval: float) -> None:
        """`interval` is the seconds between requests, on average."""
        self._interval = interval
        self._lock = Lock()
        self._due = self._paused_until = -math.inf
        self._faults = self._pauses = 0

    def check(self) -> None:
        if (left := self._paused_until - time.monotonic()) > 0:
            raise BackingOffError(math.ceil(left))

    def wait(self) -> None:
        """Until the next request may go out."""
        self.check()
        with self._lock:
            now = time.monotonic()
            start = max(now, self._due - (_BURST - 1) * self._interval)
            self._due = max(now, self._due) + self._interval
        time.sleep(start - now)
        self.check()

    def answered(self, status: int, retry_after: float | None) -> None:
        with self._lock:
            if status != 429 and status < 500:
                self._faults = self._pauses = 0
                return
            self._faults += 1
            if status == 429 or retry_after is not None or self._faults >= _FAULTS_IN_A_ROW:
                # Where the site says how long, ours matters only if it keeps on refusing.
                first = _FIRST_PAUSE if retry_after is None else 1
                own = min(first * 2**self._pauses, _LONGEST_PAUSE)
                until = time.monotonic() + max(own, min(retry_after or 0, _LONGEST_ASKED))
                self._paused_until = max(self._paused_until, until)
                self._pauses += 1
