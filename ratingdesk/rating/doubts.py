"""The questions whose answers would move a figure, each with the figure for every answer."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from calculators.games import Result
from calculators.unknowns import Fact
from ratingdesk.rating.questions import Question, questions_on
from ratingdesk.rating.results import Figures, figures_of
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import AsUrl, Number, PageOnly

Measure = Callable[[Scorecard], Figures]
MOST_SIDE_BY_SIDE = 3


@dataclass(frozen=True)
class Alternative:
    label: str
    change: Number | None
    new_rating: int | None
    scorecard: AsUrl  # with the fact settled


@dataclass(frozen=True)
class Doubt:
    """A fact that we had to assume. The first answer is the one that the other fields use."""

    fact: Fact
    question: str
    answers: list[Alternative]
    exact: PageOnly[str] = ""  # the input that takes the true value

    @property
    def side_by_side(self) -> list[Alternative]:
        """For a line of text. Of many answers, it has room for the first alone."""
        return self.answers if len(self.answers) <= MOST_SIDE_BY_SIDE else self.answers[:1]


def doubts_on(
    card: Scorecard, known: Figures | None = None, measure: Measure = figures_of
) -> list[Doubt]:
    """The one that moves the figure most comes first. `known` is the card's own measure."""
    found = []
    for question in questions_on(card):
        known = known or measure(card)
        results = [known, *(measure(each) for _, each in question.answers[1:])]
        moved = spread(results) or _spread_ahead(question, measure)
        if moved >= 1 or question.is_always_asked:
            if known.change is None:  # a newcomer's, though the system starts them somewhere
                results = [each._replace(change=None) for each in results]
            answers = [
                Alternative(label, *result, each)
                for (label, each), result in zip(question.answers, results, strict=True)
            ]
            doubt = Doubt(question.fact, question.text, answers, question.exact)
            # Which system it is, decides what else is worth asking.
            found.append((math.inf if question.fact is Fact.SYSTEM else moved, doubt))
    return [doubt for _, doubt in sorted(found, key=lambda each: -each[0])]


def spread(results: Sequence[Figures]) -> float:
    """How many points apart they are."""
    if len({each.new_rating is None for each in results}) > 1:
        return math.inf
    changes = [each.change for each in results if each.change is not None]
    ratings = _range(each.new_rating or 0 for each in results)
    # A fraction of a point can round the other way.
    return max(_range(changes), ratings - 1) if changes[1:] else ratings


def _range(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return round(ordered[-1] - ordered[0], 9)


def _spread_ahead(question: Question, measure: Measure) -> float:
    """Where the figure does not move yet, the stakes of a pairing may."""
    index = question.answers[0][1].next_game
    if index is None:
        return 0
    return max(
        spread([measure(each.ending(index, result)) for _, each in question.answers])
        for result in (Result.WIN, Result.LOSS)
    )
