"""From a sent form to an answer, or to the errors on its fields."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.forms.base import refuse
from ratingdesk.importing.answer import ImportAnswer, conclude
from ratingdesk.importing.earlier import EarlierInput
from ratingdesk.importing.form import ImportForm
from ratingdesk.importing.occasion import settle
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers import registry
from ratingdesk.readers.errors import ReadError, StoppedError, TooLargeError
from ratingdesk.readers.model import Kind, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.web.language import current_language

_STATUSES = {TooLargeError: 413, StoppedError: 503}


class Attempt(NamedTuple):
    """`form.text` then holds what was read, so that an option can be changed without the file."""

    form: ImportForm
    status: int = 200
    answer: ImportAnswer | None = None


def attempt(form: ImportForm) -> Attempt:
    is_file, typed = bool(form.file.data), (form.text.data or "").strip()
    earlier = EarlierInput.parse(form.earlier.data) if form.earlier.data else None
    try:
        sheets = _uploaded(form) if is_file else []
        text = sheets[0].text if sheets else typed
        if earlier and text and not earlier.is_edited_into(text):
            form.start_clean(earlier)
        form.validate()
        reading = _read(form, sheets) if is_file else _read_paste(form)
    except ReadError as error:
        refuse(form.file if is_file else form.text, error.message)
        return Attempt(form, _STATUSES.get(type(error), 400))
    if is_file and (typed or form.html.data) and not (earlier and earlier.is_edited_into(typed)):
        reading = reading.with_notes(NOTES[Code.FILE_WINS])
    reading, occasion = settle(reading, form)
    if form.errors:
        return Attempt(form, 400)
    form.earlier.data = str(EarlierInput.of(form.text.data or "", form.chosen_options()))
    return Attempt(form, 200, conclude(reading, occasion))


def _uploaded(form: ImportForm) -> list[Document]:
    if not (content := form.file.data.read()):
        raise ReadError(Message("The file is empty."))
    return registry.documents(content)


def _read(form: ImportForm, sheets: list[Document]) -> Tournament:
    if len(sheets) == 1 and not (form.file.data and form.text.data):
        form.text.data = sheets[0].text  # to be mended there, if it is refused
    options = replace(form.reading_options, language=getattr(current_language(), "code", "en"))
    sheet, reading = registry.read_first(sheets, options)
    form.text.data = sheet.text
    return reading


def _read_paste(form: ImportForm) -> Tournament:
    """The clipboard's HTML keeps a table's cells, where its plain text may not."""
    plain = form.text.data or ""
    if not (plain.strip() or form.html.data):
        raise ReadError(Message("Paste your games, or choose a file."))
    if not plain.strip():
        return _read(form, registry.documents(form.html.data or ""))
    if form.html.data:
        with suppress(ReadError):
            if (
                reading := _read(form, registry.documents(form.html.data))
            ).facts.kind is not Kind.LINES:
                return reading
        form.text.data = plain
    return _read(form, registry.documents(plain))
