"""The security headers of every response."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
_MAY_BE_FRAMED = "ratingdesk.embedded"
_FRAMED = [("Content-Security-Policy", _POLICY)]
_UNFRAMED = [
    ("Content-Security-Policy", f"{_POLICY}; frame-ancestors 'none'"),
    ("X-Frame-Options", "DENY"),
]
_EVERYWHERE = [
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),  # an address holds a player's numbers
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
]
_OVER_HTTPS = [("Strict-Transport-Security", "max-age=31536000")]
_API_READS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Allow-Methods", "GET, HEAD"),
    ("Access-Control-Allow-Headers", "*"),
]


def is_embedded() -> bool:
    """Whether the table alone is asked for. If so, any site may frame the answer."""
    if request.values.get("embed", "").casefold() in ("1", "true", "on"):
        request.environ[_MAY_BE_FRAMED] = True
    return _MAY_BE_FRAMED in request.environ


def with_security_headers(app: WSGIApplication) -> WSGIApplication:
    """A WSGI wrapper: constant headers need none of a response object's checks."""

    def secured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        extra = _EVERYWHERE
        if environ["wsgi.url_scheme"] == "https":
            extra = extra + _OVER_HTTPS
        if environ.get("PATH_INFO", "").startswith("/api/") and environ["REQUEST_METHOD"] != "POST":
            extra = extra + _API_READS

        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            framing = _FRAMED if _MAY_BE_FRAMED in environ else _UNFRAMED
            return start_response(status, headers + framing + extra, *rest)

        return app(environ, start)

    return secured
