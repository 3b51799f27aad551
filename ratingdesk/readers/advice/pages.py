"""The pages of an event that hold nobody's games: its lists, and those with no table."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from calculators.messages import Message
from ratingdesk.readers.errors import PairingsError, UnreadableError
from ratingdesk.readers.pages.card_rows import BOARD_HEADING, RESULT_HEADING
from ratingdesk.readers.pages.columns import NAME_HEADING, is_rating_heading
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import most
from ratingdesk.readers.sources.records import LooseRow, heading_before, is_federation, is_wordy
from ratingdesk.readers.values import cells

_RANKING_LIST = Message(
    "This is a ranking list, which shows points but no games. Copy the event's crosstable, or "
    "open your name for your card and copy that."
)
_PAIRINGS = Message(
    "This is a list of one round's pairings, not all of anyone's games. Copy the event's "
    "crosstable, or open your name for your card and copy that."
)
NO_OPPONENTS = Message(
    "This page of a team event does not show the opponents' ratings. Open your team's own page, "
    "which has a card for each player, and copy that."
)
_STARTING_RANK = Message(
    "This is a starting rank: a list of players, with no games. Once the event has started, copy "
    "its crosstable, or open your name for your card and copy that."
)
_NOT_STARTED = Message(
    "This event has not started: the page has its starting rank, but no games yet. Once a round "
    "is paired, copy the crosstable or your card."
)
_NO_EVENT = Message(
    "This page says “Record not found”: there is no such event. Check its address, and copy the "
    "crosstable or your card."
)
_NO_TABLE = Message(
    "This is a web page with no table of games that we can read. Open the crosstable or your "
    "card, and save or copy that page."
)
_LOST_TABS = Message(
    "This looks like a table that has lost the tabs between its cells, and we cannot rebuild it. "
    "Copy it straight from the page, or send the saved page."
)
_TABLE_HEADING = re.compile(
    r"(?:\brd\.|тур)[ \n]+bo\.\s|\b1\.rd[ \n]+2\.rd\b|^rc\nro$", re.MULTILINE
)
_MOVES = re.compile(r"\b1\. ?[a-hn][a-h]?[3-4] +(?:[a-hn][a-h]?[5-6]\b)|(?:[1-8rnbqkp]{1,8}/){7}")
_BARE_MOVES = Message(
    "This is a game's moves or a position, with no ratings. Paste the whole PGN with its tags, or "
    "type the game like “1480 W”."
)
_PAIRING = re.compile(r"\b(?:[wdl] ?[0-9]{1,2}|[0-9]{1,2}(?::[wdl]|[wbs][01½]))\b")
_UNCLEAR_CROSSTABLE = Message(
    "This looks like a crosstable, but we cannot match its rows. Each needs the player's number, "
    "name and rating. Copy the whole table with its heading, or send the saved page."
)
_FIDE_LIST = Message(
    "This is FIDE's rating list, which holds no games. Copy an event's crosstable, or your card."
)
_RANK = re.compile(r"rk\.?|rank|rang|rg\.?|pl\.?|place|platz|pos\.?|место|(tb|wtg|des|доп)\.? ?1")
_POINTS = re.compile(r"pts\.?|pkt\.?|points|punkte|puntos|очки|score|tot(al|\.)?")
_RESULT_WORD = re.compile(r"[wdl]|win|won|draw|drew|loss|lost|[01½]-[01½]", re.IGNORECASE)
_FEWEST_ROWS = 3
_OWN_TABLE = re.compile(r"opp.*|gegner|round|rd\.?|runde|date")


def look_alike(found: Sequence[LooseRow]) -> UnreadableError | None:
    """The refusal of a list that could pass for a card, or for a player's own table."""
    line, labels, rows = _longest_list(found)
    # Pairings have each player's points on either side of the result, in any language.
    flanked = any(
        a == b and (a.endswith(".") or (_POINTS.fullmatch(a) and RESULT_HEADING.fullmatch(between)))
        for a, between, b in zip(labels, labels[1:], labels[2:], strict=False)
        if not is_rating_heading(a)
    )
    is_schedule = labels.count("name") == labels.count("no.") == 2  # of a round robin
    if (flanked or is_schedule) and most(map(_is_pair, rows)):
        return PairingsError(_PAIRINGS, line)
    if _has(labels[:1], BOARD_HEADING) and {"1", "2"} <= set(labels) and "-" not in labels:
        return UnreadableError(NO_OPPONENTS, line)  # the line-ups, with each round's score
    if (
        _has(labels, _RANK)
        and _has(labels, _POINTS)
        and not _has(labels, RESULT_HEADING, _OWN_TABLE)
    ):
        return UnreadableError(_RANKING_LIST, line)
    return None


def advice(document: Document, lists: Sequence[Sequence[LooseRow]]) -> str | None:
    """For an input that no reader took, given its records for each likely separator."""
    text = "\n".join(document.head).casefold()
    if re.match(r"id number +name +fed", text):
        return _FIDE_LIST
    if said := next(filter(None, (_about_list(found, text) for found in lists)), None):
        return said
    if _TABLE_HEADING.search(text) or _has_a_line_for_each_cell(document.head):
        return _LOST_TABS
    if sum(len(_PAIRING.findall(line)) > 1 for line in text.split("\n")) >= _FEWEST_ROWS:
        return _UNCLEAR_CROSSTABLE
    if _MOVES.search(text):
        return _BARE_MOVES
    if "record not found" in text:
        return _NO_EVENT
    return _NO_TABLE if document.is_page or "chess-tournament-results" in text else None


def _has_a_line_for_each_cell(lines: Sequence[str]) -> bool:
    alone = {line.strip().casefold() for line in lines if len(line) < 20}
    return _has(list(alone), NAME_HEADING) and any(map(is_rating_heading, alone))


def _about_list(found: Sequence[LooseRow], text: str) -> str | None:
    _, labels, rows = _longest_list(found)
    if len(rows) >= _FEWEST_ROWS and labels and most(map(_is_pair, rows)):
        return _PAIRINGS
    if len(rows) > 1 and _is_starting_rank(labels, rows):
        has_no_games = "alphabetical list" in text and not re.search("crosstable|pairings", text)
        return _NOT_STARTED if has_no_games else _STARTING_RANK
    return _RANKING_LIST if _is_ranking(rows) else None


def _longest_list(found: Sequence[LooseRow]) -> tuple[int, list[str], list[LooseRow]]:
    """Its heading's line and words, and its rows."""

    def is_listed(place: int) -> bool:
        record = found[place]
        # A tied rank is blank.
        return bool(record.name and (record.numbers or (record.rest[1:] and _is_rated(record))))

    runs = groupby(range(len(found)), is_listed)
    places = max((list(run) for is_list, run in runs if is_list), key=len, default=[])
    if not places or not found[places[0]].numbers:
        return 0, [], []
    heading = heading_before(found, places[0])
    labels = [word.casefold() for word in heading.words] if heading else []
    return heading.line if heading else 0, labels, [found[place] for place in places]


def _has(words: Sequence[str], *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(word) for pattern in patterns for word in words)


def _is_rated(record: LooseRow) -> bool:
    return any(word.isdigit() and cells.as_rating(word) for word in record.rest)


def _is_pair(row: LooseRow) -> bool:
    """A result or a second rating, and a second name, follow the first player's."""
    names = [i for i, word in enumerate(row.rest) if is_wordy(word) and not is_federation(word)]
    if not names:
        return False
    before, after = row.rest[: names[-1]], row.rest[names[-1] :]
    is_rated = any(len(word) == 4 and cells.as_rating(word) for word in after)
    return is_rated or "-" in before[1:]


def _small_figures(row: LooseRow) -> list[float]:
    """Points and tie-breaks, which follow the rating."""
    first = next((i for i, word in enumerate(row.rest) if cells.listed_rating(word)), len(row.rest))
    figures = (cells.decimal(word) for word in row.rest[first + 1 :])
    return [figure for figure in figures if figure is not None and 0 <= figure < 100]


def _is_ranking(rows: Sequence[LooseRow]) -> bool:
    """The points go down the list. So might a player's own results, from 1 to 0."""
    points = [found[0] for row in rows if (found := _small_figures(row))]
    if len(points) < max(_FEWEST_ROWS, len(rows) // 2) or points[0] <= points[-1]:
        return False
    if points[0] <= 1 and not _have_federations(rows):
        return False
    return sum(a < b for a, b in pairwise(points)) <= len(points) // 10


def _is_starting_rank(labels: Sequence[str], rows: Sequence[LooseRow]) -> bool:
    if _has(labels, RESULT_HEADING, _POINTS, _OWN_TABLE):
        return False
    has_results = most(any(_small_figures(row)) or _has(row.rest, _RESULT_WORD) for row in rows)
    is_list = _have_federations(rows) or any(map(is_rating_heading, labels))
    return is_list and not has_results


def _have_federations(rows: Sequence[LooseRow]) -> bool:
    return most(any(map(is_federation, row.name[1:] + row.rest)) for row in rows)
