"""Games between two named sides, from their tags, and the players in them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from sys import intern
from typing import NamedTuple

from calculators.games import Result, Skip
from calculators.messages import Message, Plural, Sentences
from ratingdesk.notes import Note
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.rating_tags import RatingTags, StatedRating, in_brackets
from ratingdesk.readers.games.schedule import event_key
from ratingdesk.readers.games.scorelines import forfeited, means_forfeit
from ratingdesk.readers.limits import MAX_NAME_LENGTH, check_size
from ratingdesk.readers.model import Entry
from ratingdesk.readers.values import cells

NO_OPPONENT = ("bye", "-bye-", "(bye)", "spielfrei", "exempt", "not paired", "-", "--")
_UNKNOWN = ("", "?", "nn", "n.n.", "anonymous", "-", "--")
_MOST_NAMED = 5


class Contender(NamedTuple):
    name: str
    key: str | None  # the name as it is compared; None for a bye
    fide_id: str
    title: str
    federation: str
    stated: StatedRating
    k: int | None
    result: Result | None


class Encounter(NamedTuple):
    line: int
    sides: tuple[Contender, Contender]
    event: str
    date: str
    event_date: str
    round: str
    time_control: str
    plies: int
    skip: Skip | None
    fault: str | None


def encounter(
    game: PgnGame, number: int, ratings: RatingTags, known: dict[Contender, Contender]
) -> Encounter:
    """`number` is its place in the list, as a whole file may be on one line.

    Equal sides share one object, kept in `known`, which saves a large event much memory.
    """
    results = game.results
    if means_forfeit(game.tag("termination")):
        results = forfeited(results)
    white = _contender(game, number, "white", results[0], ratings)
    black = _contender(game, number, "black", results[1], ratings)
    date = game.tag("date")
    if not date.strip("?./-"):
        date = game.tag("utcdate") or game.tag("enddate")
    return Encounter(
        game.line,
        (known.setdefault(white, white), known.setdefault(black, black)),
        intern(event_key(game.tag("broadcastname") or game.tag("event"))),
        intern(date),
        intern(game.tag("eventdate")),
        intern(game.tag("round")),
        # ChessBase writes the speed in an event's type, like "swiss (blitz)".
        intern(game.tag("timecontrol").strip("?-") or game.tag("eventtype")),
        game.plies,
        Skip.VARIANT if game.is_variant else None,
        game.fault or _same_player(white, black),
    )


def _contender(
    game: PgnGame, number: int, side: str, result: Result | None, ratings: RatingTags
) -> Contender:
    tag = game.tags.get
    name = " ".join(tag(side, "").split())
    key = name_key(name)
    stated = ratings.stated(game.tags, side)
    is_bye = key in NO_OPPONENT and not (key.startswith("-") and stated.rating)
    k = cells.whole(tag(side + "k", "")) if side + "k" in game.tags else None
    return Contender(
        intern(name),
        None if is_bye else f"{side} {number}" if key in _UNKNOWN else intern(key),
        tag(side + "fideid", "").lstrip("0-? "),
        tag(side + "title", ""),
        tag(side + "fed") or tag(side + "country", ""),
        stated,
        k if k and 0 < k <= 100 else None,
        result,
    )


def name_key(name: str) -> str:
    return name.casefold().replace(", ", ",")


def with_ratings_in_names(games: Sequence[Encounter]) -> Sequence[Encounter]:
    """Like Smith (1820). Where any rating is stated apart, that may be a year of birth."""
    if any(side.stated.rating or side.stated.other for game in games for side in game.sides):
        return games

    def parted(side: Contender) -> Contender:
        if not (found := in_brackets(side.name)):
            return side
        name, rating = found
        return side._replace(name=name, key=name_key(name), stated=StatedRating(rating))

    games = [game._replace(sides=(parted(game.sides[0]), parted(game.sides[1]))) for game in games]
    return [game._replace(fault=game.fault or _same_player(*game.sides)) for game in games]


def _same_player(white: Contender, black: Contender) -> str | None:
    are_namesakes = white.fide_id and black.fide_id not in ("", white.fide_id)
    is_same = white.key == black.key and not are_namesakes
    return Message("White and Black are the same player.") if is_same else None


def sound(games: Sequence[Encounter], notes: list[Note]) -> list[Encounter]:
    """Those without a fault. The others get a note, unless there is nothing else."""
    rated = {s.key for game in games for s in game.sides if s.stated.rating or s.stated.other}
    kept, faulty = [], []
    for game in games:
        unread = [s.stated.unreadable for s in game.sides if s.key and s.key not in rated]
        if game.fault:
            faulty.append((game, game.fault))
        elif any(unread):
            faulty.append((game, Message("{text} is not a rating.", text=quoted(max(unread)))))
        else:
            kept.append(game)
    if not kept:
        raise UnreadableError(faulty[0][1], faulty[0][0].line)
    notes += (Note.plain(Sentences(_left_out(game), fault)) for game, fault in faulty[:_MOST_NAMED])
    if rest := faulty[_MOST_NAMED:]:
        said = Plural(
            "{count} more game is left out, on line {line}.",
            "{count} more games are left out, the first on line {line}.",
            len(rest),
            line=rest[0][0].line,
        )
        notes.append(Note.plain(said))
    return kept


def _left_out(game: Encounter) -> str:
    white, black = (quoted(side.name or "?") for side in game.sides)
    return Message(
        "The game on line {line}, {white} against {black}, is left out.",
        line=game.line,
        white=white,
        black=black,
    )


def seat_players(games: Sequence[Encounter], entries: list[Entry]) -> list[tuple[int | None, ...]]:
    """Adds the players in order of appearance, and gives each game's two places; None for a bye.

    FIDE ids tell namesakes apart, and join the spellings of one name.
    """
    places: dict[tuple[str, str], int] = {}
    first_ids: dict[str, str] = {}
    spellings = _usual_spellings(games)

    def place(side: Contender, line: int) -> int | None:
        if side.key is None:
            return None
        key = spellings.get(side.key, side.key)
        is_namesake = side.fide_id and first_ids.setdefault(key, side.fide_id) != side.fide_id
        index = places.setdefault((key, side.fide_id if is_namesake else ""), len(entries))
        if index == len(entries):
            entries.append(Entry(side.name, 0))
            check_size(len(entries), line=line)
        entry = entries[index]
        if side.title and not entry.title:
            entry = replace(entry, title=cells.title(side.title))
        if side.federation and not entry.federation:
            entry = replace(entry, federation=cells.federation(side.federation))
        if side.fide_id and not entry.fide_id:
            entry = replace(entry, fide_id=cells.fide_id(side.fide_id))
        entries[index] = entry
        return index

    return [tuple(place(side, game.line) for side in game.sides) for game in games]


def _usual_spellings(games: Sequence[Encounter]) -> dict[str, str]:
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
