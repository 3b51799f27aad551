"""The page and the JSON route of every mode."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Response,
    make_response,
    render_template,
    request,
    url_for,
)
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ServiceUnavailable

from ratingdesk.forms import edits, lookup
from ratingdesk.forms.addresses import form_address
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.fields import is_given
from ratingdesk.forms.games import GamesForm
from ratingdesk.remote.errors import FollowingError
from ratingdesk.site import defaults
from ratingdesk.site.addresses import LARGEST_FORM, absolute, as_json, on_site
from ratingdesk.site.caching import cacheable
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.errors import refusal, with_retry
from ratingdesk.site.modes.base import Mode

pages = Blueprint("modes", __name__)
api = Blueprint("api", __name__, url_prefix="/api/v1")


def _add_routes(mode: Mode) -> None:
    pages.add_url_rule(f"/{mode.slug}", mode.slug, partial(_with_form, _page, mode))
    pages.add_url_rule(f"/{mode.slug}", f"{mode.slug}-sent", partial(_sent, mode), methods=["POST"])
    api.add_url_rule(f"/{mode.slug}", mode.slug, partial(_with_form, _json, mode))


def _with_form(respond: Callable[[Mode, CalculatorForm], Response], mode: Mode) -> Response:
    with closing(mode.form.from_query(request.args)) as form:
        return respond(mode, form)


def _page(mode: Mode, form: CalculatorForm) -> Response:
    render = partial(render_template, f"modes/{mode.slug}.html", page=mode, form=form)
    if isinstance(form, GamesForm) and edits.is_asked_for(request.args):
        try:
            return _to_address(mode, _edited(mode, request.args))
        except edits.EditError as error:
            return make_response(render(obstacle=error.args[0]), 400)
    if other := form.better_page():
        return Response(status=303, headers={"Location": on_site(other)})
    if form.awaits_answer:
        return make_response(render(form=defaults.blank(mode.form) if form.is_blank else form))
    if not form.validate():
        # A link that fills in the player leaves the rest to them, which is no mistake.
        if request.args.get("fill") and not any(each.errors and is_given(each) for each in form):
            return make_response(render(form=mode.form.from_query(request.args)))
        return make_response(render(), 400)

    def respond() -> Response:
        answer, link = mode.answer(form.parsed()), absolute(on_site(form_address(mode.slug, form)))
        asking = answer.asking()
        headline = asking.headline if asking else answer.headline()
        return make_response(render(answer=answer, headline=headline, asking=asking, link=link))

    try:
        return cacheable(form, respond, "names" if form.takes_names else "")
    except ServiceUnavailable as busy:
        return make_response(render(obstacle=busy.description), 503, busy.get_headers())
    except FollowingError as failure:
        if failure.parameter in form:
            refuse(form[failure.parameter], failure.message)
        return with_retry(make_response(render(obstacle=failure.message), failure.status), failure)


def _sent(mode: Mode) -> Response:
    """A form that may hold names. Once it holds numbers alone, it becomes an address."""
    request.max_content_length = LARGEST_FORM
    query = MultiDict([pair for pair in request.form.items(multi=True) if pair[0] != "add"])
    query = _edited(mode, lookup.with_pick(mode.form.with_every_field(query), query))
    # The next opponent is a row by now.
    query = lookup.with_pick(mode.form.with_every_field(query), query)
    form = mode.form.from_query(query)
    if not lookup.holds_name(form):
        return _to_address(mode, query)
    choices = [name.choices() for name in lookup.lookups(form)]
    status = 200 if choices or form.validate() else 400
    page = render_template(f"modes/{mode.slug}.html", page=mode, form=form, choices=choices)
    return make_response(page, status, {"Cache-Control": "private, max-age=0"})


def _edited(mode: Mode, query: "MultiDict[str, str]") -> "MultiDict[str, str]":
    if issubclass(mode.form, GamesForm) and edits.is_asked_for(query):
        return MultiDict(edits.edited(mode.form.with_every_field(query), query))
    return query


def _to_address(mode: Mode, query: "MultiDict[str, str]") -> Response:
    form = mode.form.from_query(query)
    typed = f"{url_for(mode.endpoint)}?{urlencode(list(query.items(multi=True)))}"
    location = on_site(form_address(mode.slug, form)) if form.validate() else typed
    return Response(status=303, headers={"Location": location})


def _json(mode: Mode, form: CalculatorForm) -> Response:
    if not form.validate():
        return refusal(form.errors, 400)

    def respond() -> Response:
        answer = mode.answer(form.parsed())
        return Response(
            as_json(mode.json, answer, locate=answer.address_of), mimetype="application/json"
        )

    try:
        return cacheable(form, respond)
    except FollowingError as failure:
        return with_retry(refusal({failure.parameter: [failure.message]}, failure.status), failure)


for each in MODES:
    _add_routes(each)
