"""Over-the-board games from their tags, and which of them can be rated."""

from collections.abc import Sequence
from sys import intern

from calculators.games import Colour, Result, Skip
from calculators.messages import Message, Plural, Sentences
from ratingdesk.notes import Note
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.games.pgn_syntax import PgnGame, is_variant
from ratingdesk.readers.games.rating_tags import RatingTags, in_brackets
from ratingdesk.readers.games.record import GameRecord, Side, event_key, name_key
from ratingdesk.readers.games.scorelines import forfeited, means_forfeit
from ratingdesk.readers.values import cells

NO_OPPONENT = ("bye", "-bye-", "(bye)", "spielfrei", "exempt", "not paired", "-", "--")
_UNKNOWN = ("", "?", "nn", "n.n.", "anonymous", "-", "--")
_MOST_NAMED = 5


def record(game: PgnGame, number: int, ratings: RatingTags, known: dict[Side, Side]) -> GameRecord:
    """`number` tells unnamed players apart; the line cannot, as a whole file may be on one.

    Equal sides share one object, kept in `known`, which saves a large event much memory.
    """
    results = game.results
    if means_forfeit(game.tag("termination")):
        results = forfeited(results)
    white = _side(game, number, "white", results[0], ratings)
    black = _side(game, number, "black", results[1], ratings)
    date = game.tag("date")
    if not date.strip("?./-"):
        date = game.tag("utcdate") or game.tag("enddate")
    return GameRecord(
        game.line,
        (known.setdefault(white, white), known.setdefault(black, black)),
        Colour.WHITE,
        Skip.VARIANT if is_variant(game.tag("variant")) else None,
        event=intern(event_key(game.tag("broadcastname") or game.tag("event"))),
        date=intern(date),
        event_date=intern(game.tag("eventdate")),
        round=intern(game.tag("round")),
        # ChessBase writes the speed in an event's type, like "swiss (blitz)".
        time_control=intern(game.tag("timecontrol").strip("?-") or game.tag("eventtype")),
        plies=game.plies,
        fault=game.fault or _same_player(white, black),
    )


def _side(
    game: PgnGame, number: int, side: str, result: Result | None, ratings: RatingTags
) -> Side:
    tag = game.tags.get
    name = " ".join(tag(side, "").split())
    key = name_key(name)
    stated = ratings.stated(game.tags, side)
    is_bye = key in NO_OPPONENT and not (key.startswith("-") and stated.rating)
    k = cells.whole(tag(side + "k", "")) if side + "k" in game.tags else None
    return Side(
        intern(name),
        None if is_bye else f"{side} {number}" if key in _UNKNOWN else intern(key),
        stated.rating,
        result,
        title=tag(side + "title", ""),
        federation=tag(side + "fed") or tag(side + "country", ""),
        fide_id=tag(side + "fideid", "").lstrip("0-? "),
        k=k if k and 0 < k <= 100 else None,
        other_rating=stated.other,
        unreadable=stated.unreadable,
    )


def with_ratings_in_names(games: Sequence[GameRecord]) -> Sequence[GameRecord]:
    """Like Smith (1820). Where any rating is stated apart, that may be a year of birth."""
    if any(side.rating or side.other_rating for game in games for side in game.sides):
        return games

    def parted(side: Side) -> Side:
        if not (found := in_brackets(side.name)):
            return side
        name, rating = found
        return side._replace(name=name, key=name_key(name), rating=rating, unreadable="")

    games = [game._replace(sides=(parted(game.sides[0]), parted(game.sides[1]))) for game in games]
    return [game._replace(fault=game.fault or _same_player(*game.sides)) for game in games]


def _same_player(white: Side, black: Side) -> str | None:
    are_namesakes = white.fide_id and black.fide_id not in ("", white.fide_id)
    is_same = white.key == black.key and not are_namesakes
    return Message("White and Black are the same player.") if is_same else None


def sound(games: Sequence[GameRecord], notes: list[Note]) -> list[GameRecord]:
    """Those without a fault. The others get a note, unless there is nothing else."""
    rated = {s.key for game in games for s in game.sides if s.rating or s.other_rating}
    kept, faulty = [], []
    for game in games:
        unread = [s.unreadable for s in game.sides if s.key and s.key not in rated]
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


def _left_out(game: GameRecord) -> str:
    white, black = (quoted(side.name or "?") for side in game.sides)
    return Message(
        "The game on line {line}, {white} against {black}, is left out.",
        line=game.line,
        white=white,
        black=black,
    )
