"""Where a rating stands among its pool's players, in words."""

from calculators.landmarks import Distribution
from calculators.messages import Figure, Message, Sentences
from ratingdesk.site.formats import percent
from ratingdesk.site.headlines import Headline

_SOME = 0.0001  # the end bands are open, so nobody is ahead of all players, or of none
_SECOND_HAND = Message("The figures are second-hand and undated, and can be read in two ways.")


def standing_headline(label: str, found: Distribution, rating: int | None) -> Headline:
    """Without a rating, the median."""
    if rating is None:
        median = found.rating_at(50) or 0
        if not found.as_of:
            about = Sentences(Message("Half of the players are rated lower."), _SECOND_HAND)
            return Headline(label, f"{median - found.slack}–{median}", about)
        half = Message("Half of the players were rated lower in {month}.", month=found.date)
        return Headline(label, str(median), half)
    lower = (
        Message("That many players were rated lower in {month}.", month=found.date)
        if found.as_of
        else Sentences(Message("That many players are rated lower."), _SECOND_HAND)
    )
    return Headline(label, _between(*found.percentiles(rating)), lower)


def _between(low: float, high: float) -> str:
    for decimals in (0, 1):
        start, end = f"{low:.{decimals}f}", f"{high:.{decimals}f}"
        if start != end and float(end) < 100:
            return Figure(f"{start}–{end}%")
    return percent(min(max(low / 100, _SOME), 1 - _SOME))
