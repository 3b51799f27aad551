"""The speeds of play, as visitors read them."""

from collections.abc import Callable
from typing import NamedTuple

from calculators.messages import Message


class Tempo(NamedTuple):
    """What a system makes of a time control."""

    speed: str
    flags: tuple[str, ...] = ()  # its yes-or-no inputs that then hold
    warning: str = ""


Pace = Callable[[float, str | None], Tempo]
"""From each player's minutes for a game, and the speed that the visitor chose, if any."""

TOO_FAST = Message("This time control is too fast to be rated. The change is shown as for blitz.")


# By itself, and within a sentence.
_WORDS = {
    "standard": (Message("Standard"), Message("standard")),
    "regular": (Message("Regular"), Message("regular")),
    "classical": (Message("Classical"), Message("classical")),
    "rapid": (Message("Rapid"), Message("rapid")),
    "quick": (Message("Quick"), Message("quick")),
    "blitz": (Message("Blitz"), Message("blitz")),
    "bullet": (Message("Bullet"), Message("bullet")),
    "ultrabullet": (Message("UltraBullet"), Message("UltraBullet")),
    "correspondence": (Message("Correspondence"), Message("correspondence")),
    "daily": (Message("Daily"), Message("daily")),
}


def speed_label(speed: str) -> str:
    return _WORDS[speed][0] if speed in _WORDS else speed.capitalize()


def speed_name(speed: str) -> str:
    return _WORDS[speed][1] if speed in _WORDS else speed
