"""A sheet of opponents' ratings and results: one player's, or each named player's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from calculators.games import BY_FORFEIT, PLAYED, Colour, Game, Result, Skip
from calculators.messages import Message
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError, CutShortError, UnreadableError, quoted
from ratingdesk.readers.games.rating_tags import RatingTags, StatedRating, in_brackets
from ratingdesk.readers.games.record import GameRecord, Side, event_key, name_key, numbers_in
from ratingdesk.readers.games.scorelines import means_forfeit, scoreline
from ratingdesk.readers.games.sheets.cell_words import colour_letters, english, result_letters
from ratingdesk.readers.games.sheets.headings import SIDE_WORDS, Circumstances, Heading
from ratingdesk.readers.games.sheets.own_columns import OwnColumns
from ratingdesk.readers.games.sheets.winners import Winners
from ratingdesk.readers.games.starts import arrange, entered
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.lists import INTERNATIONAL
from ratingdesk.readers.values.results import (
    CHESSCOM_WORDS,
    SIGNS,
    is_in_chesscom_words,
    result_with_ending,
    unsettled_letter,
    written_result,
)

_TOTAL = re.compile(r"(total|sum|average|avg)s?[: ]*", re.IGNORECASE)
_FOOT_ROWS = 3
_GAME_NUMBER = r"#|game( ?(no\.?|number|#))?|no\.?"
_LARGEST_STEP = 60  # that a rating takes from one game to the next
_NOBODY = Side("", None, None, None)


def read(
    heading: Heading,
    rows: Sequence[Row],
    columns: OwnColumns,
    options: Options,
    ratings: RatingTags,
) -> Tournament:
    notes: list[Note] = []
    about = Circumstances(heading, rows)
    if columns.player is not None and columns.own is None and columns.opponent_name is None:
        # With no rating of their own, "Player" may head the opponents.
        columns = columns._replace(player=None, either_name=columns.player)
    if _names_the_players(rows, columns, about):
        columns = columns._replace(player=columns.either_name, opponent_name=None)
    elif columns.own is not None and columns.either_name in range(columns.own):
        said = Message(
            "The column {heading} is taken for the opponents' names. If it names several "
            "players, head it “Player”.",
            heading=quoted(heading.row.at(columns.either_name)),
        )
        notes.append(Note.plain(said))
    found = own_games(heading, rows, columns, ratings, notes)
    games, players = _with_players(found, columns, about, ratings)
    numbered = heading.column(_GAME_NUMBER) if about.round is None else about.round
    rounds = [row.at(numbered) for row, _ in found]
    if _count_down(list(map(numbers_in, rounds))):
        games = [game._replace(round=text) for game, text in zip(games, rounds, strict=True)]
    games, starts, facts = arrange(games, len(players), Kind.TABLE, options, notes)
    entries = [
        entered(entry, own, [_game(games[index]) for index in own])
        for entry, own in zip(players, starts, strict=True)
    ]
    facts = replace(facts, subject=0 if len(entries) == 1 else None)
    return Tournament(facts, tuple(entries), tuple(dict.fromkeys(notes)))


def _names_the_players(rows: Sequence[Row], columns: OwnColumns, about: Circumstances) -> bool:
    """An opponent's name comes with one rating; a player's with many, or with one of their own."""
    named = [row for row in rows if row.at(columns.either_name) and row.at(columns.opponent)]

    def combinations(*others: int | None) -> int:
        others = (columns.either_name, columns.surname, *others)
        return len({tuple(row.at(c).casefold() for c in others) for row in named})

    names = combinations()
    own = [cells.as_rating(row.at(columns.own)) or 0 for row in named]
    is_one_day = len(set(map(about.date, named))) == 1
    jumps = is_one_day and any(a and b and abs(a - b) > _LARGEST_STEP for a, b in pairwise(own))
    has_own_ratings = 1 < names == combinations(columns.own) and (
        jumps or len(set(own)) == names < len(named)
    )
    meets_many = 2 * combinations(columns.opponent) >= 3 * names
    return bool(named) and (has_own_ratings or meets_many)


def _count_down(numbers: Sequence[tuple[int, ...]]) -> bool:
    """A bye may have no row."""
    return all(a and b and 0 < a[0] - b[0] <= 2 for a, b in pairwise(numbers))


def own_games(
    heading: Heading,
    rows: Sequence[Row],
    columns: OwnColumns,
    ratings: RatingTags,
    notes: list[Note],
) -> list[tuple[Row, GameRecord]]:
    found = list(_games(heading, rows, columns, ratings, notes))
    if not found:
        raise CutShortError(Message("No game follows this heading."), heading.row.line)
    return found


def _games(
    heading: Heading,
    rows: Sequence[Row],
    columns: OwnColumns,
    ratings: RatingTags,
    notes: list[Note],
) -> Iterator[tuple[Row, GameRecord]]:
    """Each with its opponent and result. `_with_players` adds the rest."""
    colours = _colours({row.at(columns.colour) for row in rows}, heading)
    letters = result_letters((row.at(columns.result) for row in rows), heading.languages)
    if is_in_chesscom_words({row.at(columns.result) for row in rows if row.at(columns.opponent)}):
        letters |= CHESSCOM_WORDS
    winners = None
    if columns.has_winners:
        colours |= _colours({row.at(columns.result) for row in rows}, heading)
        winners = Winners(rows, columns, colours, Circumstances(heading, rows))
    uses_signs = any(row.at(columns.result) == "+" for row in rows)
    name = ""
    for index, row in enumerate(rows):
        # Elsewhere, "Sum" could be an opponent's name.
        may_be_total = index >= len(rows) - _FOOT_ROWS or columns.player is not None
        game = None
        if not (may_be_total and _TOTAL.fullmatch(english(row.filled[0]))):
            # A name is often written once, beside or above that player's games.
            if row.at(columns.player):
                name = f"{row.at(columns.player)} {row.at(columns.surname)}".strip()
            if row.at(columns.result) != "-" or uses_signs or winners:
                if fault := heading.overflow(row):
                    raise AmbiguousError(fault, row.line)
                colour = colours.get(row.at(columns.colour))
                result = winners.result(row, name) if winners else None
                result = result or _result(row, columns, colour, letters)
                game = _record(row, columns, name, result, colour, ratings)
            elif cells.as_rating(row.at(columns.opponent)):
                problem = Message("“-” could be a loss or no game. Write L, or bye.")
                raise AmbiguousError(problem, row.line)
        if game is None:
            notes.append(NOTES[Code.TITLE_LINES])
            continue
        if row.at(columns.result) in SIGNS and not winners:
            notes.append(NOTES[Code.SIGNS])
        yield row, game


def _colours(texts: set[str], heading: Heading) -> dict[str, Colour]:
    letters = colour_letters(texts, heading.languages)
    return {
        text: colour
        for text in texts
        for colour, pattern in zip(Colour, SIDE_WORDS.values(), strict=True)
        if letters.get(text.casefold()) is colour or re.fullmatch(pattern, english(text).casefold())
    }


def _with_players(
    found: Sequence[tuple[Row, GameRecord]],
    columns: OwnColumns,
    about: Circumstances,
    ratings: RatingTags,
) -> tuple[list[GameRecord], list[Entry]]:
    """The games with the player's own rating and their circumstances, and the players."""
    games: list[GameRecord] = []
    players: list[Entry] = []
    places: dict[str | None, int] = {}
    event = ""
    for row, game in found:
        own, opponent = game.sides
        place = places.setdefault(own.key, len(places))
        if place == len(players):
            born, age = cells.year(row.at(columns.born)), cells.age(row.at(columns.age))
            fide_id, sex = cells.fide_id(row.at(columns.fide_id)), cells.sex(row.at(columns.sex))
            players.append(
                Entry(own.name or None, None, born=born, age=age, fide_id=fide_id, sex=sex)
            )
            check_size(len(places), line=row.line)
        date = about.date(row)
        event = event_key(row.at(about.event)) or ("" if date else event)
        stated = row.at(columns.own)
        rating = _rating(stated, row.line, ratings).rating if stated else None
        k, result = cells.k_factor(row.at(columns.k), row.line), own.result
        if result in BY_FORFEIT and means_forfeit(about.note(row)):
            result = BY_FORFEIT[result]
        games.append(
            game._replace(
                sides=(own._replace(rating=rating, result=result, k=k, place=place), opponent),
                skip=about.skip(row),
                event=event,
                date=date,
                # Without their names, the rounds of several events could not be told apart.
                round=row.at(about.round) if event else "",
                time_control=about.time_control(row),
            )
        )
    return games, players


def _rating(cell: str, line: int, ratings: RatingTags) -> StatedRating:
    """Also like 1820 (FIDE), or Smith (1820)."""
    if (plain := cells.as_rating(cell)) is not None:
        ratings.held |= {INTERNATIONAL: None} if plain else {}
        return StatedRating(plain)
    if named := in_brackets(cell):
        return StatedRating(named[1])
    if english(cell) in ("unrated", "no"):
        return StatedRating(0)
    found = ratings.value(cell, is_own=True)
    return found if found.rating or found.other else StatedRating(cells.rating(cell, line))


def _result(
    row: Row, columns: OwnColumns, colour: Colour | None, letters: dict[str, Result | None]
) -> Result | None:
    text, line = row.at(columns.result), row.line
    result = letters.get(text.casefold())
    if result is None and text.casefold() in letters:
        raise AmbiguousError(unsettled_letter(text), line)
    if result := result or written_result(text) or SIGNS.get(text) or written_result(english(text)):
        return result
    if result := result_with_ending(text):
        return result
    # These could be a game that neither side scored in, or no game.
    both = None if text in ("0-0", "--", "---") else scoreline(text) or scoreline(english(text))
    if both is None:
        problem = Message("{text} is not a result. Use W, D, L, 1, ½ or 0.", text=quoted(text))
        raise UnreadableError(problem, line)
    if both[0] != both[1] and colour is None:
        if row.at(columns.colour).casefold() == "b":  # black, or blancas
            raise AmbiguousError(unsettled_letter(row.at(columns.colour)), line)
        problem = Message(
            "{text} is White's result. Add a Colour column, or write W or L.", text=quoted(text)
        )
        raise AmbiguousError(problem, line)
    return both[colour is Colour.BLACK]


def _record(
    row: Row,
    columns: OwnColumns,
    player: str,
    result: Result | None,
    colour: Colour | None,
    ratings: RatingTags,
) -> GameRecord | None:
    """None for a row that is only a remark."""

    def against(other: Side, result: Result | None, colour: Colour | None = None) -> GameRecord:
        return GameRecord(
            row.line, (Side(player, name_key(player), None, result), other), colour, None
        )

    opponent = row.at(columns.opponent)
    name = row.at(columns.opponent_name)
    if result is None and not any(map(str.isalnum, "".join(row.cells))):  # a row of dashes
        return None
    # Beside a rating, Frei and Libre are names.
    for cell in (english(opponent), name if cells.as_rating(opponent) else english(name)):
        unplayed = written_result(cell) if len(cell) > 2 else None
        if unplayed and unplayed not in PLAYED:
            scored = unplayed is Result.FULL_BYE and result in PLAYED
            return against(_NOBODY, cells.BYES[result] if scored and result else unplayed)
    if result is None and (not opponent or (len(row.filled) == 1 and not opponent[0].isdigit())):
        return None
    stated = _rating(opponent, row.line, ratings)
    rating = stated.rating or 0
    national = 0 if rating else stated.other or cells.rating(row.at(columns.national), row.line)
    if not opponent and result not in PLAYED:
        return against(_NOBODY, result)
    title, federation = row.at(columns.title), row.at(columns.federation)
    other = Side(
        name, name_key(name), rating, None, title, federation=federation, other_rating=national
    )
    return against(other, result, colour)


def _game(game: GameRecord) -> Game:
    own, opponent = game.sides
    return Game(
        opponent.other_rating or opponent.rating,
        own.result,
        game.colour,
        title=cells.title(opponent.title),
        federation=cells.federation(opponent.federation),
        skip=game.skip or (Skip.NATIONAL if opponent.other_rating else None),
    )
