"""The language in an address: `/de/game` is `/game` in German.

The prefix counts as part of the application's root, so `url_for` keeps every link in the language.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from calculators.messages import Message
from ratingdesk.site.language import speaking
from ratingdesk.translations.translation import CODES, ENGLISH, own_name, said_in, translation

_KEY = "ratingdesk.language"
# Translators: name your own language, as in "Diese Seite auf Deutsch lesen".
_OFFER = Message("Read this page in English")


class Edition(NamedTuple):
    """The site in one language."""

    code: str
    name: str
    root: str

    @property
    def offer(self) -> str:
        return said_in(self.code, _OFFER)


def code_in(path: str) -> str:
    code = path[1:].partition("/")[0]
    return code if code in CODES else ENGLISH


def with_language_prefixes(app: WSGIApplication) -> WSGIApplication:
    def dispatched(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        code = code_in(environ.get("PATH_INFO", ""))
        if code == ENGLISH:
            return app(environ, start_response)
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(f"/{code}")
        if environ["PATH_INFO"].startswith("/api/"):
            return app(environ, start_response)
        environ["SCRIPT_NAME"] = f"{environ.get('SCRIPT_NAME', '').rstrip('/')}/{code}"
        environ[_KEY] = code
        with speaking(translation(code)):
            return app(environ, start_response)

    return dispatched


def page_code() -> str:
    return str(request.environ.get(_KEY, ENGLISH))


def _site_root() -> str:
    code = request.environ.get(_KEY)
    return request.script_root.removesuffix(f"/{code}") if code else request.script_root


def below_root(address: str) -> str:
    """What `url_for` gave, without this edition's root."""
    return address.removeprefix(request.script_root)


def below_any_edition(path: str) -> str:
    """Of a path on this site, in whichever language."""
    path = path.removeprefix(quote(_site_root()))
    return path if code_in(path) == ENGLISH else path[3:]


def unprefixed(address: str) -> str:
    """For what all languages share, such as the stylesheet and the API."""
    return _site_root() + below_root(address)


def editions() -> tuple[Edition, ...]:
    return _editions(_site_root())


@lru_cache(maxsize=16)
def _editions(root: str) -> tuple[Edition, ...]:
    others = (Edition(code, own_name(code), f"{root}/{code}") for code in CODES)
    return (Edition(ENGLISH, own_name(ENGLISH), root), *others)


def path_in_edition() -> str:
    """This page's address after its edition's root."""
    path = quote(request.path)
    query = request.query_string.decode(errors="replace")
    return f"{path}?{query}" if query else path


def browsers_edition() -> Edition | None:
    """The edition that the browser asks for, if it is not this one."""
    by_code = {edition.code: edition for edition in editions()}
    # By the first part alone: `best_match` would put a later "en" before an earlier "de-AT".
    wanted = (tag.partition("-")[0].lower() for tag, weight in request.accept_languages if weight)
    best = next((code for code in wanted if code in by_code), page_code())
    return None if best == page_code() else by_code[best]
