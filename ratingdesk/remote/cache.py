"""The last good copy of each thing on one site, and one fetch at a time for each."""

import logging
import time
import traceback
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from threading import Event, Lock, Thread
from typing import Any, Generic, NamedTuple, TypeVar

from ratingdesk import waiting
from ratingdesk.remote.errors import (
    USUAL_SITE,
    BackingOffError,
    CrowdedError,
    FetchingError,
    FollowingError,
    GarbledError,
    SiteSlowError,
)
from ratingdesk.remote.fetched import Fetched
from ratingdesk.remote.snapshot import Snapshot

T = TypeVar("T", bound=Fetched)

_log = logging.getLogger("ratingdesk")


@dataclass(frozen=True)
class FetchTerms:
    """Times are in seconds."""

    interval: float = 1  # between requests, on average
    request: float = 10
    wait_for_first: float = 15  # a visitor's, with no copy to show
    wait_on_page: float = 5  # of that, before a page says that it is still fetching
    wait_for_newer: float = 3
    wait_for_extra: float = 1
    too_slow: float = 30  # until then, a fetch that is under way is no trouble
    fresh: float = 60
    fresh_when_finished: float = 1800
    longest_retry: float = 600
    fetching: int = 3
    queued: int = 30
    extras_queued: int = 5
    copies: int = 500
    weight: int = 200_000


class Held(NamedTuple, Generic[T]):
    snapshot: T
    trouble: str | None = None  # why it is not newer
    is_being_renewed: bool = False


Copy = Held[Snapshot]  # of an event


@dataclass
class _Shelf(Generic[T]):
    snapshot: T | None = None
    failure: FollowingError | None = None
    failures: int = 0
    due: float = float("-inf")
    flight: Event | None = None
    asked: float = field(default_factory=time.monotonic)  # when the flight began


class SnapshotCache:
    """Fetches run in threads of their own. A visitor waits for one only so long."""

    def __init__(self, terms: FetchTerms, site: str = USUAL_SITE) -> None:
        self._terms, self._site = terms, site
        self._lock = Lock()
        self._shelves: OrderedDict[Hashable, _Shelf[Any]] = OrderedDict()
        self._queue: deque[Callable[[], None]] = deque()
        self._extras: deque[Callable[[], None]] = deque()  # which wait until it is empty
        self._fetchers = 0  # threads, each of which ends when the queue is empty

    def get(self, key: Hashable, fetch: Callable[[], T], asks_again: bool = False) -> Held[T]:
        """A visitor who `asks_again` is soon told that the first copy is on its way."""
        terms = self._terms
        shelf, flight, is_crowded = self.renew(key, fetch)
        if is_crowded:
            return self._last_good(shelf, CrowdedError(10))
        if flight is None or waiting.visit().wait(flight, self._patience(shelf, asks_again)):
            return self._last_good(shelf, shelf.failure)
        taken = time.monotonic() - shelf.asked
        if shelf.snapshot and taken < terms.too_slow:
            return self._last_good(shelf, shelf.failure)._replace(is_being_renewed=True)
        is_early = asks_again and not shelf.snapshot and taken < terms.wait_for_first
        return self._last_good(shelf, FetchingError(1) if is_early else SiteSlowError(10))

    def get_extra(self, key: Hashable, fetch: Callable[[], T]) -> Held[T]:
        """What a page can do without. It is fetched last, and hardly waited for."""
        shelf, flight, is_crowded = self.renew(key, fetch, is_extra=True)
        patience = shelf.asked + self._terms.wait_for_extra - time.monotonic()
        if flight and not (shelf.snapshot or waiting.visit().wait(flight, patience)):
            raise FetchingError(1)
        return self._last_good(shelf, CrowdedError(10) if is_crowded else shelf.failure)

    def renew(
        self, key: Hashable, fetch: Callable[[], T], is_extra: bool = False
    ) -> tuple[_Shelf[T], Event | None, bool]:
        """Starts a fetch if one is due. Gives any that is under way, and whether none could be."""
        with self._lock:
            shelf = self._shelves.get(key) or _Shelf()
            is_due = shelf.flight is None and time.monotonic() >= shelf.due
            is_full = self._fetchers + len(self._queue) >= self._terms.queued
            if is_due and (len(self._extras) >= self._terms.extras_queued if is_extra else is_full):
                return shelf, None, True
            self._shelves[key] = shelf
            self._shelves.move_to_end(key)
            if is_due:
                self._start(shelf, fetch, self._extras if is_extra else self._queue)
            return shelf, shelf.flight, False

    def holds(self, key: Hashable) -> bool:
        """Whether there is a good copy."""
        with self._lock:
            return key in self._shelves and self._shelves[key].snapshot is not None

    def _patience(self, shelf: _Shelf[T], asks_again: bool) -> float:
        """Counted from the start of the fetch, so that a page of several events waits once."""
        terms = self._terms
        if not (shelf.snapshot or asks_again):
            return terms.wait_for_first
        wait = terms.wait_for_newer if shelf.snapshot else terms.wait_on_page
        return shelf.asked + wait - time.monotonic()

    def _start(
        self, shelf: _Shelf[T], fetch: Callable[[], T], queue: deque[Callable[[], None]]
    ) -> None:
        flight = Event()
        refresh = partial(self._refresh, shelf, fetch, flight)
        if self._fetchers < self._terms.fetching:
            # Not an executor's thread, which would keep a stopping server waiting for the site.
            Thread(target=self._work, args=(refresh,), daemon=True).start()
            self._fetchers += 1
        else:
            queue.append(refresh)
        shelf.flight, shelf.asked = flight, time.monotonic()

    def _work(self, refresh: Callable[[], None]) -> None:
        while True:
            refresh()
            with self._lock:
                if not (queue := self._queue or self._extras):
                    self._fetchers -= 1
                    return
                refresh = queue.popleft()

    def _refresh(self, shelf: _Shelf[T], fetch: Callable[[], T], flight: Event) -> None:
        outcome: T | FollowingError
        try:
            outcome = fetch().after(shelf.snapshot) if shelf.snapshot else fetch()
        except FollowingError as error:
            outcome = type(error)(error.retry_after)  # without the frames, which hold whole pages
        except Exception as error:
            frames = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s while reading %s\n%s", type(error).__name__, self._site, frames)
            outcome = GarbledError()
        with self._lock:
            shelf.due = time.monotonic() + self._store(shelf, outcome)
            self._make_room()  # while it is in flight, so that those who waited find it
            shelf.flight = None
        flight.set()

    def _store(self, shelf: _Shelf[T], outcome: T | FollowingError) -> float:
        """Returns how long that stands."""
        terms = self._terms
        if not isinstance(outcome, FollowingError):
            shelf.snapshot, shelf.failure, shelf.failures = outcome, None, 0
            return terms.fresh_when_finished if outcome.is_finished else terms.fresh
        shelf.failure = outcome
        if isinstance(outcome, BackingOffError):
            return outcome.retry_after
        shelf.failures = min(shelf.failures + 1, 10)
        return min(terms.fresh * 2.0 ** (shelf.failures - 1), terms.longest_retry)

    def _make_room(self) -> None:
        """What has no copy goes first, and then what has not been asked for longest."""
        weight = sum(each.snapshot.weight for each in self._shelves.values() if each.snapshot)
        idle = [(key, each) for key, each in self._shelves.items() if each.flight is None]
        if weight <= self._terms.weight:
            now = time.monotonic()
            idle.sort(key=lambda pair: bool(pair[1].snapshot) or pair[1].due > now)
        for key, shelf in idle:
            if len(self._shelves) <= self._terms.copies and weight <= self._terms.weight:
                return
            del self._shelves[key]
            weight -= shelf.snapshot.weight if shelf.snapshot else 0

    def _last_good(self, shelf: _Shelf[T], problem: FollowingError | None) -> Held[T]:
        # A shared exception would gather every traceback.
        own = problem and type(problem)(problem.retry_after, self._site)
        if shelf.snapshot:
            return Held(shelf.snapshot, own.message if own else None)
        raise own or GarbledError(site=self._site)
