"""A ladder's table, and how it moved in the week that ends with its latest game."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from calculators.places import places_by
from ratingdesk.rating.ladder import turns
from ratingdesk.rating.players import ImportedPlayer


class Standing(NamedTuple):
    player: ImportedPlayer
    place: int
    rating: int
    change: int | None  # None without a rated game in the week
    moved: int | None  # places up; None for whoever had no place before it


class Week(NamedTuple):
    first: date | None  # None if no game is dated; the changes are then since the start
    last: date | None
    standings: list[Standing]

    @property
    def is_first(self) -> bool:
        return all(each.moved is None for each in self.standings)


def week_of(players: Sequence[ImportedPlayer], days: Sequence[date | None]) -> Week:
    """`players` are in order of rating, and `days` by `Entry.order`."""
    last = max(filter(None, days), default=None)
    first = last and last - timedelta(days=6)
    earlier = sum((day or date.min) < first for day in days) if first else 0  # games
    before, changes = {}, {}
    for player in players:
        rows = player.working  # in the order of play
        old = sum(turn < earlier for turn in turns(player.entry))
        if old:
            before[player.place] = rows[old - 1].rating_after or 0
        if any(row.counted for row in rows[old:]):
            start = before.get(player.place, player.rating)
            changes[player.place] = (player.new_rating or 0) - (start or 0)
    ratings = {each.place: each.new_rating or 0 for each in players}
    was, now = places_by(before), places_by(ratings)
    moved = {place: was[place] - now[place] for place in was}
    standings = [
        Standing(e, now[e.place], ratings[e.place], changes.get(e.place), moved.get(e.place))
        for e in players
    ]
    return Week(first, last, standings)
