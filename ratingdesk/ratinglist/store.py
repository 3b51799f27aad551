"""The loaded lists: one SQLite file a month, which is replaced whole and never changed."""

import os
import re
import sqlite3
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

from calculators.fide.norms.rules import ALL_TITLES
from calculators.fide.rules import SPEEDS
from calculators.games import MAX_RATING
from calculators.messages import Message
from calculators.months import Month
from ratingdesk import clock
from ratingdesk.ratinglist import names
from ratingdesk.ratinglist.census import Census
from ratingdesk.ratinglist.model import ListedPlayer, ListError

# Raise it with any change to the schema or to `names`, and keep reading the earlier ones.
FORMAT = 1
COLUMNS = (
    "id, name, name_key, spellings, fed, sex, title, born, inactive, "
    "standard, standard_k, rapid, rapid_k, blitz, blitz_k"
)
# 0 and '' stand for none. Players are stored best first, so that a search stops at ten.
SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE speeds (speed TEXT PRIMARY KEY);
    CREATE TABLE players (place INTEGER PRIMARY KEY, {COLUMNS});
    CREATE VIRTUAL TABLE words USING fts5(
        text, content='', detail=none, columnsize=0, prefix='1 2 3',
        tokenize="ascii tokenchars '_'"
    );
"""
MOST_FOUND = 10
_MOST_WORDS = 12
_SELECT = (
    "SELECT id, name, fed, sex, title, born, inactive, "
    "standard, standard_k, rapid, rapid_k, blitz, blitz_k FROM players"
)
# As text, a batch at a time: every row that is fetched would wait its turn behind busy threads.
_BATCH = 20_000
_ACTIVE = (
    "SELECT group_concat(' ' || fed), group_concat(born), group_concat(standard), "
    "group_concat(rapid), group_concat(blitz) FROM players "
    "WHERE place > ? AND place <= ? AND NOT inactive AND standard + rapid + blitz"
)
_TYPES = (int, *[str] * 4, *[int] * 8)
_FILE_NAME = re.compile(r"fide-([0-9]{4}-(?:0[1-9]|1[0-2]))\.sqlite")

NO_LIST = Message(
    "This site has no FIDE list. Whoever hosts it can load one with “ratingdesk list update” or "
    "“ratingdesk list load FILE”."
)


def nearest(held: Sequence[Month], month: Month | None) -> Month:
    """Of two as near, the earlier. Without a month, the newest."""
    if not held:
        raise ListError(NO_LIST)
    return min(held, key=lambda each: abs(each.since(month))) if month else held[-1]


def is_current(month: Month) -> bool:
    """Next month's list can appear a day early."""
    return month >= clock.this_month()


class MonthList:
    """One month's list, while it is open."""

    def __init__(self, month: Month, database: sqlite3.Connection, edition: Hashable) -> None:
        """`edition` differs for every file that is ever loaded."""
        self.month, self._database, self.edition = month, database, edition

    @cached_property
    def speeds(self) -> set[str]:
        speeds = {speed for (speed,) in self._rows("SELECT speed FROM speeds")}
        if not speeds <= set(SPEEDS):
            raise sqlite3.DataError
        return speeds

    def size(self) -> int:
        return int(self._rows("SELECT count(*) FROM players")[0][0])

    def by_id(self, fide_id: int) -> ListedPlayer | None:
        return next(iter(self._select("id = ?", fide_id)), None)

    def by_name(self, name: str, federation: str, rating: int) -> list[ListedPlayer]:
        """Those with this rating at any speed, where 0 is none."""
        found = self._select(
            "name_key = ? AND fed = ? AND ? IN (standard, rapid, blitz)",
            names.checksum(name),
            federation,
            rating,
        )
        return _really_named(name, found)

    def search(self, text: str, federation: str | None = None) -> list[ListedPlayer]:
        """By a FIDE id, or by the starts of a name's words in any order."""
        words = names.words(text)[:_MOST_WORDS]
        if len(words) == 1 and words[0].isdecimal():
            found = self.by_id(int(words[0].lstrip("0")[:18] or 0))
            return [found] if found and federation in (None, found.federation) else []
        if not words:
            return []
        started = self._starting_with(words, federation)
        if not started and (short := list(map(names.without_umlauts, words))) != words:
            started = self._starting_with(short, federation)
        # Someone whose whole name was typed must not be crowded out by longer names.
        named = self._select(
            f"name_key = ?1 AND ?2 IN ('', fed) ORDER BY place LIMIT {MOST_FOUND}",
            names.checksum(text),
            federation or "",
        )
        best = {each.id: each for each in (*_really_named(text, named), *started)}
        return sorted(list(best.values())[:MOST_FOUND], key=_unrated_then_inactive)

    def count_active(self) -> Census:
        try:
            return Census(self._active())
        except (ValueError, OverflowError, AttributeError) as error:  # a damaged value
            raise sqlite3.DataError from error

    def _active(self) -> Iterator[tuple[str, int, Sequence[int]]]:
        """Those with a rating are stored first, so the rest are never read."""
        for start in count(0, _BATCH):
            if not any(batch := self._rows(_ACTIVE, start, start + _BATCH)[0]):
                return
            federations, *numbers = (column.split(",") for column in batch)
            years, *speeds = (map(int, column) for column in numbers)
            ratings = zip(*speeds, strict=True)
            yield from zip(map(str.strip, federations), years, ratings, strict=True)

    def _starting_with(self, words: Sequence[str], federation: str | None) -> list[ListedPlayer]:
        terms = [f'"{word}"*' for word in dict.fromkeys(words)]
        terms += [f'"_{"".join(names.words(federation))}"'] if federation else []
        return self._select(
            "place IN (SELECT rowid FROM words WHERE words MATCH ? "
            f"ORDER BY rowid LIMIT {MOST_FOUND}) ORDER BY place",
            " ".join(terms),
        )

    def _select(self, condition: str, *values: object) -> list[ListedPlayer]:
        return list(map(self._player, self._rows(f"{_SELECT} WHERE {condition}", *values)))

    def _rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        try:
            return self._database.execute(query, values).fetchall()
        except (UnicodeDecodeError, MemoryError) as error:  # a damaged schema, or length
            raise sqlite3.DataError from error

    def _player(self, row: tuple[Any, ...]) -> ListedPlayer:
        if not _is_sound(row):
            raise sqlite3.DataError
        fide_id, name, federation, sex, title, born, inactive = row[:7]
        details = (federation or None, sex or None, title or None, born or None, bool(inactive))
        return ListedPlayer(self.month, fide_id, name, *details, row[7:])


def _is_sound(row: tuple[Any, ...]) -> bool:
    """SQLite has no checksums, so a damaged byte can give any value of any type."""
    return (
        tuple(map(type, row)) == _TYPES
        and row[3] in ("", "f", "m")
        and row[4] in ("", *ALL_TITLES)
        and (row[5] == 0 or 1900 <= row[5] <= 9999)
        and all(0 <= rating <= MAX_RATING for rating in row[7::2])
        and all(0 <= k <= 100 for k in row[8::2])
    )


def _really_named(name: str, found: list[ListedPlayer]) -> list[ListedPlayer]:
    """Different names can share a key."""
    return [e for e in found if e.name == name or names.identity(e.name) == names.identity(name)]


def _unrated_then_inactive(player: ListedPlayer) -> tuple[bool, bool]:
    return not any(player.figures), player.inactive


class RatingLists:
    """Each call looks at the folder afresh, so a running server sees every load at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._counting = Lock()
        self._counted: tuple[Hashable, Census] | None = None

    @property
    def months(self) -> list[Month]:
        """Oldest first."""
        found = (_FILE_NAME.fullmatch(path.name) for path in self.folder.glob("fide-*"))
        return sorted(Month.parse(each[1]) for each in found if each)

    @property
    def stamp(self) -> tuple[tuple[str, int, int], ...]:
        """It changes with every load."""
        try:
            with os.scandir(self.folder) as files:
                found = [(f.name, f.stat()) for f in files if _FILE_NAME.fullmatch(f.name)]
        except OSError:
            return ()
        return tuple(sorted((name, each.st_mtime_ns, each.st_size) for name, each in found))

    def path(self, month: Month) -> Path:
        return self.folder / f"fide-{month}.sqlite"

    def search(
        self, q: str, fed: str | None = None, month: Month | None = None
    ) -> list[ListedPlayer]:
        """At most ten, best first, from the list nearest to `month` or else the newest."""
        with self.open(nearest(self.months, month)) as listed:
            return listed.search(q, fed.upper() if fed else None)

    def census(self, listed: MonthList) -> Census:
        """It is taken once, and kept until another list's is asked for."""
        with self._counting:
            if self._counted is None or self._counted[0] != listed.edition:
                self._counted = listed.edition, listed.count_active()
            return self._counted[1]

    @contextmanager
    def open(self, month: Month) -> Iterator[MonthList]:
        path = self.path(month)
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        try:
            # Before it is opened: if a load comes between, the next look finds a new edition.
            file = path.stat()
            with closing(sqlite3.connect(address, uri=True)) as database:
                if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    raise ListError(
                        Message(
                            "FIDE's list of {month} was stored by a newer release of Rating Desk. "
                            "Whoever hosts this site can upgrade, or load the list again.",
                            month=month.name,
                        )
                    )
                yield MonthList(month, database, (month, file.st_ino, file.st_mtime_ns))
        except (sqlite3.DatabaseError, OSError):
            raise ListError(
                Message(
                    "FIDE's list of {month} cannot be read. Whoever hosts this site can load it "
                    "again.",
                    month=month.name,
                )
            ) from None
