"""What stands above a card or crosstable: titles, dates, and details as chess-results has them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile

from calculators.messages import Message
from calculators.months import Month
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.games.named import is_at_home
from ratingdesk.readers.games.speeds import with_speed
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells, clocks, dates

_LABELS = {
    "organiser": r"organi[sz]\w+(?:\(\w+\))?|veranstalter|организатор\S*",
    "host": r"f[eéö]d[eé]ra(?:tion|ción|ção)|федерация",
    "arbiter": r"chief arbiter|hauptschiedsrichter|[aá]rbitr[oe] (?:principal|chefe|en chef)"
    r"|главный (?:судья|арбитр)",
    "control": r"time control|rate of play|bedenkzeit|control de tiempo|ritmo de j\w+|cadence"
    r"|контроль времени",
    "place": r"location|venue|(?:spiel)?ort|lugar|lieu|local|место проведения",
    "rounds": r"number of rounds|rundenanzahl|anzahl der runden|n[uú]mero de ro\w+"
    r"|nombre de rondes|(?:количество|число) туров",
    "format": r"tournament type|turnier(?:typ|art)|tipo de torn\w+|type de tournoi|тип турнира",
    "rated": r"rating calculation",
    "date": r"(?:event |start )?dates?|d[aá]tum|termin|fechas?|dat[ao]s?|дат[аы]|tarih|played",
}
_DETAIL = re.compile(
    "(?:{})(?: ?\\((?P<speed>\\w+)\\))?(?P<gap> ?:\\s?|\\s)(?P<value>.+)".format(
        "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
    ),
    re.IGNORECASE,
)
_UPDATED = re.compile(r"[0-9]{2}\.[0-9]{2}\.[0-9]{4} [0-9]{2}:[0-9]{2}")
_SERVER = re.compile("serv|сервер", re.IGNORECASE)
# The last line of the site's menu, its note on old events, and the first line of its exports.
_BEFORE_THE_NAME = re.compile(r"^(?:.*ÖSB\s)?FIDE$|Google, Yahoo|(?i:chess-results)")
_CAPTION = re.compile(
    r"(?:\w+ ){0,2}(?:cross ?table|standings|rank(?:ing)?|wall ?chart|player info|history cards"
    r"|pairings|\w*tabelle|\w*rangliste|spieler ?info|\w*paarungen|cuadro|grille|таблица)\b",
    re.IGNORECASE,
)
_ROUND = r"(?:round|runde|ronda|ronde|rodada|тур|turno|runda|kolo|tur|forduló|kierros)"
_ROUND_TITLE = re.compile(
    rf"(?:{_ROUND} ?([0-9]{{1,2}})|([0-9]{{1,2}})\.? ?{_ROUND})\b", re.IGNORECASE
)
_START = re.compile(r"\b(?:start|beginn?)\w*(?: date)?:", re.IGNORECASE)
_NOT_OF_PLAY = re.compile(r"print|updat|aktuali|\bstand\b|gedruckt|erstellt|generat|list", re.I)
_LAST_OF_ROUNDS = re.compile(r"[^\W\d]\. ?[0-9]{1,2}/([1-9][0-9]?)(?![0-9/])")  # Rd.8/9
_HOST = re.compile(r"\( ?([A-Z]{3}) ?(?:\)$|, )")
_AFTER_THE_NAME = re.compile(r"\[[0-9]+\]|\([A-Z]{3}, ")  # in FIDE's report
_ROUND_ROBIN = re.compile("robin|rundenturnier|liga|toutes.rondes|круг")
_TEAMS = re.compile("team|mannschaft|[eé]quip|команд")
_MOST_ROWS, _MOST_TITLES = 500, 4


def round_in(title: str) -> int | None:
    """Of a line like "Round 2 on 2026/08/10"."""
    found = _ROUND_TITLE.match(title)
    return int(found[1] or found[2]) if found else None


class Preamble:
    """The rows above a table, and any titles of rounds within it."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows[:_MOST_ROWS]
        self._lines = ["\t".join(row.filled)[: 10 * MAX_NAME_LENGTH] for row in self._rows]
        self._stamp = next((at for at, line in enumerate(self._lines) if _stamp_in(line)), None)
        found = [self._detail(line) for line in self._lines]
        self._details = {
            name: each for each in reversed(found) if each for name in _LABELS if each[name]
        }
        self.titles, self.name = self._titles()

    def _detail(self, line: str) -> re.Match[str] | None:
        """With its tab lost, a label could be a title's first word."""
        found = _DETAIL.fullmatch(line)
        if found is None or found["gap"] != " " or found["speed"] or found["value"][0].isdigit():
            return found
        if found["host"]:
            return found if _HOST.search(line) else None
        return None if self._stamp is None or line == self._lines[0] else found

    def _value(self, name: str) -> str:
        found = self._details.get(name)
        return " ".join(found["value"].split())[:MAX_NAME_LENGTH] if found else ""

    def _is_title(self, line: str) -> bool:
        return not ("\t" in line or " : " in line or _UPDATED.search(line) or self._detail(line))

    def _titles_and_menus(self) -> list[str]:
        """On chess-results they end where its details begin."""
        lines = self._lines[: self._stamp]
        ends = [at for at, line in enumerate(lines) if _BEFORE_THE_NAME.search(line)]
        if ends and lines[ends[-1] + 1 :] and not self._detail(name := lines[ends[-1] + 1]):
            return [name]
        if self._stamp is not None:
            head = list(takewhile(lambda line: not self._detail(line), lines)) or lines
            upwards = dropwhile(lambda line: not self._is_title(line), reversed(head))
            return list(takewhile(self._is_title, upwards))[::-1]
        return list(filter(self._is_title, lines))

    def _titles(self) -> tuple[list[str], str | None]:
        """And the event's name among them."""
        head = [line for line in self._titles_and_menus() if any(map(str.isalnum, line))]
        dated = next((at for at, line in enumerate(head) if _is_of_days(line)), None)
        if len(head) <= _MOST_TITLES or self._stamp is not None:
            titles = head[-_MOST_TITLES:]
            names = titles[::-1] if self._stamp is not None else titles
        elif dated:  # below a menu, Vega has the name, the place and the dates
            titles = names = head[dated - 1 - bool(dated > 1 and _HOST.search(head[dated - 1])) :]
        else:
            titles, names = head[-2:], []
        name = next(filter(_is_name, names), None)
        return titles, name and _AFTER_THE_NAME.split(name)[0].strip()[: 2 * MAX_NAME_LENGTH]

    @property
    def control(self) -> str:
        """The speed that the organiser chose, or failing that the clock's setting."""
        found = self._details.get("control")
        chosen = found and (found["speed"] or found["value"].partition(":")[0])
        return chosen if chosen and clocks.of_kind(chosen) else self._value("control")

    def _dated(self) -> tuple[str, bool]:
        """The text with the days of play, and whether the first day is among them."""
        rounds = [line for line in self._lines if round_in(line) and dates.days_in(line)]
        started = (line[found.end() :] for line in self._lines if (found := _START.search(line)))
        for text in (self._value("date"), *started, *filter(_is_of_days, self.titles)):
            if dates.days_in(text):
                return text, True
        if rounds:
            return "\n".join(rounds), 1 in map(round_in, rounds)
        return self.name or "", True

    def facts(self, kind: Kind, is_month_first: bool = False) -> tuple[Facts, list[Note]]:
        text, has_first = self._dated()
        written = dates.days_in(text)
        days, is_sure = dates.of_one_event(written, is_month_first)
        whole = [each for day in days if has_first and (each := day.whole)]
        month = dates.month_of(min(days, default=None)) or dates.month_named(self.name or "")
        notes = []
        if month and not is_sure:
            said = Message(
                "The date {date} is read as one in {month}. If that is wrong, write the dates like "
                "2026-03-14.",
                date=quoted(written[0]),
                month=month.name,
            )
            notes.append(Note.plain(said))
        listed = (found[1] for line in self._lines if (found := _LAST_OF_ROUNDS.search(line)))
        rounds = cells.whole(self._value("rounds") or next(listed, ""))
        hosts = (_HOST.search(each) for each in (self._value("host"), *self.titles))
        played_as, rated = self._value("format").casefold(), self._value("rated").casefold()
        facts = Facts(
            kind,
            month=month,
            name=self.name,
            place=self._value("place") or None,
            host=next((found[1] for found in hosts if found), None),
            arbiter=self._value("arbiter") or None,
            time_control=self._value("control") or None,
            first_day=min(whole, default=None),
            last_day=None if _START.search(" ".join(self._lines)) else max(whole, default=None),
            rounds=rounds if rounds and 0 < rounds < 100 else None,
            is_round_robin=bool(_ROUND_ROBIN.search(played_as)) if played_as else None,
            is_for_teams=bool(_TEAMS.search(played_as)) or None,
            updated=last_update(self._rows),
            is_fide_rated="international" in rated if rated else None,
        )
        return facts, notes


def described(
    tournament: Tournament, preambles: Sequence[Preamble], options: Options
) -> Tournament:
    """With what these say of the event. The first leads, where several pages are read as one."""
    facts, notes = Facts(tournament.facts.kind), list[Note]()
    for preamble in reversed(preambles):
        stated, remarks = preamble.facts(facts.kind, is_at_home(options, "USA"))
        facts, notes = facts.updated_by(stated), remarks if stated.month else notes
    if facts.updated and not facts.month:
        facts, notes = replace(facts, month=facts.updated), [NOTES[Code.MONTH_UPDATED]]
    tournament = replace(tournament, facts=tournament.facts.updated_by(facts)).with_notes(*notes)
    control = next((each.control for each in preambles if each.control), "")
    titles = next((each.titles for each in preambles if each.name), preambles[0].titles)
    return with_speed(tournament, " ".join(titles), control, options)


def event_facts(kind: Kind, rows: Sequence[Row]) -> Facts:
    return Preamble(rows).facts(kind)[0]


def last_update(rows: Sequence[Row]) -> Month | None:
    """The nearest that some pages come to a date of play."""
    stamps = (_stamp_in(" ".join(row.filled)) for row in reversed(rows))
    return next(map(dates.month_in, filter(None, stamps)), None)


def _stamp_in(line: str) -> str | None:
    found = _UPDATED.search(line)
    if not found or _SERVER.search(line, 0, found.start()) or _DETAIL.match(line):
        return None
    return None if round_in(line) else found[0]


def _is_of_days(line: str) -> bool:
    """Dates, with a place at most."""
    written = dates.days_in(line)
    rest = line
    for each in written:
        rest = rest.replace(each, "")
    words = re.findall(r"[^\W\d_]{4,}", rest)
    is_bare = len(words) <= (2 if written[1:] else 0) and not round_in(line)
    return bool(written) and is_bare and not _NOT_OF_PLAY.search(line)


def _is_name(line: str) -> bool:
    is_other = _CAPTION.match(line) or _is_of_days(line) or round_in(line) or "://" in line
    return not is_other and any(map(str.isalpha, line)) and not _NOT_OF_PLAY.match(line)
