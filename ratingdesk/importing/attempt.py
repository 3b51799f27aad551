"""From a sent form to an answer, or to the errors on its fields."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.forms.base import refuse
from ratingdesk.importing.answer import ImportAnswer, conclude
from ratingdesk.importing.form import ImportForm
from ratingdesk.importing.occasion import settle
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers import registry
from ratingdesk.readers.errors import ReadError, StoppedError, TooLargeError
from ratingdesk.readers.model import Kind, Tournament
from ratingdesk.web.language import current_language

_STATUSES = {TooLargeError: 413, StoppedError: 503}


class Attempt(NamedTuple):
    """`form.text` then holds what was read, so that an option can be changed without the file."""

    form: ImportForm
    status: int = 200
    answer: ImportAnswer | None = None


def attempt(form: ImportForm) -> Attempt:
    form.validate()
    uploaded = form.file.data.read() if form.file.data else b""
    has_paste = bool((form.text.data or "").strip() or form.html.data)
    is_file = bool(uploaded or (form.file.data and not has_paste))
    try:
        if not (uploaded or has_paste):
            empty = Message("The file is empty.")
            raise ReadError(empty if is_file else Message("Paste your games, or choose a file."))
        reading = _read(form, uploaded) if uploaded else _read_paste(form)
    except ReadError as error:
        refuse(form.file if is_file else form.text, error.message)
        return Attempt(form, _STATUSES.get(type(error), 400))
    if uploaded and has_paste:
        reading = reading.with_notes(NOTES[Code.FILE_WINS])
    reading, occasion = settle(reading, form)
    return Attempt(form, 400) if form.errors else Attempt(form, 200, conclude(reading, occasion))


def _read(form: ImportForm, source: str | bytes) -> Tournament:
    sheets = registry.documents(source)
    if len(sheets) == 1 and (isinstance(source, str) or not form.text.data):
        form.text.data = sheets[0].text  # to be mended there, if it is refused
    options = replace(form.reading_options, language=getattr(current_language(), "code", "en"))
    sheet, reading = registry.read_first(sheets, options)
    form.text.data = sheet.text
    return reading


def _read_paste(form: ImportForm) -> Tournament:
    """The clipboard's HTML keeps a table's cells, where its plain text may not."""
    plain = form.text.data or ""
    if not plain.strip():
        return _read(form, form.html.data or "")
    if form.html.data:
        with suppress(ReadError):
            if (reading := _read(form, form.html.data)).facts.kind is not Kind.LINES:
                return reading
        form.text.data = plain
    return _read(form, plain)
