from dataclasses import replace
from threading import Event

import pytest

from ratingdesk.remote import cache, pace
from ratingdesk.remote.cache import FetchTerms
from ratingdesk.remote.follower import Follower
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from ratingdesk.site.following.rating import rated_events
from ratingdesk.site.following.repeats import drawn_tables
from tests.builders.chess_results import stand_in
from tests.site.following import pages


class Clock:
    """Stands still until it is moved, and never sleeps."""

    now = 1000.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (cache, pace):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def upstream():
    with stand_in(pages.swiss()) as server:
        yield server


@pytest.fixture
def released():
    """What a slow stand-in waits for."""
    event = Event()
    yield event
    event.set()


@pytest.fixture(scope="session")
def following_app():
    return create_app(Settings(chess_results="http://127.0.0.1:1"))  # `desk` gives it the real port


@pytest.fixture
def desk(following_app, upstream, clock):
    """Makes a client of a site with an empty cache, which follows the stand-in on these terms."""

    def make(**terms):
        follower = Follower(upstream.url, terms=replace(FetchTerms(interval=0), **terms))
        following_app.config.update(
            FOLLOWER=follower, RATED_EVENTS=rated_events(), DRAWN_TABLES=drawn_tables()
        )
        return following_app.test_client()

    return make


@pytest.fixture
def ask(desk):
    """The JSON answer to a query."""
    client = desk()

    def get(query="tnr=1&snr=1", status=200):
        response = client.get(f"/api/v1/event?{query}")
        assert response.status_code == status, response.text
        return response.json

    return get
