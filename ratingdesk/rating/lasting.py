"""What is settled about a person once, and then holds for their other events."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.dwz.rules import SETTLED_INDEX
from calculators.systems import default_system
from calculators.unknowns import Fact
from ratingdesk.rating.doubts import Doubt
from ratingdesk.rating.scorecard import Scorecard

Lasting = Mapping[str, str]
"""By the names and in the spelling of an address."""

_INPUTS = ("born", "k", "age_group", "once_higher")
NAMES = (*_INPUTS, "system", "index", "established")
_OWN = (Fact.K, Fact.PEAK, Fact.PLAYED, Fact.INDEX)  # the others are about one event


def lasting_in(card: Scorecard) -> dict[str, str]:
    inputs = card.player.inputs()
    found = {name: str(inputs[name]) for name in _INPUTS if name in inputs}
    if not card.system.rules.exact:
        found.pop("k", None)  # it was only tried out
    elif "k" in found and _is_k_by_age(card):
        found["k"] = ""  # it ends with their time as a junior, and unsays any that was settled
    if inputs.get("index", 0) >= SETTLED_INDEX:  # a lower one rises with each event
        found["index"] = str(SETTLED_INDEX)
    if card.system is not default_system() or Fact.SYSTEM in card.sure:
        found["system"] = card.system.key
    if Fact.PLAYED in card.sure:
        found["established"] = card.system.key
    return found


def _is_k_by_age(card: Scorecard) -> bool:
    def worked_out(born: int | None) -> float:
        return card.system.rate(replace(card.player, k=None, born=born), ()).k

    player = card.player
    if not (player.rating and player.born):
        return False
    return player.k == worked_out(player.born) and player.k != worked_out(None)


def answered(card: Scorecard | None, doubts: list[Doubt], facts: Lasting) -> Scorecard | None:
    """With one more of its gaps filled from the facts. None if they fill none."""
    for doubt in doubts:
        for answer in filter(None, (each.scorecard for each in doubt.answers)):
            if doubt.fact is Fact.SYSTEM and answer.system.key == facts.get("system"):
                return answer
    if card is None:
        return None
    born, player = facts.get("born", ""), card.player
    lacks_year = not player.born and card.system.asks("born")
    if lacks_year and born.isdecimal() and int(born) <= player.month.year:
        # A newcomer's start was only a guess at their age.
        is_guessed = card.is_newcomer and any(doubt.fact is Fact.K for doubt in doubts)
        return card.stating({"born": int(born), **({"rating": 0} if is_guessed else {})})
    own = lasting_in(card).items()
    for doubt in doubts:
        for answer in filter(None, (each.scorecard for each in doubt.answers)):
            added = lasting_in(answer).items() - own
            if doubt.fact in _OWN and added and added <= facts.items():
                return answer
    return None
