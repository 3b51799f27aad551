"""The security headers of every response."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_EVERYWHERE = [
    (
        "Content-Security-Policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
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


def with_security_headers(app: WSGIApplication) -> WSGIApplication:
    """A WSGI wrapper: constant headers need none of a response object's checks."""

    def secured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        extra = _EVERYWHERE
        if environ["wsgi.url_scheme"] == "https":
            extra = extra + _OVER_HTTPS
        if environ.get("PATH_INFO", "").startswith("/api/") and environ["REQUEST_METHOD"] != "POST":
            extra = extra + _API_READS

        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            return start_response(status, headers + extra, *rest)

        return app(environ, start)

    return secured
