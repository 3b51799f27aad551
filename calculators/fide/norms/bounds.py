"""Tests that rule a norm out without a search. None of them ever rules out a possible one."""

from collections.abc import Sequence

from calculators.fide.norms.prospects import STRONGEST_OPPONENT
from calculators.fide.norms.rules import TITLE_HOLDERS, CountedGame, Terms, Title


def is_hopeless(
    counted: Sequence[CountedGame], title: Title, terms: Terms, unknown: int | None = None
) -> bool:
    """With every unplayed game won, and the opponents not yet known rated `unknown` at most."""
    fewest, dated = terms.min_games, terms.rules
    if (
        len(counted) < fewest
        or sum(game.title in title.ranks for game in counted) < dated.fewest_ranked(fewest)
        or sum(game.title in TITLE_HOLDERS for game in counted) < dated.fewest_titled(fewest)
    ):
        return True
    unknown = unknown or max(STRONGEST_OPPONENT, *(game.rating or 0 for game in counted))
    ratings = sorted((game.rating or unknown for game in counted), reverse=True)
    lost = [0.0 if game.score is None else 1 - game.score for game in counted]
    # Only wins and the last rounds are left out, so n games have lost what the first n did.
    for games in range(fewest if terms.may_drop else len(counted), len(counted) + 1):
        needed = title.lowest_average(games - sum(lost[:games]), games)
        total = sum(ratings[: games - 1]) + max(ratings[games - 1], title.floor)
        if needed is not None and total >= needed * games - games // 2:
            return False
    return True
