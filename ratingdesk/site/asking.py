"""A doubt as a page puts it: a headline for each answer, and the address that settles it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from calculators.games import PLAYED, Result
from calculators.unknowns import Fact
from calculators.words import signed
from ratingdesk.rating.doubts import MOST_SIDE_BY_SIDE, Doubt
from ratingdesk.rating.results import figures_of
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.stakes import Stake, Stakes, stakes_of
from ratingdesk.site.headlines import Headline, either, headline_of, one_of


class Option(NamedTuple):
    label: str
    headline: Headline
    address: str | None  # from the site's root
    scorecard: Scorecard


class Asking(NamedTuple):
    doubt: Doubt
    options: list[Option]

    @property
    def is_long(self) -> bool:
        return len(self.options) > MOST_SIDE_BY_SIDE

    @property
    def headline(self) -> Headline:
        """For the page's title, and a link's preview."""
        if self.doubt.fact is Fact.SYSTEM:
            question = self.doubt.question
            return Headline(question, "", "", summary=question)
        shown = self.options[:1] if self.is_long else self.options
        return either([each.headline for each in shown])


def asking(
    doubts: Sequence[Doubt],
    headline: Callable[[Scorecard], Headline],
    address: Callable[[Scorecard], str | None],
) -> Asking | None:
    """The first doubt alone: the next is asked once that is settled."""
    if not doubts:
        return None
    cards = [(each.label, each.scorecard) for each in doubts[0].answers if each.scorecard]
    return Asking(doubts[0], [Option(label, headline(c), address(c), c) for label, c in cards])


class Tile(NamedTuple):
    """One result of the next game, under each answer that stands in the headline."""

    result: Result
    stakes: list[Stake]

    @property
    def headline(self) -> Headline:
        return either([headline_of(e.scorecard, e.rated) for e in self.stakes if e.scorecard])

    @property
    def new_ratings(self) -> str:
        return one_of(str(each.new_rating or "–") for each in self.stakes)

    @property
    def changes(self) -> str:
        return one_of(signed(each.worth) for each in self.stakes if each.worth is not None)


def tiles(stakes: Stakes, asked: Asking | None) -> list[Tile]:
    others = [each.scorecard for each in asked.options[1:]] if asked and not asked.is_long else []
    found = [stakes, *(stakes_of(card, figures_of(card).change) for card in others)]
    by_result = [dict(each.by_result()) for each in found if each]
    return [Tile(result, [each[result] for each in by_result]) for result in PLAYED]
