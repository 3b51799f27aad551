"""An event, or one player's card, as it stood when it was fetched."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple, Self

from calculators.months import Month
from calculators.places import places_by
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.events.pairings import PlayerRow, join
from ratingdesk.readers.games.speeds import with_speed
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.pages import card
from ratingdesk.readers.pages.card_header import read_header
from ratingdesk.readers.pages.card_rows import is_game
from ratingdesk.readers.site.boards import Pairings
from ratingdesk.readers.site.entrants import Entrants
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells
from ratingdesk.remote.errors import GarbledError, NoSuchPlayerError
from ratingdesk.remote.fetched import Fetched
from ratingdesk.remote.who import who_is

_SETTLED_HERE = (Code.MONTH_UPDATED, Code.SPEED_READ)


class Meeting(NamedTuple):
    """What a game's row shows beside its figures."""

    round: int | None
    opponent: str | None
    number: int | None
    board: int | None = None


@dataclass(frozen=True, kw_only=True)
class Snapshot(Fetched):
    details: Facts
    notes: Sequence[str] = ()
    formerly: dict[int, str] = field(default_factory=dict)  # who had a number before, if another

    @property
    def names(self) -> dict[int, str]:
        raise NotImplementedError

    def after(self, old: Self) -> Self:
        """Remembers who had each number first, since a bookmark holds only that."""
        first, names = old.names | old.formerly, self.names
        self.formerly.update({n: name for n, name in first.items() if names.get(n, name) != name})
        return self

    @property
    def round(self) -> int | None:
        raise NotImplementedError

    @property
    def is_in_play(self) -> bool:
        raise NotImplementedError

    @property
    def is_finished(self) -> bool:
        is_last = self.round is not None and self.round == self.details.rounds
        return bool(self.details.is_over or is_last) and not self.is_in_play

    def meetings(self, number: int) -> list[Meeting]:
        raise NotImplementedError

    def _read(self, options: Options) -> Tournament:
        raise NotImplementedError

    @cached_property
    def usual(self) -> Tournament:
        """As read with no system chosen."""
        return self._read(Options())

    def tournament(self, options: Options, number: int | None, known: Facts | None) -> Tournament:
        """Everybody, with that start number's player as the subject. The pages outrank `known`."""
        try:
            whole = self.usual if options.reading.uses_fide_list else self._read(options)
        except ReadError:
            raise GarbledError from None
        numbers = [each.number for each in whole.entries]
        if number is not None and number not in numbers:
            raise NoSuchPlayerError
        details = known.updated_by(self.details) if known else self.details
        first = details.first_day
        facts = replace(
            details,
            kind=whole.facts.kind,
            month=Month(first.year, first.month) if first else details.updated or whole.facts.month,
            subject=None if number is None else numbers.index(number),
            other_systems=whole.facts.other_systems,
        )
        tournament = Tournament(facts, whole.entries, whole.notes).without_notes(*_SETTLED_HERE)
        if facts.month and not first:
            tournament = tournament.with_notes(NOTES[Code.MONTH_UPDATED])
        tournament = with_speed(tournament, details.name or "", details.time_control or "", options)
        return tournament.with_notes(*map(Note.plain, self.notes))

    @cached_property
    def digest(self) -> str:
        """The same for two copies that say the same."""
        said = [getattr(self, each.name) for each in fields(self) if each.name != "fetched"]
        return hashlib.blake2b(repr(said).encode(errors="replace"), digest_size=10).hexdigest()

    @cached_property
    def places(self) -> dict[int, int]:
        """By start number. Equal points share the best place, as we know no tiebreaks."""
        return {}

    @cached_property
    def whos(self) -> dict[int, str]:
        """By start number."""
        return {each.number or 0: who_is(each) for each in self.usual.entries}


@dataclass(frozen=True, kw_only=True)
class EventSnapshot(Snapshot):
    entrants: Entrants
    pairings: Pairings = field(default_factory=dict)
    has_rounds: bool = True  # a round robin's crosstable has none

    @cached_property
    def names(self) -> dict[int, str]:
        return {each.number or 0: each.name or "" for each in self.usual.entries}

    @property
    def weight(self) -> int:
        return 4 * len(self.entrants.rows) + sum(map(len, self.pairings.values()))

    @cached_property
    def round(self) -> int | None:
        """The latest that is paired; in a round robin, where all are, the latest with a result."""
        if not self.has_rounds:
            return None
        games = [p for each in self.pairings.values() for p in each if p.opponent]
        if self.details.is_round_robin:
            games = [game for game in games if game.result]
        return max((game.round for game in games), default=None)

    @cached_property
    def is_in_play(self) -> bool:
        return any(p.result is None for each in self.pairings.values() for p in each)

    @cached_property
    def places(self) -> dict[int, int]:
        entries = self.usual.entries
        points = {e.number or 0: sum(game.score or 0 for game in e.games) for e in entries}
        return places_by(points) if any(points.values()) else {}

    def meetings(self, number: int) -> list[Meeting]:
        names, has_rounds = self.names, self.has_rounds
        return [
            Meeting(
                p.round if has_rounds else None, names.get(p.opponent or 0), p.opponent, p.board
            )
            for p in self.pairings.get(number, ())
        ]

    def _read(self, options: Options) -> Tournament:
        tournament = self.entrants.tournament(options)
        numbers = [each.number or 0 for each in tournament.entries]
        entries, _ = join(
            [
                PlayerRow(number, number, entry, self.pairings.get(number, []))
                for number, entry in zip(numbers, tournament.entries, strict=True)
            ]
        )
        return replace(tournament, entries=entries)


@dataclass(frozen=True, kw_only=True)
class CardSnapshot(Snapshot):
    number: int
    rows: list[Row]

    @property
    def names(self) -> dict[int, str]:
        return {self.number: self.usual.entries[0].name or ""}

    @property
    def weight(self) -> int:
        return 2 * len(self.rows)

    @property
    def round(self) -> int | None:
        rounds = [each.round for each in self.meetings(self.number)]
        games = zip(rounds, self.usual.entries[0].games, strict=True)
        in_play = next((number for number, game in games if game.result is None), None)
        return in_play or self.details.paired or max(filter(None, rounds), default=None)

    @property
    def is_in_play(self) -> bool:
        return any(game.result is None for game in self.usual.entries[0].games)

    def meetings(self, number: int) -> list[Meeting]:
        labels = next((row.cells for row in self.rows if row.at(0) == "Rd."), [])
        name, start, board = (
            labels.index(each) if each in labels else None for each in ("Name", "SNo", "Bo.")
        )
        rows = [row for row in self.rows if is_game(row)]
        if len(rows) != len(self.usual.entries[0].games):
            raise GarbledError
        found = []
        for row, game in zip(rows, self.usual.entries[0].games, strict=True):
            opponent = cells.whole(row.at(start)) if game.opponent is not None else None
            named = row.at(name) if game.opponent is not None else None
            found.append(
                Meeting(cells.whole(row.at(0)), named, opponent, cells.whole(row.at(board)))
            )
        return found

    def _read(self, options: Options) -> Tournament:
        tournament = card.read(self.rows, options) or self._without_games(options)
        return replace(tournament, entries=(tournament.entries[0]._replace(number=self.number),))

    def _without_games(self, options: Options) -> Tournament:
        """A reserve's card, or anyone's before the first round."""
        about = list(dropwhile(lambda row: row.at(0) != "Name", self.rows))
        header = read_header([row for row in about if len(row.filled) == 2], 0, ())
        if not header.name or any(cells.whole(row.at(0)) for row in about):
            raise GarbledError
        rating = header.international if options.reading.uses_fide_list else header.other_rating
        entry = Entry(header.name, rating, born=header.born, fide_id=header.fide_id)
        return Tournament(Facts(Kind.CARD), (entry,))
