"""A club's list of games with no heading row. Its columns are told by what they hold."""

import re
from collections.abc import Callable, Sequence

from ratingdesk.readers.games.scorelines import UNFINISHED, scoreline
from ratingdesk.readers.games.sheets.cell_words import english
from ratingdesk.readers.model import Options
from ratingdesk.readers.sources.grid import Row, by_column, most
from ratingdesk.readers.typed.tokens import DATE
from ratingdesk.readers.values import cells, dates
from ratingdesk.readers.values.results import written_result

_NAME = r"[^\W\d_][^\d\t;|:()]{0,60}?(?: ?\([0-9]{3,4}\))?"
_SCORE = r"(?:[01½]|1/2|0[.,]5) ?[-:] ?(?:1/2|0[.,]5|[01½])|\+[/:]-|-[/:]\+"
_AGAINST = r"(?:-|vs?\.?|x|gegen|contra|contre)"
_LEAD = rf"(?:(?P<date>{DATE})[ :,-]{{1,3}}|[0-9]{{1,4}}[.)] )?"
_LINES = [
    re.compile(_LEAD + shape, re.IGNORECASE)
    for shape in (
        rf"(?P<a>{_NAME}) {_AGAINST} (?P<b>{_NAME}):? (?P<result>{_SCORE}|draw|½)",
        rf"(?P<a>{_NAME}) (?P<result>{_SCORE}|beat|lost(?= to)|drew)(?: to| with)? (?P<b>{_NAME})",
        rf"(?P<a>[^\W\d_]{{2,40}}) (?P<b>[^\W\d_]{{2,40}}) (?P<result>{_SCORE})",
    )
]
_LIKE_A_GAME = re.compile(r"(?<![0-9-])[0-9½] ?[-:] ?[0-9½](?![0-9-])| (?:vs?\.?|beat) ")
_LONGEST_LINE, _WIDEST, _SAMPLED_ROWS = 200, 12, 250


def with_heading(grid: Sequence[Row], options: Options) -> list[Row] | None:
    """The rows under a heading made for them, and any title above it. None for any other table.

    What shows a list of games between players is that some of them turn up on both sides, or
    that plain Elo was chosen.
    """
    if not most(len(row.cells) <= _WIDEST for row in grid[:_SAMPLED_ROWS]):
        return None
    if most(len(row.filled) == 1 for row in grid[:_SAMPLED_ROWS]):
        if not most(_parted(row).at(1).strip("?") for row in grid[:_SAMPLED_ROWS]):
            return None
        grid = list(map(_parted, grid))
    is_ladder = bool(options.system and options.system.rules.textbook)
    sample = [row for row in grid[:_SAMPLED_ROWS] if 2 < len(row.filled) <= _WIDEST]
    if len(sample) < 2 or not (names := _headings(sample, is_ladder)):
        return None
    start = grid.index(sample[0])
    heading = [names.get(column, "") for column in range(max(len(row.cells) for row in sample))]
    return [*grid[:start], Row(sample[0].line, heading), *grid[start:]]


def _parted(row: Row) -> Row:
    """Like "Ann - Bo 1-0" or "Ann beat Bo"."""
    text = " ".join(row.filled)
    found = len(text) <= _LONGEST_LINE and next(
        filter(None, (e.fullmatch(text) for e in _LINES)), None
    )
    if not found:
        # One that is meant for a game stays one, and is left out by its line.
        return Row(row.line, ["", "?", "?", text] if _LIKE_A_GAME.search(text) else [text])
    result = {"beat": "1-0", "lost": "0-1", "drew": "draw"}.get(found["result"].lower())
    return Row(row.line, [found["date"] or "", found["a"], found["b"], result or found["result"]])


def _headings(rows: Sequence[Row], is_ladder: bool) -> dict[int, str]:
    columns = by_column(rows)

    def holding(fits: Callable[[str], object]) -> list[int]:
        return [column for column, found in columns.items() if most(map(fits, found))]

    people = holding(_is_name)
    known = {column: {cell.casefold() for cell in columns[column]} for column in people}
    pairs = (
        (a, b)
        for a in people
        for b in people
        if a < b and (known[a] & known[b] or (is_ladder and len(people) == 2))
        if most(row.at(a).casefold() != row.at(b).casefold() for row in rows)
        if not most(row.at(b) in (*row.cells[:b], "") for row in rows)
    )
    white, black = next(pairs, (None, None))
    if white is None or black is None:
        return {}

    def is_result(row: Row, column: int) -> bool:
        text = row.at(column)
        is_winner = text.casefold() in (row.at(white).casefold(), row.at(black).casefold())
        return is_winner or _is_result(text) or english(text).casefold() in ("white", "black")

    # A column of ones before the names numbers the rounds.
    results = [
        c for c in columns if c > white and c != black and most(is_result(r, c) for r in rows)
    ]
    results = results or holding(lambda cell: "-" in cell and _is_result(cell))
    ratings = [
        c for c in holding(lambda cell: cell.isdigit() and cells.as_rating(cell)) if c > white
    ]
    if len(results) not in (1, 2) or len(ratings) not in (0, 2):
        return {}
    days = holding(lambda cell: dates.readings(cell) and not cell.isdigit())
    return {
        **dict(zip(days, ["Date"], strict=False)),
        **dict(zip(ratings, ("White rating", "Black rating"), strict=False)),
        **dict(
            zip(
                results, ("White score", "Black score") if results[1:] else ("Result",), strict=True
            )
        ),
        white: "White",
        black: "Black",
    }


def _is_result(text: str) -> bool:
    return bool(written_result(english(text)) or scoreline(text) not in (None, UNFINISHED))


def _is_name(text: str) -> bool:
    is_colour = english(text).casefold() in ("white", "black")
    return len(text) > 1 and text[0].isalpha() and not _is_result(text) and not is_colour
