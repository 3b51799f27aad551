"""Rates a followed event, or one of its players."""

from dataclasses import replace

from calculators.messages import Message
from ratingdesk.notes import Note
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.terms import settle
from ratingdesk.rating.tournament import RatedTournament, conclude
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.remote.snapshot import Snapshot

_NO_SPEED = Message("The event states no speed. If it is rapid or blitz, choose that.")
_BY_CARD = Message("This is a team event, so the games are on each player's own page.")


def rate_followed(
    snapshot: Snapshot, number: int | None, options: ImportOptions, lists: RatingLists
) -> RatedTournament:
    """`number` is the player's start number, or None for everybody."""
    tournament, terms = settle(snapshot.tournament(options.for_readers(), number), options, lists)
    if terms.system.rules.speeds and not (terms.speed or snapshot.details.time_control):
        tournament = tournament.with_notes(Note.plain(_NO_SPEED))
    if number is None:
        rated = conclude(tournament, terms)
        return _names_alone(rated) if snapshot.details.is_for_teams else rated
    own = tournament.entries[0]
    # Norms depend on the whole field.
    field = list(snapshot.usual.entries)
    place = [each.number for each in field].index(number)
    field[place] = own._replace(opponents=field[place].opponents)
    alone = replace(tournament, entries=(own._replace(opponents=()),))
    return conclude(alone, terms, field, place)


def _names_alone(rated: RatedTournament) -> RatedTournament:
    unknown = [replace(p, change=None, new_rating=None, scorecard=None) for p in rated.players]
    return replace(rated, players=unknown, notes=[_BY_CARD])
