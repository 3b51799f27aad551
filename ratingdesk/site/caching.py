"""How long an answer may be kept, and the ETag that says whether it still holds."""

import zlib
from collections.abc import Callable
from pathlib import Path

from flask import Response, current_app, request

import calculators
import ratingdesk
from ratingdesk import clock
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.settings import Settings

# A day, so that a corrected rule reaches every bookmark soon.
_FIXED_ANSWER = "public, max-age=86400"


def fingerprint(root: Path, settings: Settings) -> str:
    """The same on every copy of one build, and different after any change to it."""
    packages = (Path(calculators.__file__).parent, Path(ratingdesk.__file__).parent)
    shown = (settings.site_name, settings.default_system, settings.legal_url, settings.issues_url)
    checksum = zlib.crc32(ascii((*shown, settings.chess_results, settings.online_sites)).encode())
    for folder in (*packages, root / "templates", root / "static"):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:x}"


def cacheable(form: CalculatorForm, respond: Callable[[], Response], variant: str = "") -> Response:
    """Calls `respond` only if the browser does not hold the answer already.

    `variant` names anything else that the response depends on.
    """
    if not form.has_fixed_answer:
        response = respond()
        response.headers["Cache-Control"] = "no-cache"
        return response
    # Notes can depend on today's month. The tag is weak, as it covers every compression.
    build = current_app.config["FINGERPRINT"]
    tag = f"{build}{variant}-{clock.this_month()}-{zlib.crc32(request.query_string):x}"
    response = Response(status=304) if request.if_none_match.contains_weak(tag) else respond()
    response.set_etag(tag, weak=True)
    response.headers["Cache-Control"] = _FIXED_ANSWER
    return response
