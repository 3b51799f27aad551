"""What a host's monitor wants to know."""

from dataclasses import dataclass

from flask import Blueprint, Response, current_app
from pydantic import TypeAdapter

from calculators.messages import Message
from ratingdesk import __version__
from ratingdesk.forms.lists import rating_lists
from ratingdesk.ratinglist.store import is_current

blueprint = Blueprint("status", __name__, url_prefix="/api/v1")

TITLE = Message("Status")
BLURB = Message("This site's version, the month of its FIDE list, and whether it follows events.")


@dataclass(frozen=True)
class Status:
    version: str
    list_month: str | None  # of the newest
    list_is_current: bool | None
    following: bool


STATUS_JSON = TypeAdapter(Status)


@blueprint.get("/status")
def status() -> Response:
    newest = max(rating_lists().months, default=None)
    answer = Status(
        version=__version__,
        list_month=str(newest) if newest else None,
        list_is_current=is_current(newest) if newest else None,
        following=current_app.config["FOLLOWER"] is not None,
    )
    headers = {"Cache-Control": "no-cache"}
    return Response(STATUS_JSON.dump_json(answer), mimetype="application/json", headers=headers)
