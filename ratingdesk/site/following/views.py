"""The event's table, a player's live page, and their JSON."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from flask import Blueprint, Response, current_app, make_response, render_template, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import labelled
from ratingdesk.forms.following import FollowForm
from ratingdesk.rating.options import SpeedError
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.assembly import OldTeamEventError
from ratingdesk.remote.cache import Copy
from ratingdesk.remote.errors import (
    CrowdedError,
    FollowingError,
    NoSuchEventError,
    NoSuchPlayerError,
)
from ratingdesk.remote.follower import Follower
from ratingdesk.remote.locating import located
from ratingdesk.site.addresses import absolute, as_json, on_site
from ratingdesk.site.catalogue import EVENT
from ratingdesk.site.errors import refusal, with_retry
from ratingdesk.site.following import repeats
from ratingdesk.site.following.answer import FOLLOWED_JSON, FollowedAnswer, answer_for
from ratingdesk.site.following.live import live_page
from ratingdesk.site.headers import is_embedded
from ratingdesk.site.importing.export import addresses_of, csv_response, shown_as_csv
from ratingdesk.site.importing.table import table_context
from ratingdesk.site.people.members import followed_member
from ratingdesk.site.people.table import Group

blueprint = Blueprint("following", __name__)

TURNED_OFF = Message(
    "This copy of Rating Desk does not fetch other sites. On chess-results, open your name for "
    "your card, or open a crosstable. Select all of that page, copy it, and paste it here."
)
_FILED_UNDER = {NoSuchEventError: "tnr", NoSuchPlayerError: "snr", OldTeamEventError: "link"}


class _Outcome(NamedTuple):
    form: FollowForm
    answer: FollowedAnswer | None = None
    failure: FollowingError | None = None

    @property
    def status(self) -> int:
        return self.failure.status if self.failure else 400 if self.form.errors else 200


@blueprint.get("/event")
def page() -> Response:
    is_embedded()  # which holds for a repeated answer too
    if found := _repeated(asks_again=request.args.get("format") != "csv"):
        return found
    form = FollowForm.from_query(request.args)
    return _page(_Outcome(form)) if form.is_blank else _follow(form, _page)


@blueprint.get("/api/v1/event")
def json() -> Response:
    return _repeated(asks_again=False) or _follow(FollowForm.from_query(request.args), _json)


def _repeated(asks_again: bool) -> Response | None:
    follower = current_app.config["FOLLOWER"]
    return repeats.repeated(follower, asks_again) if follower else None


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
        response = _answered(form, follower, respond)
    except (FollowingError, ServiceUnavailable) as error:
        failure = error if isinstance(error, FollowingError) else CrowdedError(10)
        response = with_retry(respond(_Outcome(form, failure=failure)), failure)
        if failure.is_progress:
            response.headers["Refresh"] = str(failure.retry_after)
    response.headers.update(repeats.ALWAYS)
    return response


def _answered(
    form: FollowForm, follower: Follower, respond: Callable[[_Outcome], Response]
) -> Response:
    asks_again = respond is _page and form.format.data != "csv"
    followed, copy = located(follower, form.followed, form.who.data, asks_again)
    if not form.errors and (found := repeats.unchanged(copy)):
        return found
    answer = None if form.errors else _rated(form, followed, copy)
    if form.errors and respond is _page:
        sound = [pair for pair in request.args.items(multi=True) if pair[0] not in form.errors]
        answer = _rated(FollowForm.from_query(MultiDict(sound)), followed, copy)
    # Drawing a whole table is as much work as an import.
    with nullcontext() if followed.snr else current_app.config["TABLE_SLOTS"].turn():
        if found := repeats.drawn(copy):
            return found
        is_csv = answer and not form.errors and form.format.data == "csv"
        if answer and is_csv:
            return repeats.tagged(csv_response(shown_as_csv(answer, form)), copy)
        return repeats.tagged(respond(_Outcome(form, answer)), copy)


def _rated(form: FollowForm, followed: Followed, copy: Copy) -> FollowedAnswer | None:
    try:
        return answer_for(form, followed, copy)
    except SpeedError as error:
        refuse(form.speed, labelled(form.speed, error.args[0]))
        return None


def _json(outcome: _Outcome) -> Response:
    if failure := outcome.failure:
        name = next((n for kind, n in _FILED_UNDER.items() if isinstance(failure, kind)), "server")
        return refusal({name: [failure.message]}, outcome.status)
    if outcome.answer is None:
        return refusal(outcome.form.errors, outcome.status)
    answer = outcome.answer.for_json()
    return Response(as_json(FOLLOWED_JSON, answer), mimetype="application/json")


def _page(outcome: _Outcome) -> Response:
    form, answer, failure = outcome
    if is_embedded():
        page = _embedded(outcome)
    elif answer is None:
        page = render_template(
            "following/start.html",
            page=EVENT,
            form=form,
            failure=failure,
            typed=" ".join(request.args.getlist("link")),
            turned_off=TURNED_OFF,
        )
    elif answer.subject and answer.subject.page and form.into.data:
        own = address_of(answer.subject.page) if form.adds_games else answer.addresses.here
        adding = form.adding_address(on_site(own))
        return Response(status=303, headers={"Location": on_site(adding)})
    elif answer.subject:
        live = live_page(answer, answer.subject)
        page = render_template(
            "following/player.html",
            page=EVENT,
            form=form,
            answer=answer,
            live=live,
            asking=live.asking,
            headline=live.headline,
            link=absolute(on_site(answer.addresses.here)),
        )
    else:
        page = render_template(
            "following/table.html",
            page=EVENT._replace(title=answer.title),
            form=form,
            answer=answer,
            addresses=addresses_of(answer) if form.adds_games else {},
            **table_context(answer, form.search(), answer.addresses.settled),
        )
    return make_response(page, outcome.status)


def _embedded(outcome: _Outcome) -> str:
    form, answer, failure = outcome
    render = partial(render_template, "people/embed.html", form=form, failure=failure)
    if answer is None:
        return render(page=EVENT)
    members = [
        followed_member(each, answer.followed, answer.copy, answer.addresses)
        for each in answer.shown(form.search(), form.sort.data)
    ]
    return render(page=EVENT._replace(title=answer.title), group=Group(members))
