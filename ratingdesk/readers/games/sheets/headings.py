"""A sheet's heading row, and the columns that any list of games may have."""

import re
from collections.abc import Sequence, Set

from calculators.games import Result, Skip
from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games.sheets.cell_words import english
from ratingdesk.readers.games.sheets.heading_words import in_english
from ratingdesk.readers.sources.grid import Row, by_column
from ratingdesk.readers.values import cells, clocks, dates
from ratingdesk.readers.values.results import written_result

# Each in order of trust: "points" can be a running total.
RESULTS = (
    r"res\.?|r[eé]sult\w*|outcome|ergebnis|risultato|uitslag|результат|w ?/ ?[dl].*",
    r"(my|game|player|user) ?(result|score)|result .*|score",
    r"points?|pts\.?|punkte",
)
WINNER = r"winner( ?(colou?r|name|side))?|won by|winning (colou?r|side)"
_DATES = (
    r"((game|match) ?)?(date|datum|fecha|data|дата)( ?(played|of game|/? ?time|\(.*))?",
    r"(event|start|end|tournament|utc) ?date|played( on)?|when|timestamp",
)
_YEAR, _DAY = r"year|jahr|año|année|ano|anno|год", r"day|tag|d[ií]a|jour|giorno|день"
_MONTH = r"month|monat|m[eê]se?|mois|месяц|(rating )?period"
_WHOLE_DATE = re.compile(r"[0-9]{1,4}([-/. ])\w{1,9}\1[0-9]{1,4}\b")
_OTHER_DATE = re.compile(r"b(or|irth)|dob|geb|naci|nais|nasc|рожд|join|since|expir|updat")
_MONTH_AND_SHORT_YEAR = re.compile(r"(\w{1,9})[-/ ']{1,2}([0-9]{2})")
_SAMPLED_ROWS = 20
_EVENT = r"(event|tournament|competition)( name)?|turnier|torneo|torneio|tournoi|toernooi|турнир"
_ROUND = r"(round|rd|rnd|runde|ronda|ronde|rodada|turno|тур)\.?( ?(no\.?|number|#))?"
_TIME_CONTROL = r"time ?control|tc|speed|cadence|bedenkzeit|ritmo|контроль"
_KIND = r"((game|rating|event) )?(type|format)|time class|rating list"
_NOTES = r"notes?|comments?|remarks?|termination|(victory )?status|bemerkung(en)?"
_RATED = r"(fide |is )?rated\??"
_NO = ("no", "n", "false", "0", "unrated", "casual", "friendly")
_DRAWN = ("draw", "stalemate", "outoftime", "timeout", "agreed", "repetition", "insufficient")
NO_WINNER = ("none", "nan", "null", "n/a", "na", "tie", "-", "nobody")
_TOO_WIDE = Message("This row has more cells than the heading. Put a cell with a comma in quotes.")
SIDE_WORDS = {
    "white": "white|weiss|blancas|blancs?|brancas|bianco|wit|белые",
    "black": "black|schwarz|negras|noirs?|pretas|nero|zwart|ч[её]рные",
}


class Heading:
    def __init__(self, row: Row, rating_columns: Set[int], number_columns: Set[int]) -> None:
        self.row = row
        names = [cell.casefold().replace("_", " ") for cell in row.cells]
        self.names, self.languages = in_english(names)
        self.rating_columns = rating_columns  # those that mostly hold ratings
        self.number_columns = number_columns  # and those whose cells mostly start with a digit

    def column(self, *patterns: str) -> int | None:
        """The first that fits the first pattern that any does."""
        fitting = (
            column
            for pattern in map(re.compile, patterns)
            for column, name in enumerate(self.names)
            if name and pattern.fullmatch(name)
        )
        return next(fitting, None)

    def overflow(self, row: Row) -> str | None:
        """The fault of a row that is too wide."""
        return _TOO_WIDE if any(row.cells[len(self.names) :]) else None


class Circumstances:
    """The columns that say when and how a game was played."""

    def __init__(self, heading: Heading, rows: Sequence[Row]) -> None:
        self.event, self.round = heading.column(_EVENT), heading.column(_ROUND)
        self._notes, self._rated = heading.column(_NOTES), heading.column(_RATED)
        self._time_control, self._kind = heading.column(_TIME_CONTROL), heading.column(_KIND)
        self._year, self._month, self._day = map(heading.column, (_YEAR, _MONTH, _DAY))
        self._date = heading.column(*_DATES)
        if self._date is None:
            self._date = _column_of_dates(heading, rows[:_SAMPLED_ROWS])
        if self._date is None and self._month is None:
            self._date = self._day

    def date(self, row: Row) -> str:
        """Put together, if its parts have columns of their own."""
        year, date = row.at(self._year), row.at(self._date)
        if self._date is not None:
            return f"{date} {year}" if year and date and not dates.readings(date) else date
        month = row.at(self._month)
        if year and month and not cells.year(month):
            return f"{year} {month} {row.at(self._day)}".strip()
        # A spreadsheet shows a month as Jan-26.
        short = _MONTH_AND_SHORT_YEAR.fullmatch(month)
        return f"{short[1]} 20{short[2]}" if short and not cells.year(month) else month

    def time_control(self, row: Row) -> str:
        kind = english(row.at(self._kind))
        return english(row.at(self._time_control)) or (
            kind if kind and clocks.of_kind(kind) else ""
        )

    def note(self, row: Row) -> str:
        return english(row.at(self._notes))

    def is_drawn(self, row: Row) -> bool:
        """By its status, where a column of winners is blank."""
        return self.note(row).casefold() in _DRAWN

    def skip(self, row: Row) -> Skip | None:
        return Skip.NOT_RATED if english(row.at(self._rated)).casefold() in _NO else None


def check_blank_winners(heading: Heading, rows: Sequence[Row]) -> None:
    """Where no draw is written, a blank between two winners may be one, or a game put off."""
    if (column := heading.column(WINNER)) is None or heading.column(*RESULTS) is not None:
        return
    about = Circumstances(heading, rows)
    filled = [at for at, row in enumerate(rows) if row.at(column)]
    written = {english(rows[at].at(column)).casefold() for at in filled}
    if not filled or any(t in NO_WINNER or written_result(t) is Result.DRAW for t in written):
        return
    for row in rows[filled[0] : filled[-1]]:
        if len(row.filled) > 1 and not (row.at(column) or about.note(row)):
            problem = Message("A blank winner could be a draw or no game. Write “draw” for a draw.")
            raise AmbiguousError(problem, row.line)


def _column_of_dates(heading: Heading, rows: Sequence[Row]) -> int | None:
    """Under a heading that we do not know."""
    for column, found in by_column(rows).items():
        whole = [cell for cell in found if _WHOLE_DATE.match(cell) and dates.readings(cell)]
        name = " ".join([heading.row.at(column).casefold(), *heading.names[column : column + 1]])
        if 2 * len(whole) > len(found) and not _OTHER_DATE.search(name):
            return column
    return None
