"""US Chess as a rating system."""

from dataclasses import replace

from calculators import inputs
from calculators.inputs import Input, OneOf, YesOrNo
from calculators.messages import Message
from calculators.player import History, Player
from calculators.speeds import TOO_FAST, Tempo
from calculators.system import Presentation, Reading, Rules, System
from calculators.uscf import rating, section
from calculators.uscf.event import rate_event

_HISTORIES = OneOf(
    ((History.ALL_WINS, Message("All wins")), (History.ALL_LOSSES, Message("All losses"))),
    blank=Message("Mixed"),
)
_SHORTEST_BLITZ, _LONGEST_BLITZ, _SHORTEST_REGULAR, _LONGEST_DUAL = 5, 10, 30, 65


def _pace(minutes: float, chosen: str | None) -> Tempo:
    if minutes <= _LONGEST_BLITZ:
        return Tempo("blitz", warning=TOO_FAST if minutes < _SHORTEST_BLITZ and not chosen else "")
    if _SHORTEST_REGULAR <= minutes <= _LONGEST_DUAL:
        return Tempo("quick" if chosen == "quick" else "regular", ("dual",))
    return Tempo("quick" if minutes < _SHORTEST_REGULAR else "regular")


def _newcomer(player: Player) -> Player:
    start = section.unrated_start(player.born, player.month)
    return replace(player, rating=int(start.rating), played=0, peak=None)


USCF = System(
    "uscf",
    "US Chess",
    Rules(
        rating.rate,
        rating.SPEEDS,
        inputs=(
            replace(inputs.BORN, hint=Message("If unrated (rating 0).")),
            inputs.K,
            inputs.GAMES_PLAYED,
            inputs.PEAK,
            Input("history", Message("Earlier results"), _HISTORIES),
            Input(
                "dual", Message("Dual-rated event (30 to 65 minutes)"), YesOrNo(), for_everyone=True
            ),
            inputs.MATCH,
            Input(
                "repeats",
                Message("Met one opponent three times, or twice in three games"),
                YesOrNo(),
            ),
        ),
        whole_event=rate_event,
        quick_ratings=rating.new_ratings,
        newcomer=_newcomer,
    ),
    reading=Reading(rating_column=("uscf", "us chess"), pace=_pace),
    presentation=Presentation(
        rule_of_thumb=rating.rule_of_thumb,
        caveat=Message(
            "This is an estimate: US Chess rates the whole section twice, which one player's games "
            "cannot show."
        ),
    ),
)
