"""What the template of an event's table needs besides the answer."""

from ratingdesk.rating.finding import FILTERS, Finder, Search
from ratingdesk.rating.remarks import TableRemarks
from ratingdesk.rating.tournament import RatedTournament


def table_context(answer: RatedTournament, search: Search) -> dict[str, object]:
    return {
        "finder": Finder(answer.players, search, answer.terms.month.year),
        "remarks": TableRemarks(answer.players),
        "filter_labels": FILTERS,
    }
