"""A page of pairings: one round of a Swiss, or every round of a round robin."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator

from calculators.games import BY_FORFEIT, Colour, Result
from calculators.messages import Message
from ratingdesk.readers.errors import ContradictionError, UnreadableError, quoted
from ratingdesk.readers.events.pairings import Pairing
from ratingdesk.readers.site.entrants import Entrants
from ratingdesk.readers.site.page import EventPage, name_key
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells

Pairings = dict[int, list[Pairing]]
"""Each start number's rounds."""

_TITLE = re.compile(r"Round ([0-9]{1,2})\b")
_RESULT = re.compile(r"([01½+-])([kf])? ?- ?([01½+-])([kf])?", re.IGNORECASE)
_NOBODY = ("bye", "not paired")


def read(page: EventPage, entrants: Entrants) -> Pairings:
    """Refuses a page whose players are not those of the list."""
    found: Pairings = defaultdict(list)
    links = page.card_links()
    for round_number, heading, row in _boards(page):
        white, black = (_player(heading, row, side, links, entrants) for side in ("White", "Black"))
        text = row.at(heading.cells.index("Result"))
        if white and black:
            first, second = _results(text)
            board = cells.whole(row.at(0))
            found[white].append(Pairing(round_number, black, first, Colour.WHITE, board=board))
            found[black].append(Pairing(round_number, white, second, Colour.BLACK, board=board))
        elif (alone := white or black) and text in cells.SCORES:
            found[alone].append(Pairing(round_number, None, cells.BYES[cells.SCORES[text]]))
    if not found or any(len({p.round for p in each}) < len(each) for each in found.values()):
        raise UnreadableError(Message("The page has no list of pairings."))
    return dict(found)


def _boards(page: EventPage) -> Iterator[tuple[int, Row, Row]]:
    round_number, heading = 0, None
    for row in page.rows:
        if len(row.filled) == 1 and (title := _TITLE.match(row.filled[0])):
            round_number = int(title[1])
        elif {"White", "Black", "Result"} <= set(row.cells):
            heading = row
        elif round_number and heading and cells.whole(row.at(0)):
            yield round_number, heading, row


def _player(
    heading: Row, row: Row, side: str, links: dict[str, deque[int]], entrants: Entrants
) -> int | None:
    name = row.at(heading.cells.index(side))
    if not name or name in _NOBODY:
        return None
    columns = [column for column, label in enumerate(heading.cells) if label == "No."]
    if len(columns) == 2:
        number = cells.whole(row.at(columns[side == "Black"]))
    elif linked := links.get(name_key(name)):
        number = linked.popleft()
    else:
        number = entrants.number_of(name)
    if number is None or not entrants.has(number, name):
        problem = Message("{name} does not match the list of players.", name=quoted(name))
        raise ContradictionError(problem, row.line)
    return number


def _results(text: str) -> tuple[Result | None, Result | None]:
    """Anything else, like a game that is adjourned, is still to be decided."""
    found = _RESULT.fullmatch(text)
    if found is None:
        return None, None

    def result(mark: str) -> Result:
        score = cells.FORFEITS.get(mark) or cells.SCORES[mark]
        return BY_FORFEIT.get(score, score) if found[2] or found[4] else score

    return result(found[1]), result(found[3])
