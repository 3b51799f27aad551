"""The players that fit a name, as it is being typed."""

from flask import Blueprint, Response, abort, make_response, render_template, request

from calculators.fide.rules import SPEEDS
from ratingdesk import clock
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.lists import rating_lists
from ratingdesk.forms.lookup import Lookup
from ratingdesk.site.players import PlayersForm

blueprint = Blueprint("suggestions", __name__)
_LARGEST_BODY = 4096


class SuggestionsForm(PlayersForm):
    speed = ChoiceField("", dict.fromkeys(SPEEDS, ""))


@blueprint.post("/suggestions")
def options() -> Response:
    if not rating_lists().months:
        abort(404)
    request.max_content_length = _LARGEST_BODY
    form = SuggestionsForm.from_query(request.form)
    month = form.month.data or clock.this_month()
    lookup = Lookup("", "", 0, "", form.q.data or "", month, form.speed.data)
    page = render_template("suggestions.html", choices=lookup.choices())
    return make_response(page, {"Cache-Control": "no-store"})
