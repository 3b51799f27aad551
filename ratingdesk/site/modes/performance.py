"""A performance rating, three ways."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from calculators.fide.rules import FLOOR
from calculators.games import Game
from calculators.messages import Figure, Message, Sentences
from calculators.performance import Record
from calculators.words import halves, signed
from ratingdesk.forms.addresses import address
from ratingdesk.forms.base import refuse
from ratingdesk.forms.record import RecordForm, summary_of
from ratingdesk.rating import notes
from ratingdesk.rating.scorecard import Summary
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode

_NO_EXACT_FIGURE = Message(
    "There is no exact figure for {least} or {most}.", least=Figure("0%"), most=Figure("100%")
)


class Results(NamedTuple):
    games: Sequence[Game]
    summary: Summary | None

    @property
    def record(self) -> Record:
        return self.summary.record if self.summary else Record.of_games(self.games)


class PerformanceForm(RecordForm):
    def check_together(self) -> None:
        super().check_together()
        if not self.errors and not self.parsed().record.games:
            refuse(self.opp, Message("Add a game that was played against a rated opponent."))

    def parsed(self) -> Results:
        return Results(self.games, summary_of(self))


@dataclass(frozen=True, kw_only=True)
class PerformanceAnswer(Answer):
    average: int
    score: float
    percent: int
    dp: int
    performance: int
    algorithm_400: int
    exact: int | None
    games: PageOnly[int]
    results: PageOnly[Results]

    def headline(self) -> Headline:
        sentence: str = Message(
            "You scored {score}/{games} against an average of {average}.",
            score=halves(self.score),
            games=self.games,
            average=self.average,
        )
        if self.exact is None:
            extreme = Message(
                "For all wins or all losses the table simply gives {dp}, which says little about "
                "your strength.",
                dp=signed(self.dp),
            )
            sentence = Sentences(sentence, extreme)
        return Headline(Message("Performance by FIDE's table"), str(self.performance), sentence)

    def links(self) -> list[Link]:
        if not self.score or self.average < FLOOR:
            return []
        games, summary = self.results
        first = address("first-rating", summary._asdict() if summary else {}, games)
        return [Link(Message("As a first rating"), first)]


def calculate(results: Results) -> PerformanceAnswer:
    record, left_out = results.record, notes.left_out(game.exclusion for game in results.games)
    exact = record.exact
    return PerformanceAnswer(
        average=record.average,
        score=record.score,
        percent=record.percent,
        dp=record.dp,
        performance=record.performance,
        algorithm_400=record.algorithm_400,
        exact=exact,
        notes=notes.plain(*left_out, _NO_EXACT_FIGURE if exact is None else None),
        games=record.games,
        results=results,
    )


MODE = Mode(
    "performance",
    Message("How well did I play?"),
    Message("The rating that you played at in an event."),
    PerformanceForm,
    calculate,
    Example(Message("3 out of 4 against 1800"), "average=1800&rounds=4&score=3"),
)
