"""What the pages ask: an event, or the copy that holds one of its players."""

import time
from collections import deque
from contextlib import suppress
from functools import partial
from threading import Lock

import httpx

from ratingdesk.readers.model import Facts, Kind
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.assembly import assemble_card, assemble_event
from ratingdesk.remote.cache import Copy, FetchTerms, SnapshotCache
from ratingdesk.remote.errors import (
    FollowingError,
    GarbledError,
    NoSuchEventError,
    NoSuchPlayerError,
)
from ratingdesk.remote.mirrors import MirrorFetcher
from ratingdesk.remote.pace import Pace

_TRIES = 2  # cards a minute, of an event whose own pages and cards have all failed


class Follower:
    def __init__(
        self,
        base: str,
        contact: str = "",
        terms: FetchTerms | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        self.terms = terms = terms or FetchTerms()
        pace = Pace(terms.interval)
        self._get = MirrorFetcher(base, pace, terms.request, contact, transport).get
        self._cache = SnapshotCache(terms)
        self._lock = Lock()
        self._tried: deque[tuple[float, Followed]] = deque(maxlen=terms.copies)

    def copy(self, followed: Followed, asks_again: bool = False) -> Copy:
        """A visitor who `asks_again` gets a FetchingError in place of a long wait."""
        tnr, snr = followed
        try:
            fetch = partial(assemble_event, self._get, tnr)
            event: Copy = self._cache.get(Followed(tnr), fetch, asks_again)
        except FollowingError as failure:
            # A card has the same shape in events whose tables we cannot read.
            is_unread = isinstance(failure, NoSuchEventError | GarbledError)
            if snr and (self._cache.holds(followed) or (is_unread and self._may_try(followed))):
                with suppress(GarbledError):
                    return self._card(tnr, snr, Facts(Kind.CARD), asks_again)
            raise
        details = event.snapshot.details
        if snr is not None and snr not in event.snapshot.names:
            raise NoSuchPlayerError
        if snr is None or not details.is_for_teams:
            return event
        return self._card(tnr, snr, details, asks_again)

    def prepare(self, followed: Followed) -> None:
        """Starts what `copy` will wait for, so that several fetches run side by side."""
        tnr, snr = followed
        event = self._cache.renew(Followed(tnr), partial(assemble_event, self._get, tnr))[
            0
        ].snapshot
        if snr and event and event.details.is_for_teams and snr in event.names:
            self._cache.renew(followed, partial(assemble_card, self._get, tnr, snr, event.details))

    def holds(self, followed: Followed) -> bool:
        return self._cache.holds(followed) or self._cache.holds(Followed(followed.tnr))

    def _card(self, tnr: int, snr: int, known: Facts, asks_again: bool) -> Copy:
        fetch = partial(assemble_card, self._get, tnr, snr, known)
        return self._cache.get(Followed(tnr, snr), fetch, asks_again)

    def _may_try(self, card: Followed) -> bool:
        """Or else each visitor of a broken event would cost the site a request."""
        with self._lock:
            now = time.monotonic()
            recent = {each for when, each in self._tried if now - when < self.terms.fresh}
            if card in recent:
                return True
            in_vain = [
                each for each in recent if each.tnr == card.tnr and not self._cache.holds(each)
            ]
            if len(in_vain) < _TRIES:
                self._tried.append((now, card))
            return len(in_vain) < _TRIES
