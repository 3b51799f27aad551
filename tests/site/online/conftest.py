from dataclasses import replace
from datetime import datetime

import pytest

from ratingdesk.remote.accounts import Accounts
from ratingdesk.remote.apis import APIS
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.builders.chess_results import stand_in
from tests.builders.online_sites import as_api, chesscom_pages, lichess_pages
from tests.site.following.conftest import clock, released  # noqa: F401

LAST_PLAYED = datetime(2026, 3, 20)


@pytest.fixture
def upstream():
    """Stands in for both sites, whose paths differ."""
    with stand_in(lichess_pages(LAST_PLAYED) | chesscom_pages(LAST_PLAYED)) as server:
        server.behave = as_api(server.pages)
        yield server


@pytest.fixture(scope="session")
def online_app():
    nowhere = "http://127.0.0.1:1"  # `desk` gives it the real port
    return create_app(Settings(lichess=nowhere, chesscom=nowhere))


@pytest.fixture
def desk(online_app, upstream, clock):  # noqa: F811
    """Makes a client of a site with an empty cache, on each API's terms with these changes."""

    def make(**changes):
        changes = {"wait_for_extra": 30, **changes}
        online_app.config["ACCOUNTS"] = {
            site: Accounts(site, upstream.url, terms=replace(api.terms, **changes))
            for site, api in APIS.items()
        }
        return online_app.test_client()

    return make


@pytest.fixture
def ask(desk):
    """The JSON answer about an account."""
    client = desk()

    def get(pool, user="Amber_Rook", status=200, **more):
        response = client.get("/api/v1/online", query_string={"pool": pool, "user": user, **more})
        assert response.status_code == status, response.text
        return response.json

    return get
