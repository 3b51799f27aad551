"""Tests that rule a norm out without a search. None of them ever rules out a possible one."""

from collections.abc import Sequence

from calculators.fide.norms.prospects import STRONGEST_OPPONENT
from calculators.fide.norms.rules import TITLE_HOLDERS, Opponent, Terms, Title


def is_hopeless(
    opponents: Sequence[Opponent], title: Title, terms: Terms, unknown: int | None = None
) -> bool:
    """With every unplayed game won, and the opponents not yet known rated `unknown` at most."""
    fewest, dated = terms.min_games, terms.rules
    if (
        len(opponents) < fewest
        or sum(o.title in title.ranks for o in opponents) < dated.fewest_ranked(fewest)
        or sum(o.title in TITLE_HOLDERS for o in opponents) < dated.fewest_titled(fewest)
    ):
        return True
    unknown = unknown or max(STRONGEST_OPPONENT, *(o.rating or 0 for o in opponents))
    ratings = sorted((o.rating or unknown for o in opponents), reverse=True)
    lost = [0.0 if o.score is None else 1 - o.score for o in opponents]
    # Only wins and the last rounds are left out, so n games have lost what the first n did.
    for games in range(fewest if terms.may_drop else len(opponents), len(opponents) + 1):
        needed = title.lowest_average(games - sum(lost[:games]), games)
        total = sum(ratings[: games - 1]) + max(ratings[games - 1], title.floor)
        if needed is not None and total >= needed * games - games // 2:
            return False
    return True
