"""The DWZ as a rating system."""

from calculators import inputs
from calculators.dwz import rating, rules
from calculators.dwz.curve import expected_score
from calculators.dwz.event import rate_event
from calculators.dwz.unknowns import unknowns
from calculators.inputs import AnyNumber, Input, OneOf, WholeNumber
from calculators.messages import Message
from calculators.speeds import Tempo
from calculators.system import Presentation, Reading, Rules, System

_TOO_FAST = Message("These games look too fast to count for a DWZ.")
_AGE_GROUPS = OneOf(
    (
        ("youth", Message("Under {age}", age=rules.YOUTH_AGE + 1)),
        ("junior", Message("{first} to {last}", first=rules.YOUTH_AGE + 1, last=rules.JUNIOR_AGE)),
        ("adult", Message("{age} and over", age=rules.JUNIOR_AGE + 1)),
    ),
    blank=Message("Not given"),
)


def _pace(minutes: float, chosen: str | None) -> Tempo:
    return Tempo("standard") if minutes >= rules.FEWEST_MINUTES else Tempo("rapid", (), _TOO_FAST)


DWZ = System(
    "dwz",
    "DWZ",
    Rules(
        rating.rate,
        inputs=(
            Input(
                "index",
                Message("DWZ index"),
                WholeNumber(1, 999),
                Message("The 16 in 2080-16, before these games."),
                prominent=True,
            ),
            inputs.BORN,
            Input("age_group", Message("Age, without a year of birth"), _AGE_GROUPS),
            Input(
                "correction",
                Message("Correction to the expected score"),
                AnyNumber(-50, 50),
                Message("The score sheet's total, minus ours."),
            ),
        ),
        whole_event=rate_event,
        unknowns=unknowns,
        newcomer=lambda player: player,
        games_to_publish=rating.games_to_publish,
        performance=rating.performance,
        expected_score=expected_score,
        month_by_last_day=rules.month_of,
        other_guesses=rating.with_other_indexes,
    ),
    reading=Reading(
        rating_column=("dwz",),
        pace=_pace,
        rating_suffix="index",
        import_facts=("on_fide_rating", "printed_expected"),
    ),
    presentation=Presentation(
        rule_of_thumb=rating.rule_of_thumb,
        caveat=Message(
            "This is an estimate: an opponent who is new, or performs far above their DWZ, counts "
            "at another rating. The rules of 2026 are second-hand, checked on the official "
            "examples and one real event."
        ),
        proviso=Message("An estimate: an opponent's exceptional result can raise it."),
        constants=rules,
    ),
)
