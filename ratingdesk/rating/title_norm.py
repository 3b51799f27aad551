"""One title's norm, as the JSON has it and as a task in a player's words."""

from dataclasses import dataclass

from calculators.fide.norms.checklist import Check
from calculators.fide.norms.prospects import LastOpponent
from calculators.fide.norms.rules import EventType
from calculators.fide.norms.verdict import Norm
from calculators.games import Result
from calculators.messages import Message, Sentences

EVENT_TYPES = {
    EventType.SWISS: Message("Swiss or league"),
    EventType.ROUND_ROBIN: Message("Round robin"),
    EventType.DOUBLE_ROUND_ROBIN: Message("Double round robin"),
    EventType.TEAM_CHAMPIONSHIP: Message("World or continental team championship"),
    EventType.WORLD_CUP: Message("World Cup"),
}
_ANY_RATING = Message("any rating")


@dataclass(frozen=True)
class OpponentNeeded:
    result: Result
    possible: bool
    rating: int | None
    titles: tuple[str, ...]
    not_from: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class TitleNorm:
    achieved: bool
    performance: int | None
    needed: float | None
    text: str
    checks: tuple[Check, ...]
    left_out: tuple[int, ...]
    last_opponent: list[OpponentNeeded]
    counts_as: int | None
    chance: float | None

    @classmethod
    def of(cls, norm: Norm, chance: float | None = None) -> "TitleNorm":
        last = [
            OpponentNeeded(o.result, o.possible, o.rating, o.titles, o.not_from, o.text)
            for o in norm.last_opponent
        ]
        return cls(
            norm.achieved,
            norm.performance,
            norm.needed,
            norm.text,
            norm.checks,
            norm.left_out,
            last,
            norm.counts_as,
            chance,
        )


def task_of(norm: Norm) -> str:
    """With only the last opponent unknown, who they must be; else the points needed."""
    needs = [need for need in norm.last_opponent if need.possible]
    if not needs or not norm.to_play:
        return norm.text
    # A worse result says it all, if it asks no more of the opponent.
    distinct = {(need.rating, need.conditions): need for need in needs}
    shown = list(distinct.values())[:2]
    tasks = [_against(need, norm.to_play[-1]) for need in shown]
    if len({need.conditions for need in shown}) == 1:
        return Sentences(*tasks, shown[0].conditions)
    return Sentences(tasks[0], shown[0].conditions, tasks[1], shown[1].conditions)


def _against(need: LastOpponent, number: int) -> str:
    whom = Message("{rating} or higher", rating=need.rating) if need.rating else _ANY_RATING
    if need.result is Result.WIN:
        return Message("Win round {number} against {whom}.", number=number, whom=whom)
    if need.result is Result.DRAW:
        return Message("A draw is enough against {whom}.", whom=whom)
    return Message("Even a loss is enough against {whom}.", whom=whom)
