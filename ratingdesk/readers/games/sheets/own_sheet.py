"""A sheet of opponents' ratings and results: one player's, or each named player's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from calculators.games import BY_FORFEIT, PLAYED, Colour, Game, Result, Skip
from calculators.messages import Message
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError, CutShortError, UnreadableError, quoted
from ratingdesk.readers.games.encounters import name_key
from ratingdesk.readers.games.rating_tags import RatingTags, in_brackets
from ratingdesk.readers.games.schedule import Claim, Fixture, event_key, round_numbers
from ratingdesk.readers.games.scorelines import means_forfeit, scoreline
from ratingdesk.readers.games.sheets.cell_words import colour_letters, english, result_letters
from ratingdesk.readers.games.sheets.headings import SIDE_WORDS, Circumstances, Heading
from ratingdesk.readers.games.sheets.own_columns import OwnColumns
from ratingdesk.readers.games.starts import arrange, entered
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.results import SIGNS, unsettled_letter, written_result

_TOTAL = re.compile(r"(total|sum|average|avg)s?[: ]*", re.IGNORECASE)
_FOOT_ROWS = 3
_GAME_NUMBER = r"#|game( ?(no\.?|number|#))?|no\.?"
_LARGEST_STEP = 60  # that a rating takes from one game to the next


class _OwnGame(NamedTuple):
    row: Row
    game: Game
    name: str  # the player's, or empty


def read(
    heading: Heading, rows: Sequence[Row], columns: OwnColumns, options: Options
) -> Tournament:
    notes: list[Note] = []
    players: list[Entry] = []
    about, ratings = Circumstances(heading, rows), RatingTags(options)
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
    found = list(_own_games(heading, rows, columns, ratings, notes))
    if not found:
        raise CutShortError(Message("No game follows this heading."), heading.row.line)
    fixtures = list(_fixtures(found, columns, about, ratings, players))
    numbered = heading.column(_GAME_NUMBER) if about.round is None else about.round
    numbers = [round_numbers(each.row.at(numbered)) for each in found]
    if _count_down(numbers):
        fixtures = [f._replace(round=n) for f, n in zip(fixtures, numbers, strict=True)]
    games = [_noted(each.game, about.note(each.row)) for each in found]
    arranged, facts = arrange(fixtures, len(players), Kind.TABLE, options, notes)
    entries = []
    for entry, turns in zip(players, arranged, strict=True):
        own = [games[t.fixture]._replace(skip=t.skip or games[t.fixture].skip) for t in turns]
        entries.append(entered(entry, turns, own))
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


def _noted(game: Game, note: str) -> Game:
    is_forfeit = game.result in BY_FORFEIT and means_forfeit(note)
    return game.ending(BY_FORFEIT[game.result]) if is_forfeit and game.result else game


def _own_games(
    heading: Heading,
    rows: Sequence[Row],
    columns: OwnColumns,
    ratings: RatingTags,
    notes: list[Note],
) -> Iterator[_OwnGame]:
    colours = _colours({row.at(columns.colour) for row in rows}, heading)
    letters = result_letters((row.at(columns.result) for row in rows), heading.languages)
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
            if row.at(columns.result) != "-" or uses_signs:
                if fault := heading.overflow(row):
                    raise AmbiguousError(fault, row.line)
                colour = colours.get(row.at(columns.colour))
                result = _result(row, columns, colour, letters)
                game = _game(row, columns, result, colour, ratings)
            elif cells.as_rating(row.at(columns.opponent)):
                problem = Message("“-” could be a loss or no game. Write L, or bye.")
                raise AmbiguousError(problem, row.line)
        if game is None:
            notes.append(NOTES[Code.TITLE_LINES])
            continue
        if row.at(columns.result) in SIGNS:
            notes.append(NOTES[Code.SIGNS])
        yield _OwnGame(row, game, name)


def _colours(texts: set[str], heading: Heading) -> dict[str, Colour]:
    letters = colour_letters(texts, heading.languages)
    return {
        text: colour
        for text in texts
        for colour, pattern in zip(Colour, SIDE_WORDS.values(), strict=True)
        if letters.get(text.casefold()) is colour or re.fullmatch(pattern, english(text).casefold())
    }


def _fixtures(
    games: Sequence[_OwnGame],
    columns: OwnColumns,
    about: Circumstances,
    ratings: RatingTags,
    players: list[Entry],
) -> Iterator[Fixture]:
    """Also adds each player to `players`."""
    places: dict[str, int] = {}
    event = ""
    for row, _, name in games:
        player = places.setdefault(name_key(name), len(places))
        if player == len(players):
            born = cells.year(row.at(columns.born))
            fide_id, sex = cells.fide_id(row.at(columns.fide_id)), cells.sex(row.at(columns.sex))
            players.append(Entry(name or None, None, born=born, fide_id=fide_id, sex=sex))
            check_size(len(places), line=row.line)
        date = about.date(row)
        event = event_key(row.at(about.event)) or ("" if date else event)
        rating = _rating(row.at(columns.own), row.line, ratings) if row.at(columns.own) else None
        claim = Claim(player, rating, cells.k_factor(row.at(columns.k), row.line))
        # Without their names, the rounds of several events could not be told apart.
        rounds = round_numbers(row.at(about.round)) if event else ()
        control = about.time_control(row)
        yield Fixture(row.line, event, date, "", rounds, control, (claim,), about.skip(row))


def _rating(cell: str, line: int, ratings: RatingTags) -> int:
    """Also like 1820 (FIDE), or Smith (1820)."""
    if (plain := cells.as_rating(cell)) is not None:
        return plain
    if named := in_brackets(cell):
        return named[1]
    if english(cell) in ("unrated", "no"):
        return 0
    return ratings.value(cell, is_own=True).rating or cells.rating(cell, line)


def _result(
    row: Row, columns: OwnColumns, colour: Colour | None, letters: dict[str, Result | None]
) -> Result | None:
    text, line = row.at(columns.result), row.line
    result = letters.get(text.casefold())
    if result is None and text.casefold() in letters:
        raise AmbiguousError(unsettled_letter(text), line)
    if result := result or written_result(text) or SIGNS.get(text) or written_result(english(text)):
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


def _game(
    row: Row, columns: OwnColumns, result: Result | None, colour: Colour | None, ratings: RatingTags
) -> Game | None:
    """None for a row that is only a remark."""
    opponent = row.at(columns.opponent)
    name = row.at(columns.opponent_name)
    if result is None and not any(map(str.isalnum, "".join(row.cells))):  # a row of dashes
        return None
    # Beside a rating, Frei and Libre are names.
    for cell in (english(opponent), name if cells.as_rating(opponent) else english(name)):
        unplayed = written_result(cell) if len(cell) > 2 else None
        if unplayed and unplayed not in PLAYED:
            scored = unplayed is Result.FULL_BYE and result in PLAYED
            return Game(None, cells.BYES[result] if scored and result else unplayed)
    if result is None and (not opponent or (len(row.filled) == 1 and not opponent[0].isdigit())):
        return None
    rating = _rating(opponent, row.line, ratings)
    national = 0 if rating else cells.rating(row.at(columns.national), row.line)
    if not opponent and result not in PLAYED:
        return Game(None, result)
    return Game(
        rating or national,
        result,
        colour,
        title=cells.title(row.at(columns.title)),
        federation=cells.federation(row.at(columns.federation)),
        skip=Skip.NATIONAL if national else None,
    )
