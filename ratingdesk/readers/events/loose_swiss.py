"""A Swiss crosstable that has lost its columns."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from ratingdesk.readers.events import round_cells
from ratingdesk.readers.events.round_cells import Notation, Style
from ratingdesk.readers.events.table import SectionTable, around_games, sections
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.sources.grid import most
from ratingdesk.readers.sources.records import LooseRow, heading_before
from ratingdesk.readers.values import cells

_END = r"(?= |$)"
_LIST_MARK = re.compile(r"[0-9]{3,4} [fne]", re.IGNORECASE)  # French ratings: 2034 F
# The ways in which a round's cell can hold a space. The one that agrees best is taken.
_CELLS = [
    re.compile(
        rf"(?:{spaced}){_END}|{_LIST_MARK.pattern}(?= \D|$)|(?:[01½]|0[.,]5) BYE{_END}|\S+",
        re.IGNORECASE,
    )
    for spaced in (
        r"[0-9]{1,4}: [wdl]",
        r"[-+=<>] (?:[wbf][0-9]{1,4}|[0-9]{1,4}[wbns])|[-+=][wbf] [0-9]{1,4}",
        r"[-+=<>] [wbf]?[0-9]{1,4}[wbns]?",
        r"[wdlxf] ?[0-9]{1,4} \([wb]\)|[wdlxf] [0-9]{1,4}",
        r"[0-9]{1,4} [^\W\d_½](?: (?:0[.,]5|[01½=+-]))?|(?:- ){1,2}[01½]",
        r"(?:[01½]|0[.,]5) [0-9]{1,3}[wbf]",
    )
]
_SCORE_LINE, _OPPONENT_LINE = (
    re.compile("[01½]"),
    re.compile(r"[0-9]{1,4}|BYE", re.IGNORECASE),
)
_SAMPLE_ROWS, _SAMPLE_WORDS = 400, 10_000  # enough to tell the notation by


def find(found: Sequence[LooseRow]) -> list[SectionTable]:
    people = [record for record in found if record.name and (record.rest or record.below)]
    sizes = accumulate(len(each.rest) + sum(map(len, each.below)) for each in people)
    sample = people[: bisect_left(list(sizes), _SAMPLE_WORDS) + 2][:_SAMPLE_ROWS]
    best = None
    for pattern in _CELLS:
        agreement = _style(sample, pattern)
        if agreement and (best is None or agreement[0] > best[0]):
            best = (*agreement, pattern)
    if best is None:
        return []
    _, style, pattern = best
    words = [_cells(record, pattern) if record.name else [] for record in found]
    games = []
    count = 0
    for each in words:
        games.append(_games(each, style))
        count += len(games[-1])
        check_size(0, count // 2)
    numbers = [
        (record.number or 0) if hits or (record.numbers and record.name and each) else None
        for record, each, hits in zip(found, words, games, strict=True)
    ]
    tables = []
    for places in sections(numbers):
        if places := around_games(places, games):
            check_size(len(places))
            rows = [(found[place], words[place], games[place]) for place in places]
            tables.append(_table(heading_before(found, places[0]), rows, style))
    return tables


def _style(
    people: Sequence[LooseRow], pattern: re.Pattern[str]
) -> tuple[tuple[int, int], Style] | None:
    """First by the pairings that agree, and then by those that have a result and a colour."""
    rows = []
    for record in people:
        if parsed := [
            cell for word in _cells(record, pattern) if (cell := round_cells.parsed(word))
        ]:
            rows.append(([cells.whole(n.strip("().=")) or 0 for n in record.numbers], parsed))
    found = round_cells.style_of(rows) if sum(bool(first) for first, _ in rows) > 1 else None
    # On a card, the opponent's points and the result can look like one pairing: 3 w 1.
    if found is None or (
        most(
            len(first) > 1 and sum(cell.style is found[1] for cell in each) < 2
            for first, each in rows
        )
        and pattern is not _CELLS[0]
    ):
        return None
    finished = sum(
        cell.style is found[1] and bool(cell.mark and cell.colour)
        for _, each in rows
        for cell in each
    )
    return (found[0], finished), found[1]


def _cells(record: LooseRow, pattern: re.Pattern[str]) -> list[str]:
    """The words after the name, with those of one round put together."""
    rest = record.rest
    # Without a rating between them, the name has taken the first round's letter.
    is_small = rest and 0 < (cells.whole(rest[0]) or 0) < cells.LOWEST_RATING
    if is_small and len(record.name) > 1 and pattern.fullmatch(f"{record.name[-1]} {rest[0]}"):
        rest = [record.name[-1], *rest]
    found: list[str] = pattern.findall(" ".join(rest))
    waiting = False
    for line in record.below:
        # Vega has a round's score on one line, and the opponent on the next.
        if waiting and len(line) == 1 and _OPPONENT_LINE.fullmatch(line[0]) and len(line[0]) < 4:
            found[-1] += f" {line[0]}"
            waiting = False
        else:
            found += pattern.findall(" ".join(line))
            waiting = len(line) == 1 and bool(_SCORE_LINE.fullmatch(line[0])) and len(found) > 1
    return found


def _games(words: Sequence[str], style: Style) -> list[int]:
    """The places of the longest run of rounds that holds a pairing."""
    runs: list[list[int]] = [[]]
    found = [round_cells.parsed(word) for word in words]
    # Beside cells like 4:W or w4+, 1½ is the points and not a draw with number 1.
    is_ornate = any(cell and (cell.colour or ":" in cell.text) for cell in found)
    for place, (word, cell) in enumerate(zip(words, found, strict=True)):
        if cell and is_ornate and word[:-1].isdigit() and word[-1] == "½":
            runs.append([])
        elif cell and cell.style is style and not _LIST_MARK.fullmatch(word):
            runs[-1].append(place)
        elif word in cells.SCORES and (word == "0" or style is Style.COLOUR_BETWEEN):
            continue  # a round without a game
        elif runs[-1] and cells.decimal(word) is not None and not _is_bye(word):
            runs.append([])
    return max(runs, key=len)


def _is_bye(word: str) -> bool:
    """Not a bare score, which may be the points."""
    return word not in cells.SCORES and round_cells.unpaired(word) is not None


def _span(words: Sequence[str], games: Sequence[int]) -> tuple[int, int]:
    """The pairings, and the byes on either side of them."""
    figure = next((i for i, word in enumerate(words) if loose_columns.is_figure(word)), -1)
    places = games or [i for i, word in enumerate(words) if i > figure and _is_bye(word)][-1:]
    if not places:
        return len(words), len(words)
    start, stop = places[0], places[-1] + 1
    for place in range(start - 1, figure if figure < start else -1, -1):
        if words[place] != "0" and not _is_bye(words[place]):
            break
        start = start if words[place] == "0" else place
    for place in range(stop, len(words)):
        if words[place] != "0" and not _is_bye(words[place]):
            break
        stop = stop if words[place] == "0" else place + 1
    return start, stop


def _table(
    heading: LooseRow | None, rows: Sequence[tuple[LooseRow, list[str], list[int]]], style: Style
) -> SectionTable:
    spans = [_span(words, games) for _, words, games in rows]
    rounds = max(stop - start for start, stop in spans)
    full = [
        (a, len(row[1]) - b) for row, (a, b) in zip(rows, spans, strict=True) if b - a == rounds
    ]
    lead, trail = min(a for a, _ in full), Counter(b for _, b in full).most_common(1)[0][0]
    heads, middles, tails = [], [], []
    for (_, words, _), (start, stop) in zip(rows, spans, strict=True):
        # A lone 0 is a round missed, where the row would otherwise be short of rounds.
        if start == len(words) and words[-trail - 1 : len(words) - trail] == ["0"]:
            start = stop = len(words) - trail
        while stop - start < rounds and len(words) - stop > trail and words[stop] == "0":
            stop += 1
        while stop - start < rounds and start > lead and words[start - 1] == "0":
            start -= 1
        heads.append(words[:start])
        middles.append(words[start:stop])
        tails.append(words[stop:])
    people = [record for record, _, _ in rows]
    notation = Notation.of(style, (word for middle in middles for word in middle))
    pairings = [
        [notation.pairing(word, n, person.line) for n, word in enumerate(middle, 1) if word != ":"]
        for person, middle in zip(people, middles, strict=True)
    ]
    titles, described = loose_columns.around_rounds(heading, people, heads, tails)
    return SectionTable(
        titles, described, len(titles.cells), pairings, hides_forfeits=notation.hides_forfeits
    )
