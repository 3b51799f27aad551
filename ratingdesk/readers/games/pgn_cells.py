"""PGN in the cells of a sheet, as programs that download games save it."""

import csv
import io
import re
from collections.abc import Iterator

from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError
from ratingdesk.readers.games import pgn_syntax
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.sources.document import Document

_DELIMITERS = "\t;,|"
# In quotes that are doubled or, as a workbook gives it, on one line after a tab.
_CELL = re.compile(r'(?:^|([\t;,|]) ?)"\s?\[\w{1,40}\s""|[^\s\]}](\t+)\[\w{1,40} "', re.MULTILINE)
_TAG = re.compile(r'\[\w{1,40}\s"')
_RATING_TAG = re.compile(r'\[(?:white|black)(?:elo|uscf|rating) "+[0-9]', re.IGNORECASE)
_RATING_HEADING = re.compile(r"rating|elo", re.IGNORECASE)
_OPENING = 20_000  # characters
_NO = ("false", "no", "0", "falsch", "falso", "faux", "ложь")
# The columns that tell what Chess.com's own tags do not, and the tags that they stand for.
_COLUMNS = {"rules": "variant", "url": "link"}


def recognises(text: str) -> bool:
    cell, tag = _CELL.search(text, 0, _OPENING), _TAG.search(text, 0, _OPENING)
    return bool(cell and tag and tag.start() >= cell.start())


def is_only_a_remark(text: str) -> bool:
    """The sheet's own columns have the ratings, and the PGN has none."""
    tag = _TAG.search(text, 0, _OPENING)
    has_column = tag and _RATING_HEADING.search(text, 0, tag.start())
    return bool(has_column) and not _RATING_TAG.search(text, 0, _OPENING)


def games(text: str) -> Iterator[PgnGame]:
    heading: list[str] = []
    count = 0
    for line, row in _rows(text):
        written = [cell for cell in row if _TAG.match(cell.lstrip())]
        if not written and not count:
            heading = [cell.strip().casefold() for cell in row]
        elif not written and len(list(filter(None, row))) > 1:
            yield PgnGame(line, fault=Message("The White or Black tag is missing."))
        stated = dict(zip(heading, map(str.strip, row), strict=False))
        for cell in written[:1]:
            for game in pgn_syntax.games(Document(cell.replace("\\n", "\n"))):
                check_size(0, count := count + 1, line)
                game.line = line
                game.tags = {t: stated[c] for c, t in _COLUMNS.items() if c in stated} | game.tags
                if stated.get("rated", "").casefold() in _NO:
                    game.tags["event"] = f"casual {game.tag('event')}"
                yield game


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    cell = _CELL.search(text, 0, _OPENING)
    above = text[: cell.start()] if cell else ""
    delimiter = (cell and (cell[1] or cell[2])) or max(_DELIMITERS, key=above.count)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter[0], skipinitialspace=True
    )
    line = 1
    try:
        for row in reader:
            if any(row):
                yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise UnreadableError(Message("It is cut short or damaged."), line) from None
