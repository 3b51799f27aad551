"""Where each player's K came from, and how the page says so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum

from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.words import listed
from ratingdesk.notes import NOTES, Code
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
K_CODES = (Code.K_PRINTED, Code.K_LISTED, Code.K_OTHER_LIST, Code.K_ASSUMED)
_ALL_BY_AGE = Message(
    "K is worked out from the year of birth, assuming 30 or more rated games and no higher rating "
    "in the past."
)
_SOME_BY_AGE = Message(
    "A K from the year of birth assumes 30 or more rated games and no higher rating in the past."
)


def k_source(terms: Terms, entry: Entry, player: Player) -> KSource:
    """Over several months, that of the last."""
    if "k" in terms.inputs and terms.system.asks("k"):
        return KSource.OPTION
    if entry.k_codes[-1:] == (Code.K_LISTED,):
        return KSource.LIST
    if entry.k and terms.system.rules.exact:
        return KSource.INPUT
    return KSource.BORN if player.born and terms.system.rules.period_limit else KSource.ASSUMED


def k_codes(terms: Terms, entry: Entry, player: Player) -> list[Code]:
    """For the player's own page."""
    if not terms.system.rules.period_limit or not entry.rating or "k" in terms.inputs:
        return []
    is_listed_year = player.born == entry.born  # and not the visitor's own
    found = (each for each in entry.k_codes if is_listed_year or each is not Code.K_OTHER_LIST)
    return list(dict.fromkeys(found)) or [Code.K_PRINTED if entry.k else Code.K_ASSUMED]


def k_notes(
    terms: Terms, sources: Sequence[KSource], codes: set[Code | None], is_table: bool
) -> Iterator[str]:
    """What is true of everyone is said here, and not in each row."""
    if codes.isdisjoint(K_CODES):
        return
    counts = Counter(sources)
    months = listed([month.name for month in terms.lists])
    is_mixed = len(counts) > 1
    if Code.K_PRINTED in codes and not is_mixed:
        yield NOTES[Code.K_PRINTED].text
    if Code.K_LISTED in codes and is_mixed and counts[KSource.LIST]:
        yield Plural(
            "K is taken from FIDE's list for {count} player.",
            "K is taken from FIDE's list for {count} players.",
            counts[KSource.LIST],
        )
    elif Code.K_LISTED in codes:
        yield NOTES[Code.K_LISTED].text
    if Code.K_OTHER_LIST in codes:
        yield Message(
            "This site lacks FIDE's list for the month and speed of play, so K is worked out from "
            "the year of birth in the list of {month}. That assumes 30 or more rated games and no "
            "higher rating in the past.",
            month=months,
        )
    elif counts[KSource.BORN]:
        yield _SOME_BY_AGE if is_mixed else _ALL_BY_AGE
    if counts[KSource.ASSUMED]:
        yield _assumed(counts[KSource.ASSUMED], is_mixed, is_table)


def _assumed(count: int, is_mixed: bool, is_table: bool) -> str:
    if is_mixed:
        return Plural(
            "K is assumed for {count} player, whose age is not known. A junior's real change may "
            "be double.",
            "K is assumed for {count} players, whose ages are not known. A junior's real change "
            "may be double.",
            count,
        )
    if is_table:
        return Message(
            "K is assumed for everyone, as no ages are known. Juniors' real changes may be "
            "double: choose a name and enter the year of birth or K."
        )
    return NOTES[Code.K_ASSUMED].text
