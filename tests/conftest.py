import atexit
import os
import socket
import tempfile
from pathlib import Path

import platformdirs
import pytest
from hypothesis import Phase, settings

from calculators.months import Month
from ratingdesk import clock
from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.ratinglist.lists import Host

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")

# No test, and no process that one starts, may reach FIDE or the user's own lists. This is done on
# import, as some modules build an app then. The port is held, but nothing listens on it.
_no_lists, _no_downloads = tempfile.TemporaryDirectory(), socket.socket()
atexit.register(_no_lists.cleanup)
atexit.register(_no_downloads.close)
_no_downloads.bind(("127.0.0.1", 0))
platformdirs.user_data_path = lambda *_, **__: Path(_no_lists.name)
os.environ.update(
    RATINGDESK_DATA=_no_lists.name,
    RATINGDESK_FIDE_DOWNLOADS=f"http://127.0.0.1:{_no_downloads.getsockname()[1]}/",
    no_proxy="127.0.0.1",
)


@pytest.fixture(autouse=True)
def _december_2026(monkeypatch):
    monkeypatch.setattr(clock, "this_month", lambda: Month(2026, 12))


@pytest.fixture(scope="session")
def app():
    return create_app(Settings())


@pytest.fixture(scope="session")
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def api(client):
    """The JSON answer at a page's address."""

    def get(address, status=200):
        response = client.get(f"/api/v1{address}")
        assert response.status_code == status, response.text
        return response.json

    return get


@pytest.fixture
def in_request(app):
    """Forms and addresses need one."""
    with app.test_request_context():
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder with cases/ and samples/, which are not ours to publish."""
    if not os.environ.get("RATINGDESK_CASES"):
        pytest.skip("RATINGDESK_CASES does not name the folder of published results")
    return Path(os.environ["RATINGDESK_CASES"])


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.fixture(scope="session")
def loaded(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("loaded"))
    host.load()
    return host
