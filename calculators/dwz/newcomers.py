"""Who gets a first DWZ in an event, and their performances, which depend on each other (3.4)."""

from collections.abc import Sequence

from calculators.dwz.curve import played_at
from calculators.dwz.rules import EarlierRules, ReformedRules
from calculators.event import Meetings
from calculators.games import MAX_RATING

_SETTLED = 0.01  # rating points
# Newcomers who drop points only to each other would climb for ever.
_MOST_SWEEPS = 40


def joint_performances(
    ratings: Sequence[int], meetings: Sequence[Meetings], rules: ReformedRules | EarlierRules
) -> dict[int, float]:
    """By place in the field, for those who qualify. A rating is 0 for a player without one."""
    levels: dict[int, float] = {place: rating for place, rating in enumerate(ratings) if rating}

    def results(place: int) -> list[tuple[float, float]]:
        return [(levels[other], score) for other, score in meetings[place] if other in levels]

    def level_of(place: int) -> float:
        return min(MAX_RATING, max(0, played_at(results(place), levels.get(place))))

    def qualifies(place: int) -> bool:
        scores = [score for _, score in results(place)]
        return rules.gives_first_rating(sum(scores), len(scores))

    # Each stage counts as rated for the next.
    newcomers: list[int] = []
    candidates = set(range(len(ratings)))
    while stage := [p for p in sorted(candidates) if p not in levels and qualifies(p)]:
        levels |= {place: level_of(place) for place in stage}
        newcomers += stage
        candidates = {other for place in stage for other, _ in meetings[place]}
    for _ in range(_MOST_SWEEPS):
        moved = 0.0
        for place in newcomers:
            before, levels[place] = levels[place], level_of(place)
            moved = max(moved, abs(levels[place] - before))
        if moved < _SETTLED:
            break
    return {place: levels[place] for place in newcomers}
