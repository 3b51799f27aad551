"""Whether two lists of games are one event, perhaps at different rounds."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from calculators.months import Month

_FEWEST_TO_CORRECT = 4  # opponents, from which one other result is a correction, not a rematch


class Played(NamedTuple):
    month: Month | None
    games: Sequence[tuple[Hashable, object]]  # each opponent, and the result if there is one


def are_copies(kept: Played, added: Played, one_game_tells: bool = False) -> bool:
    """A return match has the same opponents too, and two single games may be against equals."""
    pairs = list(zip(kept.games, added.games, strict=False))
    if not pairs or any(ours[0] != theirs[0] for ours, theirs in pairs):
        return False
    differing = sum(bool(ours and theirs) and ours != theirs for (_, ours), (_, theirs) in pairs)
    opponents = len({opponent for (opponent, _), _ in pairs})
    if kept.month != added.month:
        # One that runs over a month's end may be here under the other month.
        are_neighbours = kept.month and added.month and abs(kept.month.since(added.month)) == 1
        return opponents > 1 and not differing and bool(are_neighbours)
    is_telling = one_game_tells or len(pairs) > 1 or not kept.games[0][1]
    return is_telling and differing <= (opponents >= _FEWEST_TO_CORRECT)
