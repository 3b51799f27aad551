"""The import page and its JSON route."""

import base64
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlencode

from flask import Blueprint, Response, current_app, make_response, render_template, request
from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message, Sentences
from ratingdesk import waiting
from ratingdesk.forms import lookup
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.base import refuse
from ratingdesk.forms.importing import ImportForm
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.readers.limits import MAX_EXPORT_BYTES, MEGABYTE
from ratingdesk.readers.typed.account import NOT_RECOGNISED
from ratingdesk.site import box, memory
from ratingdesk.site.addresses import as_json, on_site
from ratingdesk.site.catalogue import IMPORT
from ratingdesk.site.errors import refusal
from ratingdesk.site.following.leading import onward_to_event
from ratingdesk.site.importing import wording
from ratingdesk.site.importing.attempt import Attempt, attempt
from ratingdesk.site.importing.export import IMPORT_JSON, addresses_of, csv_response, shown_as_csv
from ratingdesk.site.importing.table import table_context
from ratingdesk.site.ladder.page import drawn, imported
from ratingdesk.site.slots import BUSY

blueprint = Blueprint("importing", __name__)

SMALL_BYTES = 256 * 1024
_WORTH_TIDYING = 0.3  # seconds of work, of which it then adds a tenth
MAX_ECHOED = 2 * MEGABYTE  # of an input that is sent back in the box
# Decoding it takes 80 times its size in memory. Browsers send our forms as multipart.
MAX_URLENCODED = MEGABYTE + 64 * 1024
_LONGEST_OPTION = 128 * 1024  # as in an address
_OPTION_TOO_LONG = Message("An option is far too long. Put your games in this box.")
_SEND_A_FILE = Message(
    "A URL-encoded form is limited to {limit} MB. Send this as a file, in multipart/form-data.",
    limit=MAX_URLENCODED // MEGABYTE,
)


@blueprint.get("/import")
def page() -> Response:
    """Checks any options too, which lets the script do so before a file is sent."""
    form = ImportForm.from_query(request.args)
    return _page(Attempt(form, 200 if form.validate() else 400))


@blueprint.post("/import")
def sent() -> Response:
    return _post(_page)


@blueprint.post("/api/v1/import")
def json() -> Response:
    return _post(_json)


def _post(respond: Callable[[Attempt], Response]) -> Response:
    size = request.content_length or 0
    if request.mimetype == "application/x-www-form-urlencoded" and size > MAX_URLENCODED:
        response = respond(_turned_away(ImportForm.from_query(), _SEND_A_FILE, 413))
    else:
        try:
            with turn():
                response = _answered(respond)
        except ServiceUnavailable as busy:
            # A large paste is not even parsed now; the browser still holds it.
            form = ImportForm.from_query(request.values if size < MAX_ECHOED else None)
            response = respond(_turned_away(form, BUSY, 503))
            response.retry_after = busy.retry_after
    # A browser can go Back to the page that answered a POST only if it may keep it.
    is_page = response.mimetype == "text/html" and not response.location
    response.headers["Cache-Control"] = "private, max-age=0" if is_page else "no-store"
    return response


@contextmanager
def turn() -> Iterator[None]:
    """Small imports have a line of their own, so that no large one keeps them waiting."""
    size = request.content_length or MAX_EXPORT_BYTES  # not all servers know it
    line = "SMALL_IMPORT_SLOTS" if size <= SMALL_BYTES else "IMPORT_SLOTS"
    with current_app.config[line].turn(size):
        start = time.thread_time()
        try:
            yield
        finally:
            if time.thread_time() - start > _WORTH_TIDYING:
                memory.give_back()


def _turned_away(form: ImportForm, why: str, status: int) -> Attempt:
    refuse(form.text, why)
    return Attempt(form, status)


def _answered(respond: Callable[[Attempt], Response]) -> Response:
    options = (
        text for name, text in request.form.items(multi=True) if name not in ("text", "html")
    )
    if max(map(len, options), default=0) > _LONGEST_OPTION:
        return respond(_turned_away(ImportForm.from_query(), _OPTION_TOO_LONG, 413))
    with closing(_sent_form(takes_names=respond is _page)) as form:
        tried = attempt(form, respond is _page and form.format.data != "csv")
        waiting.visit().give_way()
        if form.errors and (event := onward_to_event(form)):
            return Response(status=303, headers={"Location": event})
        if respond is _page and (elsewhere := _from_the_box(form)):
            return elsewhere
        return (
            csv_response(shown_as_csv(tried.answer, form))
            if tried.answer and form.format.data == "csv"
            else respond(tried)
        )


def _from_the_box(form: ImportForm) -> Response | None:
    if list(form.errors) != ["text"] or form.into.data or form.rating.data is not None:
        return None
    text = form.text.data or ""
    offer = box.offer_for(text, NOT_RECOGNISED in form.text.errors)
    if only := offer.only:
        return Response(status=303, headers={"Location": on_site(only)})
    if offer.links or offer.players:
        page = IMPORT._replace(title=offer.question)
        return make_response(
            render_template("pages/choices.html", page=page, offer=offer, text=text)
        )
    form.text.errors = [Sentences(offer.advice, *form.text.errors)]
    return None


def _sent_form(takes_names: bool) -> ImportForm:
    form = ImportForm.with_every_field(request.values)
    if takes_names and lookup.lookups(form):
        with closing(form) as typed:
            form = ImportForm.from_query(lookup.with_pick(typed, request.values))
    form.file.data = [each for each in request.files.getlist("file") if each]
    return form


def _json(tried: Attempt) -> Response:
    if tried.answer is None:
        return refusal(tried.form.errors, tried.status)
    return Response(as_json(IMPORT_JSON, tried.answer), mimetype="application/json")


def _page(tried: Attempt) -> Response:
    form, status, answer, account = tried
    if answer and answer.onward:
        result = on_site(address_of(answer.onward))
        location = on_site(form.adding_address(result)) if form.into.data else result
        return Response(status=303, headers={"Location": location + _names(answer)})
    if answer and answer.is_ladder:
        return drawn(imported(form, answer, _is_echoed(form)))
    has_table = answer and not (answer.lacks_rating or answer.asks_first)
    page = render_template(
        "modes/import.html",
        page=IMPORT._replace(title=answer.title) if answer and has_table else IMPORT,
        form=form,
        answer=answer,
        account=account,
        choices=[each.choices() for each in lookup.lookups(form)]
        if request.method == "POST"
        else [],
        is_echoed=_is_echoed(form),
        wording=wording,
        **(_table(answer, form) if answer and has_table else {}),
    )
    return make_response(page, status)


def _table(answer: RatedTournament, form: ImportForm) -> dict[str, object]:
    # An input that the page cannot send again brings its CSV along.
    download = None if _is_echoed(form) else base64.b64encode(shown_as_csv(answer, form)).decode()
    context = table_context(answer, form.search())
    return {"download": download, "addresses": addresses_of(answer), **context}


def _is_echoed(form: ImportForm) -> bool:
    return len(form.text.data or "") <= MAX_ECHOED


def _names(answer: RatedTournament) -> str:
    """For a script that has asked, which takes them out of the address again."""
    names = {"event": answer.event.name, "player": answer.subject and answer.subject.name}
    known = {key: each for key, each in names.items() if each}
    return f"#{urlencode(known)}" if known and request.form.get("named") else ""
