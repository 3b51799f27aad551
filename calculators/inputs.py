"""What a rating system asks about a player. Forms, addresses and OpenAPI are made from these."""

from dataclasses import dataclass

from calculators.games import MAX_RATING
from calculators.messages import Message


@dataclass(frozen=True, slots=True)
class WholeNumber:
    low: int
    high: int


@dataclass(frozen=True, slots=True)
class AnyNumber:
    low: int
    high: int


@dataclass(frozen=True, slots=True)
class OneOf:
    options: tuple[tuple[str, str], ...]  # each value, and its label
    blank: str | None = None  # the label for no answer; without one, the first option is that


@dataclass(frozen=True, slots=True)
class YesOrNo:
    pass


@dataclass(frozen=True, slots=True)
class Input:
    """The value reaches the `Player` field of this name, or else `Player.own_input(name)`."""

    name: str
    label: str
    kind: WholeNumber | AnyNumber | OneOf | YesOrNo
    hint: str = ""
    prominent: bool = False  # beside the rating, not under "More options"
    for_newcomers: bool = False  # a first rating rests on it
    is_minor: bool = False  # it shapes a note, and never the figure
    for_everyone: bool = False  # in an import, it holds for the whole field and not one player


K = Input(
    "k", Message("K"), WholeNumber(1, 100), Message("Blank: chosen for you."), for_everyone=True
)
BORN = Input(
    "born",
    Message("Year of birth"),
    WholeNumber(1900, 2099),
    Message("Matters for juniors."),
    prominent=True,
)
GAMES_PLAYED = Input(
    "played", Message("Rated games so far"), WholeNumber(0, 99999), Message("Blank: established.")
)
PEAK = Input(
    "peak", Message("Highest rating"), WholeNumber(1, MAX_RATING), Message("Blank: your rating.")
)
DEVIATION = Input(
    "rd", Message("Your deviation (RD)"), AnyNumber(1, 500), Message("Blank: a settled account.")
)
MATCH = Input("match", Message("A match between two players"), YesOrNo())
METHOD = Input(
    "method",
    Message("Method"),
    OneOf((("fixed", Message("Fixed base (FIDE's)")), ("sequential", Message("Game by game")))),
)
