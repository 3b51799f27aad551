"""A column that names each game's winner, in a sheet from the player's own side."""

from collections.abc import Mapping, Sequence

from calculators.games import Colour, Result
from calculators.messages import Message
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games.record import name_key
from ratingdesk.readers.games.sheets.cell_words import english
from ratingdesk.readers.games.sheets.headings import NO_WINNER, Circumstances
from ratingdesk.readers.games.sheets.own_columns import OwnColumns
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.values.results import written_result

_WORDS = {
    **dict.fromkeys(("me", "i", "you", "self", "ich", "yo", "moi", "eu", "я"), Result.WIN),
    **dict.fromkeys(("opponent", "opp", "them", "gegner", "rival"), Result.LOSS),
    **dict.fromkeys(("adversaire", "adversário", "соперник"), Result.LOSS),
    **dict.fromkeys(NO_WINNER, Result.DRAW),
}


class Winners:
    """Each is a colour, a name, "me" or "opponent"."""

    def __init__(
        self,
        rows: Sequence[Row],
        columns: OwnColumns,
        colours: Mapping[str, Colour],
        about: Circumstances,
    ) -> None:
        self._columns, self._colours, self._about = columns, colours, about
        written = {row.at(columns.result) for row in rows} - colours.keys() - {""}
        names = {name_key(text) for text in written if not written_result(english(text))}
        opponents = {name_key(row.at(columns.opponent_name)) for row in rows}
        # Where opponents win by name, the one other name must be the player's own.
        others = names - opponents - _WORDS.keys()
        self._owner = others.pop() if len(others) == 1 and names & opponents else ""

    def result(self, row: Row, player: str) -> Result | None:
        """None if the cell is blank, or names no winner that we know."""
        text = row.at(self._columns.result)
        if not text:
            return Result.DRAW if self._about.is_drawn(row) else None
        if name_key(text) == name_key(row.at(self._columns.opponent_name)):
            return Result.LOSS
        if name_key(text) == (name_key(player) or self._owner):
            return Result.WIN
        if (winner := self._colours.get(text)) is None:
            return _WORDS.get(text.casefold())
        if (colour := self._colours.get(row.at(self._columns.colour))) is None:
            problem = Message(
                "{text} is White's result. Add a Colour column, or write W or L.",
                text="1-0" if winner is Colour.WHITE else "0-1",
            )
            raise AmbiguousError(problem, row.line)
        return Result.WIN if winner is colour else Result.LOSS
