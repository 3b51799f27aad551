"""The day of each game in a list of games, of which a `Tournament` keeps only the order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.games import containers, tagged
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.players import identified
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.games.schedule import schedule
from ratingdesk.readers.games.sheets import headless, pair_sheet
from ratingdesk.readers.games.sheets.headings import Heading
from ratingdesk.readers.model import Kind, Options, Tournament
from ratingdesk.readers.online import sites
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import grids, table_lines
from ratingdesk.readers.values.dates import date_column

_MOST_TITLE_ROWS = 50


def days_of(text: str, tournament: Tournament, options: Options) -> Sequence[date | None]:
    """By `Entry.order`; empty if they are undated. A game with no date has that of the last."""
    total = 1 + max(max(entry.order, default=-1) for entry in tournament.entries)
    span = tournament.facts.first_day, tournament.facts.last_day
    with suppress(ReadError):
        for kind, games in _readings(Document(text), options) if total and all(span) else ():
            written = _written_dates(games, kind, RatingTags(options))
            for choice in date_column(written).choices if len(written) == total else ():
                days = [day and day.whole for day in choice]
                known, latest = sorted(filter(None, days)), None
                if known and (known[0], known[-1]) == span:
                    return [(latest := day or latest) for day in days]
    return ()


def _written_dates(games: Sequence[PgnGame], kind: Kind, ratings: RatingTags) -> list[str]:
    """Of the games that the reader keeps, in its order."""
    records = [tagged.record(game, number, ratings, {}) for number, game in enumerate(games)]
    records = tagged.sound(tagged.with_ratings_in_names(records), [])
    return [each.date for each in schedule(identified(records)[0], kind, [])[0]]


def _readings(document: Document, options: Options) -> Iterator[tuple[Kind, list[PgnGame]]]:
    if games := list(containers.games(document)):
        yield Kind.PGN, games
        yield Kind.PGN, [each for each in games if not sites.site(each)]  # a few are left out
        return
    for plain in grids(table_lines(document)):
        for grid in (plain, headless.with_heading(plain, options) or []):
            for index, row in enumerate(grid[:_MOST_TITLE_ROWS]):
                heading = Heading(row, set(), set())
                if columns := pair_sheet.pair_columns(heading, options):
                    rows = [each for each in grid[index + 1 :] if each.cells != row.cells]
                    yield (
                        Kind.TABLE,
                        [g for _, g in pair_sheet.tagged_games(heading, rows, columns)],
                    )
                    break
