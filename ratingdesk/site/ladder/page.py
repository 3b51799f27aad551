"""What a ladder's page shows, whether an import or its own form led to it."""

from typing import NamedTuple
from urllib.parse import urlencode

from flask import Response, make_response, render_template, request
from werkzeug.datastructures import MultiDict

from calculators.messages import Message
from ratingdesk.forms.importing import ImportForm
from ratingdesk.forms.ladder import LadderForm
from ratingdesk.rating.ladder_book import Book, Line, book_of
from ratingdesk.rating.ladder_week import Week, week_of
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.site.catalogue import LADDER
from ratingdesk.site.ladder import sheet

_FEWEST_LISTED, _MOST_LISTED = 10, 100  # of the latest games


class Ladder(NamedTuple):
    form: LadderForm
    book: Book = Book((), {})
    week: Week = Week(None, None, [])
    notes: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self.form.name.data or Message("Club ladder")

    @property
    def names(self) -> list[str]:
        """By the players' places in the input."""
        return list(self.book.starts)

    @property
    def options(self) -> str:
        """As the device keeps them."""
        chosen = {name: value for name in ("rating", "k") if (value := self.form[name].data)}
        return urlencode({"method": "sequential", **chosen})

    @property
    def latest(self) -> list[Line]:
        """Newest first: all of the week's, and some before if those are few."""
        first, lines = self.week.first, self.book.lines
        in_week = sum(bool(first and each.day and each.day >= first) for each in lines)
        return list(lines[::-1][: min(_MOST_LISTED, max(_FEWEST_LISTED, in_week))])


def ladder_of(form: LadderForm, answer: RatedTournament) -> Ladder:
    """`answer` is the form's text, rated."""
    tournament = answer.tournament
    days = tournament.facts.days or ()
    book, week = book_of(tournament.entries, days), week_of(answer.players, days)
    return Ladder(form, book, week, tuple(answer.notes))


def imported(sent: ImportForm, answer: RatedTournament, is_echoed: bool) -> Ladder:
    text = sent.text.data or ""
    settings = {name: str(sent.data_of(name) or "") for name in ("rating", "k")}
    # A change of language sends the ladder's own form here.
    values = sheet.settings_in(text) | request.form.to_dict() | settings | {"text": text}
    ladder = ladder_of(LadderForm.from_query(MultiDict(values)), answer)
    if not is_echoed:
        ladder.form.text.data = sheet.written(ladder.book)
    return ladder


def drawn(ladder: Ladder, said: str = "", added: Line | None = None) -> Response:
    page = render_template(
        "modes/import.html",
        page=LADDER._replace(title=ladder.title),
        form=ladder.form,
        ladder=ladder,
        said=said,
        added=added,
    )
    return make_response(page, 400 if ladder.form.errors else 200)
