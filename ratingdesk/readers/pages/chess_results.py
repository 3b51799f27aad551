"""What chess-results prints above its cards and crosstables."""

import re
from collections.abc import Sequence

from calculators.months import Month
from ratingdesk.readers.games.speeds import with_speed
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells, dates

_UPDATED = re.compile(r"[0-9]{2}\.[0-9]{2}\.[0-9]{4} [0-9]{2}:[0-9]{2}")
_FAST = re.compile(
    r"(?:time control|bedenkzeit|control de tiempo|ritmo de j\w+|cadence|контроль времени)"
    r"(?: ?\(| (?=\w+:))(blitz|блиц|r[aá]pid|schnell|рапид|быстр)",
    re.IGNORECASE,
)
_LAST_OF_ROUNDS = re.compile(r"[^\W\d]\. ?[0-9]{1,2}/([1-9][0-9]?)(?![0-9/])")  # Rd.8/9
_DAY = re.compile(r"\b[0-9]{4}/[0-9]{2}/[0-9]{2}\b")
_HOST = re.compile(r"\( ?([A-Z]{3}) ?\)$")
_MOST_ROWS = 500


def event_facts(kind: Kind, rows: Sequence[Row]) -> Facts:
    """From the rows above the table. The name stands just above the time of the last update."""
    rows = rows[:_MOST_ROWS]
    lines = [" ".join(row.filled)[: 10 * MAX_NAME_LENGTH] for row in rows]
    labelled = {row.filled[0]: row.filled[1] for row in rows if len(row.filled) == 2}
    stamps = [at for at, line in enumerate(lines) if _is_update(line)]
    above = rows[stamps[0] - 1].filled if stamps and stamps[0] else []
    listed = (found[1] for line in lines if (found := _LAST_OF_ROUNDS.search(line)))
    rounds = cells.whole(labelled.get("Number of rounds") or next(listed, ""))
    read = (dates.readings(each).values() for each in _DAY.findall(labelled.get("Date", "")[:50]))
    days = [whole for each in read for day in each if (whole := day.whole)]
    host = _HOST.search(labelled.get("Federation", ""))
    played_as = labelled.get("Tournament type", "").casefold()
    return Facts(
        kind,
        name=above[0][: 2 * MAX_NAME_LENGTH] if len(above) == 1 else None,
        place=labelled.get("Location", "")[:MAX_NAME_LENGTH] or None,
        host=host[1] if host else None,
        arbiter=labelled.get("Chief Arbiter", "")[:MAX_NAME_LENGTH] or None,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        rounds=rounds if rounds and 0 < rounds < 100 else None,
        is_round_robin="robin" in played_as if played_as else None,
        is_for_teams="team" in played_as or None,
    )


def _is_update(line: str) -> bool:
    return bool(_UPDATED.search(line)) and "server" not in line.casefold()


def with_stated_speed(tournament: Tournament, rows: Sequence[Row], options: Options) -> Tournament:
    """From the event's details, which the page shows only at times."""
    stated = (_FAST.match(" ".join(row.filled)) for row in rows)
    return with_speed(tournament, "", next((found[1] for found in stated if found), ""), options)


def last_update(rows: Sequence[Row]) -> Month | None:
    """The nearest that these pages come to a date of play."""
    lines = (" ".join(row.cells) for row in reversed(rows))
    stamps = (_UPDATED.search(line) for line in lines if "server" not in line.casefold())
    return next((dates.month_in(stamp[0]) for stamp in stamps if stamp), None)
