"""The event's table, a player's live page, and their JSON."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from flask import Blueprint, Response, current_app, make_response, render_template, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message
from ratingdesk.following.answer import FOLLOWED_JSON, FollowedAnswer, answer_for
from ratingdesk.following.errors import (
    CrowdedError,
    FollowingError,
    NoSuchEventError,
    NoSuchPlayerError,
)
from ratingdesk.following.follower import Follower
from ratingdesk.following.form import FollowForm
from ratingdesk.following.live import LivePage
from ratingdesk.forms.base import refuse
from ratingdesk.importing.export import csv_bytes
from ratingdesk.importing.table import table_context
from ratingdesk.web.addresses import absolute
from ratingdesk.web.catalogue import EVENT
from ratingdesk.web.errors import refusal

blueprint = Blueprint("following", __name__)

TURNED_OFF = Message(
    "This copy of Rating Desk does not fetch other sites. On chess-results, open your name for "
    "your card, or open a crosstable. Select all of that page, copy it, and paste it here."
)
_FILED_UNDER = {NoSuchEventError: "tnr", NoSuchPlayerError: "snr"}


class _Outcome(NamedTuple):
    form: FollowForm
    answer: FollowedAnswer | None = None
    failure: FollowingError | None = None

    @property
    def status(self) -> int:
        return self.failure.status if self.failure else 400 if self.form.errors else 200


@blueprint.get("/event")
def page() -> Response:
    form = FollowForm.from_query(request.args)
    return _page(_Outcome(form)) if form.is_blank else _follow(form, _page)


@blueprint.get("/api/v1/event")
def json() -> Response:
    return _follow(FollowForm.from_query(request.args), _json)


def _follow(form: FollowForm, respond: Callable[[_Outcome], Response]) -> Response:
    follower: Follower | None = current_app.config["FOLLOWER"]
    if follower is None:
        refuse(form.link, TURNED_OFF)
    # A mistake in an option leaves the visitor on their page, but is no reason to fetch an event.
    is_valid = follower and form.validate()
    stays = follower and respond is _page and form.names_an_event and follower.holds(form.followed)
    if follower is None or not (is_valid or stays):
        return respond(_Outcome(form))
    try:
        with current_app.config["FOLLOWING_SLOTS"].turn():
            response = _answered(form, follower, respond)
    except (FollowingError, ServiceUnavailable) as error:
        failure = error if isinstance(error, FollowingError) else CrowdedError(10)
        response = respond(_Outcome(form, failure=failure))
        if failure.status >= 500:
            response.retry_after = failure.retry_after
    response.headers["Cache-Control"] = "no-cache"
    response.headers["X-Robots-Tag"] = "noindex, nofollow"  # names, and a fetch for each link
    return response


def _answered(
    form: FollowForm, follower: Follower, respond: Callable[[_Outcome], Response]
) -> Response:
    copy = follower.copy(form.followed)
    # A whole table is as much work as an import.
    with nullcontext() if form.followed.snr else current_app.config["TABLE_SLOTS"].turn():
        answer = None if form.errors else answer_for(form, copy)
        if form.errors and respond is _page:
            sound = [pair for pair in request.args.items(multi=True) if pair[0] not in form.errors]
            answer = answer_for(FollowForm.from_query(MultiDict(sound)), copy)
        elif answer and form.format.data == "csv":
            disposition = {"Content-Disposition": 'attachment; filename="ratings.csv"'}
            return Response(csv_bytes(answer), mimetype="text/csv", headers=disposition)
        return respond(_Outcome(form, answer))


def _json(outcome: _Outcome) -> Response:
    if failure := outcome.failure:
        name = _FILED_UNDER.get(type(failure), "server")
        return refusal({name: [failure.message]}, outcome.status)
    if outcome.answer is None:
        return refusal(outcome.form.errors, outcome.status)
    answer = outcome.answer.with_warnings_as_notes()
    return Response(FOLLOWED_JSON.dump_json(answer), mimetype="application/json")


def _page(outcome: _Outcome) -> Response:
    form, answer, failure = outcome
    if answer is None:
        page = render_template(
            "following/start.html",
            page=EVENT,
            form=form,
            failure=failure,
            typed=" ".join(request.args.getlist("link")),
            turned_off=TURNED_OFF,
        )
    elif answer.subject and answer.subject.url and form.into.data:
        return Response(status=303, headers={"Location": form.adding_address(answer.subject.url)})
    elif answer.subject:
        live = LivePage(answer, answer.subject)
        page = render_template(
            "following/player.html",
            page=EVENT,
            form=form,
            answer=answer,
            live=live,
            headline=live.headline(),
            link=absolute(answer.own_address),
        )
    else:
        is_live = answer.is_team_list or not form.into.data
        page = render_template(
            "following/table.html",
            page=EVENT._replace(title=answer.title),
            form=form,
            answer=answer.leading_to_live_pages() if is_live else answer,
            **table_context(answer, form),
        )
    return make_response(page, outcome.status)
