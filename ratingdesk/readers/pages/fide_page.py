"""Individual calculations on ratings.fide.com. Rows are read from the right, as cells vanish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.event import EventStart
from calculators.games import Game
from calculators.messages import Message, Plural
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.errors import (
    AmbiguousError,
    ContradictionError,
    CutShortError,
    UnreadableError,
    quoted,
)
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values import cells, dates

_NUMBER = r"[+-]?[0-9]{0,4}[.,]?[0-9]{1,17}"
_FIGURES = rf"(?P<w>{_NUMBER}) (?P<n>[0-9]+) {_NUMBER} (?P<k>[0-9]+) (?P<change>{_NUMBER})"
_SUMMARY = re.compile(rf"[0-9]+ (?P<rating>[0-9]+) {_FIGURES}")
_GAME = re.compile(
    rf"(?:^| )(?P<rating>[0-9]{{1,4}}) ?(?P<star>\*)?(?: (?P<fed>[A-Za-z]{{3}}))? {_FIGURES}$"
)
_GAME_LIKE = re.compile(rf"(?:^| )[0-9]{{3,4}} ?\*? [A-Za-z]{{3}} {_NUMBER}|( {_NUMBER}){{4}}$")
_SPEED = re.compile(r"(standard|rapid|blitz) ratings\b", re.IGNORECASE)
_TOTAL = re.compile(rf"total change:? ?({_NUMBER})", re.IGNORECASE)
_BEST_FIRST = ("GM", "IM", "WGM", "WIM", "FM", "WFM", "CM", "WCM")  # as norms value them
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


@dataclass(slots=True)
class _Event:
    line: int
    start: str
    rating: int
    k: int | None
    change: float
    announced_games: int
    announced_score: float | None
    games: list[Game] = field(default_factory=list)


def _is_heading(text: str) -> bool:
    return text.casefold().startswith("rc ro ")


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    lines = [(row, " ".join(row.filled)) for row in grid]
    if not any(_is_heading(text) for _, text in lines):
        return None
    events: list[_Event] = []
    start, total, previous = "", None, ""
    speed, is_capped = None, False
    for row, text in lines:
        if _is_heading(previous):
            events.append(_event(row, text, start))
        elif game := _GAME.search(text):
            if not events:
                raise CutShortError(
                    Message("This game comes before its event's Rc Ro heading."), row.line
                )
            events[-1].games.append(_game(row, game, len(events)))
            is_capped |= bool(game["star"])
        elif date := _DATE.search(text):
            start = date[0]
        elif named := _SPEED.match(text):
            if events:
                raise AmbiguousError(
                    Message("A second list starts here. Paste one at a time."), row.line
                )
            speed = named[1].casefold()
        elif stated := _TOTAL.match(text):
            total = cells.decimal(stated[1])
        elif events and _GAME_LIKE.search(text):
            raise UnreadableError(
                Message("{row} is not a complete game row.", row=quoted(text)), row.line
            )
        previous = text
    if _is_heading(previous):
        raise CutShortError(Message("The page stops after this heading."), lines[-1][0].line)
    return _tournament(events, total, speed, is_capped)


def _event(row: Row, text: str, start: str) -> _Event:
    found = _SUMMARY.fullmatch(text)
    rating = found and cells.as_rating(found["rating"])
    if not found or not rating or len(found["n"]) > 4:
        raise UnreadableError(
            Message("{row} is not a rated player's summary row.", row=quoted(text)), row.line
        )
    k, change = cells.k_factor(found["k"], row.line), cells.decimal(found["change"]) or 0.0
    return _Event(row.line, start, rating, k, change, int(found["n"]), cells.decimal(found["w"]))


def _game(row: Row, found: re.Match[str], event: int) -> Game:
    result = cells.SCORES.get(found["w"])
    if result is None or found["n"] != "1":
        raise UnreadableError(Message("This row is not the result of one game."), row.line)
    titles = {cells.title(cell) for cell in row.cells}
    return Game(
        cells.rating(found["rating"], row.line),
        result,
        event=event,
        title=next((title for title in _BEST_FIRST if title in titles), None),
        federation=cells.federation(found["fed"] or ""),
    )


def _tournament(
    events: Sequence[_Event], total: float | None, speed: str | None, is_capped: bool
) -> Tournament:
    for event in events:
        if len(event.games) != event.announced_games:
            raise CutShortError(
                Plural(
                    "This event has {count} game, but the rows below show {found}. "
                    "Copy the whole table.",
                    "This event has {count} games, but the rows below show {found}. "
                    "Copy the whole table.",
                    event.announced_games,
                    found=len(event.games),
                ),
                event.line,
            )
        if sum(game.score or 0 for game in event.games) != event.announced_score:
            raise ContradictionError(
                Message("This event's games do not add up to its score."), event.line
            )
    latest = max(reversed(events), key=lambda event: event.start)
    change = round(sum(event.change for event in events), 2)
    games = tuple(game for event in events for game in event.games)
    starts = tuple(EventStart(None, each.rating, each.k) for each in events) if events[1:] else ()
    entry = Entry(None, latest.rating, games, k=latest.k, printed_change=change, starts=starts)
    notes = [NOTES[Code.CAPPED]] if is_capped else []
    if total is not None and abs(total - change) > 0.051:
        notes.append(NOTES[Code.TOTAL_DIFFERS])
    if starts:
        notes.append(NOTES[Code.LATEST_LIST])
    month = dates.month_in(latest.start)
    facts = Facts(Kind.FIDE_PAGE, subject=0, month=month, system="fide", speed=speed)
    return Tournament(facts, (entry,), tuple(notes))
