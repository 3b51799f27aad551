"""FIDE's tournament report file, TRF-16 and TRF-26, which has fixed columns."""

import math
import re

from calculators.games import PLAYED, Colour, Result, Skip
from calculators.messages import Message, Plural
from calculators.months import Month
from ratingdesk.notes import Note
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.events.pairings import Pairing, PlayerRow, join
from ratingdesk.readers.games.speeds import with_speed
from ratingdesk.readers.limits import MAX_NAME_LENGTH, check_size
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.values import cells, clocks
from ratingdesk.readers.values.dates import Day, birth_years, date_column, month_of

_PLAYER_START = re.compile(r" *001 [ 0-9]{3}[0-9] .{30}")
_NUMBER, _TITLE, _NAME, _AFTER_NAME = slice(4, 8), slice(10, 13), slice(14, 47), 47
_SEX = slice(9, 10)
# From the end of the name: rating, federation, id, date of birth, points and rank.
_DETAILS = re.compile(r" ([ 0-9]{4}) (.{3}) (.{11}) (.{10}) [ 0-9.,]{4} [ 0-9]{4}")
_ROUND = re.compile(r"  ([ 0-9]{4}) ([wb -]) (.)", re.IGNORECASE)
_ROUND_WIDTH = 10
_EVENT_NAME, _PLACE, _HOST, _ARBITER = "012", "022", "032", "102"
_ROUNDS = ("142", "XXR")  # TRF-26's, and the pairing engines' before it
_FORMATS = ("192", "092")  # encoded, and in words
_ROUND_ROBIN = re.compile(r"robin|berger|all.play.all|rundenturnier|toutes.rondes|круг", re.I)
_SWISS = re.compile(r"swiss|dutch|dubov|burstein|suiss|suiz|schweiz|швейц", re.I)
_DATES = ("042", "052")  # the first day and the last
_TIME_CONTROLS = ("222", "122")  # encoded, and in words
_RECORDS = {_EVENT_NAME, _PLACE, _HOST, _ARBITER, *_ROUNDS, *_FORMATS, *_DATES, *_TIME_CONTROLS}
_COLOURS = {colour.value: colour for colour in Colour}
_NOT_RATED = {"W": Result.WIN, "D": Result.DRAW, "L": Result.LOSS}
_RESULTS = {
    **cells.SCORES,
    **cells.FORFEITS,
    **_NOT_RATED,
    "H": Result.HALF_BYE,
    "F": Result.FULL_BYE,
    "U": Result.FULL_BYE,
    "Z": Result.ZERO_BYE,
}


def read(document: Document, options: Options) -> Tournament | None:
    if not any(map(_PLAYER_START.match, document.head)):
        return None
    players, births = [], []
    records: dict[str, str] = {}
    announced = None
    rounds = 0
    for number, line in document.lines():
        line = line.lstrip()
        if line.startswith("001"):
            player, birth = _player(number, line)
            players.append(player)
            births.append(birth)
            rounds += len(player.pairings)
            check_size(len(players), rounds // 2, number)
        elif line[:3] in _RECORDS:
            records[line[:3]] = line[3:].strip()
        elif found := re.match(r"062 +([0-9]{1,6})\b", line):
            announced = number, int(found[1])
    entries, notes = join(players)
    if announced and announced[1] > len(players):
        said = Plural(
            "Line {line} announces {count} player, but the file lists {listed}.",
            "Line {line} announces {count} players, but the file lists {listed}.",
            announced[1],
            line=announced[0],
            listed=len(players),
        )
        notes.append(Note.plain(said))
    facts = _facts(records)
    years = _years(players, births, facts.month, notes)
    entries = tuple(
        each._replace(born=year) if year else each
        for each, year in zip(entries, years, strict=True)
    )
    controls = (records.get(code, "") for code in _TIME_CONTROLS)
    control = next(filter(clocks.minutes, controls), "")
    tournament = Tournament(facts, entries, tuple(notes))
    return with_speed(tournament, records.get(_EVENT_NAME, ""), control, options)


def _years(
    players: list[PlayerRow], births: list[str], month: Month | None, notes: list[Note]
) -> list[int | None]:
    years, unclear = [], []
    for player, text, year in zip(players, births, birth_years(births, month), strict=True):
        year = None if year and month and year > month.year else year
        years.append(year)
        if not year and re.search("[1-9]", text):
            unclear.append((player.line, text.strip()))
    for line, text in unclear[:1]:
        said = Message(
            "A date of birth like {date}, on line {line}, shows no likely year, so it is not "
            "used. Write it like 2010/03/14.",
            date=quoted(text),
            line=line,
        )
        notes.append(Note.plain(said))
    return years


def _facts(records: dict[str, str]) -> Facts:
    def text(code: str) -> str | None:
        return " ".join(records.get(code, "").split())[: 2 * MAX_NAME_LENGTH] or None

    start, end = _days(records)
    played_as = " ".join(records.get(code, "") for code in _FORMATS)
    is_round_robin = bool(_ROUND_ROBIN.search(played_as))
    announced = (re.match(r"[1-9][0-9]{0,2}\b", records.get(code, "")) for code in _ROUNDS)
    return Facts(
        Kind.TRF,
        month=month_of(start) or month_of(end),
        name=text(_EVENT_NAME),
        place=text(_PLACE),
        host=cells.federation(records.get(_HOST, "")),
        arbiter=text(_ARBITER),
        time_control=text(_TIME_CONTROLS[1]) or text(_TIME_CONTROLS[0]),
        first_day=start.whole if start else None,
        last_day=end.whole if end else None,
        rounds=next((int(found[0]) for found in announced if found), None),
        is_round_robin=is_round_robin if is_round_robin or _SWISS.search(played_as) else None,
        is_for_teams="team" in played_as.casefold() or None,
    )


def _days(records: dict[str, str]) -> list[Day | None]:
    """The first and the last. Where day and month could swap, as makes the event shorter."""

    def length(days: list[Day | None]) -> float:
        start, end = days
        return end.ordinal - start.ordinal if start and end and start <= end else math.inf

    choices = date_column([records.get(code, "") for code in _DATES]).choices
    return min(choices, key=length)


def _player(number: int, line: str) -> tuple[PlayerRow, str]:
    """And the date of birth, as written."""
    name, rest = line[_NAME], line[_AFTER_NAME:]
    if not _DETAILS.match(rest.ljust(42)):
        # Some programs pad the name in bytes, not in characters.
        data = line.encode()
        name, rest = (part.decode(errors="replace") for part in (data[_NAME], data[_AFTER_NAME:]))
    details = _DETAILS.match(rest.ljust(42))
    start_number = cells.whole(line[_NUMBER].strip())
    if not details or not start_number:
        raise UnreadableError(Message("This player's line does not follow TRF's columns."), number)
    entry = Entry(
        name.strip(),
        cells.rating(details[1].strip(), number),
        title=cells.title(line[_TITLE].strip()),
        federation=cells.federation(details[2]),
        number=start_number,
        fide_id=cells.fide_id(details[3].strip()),
        sex=cells.sex(line[_SEX]),
    )
    rounds = rest[details.end() :].rstrip()
    blocks = (rounds[at : at + _ROUND_WIDTH] for at in range(0, len(rounds), _ROUND_WIDTH))
    pairings = [_pairing(number, n, block) for n, block in enumerate(blocks, 1)]
    return PlayerRow(start_number, number, entry, pairings), details[4]


def _pairing(line: int, round_number: int, block: str) -> Pairing:
    found = _ROUND.fullmatch(block.ljust(_ROUND_WIDTH))
    opponent = cells.whole(found[1].strip() or "0") if found else None
    code = found[3].upper() if found else ""
    if not found or opponent is None or (code not in _RESULTS and code != " "):
        problem = Message(
            "Round {round}, {text}, is not like “12 w 1” in its column.",
            round=round_number,
            text=quoted(block.strip()),
        )
        raise UnreadableError(problem, line)
    result = _RESULTS.get(code)
    if not opponent:
        # Without an opponent a score is a bye, and a dash or a blank is an absence.
        absent = result in (None, Result.FORFEIT_LOSS)
        bye = Result.ZERO_BYE if absent else cells.BYES[result] if result in PLAYED else result
        # Only a bye that the pairing allocates, U, helps towards a norm.
        return Pairing(round_number, None, bye, skip=Skip.NOT_RATED if code == "F" else None)
    colour = _COLOURS.get(found[2].lower())
    skip = Skip.NOT_RATED if code in _NOT_RATED else None
    return Pairing(round_number, opponent, result, colour, skip)
