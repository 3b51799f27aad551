"""Where a FIDE rating stands among those born in one year, by the newest list."""

from bisect import bisect_left
from dataclasses import dataclass

from calculators.fide.rules import SPEEDS
from calculators.fide.system import FIDE
from calculators.landmarks import Distribution
from calculators.messages import Message, Sentences
from calculators.words import dotted, grouped
from ratingdesk.forms.lists import rating_lists
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.ratinglist.census import Peers
from ratingdesk.ratinglist.model import ListError
from ratingdesk.ratinglist.store import nearest
from ratingdesk.site.formats import percent
from ratingdesk.site.headlines import Headline

POOL = FIDE.key  # the one whose players' ages we have


@dataclass(frozen=True)
class AgeGroup:
    born: int
    month: str
    of: int
    median: int
    percentile: float | None
    distribution: PageOnly[Distribution]

    def headline(self, label: str, among_all: float | None) -> Headline:
        label = dotted(label, Message("Born in {year}", year=self.born))
        month = self.distribution.date
        if self.percentile is None:
            half = Message("Half of the players were rated lower in {month}.", month=month)
            return Headline(label, str(self.median), half)
        lower = Message(
            "That many active players born in {year} were rated lower in {month}.",
            year=self.born,
            month=month,
        )
        if among_all:
            everyone = Message("Among all ages it is {share}.", share=percent(among_all / 100))
            return Headline(label, percent(self.percentile / 100), Sentences(lower, everyone))
        return Headline(label, percent(self.percentile / 100), lower)


def age_group(born: int, rating: int | None) -> AgeGroup:
    """Raises a `ListError` that says why there is none."""
    lists = rating_lists()
    with lists.open(month := nearest(lists.months, None)) as listed:
        ratings = lists.census(listed).ratings(SPEEDS[0], Peers(born=born))
    if not ratings:
        raise ListError(
            Message("FIDE's list has no active rated player born in {year}.", year=born)
        )

    def below(edge: int) -> float:
        return 100 * bisect_left(ratings, edge) / len(ratings)

    edges = range(ratings[0] // 100 * 100, ratings[-1] + 101, 100)
    who = Message("active players born in {year}", year=born)
    distribution = Distribution(
        POOL,
        str(month),
        Message("{who} ({count})", who=who, count=grouped(len(ratings))),
        Message("FIDE's rating list"),
        tuple((edge, below(edge)) for edge in edges),
    )
    median, percentile = ratings[len(ratings) // 2], below(rating) if rating else None
    return AgeGroup(born, str(month), len(ratings), median, percentile, distribution)
