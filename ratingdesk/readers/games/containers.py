"""The games of a file that has tags for each: PGN, PGN in a sheet's cells, or a site's JSON."""

from collections.abc import Iterator

from ratingdesk.readers.games import pgn_cells, pgn_syntax
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.online import api
from ratingdesk.readers.sources.document import Document


def games(document: Document) -> Iterator[PgnGame]:
    """Empty for any other input."""
    text = document.text
    if api.recognises(text):
        yield from api.games(text)
    elif pgn_cells.recognises(text):
        if not pgn_cells.is_only_a_remark(text):
            yield from pgn_cells.games(text)
    elif pgn_syntax.recognises(document.head):
        yield from pgn_syntax.games(document)
