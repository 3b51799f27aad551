"""US Chess's crosstables: two or three lines a player, in cells between bars."""

import re
from collections import Counter
from dataclasses import dataclass, field

from calculators.games import PLAYED, Result, Skip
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
# A game that was never played, with the opponent that it would have been against.
_BYE_AGAINST = re.compile(r"(?P<bye>[BHUZ]) ?(?P<opponent>[0-9]{1,4})", re.IGNORECASE)
_BYES = (Result.FULL_BYE, Result.HALF_BYE, Result.ZERO_BYE)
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

    @property
    def is_grid(self) -> bool:
        """A round robin has a column for each opponent. A round would name two players or more."""
        named = {(p.round, p.opponent) for row in self.players for p in row.pairings if p.opponent}
        return len(named) == len({column for column, _ in named}) > 1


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
    entries, notes = sections.joined([(each.title, _rows(each, side)) for each in reports])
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
    is_grid = all(each.is_grid for each in reports) or None
    facts = Facts(
        Kind.USCF, month=month, system="uscf", speed=side, flags=flags, is_round_robin=is_grid
    )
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


def _rows(report: _Report, side: str) -> list[PlayerRow]:
    rows = map(_by_leg, report.players) if report.is_grid else report.players
    rated = zip(map(_byes_alone, rows), report.ratings, strict=True)
    return [_with_rating(row, ratings, side) for row, ratings in rated]


def _by_leg(player: PlayerRow) -> PlayerRow:
    """A grid shows no rounds, so two players' first game is matched up, and then their second."""
    met: Counter[int | None] = Counter()
    pairings = []
    for pairing in player.pairings:
        met[pairing.opponent] += 1
        pairings.append(pairing._replace(round=met[pairing.opponent]))
    return player._replace(pairings=pairings, rounds=())


def _byes_alone(player: PlayerRow) -> PlayerRow:
    """Both players may have the point for a game that was not played, so it is nobody's game."""
    pairings = [p._replace(opponent=None) if p.result in _BYES else p for p in player.pairings]
    return player._replace(pairings=pairings)


def _with_rating(player: PlayerRow, ratings: dict[str, re.Match[str]], side: str) -> PlayerRow:
    if (found := ratings.get(side)) is None:
        # US Chess prints no rating for some who never came.
        if player.pairings and all(pairing.result not in PLAYED for pairing in player.pairings):
            return player
        raise CutShortError(
            Message("This player has no readable rating for this speed below the name."),
            player.line,
        )
    entry = Entry(
        player.entry.name,
        cells.rating(found["pre"] or "0", player.line),
        played=_games(found),
        printed_rating=int(found["post"]) if found["post"] else None,
    )
    # A newcomer to one side of a dual-rated event starts from their rating on the other.
    other = next((each for each in ratings.values() if int(each["pre"] or 0)), None)
    if other and not entry.rating:
        facts = (("us_rating", cells.rating(other["pre"], player.line)),)
        entry = entry._replace(played=_games(other), facts=facts)
    return player._replace(entry=entry)


def _games(rating: re.Match[str]) -> int | None:
    return int(rating["games"]) if rating["games"] else None


def _pairings(line: int, parts: list[str]) -> list[Pairing]:
    rounds = enumerate((" ".join(part.split()) for part in parts[_FIRST_ROUND:]), 1)
    return [_pairing(cell, number, line) for number, cell in rounds if cell.strip("-* ")]


def _pairing(cell: str, number: int, line: int) -> Pairing:
    if found := _BYE_AGAINST.fullmatch(cell):
        bye = _NOTATION.pairing(found["bye"], number, line)
        return bye._replace(opponent=int(found["opponent"]) or None)
    return _NOTATION.pairing(cell, number, line)
