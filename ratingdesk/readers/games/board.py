"""Over-the-board games between named players, as one event or several."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from calculators.games import PLAYED, Game, Result, Skip
from calculators.messages import Message, Plural
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.games.players import identified
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.games.starts import Starts, arrange, entered, on_this_list
from ratingdesk.readers.games.tagged import sound, with_ratings_in_names
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.values import cells


def read(kind: Kind, games: Sequence[GameRecord], options: Options) -> Tournament:
    notes: list[Note] = []
    games = sound(with_ratings_in_names(games), notes)
    games = _on_one_list(games, RatingTags(options).is_fide, notes)
    notes += _first_repeat(games)
    games, players = identified(_unplayed_skipped(games))
    games, starts, facts = arrange(games, len(players), kind, options, notes)
    players = [_with_national(*each, games) for each in zip(count(), players, starts)]
    ratings = _ratings_as_opponents(games, starts, notes)
    named = tuple({game.event for game in games} - {""})
    entries = []
    for place, (entry, own) in enumerate(zip(players, starts, strict=True)):
        found, opponents = [], []
        for index in own:
            game = games[index]
            side, other = game.sides if game.sides[0].place == place else game.sides[::-1]
            opponents.append(other.place)
            if other.place is None:
                found.append(_bye(side.result))
            else:
                found.append(_game(game, side, players[other.place], ratings[other.place][index]))
        rounds = _rounds([games[index].round_numbers for index in own])
        # Some files name their one event in the first game alone.
        events = named if len(named) == 1 and rounds else tuple({games[i].event for i in own})
        entry = entered(entry, own, found)
        entries.append(
            entry._replace(
                rating=entry.rating or 0,
                opponents=tuple(opponents),
                rounds=rounds,
                events=events,
            )
        )
    everywhere = [place for place, own in enumerate(starts) if len(own) == len(games)]
    subject = everywhere[0] if len(everywhere) == 1 else None
    return Tournament(replace(facts, subject=subject), tuple(entries), tuple(dict.fromkeys(notes)))


def _rounds(written: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Empty unless each game has a round of its own."""
    rounds = tuple(each[0] if each else 0 for each in written)
    return rounds if all(rounds) and len(set(rounds)) == len(rounds) else ()


def _on_one_list(games: list[GameRecord], is_fide: bool, notes: list[Note]) -> list[GameRecord]:
    """Another list's ratings stand in for missing ones; for FIDE, only if nobody has its own."""
    rated = {side.key for game in games for side in game.sides if side.rating}
    lacking = {
        s.key: s.name for g in games for s in g.sides if s.other_rating and s.key not in rated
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

    def moved(side: Side) -> Side:
        is_lacking = side.other_rating and side.key in lacking
        return (
            side._replace(rating=side.other_rating, other_rating=0, unreadable="")
            if is_lacking
            else side
        )

    return [game._replace(sides=(moved(game.sides[0]), moved(game.sides[1]))) for game in games]


def _unplayed_skipped(games: Sequence[GameRecord]) -> list[GameRecord]:
    # Where only the top boards' moves were recorded, a game without any may well have been played.
    has_moves = 2 * sum(game.plies == 2 for game in games) >= len(games)

    def is_unplayed(game: GameRecord) -> bool:
        is_decisive = Result.WIN in (game.sides[0].result, game.sides[1].result)
        return game.plies == 1 or (game.plies == 0 and is_decisive and has_moves)

    return [g._replace(skip=g.skip or Skip.NO_MOVES) if is_unplayed(g) else g for g in games]


def _first_repeat(games: Sequence[GameRecord]) -> Iterator[Note]:
    seen: dict[tuple[object, ...], int] = {}
    for game in games:
        mark = (game.sides, game.event, game.date, game.round)
        if game.round.strip("?-") and (first := seen.setdefault(mark, game.line)) != game.line:
            said = Message(
                "Line {line} repeats the game on line {first}; both count.",
                line=game.line,
                first=first,
            )
            yield Note.plain(said)
            return


def _with_national(place: int, entry: Entry, own: Starts, games: Sequence[GameRecord]) -> Entry:
    stated = next(filter(None, (games[index].side_of(place).other_rating for index in own)), 0)
    return entry._replace(national=stated) if stated else entry


def _ratings_as_opponents(
    games: Sequence[GameRecord], starts: Sequence[Starts], notes: list[Note]
) -> list[dict[int, int]]:
    """What each player counts as in each game. An event that states none takes the one before."""
    ratings: list[dict[int, int]] = [{} for _ in starts]
    carried = []
    for place, own in enumerate(starts):
        # A tournament is rated from the list of its first day, so its first rating holds.
        listed: dict[int, int | None] = {}
        for game in on_this_list([games[index] for index in sorted(own)]):
            listed[game.tournament] = listed.get(game.tournament) or game.side_of(place).rating
        latest = 0
        for index, start in own.items():
            if (stated := listed.get(games[index].tournament) or start.rating) is not None:
                latest = stated
            elif latest:
                carried.append((games[index], place, latest))
            ratings[place][index] = latest
    for game, place, rating in carried[:1]:
        said = Message(
            "Where an event states no rating for a player, opponents count the one before: "
            "{rating} for {name} on line {line}.",
            rating=rating,
            name=quoted(game.side_of(place).name),
            line=game.line,
        )
        notes.append(Note.plain(said))
    return ratings


def _game(game: GameRecord, side: Side, opponent: Entry, rating: int) -> Game:
    return Game(
        rating or opponent.national,
        side.result,
        game.colour_of(side),
        title=opponent.title,
        federation=opponent.federation,
        skip=game.skip or (Skip.NATIONAL if opponent.national and not rating else None),
    )


def _bye(result: Result | None) -> Game:
    return Game(None, cells.BYES[result] if result in PLAYED else result or Result.ZERO_BYE)
