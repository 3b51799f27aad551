"""Where the home page's box leads."""

import re

import pytest
from lxml import html

from ratingdesk.settings import Settings
from ratingdesk.site.factory import create_app
from tests.builders.chess_results import stand_in
from tests.support import text_of


def sent(client, text, **more):
    return client.post("/import", data={"text": text, **more})


def offered(response):
    assert response.status_code == 200
    return html.fromstring(response.text).xpath("//main//a/@href")


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("1500 FIDE", "/landmarks?pool=fide&rating=1500"),
        ("My USCF rating is 1,210", "/landmarks?pool=uscf&rating=1210"),
        ("Meine DWZ ist 1800", "/tournament?system=dwz&rating=1800"),
        ("lichess blitz 1500", "/online?pool=lichess_blitz&rating=1500"),
        ("I'm 850 on chess.com rapid", "/online?pool=chesscom_rapid&rating=850"),
    ],
)
def test_a_rating_and_its_list(client, text, address):
    assert sent(client, text).location == address


def test_a_bare_rating_is_offered_each_list_that_has_it(client):
    high, low, online = (offered(sent(client, text)) for text in ("1500", "900", "lichess 1500"))
    assert ["pool=fide" in "".join(each) for each in (high, low)] == [True, False]
    assert [re.search("pool=([a-z]+)", each)[1] for each in online] == ["lichess"] * 4
    assert {client.get(each).status_code for each in (*high, *low)} == {200}


@pytest.mark.parametrize(
    "text", ["Lindqvist Asa", "asa lindq", "000101", "ratings.fide.com/profile/000101/chart"]
)
def test_a_name_or_an_id_leads_to_the_player(loaded, text):
    assert sent(loaded.client, text).location == "/player?id=101"


def test_namesakes_are_offered(loaded):
    found = offered(sent(loaded.client, "Kim Twin"))
    assert sorted(found) == [f"/player?id={each}" for each in range(104, 109)]


def test_it_says_why_a_name_leads_nowhere_and_keeps_it(client, loaded):
    for each, words in (client, "no FIDE list"), (loaded.client, "Nobody on FIDE's list"):
        page = sent(each, "Nemo Niemand")
        assert (page.status_code, words in text_of(page), "Nemo" in page.text) == (400, True, True)


def test_it_suggests_only_what_this_copy_can_do(client, loaded):
    plain, with_list = (text_of(each.get("/")) for each in (client, loaded.client))
    assert ("FIDE id" in plain, "FIDE id" in with_list, "A link to" in plain) == (
        False,
        True,
        False,
    )


def test_an_unclear_game_is_no_rating_and_the_json_is_as_it_was(client):
    assert "We cannot read" in text_of(sent(client, "1480 maybe"))
    assert sent(client, "1500", rating=1400).status_code == 400
    assert client.post("/api/v1/import", data={"text": "1500 FIDE"}).status_code == 400


@pytest.mark.parametrize("system", ["fide", "uscf"])
def test_a_name_in_a_calculator_is_in_no_address(client, loaded, system):
    for each in (client, loaded.client):
        assert 'data-live method="post"' in each.get(f"/game?system={system}").text
        page = each.post("/game", data={"system": system, "rating": "Nemo", "opp": 1500})
        assert (page.location, 'value="Nemo"' in page.text) == (None, True)


@pytest.fixture(scope="module")
def with_lichess():
    """The box itself asks the site nothing."""
    with stand_in() as lichess:
        yield create_app(Settings(lichess=lichess.url)).test_client()
        assert lichess.asked == []


@pytest.mark.parametrize(
    "text", ["https://lichess.org/@/Rook_1500", "lichess Rook_1500", "Rook_1500 Lichess.org"]
)
def test_a_profile_link_or_a_username_with_its_site(with_lichess, text):
    assert sent(with_lichess, text).location == "/online?pool=lichess&user=Rook_1500"


@pytest.mark.parametrize("word", ["Rook_1500", "rook1500", "Rook", "@Rook"])
def test_a_bare_word_is_offered_as_a_username_on_the_sites_that_are_on(with_lichess, client, word):
    assert offered(sent(with_lichess, word)) == [f"/online?pool=lichess&user={word.lstrip('@')}"]
    assert sent(client, word).status_code == 400
    assert ["username" in each.get("/").text for each in (with_lichess, client)] == [True, False]


def test_a_link_to_a_site_that_is_off_gets_advice(with_lichess):
    assert "download your games" in text_of(sent(with_lichess, "chess.com/member/rook"))
