"""Builds the Flask application."""

import os
from pathlib import Path

from flask import Flask
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.limits import MAX_BYTES, MAX_EXPORT_BYTES
from ratingdesk.readers.several import MAX_FILES
from ratingdesk.remote.accounts import Accounts
from ratingdesk.remote.follower import Follower
from ratingdesk.settings import SMALL_IMPORTS, Settings
from ratingdesk.site import (
    assets,
    caching,
    errors,
    manifest,
    memory,
    openapi,
    pages,
    routes,
    status,
    suggestions,
    templating,
)
from ratingdesk.site import players as ratinglist
from ratingdesk.site.following import views as following
from ratingdesk.site.following.rating import rated_events
from ratingdesk.site.following.repeats import drawn_tables
from ratingdesk.site.headers import with_security_headers
from ratingdesk.site.importing import views as importing
from ratingdesk.site.ladder import views as ladder
from ratingdesk.site.people import group, person
from ratingdesk.site.prefixes import with_language_prefixes
from ratingdesk.site.profile import views as profile
from ratingdesk.site.slots import Slots

_FORM_OVERHEAD = 64 * 1024
_BLUEPRINTS = (
    pages.blueprint,
    routes.pages,
    routes.api,
    importing.blueprint,
    ladder.blueprint,
    following.blueprint,
    group.blueprint,
    person.blueprint,
    manifest.blueprint,
    ratinglist.blueprint,
    profile.blueprint,
    suggestions.blueprint,
    status.blueprint,
    openapi.blueprint,
    assets.blueprint,
    errors.blueprint,
)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment(os.environ)
    memory.keep_flat()
    # A wheel holds the templates inside the package; a checkout, beside it.
    package = Path(__file__).parents[1]
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("ratingdesk", root_path=str(root), static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.config.update(
        SETTINGS=settings,
        FINGERPRINT=caching.fingerprint(root, settings),
        RATING_LISTS=RatingLists(settings.data_folder),
        IMPORT_SLOTS=Slots(settings.max_imports, patience=10),
        SMALL_IMPORT_SLOTS=Slots(SMALL_IMPORTS, patience=60, room=importing.SMALL_BYTES),
        # Python runs one at a time anyway, and each one more would slow every other page.
        CALCULATION_SLOTS=Slots(1, patience=10),
        TABLE_SLOTS=Slots(1, patience=90),
        RATED_EVENTS=rated_events(),
        DRAWN_TABLES=drawn_tables(),
        FOLLOWER=Follower(site, settings.issues_url) if (site := settings.chess_results) else None,
        ACCOUNTS={
            key: Accounts(key, base, settings.issues_url)
            for key, base in settings.online_sites.items()
        },
        MAX_CONTENT_LENGTH=MAX_EXPORT_BYTES + _FORM_OVERHEAD,
        MAX_FORM_MEMORY_SIZE=MAX_BYTES + _FORM_OVERHEAD,
        MAX_FORM_PARTS=60 + MAX_FILES,
        COMPRESS_ALGORITHM=["br", "gzip"],
    )
    app.extensions["compressor"] = Compress(app)
    templating.configure(app)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)

    wsgi = with_language_prefixes(with_security_headers(app.wsgi_app))
    if count := settings.proxies:
        wsgi = ProxyFix(wsgi, x_for=0, x_proto=count, x_host=count, x_prefix=count)
    app.wsgi_app = wsgi  # type: ignore[method-assign, assignment]
    return app
