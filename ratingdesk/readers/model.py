"""What a reader is told, and what it finds."""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from calculators.event import EventStart
from calculators.games import Game
from calculators.messages import Message
from calculators.months import Month
from calculators.online.tracking import DatedGame
from calculators.system import Reading, System
from calculators.systems import default_system
from calculators.unknowns import Fact
from ratingdesk.notes import Code, Note

ONE_PERIOD_DAYS = 30  # a longer event may report its results to FIDE month by month


class Kind(StrEnum):
    LINES = "lines"
    CARD = "card"
    FIDE_PAGE = "fide-page"
    CROSSTABLE = "crosstable"
    TRF = "trf"
    PGN = "pgn"
    TABLE = "table"
    USCF = "uscf"
    DWZ = "dwz"
    LADDER = "ladder"  # any of those with named players, rated game by game


KIND_NAMES = {
    Kind.LINES: Message("typed lines"),
    Kind.CARD: Message("a chess-results player card"),
    Kind.FIDE_PAGE: Message("FIDE's individual calculations"),
    Kind.CROSSTABLE: Message("a crosstable"),
    Kind.TRF: Message("a FIDE tournament report (TRF)"),
    Kind.PGN: Message("PGN games"),
    Kind.TABLE: Message("a table of opponents and results"),
    Kind.USCF: Message("a US Chess crosstable"),
    Kind.DWZ: Message("a DWZ score sheet"),
    Kind.LADDER: Message("a club ladder"),
}


def kind_name(kind: Kind, system: System) -> str:
    """A site's games are of one kind, whether they came as PGN, as JSON or in a sheet."""
    return Message("online games") if kind is Kind.PGN and system.rules.online else KIND_NAMES[kind]


@dataclass(frozen=True, slots=True)
class Options:
    """What the visitor chose, as far as it changes how an input is read."""

    speed: str | None = None  # picks among the speeds that an input holds
    system: System | None = None  # None if the input is to decide
    # The page's. It never decides a reading, but makes a lone D doubtful where that is a loss.
    language: str = field(default="en", kw_only=True)

    @property
    def reading(self) -> Reading:
        """How to find the ratings and speeds of the chosen system, or else of the default one."""
        return (self.system or default_system()).reading


class SpeedGames(NamedTuple):
    """An online account's rated games at one speed, oldest first."""

    speed: str | None  # None only if the export has no time controls, and no speed was chosen
    games: tuple[DatedGame, ...]


class Entry(NamedTuple):
    """One player. `rating` is 0 when they have none, and None when the input does not say."""

    name: str | None
    rating: int | None
    games: tuple[Game, ...] = ()
    opponents: tuple[int | None, ...] = ()  # each game's opponent, by their place among the entries
    met: tuple[str | None, ...] = ()  # or else by their names
    national: int = 0
    title: str | None = None
    federation: str | None = None
    k: int | None = None
    born: int | None = None
    age: int | None = None  # in the month of play, where that is stated and not the year
    played: int | None = None
    printed_change: float | None = None
    printed_performance: int | None = None
    printed_rating: int | None = None
    starts: tuple[EventStart, ...] = ()  # by `Game.event`, if there are several
    section: str | None = None  # where one input holds several, each rated by itself
    number: int | None = None  # the start number, never a rank
    fide_id: int | None = None
    sex: str | None = None  # "f" or "m"
    club: str | None = None  # or team
    is_k_listed: bool = False  # it is from FIDE's list; over several months, the last one's is
    sure: tuple[Fact, ...] = ()  # known to be as a blank is taken
    rounds: tuple[int, ...] = ()  # each game's, if the input numbers them
    order: tuple[int, ...] = ()  # each game's place among everyone's, in a list of games
    events: tuple[str, ...] = ()  # those that they played in, in a list of games
    facts: tuple[tuple[str, float], ...] = ()  # that only some system knows, by its names for them
    history: tuple[SpeedGames, ...] = ()  # of an export's owner, the most played speed first


@dataclass(frozen=True, slots=True)
class Facts:
    """What an input says of the whole. None where it says nothing."""

    kind: Kind
    subject: int | None = None  # the place of the one player whose games these all are
    month: Month | None = None
    system: str | None = None  # its key, if the input can belong to one alone
    named_system: str | None = None  # that its words or headings name; a chosen one wins
    other_systems: tuple[str, ...] = ()  # those whose ratings it holds too
    speed: str | None = None
    flags: tuple[str, ...] = ()  # the system's yes-or-no inputs that hold for everyone

    name: str | None = None
    place: str | None = None
    host: str | None = None  # a federation
    arbiter: str | None = None
    time_control: str | None = None
    first_day: date | None = None
    last_day: date | None = None
    rounds: int | None = None  # as announced, so perhaps more than were played
    is_round_robin: bool | None = None
    is_for_teams: bool | None = None
    months: tuple[Month, ...] | None = None  # each game's own, by `Entry.order`, in a long event
    days: tuple[date | None, ...] | None = None  # likewise, in any list of dated games
    hides_forfeits: bool | None = None  # they look like played games

    # Only an event's own pages on chess-results show these.
    paired: int | None = None  # the latest round that the menu lists
    updated: Month | None = None
    is_fide_rated: bool | None = None
    has_started: bool | None = None
    is_over: bool | None = None

    def updated_by(self, later: "Facts") -> "Facts":
        stated = {each.name: getattr(later, each.name) for each in fields(self)}
        return replace(self, **{name: each for name, each in stated.items() if each is not None})


@dataclass(frozen=True, slots=True)
class Tournament:
    """What any input says, be it a whole event or one player's games."""

    facts: Facts
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...] = ()

    @property
    def codes(self) -> tuple[Code, ...]:
        return tuple(note.code for note in self.notes if note.code)

    @property
    def plain_notes(self) -> tuple[str, ...]:
        """The text of those without a code."""
        return tuple(note.text for note in self.notes if not note.code)

    def with_facts(self, **changes: Any) -> "Tournament":
        return replace(self, facts=replace(self.facts, **changes))

    def with_notes(self, *notes: Note) -> "Tournament":
        return replace(self, notes=(*self.notes, *notes))

    def without_notes(self, *codes: Code) -> "Tournament":
        return replace(self, notes=tuple(note for note in self.notes if note.code not in codes))
