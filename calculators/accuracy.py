"""How close each system comes to published results, as `benchmarks/accuracy.py` measured it."""

from dataclasses import dataclass, fields
from functools import cache

from calculators.figures import table
from calculators.messages import Message, Plural

_USUALLY = 75  # percent


@dataclass(frozen=True, slots=True)
class Accuracy:
    """`same` and `within_one` are percentages of the cases; `mean_error` is in rating points."""

    key: str
    label: str
    cases: int
    same: float
    within_one: float
    mean_error: float
    thumb_same: float
    thumb_within_one: float
    thumb_mean_error: float

    @property
    def in_words(self) -> str:
        if self.within_one >= _USUALLY:
            return Message("An estimate, usually within a point.")
        return Plural(
            "An estimate, typically about {count} point off.",
            "An estimate, typically about {count} points off.",
            max(1, round(self.mean_error)),
        )


def measured() -> dict[str, Accuracy]:
    return dict(_measured())


@cache
def _measured() -> dict[str, Accuracy]:
    figures = [field.name for field in fields(Accuracy)[3:]]
    return {
        row["key"]: Accuracy(
            row["key"],
            Message(row["label"]),
            int(row["cases"]),
            *(float(row[name]) for name in figures),
        )
        for row in table("accuracy.csv")
    }
