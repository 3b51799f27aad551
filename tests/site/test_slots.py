from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from ratingdesk.site.slots import Slots
from tests.support import query

HEAVY = f"/target?system=uscf&rating=1500&target=1600&rounds=50&average=1500&{query('W1499')}"


def test_heavy_calculations_past_the_limit_wait_and_the_rest_do_not():
    app = create_app(Settings())
    app.config["CALCULATION_SLOTS"] = slots = Slots(admitted=1, running=1)
    client = app.test_client()
    with slots.turn():
        page, answer = client.get(HEAVY), client.get(f"/api/v1{HEAVY}")
        light = client.get("/target?rating=1500&target=1600&rounds=9&average=1500")
    assert (page.status_code, answer.status_code, light.status_code) == (503, 503, 200)
    assert page.headers["Retry-After"] == answer.headers["Retry-After"] == "5"
    assert 'value="1499"' in page.text
    assert client.get(HEAVY).status_code == 200
