"""What a result page says about the import that led to it. Addresses carry codes, not text."""

from collections.abc import Sequence
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from calculators.games import Game
from calculators.messages import Message
from calculators.performance import performance, performance_with_national
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField, numbered_rows
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.games import MAX_GAMES, GamesForm
from ratingdesk.forms.numbers import NumberField, WholeField
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.model import KIND_NAMES

LARGEST_PRINTED = 9999
# What speaks of the games as they were imported, and so not of the same with one more result.
OF_THE_IMPORT = dict.fromkeys(("source", "remark", "published", "published_games", "published_rp"))
_TEXTS = {code: note.text for code, note in NOTES.items()}


class ImportedForm(CalculatorForm):
    """These have no input on the page, so they fall away once the games are edited."""

    seldom: ClassVar[tuple[str, ...]] = ("source", "remark", "published_rp")

    source = ChoiceField(Message("Imported from"), KIND_NAMES)
    remark = ColumnField(
        ChoiceField(Message("What the import assumed"), _TEXTS), numbered_rows(len(NOTES))
    )
    published_rp = WholeField(Message("Printed performance"), -LARGEST_PRINTED, LARGEST_PRINTED)

    @property
    def _remarks(self) -> list[Code | None]:
        return self.data_of("remark") or []

    @property
    def import_notes(self) -> list[str]:
        source = self.data_of("source")
        notes = [Message("Read as {kind}.", kind=KIND_NAMES[source])] if source else []
        return [*notes, *(NOTES[remark].text for remark in self._remarks if remark)]

    def k_sentence(self, reason: str) -> str:
        """An address holds an imported K like any other, but the visitor did not enter it."""
        k = self.data_of("k")
        if not k or getattr(reason, "arguments", None) != {"k": k}:
            return reason
        if Code.K_LISTED in self._remarks:
            return Message("K is {k}, from FIDE's list.", k=k)
        return Message("K is {k}, as printed.", k=k) if Code.K_PRINTED in self._remarks else reason

    @property
    def routine_import_notes(self) -> list[str]:
        settled = Code.K_ASSUMED if self.data_of("born") else None
        notes = (NOTES[each] for each in self._remarks if each and each is not settled)
        unusual = [note.text for note in notes if not note.is_routine]
        return [note for note in self.import_notes if note not in unusual]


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


def performance_notes(printed: int | None, games: Sequence[Game]) -> list[str]:
    """Whether we agree with the performance that the input printed."""
    ours = None if printed is None else performance(games)
    if ours is None:
        return []
    if printed == ours:
        return [Message("The printed performance, {printed}, agrees with ours.", printed=printed)]
    if printed == performance_with_national(games):
        return [
            Message(
                "The printed performance, {printed}, counts national ratings too. Without them "
                "it is {ours}.",
                printed=printed,
                ours=ours,
            )
        ]
    return [
        Message(
            "The printed performance, {printed}, differs from our {ours}. It may cap gaps "
            "or count other games.",
            printed=printed,
            ours=ours,
        )
    ]
