"""A table of national ratings that was sent with no system chosen, and so is rated as FIDE's."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from calculators.messages import Message
from calculators.systems import SYSTEMS
from ratingdesk.notes import Note
from ratingdesk.readers.model import Facts, Kind

_TABLES = (Kind.CARD, Kind.CROSSTABLE, Kind.TABLE)
_OTHER_RATINGS = re.compile(r"\b(fide|[in]?elo|[in]?rtg)")
_FIGURE = re.compile("[0-9]{3}")


def notes(facts: Facts, head: Sequence[str]) -> Iterator[Note]:
    """`head` is the input's first lines."""
    if facts.kind not in _TABLES or facts.system:
        return
    # A heading has no rating in it, and stands right above a line that has.
    lines = [line.casefold() for line in head]
    headings = [
        line
        for line, below in pairwise(lines)
        if _FIGURE.search(below) and not _FIGURE.search(line)
    ]
    if any(map(_OTHER_RATINGS.search, headings)):
        return
    for system in SYSTEMS.values():
        words = () if system.reading.uses_fide_list else system.reading.rating_column
        if any(re.search(rf"\b{re.escape(word)}\b", line) for word in words for line in headings):
            said = Message(
                "This table has {system} ratings. Choose that system to rate it by its own rules.",
                system=system.name,
            )
            yield Note.plain(said)
