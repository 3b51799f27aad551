"""A ladder as a CSV that reads back in to the same ladder. It is always in English."""

import csv
import io
from collections.abc import Iterable

from calculators.elo import DEFAULT_K
from calculators.ladder import USUAL_START
from ratingdesk.rating.ladder_book import Book, Start
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import grids
from ratingdesk.site.importing.export import as_text

_TITLE, _RATING, _K = "Club ladder", "Starting rating", "K"
_LONGEST_HEAD = 1000


def written(book: Book) -> str:
    """Without the columns that no game needs."""
    columns: dict[str, list[object]] = {}
    for line in book.lines:
        white, black = (book.starts.get(name, Start()) for name in (line.white, line.black))
        is_played = line.result[0] in "01½" and line.black in book.starts
        cells = {
            "Date": line.day,
            "White": as_text(line.white),
            "Black": as_text(line.black),
            "Result": as_text(line.result.replace("-", "–")),  # Excel takes 1-0 for a date
            "White rating": white.rating,
            "Black rating": black.rating,
            "White K": white.k,
            "Black K": black.k,
            "Rated": "no" if is_played and not line.is_rated else None,
        }
        for heading, cell in cells.items():
            columns.setdefault(heading, []).append(cell)
    used = ([heading, *cells] for heading, cells in columns.items() if any(cells))
    return _csv(zip(*used, strict=True))


def saved(book: Book, name: str, rating: int | None, k: int | None) -> bytes:
    """Under a row of settings, and with the byte order mark that makes Excel read UTF-8."""
    has_own_ks = any(each.k for each in book.starts.values())
    k = k or (None if has_own_ks else DEFAULT_K)
    head = (_TITLE, as_text(name), _RATING, rating or USUAL_START, _K, k)
    return (_csv([head]) + written(book)).encode("utf-8-sig", "replace")


def settings_in(text: str) -> dict[str, str]:
    """Those in a saved sheet's own row, which a title may precede. Empty for any other text."""
    wanted = [each.casefold() for each in (_TITLE, _RATING, _K)]
    head = text[:_LONGEST_HEAD].replace("\xa0", " ").lstrip("\ufeff")
    for line in Document(head).lines() if wanted[0] in head.casefold() else ():
        for [row] in filter(None, grids([line])):
            if [row.at(column).casefold() for column in (0, 2, 4)] == wanted:
                return {"name": row.at(1), "rating": row.at(3), "k": row.at(5)}
    return {}


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
