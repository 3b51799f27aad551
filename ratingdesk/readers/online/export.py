"""One account's export from Lichess or Chess.com, as that account's games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import pairwise
from operator import attrgetter

from calculators.games import PLAYED, Game, Skip
from calculators.messages import Message
from calculators.online.tracking import DatedGame
from ratingdesk.notes import Note
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games import containers
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.model import Entry, Facts, Options, SpeedGames, Tournament
from ratingdesk.readers.online.archive import Omissions, game_of, online_games, without_players
from ratingdesk.readers.sources.document import Document

# The rest may be other people's games, saved in the same file.
_OWNERS_SHARE = 0.75
_OPENING_BYTES = 200_000
_NOT_OWN = Message("It is between other players.")
_NO_RATING = Message("A player's rating is missing from it.")
_NO_SPEED = Message("It has no time control, so it belongs to no one rating.")
_NONE_RATED = Message("None of these games changed a standard chess rating.")
_WHOSE = Message(
    "Both accounts played in every game, so both are shown. For the history of your rating, "
    "export games against more than one opponent."
)


def read(document: Document, options: Options) -> Tournament | None:
    return of_games(containers.games(document), options)


def of_games(found: Iterable[PgnGame], options: Options, owner: str = "") -> Tournament | None:
    """Two accounts that met in every game have no history, as either may be the `owner`."""
    omissions = Omissions()
    site, games = online_games(found, omissions)
    owners = [owner] if owner and games else _owners(games)
    if not owners:
        return None
    games = _oldest_first(_usable(games, owners[0], omissions), owners[0], site)
    if not games:
        raise AmbiguousError(omissions.notes()[0])
    tournament = without_players(site, games, omissions, options)
    entries = [_entry(tournament.facts, games, owner) for owner in owners]
    if len(entries) == 1:
        tournament = replace(tournament, entries=tuple(entries)).with_facts(subject=0)
        return tournament if entries[0].history else tournament.with_notes(Note.plain(_NONE_RATED))
    both = (
        entry._replace(opponents=(other,) * len(games), history=())
        for entry, other in zip(entries, (1, 0), strict=True)
    )
    return replace(tournament, entries=tuple(both)).with_notes(Note.plain(_WHOSE))


def large_document(data: bytes) -> Document | None:
    """If the file starts as one account's export.

    Whatever is read in one is ASCII, and a single emoji would make the text four times as large.
    """
    opening = Document(data[:_OPENING_BYTES].decode("ascii", "ignore"))
    _, games = online_games(containers.games(opening), Omissions())
    return Document(data.decode("ascii", "ignore")) if _owners(games) else None


def _owners(games: list[GameRecord]) -> list[str]:
    """The account that is in most games, if in enough of them; two if it cannot be told."""
    leaders = Counter([side.key for game in games for side in game.sides]).most_common(2)
    if not leaders or leaders[0][1] < _OWNERS_SHARE * len(games):
        return []
    owners = [account or "" for account, count in leaders if count == leaders[0][1]]
    if len(owners) == 1 or len(games) == 1:  # one game is no history, even against a bot
        return owners
    bots = {side.key for game in games for side in game.sides if side.title}
    return [account for account in owners if account not in bots] or owners


def _sides(game: GameRecord, owner: str) -> tuple[Side, Side]:
    return game.sides if game.sides[0].key == owner else (game.sides[1], game.sides[0])


def _usable(games: list[GameRecord], owner: str, omissions: Omissions) -> list[GameRecord]:
    has_speeds = any(game.speed for game in games)
    has_changes = any(side.change is not None for game in games for side in game.sides)
    usable = []
    for game in games:
        own, other = _sides(game, owner)
        counts = not game.skip and own.result in PLAYED
        if own.key != owner:
            omissions.add(game.line, _NOT_OWN)
        elif counts and not (own.rating and other.rating):
            omissions.add(game.line, _NO_RATING)
        elif counts and has_speeds and not game.speed:
            omissions.add(game.line, _NO_SPEED)
        elif counts and has_changes and own.change is None:
            usable.append(game._replace(skip=Skip.NOT_RATED))
        else:
            usable.append(game)
    return usable


def _oldest_first(games: list[GameRecord], owner: str, site: str) -> list[GameRecord]:
    """Games with the same time, or none, keep their place among their neighbours."""
    times = [game.when for game in games]
    forward = sum((a < b) - (a > b) for a, b in pairwise(times) if a and b)
    if not forward:
        # Each printed change leads to the next game's rating.
        sides = [_sides(game, owner)[0] for game in games]
        forward = sum(_leads(a, b) - _leads(b, a) for a, b in pairwise(sides))
    if forward < 0 or (not forward and site == "lichess"):
        games = games[::-1]
    when = next((game.when for game in games if game.when), None)
    if when is None:
        return games
    dated = []
    for game in games:
        when = game.when or when
        dated.append(game if game.when else game._replace(when=when))
    return sorted(dated, key=attrgetter("when"))


def _leads(earlier: Side, later: Side) -> bool:
    return earlier.change == (later.rating or 0) - (earlier.rating or 0)


def _entry(facts: Facts, games: list[GameRecord], owner: str) -> Entry:
    first = _sides(games[0], owner)[0]
    played = []
    shared = cache(Game)  # a long export has few distinct ones, and each is made once
    speeds: dict[str | None, list[DatedGame]] = {}
    for each in games:
        own, other = _sides(each, owner)
        game = game_of(own, other, each.colour_of(own), each.skip, shared)
        speed = each.speed or facts.speed
        if game.exclusion is None:
            dated = DatedGame(each.when, game, own.rating or 0, own.change)
            speeds.setdefault(speed, []).append(dated)
        if speed != facts.speed and not game.skip:
            game = game._replace(skip=Skip.OTHER_SPEED)
        played.append(game)
    rated = speeds.get(facts.speed, [])
    changes = [game.change for game in rated if game.change is not None]
    history = (SpeedGames(speed, tuple(found)) for speed, found in speeds.items())
    return Entry(
        first.name,
        rated[0].rating if rated else first.rating,
        tuple(played),
        (None,) * len(games),
        printed_change=sum(changes) if changes else None,
        printed_rating=rated[-1].rating if rated and "after_game" in facts.flags else None,
        history=tuple(sorted(history, key=lambda each: -len(each.games))),
    )
