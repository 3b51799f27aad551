"""A chess-results player card."""

from collections.abc import Sequence

from calculators.fide.rules import FLOOR
from calculators.games import PLAYED, Game, Skip
from calculators.messages import Message
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.errors import (
    CutShortError,
)
from ratingdesk.readers.games.named import by_its_columns, home, is_at_home
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.pages import loose_card
from ratingdesk.readers.pages.card_header import CardHeader, read_header
from ratingdesk.readers.pages.card_rows import (
    AFTER_RESULT,
    MARKED,
    RANKING,
    is_game,
    rejoined,
    result_by_heading,
    result_in,
    with_result_last,
)
from ratingdesk.readers.pages.chess_results import Preamble, described
from ratingdesk.readers.pages.columns import (
    CHANGE_HEADING,
    K_HEADING,
    PersonColumns,
    extra_column,
    person_columns,
)
from ratingdesk.readers.sources.alignment import is_aligned, is_flagged
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow
from ratingdesk.readers.values import cells, lists

_MOST_COLUMNS = 30  # broken rows are padded to the widest


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    rows = [Row(row.line, row.trimmed().cells[:_MOST_COLUMNS]) for row in grid]
    rows = with_result_last(rows)
    first = next((index for index, row in enumerate(rows) if is_game(row)), None)
    if first is None or is_flagged(grid):
        return None
    has_heading = first > 0 and len(rows[first - 1].filled) >= 4
    heading = rows[first - 1] if has_heading else Row(0, [])
    games, broken_at, faults = rejoined(rows[first:], heading)
    columns = person_columns(heading, games, options) if is_aligned(games) else None
    if columns is None or (columns.rating is None and columns.national is None):
        return None
    # A dash also starts a negative number, in the columns before the name and after the result.
    marked = [
        column
        for row in games
        for column in range(columns.name + 1, len(row.cells))
        if MARKED.fullmatch(row.at(column)) and not AFTER_RESULT.fullmatch(heading.at(column))
    ]
    untitled_column = has_heading and not heading.at(columns.title or columns.name - 1)
    result = broken_at or min(marked, default=None) or result_by_heading(heading)
    # A ranking list has the same shape, but ends in points and numbered tie-breaks.
    is_headed_card = untitled_column and not RANKING.fullmatch(heading.at(result))
    has_results = most(row.at(result) in ("", *cells.SCORES) for row in games)
    if broken_at is None and not marked and not (is_headed_card and has_results):
        return None
    if any(MARKED.fullmatch(row.filled[-1]) and not row.at(result) for row in games):
        return None  # its empty cells were lost
    if faults:
        raise faults[0]
    for game in games:
        if len(game.cells) < result:
            raise CutShortError(Message("This row of the card stops before its result."), game.line)
    return _tournament(rows[: first - has_heading], heading, games, columns, result, options)


def read_loose(found: Sequence[LooseRow], options: Options) -> Tournament | None:
    grid = loose_card.grid(found)
    return read(grid, options) if grid else None


def _tournament(
    above: Sequence[Row],
    heading: Row,
    rows: Sequence[Row],
    columns: PersonColumns,
    result: int,
    options: Options,
) -> Tournament:
    # The figures that a card prints are FIDE's.
    k_column, change_column = (
        None if columns.is_own_list else extra_column(heading, columns.name, label)
        for label in (K_HEADING, CHANGE_HEADING)
    )
    changes = [cells.decimal(row.at(change_column)) for row in rows]
    rates_some = any(changes)
    national_only = columns.rating is None
    if national_only:
        columns = columns._replace(rating=columns.national, national=None)
    # Where the card rates some games, one that it leaves blank is not FIDE-rated.
    games = [
        _game(row, columns, result, passed_over=rates_some and change is None)
        for row, change in zip(rows, changes, strict=True)
    ]
    total = sum(game.score or 0 for game in games)
    header = read_header(above, total, options.reading.rating_column)
    if columns.is_own_list:
        header.change = header.performance = None
    elif header.system and options.system and header.system == options.system.key:
        header.international = header.national
    rating, codes = _own_rating(header, games, columns, national_only)
    is_on_fide_rating = columns.stand_in is not None and rating == 0 and header.international
    if is_on_fide_rating:
        rating = header.international
    stand_ins = (row for row in rows if not cells.as_rating(row.at(columns.rating)))
    if is_on_fide_rating or any(cells.as_rating(row.at(columns.stand_in)) for row in stand_ins):
        codes.append(Code.FIDE_STANDS_IN)
    if header.points is not None and header.points != total:
        codes.append(Code.POINTS_DIFFER)
    printed = round(sum(filter(None, changes)), 2) if rates_some else None
    entry = Entry(
        header.name,
        rating,
        tuple(games),
        met=tuple(row.at(columns.name)[:MAX_NAME_LENGTH] for row in rows),
        title=header.title,
        number=header.number,
        fide_id=header.fide_id,
        federation=header.federation,
        k=next(filter(None, (cells.k_factor(row.at(k_column), row.line) for row in rows)), None),
        born=header.born,
        printed_change=printed if header.change is None else header.change,
        printed_performance=header.performance,
        facts=(("on_fide_rating", True),) if is_on_fide_rating else (),
    )
    tournament = Tournament(Facts(Kind.CARD, subject=0), (entry,), tuple(NOTES[c] for c in codes))
    preamble = Preamble(above)
    tournament = described(tournament, [preamble], options)
    federation = home(tournament.facts, [entry.federation, *(game.federation for game in games)])
    tournament = tournament.with_notes(*columns.notes(is_at_home(options, federation)))
    held = set(columns.held)
    if header.international and (columns.national is not None or columns.stand_in is not None):
        held.add(lists.INTERNATIONAL)  # though no opponent may have such a rating
    titles = [*preamble.titles, header.system or ""]
    return by_its_columns(tournament, held, titles, federation, options)


def _game(row: Row, columns: PersonColumns, result_column: int, passed_over: bool) -> Game:
    # The starting number of "not paired" and "bye" is negative.
    is_bye = any(
        cell.startswith("-") and cell[1:].isdigit() for cell in row.cells[1 : columns.name]
    )
    result, colour = result_in(row, result_column, is_bye)
    rating = cells.rating(row.at(columns.rating), row.line)
    rating = rating or cells.rating(row.at(columns.stand_in), row.line)
    national = cells.rating(row.at(columns.national), row.line)
    if result not in (None, *PLAYED) and not rating:
        return Game(None, result)
    is_national = (passed_over and result is not None) if rating else national
    return Game(
        rating or national,
        result,
        colour,
        title=cells.title(row.at(columns.title)),
        federation=cells.federation(row.at(columns.federation)),
        skip=Skip.NATIONAL if is_national else None,
    )


def _own_rating(
    header: CardHeader, games: Sequence[Game], columns: PersonColumns, national_only: bool
) -> tuple[int | None, list[Code]]:
    if columns.is_own_list:
        return header.national, []
    if national_only:
        return header.other_rating, [Code.NATIONAL_EVENT]
    codes = [Code.BY_POSITION] if header.by_position else []
    if header.international or columns.national is not None or not header.other_rating:
        return header.international, codes
    if any(0 < (game.opponent or 0) < FLOOR for game in games):
        return header.other_rating, [*codes, Code.NATIONAL_EVENT]
    return header.international, [*codes, Code.MIXED_RATINGS]
