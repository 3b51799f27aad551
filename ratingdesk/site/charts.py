"""Where a chart's marks go. Across is in percent and down in pixels, so text never scales."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from calculators.convert import Estimate
from calculators.elo import expected_score
from calculators.fide.season import Season
from calculators.ledger import RatedGame, RatingChange
from calculators.messages import Figure, Message
from calculators.months import Month
from calculators.online.history import RatingHistory
from calculators.target import Outlook
from calculators.words import halves, signed
from ratingdesk.site.formats import day

_TOP, _BOTTOM, _HEIGHT = 22, 132, 156
_BASELINE = _HEIGHT - 5
_MOST_LABELS = 10
_MOST_DOTS = 40
_MONTH_WIDTH = 20  # percent of a phone's screen
_START = Message("Start")


class Scale(NamedTuple):
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        low, high, start, end = self
        share = (value - low) / (high - low) if high != low else 0.5
        return round(start + (end - start) * share, 1)


class Caption(NamedTuple):
    x: float
    y: float
    text: object
    style: str = ""  # "key" stands out; "first" and "last" keep to the chart's edges


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: str = ""


class Chart(NamedTuple):
    description: str
    captions: Sequence[Caption] = ()
    rules: Sequence[float] = ()  # across the chart, at these heights
    curve: Sequence[tuple[float, float]] = ()
    dots: Sequence[tuple[float, float]] = ()
    bars: Sequence[Bar] = ()
    grid: Sequence[float] = ()  # down the chart, at these places
    height: int = _HEIGHT
    axis: tuple[Caption, ...] = ()  # captions that are the same for every visitor

    @property
    def path(self) -> str:
        return " ".join([f"{x},{y}" for x, y in self.curve])


def _every(count: int) -> int:
    return -(-count // _MOST_LABELS)


@cache
def _rounds_axis(count: int) -> tuple[Caption, ...]:
    across = Scale(0, count - 1, 5, 95)
    return tuple(Caption(across(n), _BASELINE, n or _START) for n in range(0, count, _every(count)))


def _clear_of_line(point: tuple[float, float], neighbour: tuple[float, float]) -> int:
    """The height for an end's figure: under it, if the line leaves upwards."""
    return round(point[1] + 17 if neighbour[1] < point[1] - 8 else point[1] - 10)


def rating_chart(change: RatingChange) -> Chart:
    ratings = [change.rating, *[row.rating_after or 0 for row in change.games]]
    ratings[-1] = change.new_rating
    across = Scale(0, len(ratings) - 1, 5, 95)
    down = Scale(min(ratings), max(ratings), _BOTTOM - 14, _TOP)
    points = [(across(number), down(rating)) for number, rating in enumerate(ratings)]
    return Chart(
        Message("Rating round by round, from {start} to {end}", start=ratings[0], end=ratings[-1]),
        [
            *[
                Caption(points[at][0], _clear_of_line(points[at], points[by]), ratings[at], "key")
                for at, by in ((0, 1), (-1, -2))
            ],
        ],
        rules=[points[0][1]],
        curve=points,
        dots=points if len(points) <= _MOST_DOTS else (),
        axis=_rounds_axis(len(points)),
    )


def ladder_chart(start: int, games: Sequence[RatedGame]) -> Chart:
    ratings = [start, *[row.rating_after or 0 for row in games if row.counted]]
    across = Scale(0, len(ratings) - 1, 7, 93)
    down = Scale(min(ratings), max(ratings), 70, _TOP)
    points = [(across(number), down(rating)) for number, rating in enumerate(ratings)]
    marked = dict.fromkeys((0, len(ratings) - 1))
    return Chart(
        Message("Rating game by game, from {start} to {end}", start=start, end=ratings[-1]),
        [Caption(points[at][0], round(points[at][1] - 10), ratings[at], "key") for at in marked],
        rules=[points[0][1]],
        curve=points,
        dots=[points[at] for at in marked],
        height=78,
    )


def season_chart(season: Season) -> Chart | None:
    """The rating on each list, from the one before the first rated month."""
    lists = {each.month: each.rated.rating for each in season.months if each.rated}
    lists = dict(list(lists.items())[:1])
    lists |= {each.month.following(): each.new_rating for each in season.months if each.new_rating}
    return lists_chart(lists)


def lists_chart(lists: Mapping[Month, int]) -> Chart | None:
    if len(lists) < 2:
        return None
    months, ratings = list(lists), list(lists.values())
    across = Scale(0, months[-1].since(months[0]), 9, 91)
    down = Scale(min(ratings), max(ratings), _BOTTOM - 14, _TOP)
    points = [(across(month.since(months[0])), down(rating)) for month, rating in lists.items()]
    named = [0]
    for index, (x, _) in enumerate(points):
        if index == len(points) - 1 or min(x - points[named[-1]][0], 91 - x) >= _MONTH_WIDTH:
            named.append(index)
    return Chart(
        Message("Rating list by list, from {start} to {end}", start=ratings[0], end=ratings[-1]),
        [
            *[Caption(points[at][0], _BASELINE, months[at]) for at in named],
            *[
                Caption(points[at][0], round(points[at][1] - 10), ratings[at], "key")
                for at in named
            ],
        ],
        rules=[points[0][1]],
        curve=points,
        dots=points if len(points) <= _MOST_DOTS else [points[at] for at in named],
    )


def history_chart(history: RatingHistory) -> Chart:
    posts = history.chart
    first, last, peak = posts[0], posts[-1], max(posts, key=lambda post: post.rating)
    lowest = min(post.rating for post in posts)
    across = Scale(0, (last.when - first.when).total_seconds(), 13, 96)
    down = Scale(lowest, peak.rating, _BOTTOM, _TOP)
    points = {p: (across((p.when - first.when).total_seconds()), down(p.rating)) for p in posts}
    step = next(s for s in (5, 10, 20, 50, 100, 200, 500, 10**4) if peak.rating - lowest <= 4 * s)
    levels = range(-(-lowest // step) * step, peak.rating + 1, step)
    return Chart(
        Message(
            "Rating by date, from {start} to {end}, with a peak of {peak}",
            start=first.rating,
            end=last.rating,
            peak=peak.rating,
        ),
        [
            *[Caption(0, round(down(level) - 3), level, "first") for level in levels],
            Caption(13, _BASELINE, day(first.when), "first"),
            Caption(100, _BASELINE, day(last.when), "last"),
            Caption(points[peak][0], round(points[peak][1] - 9), peak.rating, "key"),
        ],
        rules=[down(level) for level in levels],
        curve=list(points.values()),
        dots=[points[peak], points[last]],
    )


def _bar_chart(description: str, bars: Sequence[tuple[object, float, bool]]) -> Chart:
    """Each bar is a label, a size and whether it stands out."""
    across = Scale(0, len(bars), 0, 100)
    tall = Scale(0, max(size for _, size, _ in bars) or 1, 1, _BOTTOM - _TOP)
    every = _every(len(bars) * (2 if len(str(bars[-1][0])) > 3 else 1))
    return Chart(
        description,
        [Caption(across(at + 0.5), _BASELINE, bars[at][0]) for at in range(0, len(bars), every)],
        rules=[_BOTTOM],
        bars=[
            Bar(across(at + 0.08), round(_BOTTOM - tall(size), 1), across(0.84), tall(size), style)
            for at, (_, size, is_key) in enumerate(bars)
            for style in ["key" if is_key else ""]
        ],
    )


def outcomes_chart(outlook: Outlook) -> Chart:
    bars = [(halves(o.score), o.chance, o.new_rating >= outlook.target) for o in outlook.outcomes]
    return _bar_chart(Message("The chance of each score; the table below has the numbers"), bars)


def histogram(bands: Sequence[tuple[int, int, float]], rating: int | None) -> Chart:
    chart = _bar_chart(
        Message("The share of players at each rating; the table below has the numbers"),
        [(low, share, low <= (rating or -1) <= high) for low, high, share in bands],
    )
    own = [round(bar.x + bar.width / 2, 1) for bar in chart.bars if bar.style]
    marks = [Caption(x, 14, Message("You ▾"), "key") for x in own]
    return chart._replace(captions=[*chart.captions, *marks])


def odds_chart(gap: int) -> Chart:
    reach = max(800, -(-abs(gap) // 400) * 400)
    across, down = Scale(-reach, reach, 5, 95), Scale(0, 1, _BOTTOM, _TOP)
    gaps = range(-reach, reach + 1, reach // 20)
    x, y = across(gap), down(expected_score(gap))
    return Chart(
        Message("Expected score against rating gap, marked at {gap}", gap=signed(gap)),
        [
            *[Caption(5, down(share) - 4, Figure(f"{share:.0%}")) for share in (0.5, 1)],
            *[Caption(across(each), _BASELINE, signed(each)) for each in gaps[::10]],
            Caption(x, round(y - 10), Figure(f"{expected_score(gap):.0%}"), "key"),
        ],
        rules=[down(share) for share in (0, 0.5, 1)],
        curve=[(across(each), down(expected_score(each))) for each in gaps],
        dots=[(x, y)],
    )


def range_charts(estimates: Sequence[Estimate]) -> tuple[Chart, list[Chart]]:
    """One axis, and each range of a conversion along it."""
    lowest, highest = min(e.low for e in estimates), max(e.high for e in estimates)
    step = 200 if highest - lowest < 1000 else 500
    ticks = range(lowest // step * step, highest + step, step)
    across = Scale(ticks[0], ticks[-1], 6, 94)
    axis = Chart(
        Message("Axis from {low} to {high}", low=ticks[0], high=ticks[-1]),
        [Caption(across(tick), 13, tick) for tick in ticks],
        height=18,
    )
    return axis, [
        Chart(
            Message("From {low} to {high}", low=each.low, high=each.high),
            dots=[(across(each.mid), 9)],
            bars=[Bar(left, 3, round(across(each.high) - left, 1), 12, "range")],
            grid=[across(tick) for tick in ticks],
            height=18,
        )
        for each in estimates
        for left in [across(each.low)]
    ]
