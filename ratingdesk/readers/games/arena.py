"""An online tournament, in which every game has its own ratings and no one account plays all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from calculators.games import Colour, Game, Skip
from calculators.messages import Message
from ratingdesk.readers.games import containers
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Facts, Options, Tournament
from ratingdesk.readers.online.archive import Omissions, game_of, online_games, without_players
from ratingdesk.readers.sources.document import Document

_NOT_TWO = Message("It does not name two accounts.")


def read(document: Document, options: Options) -> Tournament | None:
    return of_games(containers.games(document), options)


def of_games(tagged: Iterable[PgnGame], options: Options) -> Tournament | None:
    omissions = Omissions()
    site, found = online_games(tagged, omissions)
    games = []
    for game in found:
        if len({side.key for side in game.sides} - {""}) == 2:
            games.append(game)
        else:
            omissions.add(game.line, _NOT_TWO)
    if not games:
        return None
    times = [game.when for game in games if game.when]
    if times and times[0] > times[-1]:
        games.reverse()
    if len(times) == len(games):
        games.sort(key=lambda game: game.when or datetime.min)
    tournament = without_players(site, games, omissions, options)
    return replace(tournament, entries=_entries(games, tournament.facts))


def _entries(games: Sequence[GameRecord], facts: Facts) -> tuple[Entry, ...]:
    """In the order of the file."""
    names: dict[str | None, str] = {}
    for game in sorted(games, key=lambda game: game.line):
        for side in game.sides:
            names.setdefault(side.key, side.name)
        check_size(len(names), line=game.line)
    places = {account: place for place, account in enumerate(names)}
    played: dict[str | None, list[tuple[Side, int, Game]]] = {account: [] for account in names}
    for game in games:
        skip = game.skip or (None if game.speed in (None, facts.speed) else Skip.OTHER_SPEED)
        for own, other, colour in zip(game.sides, game.sides[::-1], Colour, strict=True):
            seen = game_of(own, other, colour, skip)
            played[own.key].append((own, places[other.key], seen))
    return tuple(_entry(name, played[account], facts) for account, name in names.items())


def _entry(name: str, played: Sequence[tuple[Side, int, Game]], facts: Facts) -> Entry:
    rated = [own for own, _, game in played if not game.skip]
    changes = [own.change for own in rated if own.change is not None]
    # A game that does not count can carry the rating of another speed.
    ratings = (own.rating for own in (*rated[:1], *(own for own, _, _ in played)))
    return Entry(
        name,
        next(filter(None, ratings), 0),
        tuple(game for _, _, game in played),
        tuple(place for _, place, _ in played),
        printed_change=sum(changes) if changes else None,
        printed_rating=rated[-1].rating if rated and "after_game" in facts.flags else None,
    )
