"""Tells apart the players in a list of games."""

import re
from collections.abc import Sequence

from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.limits import MAX_NAME_LENGTH, check_size
from ratingdesk.readers.model import Entry
from ratingdesk.readers.values import cells


def identified(games: Sequence[GameRecord]) -> tuple[list[GameRecord], list[Entry]]:
    """The games with each side's place, and the players in order of appearance, without games.

    FIDE ids tell namesakes apart, and join the spellings of one name.
    """
    entries: list[Entry] = []
    places: dict[tuple[str, str], int] = {}
    first_ids: dict[str, str] = {}
    spellings = _usual_spellings(games)
    known: dict[Side, Side] = {}

    def placed(side: Side, line: int) -> Side:
        if side.key is None:
            return side
        if side not in known:
            key = spellings.get(side.key, side.key)
            is_namesake = side.fide_id and first_ids.setdefault(key, side.fide_id) != side.fide_id
            place = places.setdefault((key, side.fide_id if is_namesake else ""), len(entries))
            if place == len(entries):
                entries.append(Entry(side.name, 0))
                check_size(len(entries), line=line)
            entries[place] = _described(entries[place], side)
            known[side] = side._replace(place=place)
        return known[side]

    found = [
        game._replace(sides=(placed(game.sides[0], game.line), placed(game.sides[1], game.line)))
        for game in games
    ]
    return found, entries


def _described(entry: Entry, side: Side) -> Entry:
    """The first title, federation and id that any game states."""
    title = entry.title or cells.title(side.title)
    federation = entry.federation or cells.federation(side.federation)
    fide_id = entry.fide_id or cells.fide_id(side.fide_id)
    if (title, federation, fide_id) == (entry.title, entry.federation, entry.fide_id):
        return entry
    return entry._replace(title=title, federation=federation, fide_id=fide_id)


def _usual_spellings(games: Sequence[GameRecord]) -> dict[str, str]:
    """For names with one id and a word in common, the first of them."""
    names: dict[str, str] = {}
    spellings = {}
    for key, fide_id in dict.fromkeys((s.key, s.fide_id) for game in games for s in game.sides):
        first = names.setdefault(fide_id, key) if key and fide_id else key
        if key and first and first != key and _words(first) & _words(key):
            spellings[key] = first
    # Two who play each other are two, whatever their ids say.
    meetings = ({spellings.get(s.key or "", s.key) for s in game.sides} for game in games)
    return {} if spellings and any(len(pair) == 1 for pair in meetings) else spellings


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", name[:MAX_NAME_LENGTH]))
