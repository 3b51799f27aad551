"""Rates a followed event once for each copy and set of options, and takes players from that."""

from collections.abc import Hashable, Mapping
from dataclasses import fields, replace

from flask import current_app

from ratingdesk import clock
from ratingdesk.forms.lists import rating_lists
from ratingdesk.rating.followed import for_one_player, own_result, rate_followed
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.terms import unused_inputs
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.readers.model import Facts
from ratingdesk.remote.snapshot import CardSnapshot, Snapshot
from ratingdesk.site.following.memo import Memo

_MOST_GAMES = 40_000  # rated and kept, which take about 55 MB


def rated_events() -> Memo[RatedTournament]:
    def games(rated: RatedTournament) -> int:
        return 100 + sum(3 + len(entry.games) for entry in rated.tournament.entries)

    return Memo(_MOST_GAMES, games)


def rated(snapshot: Snapshot, number: int | None, options: ImportOptions) -> RatedTournament:
    if isinstance(snapshot, CardSnapshot):
        return rate_followed(snapshot, number, options, rating_lists())
    shared = options.for_everyone()
    if number is None:
        whole = _whole(snapshot, shared)
        unused = [unused_inputs(options).text] if options.own_inputs else []
        return replace(whole, notes=[*whole.notes, *unused])
    whole = _whole(snapshot, shared)
    own = own_result(whole, number, options)
    return for_one_player(whole, own, options) if own else _afresh(snapshot, number, options)


def rated_player(
    snapshot: Snapshot, number: int, options: ImportOptions
) -> tuple[ImportedPlayer, Facts]:
    """As `rated`, without the notes and the report, which are most of its cost."""
    if not isinstance(snapshot, CardSnapshot):
        whole = _whole(snapshot, options.for_everyone())
        if own := own_result(whole, number, options):
            return own, whole.tournament.facts
    alone = rated(snapshot, number, options)
    return alone.players[0], alone.tournament.facts


def _afresh(snapshot: Snapshot, number: int | None, options: ImportOptions) -> RatedTournament:
    with current_app.config["TABLE_SLOTS"].turn():  # it is as much work as an import
        return rate_followed(snapshot, number, options, rating_lists())


def _whole(snapshot: Snapshot, options: ImportOptions) -> RatedTournament:
    if options.known and options.known.updated_by(snapshot.details) == snapshot.details:
        options = replace(options, known=None)
    memo: Memo[RatedTournament] = current_app.config["RATED_EVENTS"]
    key = (snapshot.digest, rating_lists().stamp, clock.this_month(), *as_key(options))
    if found := memo.get(key):
        return found
    with current_app.config["TABLE_SLOTS"].turn():
        return memo.get(key) or memo.keep(
            key, rate_followed(snapshot, None, options, rating_lists())
        )


def as_key(options: ImportOptions) -> list[Hashable]:
    values = (getattr(options, each.name) for each in fields(options))
    return [tuple(sorted(each.items())) if isinstance(each, Mapping) else each for each in values]
