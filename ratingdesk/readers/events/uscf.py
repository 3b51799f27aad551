"""US Chess's crosstables: two or three lines a player, in cells between bars."""

import re
from dataclasses import dataclass, field

from calculators.games import Skip
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.words import listed
from ratingdesk.notes import Note
from ratingdesk.readers.errors import AmbiguousError, CutShortError, quoted
from ratingdesk.readers.events import sections
from ratingdesk.readers.events.pairings import Pairing, PlayerRow
from ratingdesk.readers.events.round_cells import Notation, Style
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.values import cells, dates

_RATING = re.compile(
    r"\bO?(?P<side>[RQB]): *(?:unrated|(?P<pre>[0-9]{1,4})(?: *[P/] *(?P<games>[0-9]{1,3}))?)"
    r" *(?:$|-> *(?P<post>[0-9]{1,4})?)",
    re.IGNORECASE,
)
_NOTATION = Notation(Style.LETTER_FIRST)
_SIDES = {"R": "regular", "Q": "quick", "B": "blitz"}
_FIRST_ROUND = 3
_MOST_TITLE_LINES, _MOST_NAMED = 50, 5
_HOLDS = {
    "regular": Message("This crosstable has no ratings for the chosen speed. Choose regular."),
    "quick": Message("This crosstable has no ratings for the chosen speed. Choose quick."),
    "blitz": Message("This crosstable has no ratings for the chosen speed. Choose blitz."),
}
_DUAL = {
    "regular": Message(
        "A dual-rated event: this is its regular side. Change the speed for the other."
    ),
    "quick": Message("A dual-rated event: this is its quick side. Change the speed for the other."),
}
_PARTLY_DUAL = Message(
    "Only some of these sections are dual-rated. For a player above 2200 in one of those, import "
    "that section alone."
)


@dataclass(slots=True)
class _Report:
    """Of one section."""

    title: str
    players: list[PlayerRow] = field(default_factory=list)
    ratings: list[dict[str, re.Match[str]]] = field(default_factory=list)  # by speed
    sides: set[str] = field(default_factory=set)


def _recognises(head: list[str]) -> bool:
    return any(_RATING.search(part.strip()) for line in head for part in line.split("|")[1:2])


def read(document: Document, options: Options) -> Tournament | None:
    if not _recognises(document.head):
        return None
    reports, month = _reports(document)
    sides = [side for side in _SIDES.values() if any(side in each.sides for each in reports)]
    if not sides:
        raise CutShortError(Message("This US Chess crosstable has no complete player."))
    if options.speed and options.speed not in sides:
        raise AmbiguousError(_HOLDS[sides[0]])
    side = options.speed or sides[0]
    others = [each for each in reports if each.sides and side not in each.sides]
    reports = [each for each in reports if not each.sides or side in each.sides]
    entries, notes = sections.joined([(each.title, _with_ratings(each, side)) for each in reports])
    if any(game.skip is Skip.MISSING for entry in entries for game in entry.games):
        raise CutShortError(
            Sentences(notes[0].text, Message("US Chess rates a section as a whole."))
        )
    duals = [_DUAL.keys() <= each.sides for each in reports]
    if any(duals) and side in _DUAL:
        notes.append(Note.plain(_DUAL[side] if all(duals) else _PARTLY_DUAL))
    if others:
        notes.append(Note.plain(_left_out(others)))
    flags = ("dual",) if all(duals) else ()
    facts = Facts(Kind.USCF, month=month, system="uscf", speed=side, flags=flags)
    return Tournament(facts, entries, tuple(notes))


def _reports(document: Document) -> tuple[list[_Report], Month | None]:
    reports: list[_Report] = []
    above: list[str] = []
    seen: set[int] = set()
    month = None
    count = rounds = 0
    for number, line in document.lines():
        parts = [part.strip() for part in line.split("|")]
        if len(parts) > 1 and (pair := cells.whole(parts[0])):
            if not reports or (pair == 1 and pair in seen):
                reports.append(_Report(sections.title(above)))
                seen = set()
            player = PlayerRow(pair, number, Entry(parts[1], None), _pairings(number, parts))
            reports[-1].players.append(player)
            reports[-1].ratings.append({})
            seen.add(pair)
            above = []
            count, rounds = count + 1, rounds + len(player.pairings)
            check_size(count, rounds // 2, number)
        elif len(parts) > 1 and reports and (found := _RATING.search(parts[1])):
            side = _SIDES[found["side"].upper()]
            reports[-1].ratings[-1][side] = found
            reports[-1].sides.add(side)
        else:
            above = [*above[-_MOST_TITLE_LINES:], line]
            if not reports and "date" in line.casefold():
                month = month or dates.month_in(line)
    return reports, month


def _left_out(reports: list[_Report]) -> str:
    return Plural(
        "{count} section of another speed is left out: {names}. Choose its speed to rate it.",
        "{count} sections of another speed are left out, among them {names}. Choose their speed "
        "to rate them.",
        len(reports),
        names=listed([_named(each) for each in reports[:_MOST_NAMED]]),
    )


def _named(report: _Report) -> str:
    if report.title:
        return quoted(report.title)
    return Message("the one that starts on line {line}", line=report.players[0].line)


def _with_ratings(report: _Report, side: str) -> list[PlayerRow]:
    return list(map(_with_rating, report.players, (each.get(side) for each in report.ratings)))


def _with_rating(player: PlayerRow, found: re.Match[str] | None) -> PlayerRow:
    if found is None:
        raise CutShortError(
            Message("This player has no readable rating for this speed below the name."),
            player.line,
        )
    entry = Entry(
        player.entry.name,
        cells.rating(found["pre"] or "0", player.line),
        played=int(found["games"]) if found["games"] else None,
        printed_rating=int(found["post"]) if found["post"] else None,
    )
    return player._replace(entry=entry)


def _pairings(line: int, parts: list[str]) -> list[Pairing]:
    rounds = enumerate((" ".join(part.split()) for part in parts[_FIRST_ROUND:]), 1)
    return [_NOTATION.pairing(cell, number, line) for number, cell in rounds if cell.strip("-* ")]
