"""The subsets of an event's games that are worth keeping, round by round.

Subsets with the same counts of games, titles and federations pass the same tests, so only the
one with the strongest opposition is kept. That makes the search polynomial and still exact.
Nineteen rounds can give thousands, so they are plain tuples, and move on a group at a time.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from calculators.fide.norms.rules import FIDE_FLAG, TITLE_HOLDERS, CountedGame, Terms, Title

Flags = tuple[tuple[str, ...], tuple[int, ...]]  # as `Tally.foreign` and `Tally.sizes`
Kind = tuple[int, int, bool, Flags]  # games, those of them unplayed, the floor is used up, flags
Subset = tuple[int, int, int, tuple[CountedGame, ...]]  # rating total, titled, ranked, dropped
Stage = dict[Kind, list[Subset]]  # in each list, the strongest opposition is first

_strength = itemgetter(0, 1, 2)


def with_federation(flags: Flags, federation: str, terms: Terms, watched: Sequence[str]) -> Flags:
    foreign, sizes = flags
    if federation not in (*foreign, terms.own_federation, FIDE_FLAG):
        # Once there are enough, it no longer matters which they are.
        enough = terms.rules.foreign_federations
        foreign = ("",) * enough if len(foreign) + 1 >= enough else (*foreign, federation)
    if federation in watched:
        at = watched.index(federation)
        sizes = (*sizes[:at], sizes[at] + 1, *sizes[at + 1 :])
    return foreign, sizes


def stages(
    counted: Sequence[CountedGame], title: Title, terms: Terms, watched: Sequence[str]
) -> list[Stage]:
    """Before the first game and after each."""
    foreign = ("",) * terms.rules.foreign_federations if terms.exempt else ()
    found: list[Stage] = [{(0, 0, False, (foreign, (0,) * len(watched))): [(0, 0, 0, ())]}]
    for number, game in enumerate(counted, 1):
        to_come = counted[number:]
        stage = _grown(found[-1], game, to_come, title, terms, watched)
        if max(map(len, stage.values())) > 1:
            _thin(stage, to_come, title, terms)
        found.append(stage)
    return found


def _grown(
    before: Stage,
    game: CountedGame,
    to_come: Sequence[CountedGame],
    title: Title,
    terms: Terms,
    watched: Sequence[str],
) -> Stage:
    """Each subset with this game, with it lifted to the floor, and without it."""
    # Federation counts that can no longer reach their limit are all equally good.
    harmless = [
        terms.most_from(federation, terms.min_games)
        - sum(game.federation == federation or game.rating is None for game in to_come)
        for federation in watched
    ]

    with_and_without = {
        flags: [
            (foreign, tuple(map(max, sizes, harmless)))
            for foreign, sizes in (
                with_federation(flags, game.federation, terms, watched),
                flags,
            )
        ]
        for flags in {kind[3] for kind in before}
    }
    is_titled, is_ranked = game.title in TITLE_HOLDERS, game.title in title.ranks

    def adding(rating: int, subsets: list[Subset]) -> list[Subset]:
        return [
            (total + rating, titled + is_titled, ranked + is_ranked, dropped)
            for total, titled, ranked, dropped in subsets
        ]

    is_unplayed = game.score is None
    may_lift = game.rating is not None and game.rating < title.floor
    may_drop = terms.may_drop and game.rating is not None and game.score in (1, None)
    after: Stage = defaultdict(list)
    for (games, unplayed, lifted, flags), subsets in before.items():
        kept, unchanged = with_and_without[flags]
        after[games + 1, unplayed + is_unplayed, lifted, kept] += adding(game.rating or 0, subsets)
        if may_lift and not lifted:
            after[games + 1, unplayed + is_unplayed, True, kept] += adding(title.floor, subsets)
        if may_drop and games + len(to_come) >= terms.min_games:
            after[games, unplayed, lifted, unchanged] += [
                (total, titled, ranked, (*dropped, game))
                for total, titled, ranked, dropped in subsets
            ]
    return after


def _thin(stage: Stage, to_come: Sequence[CountedGame], title: Title, terms: Terms) -> None:
    """Leaves those that no other of their kind beats in opposition and in both counts of titles."""
    # One more game asks for one more title at most, so only those who may lack it are a threat.
    untitled, unranked = (
        sum(game.title not in holders or game.rating is None for game in to_come)
        for holders in (TITLE_HOLDERS, title.ranks)
    )

    @cache
    def enough(games: int) -> tuple[int, int]:
        return (
            terms.rules.fewest_titled(max(terms.min_games, games + untitled)),
            terms.rules.fewest_ranked(max(terms.min_games, games + unranked)),
        )

    for kind, subsets in stage.items():
        if len(subsets) == 1:
            continue
        enough_titled, enough_ranked = enough(kind[0])
        subsets.sort(key=_strength, reverse=True)
        best: list[Subset] = []
        for subset in subsets:
            for _, titled, ranked, _ in best:
                if (titled >= subset[1] or titled >= enough_titled) and (
                    ranked >= subset[2] or ranked >= enough_ranked
                ):
                    break
            else:
                best.append(subset)
        stage[kind] = best
