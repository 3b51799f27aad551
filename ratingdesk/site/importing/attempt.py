"""From a sent form to an answer, or to the errors on its fields."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk import waiting
from ratingdesk.forms.base import refuse
from ratingdesk.forms.earlier import EarlierInput
from ratingdesk.forms.fields import labelled
from ratingdesk.forms.importing import ImportForm
from ratingdesk.forms.lists import rating_lists
from ratingdesk.notes import NOTES, Code
from ratingdesk.rating.account import Account, account_in
from ratingdesk.rating.options import ImportOptions, SpeedError
from ratingdesk.rating.terms import settle
from ratingdesk.rating.tournament import RatedTournament, conclude
from ratingdesk.readers import registry, several
from ratingdesk.readers.errors import ReadError, StoppedError, TooLargeError
from ratingdesk.readers.model import Kind, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.site import defaults
from ratingdesk.site.ladder.sheet import settings_in
from ratingdesk.site.prefixes import page_code

_STATUSES = {TooLargeError: 413, StoppedError: 503}


class Attempt(NamedTuple):
    """`form.text` then holds what was read, so that an option can be changed without the file."""

    form: ImportForm
    status: int = 200
    answer: RatedTournament | None = None
    account: Account | None = None  # in place of the answer, which estimates every game too


def attempt(form: ImportForm, is_for_page: bool) -> Attempt:
    form.validate()
    try:
        tournament = _read(form)
        if form.errors:
            return Attempt(form, 400)
        if is_for_page:
            defaults.fill_in(form, tournament.facts)
        tournament, terms = settle(
            tournament, form.parsed(), rating_lists(), partial(_read_again, form)
        )
    except ReadError as error:
        refuse(form.file if form.file.data else form.text, error.message)
        return Attempt(form, _STATUSES.get(type(error), 400))
    except SpeedError as error:
        refuse(form.speed, labelled(form.speed, error.args[0]))
        return Attempt(form, 400)
    waiting.visit().give_way()
    form.earlier.data = str(EarlierInput.of(form.text.data or "", form.chosen_options()))
    if is_for_page and (account := account_in(tournament, terms.system)):
        return Attempt(form, account=account)
    return Attempt(form, answer=conclude(tournament, terms))


def _read(form: ImportForm) -> Tournament:
    typed = (form.text.data or "").strip()
    earlier = EarlierInput.parse(form.earlier.data) if form.earlier.data else None
    sheets = _files(form)
    text = sheets[0].text if sheets else typed
    if earlier and text and not earlier.is_edited_into(text):
        form.start_clean(earlier)
    if not form.file.data:
        return _read_paste(form)
    tournament = _read_sheets(form, sheets)
    is_paste_unread = (typed or form.html.data) and not (earlier and earlier.is_edited_into(typed))
    return tournament.with_notes(NOTES[Code.FILE_WINS]) if is_paste_unread else tournament


def _files(form: ImportForm) -> list[Document]:
    contents = [file.read() for file in form.file.data or ()]
    return several.documents(contents, form.parsed().for_readers(page_code())) if contents else []


def _read_again(form: ImportForm, options: ImportOptions) -> Tournament:
    return registry.read_first([Document(form.text.data or "")], options.for_readers(page_code()))[
        1
    ]


def _read_paste(form: ImportForm) -> Tournament:
    """The clipboard's HTML keeps a table's cells, where its plain text may not."""
    plain, html = form.text.data or "", form.html.data or ""
    if not (plain.strip() or html):
        raise ReadError(Message("Paste your games, or choose a file."))
    if plain.strip() and html:
        with suppress(ReadError):
            tournament = _read_sheets(form, registry.documents(html))
            if tournament.facts.kind is not Kind.LINES:
                return tournament
        form.text.data = plain
    return _read_sheets(form, registry.documents(plain if plain.strip() else html))


def _read_sheets(form: ImportForm, sheets: list[Document]) -> Tournament:
    if len(sheets) == 1 and not (form.file.data and form.text.data):
        form.text.data = sheets[0].text  # to be mended there, if it is refused
    form.take_ladder(settings_in(sheets[0].text) if sheets else {})
    sheet, tournament = registry.read_first(sheets, form.parsed().for_readers(page_code()))
    form.text.data = sheet.text
    return tournament
