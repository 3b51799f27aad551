"""A US Chess section to the hundredth, as it is published. The site works in whole ratings."""

from collections.abc import Iterator, Sequence

from calculators.uscf.formulas import Conditions, limited, one_pass
from calculators.uscf.section import Entrant, first_pass


def unrounded_ratings(entrants: Sequence[Entrant], conditions: Conditions) -> Iterator[float]:
    opposition = first_pass(entrants, conditions)
    for entrant in entrants:
        prior, results = entrant.prior or entrant.start, entrant.results(opposition)
        rating = one_pass(prior, results, conditions, entrant.repeats).rating
        yield limited(rating, prior, results, conditions, prior.rating)
