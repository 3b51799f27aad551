"""A card or a table with two lists. An adult's DWZ from 1600 has K 28."""

import pytest

from tests.support import link, post, text_of

CARD = """Name\tAsh, Ann
Starting rank\t17
Rating national\t1600
Rating international\t1750
Year of birth\t1980

Rd.\tBo.\tSNo\t\tName\tRtgI\tRtgN\tFED\tPts.\tRes.
1\t4\t4\t\tBirch, Bo\t1750\t1600\tGER\t3\tw 1
2\t1\t7\t\tCedar, Cy\t1950\t1800\tGER\t3\ts ½
3\t1\t9\t\tDale, Di\t0\t1400\tGER\t3\ts 1
"""
TABLE = """No.\tName\tRtgI\tRtgN\tFED\t1.Rd
1\tAsh Ann\t1750\t1600\tGER\t2w1
2\tBirch Bo\t1950\t1600\tGER\t1b0
"""
# FIDE expects 0.50 and 0.24 of the two rated games. For the DWZ the gaps cancel: 1½ of 3.
RIGHT = {"fide": (1765, [1750, 1950]), "dwz": (1628, [1600, 1800, 1400])}


def figures(answer):
    return answer["new_rating"], [game["opponent"] for game in answer["games"] if game["counted"]]


def on(system, address):
    """As the form sends it once the system is changed."""
    return address.replace("system=dwz&", "").replace("?", f"?system={system}&")


@pytest.mark.parametrize(("first", "second"), [("fide", "dwz"), ("dwz", "fide")])
def test_a_change_of_system_takes_the_other_numbers_and_can_be_undone(client, api, first, second):
    imported = post(client, CARD, system=first).json["players"][0]
    changed = api(on(second, imported["url"]))
    assert (figures(imported), figures(changed)) == (RIGHT[first], RIGHT[second])
    settled = changed["doubts"][0]["answers"][0]["url"]
    assert figures(api(on(first, settled))) == RIGHT[first]


def test_a_players_page_offers_the_other_list(client, api):
    page = client.get(post(client, CARD, "/import").location)
    assert figures(api(link(page, "Rate by DWZ instead"))) == RIGHT["dwz"]


def test_a_rating_that_was_typed_since_stays(client, api):
    address = post(client, CARD).json["players"][0]["url"].replace("opp=1950", "opp=1900")
    assert figures(api(on("dwz", address)))[1] == [1600, 1900, 1400]


def test_a_tables_switch_drops_the_speed_and_k_of_the_first_list(client):
    assert 'name="switch" value="dwz"' in post(client, TABLE, "/import").text
    page = post(client, TABLE, "/import", switch="dwz", system="fide", speed="rapid", k=40)
    assert 'name="switch" value="fide"' in page.text
    assert ("rated as DWZ for" in text_of(page), "1614" in text_of(page)) == (True, True)
    back = text_of(post(client, TABLE, "/import", switch="fide", system="dwz", k=100))
    assert "+15.2 or +30.4 1765 1780" in back


def test_a_card_keeps_a_year_of_birth_that_follows_its_ratings(client):
    player = post(client, CARD).json["players"][0]
    assert ("born=1980" in player["url"], player["printed_performance"]) == (True, None)
