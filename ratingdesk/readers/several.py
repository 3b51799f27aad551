"""Several files as one input: files of games, or pages of one event."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.readers import registry
from ratingdesk.readers.errors import (
    ContradictionError,
    CutShortError,
    PairingsError,
    ReadError,
    TooLargeError,
    UnreadableError,
    quoted,
)
from ratingdesk.readers.events.people import name_key
from ratingdesk.readers.games import containers, pgn_cells
from ratingdesk.readers.limits import MAX_BYTES, TOO_LARGE
from ratingdesk.readers.model import Kind, Options, Tournament
from ratingdesk.readers.online import api, sites
from ratingdesk.readers.pages.chess_results import Preamble
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import Row, grids, most, table_lines
from ratingdesk.readers.sources.records import records

MAX_FILES = 60
_TABLES = (Kind.CROSSTABLE, Kind.CARD)


class _Page(NamedTuple):
    number: int
    rows: list[Row]
    alone: Tournament | ReadError  # a starting rank has no games, and a crosstable may need one


def documents(sources: Sequence[str | bytes], options: Options) -> list[Document]:
    """As `registry.documents` gives for one. Their joined text reads the same when it is pasted."""
    if len(sources) == 1:
        return registry.documents(sources[0])
    if len(sources) > MAX_FILES:
        raise TooLargeError(
            Message("That is more than the limit of {limit} files.", limit=MAX_FILES)
        )
    if sum(map(len, sources)) > MAX_BYTES:
        raise TooLargeError(TOO_LARGE)
    sorts = []
    parts: dict[str, tuple[int, Document]] = {}  # a file that was sent twice counts once
    for number, source in enumerate(sources, 1):
        try:
            sheets = registry.documents(source)
            sheet = sheets[0] if len(sheets) == 1 else registry.read_first(sheets, options)[0]
            sorts.append(_sort(sheet))
        except ReadError as error:
            raise _in_file(number, error) from None
        parts.setdefault(sheet.text, (number, sheet))
        if sum(map(len, parts)) > MAX_BYTES:
            raise TooLargeError(TOO_LARGE)
    if odd := next((number for number, sort in enumerate(sorts, 1) if sort != sorts[0]), None):
        raise _apart(odd)
    if sorts[0] or len(parts) == 1:
        return [Document("\n\n".join(parts))]
    pages = [_page(number, sheet, options) for number, sheet in parts.values()]
    _check_names(pages)
    joined = Document("\n".join("\t".join(row.cells) for page in pages for row in page.rows))
    _check_players(pages, registry.read_first([joined], options)[1])
    return [joined]


def _sort(sheet: Document) -> tuple[object, ...]:
    """Empty unless it is a file of games. Those must be written alike, and from one site."""
    form = (api.recognises(sheet.text), pgn_cells.recognises(sheet.text))
    return tuple((sites.site(game), form) for game in islice(containers.games(sheet), 1))


def _in_file(number: int, error: ReadError) -> ReadError:
    return type(error)(Message("File {number}: {problem}", number=number, problem=error.message))


def _apart(number: int) -> ReadError:
    return ContradictionError(
        Message(
            "File {number} does not go with the others. Send together only a crosstable and its "
            "starting rank, the team pages of one event, or PGN files.",
            number=number,
        )
    )


def _page(number: int, sheet: Document, options: Options) -> _Page:
    try:
        alone: Tournament | ReadError = registry.read_first([sheet], options)[1]
    except PairingsError:
        raise _apart(number) from None  # it names the same players, but its results would go unread
    except (UnreadableError, CutShortError) as error:
        alone = error
    except ReadError as error:
        raise _in_file(number, error) from None
    if isinstance(alone, Tournament) and alone.facts.kind not in _TABLES:
        raise _apart(number)
    # Each file may have a separator of its own.
    readings = list(grids(table_lines(sheet)))
    rows = max(readings, key=lambda grid: sum(r.at(0).isdigit() and len(r.cells) > 2 for r in grid))
    return _Page(number, rows, alone)


def _check_names(pages: Sequence[_Page]) -> None:
    """Only on pages of chess-results is a title sure to be the event's name."""
    stated = (Preamble(page.rows).facts(Kind.CROSSTABLE)[0] for page in pages)
    names = {name_key(facts.name): facts.name for facts in stated if facts.updated and facts.name}
    if len(names) > 1:
        first, second, *_ = map(quoted, names.values())
        raise ContradictionError(
            Message(
                "These files are of two events, {first} and {second}. Send one event at a time.",
                first=first,
                second=second,
            )
        )


def _check_players(pages: Sequence[_Page], whole: Tournament) -> None:
    """Each page's players are in the whole, and a list without games is of those players."""
    names = {name_key(entry.name) for entry in whole.entries}
    has_sections = any(entry.section for entry in whole.entries)
    for page in pages:
        if isinstance(page.alone, Tournament):
            own = page.alone.entries
            fits = all(name_key(entry.name) in names for entry in own)
            fits &= not has_sections or page is pages[0] or own[0].section is not None
        else:
            found = (each.name for each in records(page.rows) if each.numbers and each.name)
            # Where tabs are lost, a name may have taken the federation after it.
            keys = [{name_key(" ".join(name)), name_key(" ".join(name[:-1]))} for name in found]
            if not keys:
                raise _in_file(page.number, page.alone)
            fits = most(each & names for each in keys)
        if not fits:
            raise _apart(page.number)
