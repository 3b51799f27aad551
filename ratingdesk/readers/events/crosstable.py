"""Any program's crosstable or wall chart, Swiss or round robin, of one section or several."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from calculators.games import PLAYED, Result
from calculators.messages import Message
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.errors import CutShortError
from ratingdesk.readers.events import (
    loose_round_robin,
    loose_swiss,
    round_cells,
    round_robin,
    sections,
    starting_rank,
    swiss,
    wall_chart,
)
from ratingdesk.readers.events.pairings import Pairing, PlayerRow, numbered_rounds
from ratingdesk.readers.events.table import SectionTable
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.pages.chess_results import Preamble, described
from ratingdesk.readers.pages.columns import (
    CHANGE_HEADING,
    FIDE_ID_HEADING,
    INDEX_HEADING,
    K_HEADING,
    NUMBER_HEADING,
    SEX_HEADING,
    START_HEADING,
    PersonColumns,
    extra_column,
    is_rating_heading,
    person_columns,
)
from ratingdesk.readers.pages.dwz_index import stated_index
from ratingdesk.readers.pages.systems_named import home, is_at_home, with_systems
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow
from ratingdesk.readers.values import cells, clocks

_NO_RATINGS = Message(
    "This crosstable shows no ratings. Add the event's starting rank: copy that list too, and "
    "paste it above or below the crosstable."
)
_BRACKETED = re.compile(r"(\D+) \(([0-9]{3,4}|unr\.?|unrated)\)", re.IGNORECASE)
_MOST_NUMBER_COLUMNS = 4
_RANK_HEADING = r"r[kg]\.?|ran[kg]|pos\.?|pl(\.|ace|atz)?|место"


def read_wall_chart(
    grid: Sequence[Row], found: Sequence[LooseRow], options: Options
) -> Tournament | None:
    return _tournament(wall_chart.find(found), grid, options)


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    return _tournament(swiss.find(grid) or round_robin.find(grid), grid, options)


def read_loose(
    grid: Sequence[Row], found: Sequence[LooseRow], options: Options
) -> Tournament | None:
    return _tournament(loose_swiss.find(found) or loose_round_robin.find(found), grid, options)


def _tournament(
    tables: list[SectionTable], grid: Sequence[Row], options: Options
) -> Tournament | None:
    if not tables:
        return None
    check_size(sum(len(table.rows) for table in tables))
    lines = [row.line for row in grid]
    parts, used = [], []
    end = 0
    for table in tables:
        _part_ratings_from_names(table)
        columns = person_columns(table.heading, table.rows, options, table.rounds_at)
        if columns is None:
            return None
        players = _players(table, columns)
        start = bisect_left(lines, table.heading.line or table.rows[0].line)
        above, end = grid[end:start], bisect_left(lines, table.rows[-1].line) + 1
        if columns.rating is None and columns.national is None:
            if len(tables) > 1:
                raise CutShortError(_NO_RATINGS, table.rows[0].line)
            rest = [*above, Row(0, ["-" * 9, "end"]), *grid[end:]]
            players, columns = _with_ratings(players, rest, options)
        parts.append((sections.title([" ".join(row.filled) for row in above]), players))
        used.append(columns)
    entries, notes = sections.joined(parts)
    is_decisive = any(game.result is Result.WIN for entry in entries for game in entry.games)
    facts = Facts(
        Kind.CROSSTABLE,
        rounds=_announced_rounds(entries, tables),
        hides_forfeits=(is_decisive and any(table.hides_forfeits for table in tables)) or None,
    )
    preamble = Preamble(
        grid[: bisect_left(lines, tables[0].heading.line or tables[0].rows[0].line)]
    )
    if len({clocks.of_kind(title) for title, _ in parts}) > 1:
        preamble.titles = preamble.titles[:-1]  # that one is for the first section alone
    return concluded(Tournament(facts, entries, tuple(notes)), used, [preamble], options)


def concluded(
    tournament: Tournament,
    used: Sequence[PersonColumns],
    preambles: Sequence[Preamble],
    options: Options,
) -> Tournament:
    """With what its columns, and the rows above them, say of the event."""
    tournament = described(tournament, preambles, options)
    federation = home(tournament.facts, (entry.federation for entry in tournament.entries))
    notes = [note for each in used for note in each.notes(is_at_home(options, federation))]
    if any(each.rating is None and each.national is not None for each in used):
        notes.append(NOTES[Code.NATIONAL_EVENT])
    if any("on_fide_rating" in dict(entry.facts) for entry in tournament.entries):
        notes.append(NOTES[Code.FIDE_STANDS_IN])
    held = {name for each in used for name in each.held}
    tournament = tournament.with_notes(*dict.fromkeys(notes))
    return with_systems(tournament, held, preambles[0].titles, federation, options)


def _players(table: SectionTable, columns: PersonColumns) -> list[PlayerRow]:
    numbers = table.numbers or _numbers(table)
    entries = _entries(table.heading, table.rows, columns)
    pairings = _double_forfeits(numbers, table.pairings) if table.hides_forfeits else table.pairings
    return [
        PlayerRow(number, row.line, entry, _by_meeting(own), numbered_rounds(own))
        for number, row, entry, own in zip(numbers, table.rows, entries, pairings, strict=True)
    ]


def _double_forfeits(numbers: Sequence[int], rows: list[list[Pairing]]) -> list[list[Pairing]]:
    """Where forfeits look like games, one that both players lost was not played."""
    lost = {
        (number, each.opponent, each.round)
        for number, row in zip(numbers, rows, strict=True)
        for each in row
        if each.result is Result.LOSS
    }
    return [
        [
            each._replace(result=Result.FORFEIT_LOSS)
            if each.result is Result.LOSS and (each.opponent, number, each.round) in lost
            else each
            for each in row
        ]
        for number, row in zip(numbers, rows, strict=True)
    ]


def _announced_rounds(entries: Sequence[Entry], tables: list[SectionTable]) -> int | None:
    """A column of a round that is not yet paired announces it."""
    rounds, *others = {table.rounds for table in tables}
    latest = max((entry.rounds[-1] for entry in entries if entry.rounds), default=0)
    return rounds if rounds and rounds > latest and not others else None


def _part_ratings_from_names(table: SectionTable) -> None:
    """Where the rating has no column, and stands in brackets after the name."""
    found = [next(filter(None, map(_BRACKETED.fullmatch, row.cells)), None) for row in table.rows]
    if not most(found) or any(map(is_rating_heading, table.heading.cells)):
        return
    table.heading = Row(table.heading.line, ["Rating", *table.heading.cells])
    table.rounds_at += 1
    for place, (row, named) in enumerate(zip(table.rows, found, strict=True)):
        rest = [named[1] if named and cell == named[0] else cell for cell in row.cells]
        table.rows[place] = Row(row.line, [named[2] if named else "", *rest])


def _with_ratings(
    players: list[PlayerRow], rest: list[Row], options: Options
) -> tuple[list[PlayerRow], PersonColumns]:
    heading, rows = starting_rank.find(rest) or (Row(0, []), [])
    columns = person_columns(heading, rows, options)
    if columns is None or (columns.rating is None and columns.national is None):
        raise CutShortError(_NO_RATINGS)
    entries = list(_entries(heading, rows, columns))
    listed = [(cells.whole(row.filled[0].rstrip(".")) or 0, row.at(columns.name)) for row in rows]
    wanted = [(player.number, player.entry.name or "", player.line) for player in players]
    joined = []
    for player, place in zip(players, starting_rank.places_in(listed, wanted), strict=True):
        own, found = player.entry, entries[place]
        entry = own._replace(
            rating=found.rating,
            national=found.national,
            played=found.played,
            title=own.title or found.title,
            federation=own.federation or found.federation,
            born=own.born or found.born,
            k=own.k or found.k,
            number=found.number or own.number,
            fide_id=own.fide_id or found.fide_id,
            sex=own.sex or found.sex,
            facts=found.facts,
        )
        joined.append(player._replace(entry=entry))
    return joined, columns


def _by_meeting(pairings: Sequence[Pairing]) -> list[Pairing]:
    """Empty cells get lost, so a game is known by its players and how often they have met."""
    met: dict[tuple[int | None, bool], int] = {}
    numbered = []
    for _, opponent, result, colour, skip in pairings:
        # A forfeit may show on one side only, so it must not shift the games that follow it.
        is_game = result is None or result in PLAYED
        meeting = met[opponent, is_game] = met.get((opponent, is_game), 0) + 1
        numbered.append(Pairing(meeting if is_game else -meeting, opponent, result, colour, skip))
    return numbered


def _numbers(table: SectionTable) -> list[int]:
    """Each row's number in the pairings, which may be its rank or its starting number."""
    first = table.rows[:2]
    columns = [
        column
        for column in range(max(len(row.cells) for row in first))
        if any(cells.whole(row.at(column).strip("().=")) for row in first)
    ]
    choices = [_counted(table.rows, column) for column in columns[:_MOST_NUMBER_COLUMNS]]
    choices.append(list(range(1, len(table.rows) + 1)))
    opponents = [[p.opponent for p in pairings if p.opponent] for pairings in table.pairings]
    return round_cells.best_numbering(choices, opponents)[1]


def _counted(rows: Sequence[Row], column: int) -> list[int]:
    """Tied ranks are blank or repeated, so those are counted."""
    printed = [cells.whole(row.at(column).strip("().=")) for row in rows]
    numbers = [next((n - place - 1 for place, n in enumerate(printed) if n), 0)]
    for before, number in zip([None, *printed], printed, strict=False):
        numbers.append(number if number and number != before else numbers[-1] + 1)
    return numbers[1:]


def _entries(heading: Row, rows: Sequence[Row], columns: PersonColumns) -> Iterator[Entry]:
    if columns.rating is None:
        columns = columns._replace(rating=columns.national, national=None)
    # The figures that a table prints are FIDE's.
    k, change, performance = (
        None if columns.is_own_list else extra_column(heading, 0, label)
        for label in (K_HEADING, CHANGE_HEADING, "rp")
    )
    fide_id, sex = (extra_column(heading, 0, label) for label in (FIDE_ID_HEADING, SEX_HEADING))
    number = _start_column(heading, rows, columns)
    index = extra_column(heading, 0, INDEX_HEADING)
    for row in rows:
        main, other = (
            cells.listed(row.at(c), row.line) for c in (columns.rating, columns.national)
        )
        is_national = main.is_national and not columns.is_own_list
        stand_in = 0 if main.value else cells.listed(row.at(columns.stand_in), row.line).value
        facts = {"on_fide_rating": bool(stand_in), "index": stated_index(row.at(index))}
        yield Entry(
            row.at(columns.name),
            0 if is_national else main.value or stand_in,
            national=main.value if is_national else other.value,
            played=main.played,
            title=cells.title(row.at(columns.title)),
            federation=cells.federation(row.at(columns.federation)),
            born=cells.year(row.at(columns.born)),
            k=cells.k_factor(row.at(k), row.line),
            printed_change=cells.decimal(row.at(change)),
            printed_performance=cells.performance(row.at(performance)),
            number=cells.whole(row.at(number).rstrip(".")) or None,
            fide_id=cells.fide_id(row.at(fide_id)),
            sex=cells.sex(row.at(sex)),
            facts=tuple(each for each in facts.items() if each[1]),
        )


def _start_column(heading: Row, rows: Sequence[Row], columns: PersonColumns) -> int | None:
    """A plain "No." is the rank, unless that has its own column or the players are as seeded."""
    if (column := extra_column(heading, 0, START_HEADING)) is not None:
        return column
    ratings = [rating for row in rows if (rating := cells.as_rating(row.at(columns.rating)))]
    rises = sum(below > above for above, below in pairwise(ratings))
    is_seeded = rises <= len(ratings) // 10
    has_rank = extra_column(heading, 0, _RANK_HEADING) is not None
    return extra_column(heading, 0, NUMBER_HEADING) if is_seeded or has_rank else None
