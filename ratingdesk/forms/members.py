"""Forms that hold the addresses of results: a group's, and a person's."""

from calculators.inputs import BORN
from calculators.messages import Message
from calculators.systems import SYSTEMS
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.columns import ColumnField, Rows
from ratingdesk.forms.fields import ChoiceField, FlagField, Schema, TypedField
from ratingdesk.forms.inputs import field_for
from ratingdesk.forms.numbers import WholeField
from ratingdesk.forms.systems import system_names

MAX_MEMBERS, MAX_SAVED = 60, 200


class AddressField(TypedField[str]):
    """Any text will do here, as one that cannot be read spoils no other."""

    def parse(self, text: str) -> str:
        return text

    def schema(self) -> Schema:
        return {"type": "string"}


def _addresses(limit: int, too_many: str) -> ColumnField[str]:
    label = Message("Link to a result on this site")
    return ColumnField(AddressField(label), Rows(limit, too_many, lambda label, _: label))


def embed_field() -> FlagField:
    return FlagField(Message("The table alone, for a frame on another site"))


class GroupForm(CalculatorForm):
    member = _addresses(
        MAX_MEMBERS, Message("A group holds {limit} players at most.", limit=MAX_MEMBERS)
    )
    format = ChoiceField(Message("Format"), {"csv": "CSV", "json": "JSON"})
    embed = embed_field()

    def check_together(self) -> None:
        if not self.member.data:
            refuse(self.member, Message("Tick at least one player."))

    def parsed(self) -> list[str]:
        return [each or "" for each in self.member.data]


_TOO_MANY_SAVED = Message("A person holds {limit} results at most. Remove some.", limit=MAX_SAVED)


class PersonForm(CalculatorForm):
    """`live` pairs with `path`, and is blank unless the event is followed."""

    path = _addresses(MAX_SAVED, _TOO_MANY_SAVED)
    live = _addresses(MAX_SAVED, _TOO_MANY_SAVED)
    brief = FlagField("Without the page")

    def parsed(self) -> list[tuple[str, str | None]]:
        return [(path or "", self.live.at(row)) for row, path in enumerate(self.path.data)]


class FactsForm(CalculatorForm):
    """Those of a person's facts that they can correct."""

    born = field_for(BORN)
    k = WholeField(Message("K"), 1, 100, description=Message("Blank: chosen for you."))
    system: ChoiceField[str] = ChoiceField(
        Message("System"), system_names(SYSTEMS.values()), blank=Message("Automatic")
    )

    def parsed(self) -> dict[str, str]:
        return {name: str(value) for name, value in self.params().items()}
