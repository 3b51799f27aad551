"""One player's score sheet (Spielberichtsbogen) on schachbund.de.

It is read as words, since a copy may keep the tabs, turn them into spaces or break the rows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice, pairwise

from calculators.games import PLAYED, Game, Result
from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, CutShortError, UnreadableError, quoted
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import Lines
from ratingdesk.readers.values import cells
from ratingdesk.readers.values.results import SIGNS

_MARKS = re.compile(r'[\s|;"*]+')
_HEADING = re.compile(r"^Runde\sGegner\s(?:Scoresheet\s)?DWZ\sErgebnis\sWe$", re.I | re.M)
_OWNER = re.compile(
    r"^Spielberichtsbogen\s(?P<name>[^/\n]+?)(?:\s?/\s?(?:(?P<list>DWZ|Eingangswertung)"
    r"(?:\s(?P<rating>[0-9]{1,4})(?: ?- ?(?P<index>[1-9][0-9]{0,2}))?| -)?)?)?$",
    re.MULTILINE,
)
_ENDED = re.compile(r"Turnierende:?\s([0-9]{2}\.[0-9]{2}\.[0-9]{4})")
_TITLE = re.compile(r"^(.+)\nStand:", re.MULTILINE)
_ROUND = re.compile(r"[0-9]{1,2}\.? [^\W\d_½Σ]")
_TOTAL = re.compile(r"(?:Σ|∑|Summe)(?: |$)")
_FIGURES = re.compile(r"[-+=:½0-9.,/() ]+|SC")
_ROW = re.compile(
    r"[0-9]{1,2}\.? (?P<name>\D+?)(?: SC)?"
    r"(?: \(?(?P<rating>[0-9]{3,4})\)?(?: ?- ?[0-9]{1,3}(?= [-+=½01]\S* ))?"
    r"| [-0](?= [-+=½01](?: |$)))?"
    r"(?: (?P<result>[01](?:[.,][05])?|1/2|[-+=½])(?::[-+])?)?(?: (?:[01][.,][0-9]{3}|-))?"
)
_BYE = re.compile("spielfrei|freilos", re.IGNORECASE)
_SUMS = re.compile(
    r"(?:^| )(?P<score>[0-9]{1,2}[.,][05])(?: (?P<expected>[0-9]{1,2}[.,][0-9]{3}))?$"
)
_MOST_LINES, _LONGEST_LINE = 3000, 300


def read(document: Document, options: Options) -> Tournament | None:
    if not any("Ergebnis" in line for line in document.head):
        return None
    cleaned = (
        (number, _MARKS.sub(" ", line[:_LONGEST_LINE]).strip("# "))
        for number, line in islice(document.lines(any_length=True), _MOST_LINES)
    )
    lines = [(number, text) for number, text in cleaned if text.strip("-: ") or len(text) == 1]
    text = "\n".join(text for _, text in lines)
    headings = list(_HEADING.finditer(text))
    if not headings:
        return None
    starts = [text.count("\n", 0, heading.end()) + 1 for heading in headings]
    if starts[1:]:
        problem = Message("A second list starts here. Paste one at a time.")
        raise AmbiguousError(problem, lines[starts[1] - 1][0])
    rows = list(_rows(lines[starts[0] :]))
    total = rows.pop() if rows and _TOTAL.match(rows[-1][1]) else None
    if not rows:
        raise CutShortError(Message("The page stops after this heading."), lines[starts[0] - 1][0])
    above = text[: headings[0].start()]
    entry = _owner(above)._replace(games=tuple(_game(*row) for row in rows))
    if total:
        entry = _with_total(entry, *total)
    title = _TITLE.search(above)
    name = title[1][:MAX_NAME_LENGTH] if title else None
    facts = Facts(Kind.DWZ, subject=0, system="dwz", name=name, last_day=_ended(above))
    return Tournament(facts, (entry,))


def _rows(lines: Lines) -> Iterator[tuple[int, str]]:
    """Each game on one line, and then the totals, up to whatever follows the table."""
    start, row = 0, ""
    for (number, text), (_, following) in pairwise([*lines, (0, "")]):
        is_over = bool(_TOTAL.match(row))
        is_round = _ROUND.match(f"{text} {following}" if len(text) < 4 else text)
        if not is_over and (_TOTAL.match(text) or is_round):
            yield from [(start, row)] if row else []
            start, row = number, text
        elif row and (_FIGURES.fullmatch(text) or row.rstrip(".").isdigit()):
            row = f"{row} {text}"[: 2 * _LONGEST_LINE]
        else:
            _check_rest(lines, number, is_over)
            break
    yield from [(start, row)] if row else []


def _check_rest(lines: Iterable[tuple[int, str]], stop: int, is_over: bool) -> None:
    """A stray line must not hide the games below it."""
    rest: Sequence[str] = [text for number, text in lines if number >= stop]
    if not is_over and any(_TOTAL.match(text) or _ROW.fullmatch(text) for text in rest):
        raise _unreadable(stop, rest[0])


def _unreadable(line: int, text: str) -> UnreadableError:
    return UnreadableError(Message("{row} is not a complete game row.", row=quoted(text)), line)


def _game(line: int, text: str) -> Game:
    found = _ROW.fullmatch(text)
    if not found:
        raise _unreadable(line, text)
    mark = found["result"] or ""
    if _BYE.match(found["name"]):
        return Game(None, cells.BYES[cells.SCORES.get(mark) or SIGNS.get(mark, Result.WIN)])
    result = cells.SCORES.get(mark) or cells.FORFEITS.get(mark)
    if result is None:
        raise _unreadable(line, text)
    return Game(cells.rating(found["rating"] or "", line), result)


def _owner(above: str) -> Entry:
    found = next(reversed(list(_OWNER.finditer(above))), None)
    if found is None:
        return Entry(None, None)
    rating = cells.as_rating(found["rating"] or "?") if found["list"] else None
    facts = {
        "index": int(found["index"] or 0),
        "on_fide_rating": found["list"] == "Eingangswertung",
    }
    return Entry(found["name"], rating, facts=tuple(each for each in facts.items() if each[1]))


def _with_total(entry: Entry, line: int, text: str) -> Entry:
    """Only the total of the expected scores shows what the opponents really counted as."""
    found = _SUMS.search(text)
    if not found:
        return entry
    played = [game for game in entry.games if game.result in PLAYED]
    rated = [game for game in played if game.opponent]
    scores = [sum(game.score or 0 for game in games) for games in (rated, played, entry.games)]
    if cells.decimal(found["score"]) not in scores:
        raise CutShortError(Message("This event's games do not add up to its score."), line)
    expected = cells.decimal(found["expected"] or "")
    if expected and len(rated) == len(played):
        return entry._replace(facts=(*entry.facts, ("printed_expected", expected)))
    return entry


def _ended(above: str) -> date | None:
    found = _ENDED.search(above)
    try:
        return datetime.strptime(found[1], "%d.%m.%Y").date() if found else None
    except ValueError:
        return None
