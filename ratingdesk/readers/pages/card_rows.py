"""The rows of a player card, and their results."""

import re
from collections.abc import Sequence

from calculators.games import BY_FORFEIT, Colour, Result
from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, ReadError, UnreadableError, quoted
from ratingdesk.readers.pages.columns import CHANGE_HEADING, K_HEADING, extra_column
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells

# A colour or a dash, the score, and K for a forfeit ("kampflos").
_RESULT = re.compile(r"([wbs-])? ?(1/2|[01][.,][05]0?|[01½=+-])? ?([kкf])?", re.IGNORECASE)
MARKED = re.compile(r"[wbs-] ?(1|0|½|0[.,]5) ?k?|[01] ?k", re.IGNORECASE)
BOARD_HEADING = re.compile(r"(?:bo|br|m|tab|[eé]ch|šach|до?|доска)\.?", re.IGNORECASE)
AFTER_RESULT = re.compile(
    rf"{K_HEADING}|{CHANGE_HEADING}|we|w-we|pgn|{BOARD_HEADING.pattern}", re.IGNORECASE
)
RANKING = re.compile(r".*[0-9]|pts\.?|pkt\.?|no\.?|rp|rtg", re.IGNORECASE)
RESULT_HEADING = re.compile(
    r"res\.?|r[eé]sult\w*|erg\.?|ergebnis|ris\.?|рез\.?|результат|wynik|outcome", re.IGNORECASE
)
SECOND_CARD = Message("A second card starts here. Paste only one.")
_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK, "s": Colour.BLACK}  # s is "schwarz"


def is_game(row: Row) -> bool:
    """A round, then a board or starting number, a name, and a rating."""
    if len(row.filled) < 4 or not 0 < (cells.whole(row.cells[0]) or 0) < 100:
        return False
    name = next((c for c, cell in enumerate(row.cells[:7]) if any(map(str.isalpha, cell))), 0)
    before, after = row.cells[1:name], row.cells[name:]
    has_figure = any(cells.whole(cell) is not None or MARKED.fullmatch(cell) for cell in after)
    is_rated_first = any(map(cells.as_rating, before[1:]))
    return any(cells.whole(cell) is not None for cell in before) and (has_figure or is_rated_first)


def with_result_last(rows: list[Row]) -> list[Row]:
    """A result like "w 1" just after the round would pass for the name."""
    first = next((i for i, row in enumerate(rows) if MARKED.fullmatch(row.at(1))), None)
    if not first or not RESULT_HEADING.fullmatch(rows[first - 1].at(1)):
        return rows
    others = [0, *range(2, len(rows[first - 1].cells))]
    moved = (Row(row.line, [*map(row.at, others), row.at(1)]) for row in rows[first - 1 :])
    return [*rows[: first - 1], *moved]


def rejoined(rows: Sequence[Row], heading: Row) -> tuple[list[Row], int | None, list[ReadError]]:
    """Browsers break a row before a played game's result, and again after it.

    Faults are returned, not raised, because this may yet turn out to be no card.
    """
    faults: list[ReadError] = []
    games: list[Row] = []
    broken_at = None
    pieces = 0
    for row in rows:
        if is_game(row):
            games.append(Row(row.line, list(row.cells)))
            pieces = 1
            continue
        filled, last = row.filled, games[-1].cells
        figures = all(cells.decimal(cell) is not None for cell in filled[pieces == 1 :])
        if pieces == 1 and figures and _RESULT.fullmatch(filled[0]):
            while not last[-1]:
                last.pop()
            broken_at = max(broken_at or 0, len(last))
            last += [""] * (broken_at - len(last)) + filled
            pieces = 2
        elif pieces == 2 and (figures or len(last) + len(filled) == _width(heading)):
            last += [""] * (_width(heading) - len(last) - len(filled)) + filled
            pieces = 3
        elif row.cells[0][0] in "0123456789½":
            problem = Message("{row} is not a row of the card.", row=quoted(" ".join(filled)))
            faults.append(UnreadableError(problem, row.line))
        elif row.cells == heading.cells:
            faults.append(AmbiguousError(SECOND_CARD, row.line))
        else:
            pieces = 0
    return games, broken_at, faults


def _width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if cell), default=0)


def result_by_heading(heading: Row) -> int:
    if named := extra_column(heading, 0, RESULT_HEADING.pattern):
        return named
    column = _width(heading) - 1
    while column > 0 and (not heading.at(column) or AFTER_RESULT.fullmatch(heading.at(column))):
        column -= 1
    return column


def result_in(row: Row, column: int, is_bye: bool) -> tuple[Result | None, Colour | None]:
    found = _RESULT.fullmatch(row.at(column))
    if not found or (found[2] and found[2] not in cells.SCORES and found[2] not in cells.FORFEITS):
        raise UnreadableError(
            Message("{cell} is not a result.", cell=quoted(row.at(column))), row.line
        )
    mark, score, forfeit = (found[1] or "").casefold(), found[2], found[3]
    colour = _COLOURS.get(mark)
    if score is None:
        return (Result.FORFEIT_LOSS if mark == "-" else None), colour
    if score in cells.FORFEITS:
        return cells.FORFEITS[score], colour
    result = cells.SCORES[score]
    if forfeit:
        return BY_FORFEIT.get(result, Result.HALF_BYE), colour
    return (cells.BYES[result] if mark == "-" or is_bye else result), colour
