"""Where a rating stands among the players of its pool."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

from calculators import figures
from calculators.fide.milestones import TITLE_RATINGS
from calculators.figures import POOLS, interpolate
from calculators.messages import Message
from calculators.months import Month
from calculators.rounding import round_half_away
from calculators.words import grouped

LANDMARK_PERCENTILES = (10, 25, 50, 75, 90, 99)


@dataclass(frozen=True, slots=True)
class Distribution:
    pool: str
    as_of: str | None
    who: str
    credit: str
    curve: tuple[tuple[float, float], ...]  # a rating, and the percentage of players below it
    slack: int = 0  # the curve may lie this many points lower

    @property
    def date(self) -> str:
        return Month.parse(self.as_of[:7]).name if self.as_of else Message("undated")

    def percentile(self, rating: int) -> float:
        return interpolate(self.curve, min(rating, self.curve[-1][0])) or 0.0

    def percentiles(self, rating: int) -> tuple[float, float]:
        """The lowest and the highest that the figures allow."""
        return self.percentile(rating), self.percentile(rating + self.slack)

    def rating_at(self, percentile: float) -> int | None:
        rating = interpolate([(share, rating) for rating, share in self.curve], percentile)
        return None if rating is None else round_half_away(rating)

    def bands(self) -> list[tuple[int, int, float]]:
        """The percentage of players in each hundred points."""
        edges = [point for point in self.curve[:-1] if point[0] % 100 == 0] + [self.curve[-1]]
        return [(int(a), int(b) - 1, above - below) for (a, below), (b, above) in pairwise(edges)]


@dataclass(frozen=True, slots=True)
class Standing:
    distribution: Distribution | None
    percentile: float | None
    notes: tuple[str, ...]


@cache
def distributions() -> dict[str, Distribution]:
    found = {}
    for pool, entry in figures.sources()["distributions"].items():
        rows = [r for r in figures.table("distributions.csv") if r["pool"] == entry["rows"]]
        below = [0, *accumulate(int(row["players"]) for row in rows)]
        edges = [*(int(row["rating_from"]) for row in rows), int(rows[-1]["rating_to"]) + 1]
        curve = tuple((float(e), 100 * n / below[-1]) for e, n in zip(edges, below, strict=True))
        who = Message("{who} ({count})", who=Message(entry["who"]), count=grouped(below[-1]))
        credit, as_of = Message(entry["credit"]), rows[0]["as_of"] or None
        found[pool] = Distribution(pool, as_of, who, credit, curve, entry.get("slack", 0))
    return found


def us_chess_classes() -> dict[str, int]:
    return {Message(name): low for name, low in figures.sources()["us_chess_classes"].items()}


def us_chess_class(rating: int) -> str | None:
    return next((name for name, lowest in us_chess_classes().items() if rating >= lowest), None)


def standing(pool: str, rating: int | None) -> Standing:
    distribution = distributions().get(pool)
    percentile = None
    notes: list[str] = []
    if distribution is None:
        notes.append(
            Message("We have no distribution for {pool}, so no percentile.", pool=POOLS[pool])
        )
    elif rating is not None:
        percentile = distribution.percentile(rating)
        lowest, highest = distribution.curve[0][0], distribution.curve[-1][0]
        if not lowest <= rating <= highest:
            notes.append(
                Message(
                    "The {pool} figures run from {lowest} to {highest}.",
                    pool=POOLS[pool],
                    lowest=round(lowest),
                    highest=round(highest),
                )
            )
    if rating is not None:
        notes += _rank_notes(pool, rating)
    return Standing(distribution, percentile, tuple(notes))


_CLASSES = {"uscf": us_chess_class}
_TITLES = {"fide": TITLE_RATINGS}


def rating_class(pool: str, rating: int) -> str | None:
    return _CLASSES[pool](rating) if pool in _CLASSES else None


def _rank_notes(pool: str, rating: int) -> list[str]:
    if rank := rating_class(pool, rating):
        return [Message("{rating} is {rank} in US Chess.", rating=rating, rank=rank)]
    ahead = [(at, title) for at, title in _TITLES.get(pool, {}).items() if at > rating]
    return [
        Message("Next title, at {rating}: {title}.", rating=at, title=title)
        for at, title in ahead[:1]
    ]
