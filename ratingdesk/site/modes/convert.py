"""A rating in one pool, as a range in each of the others."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from werkzeug.datastructures import MultiDict

from calculators import figures
from calculators.convert import (
    Equivalent,
    Estimate,
    Source,
    convert,
    equivalent,
    paired_pools,
    sources,
)
from calculators.fide.rules import FLOOR
from calculators.figures import POOLS, is_below_floor
from calculators.landmarks import standing
from calculators.messages import Message, Sentences
from calculators.words import listed
from ratingdesk.forms.addresses import address
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.columns import ColumnField, numbered_rows
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.numbers import RatingField
from ratingdesk.rating import notes
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode


def pool_field() -> ChoiceField[str]:
    return ChoiceField(Message("Where it is from"), POOLS, blank=Message("Choose"))


class Ratings(NamedTuple):
    given: dict[str, int]  # by pool
    wanted: str


class ConvertForm(CalculatorForm):
    pool = ColumnField(pool_field(), numbered_rows(2))
    rating = ColumnField(RatingField(Message("Rating")), numbered_rows(2))
    to = ChoiceField(Message("Convert to"), POOLS)

    @classmethod
    def revised(cls, query: "MultiDict[str, Any]") -> "MultiDict[str, Any]":
        """A rating is never converted to its own pool, and the field says where it goes."""
        given = {pool.strip().casefold() for pool in query.getlist("pool")}
        if (query.get("to", "").strip().casefold() or next(iter(POOLS))) not in given:
            return query
        changed = MultiDict(query.items(multi=True))
        changed["to"] = next((pool for pool in POOLS if pool not in given), "")
        return changed

    def check_together(self) -> None:
        for row in range(max(1, len(self.pool.data), len(self.rating.data))):
            if not self.pool.at(row):
                self.pool.refuse_row(row, Message("Choose the site or federation."))
            if not self.rating.at(row):
                self.rating.refuse_row(row, Message("Enter the rating to convert."))
        if not self.errors and len(self.pool.data) == 2 and set(self.ratings) != paired_pools():
            pair = listed([name for pool, name in POOLS.items() if pool in paired_pools()])
            problem = Message("Two ratings work only for {pools}. Clear this one.", pools=pair)
            self.pool.refuse_row(1, problem)

    @property
    def ratings(self) -> dict[str, int]:
        pairs = zip(self.pool.data, self.rating.data, strict=False)
        return {pool: rating for pool, rating in pairs if pool and rating}

    def parsed(self) -> Ratings:
        return Ratings(self.ratings, self.to.data or next(iter(POOLS)))


@dataclass(frozen=True)
class PoolRange:
    pool: str
    source: str
    low: int
    mid: int
    high: int

    @classmethod
    def of(cls, each: Estimate) -> "PoolRange":
        return cls(each.pool, each.source.key, each.low, each.mid, each.high)


@dataclass(frozen=True, kw_only=True)
class ConvertAnswer(Answer):
    lead: Annotated[PoolRange | None, Field(serialization_alias="headline")]
    below: int | None
    above: int | None
    estimates: list[PoolRange]
    coverage: list[str]
    found: PageOnly[Equivalent]
    listed: PageOnly[list[Estimate]]
    pool: PageOnly[str]
    rating: PageOnly[int]

    @property
    def asked_for(self) -> list[Estimate]:
        return [
            each
            for each in self.listed
            if each.pool == self.found.pool
            and (each.source == self.found.source or not each.source.is_outdated)
        ]

    @property
    def others(self) -> list[Estimate]:
        first = self.asked_for
        return [each for each in self.listed if each not in first]

    @property
    def sources(self) -> tuple[Source, ...]:
        return sources()

    @property
    def assumed_spread(self) -> int:
        return int(figures.sources()["assumed_spread"])

    def headline(self) -> Headline:
        found, pool = self.found, POOLS[self.found.pool]
        if is_below_floor(self.pool, self.rating):
            start = Message("FIDE ratings start at {floor}.", floor=FLOOR)
            return Headline(pool, Message("No estimate"), start)
        label = Message(
            "{given} {rating} as {pool}", given=POOLS[self.pool], rating=self.rating, pool=pool
        )
        if found.source is None:
            return Headline(
                label, Message("No estimate"), Message("We have nothing that compares these two.")
            )
        warning = found.source.warning if found.source.is_outdated else None
        if found.estimate is None:
            figure = (
                Message("below about {rating}", rating=found.below)
                if found.below
                else Message("above about {rating}", rating=found.above)
            )
            older = Message("An older one is shown below.") if self.asked_for else None
            return Headline(
                label, figure, Sentences(Message("Our best source goes no further."), older)
            )
        spread = Message(
            "Players differ: expect {low}–{high}, by {source} ({date}).",
            low=found.estimate.low,
            high=found.estimate.high,
            source=found.source.name,
            date=found.source.date,
        )
        about = Message("about {rating}", rating=found.estimate.mid)
        return Headline(label, about, Sentences(spread, warning))

    def links(self) -> list[Link]:
        ratings = {self.pool: self.rating} | ({self.lead.pool: self.lead.mid} if self.lead else {})
        return [
            Link(
                Message("Where does {pool} {rating} stand?", pool=POOLS[pool], rating=rating),
                address("landmarks", {"pool": pool, "rating": rating}),
            )
            for pool, rating in ratings.items()
            if standing(pool, rating).percentile
        ]


def calculate(ratings: Ratings) -> ConvertAnswer:
    conversion = convert(ratings.given)
    pool, rating = next(iter(ratings.given.items()))
    found = equivalent(pool, rating, ratings.wanted)
    said = list(found.notes)
    if len(ratings.given) > 1:
        said.append(
            Message(
                "This uses only your {pool} rating. The classic formulas, under “Other "
                "estimates”, use both.",
                pool=POOLS[pool],
            )
        )
    return ConvertAnswer(
        lead=PoolRange.of(found.estimate) if found.estimate else None,
        below=found.below,
        above=found.above,
        estimates=[PoolRange.of(each) for each in conversion.estimates],
        coverage=list(conversion.notes),
        notes=notes.plain(*said),
        found=found,
        listed=[shown for each in conversion.estimates if (shown := each.as_listed())],
        pool=pool,
        rating=rating,
    )


MODE = Mode(
    "convert",
    Message("What is my rating worth elsewhere?"),
    Message("Your rating on other sites and lists."),
    ConvertForm,
    calculate,
    Example(Message("Chess.com blitz 1525"), "pool=chesscom_blitz&rating=1525"),
)
