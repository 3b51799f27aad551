"""Where each player's K came from."""

from enum import StrEnum

from calculators.messages import Message
from calculators.player import Player
from ratingdesk.notes import Code
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.model import Entry


class KSource(StrEnum):
    OPTION = "option"
    INPUT = "input"
    LIST = "list"
    BORN = "born"
    ASSUMED = "assumed"


K_LABELS = {
    KSource.OPTION: Message("K as entered"),
    KSource.INPUT: Message("K from the input"),
    KSource.LIST: Message("K from FIDE's list"),
    KSource.BORN: Message("K from the year of birth"),
    KSource.ASSUMED: Message("K assumed"),
}
K_CODES = {KSource.INPUT: Code.K_PRINTED, KSource.LIST: Code.K_LISTED}


def k_source(terms: Terms, entry: Entry, player: Player) -> KSource:
    """Over several months, that of the last."""
    options = terms.options
    if player.k and player.k == (terms.inputs.get("k") or options.own_inputs.get("k")):
        return KSource.LIST if options.is_k_listed else KSource.OPTION
    if entry.is_k_listed:
        return KSource.LIST
    if entry.k and terms.system.rules.exact:
        return KSource.INPUT
    return KSource.BORN if player.born and terms.system.rules.period_limit else KSource.ASSUMED
