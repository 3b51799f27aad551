import pytest
from werkzeug.exceptions import ServiceUnavailable

from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from ratingdesk.site.slots import Slots
from tests.support import post, query

HEAVY = f"/target?system=uscf&rating=1500&target=1600&rounds=50&average=1500&{query('W1499')}"


def test_heavy_calculations_past_the_limit_wait_and_the_rest_do_not():
    app = create_app(Settings())
    app.config["CALCULATION_SLOTS"] = slots = Slots(1, patience=0)
    client = app.test_client()
    with slots.turn():
        page, answer = client.get(HEAVY), client.get(f"/api/v1{HEAVY}")
        light = client.get("/target?rating=1500&target=1600&rounds=9&average=1500")
    assert (page.status_code, answer.status_code, light.status_code) == (503, 503, 200)
    assert page.headers["Retry-After"] == answer.headers["Retry-After"] == "5"
    assert 'value="1499"' in page.text
    assert client.get(HEAVY).status_code == 200


def test_a_small_import_does_not_wait_for_large_ones():
    app = create_app(Settings())
    app.config["IMPORT_SLOTS"] = slots = Slots(1, patience=0)
    client, games = app.test_client(), "My rating 1650\n1480 W"
    with slots.turn():
        small = client.post("/api/v1/import", data={"text": games})
        large = client.post("/api/v1/import", data={"text": games + " " * 300_000})
    assert (small.status_code, large.status_code) == (200, 503)


def test_an_import_that_waited_in_vain_is_told_to_retry_and_keeps_its_text():
    app = create_app(Settings())
    app.config["SMALL_IMPORT_SLOTS"] = slots = Slots(1, patience=0)
    client = app.test_client()
    with slots.turn():
        busy, page = post(client, "1822 D", "/import"), client.get("/odds?gap=1")
    assert (busy.status_code, busy.headers["Retry-After"], page.status_code) == (503, "5", 200)
    assert "1822 D</textarea>" in busy.text
    assert post(client, "1480 W").status_code == 200


def test_those_running_together_fit_the_room():
    slots = Slots(3, patience=0, room=100)
    with slots.turn(60), slots.turn(30):
        with pytest.raises(ServiceUnavailable), slots.turn(11):
            pass
        with slots.turn(10), pytest.raises(ServiceUnavailable), slots.turn(0):
            pass
    with slots.turn(100):
        assert not slots.has_queue
