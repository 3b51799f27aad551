"""Answers a request that has been answered before, with no form, rating or drawing."""

import hashlib
import zlib
from collections.abc import Hashable
from contextlib import suppress
from typing import NamedTuple

from flask import Response, current_app, g, request

from ratingdesk import clock
from ratingdesk.forms.lists import rating_lists
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.cache import Copy
from ratingdesk.remote.errors import FollowingError
from ratingdesk.remote.follower import Follower
from ratingdesk.remote.locating import located
from ratingdesk.site.following.memo import Memo

_MOST_BYTES = 24 * 2**20
# With these a table is one visitor's own, and is not kept.
_PERSONAL = ("snr", "who", "link", "find", "into", "kept", "born", "rating")
ALWAYS = {"Cache-Control": "no-cache", "X-Robots-Tag": "noindex, nofollow"}  # it holds names


class Drawing(NamedTuple):
    body: bytes
    headers: list[tuple[str, str]]


def drawn_tables() -> Memo[Drawing]:
    return Memo(_MOST_BYTES, lambda each: len(each.body) + 2000)


def repeated(follower: Follower, asks_again: bool) -> Response | None:
    """A 304 while nothing has changed, or a table as it was drawn for somebody else."""
    get = request.args.get
    tnr, snr = get("tnr", type=int), get("snr", type=int)
    if not tnr or not follower.holds(Followed(tnr)) or "link" in request.args:
        return None
    if not request.if_none_match and (snr or get("who")):
        return None
    with suppress(FollowingError):
        copy = located(follower, Followed(tnr, snr), get("who") or None, asks_again)[1]
        return unchanged(copy) or drawn(copy)
    return None


def unchanged(copy: Copy) -> Response | None:
    tag = _tag(copy)
    if not request.if_none_match.contains_weak(tag):
        return None
    return Response(status=304, headers=_headers(copy, tag))


def drawn(copy: Copy) -> Response | None:
    tag = _tag(copy)
    found = (key := _key(copy, tag)) and current_app.config["DRAWN_TABLES"].get(key)
    return Response(found.body, headers=[*found.headers, *_headers(copy, tag)]) if found else None


def tagged(response: Response, copy: Copy) -> Response:
    """A table is kept too, compressed, as that is the most of what serving it again would cost."""
    if response.status_code != 200:
        return response
    tag = _tag(copy)
    if key := _key(copy, tag):
        current_app.extensions["compressor"].after_request(response)
        drawing = Drawing(response.get_data(), list(response.headers))
        current_app.config["DRAWN_TABLES"].keep(key, drawing)
    response.headers.update(_headers(copy, tag))
    return response


def _headers(copy: Copy, tag: str) -> list[tuple[str, str]]:
    # From this a page works out the age of what it shows, which a 304 leaves as it was.
    age = ("Fetched-Ago", str(copy.snapshot.age_seconds))
    return [("ETag", f'W/"{tag}"'), age, *ALWAYS.items()]


def _tag(copy: Copy) -> str:
    """Weak, as it covers every compression, and copies that differ only in their age."""
    # Read once, before any rating: a list that is loaded meanwhile must not lend its tag.
    if "rated_by" not in g:
        g.rated_by = (rating_lists().stamp, clock.this_month())
    # A warning says how old the copy is.
    trouble = copy.trouble and (copy.trouble, copy.snapshot.age_seconds // 60)
    state = (g.rated_by, trouble, copy.is_being_renewed)
    asked = zlib.crc32(request.query_string, zlib.crc32(repr(state).encode()))
    return f"{current_app.config['FINGERPRINT']}-{copy.snapshot.digest}-{asked:x}"


def _key(copy: Copy, tag: str) -> Hashable | None:
    if any(map(request.args.get, _PERSONAL)):
        return None
    snapshot, accepted = copy.snapshot, request.accept_encodings
    encodings = tuple(map(accepted.quality, current_app.config["COMPRESS_ALGORITHM"]))
    address = hashlib.blake2b(request.url.encode()).digest()  # it can be larger than the table
    # Its words give the age in minutes.
    return tag, address, encodings, snapshot.fetched, snapshot.age_seconds // 60
