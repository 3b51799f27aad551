"""What a crowd asks for again and again: a rated event, and the drawings of its table.

Only what holds for everybody is kept, so nothing here is about a visitor.
"""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, room: int, size_of: Callable[[T], int]) -> None:
        """What was asked for longest ago makes way. One that is too large takes all the room."""
        self._lock = Lock()
        self._kept: LRUCache[Hashable, T] = LRUCache(room, lambda each: min(room, size_of(each)))

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._kept.get(key)

    def keep(self, key: Hashable, value: T) -> T:
        with self._lock:
            self._kept[key] = value
        return value
