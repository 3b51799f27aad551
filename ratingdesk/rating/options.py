"""What a visitor says about an input."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from calculators.elo_system import ELO
from calculators.fide.norms.rules import EventType
from calculators.messages import Message
from calculators.months import Month
from calculators.speeds import speed_name
from calculators.system import System
from calculators.unknowns import Fact
from calculators.words import listed
from ratingdesk.readers.model import Facts, Options


class SpeedError(ValueError):
    """The input's system lacks the chosen speed. Its argument is a sentence for the visitor."""


def speed_problem(system: System, speed: str | None) -> str | None:
    speeds = system.rules.speeds
    if not speeds or not speed or speed in speeds:
        return None
    return Message(
        "{system} has no {speed} rating. Choose {speeds}.",
        system=system.name,
        speed=speed_name(speed),
        speeds=listed(list(map(speed_name, speeds)), "or"),
    )


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    """None leaves it to the input."""

    system: System | None = None
    speed: str | None = None
    month: Month | None = None
    rating: int | None = None  # the one player's own; on a ladder, that of newcomers
    is_added: bool = False  # to a page that knows the player's rating already
    wants_ladder: bool = False
    inputs: Mapping[str, Any] = field(default_factory=dict)  # for every player
    own_inputs: Mapping[str, Any] = field(default_factory=dict)  # if the games are one player's
    host: str | None = None
    rounds: int | None = None
    event_type: EventType | None = None
    exempt: bool = False
    bands: tuple[int, ...] | None = None
    sure: tuple[Fact, ...] = ()  # confirmed to be as we assume
    is_k_listed: bool = False  # the K among the own inputs came with a name from FIDE's list
    known: Facts | None = None  # what a followed event's pages said once, and may now hide

    @property
    def is_ladder(self) -> bool:
        """Only plain Elo is rated as one."""
        return self.wants_ladder and (self.system or ELO).rules.textbook

    @property
    def chosen_system(self) -> System | None:
        return ELO if self.is_ladder else self.system

    def for_everyone(self) -> "ImportOptions":
        """Without what is about one player."""
        return replace(self, rating=None, own_inputs={}, is_k_listed=False)

    def for_readers(self, language: str = "en") -> Options:
        return Options(self.speed, self.chosen_system, language=language)
