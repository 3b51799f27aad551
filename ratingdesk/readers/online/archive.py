"""The online games in a PGN file, kept small enough to hold a lifetime's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from sys import intern
from typing import NamedTuple

from calculators.games import BOT, PLAYED, Result, Skip
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games import pgn_syntax
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.online import sites
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.values import cells

# With this many more board games than online ones, the rest of a file is not worth reading twice.
_DECISIVE_LEAD = 200
_MOST_NAMED = 5
_BOARD_GAME = Message("It was not played on the same site as the others.")


class AccountSide(NamedTuple):
    account: str  # the name in lower case, as the sites ignore case
    name: str
    rating: int  # 0 if it is not given
    change: int | None
    result: Result | None
    is_bot: bool

    def title_for(self, opponent: "AccountSide") -> str | None:
        """Only a human's change against a bot is halved."""
        return BOT if self.is_bot and not opponent.is_bot else None


class OnlineGame(NamedTuple):
    line: int
    site: str
    seats: tuple[AccountSide, AccountSide]
    when: datetime | None
    speed: str | None
    skip: Skip | None
    has_set_position: bool


@dataclass(slots=True)
class Omissions:
    """The games that are left out: the first few by their lines, and the rest by their number."""

    games: list[tuple[int, str]] = field(default_factory=list)
    repeated: int = 0

    def add(self, line: int, reason: str) -> None:
        self.games.append((line, reason))

    def notes(self) -> list[str]:
        notes: list[str] = [
            Sentences(Message("The game on line {line} is left out.", line=line), reason)
            for line, reason in sorted(self.games)[:_MOST_NAMED]
        ]
        if more := len(self.games) - len(notes):
            notes.append(
                Plural("{count} more game is left out.", "{count} more games are left out.", more)
            )
        if self.repeated:
            notes.append(
                Plural(
                    "{count} game repeats an earlier one, and is not counted again.",
                    "{count} games repeat earlier ones, and are not counted again.",
                    self.repeated,
                )
            )
        return notes


def online_games(document: Document, omissions: Omissions) -> list[OnlineGame]:
    """Those of the commonest site, in the file's order; none if it is mostly board games."""
    games: list[OnlineGame] = []
    seen: set[tuple[object, ...]] = set()
    lead = 0
    for game in pgn_syntax.games(document):
        site = sites.site(game)
        lead += 1 if site else -1
        if lead < -_DECISIVE_LEAD:
            break
        if not site:
            omissions.add(game.line, _BOARD_GAME)
            continue
        found = _online_game(game, site)
        # Two downloads may overlap. Without a time, like games cannot be told from one game.
        mark = (found.when, found.seats)
        if mark in seen and found.when:
            omissions.repeated += 1
        else:
            seen.add(mark)
            games.append(found)
    if lead <= 0 or not games:
        return []
    [(site, _)] = Counter(game.site for game in games).most_common(1)
    omissions.games += [(game.line, _BOARD_GAME) for game in games if game.site != site]
    return [game for game in games if game.site == site]


def reading_of(games: Sequence[OnlineGame], omissions: Omissions, options: Options) -> Tournament:
    """All but its players, at the chosen speed or else the commonest."""
    speeds = Counter(
        game.speed
        for game in games
        if game.speed and not game.skip and game.seats[0].result in PLAYED
    )
    if options.speed and speeds and options.speed not in speeds:
        raise AmbiguousError(
            Message("This export has no rated games at the chosen speed. Choose “Automatic”.")
        )
    last = max((game.when for game in games if game.when), default=None)
    is_chesscom = games[0].site == "chesscom"
    facts = Facts(
        Kind.PGN,
        month=Month(last.year, last.month) if last else None,
        system=games[0].site,
        speed=options.speed or max(speeds, key=speeds.__getitem__, default=None),
        flags=("after_game",) if is_chesscom else (),
    )
    codes = (Code.OLDEST_FIRST, Code.POST_GAME) if is_chesscom else (Code.OLDEST_FIRST,)
    notes = (*(NOTES[code] for code in codes), *map(Note.plain, omissions.notes()))
    return Tournament(facts, (), notes)


def _online_game(game: PgnGame, site: str) -> OnlineGame:
    return OnlineGame(
        game.line,
        site,
        (_seat(game, "white", game.results[0]), _seat(game, "black", game.results[1])),
        sites.time(game, site),
        sites.speed(game, site),
        sites.skip(game, site),
        sites.has_set_position(game),
    )


def _seat(game: PgnGame, side: str, result: Result | None) -> AccountSide:
    name, change = game.tag(side), cells.decimal(game.tag(f"{side}ratingdiff"))
    return AccountSide(
        intern(name.casefold()),
        intern(name),
        cells.as_rating(game.tag(f"{side}elo")) or 0,
        None if change is None else round(change),
        result,
        sites.is_bot(game, side),
    )
