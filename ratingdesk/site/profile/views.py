"""A player's page and its JSON."""

from contextlib import closing

from flask import Blueprint, Response, make_response, render_template, request

from calculators.messages import Sentences
from ratingdesk.forms.lists import rating_lists
from ratingdesk.ratinglist.model import ListError
from ratingdesk.ratinglist.store import NO_LIST
from ratingdesk.site.addresses import absolute, on_site
from ratingdesk.site.errors import Failure, refusal
from ratingdesk.site.following.repeats import ALWAYS
from ratingdesk.site.profile import onward, wording
from ratingdesk.site.profile.answer import PROFILE_JSON, TITLE, Profile, profile_of
from ratingdesk.site.profile.finding import PATH, NotListedError, ProfileForm, card_of

blueprint = Blueprint("profile", __name__)


@blueprint.get(PATH, endpoint="page")
@blueprint.get(f"/api/v1{PATH}", endpoint="json")
def player() -> Response:
    with closing(ProfileForm.from_query(request.args)) as form:
        response = _answered(form)
    response.headers.update(ALWAYS)
    return response


def _answered(form: ProfileForm) -> Response:
    if not rating_lists().months:
        return _refused({"list": [NO_LIST]}, 404)
    if not form.validate():
        return _refused({each.name: list(each.errors) for each in form if each.errors}, 400)
    try:
        profile = profile_of(form.id.value)
    except NotListedError as error:
        return _refused({"id": [error.message]}, 404)
    except ListError as error:
        return _refused({"list": [error.message]}, 503)
    if request.path != PATH:
        return Response(PROFILE_JSON.dump_json(profile), mimetype="application/json")
    return make_response(_drawn(profile, form.speed.data))


def _refused(errors: dict[str, list[str]], status: int) -> Response:
    if request.path != PATH:
        return refusal(errors, status)
    failure = Failure(TITLE, Sentences(*(each for found in errors.values() for each in found)), "")
    return make_response(render_template("pages/failure.html", page=failure, status=status), status)


def _drawn(profile: Profile, speed: str | None) -> str:
    card = card_of(profile.player, speed)
    address = on_site(f"{PATH}?id={profile.id}")
    return render_template(
        "pages/player.html",
        profile=profile,
        card=card,
        saved=card_of(profile.player),
        own=profile.at(card.player.speed),
        headline=wording.headline(profile, card),
        wording=wording,
        links=onward.calculators(profile.player, card),
        address=address,
        link=absolute(address),
    )
