"""The players that a table's rows describe, and what its columns say of the whole."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.games.named import by_its_columns, home, is_at_home
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Entry, Options, Tournament
from ratingdesk.readers.pages.chess_results import Preamble, described
from ratingdesk.readers.pages.columns import (
    AGE_HEADING,
    CHANGE_HEADING,
    CLUB_HEADING,
    FIDE_ID_HEADING,
    GROUP_HEADING,
    INDEX_HEADING,
    K_HEADING,
    NUMBER_HEADING,
    SEX_HEADING,
    START_HEADING,
    PersonColumns,
    extra_column,
)
from ratingdesk.readers.pages.dwz_index import stated_index
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells

_RANK_HEADING = r"r[kg]\.?|ran[kg]|pos\.?|pl(\.|ace|atz)?|место"


def name_key(name: str | None) -> str:
    """Some pages put a comma after the surname, and some do not."""
    return " ".join(sorted(re.findall(r"\w+", (name or "").casefold())))


def entries(heading: Row, rows: Sequence[Row], columns: PersonColumns) -> Iterator[Entry]:
    """As yet without games."""
    if columns.rating is None:
        columns = columns._replace(rating=columns.national, national=None)
    # The figures that a table prints are FIDE's.
    k, change, performance = (
        None if columns.is_own_list else extra_column(heading, 0, label)
        for label in (K_HEADING, CHANGE_HEADING, "rp")
    )
    fide_id, sex, index, age, group = (
        extra_column(heading, 0, label)
        for label in (FIDE_ID_HEADING, SEX_HEADING, INDEX_HEADING, AGE_HEADING, GROUP_HEADING)
    )
    number, club = _start_column(heading, rows, columns), extra_column(heading, 0, CLUB_HEADING)
    for row in rows:
        main, other = (
            cells.listed(row.at(c), row.line) for c in (columns.rating, columns.national)
        )
        is_national = main.is_national and not columns.is_own_list
        stand_in = 0 if main.value else cells.listed(row.at(columns.stand_in), row.line).value
        facts = {"on_fide_rating": bool(stand_in), "index": stated_index(row.at(index))}
        title, name = cells.titled(row.at(columns.title), row.at(columns.name))
        junior_age, group_sex = cells.age_group(row.at(group))
        yield Entry(
            name,
            0 if is_national else main.value or stand_in,
            national=main.value if is_national else other.value,
            played=main.played,
            title=title,
            federation=cells.federation(row.at(columns.federation)),
            born=cells.year(row.at(columns.born)),
            age=cells.age(row.at(age)) or junior_age,
            k=cells.k_factor(row.at(k), row.line),
            printed_change=cells.decimal(row.at(change)),
            printed_performance=cells.performance(row.at(performance)),
            number=cells.whole(row.at(number).rstrip(".")) or None,
            fide_id=cells.fide_id(row.at(fide_id)),
            sex=cells.sex(row.at(sex)) or group_sex,
            club=row.at(club)[:MAX_NAME_LENGTH] or None,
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


def completed(own: Entry, other: Entry, takes_rating: bool) -> Entry:
    """With what another table says of the same player."""
    rated = other if takes_rating else own
    return own._replace(
        rating=rated.rating,
        national=rated.national,
        played=rated.played,
        facts=rated.facts,
        title=own.title or other.title,
        federation=own.federation or other.federation,
        born=own.born or other.born,
        age=own.age or other.age,
        k=own.k or other.k,
        number=own.number or other.number,
        fide_id=own.fide_id or other.fide_id,
        sex=own.sex or other.sex,
        club=own.club or other.club,
    )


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
    tournament = Tournament(
        tournament.facts, tournament.entries, tuple(dict.fromkeys((*tournament.notes, *notes)))
    )
    return by_its_columns(tournament, held, preambles[0].titles, federation, options)
