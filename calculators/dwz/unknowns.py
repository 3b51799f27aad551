"""What a DWZ's change rests on, where it is left blank."""

from collections.abc import Iterator

from calculators.dwz import rules
from calculators.messages import Message
from calculators.player import Player
from calculators.unknowns import Fact, Possibility, Unknown

_LAST_OLD_MONTH = rules.REFORMED.since.previous()
_ENDED_BEFORE = Possibility(
    Message("if the event ended before 8 June 2026"), {"month": _LAST_OLD_MONTH}
)
_AGE = Unknown(
    Fact.K,
    Message("How old are you at the end of this year?"),
    [
        Possibility(Message("if {age} or over", age=rules.JUNIOR_AGE + 1), {"age_group": "adult"}),
        Possibility(
            Message("if {low} to {high}", low=rules.YOUTH_AGE + 1, high=rules.JUNIOR_AGE),
            {"age_group": "junior"},
        ),
        Possibility(Message("if under {age}", age=rules.YOUTH_AGE + 1), {"age_group": "youth"}),
    ],
)
_INDEX = Unknown(
    Fact.INDEX,
    Message("What is your index, the 16 in 2080-16?"),
    [
        Possibility(
            Message("if the index is {index} or more", index=rules.SETTLED_INDEX),
            {"index": rules.SETTLED_INDEX},
        ),
        Possibility(Message("if the index is {index}", index=6), {"index": 6}),
        Possibility(Message("if the index is 1 or 2"), {"index": 2}),
    ],
    exact="index",
)


def unknowns(player: Player) -> Iterator[Unknown]:
    if not player.rating:
        return
    if player.rating < rules.in_force(player.month).floor:
        yield _from_before_the_lift(player.rating)
    elif player.month == rules.REFORMED.since:
        on_or_after = Possibility(Message("if the event ended on 8 June 2026 or later"), {})
        yield Unknown(Fact.MONTH, Message("When did it end?"), [on_or_after, _ENDED_BEFORE])
    if player.born is None and not player.own_input("age_group"):
        yield _AGE
    if not player.own_input("index"):
        yield _INDEX


def _from_before_the_lift(rating: int) -> Unknown:
    """Such a rating cannot be current, and the rise to the floor would pass for a gain."""
    lifted = rules.lifted(rating)
    return Unknown(
        Fact.FLOOR,
        Message("No DWZ is under {floor} any more. Which is true?", floor=rules.REFORMED.floor),
        [
            Possibility(Message("if {rating} is right all the same", rating=rating), {}),
            Possibility(
                Message("if it was raised to {rating} on 8 June 2026", rating=lifted),
                {"rating": lifted},
            ),
            _ENDED_BEFORE,
        ],
    )
