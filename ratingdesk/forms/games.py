"""Forms with a row for each game."""

from itertools import zip_longest

from werkzeug.utils import cached_property

from calculators.fide.norms.rules import ALL_TITLES
from calculators.games import (
    BOT,
    COLOUR_NAMES,
    MAX_RATING,
    PLAYED,
    RESULT_NAMES,
    Colour,
    Game,
    Result,
    Skip,
)
from calculators.messages import Message
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField, Rows, event_rows, game_rows
from ratingdesk.forms.fields import ChoiceField, FederationField, YearMonthField
from ratingdesk.forms.layout import Layout
from ratingdesk.forms.numbers import NumberField, WholeField
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES

_MOST_ROWS = 2 * MAX_GAMES  # that are drawn, so that too long a list can still be cut down
GAMES, EVENTS = game_rows(MAX_GAMES), event_rows(MAX_EVENTS)
# The per-game parameters, in the order of `Game`'s fields.
GAME_COLUMNS = ("opp", "res", "colour", "opp_rd", "event", "title", "fed", "skip")

_RESULT_ALIASES = {
    **dict.fromkeys(("1", "1.0", "1,0", "win"), Result.WIN),
    **dict.fromkeys(("0.5", "0,5", ".5", "½", "1/2", "=", "draw"), Result.DRAW),
    **dict.fromkeys(("0", "0.0", "0,0", "loss"), Result.LOSS),
}
_SKIPS = {
    Skip.NOT_RATED: Message("Left out: not rated"),
    Skip.NATIONAL: Message("Left out: national rating only"),
    Skip.MISSING: Message("Left out: opponent missing"),
    Skip.NO_MOVES: Message("Left out: no moves"),
    Skip.CASUAL: Message("Left out: casual"),
    Skip.VARIANT: Message("Left out: variant"),
    Skip.OTHER_SPEED: Message("Left out: another speed"),
}


def colour_field() -> ChoiceField[Colour]:
    return ChoiceField(
        Message("Your colour"),
        COLOUR_NAMES,
        blank=Message("Colour?"),
        aliases={"white": Colour.WHITE, "black": Colour.BLACK},
    )


def own_federation_field() -> FederationField:
    return FederationField(
        Message("Your federation"), description=Message("Three letters, like ENG.")
    )


def opponent_column(rows: Rows = GAMES) -> ColumnField[int]:
    hint = Message("0 if unrated.")
    cell = WholeField(Message("Opponent's rating"), 0, MAX_RATING, description=hint)
    return ColumnField(cell, rows, Message("Opponent"))


def result_column(rows: Rows = GAMES) -> ColumnField[Result]:
    unplayed = Message("Not played yet")
    cell = ChoiceField(Message("Result"), RESULT_NAMES, blank=unplayed, aliases=_RESULT_ALIASES)
    return ColumnField(cell, rows)


def colour_column() -> ColumnField[Colour]:
    return ColumnField(colour_field(), GAMES, Message("Colour"))


def deviation_column() -> ColumnField[float]:
    return ColumnField(NumberField(Message("Opponent's RD"), 1, 500), GAMES, Message("Their RD"))


def title_column(bots: bool = False) -> ColumnField[str]:
    titles = {title: title for title in (*ALL_TITLES, *[BOT] * bots)}
    return ColumnField(ChoiceField(Message("Title"), titles, blank=Message("No title")), GAMES)


def federation_column() -> ColumnField[str]:
    return ColumnField(FederationField(Message("Federation")), GAMES)


class GamesForm(CalculatorForm):
    opp = opponent_column()
    res = result_column()
    skip = ColumnField(
        ChoiceField(Message("Left out"), _SKIPS, blank=Message("Count this game")), GAMES
    )

    def validate_opp(self, opponents: ColumnField[int]) -> None:
        for row, result in enumerate(self.res.data):
            if result in PLAYED and not opponents.text(row).strip():
                opponents.refuse_row(
                    row, Message("A result needs an opponent. Enter their rating, or 0 if unrated.")
                )

    @cached_property
    def games(self) -> list[Game]:
        """A row with neither opponent nor result is ignored."""
        columns = [self[name].data if name in self else () for name in GAME_COLUMNS]
        games = []
        current = 1
        for opponent, result, colour, rd, event, title, federation, skip in zip_longest(*columns):
            current = event or current
            if opponent is not None or result is not None:
                games.append(Game(opponent, result, colour, rd, current, title, federation, skip))
        return games

    @cached_property
    def layout(self) -> Layout:
        sent = max(f.sent for f in self if isinstance(f, ColumnField) and not f.rows.place)
        rows = range(min(sent, _MOST_ROWS))
        filled = [bool(self.opp.text(row).strip() or self.res.text(row).strip()) for row in rows]
        return Layout(filled, self["event"].data if "event" in self else ())

    @property
    def latest_event(self) -> int:
        """The one that the next round belongs to. One without a month is recent."""
        months = dict(enumerate(self.data_of("event_month") or (), 1))
        events = {spot.event for spot in self.layout.games}
        return max(
            events, key=lambda each: (months.get(each) or YearMonthField.LAST, each), default=1
        )

    @property
    def finished(self) -> int:
        return sum(game.result is not None for game in self.games)

    def params(self) -> dict[str, object]:
        return {name: value for name, value in super().params().items() if name not in GAME_COLUMNS}
