"""What any page of an event holds around its table: the name, the details and the menu."""

import html
import re
from collections import defaultdict, deque
from dataclasses import replace
from datetime import date

from calculators.messages import Message
from ratingdesk.readers.errors import CutShortError
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Facts, Kind
from ratingdesk.readers.pages.chess_results import event_facts, last_update
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import Row, grids, table_lines
from ratingdesk.readers.sources.html_text import plain_text

_HEADING = re.compile(r"<h2>([^<]{1,1000})", re.IGNORECASE)
_CARD_LINK = re.compile(r"[?&;]snr=([0-9]{1,5})\b[^<>]{0,200}>([^<]{1,500})</a>", re.IGNORECASE)
_ROUND = re.compile(r"Rd\.([0-9]{1,2})(?:/([0-9]{1,2}))?")
_DAY = re.compile(r"\b((?:19[7-9]|20[0-9])[0-9])/([0-9]{2})/([0-9]{2})\b")
_ABOVE_THE_TABLE = 150  # rows, of which the list of languages takes 50


class EventPage:
    def __init__(self, markup: str) -> None:
        if "</html>" not in markup[-2000:].casefold():
            raise CutShortError(Message("The page stops before its end."))
        self._markup = markup
        self.rows = next(grids(table_lines(Document(plain_text(markup)))))
        pairs = (row.filled for row in reversed(self.rows[:_ABOVE_THE_TABLE]))
        self.labelled = {pair[0]: pair[1] for pair in pairs if len(pair) == 2}

    @property
    def is_missing(self) -> bool:
        return any(row.filled == ["Record not found"] for row in self.rows[:_ABOVE_THE_TABLE])

    def card_links(self) -> defaultdict[str, deque[int]]:
        """The start numbers that each name links to, in the page's order."""
        numbers = defaultdict[str, deque[int]](deque)
        for number, name in _CARD_LINK.findall(self._markup):
            numbers[name_key(html.unescape(name))].append(int(number))
        return numbers

    def facts(self) -> Facts:
        labelled, top = self.labelled, self.rows[:_ABOVE_THE_TABLE]
        # The event's name comes first, and the table's own title after it.
        titles = [" ".join(html.unescape(each).split()) for each in _HEADING.findall(self._markup)]
        paired = _ROUND.findall(labelled.get("Board Pairings", ""))
        rounds = next((total for _, total in paired if total), labelled.get("Number of rounds", ""))
        days = _days(labelled.get("Date", ""))
        kind = labelled.get("Tournament type", "").casefold()
        rated = labelled.get("Rating calculation")
        lists, facts = _lists(top), event_facts(Kind.CROSSTABLE, top)
        is_for_teams = "team" in kind or "Team pairings" in labelled or any(map(_heads_teams, top))
        return replace(
            facts,
            name=titles[0][: 2 * MAX_NAME_LENGTH] if len(titles) > 1 else None,
            rounds=int(rounds) if re.fullmatch("[1-9][0-9]?", rounds) else None,
            paired=max((int(number) for number, _ in paired), default=None),
            time_control=_time_control(labelled),
            first_day=min(days, default=None),
            last_day=max(days, default=None),
            updated=last_update(top),
            is_fide_rated=None if rated is None else "international" in rated,
            is_round_robin="robin" in kind if kind else None,
            is_for_teams=is_for_teams or None,
            has_started=bool(paired or re.search("crosstable|Pairings", lists)) if lists else None,
            # Five days after the end, a button takes the place of the menu.
            is_over="Final Ranking" in lists or "cb_alleDetails" in self._markup or None,
        )


def name_key(name: str) -> str:
    """Some pages put a comma after the surname, and some do not."""
    return " ".join(sorted(re.findall(r"\w+", name.casefold())))


def _lists(rows: list[Row]) -> str:
    """That part of the menu, which runs on in rows without a label."""
    found: list[str] = []
    for row in rows:
        if row.at(0) == "Lists" or (found and not row.at(0)):
            found += row.filled
        elif found:
            break
    return " ".join(found)


def _heads_teams(row: Row) -> bool:
    return row.at(0) in ("No.", "Rk.", "SNo") and "Team" in row.cells and "Name" not in row.cells


def _time_control(labelled: dict[str, str]) -> str | None:
    """The speed that the organiser chose, or failing that the clock's setting."""
    for label, value in labelled.items():
        if label.startswith("Time control"):
            speed = re.match(r"Time control \(?(Standard|Rapid|Blitz)\b", f"{label} {value}")
            return speed[1] if speed else value[:MAX_NAME_LENGTH]
    return None


def _days(text: str) -> list[date]:
    try:
        return [date(*map(int, found)) for found in _DAY.findall(text)]
    except ValueError:
        return []
