"""Forms that choose the month and the rating system."""

from collections.abc import Iterable
from typing import Any

from wtforms import Field, ValidationError

from calculators.messages import Message
from calculators.speeds import speed_label, speed_name
from calculators.system import System
from calculators.systems import SYSTEMS
from calculators.words import listed
from ratingdesk import clock
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import ChoiceField, YearMonthField, labelled


def default_system() -> System:
    return next(iter(SYSTEMS.values()))


def system_names(systems: Iterable[System]) -> dict[str, str]:
    return {system.key: system.name for system in systems}


def all_speeds() -> dict[str, str]:
    speeds = (*(speed for system in SYSTEMS.values() for speed in system.rules.speeds), "daily")
    return {speed: speed_label(speed) for speed in speeds}


def speed_problem(field: ChoiceField[str], system: System) -> str | None:
    if not system.rules.speeds or not field.data or field.data in system.rules.speeds:
        return None
    problem = Message(
        "{system} has no {speed} rating. Choose {speeds}.",
        system=system.name,
        speed=speed_name(field.data),
        speeds=listed([speed_name(speed) for speed in system.rules.speeds], "or"),
    )
    return labelled(field, problem)


class DatedForm(CalculatorForm):
    month = YearMonthField(
        Message("Month of play"),
        description=Message("It picks the rules."),
        default=lambda: clock.this_month(),
    )

    @property
    def date_notes(self) -> list[str]:
        if self.month.value.since(clock.this_month()) <= 1:
            return []
        return [
            Message(
                "{month} is still to come: this assumes that today's rules hold.",
                month=self.month.value.name,
            )
        ]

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
        if self.system.data and (problem := speed_problem(field, self.rating_system)):
            raise ValidationError(problem)

    def applies(self, name: str) -> bool:
        return name != "speed" or bool(self.rating_system.rules.speeds)

    def is_foreign(self, field: Field) -> bool:
        return bool(field.errors) if field is self.speed else super().is_foreign(field)
