"""A form's games as rows of controls, event by event, each beside what it did to the rating."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.games import BOT, PLAYED
from calculators.ledger import RatedGame
from ratingdesk.forms.controls import Control, control
from ratingdesk.forms.fields import is_given
from ratingdesk.forms.games import GAME_COLUMNS, GamesForm
from ratingdesk.forms.layout import Spot
from ratingdesk.forms.player import PlayerForm

_SPARE_ROWS = 2


class FormRow(NamedTuple):
    spot: Spot
    opponent: Control
    result: Control
    details: list[Control]  # the other columns, hidden where they are only sent on
    change: float | None
    errors: list[Control]  # those that have one
    reason: str | None  # why a game that was played is left out


@lru_cache(maxsize=2048)
def _placed(cell: Control, spot: Spot, choice: str = "") -> Control:
    name, label = f"{cell.name}-{spot.key}", spot.label(cell.label)
    return cell._replace(id=name, label=label, hint="", value=choice)


class GameRows:
    def __init__(
        self, form: GamesForm, shown: Sequence[str] = (), rated: Iterable[RatedGame] = ()
    ) -> None:
        """`shown` are the columns in view besides the opponent and the result."""
        self._form = form
        self._columns: dict[str, Any] = {name: form[name] for name in GAME_COLUMNS if name in form}
        self._shown = {"opp", "res", *(n for n in shown if n in form and form.applies(n))}
        self._details = [
            name
            for name, column in self._columns.items()
            if name not in ("opp", "res")
            and (name in self._shown or name == "event" or is_given(column))
        ]
        self._blanks: dict[str, Control] = {}
        self._rated: dict[int, list[RatedGame]] = {}
        for row in rated:
            self._rated.setdefault(row.game.event, []).append(row)

    @property
    def can_change(self) -> bool:
        """Whether there is a rating for these games to change."""
        return isinstance(self._form, PlayerForm)

    @property
    def errors(self) -> list[str]:
        """Those that belong to no row."""
        return [e for each in self._columns.values() if not each.row_errors for e in each.errors]

    def of_event(self, event: int = 1, fewest: int = 0, spare: int = _SPARE_ROWS) -> list[FormRow]:
        """`fewest` is for a form that has sent no rows yet."""
        layout = self._form.layout
        spots = layout.spots(event, spare, 0 if layout.sent else fewest)
        return [self._row(spot) for spot in spots]

    def _row(self, spot: Spot) -> FormRow:
        opponent, result = self._cell("opp", spot), self._cell("res", spot)
        details = [self._detail(name, spot) for name in self._details]
        wrong = [each for each in (opponent, result, *details) if each.error]
        rated = self._rated.get(spot.event) if spot.is_game else None
        if not rated:
            return FormRow(spot, opponent, result, details, None, wrong, None)
        game, reason, expected, change, *_ = rated[(spot.number or 0) - 1]
        reason = reason if game.result in PLAYED else None
        shown = None if expected is None else round(change, 1)
        return FormRow(spot, opponent, result, details, shown, wrong, reason)

    def _cell(self, name: str, spot: Spot) -> Control:
        column = self._columns[name]
        text, error = column.text(spot.row), column.row_errors.get(spot.row, "")
        blank = self._blanks.get(name) or self._blank(name)
        if not error and blank.kind == "select" and (chosen := column.at(spot.row)) is not None:
            return _placed(blank, spot, str(chosen))
        placed = _placed(blank, spot)
        if not text:
            return placed._replace(error=error) if error else placed
        if blank.kind == "text":
            return placed._replace(value=text, is_typed=True, error=error)
        unread = control(column.cell(spot.row))
        return unread._replace(id=placed.id, label=placed.label, error=error)

    def _blank(self, name: str) -> Control:
        column = self._columns[name]
        blank = control(column.cell(None))
        blank = blank._replace(label=column.label.text)
        if name != "opp":  # the one column with a heading above it
            blank = blank._replace(placeholder=column.heading)
        elif self._form.takes_names:
            blank = blank.or_name()._replace(placeholder="")
        self._blanks[name] = blank
        return self._blanks[name]

    def _detail(self, name: str, spot: Spot) -> Control:
        column = self._columns[name]
        text = column.text(spot.row)
        if spot.row in column.row_errors:
            return self._cell(name, spot)._replace(is_foreign=self._form.is_foreign(column))
        # Whatever changes the answer is in view: a reason to leave a game out, or a bot.
        if name in self._shown or (text and name == "skip") or text.upper() == BOT:
            return self._cell(name, spot)
        return Control("hidden", name, str(spot.event) if name == "event" else text)
