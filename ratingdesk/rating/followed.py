"""Rates a followed event, or one of its players."""

from dataclasses import replace

from calculators.messages import Message
from calculators.unknowns import Fact
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.terms import Terms, settle
from ratingdesk.rating.tournament import RatedTournament, conclude
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.model import Tournament
from ratingdesk.remote.snapshot import Snapshot

_BY_CARD = Message("This is a team event, so the games are on each player's own page.")


def rate_followed(
    snapshot: Snapshot, number: int | None, options: ImportOptions, lists: RatingLists
) -> RatedTournament:
    """`number` is the player's start number, or None for everybody."""

    def settled(options: ImportOptions) -> tuple[Tournament, Terms]:
        read = snapshot.tournament(options.for_readers(), number, options.known)
        tournament, terms = settle(read, options, lists)
        is_unstated = terms.system.rules.speeds and not (terms.speed or read.facts.time_control)
        unsure = (*terms.unsure, Fact.SPEED) if is_unstated else terms.unsure
        return tournament, terms._replace(unsure=unsure, settled=settled)

    rated = conclude(*settled(options), is_alone=number is not None)
    return _names_alone(rated) if number is None and snapshot.details.is_for_teams else rated


def _names_alone(rated: RatedTournament) -> RatedTournament:
    return replace(
        rated, players=[each.without_figures() for each in rated.players], notes=[_BY_CARD]
    )
