"""Gives a player card that has lost its columns new ones, so that it reads like any other."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError, quoted
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.pages.card_header import read_header
from ratingdesk.readers.pages.card_rows import AFTER_RESULT, RANKING, RESULT_HEADING, SECOND_CARD
from ratingdesk.readers.pages.columns import is_rating_heading
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.sources.records import LooseRow, heading_before, is_name
from ratingdesk.readers.values import cells

_MARKED = re.compile(
    r"(?:^| )([wbs-] ?(?:1|0|½|0[.,]5) ?[kк]?|[01] ?[kк])((?: [-+0-9.,]+){0,5})$", re.IGNORECASE
)
_K_AND_CHANGE = re.compile(r"[1-4]?[0-9] -?[0-9]+[.,][0-9]{2}")
_MOST_ROUNDS, _MOST_HEADER_LINES, _MOST_EXTRAS = 99, 20, 5
_MOST_POINTS = 30
_COLOURS = ("w", "b", "s")
_CLUB = re.compile("club|team|verein|equip|клуб|команда|klub", re.IGNORECASE)
_Ending = tuple[list[str], str | None, list[str]]


def grid(found: Sequence[LooseRow]) -> list[Row] | None:
    places = [place for place, record in enumerate(found) if _is_game(record)]
    if not places or len(places) > 2 * _MOST_ROUNDS:
        return None
    games, heading = [_with_colour(found[p]) for p in places], heading_before(found, places[0])
    labels = heading.words if heading else []
    extras = _extras(labels)
    has_points, is_broken = _has_points(labels), _is_broken(games)
    parts = endings(labels, games)
    above = _header(found[: places[0] - (heading is not None)])
    if has_points and any(map(_CLUB.match, labels)):
        parts[-1] = _last_ending(games[-1], parts, above)
    is_marked = any(result and _MARKED.fullmatch(result) for _, result, _ in parts)
    if not is_broken and not is_marked:
        # Only its heading, or its three numbers, then tell it from a ranking list.
        last = labels[: len(labels) - len(extras)][-1:]
        is_card = not RANKING.fullmatch(last[0]) if last else all(len(g.numbers) > 2 for g in games)
        if not is_card or 2 * sum(bool(result) for _, result, _ in parts) < len(games):
            return None
    elif heading is None and len(games) < 2:
        return None
    _check(found[places[0] : places[-1] + 1], games, [result for _, result, _ in parts])
    if not extras and any(len(figures) == 2 for _, _, figures in parts):
        extras = ["K", "+/-"]
    titles, rows = loose_columns.rebuilt(heading, games, [words for words, _, _ in parts])
    rows = [
        Row(row.line, [*row.cells, result or "", *([""] * len(extras) + figures)[len(figures) :]])
        for row, (_, result, figures) in zip(rows, parts, strict=True)
    ]
    return [*above, Row(titles.line, [*titles.cells, "Res.", *extras]), *rows]


def endings(labels: list[str], games: Sequence[LooseRow]) -> list[_Ending]:
    """Each row of a card with this heading, parted at its result."""
    extras, is_broken, has_points = _extras(labels), _is_broken(games), _has_points(labels)
    return [_ending(game, extras, is_broken, has_points) for game in games]


def _has_points(labels: list[str]) -> bool:
    before = labels[: len(labels) - len(_extras(labels))][-2:-1]
    return not any(label == "FED" or is_rating_heading(label) for label in before)


def _is_broken(games: Sequence[LooseRow]) -> bool:
    firsts = (game.below[0] for game in games if game.below)
    return any(first[0] in cells.SCORES or _MARKED.fullmatch(" ".join(first)) for first in firsts)


def _extras(labels: list[str]) -> list[str]:
    """The headings after the result's."""
    after = list(takewhile(lambda label: not RESULT_HEADING.fullmatch(label), reversed(labels)))
    if len(after) > min(_MOST_EXTRAS, len(labels) - 1) or any(map(is_rating_heading, after)):
        after = list(takewhile(AFTER_RESULT.fullmatch, reversed(labels)))
    return after[:_MOST_EXTRAS][::-1]


def _is_game(record: LooseRow) -> bool:
    """A round, then a board or starting number, a name, and a rating on either side of it."""
    is_round = 0 < (record.number or 0) <= _MOST_ROUNDS and record.numbers[0].isdigit()
    is_rated = any(map(cells.listed_rating, record.rest + record.numbers[2:]))
    return bool(is_round and record.numbers[1:] and record.name and is_rated)


def _is_rated_first(game: LooseRow) -> bool:
    """Whether the rating stands before the name."""
    has_another = any(len(word) > 2 and cells.as_rating(word) for word in game.rest)
    return bool(game.numbers[2:]) and len(game.numbers[-1]) == 4 and not has_another


def _with_colour(game: LooseRow) -> LooseRow:
    """With no rating between them, the name has taken the result's letter."""
    if game.name[1:] and game.name[-1] in _COLOURS:
        return replace(game, name=game.name[:-1], rest=[game.name[-1], *game.rest])
    return game


def _ending(game: LooseRow, extras: Sequence[str], is_broken: bool, has_points: bool) -> _Ending:
    """The words before the result, the result, and the figures after it.

    The result is empty for a game to come, and None if it cannot be told.
    """
    below = [word for line in game.below for word in line if word != "*)"]
    rest = [word for word in game.rest if word != "*)"]
    if marked := _MARKED.search(" ".join((below or rest)[-8:])):
        start = len(marked[0].split())
        return rest if below else rest[:-start], marked[1], marked[2].split()
    if below or is_broken:
        return rest, below[0] if below else "", below[1:]
    if rest and rest[-1] in _COLOURS:
        return rest[:-1], "", []
    # The opponent's points come before the result, and a rating before those.
    small = list(
        takewhile(
            lambda word: abs(cells.decimal(word) or 0) < 100 and cells.decimal(word) is not None,
            reversed(rest if _is_rated_first(game) else rest[1:]),
        )
    )
    count = len(extras) or 2 * bool(_K_AND_CHANGE.fullmatch(" ".join(rest[-2:])))
    # A game that is not rated has no K and no change.
    for after in (count, sum(label.casefold().startswith(("bo", "pt")) for label in extras)):
        if len(small) > after + has_points and small[after] in cells.SCORES:
            return rest[: -after - 1 - has_points], small[after], rest[len(rest) - after :]
    return rest, "" if len(small) == has_points else None, []


def _last_ending(game: LooseRow, endings: Sequence[_Ending], above: Sequence[Row]) -> _Ending:
    """In a round to come, "Club 2" and the opponent's 1 point look like 2 points and a win."""
    words, result, figures = endings[-1]
    if result not in cells.SCORES or result == "½" or figures or game.below:
        return endings[-1]
    if not (words and is_name(words[-1]) and (points := cells.whole(game.rest[-2]))):
        return endings[-1]
    earlier = [each or "" for _, each, _ in endings[:-1]]
    before = sum(cells.decimal(each.strip("wbs- kкK")) or 0 for each in earlier)
    score = cells.decimal(result or "") or 0
    stated = read_header(above, before + score, ()).points
    if score and stated == before + score:
        return endings[-1]
    has_colours = any(each[:1].isalpha() for each in earlier)
    if has_colours or points > _MOST_POINTS or (score and stated == before):
        return game.rest, "", []
    has_numbered_clubs = any(
        each[1:] and each[-1].isdigit() and is_name(each[-2]) and len(each[-1]) < 3
        for each, _, _ in endings[:-1]
    )
    return (game.rest, None, []) if has_numbered_clubs else endings[-1]


def _check(
    between: Sequence[LooseRow], games: Sequence[LooseRow], results: Sequence[str | None]
) -> None:
    """Only the last rounds can be without a result; elsewhere a column is not what we think."""
    last = max((index for index, result in enumerate(results) if result), default=0)
    unclear = [
        g
        for i, (g, r) in enumerate(zip(games, results, strict=True))
        if r is None
        or (not r and i < last and not g.below and not any(each.below for each in games))
    ]
    unclear += [record for record in between if record.numbers and not _is_game(record)]
    if unclear:
        problem = Message(
            "This card has lost its tabs, and we cannot tell the result in {row}. Copy it straight "
            "from the page, or send the saved page.",
            row=quoted(unclear[0].text),
        )
        raise AmbiguousError(problem, unclear[0].line)
    for before, game in pairwise(games):
        if (game.number or 0) < (before.number or 0):
            raise AmbiguousError(SECOND_CARD, game.line)


def _header(above: Sequence[LooseRow]) -> list[Row]:
    """Labels and values. The name comes last before the starting rank, but for a title."""
    lines = [Row(r.line, r.words + [w for line in r.below for w in line]) for r in above]
    first = max(0, len(lines) - _MOST_HEADER_LINES)
    counts = [_is_figure_line(row) for row in lines]
    start = next((i for i in range(first, len(lines) - 1) if counts[i] and counts[i + 1]), None)
    if start is None:
        start = next(
            (
                i
                for i in range(first, len(lines))
                if counts[i] and loose_columns.figure_labels(lines[i].cells)
            ),
            len(lines),
        )
    name = (
        start
        - 1
        - (
            start > 1
            and cells.is_title(lines[start - 1].cells[-1])
            and len(lines[start - 1].cells) == 2
        )
    )
    rows = []
    for index, (line, words) in enumerate(lines):
        cut = 1 if index == name and start < len(lines) else len(words) - 1 if index > name else 0
        rows.append(Row(line, [" ".join(words[:cut]), " ".join(words[cut:])]))
    return rows


def _is_figure_line(row: Row) -> bool:
    *label, value = row.cells
    return 0 < len(label) < 5 and value.isdigit() and not any(map(str.isdigit, "".join(label)))
