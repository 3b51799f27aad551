"""Which wins and late rounds to leave out (1.4.1e and f)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from calculators.fide.norms import _subsets, rules
from calculators.fide.norms.rules import CountedGame, Terms, Title


class Tally(NamedTuple):
    """What the tests can see of a set of games, titles aside."""

    games: int
    score: float
    unplayed: int
    unknown: int
    foreign: tuple[str, ...]
    sizes: tuple[int, ...]  # from each of `Search.watched`; a count that can do no harm is raised
    lifted: bool  # the one-opponent floor is used up


class Selection(NamedTuple):
    total: int  # of the known opponents' ratings
    titled: int
    ranked: int
    tally: Tally
    dropped: tuple[CountedGame, ...]  # wins
    last_round: int

    @property
    def wins_to_drop(self) -> int:
        """Games still to be won, only to be left out."""
        return sum(game.score is None for game in self.dropped)


@dataclass(frozen=True, slots=True)
class Search:
    title: Title
    terms: Terms
    counted: Sequence[CountedGame]
    watched: tuple[str, ...]  # federations with enough opponents to pass their limit

    @classmethod
    def over(cls, counted: Sequence[CountedGame], title: Title, terms: Terms) -> "Search":
        sizes = Counter(game.federation for game in counted if game.federation != rules.FIDE_FLAG)
        # Those at the limit too, since an unknown opponent may yet come from there.
        watched = (f for f, size in sizes.items() if size >= terms.most_from(f, terms.min_games))
        return cls(title, terms, counted, () if terms.exempt else tuple(watched))

    def finalists(self) -> tuple[list[Selection], Iterator[Selection]]:
        """The strongest allowed selection of each kind, and all those before the last game."""
        stages = list(enumerate(self._stages()))
        ends = stages[self.terms.min_games :] if self.terms.may_drop else stages[-1:]
        allowed = (self._selections(index, self._allowed(stage)) for index, stage in ends)
        return list(chain.from_iterable(allowed)), self._selections(*stages[-2:][0])

    def _stages(self) -> list[_subsets.Stage]:
        return _subsets.stages(self.counted, self.title, self.terms, self.watched)

    def _allowed(self, stage: _subsets.Stage) -> _subsets.Stage:
        fewest_titles = cache(self._fewest_titles)
        allowed = {}
        for kind, subsets in stage.items():
            if fewest := fewest_titles(kind[0], kind[3]):
                for subset in subsets:
                    if subset[1] >= fewest[0] and subset[2] >= fewest[1]:
                        allowed[kind] = [subset]
                        break
        return allowed

    def _selections(self, index: int, stage: _subsets.Stage) -> Iterator[Selection]:
        met = self.counted[:index]
        unknown = sum(game.rating is None for game in met)
        # Only wins are dropped, so every selection has lost the same points.
        lost = sum((1 - game.score for game in met if game.score is not None), 0.0)
        last_round = met[-1].round if met else 0
        for (games, unplayed, lifted, flags), subsets in stage.items():
            tally = Tally(games, games - unplayed - lost, unplayed, unknown, *flags, lifted)
            for total, titled, ranked, dropped in subsets:
                yield Selection(total, titled, ranked, tally, dropped, last_round)

    def including(self, selection: Selection, game: CountedGame) -> Selection:
        total, titled, ranked, tally, dropped, _ = selection
        games, score, unplayed, unknown, foreign, sizes, lifted = tally
        foreign, sizes = _subsets.with_federation(
            (foreign, sizes), game.federation, self.terms, self.watched
        )
        score += game.score or 0.0
        unplayed += game.score is None
        unknown += game.rating is None
        return Selection(
            total + (game.rating or 0),
            titled + (game.title in rules.TITLE_HOLDERS),
            ranked + (game.title in self.title.ranks),
            Tally(games + 1, score, unplayed, unknown, foreign, sizes, lifted),
            dropped,
            game.round,
        )

    def allows(self, selection: Selection) -> bool:
        """Every test but the performance."""
        tally = selection.tally
        fewest = self._fewest_titles(tally.games, (tally.foreign, tally.sizes))
        return (
            fewest is not None and selection.titled >= fewest[0] and selection.ranked >= fewest[1]
        )

    def _fewest_titles(self, games: int, flags: _subsets.Flags) -> tuple[int, int] | None:
        """Titled and ranked opponents; None if the games or the federations fail anyway."""
        (foreign, sizes), dated = flags, self.terms.rules
        if games < self.terms.min_games or len(foreign) < dated.foreign_federations:
            return None
        for federation, size in zip(self.watched, sizes, strict=True):
            if size > self.terms.most_from(federation, games):
                return None
        return dated.fewest_titled(games), dated.fewest_ranked(games)

    def shortfall(self, games: int, score: float, total: int) -> int | None:
        """Rating points missing from the opponents' total; None if the score is too low."""
        average = self.title.lowest_average(score, games)
        # 1.4.7: an average half a point short rounds up.
        return None if average is None else average * games - games // 2 - total
