"""The online games in a file, and those that are left out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from calculators.games import BOT, PLAYED, Colour, Game, Skip
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.online import sites

# With this many more board games than online ones, the rest of a file is not worth reading twice.
_DECISIVE_LEAD = 200
_MOST_NAMED = 5
_BOARD_GAME = Message("It was not played on the same site as the others.")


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


def online_games(found: Iterable[PgnGame], omissions: Omissions) -> tuple[str, list[GameRecord]]:
    """The commonest site, and its games in the file's order; none if most are board games."""
    by_site: defaultdict[str, list[GameRecord]] = defaultdict(list)
    record = sites.record_reader()
    lead = 0
    for tagged in found:
        if tagged.fault and not any(tagged.results) and lead >= 0:
            omissions.add(tagged.line, tagged.fault)
            continue
        site = sites.site(tagged)
        lead += 1 if site else -1
        if lead < -_DECISIVE_LEAD:
            break
        if site:
            by_site[site].append(record(tagged, site))
        else:
            omissions.add(tagged.line, _BOARD_GAME)
    if lead <= 0:
        return "", []
    distinct = {site: _without_repeats(games, omissions) for site, games in by_site.items()}
    site = max(distinct, key=lambda each: len(distinct[each]))
    games = distinct.pop(site)
    omissions.games += [(game.line, _BOARD_GAME) for rest in distinct.values() for game in rest]
    return site, games


def _without_repeats(games: list[GameRecord], omissions: Omissions) -> list[GameRecord]:
    """Two downloads may overlap. Without a time, a repeat cannot be told from a rematch."""
    if len({game.when for game in games}) == len(games):
        return games
    first: dict[object, GameRecord] = {}
    for index, game in enumerate(games):
        first.setdefault((game.when, game.sides) if game.when else index, game)
    omissions.repeated += len(games) - len(first)
    return list(first.values())


def game_of(
    own: Side,
    other: Side,
    colour: Colour | None,
    skip: Skip | None,
    make: Callable[..., Game] = Game,
) -> Game:
    # Only a human's change against a bot is halved.
    title = BOT if other.title and not own.title else None
    return make(other.rating, own.result, colour, title=title, skip=skip)


def without_players(
    site: str, games: Sequence[GameRecord], omissions: Omissions, options: Options
) -> Tournament:
    """The facts and notes, at the chosen speed or else the commonest."""
    speeds = Counter(
        game.speed
        for game in games
        if game.speed and not game.skip and game.sides[0].result in PLAYED
    )
    if options.speed and speeds and options.speed not in speeds:
        raise AmbiguousError(
            Message("This export has no rated games at the chosen speed. Choose “Automatic”.")
        )
    last = max((game.when for game in games if game.when), default=None)
    is_chesscom = site == "chesscom"
    facts = Facts(
        Kind.PGN,
        month=Month(last.year, last.month) if last else None,
        system=site,
        speed=options.speed or max(speeds, key=speeds.__getitem__, default=None),
        flags=("after_game",) if is_chesscom else (),
    )
    codes = (Code.OLDEST_FIRST, Code.POST_GAME) if is_chesscom else (Code.OLDEST_FIRST,)
    notes = (*(NOTES[code] for code in codes), *map(Note.plain, omissions.notes()))
    return Tournament(facts, (), notes)
