"""What the unplayed rounds must bring for a norm."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.fide.norms import rules
from calculators.fide.norms.rules import CountedGame
from calculators.fide.norms.selection import Search, Selection
from calculators.games import PLAYED, POINTS, Result
from calculators.messages import Message, Sentences
from calculators.words import listed

STRONGEST_OPPONENT = 2850
NEW_FEDERATION = "new"


@dataclass(frozen=True, slots=True)
class Target:
    """The points still needed, if the norm is made over this selection of games."""

    needed: float
    selection: Selection
    opposition: int  # the average taken for unknown opponents


@dataclass(frozen=True, slots=True)
class LastOpponent:
    """Who the last opponent must be for one result to give the norm."""

    result: Result
    possible: bool
    rating: int | None = None  # the lowest; None if any will do
    titles: tuple[str, ...] = ()  # one of these, if any are named
    not_from: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        if not self.possible:
            return Message("No opponent would do.")
        return Sentences(
            Message("An opponent rated {rating} or more.", rating=self.rating)
            if self.rating
            else Message("An opponent of any rating."),
            self.conditions,
        )

    @property
    def conditions(self) -> str:
        """What is asked of the opponent besides a rating."""
        titles, federations = listed(self.titles, "or"), listed(self.not_from, "or")
        return Sentences(
            titles and Message("They must have the title {titles}.", titles=titles),
            federations and Message("They must not be from {feds}.", feds=federations),
        )


def easiest_target(search: Search, endings: Sequence[Selection], opposition: int) -> Target | None:
    """The fewest points against `opposition`; failing that, the weakest opposition that works."""
    # More rating points never ask for more, so only the strongest of each record is tried.
    strongest: dict[object, tuple[int, Selection]] = {}
    for index, ending in enumerate(endings):
        record = ending.tally[:4], ending.last_round
        if record not in strongest or ending.total > strongest[record][1].total:
            strongest[record] = index, ending
    tried = (_target(search, ending, opposition) for _, ending in sorted(strongest.values()))
    targets = [target for target in tried if target]
    if targets:
        return min(targets, key=lambda r: (r.needed, -r.selection.tally.games, -r.selection.total))
    by_opposition: dict[int, list[Selection]] = {}
    for ending in (each for each in endings if each.tally.unknown):
        tally = ending.tally
        missing = search.shortfall(tally.games, tally.score + tally.unplayed, ending.total)
        if missing is not None and missing <= STRONGEST_OPPONENT * tally.unknown:
            by_opposition.setdefault(-(-missing // tally.unknown), []).append(ending)
    if not by_opposition:
        return None
    weakest = min(by_opposition)
    tried = (_target(search, ending, weakest) for ending in by_opposition[weakest])
    return min(filter(None, tried), key=lambda target: target.needed)


def _target(search: Search, selection: Selection, opposition: int) -> Target | None:
    tally = selection.tally
    total = selection.total + tally.unknown * opposition
    # 1.4.7: an average half a point short rounds up.
    lowest = search.title.lowest_score((total + tally.games // 2) // tally.games, tally.games)
    if lowest is None or lowest > tally.score + tally.unplayed:
        return None
    return Target(max(0.0, lowest - tally.score) + selection.wins_to_drop, selection, opposition)


def last_opponent(search: Search, before: Sequence[Selection]) -> tuple[LastOpponent, ...]:
    """`before` are the selections up to the last round, whose opponent is unknown."""
    ideal = (search.title.ranks[0], NEW_FEDERATION)
    feasible = [selection for selection in before if _fits(search, selection, *ideal)]
    return tuple(_for_result(search, feasible, result) for result in PLAYED)


def _for_result(search: Search, feasible: Sequence[Selection], result: Result) -> LastOpponent:
    by_rating: dict[int, list[Selection]] = {}
    for selection in feasible:
        tally = selection.tally
        rating = search.shortfall(tally.games + 1, tally.score + POINTS[result], selection.total)
        if rating is not None and rating <= STRONGEST_OPPONENT:
            free = search.terms.rules.unrated_counts_as if tally.lifted else search.title.floor
            by_rating.setdefault(rating if rating > free else 0, []).append(selection)
    if not by_rating:
        return LastOpponent(result, possible=False)
    lowest = min(by_rating)
    titles, not_from = min(
        (_demands(search, selection) for selection in by_rating[lowest]),
        key=lambda demands: (bool(demands[0]), -len(demands[0]), len(demands[1])),
    )
    return LastOpponent(result, True, lowest or None, titles, not_from)


def _demands(search: Search, before: Selection) -> tuple[tuple[str, ...], tuple[str, ...]]:
    titles: tuple[str, ...] = ()
    if not _fits(search, before, None, NEW_FEDERATION):
        titles = tuple(t for t in rules.TITLE_HOLDERS if _fits(search, before, t, NEW_FEDERATION))
    met = {game.federation for game in search.counted if game.rating is not None}
    known = sorted({*met, search.terms.own_federation, rules.FIDE_FLAG} - {""})
    return titles, tuple(f for f in known if not _fits(search, before, search.title.ranks[0], f))


def _fits(search: Search, before: Selection, title: str | None, federation: str) -> bool:
    return search.allows(search.including(before, CountedGame(0, None, None, title, federation)))
