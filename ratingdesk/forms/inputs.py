"""Fields made from what the rating systems say that they ask for."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Self

from werkzeug.datastructures import MultiDict
from wtforms import Field, ValidationError

from calculators.inputs import AnyNumber, Input, OneOf, WholeNumber, YesOrNo
from calculators.messages import Message
from calculators.system import System
from ratingdesk.forms import suffixes
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import ChoiceField, FlagField, TypedField, is_given, labelled
from ratingdesk.forms.games import colour_column, deviation_column
from ratingdesk.forms.numbers import NumberField, WholeField
from ratingdesk.forms.systems import SystemForm

GAME_INPUTS: dict[str, Callable[[], Field]] = {"colour": colour_column, "opp_rd": deviation_column}


def field_for(asked: Input) -> TypedField[Any]:
    label, hint = asked.label, asked.hint
    match asked.kind:
        case WholeNumber(low, high):
            return WholeField(label, low, high, description=hint)
        case AnyNumber(low, high):
            return NumberField(label, low, high, description=hint)
        case OneOf(options, blank):
            default = options[0][0] if blank is None else None
            return ChoiceField(label, dict(options), blank=blank, description=hint, default=default)
        case YesOrNo():
            return FlagField(label, description=hint, default=False)


class InputsForm(SystemForm):
    """Every system's inputs are accepted, and kept, but only the chosen one's are shown."""

    never_asks: ClassVar[tuple[str, ...]] = ("method",)  # inputs that this form has no use for
    leaves_system_open: ClassVar[bool] = False  # until the input is read
    system_fields: ClassVar[tuple[str, ...]] = ()  # the names of those that `from_query` adds
    _typed_suffix = ""

    @classmethod
    def for_query(cls, query: "MultiDict[str, Any] | None") -> type[Self]:
        """It has the chosen system's fields, and every system's if it holds another's value."""
        systems = tuple(cls.systems())
        chosen = cls._chosen(query)
        # Where two systems ask for one name in their own words, the chosen one's hold.
        own, every = _extended(cls, (chosen,)), _extended(cls, (chosen, *systems))
        others = every.system_fields[len(own.system_fields) :]
        is_open = query is None or cls.leaves_system_open or any(name in query for name in others)
        return every if is_open else own

    @classmethod
    def takes(cls, system: System, name: str) -> bool:
        """Whether this form has a use for that input of the system's."""
        return system.asks(name) and name not in cls.never_asks

    @classmethod
    def _chosen(cls, query: "MultiDict[str, Any] | None") -> System:
        key = query.get("system", "").strip().casefold() if query else ""
        systems = tuple(cls.systems())
        return next((system for system in systems if system.key == key), systems[0])

    def process(self, formdata: Any = None, *args: Any, **kwargs: Any) -> None:
        sent = formdata
        if name := isinstance(sent, MultiDict) and self._chosen(sent).reading.rating_suffix:
            self.takes_suffix = True
            formdata, self._typed_suffix = suffixes.split(sent, name)
        super().process(formdata, *args, **kwargs)
        self._typed_suffix = self._typed_suffix if "rating" in self else ""
        if name and self._typed_suffix:
            # Drawn as typed: a live form would take on the 1 of 2080-1, which then contradicts 16.
            self["rating"].raw_data = sent.getlist("rating")
            self[name].is_implied = not sent.get(name, "").strip()  # type: ignore[attr-defined]

    def validate(self, extra_validators: Any = None) -> bool:
        is_valid = super().validate(extra_validators)
        name = self.rating_system.reading.rating_suffix
        if self._typed_suffix and self.data_of(name) not in (None, int(self._typed_suffix)):
            problem = Message(
                "your rating ends in -{suffix}. Make them agree.", suffix=self._typed_suffix
            )
            refuse(self[name], labelled(self[name], problem))
            return False
        return is_valid

    def validate_born(self, field: TypedField[int]) -> None:
        month = self.month.data
        if field.data and month and field.data > month.year:
            problem = Message(
                "{born} is after the month of play. Enter {year} or earlier.",
                born=field.data,
                year=month.year,
            )
            raise ValidationError(labelled(field, problem))

    def applies(self, name: str) -> bool:
        if name in self.system_fields:
            return self.takes(self.rating_system, name)
        return super().applies(name)

    def is_changed(self, field: Field) -> bool:
        minor = (each.name for each in self.rating_system.rules.inputs if each.is_minor)
        return super().is_changed(field) and field.name not in minor

    def prominent(self) -> list[str]:
        """The chosen system's fields that stand beside the rating."""
        return [each.name for each in self.rating_system.rules.inputs if each.prominent]

    def options(self) -> list[str]:
        elsewhere = (*self.prominent(), *GAME_INPUTS)
        return [*super().options(), *(name for name in self.system_fields if name not in elsewhere)]

    def given_inputs(self) -> dict[str, Any]:
        fields = (self[n] for n in self.system_fields if n in self and n not in GAME_INPUTS)
        return {field.name: field.data for field in fields if is_given(field)}


@cache
def _extended(form: type[InputsForm], systems: tuple[System, ...]) -> type[Any]:
    """A subclass, which is WTForms' way to add fields at run time."""
    fields: dict[str, Field] = {}
    for system in systems:
        for asked in system.rules.inputs:
            if form.takes(system, asked.name):
                fields.setdefault(asked.name, field_for(asked))
        for name in system.rules.game_inputs:
            if form.takes(system, name):
                fields.setdefault(name, GAME_INPUTS[name]())
    added = {n: f for n, f in fields.items() if not hasattr(form, n)}
    folded = tuple(i.name for i in systems[0].rules.inputs if i.name in added and not i.prominent)
    return type(form.__name__, (form,), {**added, "system_fields": tuple(added), "seldom": folded})
