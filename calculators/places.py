"""Places in a table, where equals share the best."""

from bisect import bisect_right
from collections.abc import Hashable, Mapping
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


def places_by(figures: Mapping[K, float]) -> dict[K, int]:
    """One more than the number who have more."""
    ordered = sorted(figures.values())
    return {key: len(ordered) - bisect_right(ordered, each) + 1 for key, each in figures.items()}
