"""A sheet with White and Black columns. Each row is read as a PGN game with those tags."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from calculators.games import Colour, Result
from calculators.messages import Message
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.errors import AmbiguousError, CutShortError, quoted
from ratingdesk.readers.games import board
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.games.record import Side
from ratingdesk.readers.games.scorelines import (
    BOTH_ABSENT,
    BOTH_LOST,
    UNFINISHED,
    Scoreline,
    scoreline,
)
from ratingdesk.readers.games.sheets.cell_words import colour_letters, english, result_letters
from ratingdesk.readers.games.sheets.headings import (
    NO_WINNER,
    RESULTS,
    SIDE_WORDS,
    WINNER,
    Circumstances,
    Heading,
)
from ratingdesk.readers.games.tagged import NO_OPPONENT, record
from ratingdesk.readers.model import Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values.results import CHESSCOM_WORDS, unsettled_letter, written_result

_Sides = dict[str, re.Pattern[str]]
# The side's word may stand before or after the rest; a lone initial needs a gap.
_SIDED = {
    side: re.compile(rf"(?:(?:{words})(?:'s)?|{side[0]}\b)(.*)|(.*?)(?:{words}|\b{side[0]})\)?")
    for side, words in SIDE_WORDS.items()
}
# Sides that say nothing of colour, like Home and Away or Player 1 and Player 2.
_FIRST_AND_SECOND = {
    side: re.compile(
        rf"(?:{word}|p(?:layer)? ?[{marks}]\b)(.*)|(.*?)(?:{word}|{marks[0]}|\b{marks[1]})"
    )
    for side, word, marks in (("white", "home", "1a"), ("black", "away", "2b"))
}
_WINNER_AND_LOSER = {
    side: re.compile(rf"{word}(?:'s)?(.*)|(.*?){word}")
    for side, word in (("white", "winner"), ("black", "loser"))
}
_YES = ("yes", "y", "x", "true", "1")
_SYNONYMS = {
    **dict.fromkeys(("name", "player", "playername", "spieler", "username", "user"), ""),
    **dict.fromkeys(("playerrating", "playerelo", "рейтинг"), "elo"),
    **dict.fromkeys(("score", "points", "pts"), "score"),
    "res": "result",
    "federation": "fed",
    "kfactor": "k",
}
_IDS = ("id", "userid")
_DETAILS = ("", "title", "fed", "country", "fideid", "k", "score", "result")
_LONGEST_HEADING, _MOST_HEADINGS = 40, 250
_POINTS: dict[Result | None, str] = {Result.WIN: "1", Result.DRAW: "½", Result.LOSS: "0"}
_REPLIES = {
    Result.WIN: Result.LOSS,
    Result.LOSS: Result.WIN,
    Result.DRAW: Result.DRAW,
    Result.FORFEIT_WIN: Result.FORFEIT_LOSS,
    Result.FORFEIT_LOSS: Result.FORFEIT_WIN,
}


class PairColumns(NamedTuple):
    tags: dict[str, int]  # by the name of the PGN tag that each stands for
    has_ratings: bool
    has_colours: bool
    is_winner_first: bool


def pair_columns(heading: Heading, options: Options) -> PairColumns | None:
    layouts = (_SIDED, _FIRST_AND_SECOND, _WINNER_AND_LOSER)
    return next(filter(None, (_columns(heading, sides, options) for sides in layouts)), None)


def _columns(heading: Heading, sides: _Sides, options: Options) -> PairColumns | None:
    sided: dict[str, int] = {}
    plain: dict[str, list[int]] = {}
    for column, name in enumerate(heading.names[:_MOST_HEADINGS]):
        if name and len(name) <= _LONGEST_HEADING:
            side, detail = _side_and_detail(name.removeprefix("players."), sides)
            if side:
                sided.setdefault(side + detail, column)
            else:
                plain.setdefault(detail, []).append(column)
    for side in sides:  # an account's id is its name
        if side not in sided and (key := next((k for k in _IDS if side + k in sided), None)):
            sided[side] = sided.pop(side + key)
    numeric = heading.rating_columns & heading.number_columns
    if not all(side in sided and sided[side] not in numeric for side in _SIDED):
        return None
    # "White, Rtg, Black, Rtg": a heading that comes twice is each side's in turn.
    for detail, columns in plain.items():
        if len(columns) == 2 and detail not in ("", "score"):
            for side, column in zip(sorted(_SIDED, key=sided.__getitem__), columns, strict=True):
                sided.setdefault(side + detail, column)
    ratings = set(filter(RatingTags(options).names_a_rating, sided))
    tags = {tag: c for tag, c in sided.items() if tag in ratings or tag[len("white") :] in _DETAILS}
    if "whiteresult" in tags:
        tags |= {
            f"{side}score": tags.pop(f"{side}result") for side in sides if f"{side}result" in tags
        }
    is_winner_first = sides is _WINNER_AND_LOSER
    if (result := heading.column(*RESULTS)) is not None:
        tags["result"] = result
    elif is_winner_first:
        drawn = heading.column(r"(is )?(drawn?|tie)\??")
        tags |= {} if drawn is None else {"drawn": drawn}
    elif (winner := heading.column(WINNER)) is not None:
        tags["result"] = tags["winner"] = winner
    is_scored = "result" in tags or "whitescore" in tags or is_winner_first
    return PairColumns(tags, bool(ratings), sides is _SIDED, is_winner_first) if is_scored else None


def _side_and_detail(name: str, patterns: _Sides) -> tuple[str, str]:
    sides = [(side, found) for side, each in patterns.items() if (found := each.fullmatch(name))]
    side, rest = (sides[0][0], sides[0][1][1] or sides[0][1][2] or "") if sides else ("", name)
    detail = re.sub(r"[\W\d]", "", rest)
    # A bare W or B is more likely a count of wins, or a board.
    return side if len(name) > 1 else "", _SYNONYMS.get(detail, detail)


def read(
    heading: Heading,
    rows: Sequence[Row],
    columns: PairColumns,
    options: Options,
    ratings: RatingTags,
) -> Tournament:
    about, games = Circumstances(heading, rows), tagged_games(heading, rows, columns)
    colour = Colour.WHITE if columns.has_colours else None
    found = []
    known: dict[Side, Side] = {}
    for number, (row, game) in enumerate(games):
        each = record(game, number, ratings, known)
        found.append(each._replace(colour=colour, skip=about.skip(row)))
    tournament = board.read(Kind.TABLE, found, options)
    return tournament.with_notes(NOTES[Code.TITLE_LINES]) if len(games) < len(rows) else tournament


def tagged_games(
    heading: Heading, rows: Sequence[Row], columns: PairColumns
) -> list[tuple[Row, PgnGame]]:
    about = Circumstances(heading, rows)
    games = [(row, game) for row in rows if _is_game(row, game := _tagged(row, columns, about))]
    if not games:
        raise CutShortError(Message("No game follows this heading."), heading.row.line)
    _put_into_english([game for _, game in games], heading)
    _check_view([game for _, game in games])
    for row, game in games:
        fault = _scored(game).fault
        game.fault = heading.overflow(row) or fault
    return games


def _tagged(row: Row, columns: PairColumns, about: Circumstances) -> PgnGame:
    tags = {tag: row.at(column) for tag, column in columns.tags.items()}
    tags["date"], tags["timecontrol"] = about.date(row), about.time_control(row)
    tags["event"], tags["round"] = row.at(about.event), row.at(about.round)
    tags["termination"] = about.note(row)
    if columns.is_winner_first and "whitescore" not in tags and tags["white"] and tags["black"]:
        tags["result"] = _winners_result(tags.get("result", ""), tags.get("drawn", ""))
    if "winner" in tags and (tags["winner"].casefold() in NO_WINNER or about.is_drawn(row)):
        is_won = tags["winner"].casefold() not in ("", *NO_WINNER)
        tags["result"] = tags["winner"] if is_won else "draw"
    return PgnGame(row.line, tags)


def _winners_result(result: str, drawn: str) -> str:
    """A 0-1 beside the winner only shows that they had Black."""
    if drawn.casefold() in _YES or written_result(english(drawn)) is Result.DRAW:
        return "draw"
    return "1-0" if scoreline(result) in (UNFINISHED, scoreline("0-1")) else result


def _is_game(row: Row, game: PgnGame) -> bool:
    """And not a round's title, or a total."""
    names = sum(bool(game.tag(side)) for side in _SIDED)
    if names == 2 or len(row.filled) == 1:
        return names == 2
    return _is_scored(game) if names else any(scoreline(game.tag("result")) or ())


def _is_scored(game: PgnGame) -> bool:
    is_total = english(game.tag("white") or game.tag("black")).casefold().startswith("total")
    return not is_total and any(map(game.tag, ("result", "whitescore", "blackscore")))


def _put_into_english(games: Sequence[PgnGame], heading: Heading) -> None:
    """Results and byes. A winner called Victoria keeps her name."""
    texts = {game.tag("result") for game in games}
    letters = result_letters(texts, heading.languages)
    colours = colour_letters(texts, heading.languages)
    for game in games:
        text, names = game.tag("result"), [game.tag(side).casefold() for side in _SIDED]
        if (key := text.casefold()) in letters or key in colours:
            # S may be Sieg or Schwarz, and N nulle or noirs.
            result, colour = letters.get(key), colours.get(key)
            is_twofold = result and colour and (result, colour) != (Result.WIN, Colour.WHITE)
            if is_twofold or not (meaning := result or colour):
                game.fault = unsettled_letter(text)
            elif key not in ("w", "b") or meaning is Colour.WHITE:
                game.tags["result"] = meaning.name.lower()
        elif text and key not in names and scoreline(text) is None:
            game.tags["result"] = english(text) if _results(english(text), game) else text
        for side in _SIDED:
            has_details = any(
                v for tag, v in game.tags.items() if tag.startswith(side) and tag != side
            )
            if not has_details and english(game.tag(side)) == "bye":
                game.tags[side] = "bye"


def _check_view(games: Sequence[PgnGame]) -> None:
    """A lone W or 1 is White's result, except perhaps in a list of one player's games."""
    lone = [g for g in games if written_result(g.tag("result")) in (Result.WIN, Result.LOSS)]
    if not lone or any(game.tag("result").casefold() == "b" for game in games):
        return
    everywhere = set.intersection(*({g.tag(s).casefold() for s in _SIDED} for g in games))
    for game in lone:
        if game.tag("black").casefold() in everywhere and "whitescore" not in game.tags:
            problem = Message(
                "{text} could be White's result or Black's. Write 1-0 or 0-1.",
                text=quoted(game.tag("result")),
            )
            raise AmbiguousError(problem, game.line)


def _scored(game: PgnGame) -> PgnGame:
    for side in _SIDED:
        if not any(value for tag, value in game.tags.items() if tag.startswith(side)):
            game.tags[side] = NO_OPPONENT[0]
    text = game.tag("result")
    if "result" not in game.tags or ("whitescore" in game.tags and written_result(text)):
        text = "-".join(filter(None, (_points(game.tag(f"{side}score")) for side in _SIDED)))
    results = _results(text, game)
    if game.fault:
        return game
    if results is None:
        game.fault = Message("{text} is not a result like 1-0, 0-1 or 1/2-1/2.", text=quoted(text))
    else:
        # A sheet has no moves to show that a 0-0 was played.
        game.results = BOTH_ABSENT if results == BOTH_LOST else results
    return game


def _points(score: str) -> str:
    """One side's, also where it is a word."""
    result = CHESSCOM_WORDS.get(score.casefold()) or (score.isalpha() and written_result(score))
    return _POINTS.get(result or None, score)


def _results(text: str, game: PgnGame) -> Scoreline | None:
    if (both := scoreline(text)) is not None:
        return both
    own, text = written_result(text), text.casefold()
    if any(game.tag(side).casefold() in NO_OPPONENT for side in _SIDED):
        return (own, own) if own else None
    for side, won in zip(_SIDED, ("1-0", "0-1"), strict=True):
        won_by = (f"{side} wins", f"{side} won", f"{side} win", f"win {side}")
        if text in (side, side[0], *won_by, game.tag(side).casefold()):
            return scoreline(won)
    return (own, _REPLIES[own]) if own in _REPLIES else None
