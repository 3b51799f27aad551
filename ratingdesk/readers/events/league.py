"""A team event's board pairings, of one round or of many: each row has two players and a result.

They are read as words, since a copy breaks each row around its names.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from calculators.games import Colour
from calculators.messages import Message
from ratingdesk.readers.advice.pages import NO_OPPONENTS
from ratingdesk.readers.errors import CutShortError, UnreadableError, quoted
from ratingdesk.readers.events import people
from ratingdesk.readers.games import board
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.games.scorelines import UNFINISHED, Scoreline, forfeited, scoreline
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Kind, Options, Tournament
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.pages.chess_results import Preamble, round_in
from ratingdesk.readers.pages.columns import is_rating_heading, person_columns
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow, is_federation
from ratingdesk.readers.values import cells, dates

# Bo., a team's number and name, a dash, and the other team's.
_MATCH = re.compile(r"[^\W\d]{1,9}\.? [0-9]{1,3} (.+?) - [0-9]{1,3} .+")
_MATCH_START = re.compile(r"[^\W\d]{1,9}\.? [0-9]{1,3}")
_BOARD = re.compile(r"[1-9][0-9]{0,2}(?:[.,/][0-9]{1,2})?")
_MARK = r"(?:1/2|0[.,]5|[01½+-]) ?[kf]?"
_RESULT = re.compile(rf"(?<!\S){_MARK} ?[-:] ?{_MARK}$", re.IGNORECASE)
_EMPTY_BOARD = re.compile(r"nicht besetzt|spielfrei|^bye$|no player|not paired|^n\.? ?n\.?$", re.I)
_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK}
_MOST_WORDS, _MOST_PIECES = 60, 8


@dataclass(slots=True)
class _Board:
    line: int
    words: list[str]
    title: str  # of its round


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    texts = [" ".join(row.filled) for row in grid]
    first = next((at for at in range(len(texts)) if _match(texts, at)), None)
    if first is None or (match := _match(texts, first)) is None:
        return None
    boards = list(_boards(grid, texts, first))
    check_size(0, len(boards))
    parsed = [_parsed(each) for each in boards]
    if not most(parsed):
        return None
    games = []
    for each, found in zip(boards, parsed, strict=True):
        if found is None:
            problem = Message("{row} is not a complete game row.", row=quoted(" ".join(each.words)))
            raise UnreadableError(problem, each.line)
        games.append(found)
    labels = takewhile(is_rating_heading, reversed(match.split()))
    heading = LooseRow(grid[first].line, list(labels)[::-1], [], "", [], [])
    sides = [side for pair, _, _ in games for side in pair]
    titles, rows = loose_columns.rebuilt(heading, sides, [side.rest for side in sides])
    columns = person_columns(titles, rows, options)
    if columns is None or (columns.rating is None and columns.national is None):
        raise CutShortError(NO_OPPONENTS, grid[first].line)
    entries = list(people.entries(titles, rows, columns))
    keys = _keys(entries, [each.title for each in boards for _ in range(2)])
    records = []
    for at, (each, (_, colour, results)) in enumerate(zip(boards, games, strict=True)):
        if not (keys[2 * at] and keys[2 * at + 1]):
            results = forfeited(results)
        home, away = (_side(entries[2 * at + n], keys[2 * at + n], results, n) for n in range(2))
        days, _ = dates.of_one_event(dates.days_in(each.title))
        day = str(days[0].whole) if days else ""
        number = str(round_in(each.title) or "")
        if home.key or away.key:
            record = GameRecord(each.line, (home, away), colour, None)
            records.append(record._replace(event="league", date=day, round=number))
    if not records:
        return None
    tournament = board.read(Kind.CROSSTABLE, records, options).with_facts(is_for_teams=True)
    rounds = [Row(0, [title]) for title in dict.fromkeys(each.title for each in boards) if title]
    preamble = Preamble([*(row for row in grid[:first] if not round_in(row.filled[0])), *rounds])
    return people.concluded(tournament, [columns], [preamble], options)


def _match(texts: Sequence[str], at: int) -> str | None:
    """The home team's part of a match's heading, which a copy may break at each flag."""
    if not _MATCH_START.match(texts[at]) or round_in(texts[at]):
        return None
    pieces = 3 if _MATCH_START.fullmatch(texts[at]) else 1
    found = _MATCH.fullmatch(" ".join(texts[at : at + pieces])[:500])
    return found[1] if found else None


def _boards(grid: Sequence[Row], texts: Sequence[str], first: int) -> Iterator[_Board]:
    title = next(filter(round_in, reversed(texts[:first])), "")
    at = first
    while at < len(texts):
        line, words, text = grid[at].line, texts[at].split(), texts[at]
        at += 3 if _MATCH_START.fullmatch(text) and _match(texts, at) else 1
        if round_in(text):
            title = text
        elif _BOARD.fullmatch(words[0]):
            for piece in texts[at : at + _MOST_PIECES]:
                if not _continues(words, piece):
                    break
                words += piece.split()
                at += 1
            if "-" in words or not words[0].isdigit():
                yield _Board(line, words[1:], title)
        elif _RESULT.search(text) and " - " in _RESULT.sub("", text) and not _match(texts, at - 1):
            yield _Board(line, [*words, "?"], title)  # a game without its board is not passed over


def _continues(words: list[str], piece: str) -> bool:
    """Once a row has its second name, only that player's figures and the result are to come."""
    opening = piece.split()[0]
    is_board = _BOARD.fullmatch(opening) and not opening.isdigit() and opening != "1/2"
    if is_board or round_in(piece) or _RESULT.search(" ".join(words[-5:])):
        return False
    if "-" not in words or not _person(0, words[words.index("-") + 1 :]).name:
        return not _MATCH.fullmatch(piece[:500])
    figures = _RESULT.sub("", piece.removesuffix(" PGN")).split()
    return all(is_federation(each) or loose_columns.is_figure(each) for each in figures)


def _parsed(row: _Board) -> tuple[tuple[LooseRow, LooseRow], Colour | None, Scoreline] | None:
    """The two players, the first one's colour, and the result."""
    text = " ".join(row.words).removesuffix(" PGN")
    if len(row.words) > _MOST_WORDS:
        return None
    written = _RESULT.search(text)
    results = scoreline(written[0]) if written else UNFINISHED
    words = (text[: written.start()] if written else text.removesuffix(" -")).split()
    if results is None or "-" not in words:
        return None
    dashes = [at for at, word in enumerate(words) if word == "-"]  # a name may have one too
    dash = next((at for at in dashes if words[at - 1].isdigit()), dashes[0])
    home, away = _person(row.line, words[:dash]), _person(row.line, words[dash + 1 :])
    if any(not is_federation(w) and not loose_columns.is_figure(w) for w in home.rest + away.rest):
        return None
    colour = next((_COLOURS[word] for word in words[:dash][:2] if word in _COLOURS), None)
    return (home, away), colour, results


def _person(line: int, words: list[str]) -> LooseRow:
    """A title, the colour, the name, and then a federation or ratings."""
    words = [word for at, word in enumerate(words) if at > 1 or word not in _COLOURS]
    is_titled = words and len(words[0]) > 1 and cells.is_title(words[0]) and not words[0].istitle()
    title, words = (words[0], words[1:]) if is_titled else ("", words)
    name = list(takewhile(lambda word: not word[0].isdigit(), words))
    return LooseRow(line, words, [], title, name, words[len(name) :])


def _keys(entries: Sequence[Entry], rounds: Sequence[str]) -> list[str | None]:
    """None for an empty board. Two ratings under one name in one round are namesakes'."""
    names = [people.name_key(entry.name) for entry in entries]
    ratings = defaultdict(set)
    for name, entry, title in zip(names, entries, rounds, strict=True):
        ratings[name, title].add(entry.rating)
    shared = {name for (name, _), found in ratings.items() if len(found) > 1}
    return [
        None
        if not name or _EMPTY_BOARD.search(entry.name or "")
        else f"{name} {entry.rating if name in shared else ''}"
        for name, entry in zip(names, entries, strict=True)
    ]


def _side(entry: Entry, key: str | None, results: Scoreline, place: int) -> Side:
    side = Side(entry.name or "", key, entry.rating, results[place], entry.title or "")
    return side._replace(federation=entry.federation or "", other_rating=entry.national)
