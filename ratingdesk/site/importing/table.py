"""What the template of an event's table needs besides the answer."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from calculators.places import places_by
from ratingdesk.forms.addresses import address_of
from ratingdesk.rating.finding import FILTERS, Search
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.remarks import TableRemarks
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.tournament import RatedTournament

Settled = Callable[[ImportedPlayer, Scorecard], str | None]
"""Where an answer to a player's doubt leads."""


def _own_page(player: ImportedPlayer, card: Scorecard) -> str | None:
    return address_of(card) if card.has_address else None


def _places(players: Sequence[ImportedPlayer]) -> dict[int, int]:
    """By points, within each section."""
    sections: dict[str | None, dict[int, float]] = defaultdict(dict)
    for each in players:
        sections[each.section][each.place] = each.score
    ranked = (places_by(e) for e in sections.values() if len(e) > 1 and any(e.values()))
    return {player: place for each in ranked for player, place in each.items()}


def table_context(
    answer: RatedTournament, search: Search, settled: Settled = _own_page
) -> dict[str, object]:
    return {
        "finder": answer.finder(search),
        "remarks": TableRemarks(answer.players),
        "filter_labels": FILTERS,
        "settled": settled,
        "places": _places(answer.players),
    }
