"""Static files, served from memory at addresses that change with their content."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, current_app, request, url_for

from ratingdesk.site.prefixes import unprefixed

blueprint = Blueprint("assets", __name__)

_SCRIPTS = (
    *("common", "languages", "names", "steps", "rows", "next-round", "live-form"),
    *("import", "slider", "store", "saving"),
)
# Each address with its type and sources. The scripts travel together, which saves round trips.
_FILES = {
    "favicon.svg": ("image/svg+xml", ["favicon.svg"]),
    "event.css": ("text/css", ["event.css"]),
    "following.js": ("text/javascript", ["scripts/following.js"]),
    "icon-192.png": ("image/png", ["icon-192.png"]),
    "icon-512.png": ("image/png", ["icon-512.png"]),
    "preview.png": ("image/png", ["preview.png"]),
    "table.js": ("text/javascript", ["scripts/table.js", "scripts/ticking.js"]),
    "group.js": ("text/javascript", ["scripts/group.js"]),
    "people.js": ("text/javascript", ["scripts/people.js", "scripts/person.js"]),
    "offline.js": ("text/javascript", ["scripts/offline.js"]),
    "ladder.css": ("text/css", ["ladder.css"]),
    "ladder.js": ("text/javascript", ["scripts/ladder.js"]),
    "site.css": ("text/css", ["site.css"]),
    "site.js": (
        "text/javascript",
        [f"scripts/{name}.js" for name in _SCRIPTS],
    ),
}
_COMMENT_LINE = re.compile(rb"^ *//.*\n", re.MULTILINE)  # of no use to a browser
_FOR_GOOD = "public, max-age=31536000, immutable"


class Asset(NamedTuple):
    content: bytes
    mimetype: str
    version: str


@cache
def _assets(root: str) -> dict[str, Asset]:
    assets = {}
    for name, (mimetype, sources) in _FILES.items():
        content = b"\n".join(Path(root, "static", source).read_bytes() for source in sources)
        if mimetype == "text/javascript":
            content = _COMMENT_LINE.sub(b"", content)
        assets[name] = Asset(content, mimetype, hashlib.sha256(content).hexdigest()[:10])
    return assets


def asset_url(name: str) -> str:
    version = _assets(current_app.root_path)[name].version
    return unprefixed(url_for("assets.file", name=name, v=version))


# Flask's own static route streams files, which Flask-Compress does not gzip.
@blueprint.get("/static/<name>")
def file(name: str) -> Response:
    asset = _assets(current_app.root_path).get(name) or abort(404)
    is_current = request.args.get("v") == asset.version
    headers = {"Cache-Control": _FOR_GOOD if is_current else "no-cache"}
    return Response(asset.content, mimetype=asset.mimetype, headers=headers)


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    return file("favicon.svg")


@blueprint.get("/offline.js")
def worker() -> Response:
    """A service worker reaches only the pages below its own address."""
    return file("offline.js")
