"""Which of the four norms matters to a player."""

from collections.abc import Sequence

from calculators.fide.norms.verdict import Norm

_LONG_SHOT = 0.01  # a chance
_NEARLY_ALL = 0.85  # of the points from more rounds than `_A_FEW`
_A_FEW = 3
_STRONG_PAIRING = 150  # above the title's performance, the most that one last pairing brings


def is_realistic(norm: Norm, chance: float | None) -> bool:
    """Made, or in reach with no freak run of wins or pairings."""
    if norm.needed is None or norm.achieved:
        return norm.achieved
    rounds = len(norm.to_play)
    if norm.needs_stronger_field:
        return rounds == 1 and (norm.opposition or 0) <= norm.title.performance + _STRONG_PAIRING
    if chance is not None:
        return chance >= _LONG_SHOT
    return rounds <= _A_FEW or norm.needed <= _NEARLY_ALL * rounds


def leading(norms: Sequence[Norm]) -> Norm:
    """The highest made; else the highest that a few draws would make; else the lowest in reach.

    `norms` are highest first, and not empty. If none is in reach, it is the lowest.
    """
    in_reach = [norm for norm in norms if norm.needed is not None]
    made = [norm for norm in norms if norm.achieved]
    on_course = [
        norm
        for norm in in_reach
        if not norm.needs_stronger_field and 2 * (norm.needed or 0) <= len(norm.to_play) <= _A_FEW
    ]
    return (made or on_course or in_reach[-1:] or norms[-1:])[0]
