"""Several sections of one event, as one list of players."""

import re
from collections.abc import Sequence

from calculators.messages import Message
from ratingdesk.notes import Note
from ratingdesk.readers.events.pairings import PlayerRow, join
from ratingdesk.readers.limits import MAX_NAME_LENGTH, check_size
from ratingdesk.readers.model import Entry

_SECTION = re.compile(r"\bsection(?: +[0-9]+)? *[-:] *(\S.*)", re.IGNORECASE)
_MOST_NOTES = 10


def title(lines: Sequence[str]) -> str:
    """From the lines between a section's table and the one before."""
    texts = [" ".join(line[: 2 * MAX_NAME_LENGTH].split()) for line in reversed(lines)]
    named = (found[1] for text in texts if (found := _SECTION.search(text)))
    plain = (text for text in texts if "|" not in text and any(map(str.isalpha, text)))
    return (next(named, "") or next(plain, ""))[: MAX_NAME_LENGTH - 10]


def joined(
    sections: Sequence[tuple[str, Sequence[PlayerRow]]],
) -> tuple[tuple[Entry, ...], list[Note]]:
    """Takes each section's title and rows."""
    everyone = [player for _, players in sections for player in players]
    check_size(len(everyone), sum(len(player.pairings) for player in everyone) // 2)
    titles = [name for name, _ in sections]
    are_distinct = all(titles) and len(set(titles)) == len(titles)
    entries: list[Entry] = []
    notes: list[Note] = []
    for number, (name, players) in enumerate(sections, 1):
        found, remarks = join(players, len(entries))
        section = name if are_distinct else Message("Section {number}", number=number)
        entries += (each._replace(section=section) for each in found) if sections[1:] else found
        notes += remarks
    return tuple(entries), notes[:_MOST_NOTES]
