"""Helpful answers when something is wrong, and a log that holds nothing that was typed."""

import logging
import traceback
from collections.abc import Mapping
from typing import Any, NamedTuple

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from calculators.messages import Message
from ratingdesk.readers.limits import TOO_LARGE
from ratingdesk.remote.errors import FollowingError
from ratingdesk.site.slots import BUSY

blueprint = Blueprint("errors", __name__)
_log = logging.getLogger("ratingdesk")


class Failure(NamedTuple):
    title: str
    blurb: str  # what to do
    name: str  # that JSON files it under


_BAD_REQUEST = Failure(
    Message("Bad request"), Message("The server could not make sense of that request."), "request"
)
_FAILURES = {
    404: Failure(
        Message("Page not found"),
        Message("There is nothing at this address. It may have been cut short."),
        "path",
    ),
    405: Failure(
        Message("Wrong method"),
        Message("This address does not take that kind of request."),
        "method",
    ),
    413: Failure(Message("Too large"), TOO_LARGE, "file"),
    500: Failure(
        Message("Something went wrong"),
        Message(
            "The fault is ours, not yours. Go back to find what you typed, and please report it."
        ),
        "server",
    ),
    503: Failure(Message("Busy"), BUSY, "server"),
}


def refusal(errors: Mapping[Any, Any], status: int) -> Response:
    return make_response(jsonify(errors=errors), status)


def with_retry(response: Response, failure: FollowingError) -> Response:
    if failure.status >= 500:
        response.retry_after = failure.retry_after
    return response


def _explain(status: int) -> Response:
    failure = _FAILURES.get(status, _BAD_REQUEST)
    if request.path.startswith("/api/"):
        return refusal({failure.name: [failure.blurb]}, status)
    return make_response(render_template("pages/failure.html", page=failure, status=status), status)


@blueprint.app_errorhandler(HTTPException)
def refused(error: HTTPException) -> Response:
    response = _explain(error.code or 500)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


@blueprint.app_errorhandler(Exception)
def crashed(error: Exception) -> Response:
    # An exception's message can quote the input, so only its type and place are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s in %s\n%s", type(error).__name__, request.endpoint, frames)
    return _explain(500)
