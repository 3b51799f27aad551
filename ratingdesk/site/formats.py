"""Figures as pages show them."""

from datetime import datetime

from calculators.messages import Figure, Message
from calculators.words import trimmed


def percent(share: float) -> str:
    """A share that is not quite nothing, or not quite everything, never reads as such."""
    if 1e-12 < share < 0.0005:
        return Message("under 0.1%")
    if 0.9995 <= share < 1 - 1e-12:
        return Message("over 99.9%")
    return Figure(f"{100 * share:.1f}%")


def out_of_100(number: float) -> str:
    return Figure(f"{trimmed(number)}%")


def day(when: datetime) -> str:
    """The one spelling that no country misreads."""
    return when.date().isoformat()
