"""Where a rating stands in its pool."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.convert import equivalent
from calculators.fide.rules import FLOOR
from calculators.figures import POOLS, is_below_floor
from calculators.inputs import BORN
from calculators.landmarks import (
    LANDMARK_PERCENTILES,
    Distribution,
    distributions,
    rating_class,
    standing,
)
from calculators.messages import Message
from calculators.systems import SYSTEMS
from ratingdesk.forms.addresses import address, system_param
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.inputs import field_for
from ratingdesk.forms.numbers import RatingField
from ratingdesk.rating import notes
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.ratinglist.model import ListError
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode
from ratingdesk.site.modes.convert import pool_field
from ratingdesk.site.peers import POOL, AgeGroup, age_group
from ratingdesk.site.standing import standing_headline


class LandmarksForm(CalculatorForm):
    pool = pool_field()
    rating = RatingField(Message("Rating"))
    born = field_for(BORN)

    @property
    def reads_list(self) -> bool:
        return bool(self.born.data) and self.pool.data == POOL

    @property
    def has_fixed_answer(self) -> bool:
        return not self.reads_list

    def applies(self, name: str) -> bool:
        return name != "born" or (self.takes_names and (self.pool.data or POOL) == POOL)

    def check_together(self) -> None:
        if self.rating.data and not self.pool.data:
            refuse(self.pool, Message("Choose the site or federation that the rating is from."))

    def parsed(self) -> tuple[str | None, int | None, int | None]:
        return self.pool.data, self.rating.data, self.born.data if self.reads_list else None


@dataclass(frozen=True)
class PoolLandmarks:
    pool: str
    as_of: str | None
    who: str
    ratings: dict[str, int | None]  # by percentile


@dataclass(frozen=True, kw_only=True)
class LandmarksAnswer(Answer):
    percentile: float | None
    percentile_range: Sequence[float] | None
    as_of: str | None
    landmarks: list[PoolLandmarks]
    age: AgeGroup | None
    distribution: PageOnly[Distribution | None]
    pool: PageOnly[str]  # empty only in JSON, which then has the landmarks alone
    rating: PageOnly[int | None]

    def headline(self) -> Headline:
        pool, rating, found = POOLS[self.pool], self.rating, self.distribution
        label = (
            Message("{pool} {rating}", pool=pool, rating=rating)
            if rating
            else Message("{pool} median", pool=pool)
        )
        if self.age and not (rating and is_below_floor(self.pool, rating)):
            return self.age.headline(label, self.percentile)
        if rating and (rank := rating_class(self.pool, rating)):
            return Headline(label, rank, Message("That is your US Chess class."))
        if rating and is_below_floor(self.pool, rating):
            start = Message("FIDE ratings start at {floor}.", floor=FLOOR)
            return Headline(label, Message("Unrated"), start)
        if found is None:
            return Headline(label, Message("No percentile"), Message("We have no figures for it."))
        return standing_headline(label, found, rating)

    def links(self) -> list[Link]:
        pool, rating = self.pool, self.rating
        to = next((to for to in POOLS if rating and equivalent(pool, rating, to).estimate), None)
        converted = address("convert", {"pool": pool, "rating": rating, "to": to})
        links = [Link(Message("What is it worth elsewhere?"), converted)] if to else []
        if rating and pool in SYSTEMS and not is_below_floor(pool, rating):
            own = {"system": system_param(SYSTEMS[pool]), "rating": rating}
            links.append(Link(Message("What did I gain?"), address("tournament", own)))
            links.append(Link(Message("What do I need?"), address("target", own | {"fill": 1})))
        return links


def calculate(asked: tuple[str | None, int | None, int | None]) -> LandmarksAnswer:
    pool, rating, born = asked
    found = standing(pool, rating) if pool else None
    distribution = found.distribution if found else None
    age, remarks = None, list(found.notes if found else ())
    try:
        age = age_group(born, rating) if born else None
    except ListError as error:
        remarks.insert(0, error.message)
    return LandmarksAnswer(
        percentile=found.percentile if found else None,
        percentile_range=distribution.percentiles(rating) if distribution and rating else None,
        as_of=distribution.as_of if distribution else None,
        landmarks=[
            PoolLandmarks(
                each.pool,
                each.as_of,
                each.who,
                {str(at): each.rating_at(at) for at in LANDMARK_PERCENTILES},
            )
            for each in distributions().values()
        ],
        notes=notes.plain(*remarks),
        age=age,
        distribution=age.distribution if age else distribution,
        pool=pool or "",
        rating=rating,
    )


MODE = Mode(
    "landmarks",
    Message("How good is my rating?"),
    Message("How many players you are ahead of, and the titles to aim for."),
    LandmarksForm,
    calculate,
    Example(Message("Chess.com rapid 1300"), "pool=chesscom_rapid&rating=1300"),
)
