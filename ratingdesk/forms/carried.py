"""Forms that carry, unseen, what is known about their numbers."""

import re
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from calculators.messages import Message
from calculators.systems import SYSTEMS
from calculators.unknowns import Fact
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import Schema, TypedField
from ratingdesk.forms.items import LONGEST, items_in
from ratingdesk.forms.revising import revised
from ratingdesk.rating.questions import GUESSABLE
from ratingdesk.rating.scorecard import MAX_GAMES

_MOST_ITEMS = MAX_GAMES + 2
_SYSTEM = "|".join(SYSTEMS)
_FIGURES = r"(\.[0-9]{1,4}){0,50}"


class ItemsField(TypedField[str]):
    def __init__(self, label: str, item: str, **options: Any) -> None:
        """`item` is the pattern of one."""
        super().__init__(label, **options)
        self.pattern = f"^({item})(,({item})){{0,{_MOST_ITEMS}}}$"

    def parse(self, text: str) -> str:
        if not (items_in(text) and re.match(self.pattern, text)):
            raise ValueError(Message("The site fills this in itself. Clear it."))
        return text

    def schema(self) -> Schema:
        return {"type": "string", "pattern": self.pattern, "maxLength": LONGEST}


class CarryingForm(CalculatorForm):
    seldom: ClassVar[tuple[str, ...]] = ("sure", "unsure", "listed", "lists")
    carried = seldom

    sure = ItemsField(Message("Facts confirmed"), "|".join(Fact))
    unsure = ItemsField(Message("What the import assumed"), f"({'|'.join(GUESSABLE)}){_FIGURES}")
    listed = ItemsField(Message("From FIDE's list"), r"[a-z_]{1,10}(\.[A-Za-z0-9]{0,8}){1,2}")
    lists = ItemsField(
        Message("The same players on another list"),
        rf"({_SYSTEM})(\.({_SYSTEM})){{0,9}}|[0-9]{{1,4}}\.[0-9]{{1,4}}",
    )

    @classmethod
    def revised(cls, query: "MultiDict[str, Any]") -> "MultiDict[str, Any]":
        return revised(query)
