"""What a rating in one pool is worth in the others, as a range from each source."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from calculators import figures
from calculators.figures import FLOORS, POOLS, interpolate, is_below_floor
from calculators.games import MAX_RATING
from calculators.messages import Message
from calculators.months import Month
from calculators.rounding import round_half_away
from calculators.words import listed

Curve = Sequence[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Source:
    key: str
    name: str
    credit: str
    date: str
    sample: str
    spread: str
    warning: str
    is_outdated: bool = False


@dataclass(frozen=True, slots=True)
class Estimate:
    pool: str
    source: Source
    low: int
    mid: int
    high: int
    assumed_spread: bool

    def as_listed(self) -> "Estimate | None":
        """Without the FIDE ratings that no longer exist; None if its middle is one of them."""
        if is_below_floor(self.pool, self.mid):
            return None
        return replace(self, low=max(self.low, FLOORS.get(self.pool, self.low)))


@dataclass(frozen=True, slots=True)
class Equivalent:
    """A rating in one other pool. Where the source ends, `below` or `above` is its last figure."""

    pool: str
    source: Source | None = None
    estimate: Estimate | None = None
    below: int | None = None
    above: int | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Conversion:
    estimates: tuple[Estimate, ...]  # by pool, then newest source first
    notes: tuple[str, ...]

    def lead(self, pool: str | None = None) -> Estimate | None:
        """The newest estimate for `pool`; failing that, for the first pool that has one."""
        first = next(iter(self.estimates), None)
        return next((estimate for estimate in self.estimates if estimate.pool == pool), first)


class _Range(NamedTuple):
    mid: float
    below: float
    above: float
    assumed: bool = False

    def widened(self, spread: float | None) -> "_Range":
        """Independent errors add in quadrature. None stands for an unpublished spread."""
        by = figures.sources()["assumed_spread"] if spread is None else spread
        below, above = math.hypot(self.below, by), math.hypot(self.above, by)
        return _Range(self.mid, below, above, self.assumed or spread is None)

    def through(self, curve: Curve) -> "_Range | None":
        """Flat stretches of the inverse curve widen the range."""
        mid = interpolate(curve, self.mid)
        if mid is None:
            return None
        start, end = self.mid - self.below, self.mid + self.above
        below = mid - (interpolate(curve, start) or curve[0][1])
        above = (interpolate(curve, end) or curve[-1][1]) - mid
        # A side cut off by the table's edge is no more certain than the other.
        below = max(below, above) if start < curve[0][0] else below
        above = max(below, above) if end > curve[-1][0] else above
        return _Range(mid, below, above, self.assumed)


class _Model(NamedTuple):
    """Each pool's curve to one common scale, and its spread in its own points."""

    curves: dict[str, Curve]
    spreads: dict[str, float | None]
    spread_per_pair: bool = False  # no common scale was measured: one assumed ± covers both steps


@cache
def sources() -> tuple[Source, ...]:
    """Newest first."""
    entries = figures.sources()["conversions"]
    order = sorted(entries, key=lambda key: entries[key].get("as_of", ""), reverse=True)
    return tuple(_source(key, entries[key]) for key in order)


def _source(key: str, entry: dict[str, Any]) -> Source:
    date = Month.parse(entry.get("as_of") or entry["before"]).name
    assumed = Message(
        "It gives no range, so we assume ±{points}.",
        points=figures.sources()["assumed_spread"],
    )
    return Source(
        key,
        Message(entry["name"]),
        Message(entry["credit"]),
        date if "as_of" in entry else Message("before {month}", month=date),
        Message(entry["sample"]),
        Message(entry["spread"]) if "spread" in entry else assumed,
        Message(entry["warning"]) if "warning" in entry else "",
        "as_of" not in entry,
    )


@cache
def _model(key: str) -> _Model:
    entry = figures.sources()["conversions"][key]
    return _line_model(entry) if "lines" in entry else _table_model(entry)


def _table_model(entry: dict[str, Any]) -> _Model:
    table = figures.table(entry["table"])
    margins = next((row for row in table if row.get("kind") == "plus_minus"), {})
    rows = [row for row in table if row is not margins]
    anchor = entry.get("anchor") or next(iter(rows[0]))
    curves: dict[str, Curve] = {
        pool: [(float(row[pool]), float(row[anchor])) for row in rows if row[pool]]
        for pool in POOLS
        if pool in rows[0]
    }
    spreads = {pool: float(margins[pool]) if margins.get(pool) else None for pool in curves}
    return _Model(curves, {**spreads, anchor: 0}, spread_per_pair=not margins)


def _line_model(entry: dict[str, Any]) -> _Model:
    lowest, highest = entry["fide_range"]
    curves: dict[str, Curve] = {"fide": [(lowest, lowest), (highest, highest)]}
    spreads: dict[str, float | None] = {"fide": 0}
    for pool, line in entry["lines"].items():
        intercept, slope = line["intercept"], line["slope"]
        ends = line.get("lowest", (lowest - intercept) / slope), (highest - intercept) / slope
        curves[pool] = [(rating, intercept + slope * rating) for rating in ends]
        spreads[pool] = line["spread"] / slope if "spread" in line else None
    return _Model(curves, spreads)


def paired_pools() -> set[str]:
    """The two pools that one formula takes together."""
    return set(figures.sources()["conversions"]["classic"]["pair"]["slopes"])


def convert(ratings: dict[str, int]) -> Conversion:
    """`ratings` holds one pool's rating, or both of `paired_pools`, of which the first leads."""
    pool, rating = next(iter(ratings.items()))
    estimates: list[Estimate] = []
    notes: list[str] = []
    for source in sources():
        model = _model(source.key)
        entry = figures.sources()["conversions"][source.key]
        if len(ratings) > 1 and "pair" in entry:
            common = _from_pair(entry["pair"], ratings).through(model.curves["fide"])
            notes.append(_pair_note(source, pool, rating, is_covered=common is not None))
        elif pool not in model.curves:
            notes.append(
                Message(
                    "{source}: no estimate, as {pool} was not measured.",
                    source=source.name,
                    pool=POOLS[pool],
                )
            )
            continue
        else:
            spread = 0 if model.spread_per_pair else model.spreads[pool]
            common = _Range(rating, 0, 0).widened(spread).through(model.curves[pool])
            if common is None:
                notes.append(
                    Message(
                        "{source}: no estimate, as {rating} is outside {span}.",
                        source=source.name,
                        rating=rating,
                        span=_span(model, pool),
                    )
                )
        if common:
            found, outside = _estimates(source, model, common, set(ratings))
            estimates += found
            if outside:
                notes.append(
                    Message(
                        "{source}: no estimate where it would fall outside {spans}.",
                        source=source.name,
                        spans=listed([_span(model, other) for other in outside]),
                    )
                )
    covered = {*ratings, *(estimate.pool for estimate in estimates)}
    if missing := [name for key, name in POOLS.items() if key not in covered]:
        pools = listed(missing, "or")
        notes.append(Message("No source leads from this rating to {pools}.", pools=pools))
    estimates.sort(key=lambda estimate: list(POOLS).index(estimate.pool))
    return Conversion(tuple(estimates), tuple(notes))


def equivalent(pool: str, rating: int, to: str) -> Equivalent:
    """By the newest source that has both pools, whatever the rating.

    Sources disagree by hundreds of points, so changing from one to the next would jump.
    """
    source = next((each for each in sources() if {pool, to} <= set(_model(each.key).curves)), None)
    if source is None or pool == to or is_below_floor(pool, rating):
        return Equivalent(to)
    found = (e for e in convert({pool: rating}).estimates if (e.pool, e.source) == (to, source))
    estimate = next((each.as_listed() for each in found if each.mid <= MAX_RATING), None)
    if estimate:
        return Equivalent(to, source, estimate)
    (lowest, below), (highest, above) = _ends(_model(source.key), pool, to)
    covered = Message(
        "{source} covers {pool} {lowest} to {highest}, which is {other} {below} to {above}.",
        source=source.name,
        pool=POOLS[pool],
        lowest=lowest,
        highest=highest,
        other=POOLS[to],
        below=below,
        above=above,
    )
    if rating < (lowest + highest) / 2:
        return Equivalent(to, source, below=below, notes=(covered,))
    return Equivalent(to, source, above=above, notes=(covered,))


def _ends(model: _Model, pool: str, to: str) -> list[tuple[int, int]]:
    """The lowest and the highest pair of ratings that the source links, and that can exist."""
    curves = [model.curves[pool], model.curves[to]]
    starts, ends = [curve[0][1] for curve in curves], [curve[-1][1] for curve in curves]
    starts += (interpolate(model.curves[p], FLOORS[p]) or 0 for p in (pool, to) if p in FLOORS)
    ends += filter(None, (interpolate(curve, MAX_RATING) for curve in curves))
    given, wanted = map(_inverse, curves)
    return [
        (round_half_away(interpolate(given, at) or 0), _to_five(interpolate(wanted, at) or 0))
        for at in (max(starts), min(ends))
    ]


def _inverse(curve: Curve) -> Curve:
    return [(scale, rating) for rating, scale in curve]


def _pair_note(source: Source, pool: str, rating: int, is_covered: bool) -> str:
    if not is_covered:
        return Message(
            "{source}: no estimate, as these ratings are outside what was measured.",
            source=source.name,
        )
    return Message(
        "Only the classic formulas use both ratings. The rest use {pool} {rating}.",
        pool=POOLS[pool],
        rating=rating,
    )


def _from_pair(pair: dict[str, Any], ratings: dict[str, int]) -> _Range:
    fide = pair["intercept"] + sum(pair["slopes"][pool] * each for pool, each in ratings.items())
    return _Range(fide, 0, 0).widened(None)


def _estimates(
    source: Source, model: _Model, common: _Range, given: set[str]
) -> tuple[list[Estimate], list[str]]:
    """The estimates, and the pools whose figures do not reach this far."""
    estimates, outside = [], []
    for pool, curve in model.curves.items():
        if pool in given:
            continue
        found = common.through(_inverse(curve))
        if found is None:
            outside.append(pool)
            continue
        mid, below, above, assumed = found.widened(model.spreads[pool])
        low, middle, high = map(_to_five, (max(0, mid - below), mid, mid + above))
        estimates.append(Estimate(pool, source, low, middle, high, assumed))
    return estimates, outside


def _span(model: _Model, pool: str) -> str:
    curve = model.curves[pool]
    return Message(
        "the {pool} ratings covered ({lowest} to {highest})",
        pool=POOLS[pool],
        lowest=round(curve[0][0]),
        highest=round(curve[-1][0]),
    )


def _to_five(value: float) -> int:
    return 5 * round_half_away(value / 5)
