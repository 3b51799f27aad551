"""A table with one row for each game: a player's own, or one with White and Black columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from calculators.systems import SYSTEMS
from ratingdesk.readers.errors import UnreadableError
from ratingdesk.readers.games import named
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.games.sheets import headless, own_sheet, pair_sheet
from ratingdesk.readers.games.sheets.headings import RESULTS, WINNER, Heading, check_blank_winners
from ratingdesk.readers.games.sheets.own_columns import OwnColumns, lists_in, own_columns, speeds_in
from ratingdesk.readers.games.sheets.pair_sheet import PairColumns
from ratingdesk.readers.model import Options, Tournament
from ratingdesk.readers.online import online_sheet
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.typed import lines
from ratingdesk.readers.values import lists
from ratingdesk.readers.values.lists import INTERNATIONAL

_LIKE_RATING = re.compile(r"\b[0-9]{3}|^0$")
_MOST_TITLE_ROWS = 50
_SAMPLED_ROWS = 250
_OWN_FACTS = ("k", "born", "age", "played", "title", "facts")
_WIDEST = 500  # filled cells in a row that could be a heading


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    return _under_a_heading(grid, options) or _under_a_heading(
        headless.with_heading(grid, options) or [], options
    )


def _under_a_heading(grid: Sequence[Row], options: Options) -> Tournament | None:
    below: Counter[tuple[int, str]] = Counter()  # the kinds of cell under the row in hand
    sample = [each for each in enumerate(grid[:_SAMPLED_ROWS]) if len(each[1].filled) <= _WIDEST]
    for _, row in sample:
        below.update(_kinds(row))
    for index, row in sample[:_MOST_TITLE_ROWS]:
        below.subtract(_kinds(row))
        heading = Heading(row, _mostly("rating", row, below), _mostly("number", row, below))
        if _layout(heading, named.as_if_chosen(options, _only_list(heading))):
            rows = [each for each in grid[index + 1 :] if each.cells != row.cells]
            return _read([" ".join(each.filled) for each in grid[:index]], heading, rows, options)
    return None


def _layout(heading: Heading, options: Options) -> OwnColumns | PairColumns | None:
    pairs = pair_sheet.pair_columns(heading, options)
    result = heading.column(*RESULTS, WINNER)
    if (pairs and pairs.has_ratings) or result is None:
        return pairs
    return own_columns(heading, result, options) or pairs


def _only_list(heading: Heading) -> str | None:
    held = lists_in(heading)
    return held[0] if len(held) == 1 and held[0] in SYSTEMS else None


def _read(titles: list[str], heading: Heading, rows: Sequence[Row], options: Options) -> Tournament:
    def read_as(options: Options, ratings: RatingTags) -> Tournament:
        columns = _layout(heading, options)
        if isinstance(columns, OwnColumns):
            found = own_sheet.read(heading, rows, columns, options, ratings)
        elif columns:
            found = pair_sheet.read(heading, rows, columns, options, ratings)
        else:
            raise UnreadableError(lines.NOT_RECOGNISED, heading.row.line)
        ratings.held = dict.fromkeys(held) or ratings.held
        controls = (control for title in titles for control in lists.controls_in(title))
        return named.with_named_speed(found, [*controls, *speeds_in(heading)], options)

    held, above = lists_in(heading), lists.systems_in(" ".join(titles))
    site = online_sheet.site_of(heading, rows, options)
    if site and (history := _online(heading, rows, site, options)):
        return history
    check_blank_winners(heading, rows)
    above = [site] if site else above
    if only := _only_list(heading):  # an event may be rated in several
        above = [only] if only in above else [*above, only]
    elif len(held) > 1 and INTERNATIONAL in above:
        above = [INTERNATIONAL]
    system = named.one_system(above, options, heading.row.line)
    return _with_own_facts(named.by_its_lists(read_as, options, system), titles, options)


def _with_own_facts(found: Tournament, titles: list[str], options: Options) -> Tournament:
    """The rating, age or K that stands above one player's games, where no column gives it."""
    if len(found.entries) > 1 or not (stated := lines.player_in(titles, options)):
        return found
    [entry] = found.entries
    own = {name: getattr(entry, name) or getattr(stated, name) for name in _OWN_FACTS}
    rating = stated.rating if entry.rating is None and not entry.starts else entry.rating
    return replace(found, entries=(entry._replace(rating=rating, **own),))


def _online(
    heading: Heading, rows: Sequence[Row], site: str, options: Options
) -> Tournament | None:
    """None unless each game has the player's own rating at the time, as an export does."""
    options = replace(options, system=SYSTEMS[site])
    columns = _layout(heading, options)
    if isinstance(columns, PairColumns) and columns.has_ratings:
        games = pair_sheet.tagged_games(heading, rows, columns)
    elif isinstance(columns, OwnColumns) and columns.own is not None:
        found = own_sheet.own_games(heading, rows, columns, RatingTags(options), [])
        own = [row.at(columns.own) for row, _ in found]
        if len(own) < 2 or most(earlier == later for earlier, later in pairwise(own)):
            return None
        games = online_sheet.of_own_rows(heading, found, columns.own)
    else:
        return None
    return online_sheet.read(heading, games, site, options)


def _kinds(row: Row) -> Iterator[tuple[int, str]]:
    for column, cell in enumerate(row.cells):
        if cell:
            yield column, "any"
            if _LIKE_RATING.search(cell):
                yield column, "rating"
            if cell[0].isdigit():
                yield column, "number"


def _mostly(kind: str, row: Row, cells: Counter[tuple[int, str]]) -> set[int]:
    return {c for c in range(len(row.cells)) if 2 * cells[c, kind] >= max(1, cells[c, "any"])}
