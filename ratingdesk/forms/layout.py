"""Where each sent row stands on the page, and the number that it goes by everywhere."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculators.messages import Message


class Spot(NamedTuple):
    event: int
    position: int  # among its event's rows, from 1
    number: int | None  # among its event's games; None for an empty row between two
    row: int | None = None  # among those sent, from 0; None for a spare one
    is_game: bool = False

    @property
    def key(self) -> str:
        """For ids. It stays the same when another event gains a row."""
        return f"{self.position}" if self.event == 1 else f"{self.event}-{self.position}"

    @property
    def removal(self) -> str:
        return self.label(Message("Remove"))

    def label(self, column: str) -> str:
        if self.number is None:
            return Message("{label}, empty row", label=column)
        if self.event == 1:
            return Message("{label}, game {number}", label=column, number=self.number)
        return Message(
            "{label}, game {number} of event {event}",
            label=column,
            number=self.number,
            event=self.event,
        )


class Layout:
    def __init__(self, filled: Sequence[bool], events: Sequence[int | None]) -> None:
        """For each sent row: whether it holds a game, and its event if that is stated."""
        rows, event = defaultdict(list), 1
        for row, is_game in enumerate(filled):
            event = (events[row] if row < len(events) else None) or event
            rows[event].append((row, is_game))
        self._events = {event: list(_spots(event, each)) for event, each in rows.items()}
        self.sent = {spot.row: spot for spots in self._events.values() for spot in spots}

    @property
    def games(self) -> list[Spot]:
        """In the order of the form's games."""
        return [self.sent[row] for row in range(len(self.sent)) if self.sent[row].is_game]

    def spots(self, event: int, spare: int = 0, fewest: int = 0) -> list[Spot]:
        """An event's rows, with `spare` empty ones at least after its last game."""
        sent = self._events.get(event, [])
        last = next((spot for spot in reversed(sent) if spot.is_game), Spot(event, 0, 0))
        wanted = range(len(sent) + 1, max(fewest, last.position + spare) + 1)
        behind = last.position - (last.number or 0)
        return [*sent, *(Spot(event, position, position - behind) for position in wanted)]


def _spots(event: int, rows: list[tuple[int, bool]]) -> Iterator[Spot]:
    last = max((row for row, is_game in rows if is_game), default=-1)
    number = 0
    for position, (row, is_game) in enumerate(rows, 1):
        is_numbered = is_game or row > last
        number += is_numbered
        yield Spot(event, position, number if is_numbered else None, row, is_game)
