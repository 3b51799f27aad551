"""The fields by which an address tells of the import that led to it. They carry codes, not text."""

from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from calculators.messages import Message
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField, numbered_rows
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.games import GamesForm
from ratingdesk.forms.numbers import NumberField, WholeField
from ratingdesk.notes import NOTES, RETIRED_CODES
from ratingdesk.rating.scorecard import LARGEST_PRINTED, MAX_GAMES
from ratingdesk.readers.model import KIND_NAMES

_CODES: dict[str, str] = {code: note.text for code, note in NOTES.items()} | dict.fromkeys(
    RETIRED_CODES, ""
)


class ImportedForm(CalculatorForm):
    """These have no input on the page, so they fall away once the games are edited."""

    seldom: ClassVar[tuple[str, ...]] = ("source", "remark", "published_rp")

    source = ChoiceField(Message("Imported from"), KIND_NAMES)
    remark = ColumnField(
        ChoiceField(Message("What the import assumed"), _CODES), numbered_rows(len(_CODES))
    )
    published_rp = WholeField(Message("Printed performance"), -LARGEST_PRINTED, LARGEST_PRINTED)


class PublishedForm(GamesForm, ImportedForm):
    seldom: ClassVar[tuple[str, ...]] = ("published", "published_games")

    published = NumberField(
        Message("Published change"),
        -LARGEST_PRINTED,
        LARGEST_PRINTED,
        description=Message("If it differs, we look for the reason."),
    )
    published_games = WholeField(
        Message("Results in the published change"),
        0,
        MAX_GAMES,
        description=Message("With any other number of results, it is out of date and not used."),
    )

    def process(self, *args: Any, **kwargs: Any) -> None:
        super().process(*args, **kwargs)
        if "published" not in self:
            return
        if self.published_games.data not in (None, self.finished):
            for field in (self.published, self.published_games):
                field.process(MultiDict())
        elif self.source.data and self.published.data is not None:
            self.published_games.process(MultiDict({"published_games": str(self.finished)}))
