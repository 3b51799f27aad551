"""The player whose games are rated, and the circumstances of play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from calculators.months import Month


class History(StrEnum):
    """A one-sided record, which US Chess rates by its special formula."""

    ALL_WINS = "wins"
    ALL_LOSSES = "losses"


@dataclass(frozen=True, slots=True)
class Player:
    """Left at their defaults, the fields describe an established adult at their peak.

    Each system reads the fields that its rules know and ignores the rest.
    """

    rating: int
    month: Month
    speed: str | None = None
    k: int | None = None
    born: int | None = None
    played: int | None = None
    peak: int | None = None
    sequential: bool = False
    rd: float | None = None
    dual: bool = False
    match: bool = False
    repeats: bool = False  # met one opponent too often for a US Chess bonus
    history: History | None = None
    after_game: bool = False  # opponents' ratings are those shown after each game
    own_inputs: tuple[tuple[str, Any], ...] = ()  # a system's inputs that have no field here

    def own_input(self, name: str, default: Any = None) -> Any:
        return dict(self.own_inputs).get(name, default)

    def with_own_inputs(self, **inputs: Any) -> "Player":
        """None takes one away."""
        merged = (dict(self.own_inputs) | inputs).items()
        return replace(self, own_inputs=tuple(each for each in merged if each[1] is not None))

    def with_inputs(self, inputs: Mapping[str, Any]) -> "Player":
        """Each value goes to the field of that name, or else among the own inputs."""
        rest = dict(self.own_inputs) | dict(inputs)
        known = {
            name: rest.pop(name) for name in (*_INPUT_FIELDS, "rating", "month") if name in rest
        }
        if "method" in rest:
            known["sequential"] = rest.pop("method") == "sequential"
        return replace(self, own_inputs=tuple(rest.items()), **known) if inputs else self

    def inputs(self) -> dict[str, Any]:
        """Those that are not blank."""
        stated = {name: getattr(self, name) for name in _INPUT_FIELDS} | dict(self.own_inputs)
        stated["method"] = "sequential" if self.sequential else None
        return {
            name: each for name, each in stated.items() if each is not None and each is not False
        }

    @property
    def highest(self) -> int:
        return max(self.rating, self.peak or 0)


_OTHER_FIELDS = ("rating", "month", "speed", "sequential", "own_inputs")
_INPUT_FIELDS = tuple(name for name in Player.__match_args__ if name not in _OTHER_FIELDS)
