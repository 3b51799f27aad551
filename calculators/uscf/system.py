"""US Chess as a rating system."""

from dataclasses import replace

from calculators import inputs
from calculators.games import MAX_RATING
from calculators.inputs import Input, OneOf, WholeNumber, YesOrNo
from calculators.messages import Message
from calculators.player import History
from calculators.speeds import TOO_FAST, Tempo
from calculators.system import Presentation, Reading, Rules, System
from calculators.uscf import norms, priors, rating
from calculators.uscf.event import rate_event
from calculators.uscf.unknowns import unknowns

_HISTORIES = OneOf(
    ((History.ALL_WINS, Message("All wins")), (History.ALL_LOSSES, Message("All losses"))),
    blank=Message("Mixed"),
)
_FLOOR = Input(
    "floor",
    Message("Rating floor"),
    WholeNumber(0, priors.LIFE_MASTER_FLOOR),
    Message("0: not on a floor. Blank: your rating, if that is an exact hundred."),
)
_IF_UNRATED = Message("If unrated (rating 0).")
_RATING = WholeNumber(100, MAX_RATING)
_STARTS = (
    Input("aged", Message("Age, without a year of birth"), WholeNumber(3, 120), _IF_UNRATED),
    Input("us_rating", Message("US Chess rating at another speed"), _RATING, _IF_UNRATED),
    Input("fide_rating", Message("FIDE rating"), _RATING, _IF_UNRATED),
    Input("cfc_rating", Message("CFC rating"), _RATING, _IF_UNRATED),
)
_SHORTEST_BLITZ, _LONGEST_BLITZ, _SHORTEST_REGULAR, _LONGEST_DUAL = 5, 10, 30, 65


def _pace(minutes: float, chosen: str | None) -> Tempo:
    if minutes <= _LONGEST_BLITZ:
        return Tempo("blitz", warning=TOO_FAST if minutes < _SHORTEST_BLITZ and not chosen else "")
    if _SHORTEST_REGULAR <= minutes <= _LONGEST_DUAL:
        return Tempo("quick" if chosen == "quick" else "regular", ("dual",))
    return Tempo("quick" if minutes < _SHORTEST_REGULAR else "regular")


USCF = System(
    "uscf",
    "US Chess",
    Rules(
        rating.rate,
        rating.SPEEDS,
        inputs=(
            replace(inputs.BORN, hint=_IF_UNRATED, for_newcomers=True),
            inputs.K,
            inputs.GAMES_PLAYED,
            inputs.PEAK,
            _FLOOR,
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
            *(replace(each, for_newcomers=True) for each in _STARTS),
        ),
        whole_event=rate_event,
        quick_ratings=rating.new_ratings,
        newcomer=priors.newcomer,
        games_to_publish=rating.games_to_publish,
        class_norms=norms.NORMS,
        unknowns=unknowns,
    ),
    reading=Reading(rating_column=("uscf", "us chess"), pace=_pace),
    presentation=Presentation(
        rule_of_thumb=rating.rule_of_thumb,
        constants=norms,
        caveat=Message(
            "This is an estimate: US Chess rates the whole section twice, which one player's games "
            "cannot show."
        ),
    ),
)
