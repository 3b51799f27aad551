import re
from urllib.parse import parse_qsl, urlencode

import pytest
from markupsafe import escape

from ratingdesk.site.catalogue import MODES
from tests.support import post, query

SPOILED = [
    "abc!",
    "nan!",
    "1e999",
    "²",
    "999999999",
    "-99999",
    "9" * 400,
    '"><script>alert(1)</script>',
]


def spoiled_addresses(mode):
    pairs = parse_qsl(mode.example.query, keep_blank_values=True)
    for field in mode.form.from_query():
        # Any three letters pass for a federation.
        for text in SPOILED + ["nan", "inf"] * ("fed" not in field.name):
            others = [pair for pair in pairs if pair[0] != field.name]
            yield field.name, text, f"/{mode.slug}?{urlencode([*others, (field.name, text)])}"


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.slug)
def test_every_spoiled_parameter_is_named_and_kept(client, api, in_request, mode):
    for name, text, address in spoiled_addresses(mode):
        assert name in api(address, 400)["errors"], address
        page = client.get(address)
        assert page.status_code == 400
        assert "<script>alert" not in page.text
        assert str(escape(text[:20])).replace("&#34;", "") in page.text.replace(
            "&#34;", ""
        ).replace("&quot;", "")


@pytest.mark.parametrize("name", ["rating", "system", "speed", "month", "k", "dual", "format"])
def test_spoiled_import_options(client, name):
    for text in SPOILED:
        response = post(client, "1480 W", **{name: text})
        assert (response.status_code, list(response.json["errors"])) == (400, [name])


def test_the_form_comes_back_as_typed(client):
    page = client.get("/tournament?rating=16x0&born=2008&opp=1480&res=W&opp=99999&res=Q").text
    assert all(f'value="{text}"' in page for text in ("16x0", "2008", "1480", "99999", "Q"))
    assert 'href="#opp-2"' in page
    assert 'id="opp-2-error"' in page


def test_only_the_wrong_cell_is_marked(client):
    page = client.get("/tournament?rating=1500&opp=1480&res=W&opp=1x&res=Q").text
    assert re.findall(r'id="([^"]+)"[^>]* aria-invalid', page) == ["opp-2", "res-2"]


def test_one_visitors_errors_never_reach_the_next(client):
    assert client.get("/target?rating=1500").status_code == 400
    assert "error" not in client.get("/target").text


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (
            "/performance?average=%201,650%20&rounds=9&score=4½",
            "/performance?average=1650&rounds=9&score=4.5",
        ),
        (
            "/performance?average=1%C2%A0650&rounds=9&score=4,5",
            "/performance?average=1650&rounds=9&score=4.5",
        ),
        ("/odds?gap=−100", "/odds?gap=-100"),
        ("/odds?gap=%2B100&utm_source=x&colour=", "/odds?gap=100"),
        (
            "/norm?own_fed=eng&opp=2500&res=w&title=gm&fed=ger",
            "/norm?own_fed=ENG&opp=2500&res=W&title=GM&fed=GER",
        ),
        (
            "/tournament?rating=1500&opp=1&res=1&opp=2&res=0,5&opp=3&res=%3D&opp=4&res=0",
            f"/tournament?rating=1500&{query('W1 D2 D3 L4')}",
        ),
    ],
)
def test_what_people_type_is_understood(api, typed, plain):
    assert api(typed) == api(plain)


@pytest.mark.parametrize(
    ("terms", "name"),
    [
        ("rating=1500.5", "rating"),
        ("rating=1500&rating=1600", "rating"),
        ("rating=1500&born=2030", "born"),
        ("rating=1500&speed=bullet", "speed"),
    ],
)
def test_contradictions(api, terms, name):
    assert list(api(f"/tournament?{terms}", 400)["errors"]) == [name]
