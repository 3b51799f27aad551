"""What a CFC change rests on, where it is left blank."""

from collections.abc import Iterator

from calculators.cfc import rules
from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.unknowns import Fact, Possibility, Unknown

_EXAMPLE_GAMES = 10


def unknowns(player: Player) -> Iterator[Unknown]:
    if not player.rating:
        return
    if not player.peak and not player.own_input("once_higher"):
        never = Message("if never above {rating}", rating=player.rating)
        yield Unknown(
            Fact.PEAK,
            Message("A lifetime high earns a bonus. Have you been higher?"),
            [
                Possibility(never, {"peak": player.rating}),
                Possibility(Message("if once well above it"), {"once_higher": True}),
            ],
            exact="peak",
        )
    if player.played is None and player.highest < rules.MASTER:
        provisional = Plural(
            "if provisional, on {count} game", "if provisional, on {count} games", _EXAMPLE_GAMES
        )
        yield Unknown(
            Fact.PLAYED,
            Message("Is your rating still provisional?"),
            [
                Possibility(Message("if established"), {}),
                Possibility(provisional, {"played": _EXAMPLE_GAMES}),
            ],
            exact="played",
        )
