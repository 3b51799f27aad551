"""Forms whose games belong to numbered events."""

from typing import Any

from werkzeug.datastructures import MultiDict

from calculators.messages import Message
from ratingdesk.forms.base import refuse
from ratingdesk.forms.columns import ColumnField
from ratingdesk.forms.fields import YearMonthField
from ratingdesk.forms.games import EVENTS, GAMES, GamesForm
from ratingdesk.forms.numbers import WholeField
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES

EVENT_COLUMNS = ("event_month", "event_rating", "event_k", "event_type")


def event_month_column(hint: str) -> ColumnField[Any]:
    return ColumnField(YearMonthField(Message("Month"), description=hint), EVENTS)


class GroupedForm(GamesForm):
    event = ColumnField(
        WholeField(
            Message("Event"), 1, MAX_EVENTS, description=Message("Blank: as for the game before.")
        ),
        GAMES,
    )
    event_games = ColumnField(
        WholeField(
            Message("Number of games"),
            0,
            MAX_GAMES,
            description=Message("In place of each game's event, for a shorter address."),
        ),
        EVENTS,
    )

    def process(self, *args: Any, **kwargs: Any) -> None:
        super().process(*args, **kwargs)
        self._is_said_twice = bool(self.event_games.data and self.event.data)
        if self.event_games.data and not self.event.data:
            counts = enumerate(self.event_games.data, 1)
            events = [str(event) for event, count in counts for _ in range(count or 0)]
            self.event.process(MultiDict({"event": events[:MAX_GAMES]}))

    def check_together(self) -> None:
        super().check_together()
        counted = sum(filter(None, self.event_games.data))
        if self.event_games.data and (self._is_said_twice or counted != len(self.games)):
            problem = Message("The events' numbers of games do not fit these games.")
            refuse(self.event_games, problem)

    @property
    def event_count(self) -> int:
        """Up to the last event about which anything is said."""
        stated = (len(self[name].raw_data or ()) for name in EVENT_COLUMNS if name in self)
        return min(MAX_EVENTS, max([1, *stated, *(spot.event for spot in self.layout.games)]))

    def params(self) -> dict[str, object]:
        return super().params() | {"event_games": None}
