"""FIDE as a rating system."""

from calculators import inputs
from calculators.fide import kfactor, rating, rules
from calculators.fide.event import rate_event
from calculators.fide.milestones import milestones
from calculators.fide.norms.rules import ALL_TITLES
from calculators.fide.unknowns import unknowns
from calculators.inputs import Input, OneOf
from calculators.messages import Message
from calculators.months import Month
from calculators.player import Player
from calculators.speeds import TOO_FAST, Tempo
from calculators.system import Presentation, Reading, Rules, System

_TOO_FAST_MINUTES, _LONGEST_BLITZ, _SHORTEST_STANDARD = 3, 10, 60
SEXES = {"f": Message("Female"), "m": Message("Male")}
_TITLE = Input(
    "own_title",
    Message("Your title"),
    OneOf(tuple((title, title) for title in ALL_TITLES), blank=Message("No title")),
)
_SEX = Input(
    "sex", Message("Sex"), OneOf(tuple(SEXES.items()), blank=Message("Not given")), is_minor=True
)


def _pace(minutes: float, chosen: str | None) -> Tempo:
    """Rapid and blitz rating regulations, 1.1."""
    if minutes > _LONGEST_BLITZ:
        return Tempo("rapid" if minutes < _SHORTEST_STANDARD else "standard")
    return Tempo("blitz", warning=TOO_FAST if minutes <= _TOO_FAST_MINUTES and not chosen else "")


def _k_rules(player: Player) -> rules.KRules:
    return rules.in_force(player.month, player.speed).k


FIDE = System(
    "fide",
    "FIDE",
    Rules(
        rating.rate,
        rules.SPEEDS,
        exact=True,
        inputs=(
            inputs.BORN,
            inputs.METHOD,
            inputs.K,
            inputs.GAMES_PLAYED,
            inputs.PEAK,
            _TITLE,
            _SEX,
        ),
        whole_event=rate_event,
        lowest_listed=rules.lowest_listed,
        unknowns=unknowns,
        next_list=Month.following,
        usual_ks=lambda player: [tier.k for tier in kfactor.tiers(_k_rules(player))],
        period_limit=lambda player: _k_rules(player).period_limit,
    ),
    reading=Reading(pace=_pace, uses_fide_list=True),
    presentation=Presentation(milestones=milestones, own_modes=("season", "norm", "first-rating")),
)
