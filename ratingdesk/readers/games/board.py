"""Over-the-board games between named players, as one event or several."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from calculators.games import PLAYED, Colour, Game, Result, Skip
from calculators.messages import Message, Plural
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.games.encounters import (
    Contender,
    Encounter,
    seat_players,
    sound,
    with_ratings_in_names,
)
from ratingdesk.readers.games.rating_tags import RatingTags, StatedRating
from ratingdesk.readers.games.schedule import Claim, Fixture, round_numbers
from ratingdesk.readers.games.starts import Turn, arrange, entered
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.values import cells

_COLOURS = tuple(Colour)
_Places = tuple[int | None, ...]  # White's and Black's in the reading; None for a bye


def read(kind: Kind, games: Sequence[Encounter], options: Options) -> Tournament:
    notes: list[Note] = []
    players: list[Entry] = []
    games = sound(with_ratings_in_names(games), notes)
    games = _on_one_list(games, RatingTags(options).is_fide, notes)
    _note_repeats(games, notes)
    places = seat_players(games, players)
    # Where only the top boards were recorded, no moves at all says nothing.
    has_moves = 2 * sum(game.plies == 2 for game in games) >= len(games)
    fixtures = list(_fixtures(games, places, has_moves))
    turns, facts = arrange(fixtures, len(players), kind, options, notes)
    ratings = _ratings_as_opponents(turns, games, places, players, notes)
    entries = []
    numbers, named = cache(round_numbers), tuple({game.event for game in games} - {""})
    for player, (entry, own) in enumerate(zip(players, turns, strict=True)):
        found, opponents = [], []
        for index, _, _, skip, _ in own:
            side = places[index].index(player)
            other, result = places[index][1 - side], games[index].sides[side].result
            opponents.append(other)
            if other is None:
                found.append(_bye(result))
            else:
                opponent, rating = players[other], ratings[index][1 - side]
                found.append(_game(opponent, rating, result, _COLOURS[side], skip))
        entry = entered(entry, own, found)
        rounds = _rounds([numbers(games[turn.fixture].round) for turn in own])
        # Some files name their one event in the first game alone.
        is_in_it = len(named) == 1 and rounds
        events = named if is_in_it else tuple({games[turn.fixture].event for turn in own})
        entries.append(
            replace(
                entry,
                rating=entry.rating or 0,
                opponents=tuple(opponents),
                rounds=tuple(rounds),
                events=events,
            )
        )
    everywhere = [player for player, own in enumerate(turns) if len(own) == len(games)]
    subject = everywhere[0] if len(everywhere) == 1 else None
    return Tournament(replace(facts, subject=subject), tuple(entries), tuple(dict.fromkeys(notes)))


def _rounds(written: Sequence[tuple[int, ...]]) -> list[int]:
    """Round 9.3 is the third board of round 9. Empty unless each game has a round of its own."""
    rounds = [each[0] if each else 0 for each in written]
    return rounds if all(rounds) and len(set(rounds)) == len(rounds) else []


def _on_one_list(games: list[Encounter], is_fide: bool, notes: list[Note]) -> list[Encounter]:
    """Another list's ratings stand in for missing ones; for FIDE, only if nobody has its own."""
    rated = {side.key for game in games for side in game.sides if side.stated.rating}
    lacking = {
        s.key: s.name for g in games for s in g.sides if s.stated.other and s.key not in rated
    }
    if not lacking or (is_fide and rated):
        return games
    if is_fide:
        notes.append(NOTES[Code.NATIONAL_EVENT])
    elif rated:
        said = Plural(
            "{count} player, {name}, has no rating in this system, so their other one is used.",
            "{count} players, {name} first, have no rating in this system, so their other one "
            "is used.",
            len(lacking),
            name=quoted(next(iter(lacking.values()))),
        )
        notes.append(Note.plain(said))

    def moved(side: Contender) -> Contender:
        is_lacking = side.stated.other and side.key in lacking
        return side._replace(stated=StatedRating(side.stated.other)) if is_lacking else side

    return [game._replace(sides=(moved(game.sides[0]), moved(game.sides[1]))) for game in games]


def _fixtures(
    games: Sequence[Encounter], places: Sequence[_Places], has_moves: bool
) -> Iterator[Fixture]:
    claim, numbers = cache(Claim), cache(round_numbers)  # equal values share their memory
    for game, seats in zip(games, places, strict=True):
        is_decisive = Result.WIN in (game.sides[0].result, game.sides[1].result)
        is_unplayed = game.plies == 1 or (game.plies == 0 and is_decisive and has_moves)
        claims = [
            claim(player, side.stated.rating, side.k)
            for player, side in zip(seats, game.sides, strict=True)
            if player is not None
        ]
        yield Fixture(
            game.line,
            game.event,
            game.date,
            game.event_date,
            numbers(game.round),
            game.time_control,
            tuple(claims),
            game.skip or (Skip.NO_MOVES if is_unplayed else None),
        )


def _note_repeats(games: Sequence[Encounter], notes: list[Note]) -> None:
    seen: dict[tuple[object, ...], int] = {}
    for game in games:
        mark = (game.sides, game.event, game.date, game.round)
        if game.round.strip("?-") and (first := seen.setdefault(mark, game.line)) != game.line:
            said = Message(
                "Line {line} repeats the game on line {first}; both count.",
                line=game.line,
                first=first,
            )
            notes.append(Note.plain(said))
            return


def _ratings_as_opponents(
    turns: list[list[Turn]],
    games: Sequence[Encounter],
    places: list[_Places],
    players: list[Entry],
    notes: list[Note],
) -> list[list[int]]:
    """What each game's two sides count as. An event that states nothing takes the one before."""
    ratings = [[0, 0] for _ in games]
    carried = []
    for player, own in enumerate(turns):
        latest = 0
        for index, _, stated, _, _ in own:
            side = places[index].index(player)
            if stated is not None:
                latest = stated
            elif latest:
                carried.append((games[index], side, latest))
            ratings[index][side] = latest
            if not players[player].national and (other := games[index].sides[side].stated.other):
                players[player] = replace(players[player], national=other)
    for game, side, rating in carried[:1]:
        said = Message(
            "Where an event states no rating for a player, opponents count the one before: "
            "{rating} for {name} on line {line}.",
            rating=rating,
            name=quoted(game.sides[side].name),
            line=game.line,
        )
        notes.append(Note.plain(said))
    return ratings


def _game(
    other: Entry, rating: int, result: Result | None, colour: Colour, skip: Skip | None
) -> Game:
    return Game(
        rating or other.national,
        result,
        colour,
        title=other.title,
        federation=other.federation,
        skip=skip or (Skip.NATIONAL if other.national and not rating else None),
    )


def _bye(result: Result | None) -> Game:
    return Game(None, cells.BYES[result] if result in PLAYED else result or Result.ZERO_BYE)
