"""An import's answer as JSON and as CSV."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from flask import Response
from pydantic import TypeAdapter

from calculators.messages import Message
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.importing import ImportForm
from ratingdesk.rating.doubts import MOST_SIDE_BY_SIDE, Alternative
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.prospects import Prospect
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.site.addresses import absolute, on_site
from ratingdesk.site.language import translated

IMPORT_JSON = TypeAdapter(RatedTournament)

OTHER_FIGURES = (
    Message("Assumed"),
    *(
        Message("{label} ({number})", label=label, number=number)
        for number in (2, 3)
        for label in (Message("Change"), Message("New rating"), Message("Assumed"))
    ),
)
_HEADINGS = (
    Message("Name"),
    Message("Rating"),
    Message("Score"),
    Message("K"),
    Message("Change"),
    Message("New rating"),
    Message("Performance"),
    Message("Games rated"),
    Message("Games left out"),
    Message("Link"),
    Message("Section"),
    Message("Start number"),
    Message("FIDE id"),
    Message("Title"),
    Message("Federation"),
    Message("K source"),
    Message("Above expected"),
    Message("First rating"),
    Message("Norms made"),
    Message("Norms in reach"),
    *OTHER_FIGURES,
)
# A spreadsheet that splits at another separator starts a cell wherever it finds one.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;,|\t\r\n]))(?=[ "]*[=+\-@])|^(?= *[\t\r])""")


def addresses_of(answer: RatedTournament) -> dict[int, str]:
    """Of the players' own pages, by their places."""
    return {each.place: address_of(card) for each in answer.players if (card := each.page)}


def csv_response(content: bytes) -> Response:
    disposition = {"Content-Disposition": 'attachment; filename="ratings.csv"'}
    return Response(content, mimetype="text/csv", headers=disposition)


def shown_as_csv(answer: RatedTournament, form: ImportForm) -> bytes:
    """The players whom the page shows, in its order."""
    return csv_bytes(answer, absolute(on_site("")), answer.shown(form.search(), form.sort.data))


def csv_bytes(answer: RatedTournament, site: str, players: Iterable[ImportedPlayer]) -> bytes:
    """With the byte order mark that makes Excel read UTF-8. Its links lead to `site`."""
    report = answer.report
    made = _titles(each for each in report.norms if each.achieved)
    in_reach = _titles(each for each in report.norms if not each.achieved)
    first_ratings = {each.place: each.rating for each in report.first_ratings}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(translated, _HEADINGS))
    for each in players:
        is_asked = each.doubts and each.scorecard
        rated = [row.reason for row in each.working].count(None)
        figures = (each.rating, each.score, each.k, each.change, each.new_rating, each.performance)
        writer.writerow(
            (
                as_text(each.name),
                *map(as_figure, figures),
                rated,
                len(each.working) - rated,
                site + address_of(each.page) if each.page else None,
                as_text(each.section),
                each.number,
                each.fide_id,
                each.title,
                each.fed,
                each.k_source,
                as_figure(each.above_expected),
                first_ratings.get(each.place),
                " ".join(made.get(each.place, ())) or each.us_norm,
                " ".join(in_reach.get(each.place, ())),
                *other_figures(each.doubts[0].side_by_side if is_asked else []),
            )
        )
    return text.getvalue().encode("utf-8-sig", "replace")


def other_figures(answers: Sequence[Alternative]) -> list[str]:
    """What a figure assumes, and those for the other answers to that doubt."""
    cells = [
        cell
        for each in answers
        for cell in (as_figure(each.change), as_figure(each.new_rating), translated(each.label))
    ]
    return [*cells, *[""] * (3 * MOST_SIDE_BY_SIDE - len(cells))][2:]


def _titles(prospects: Iterable[Prospect]) -> dict[int, list[str]]:
    titles = defaultdict(list)
    for each in prospects:
        titles[each.place].append(each.title)
    return titles


def as_figure(value: float | None) -> str:
    return "" if value is None else f"{round(value, 2) + 0:g}"


def as_text(cell: str | None) -> str:
    return _FORMULA_START.sub("'", cell) if cell else ""
