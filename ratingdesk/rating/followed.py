"""Rates a followed event, or one of its players."""

from dataclasses import replace

from calculators.messages import Message
from calculators.unknowns import Fact
from ratingdesk.rating.event_notes import notes_on
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.players import ImportedPlayer, with_own_inputs
from ratingdesk.rating.report import report_on
from ratingdesk.rating.terms import Terms, settle
from ratingdesk.rating.tournament import RatedTournament, conclude
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.model import Tournament
from ratingdesk.remote.errors import NoSuchPlayerError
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


def own_result(
    whole: RatedTournament, number: int, options: ImportOptions
) -> ImportedPlayer | None:
    """From the rated event. None if their own options could change it for others too."""
    player = next((each for each in whole.players if each.number == number), None)
    if player is None:
        raise NoSuchPlayerError
    if options == options.for_everyone():
        return player
    if options.rating is not None or whole.question or whole.other_systems or not player.rating:
        return None
    return with_own_inputs(player, whole.sections[0], *_as_subject(whole, player, options))


def _as_subject(
    whole: RatedTournament, player: ImportedPlayer, options: ImportOptions
) -> tuple[Tournament, Terms]:
    return whole.tournament.with_facts(subject=player.place), whole.terms._replace(options=options)


def for_one_player(
    whole: RatedTournament, player: ImportedPlayer, options: ImportOptions
) -> RatedTournament:
    tournament, terms = _as_subject(whole, player, options)
    return replace(
        whole,
        notes=notes_on(tournament, terms, [player], whole.sections),
        report=report_on([player], whole.norms, tournament, terms),
        players=[player],
        tournament=tournament,
        terms=terms,
    )


def _names_alone(rated: RatedTournament) -> RatedTournament:
    return replace(
        rated, players=[each.without_figures() for each in rated.players], notes=[_BY_CARD]
    )
