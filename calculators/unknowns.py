"""The facts that a figure can rest on without our knowing them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple


class Fact(StrEnum):
    K = "k"
    SYSTEM = "system"
    SPEED = "speed"
    MONTH = "month"
    PERIODS = "periods"
    ROUNDS = "rounds"
    PEAK = "peak"
    PLAYED = "played"
    INDEX = "index"
    FLOOR = "floor"
    FORFEITS = "forfeits"
    NATIONAL = "national"
    RD = "rd"


class Possibility(NamedTuple):
    label: str  # it follows a figure: "+46 if under 18"
    inputs: Mapping[str, Any]  # that state it, or a rating or month. Empty if a blank means this


class Unknown(NamedTuple):
    """Something about the player that was left blank, and its likely values."""

    fact: Fact
    question: str
    possibilities: Sequence[Possibility]  # the first is what a blank is taken for
    exact: str = ""  # the input that takes the true value, if these are only examples of it
