"""Works out what an input is and hands it to its reader."""

from collections.abc import Callable
from dataclasses import replace

from calculators.messages import Message
from calculators.systems import SYSTEMS
from ratingdesk.notes import Note
from ratingdesk.readers.advice import files, links, pages
from ratingdesk.readers.errors import ReadError, TooLargeError, UnreadableError
from ratingdesk.readers.events import cards, crosstable, league, trf, uscf
from ratingdesk.readers.games import arena, pgn
from ratingdesk.readers.games.sheets import sheet
from ratingdesk.readers.limits import (
    MAX_BYTES,
    MAX_EXPORT_BYTES,
    MAX_NAME_LENGTH,
    MEGABYTE,
    TOO_LARGE,
)
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.online import export
from ratingdesk.readers.pages import card, dwz_sheet, fide_page
from ratingdesk.readers.pages.dwz_index import PrintedIndexes
from ratingdesk.readers.pages.fixed_width import with_blank_ratings_filled
from ratingdesk.readers.sources import saved_page, workbook
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import Lines, Row, grids, table_lines
from ratingdesk.readers.sources.records import records
from ratingdesk.readers.typed import lines

Reader = Callable[[Document, Options], Tournament | None]
"""Gives None for another format, and raises a `ReadError` for a faulty input of its own."""

# The most particular shape first. Tables come next, and typed lines are what is left.
READERS: tuple[Reader, ...] = (
    export.read,
    arena.read,
    pgn.read,
    trf.read,
    uscf.read,
    dwz_sheet.read,
)
_SAMPLE_CHARACTERS = 50_000


def documents(source: str | bytes) -> list[Document]:
    """A paste or a file as plain text: one document for each sheet of a workbook."""
    if len(source) > MAX_BYTES:
        is_allowed = len(source) <= MAX_EXPORT_BYTES
        if is_allowed and isinstance(source, bytes) and (document := export.large_document(source)):
            return [document]
        raise TooLargeError(TOO_LARGE)
    if isinstance(source, bytes):
        if not source:
            raise ReadError(Message("The file is empty."))
        files.check(source)
        if workbook.is_workbook(source):
            return [Document(each.decode()) for each in workbook.sheets(source)]
    return [saved_page.read(source)]


def read(source: str | bytes, options: Options | None = None) -> Tournament:
    return read_first(documents(source), options or Options())[1]


def read_first(sheets: list[Document], options: Options) -> tuple[Document, Tournament]:
    """The first sheet that holds games. One that is recognised but faulty is not passed over."""
    unclear: ReadError | None = None
    for number, document in enumerate(sheets, 1):
        tournament = _read_one(document, options)
        if isinstance(tournament, ReadError):
            unclear = unclear or tournament
            continue
        notes = []
        if len(sheets) > 1:
            only_one = Message(
                "Several sheets hold data, and only sheet {number} of {total} is read.",
                number=number,
                total=len(sheets),
            )
            notes.append(Note.plain(only_one))
        entries = tuple(map(_with_short_names, tournament.entries))
        return document, replace(tournament, entries=entries).with_notes(*notes)
    raise unclear or UnreadableError(lines.NOT_RECOGNISED)


def _read_one(document: Document, options: Options) -> Tournament | ReadError:
    """The error is returned if no format was recognised, and raised for a fault in one."""
    if known := next(filter(None, (reader(document, options) for reader in READERS)), None):
        return known
    if len(document.text) > MEGABYTE and not _may_be_a_table(document, options):
        lists = _Tables(table_lines(_ends(document)[0]), options).lists
    else:
        tables = _Tables(table_lines(document), options)
        if found := tables.read(options):
            return _as_named(found, document, options)
        lists = tables.lists
    try:
        return lines.read(links.removed(document), options)
    except ReadError as error:
        cause = pages.advice(document, lists) or links.advice(document)
        return UnreadableError(cause) if cause else error


def _as_named(
    found: Tournament | ReadError, document: Document, options: Options
) -> Tournament | ReadError:
    """A card or crosstable that names a system is read again, as if that had been chosen."""
    if isinstance(found, ReadError) or options.system or found.facts.kind is Kind.TABLE:
        return found
    named = found.facts.named_system
    return _read_one(document, replace(options, system=SYSTEMS[named])) if named else found


class _Tables:
    """The ways in which some lines can be taken for a table."""

    def __init__(self, numbered: Lines, options: Options) -> None:
        self._indexes = PrintedIndexes(numbered, bool(options.reading.rating_suffix))
        self._grids = list(grids(with_blank_ratings_filled(self._indexes.plain_lines)))
        self._fullest = max(self._grids, key=lambda grid: sum(len(row.cells) > 3 for row in grid))
        # As words: parted at tabs, and then at the likeliest delimiter if that is another.
        self.lists = [records(self._grids[0])]
        if self._fullest is not self._grids[0]:
            self.lists.append(records(self._fullest))

    def read(self, options: Options) -> Tournament | ReadError | None:
        found = self._first_that_fits(options)
        return self._indexes.handed_out(found) if isinstance(found, Tournament) else found

    def _first_that_fits(self, options: Options) -> Tournament | ReadError | None:
        def in_any_grid(
            reader: Callable[[list[Row], Options], Tournament | None],
        ) -> Tournament | None:
            return next(filter(None, (reader(grid, options) for grid in self._grids)), None)

        return (
            in_any_grid(fide_page.read)
            or in_any_grid(cards.read)
            or in_any_grid(league.read)
            or in_any_grid(crosstable.read_mirrored)
            or crosstable.read_wall_chart(self._fullest, self.lists[-1], options)
            or in_any_grid(crosstable.read)
            or crosstable.read_loose(self._grids[0], self.lists[0], options)
            or next(filter(None, map(pages.look_alike, self.lists)), None)
            or in_any_grid(card.read)
            or card.read_loose(self.lists[0], options)
            or in_any_grid(sheet.read)
        )


def _ends(document: Document) -> tuple[Document, Document]:
    text = document.text
    return Document(text[:_SAMPLE_CHARACTERS]), Document(text[-_SAMPLE_CHARACTERS:])


def _may_be_a_table(document: Document, options: Options) -> bool:
    """Told from its two ends, so that megabytes of something else are refused at once."""
    try:
        return any(_Tables(table_lines(end), options).read(options) for end in _ends(document))
    except ReadError:
        return True  # as one that is cut short is


def _with_short_names(entry: Entry) -> Entry:
    if max(len(entry.name or ""), len(entry.section or "")) <= MAX_NAME_LENGTH:
        return entry
    return entry._replace(name=_shortened(entry.name), section=_shortened(entry.section))


def _shortened(name: str | None) -> str | None:
    return f"{name[: MAX_NAME_LENGTH - 1]}…" if name and len(name) > MAX_NAME_LENGTH else name
