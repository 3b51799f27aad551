"""The largest inputs that are read."""

from calculators.messages import Message
from calculators.words import grouped
from ratingdesk.readers.errors import TooLargeError

MEGABYTE = 1024 * 1024
MAX_BYTES = 32 * MEGABYTE
MAX_EXPORT_BYTES = 64 * MEGABYTE  # tags alone take up to 420 bytes for each online game
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_PLAYERS = 5_000
# No real event of that many players comes near these; they bound the time and memory of any input.
MAX_IMPORTED_GAMES = 150_000
MAX_LINES = 4_000_000
MAX_TABLE_ROWS = 50_000
MAX_TABLE_CELLS = 1_000_000
MAX_TABLE_CHARACTERS = 10 * MEGABYTE
MAX_TYPED_CHARACTERS = 50_000  # a hundred for each of the 500 games that a page holds
MAX_LINE_LENGTH = 20_000
MAX_NAME_LENGTH = 100

TOO_LARGE = Message(
    "That is larger than the limit of {limit} MB, or {export} MB for a file of your Lichess or "
    "Chess.com games.",
    limit=MAX_BYTES // MEGABYTE,
    export=MAX_EXPORT_BYTES // MEGABYTE,
)
LIMITS_TEXT = Message(
    "Up to {size} MB, {players} players and {games} games. A file of your online games may have "
    "{export} MB, and a workbook may unpack to {unpacked} MB.",
    size=MAX_BYTES // MEGABYTE,
    export=MAX_EXPORT_BYTES // MEGABYTE,
    players=grouped(MAX_PLAYERS),
    games=grouped(MAX_IMPORTED_GAMES),
    unpacked=MAX_UNPACKED_BYTES // MEGABYTE,
)
TOO_MANY_CELLS = Message(
    "That is past the limit of {players} players, or of {rows} rows and {cells} cells in a table.",
    players=grouped(MAX_PLAYERS),
    rows=grouped(MAX_TABLE_ROWS),
    cells=grouped(MAX_TABLE_CELLS),
)


def check_size(players: int, games: int = 0, line: int | None = None) -> None:
    if players > MAX_PLAYERS:
        limit = grouped(MAX_PLAYERS)
        raise TooLargeError(
            Message("That is more than the limit of {limit} players.", limit=limit), line
        )
    if games > MAX_IMPORTED_GAMES:
        limit = grouped(MAX_IMPORTED_GAMES)
        raise TooLargeError(
            Message("That is more than the limit of {limit} games.", limit=limit), line
        )
