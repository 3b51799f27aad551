"""The CFC as a rating system."""

from dataclasses import replace

from calculators import inputs
from calculators.cfc import rating, rules
from calculators.cfc.event import rate_event
from calculators.cfc.unknowns import unknowns
from calculators.inputs import Input, YesOrNo
from calculators.messages import Message
from calculators.speeds import Tempo
from calculators.system import Presentation, Reading, Rules, System

_FAST = Message("Quick games of under {minutes} minutes", minutes=rules.FAST_UNDER_MINUTES)


def _pace(minutes: float, chosen: str | None) -> Tempo:
    if minutes >= rules.QUICK_UNDER_MINUTES:
        return Tempo("regular")
    is_fast = minutes < rules.FAST_UNDER_MINUTES and chosen != "regular"
    return Tempo("quick", ("fast",) if is_fast else ())


CFC = System(
    "cfc",
    "CFC",
    Rules(
        rating.rate,
        rules.SPEEDS,
        inputs=(
            replace(inputs.PEAK, prominent=True),
            replace(inputs.GAMES_PLAYED, prominent=True),
            Input("fast", _FAST, YesOrNo(), for_everyone=True),
            Input("once_higher", Message("Once rated well above this"), YesOrNo()),
            inputs.MATCH,
        ),
        whole_event=rate_event,
        unknowns=unknowns,
        newcomer=lambda player: player,
        games_to_publish=lambda player, games: int(rating.performance(games) is None),
        performance=rating.performance,
        expected_score=rules.expected_score,
    ),
    reading=Reading(rating_column=("cfc",), pace=_pace),
    presentation=Presentation(
        rule_of_thumb=rating.rule_of_thumb,
        caveat=Message(
            "This is an estimate: the CFC may have changed its rules since {month}, and unrated or "
            "provisional opponents count at their new rating.",
            month=rules.CHECKED.name,
        ),
        proviso=Message("An estimate, by the rules of {month}.", month=rules.CHECKED.name),
        constants=rules,
    ),
)
