"""Forms that choose the month and the rating system."""

from collections.abc import Iterable
from typing import Any

from wtforms import Field, ValidationError

from calculators.messages import Message
from calculators.speeds import speed_label
from calculators.system import System
from calculators.systems import SYSTEMS, default_system
from ratingdesk import clock
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import ChoiceField, YearMonthField, is_given, labelled
from ratingdesk.rating.options import speed_problem


def system_names(systems: Iterable[System]) -> dict[str, str]:
    return {system.key: system.name for system in systems}


def all_speeds() -> dict[str, str]:
    speeds = (*(speed for system in SYSTEMS.values() for speed in system.rules.speeds), "daily")
    return {speed: speed_label(speed) for speed in speeds}


class DatedForm(CalculatorForm):
    month = YearMonthField(
        Message("Month of play"),
        description=Message("It picks the rules."),
        default=lambda: clock.this_month(),
    )

    @property
    def has_fixed_answer(self) -> bool:
        return is_given(self.month)  # next month's may differ

    def params(self) -> dict[str, object]:
        # Always written, so that a bookmark's answer never drifts.
        return {**super().params(), "month": self.month.data}

    def options(self) -> list[str]:
        return [*super().options(), "month"]


class SystemForm(DatedForm):
    system: ChoiceField[str] = ChoiceField(Message("System"), {}, default=default_system().key)
    speed: ChoiceField[str] = ChoiceField(Message("Speed"), {})

    @classmethod
    def systems(cls) -> Iterable[System]:
        """Those that this form offers."""
        return SYSTEMS.values()

    def process(self, *args: Any, **kwargs: Any) -> None:
        self.system.choices = self.system.offered = system_names(self.systems())
        self.speed.choices = self.speed.offered = all_speeds()
        super().process(*args, **kwargs)
        if self.speed.blank is None and (speeds := self.rating_system.rules.speeds):
            # The usual speed is sent blank, so that it suits the next system too.
            self.speed.default, self.speed.blank = speeds[0], speed_label(speeds[0])
            self.speed.offered = speeds[1:]

    @property
    def rating_system(self) -> System:
        return SYSTEMS[self.system.data] if self.system.data else default_system()

    @property
    def is_for_fide_ratings(self) -> bool:
        return self.rating_system.reading.uses_fide_list

    def validate_speed(self, field: ChoiceField[str]) -> None:
        if self.system.data and (problem := speed_problem(self.rating_system, field.data)):
            raise ValidationError(labelled(field, problem))

    def applies(self, name: str) -> bool:
        return bool(self.rating_system.rules.speeds) if name == "speed" else super().applies(name)

    def is_foreign(self, field: Field) -> bool:
        return bool(field.errors) if field is self.speed else super().is_foreign(field)
