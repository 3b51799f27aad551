"""US Chess norms on the site. A norm beats a level's expected score by more than a point."""

import pytest

from tests.readers.events.test_us_chess import table
from tests.support import post, query, text_of


def section(*new):
    """The first of five players, all rated 1610, wins three games and loses one."""
    ratings = [f"R: 1610 ->{each}" for each in new or [""] * 5]
    rounds = ("W 2|W 3|W 4|L 5", "L 1|U|U|U", "U|L 1|U|U", "U|U|L 1|U", "U|U|U|W 1")
    return table(*zip(ratings, rounds, strict=True))


@pytest.mark.parametrize(
    ("terms", "games", "level", "said"),
    [
        # 1400 expects 1.67 of these, and 1600 expects 3.34.
        ("", "W1444 W1467 W1471 L1484", 1400, "A 3rd Category norm. An estimate."),
        ("", "W2400 W2400 W2400 D2400", 2400, "A Life Senior Master norm."),
        # 1800 expects 1.875 of all four.
        ("", "W1800 W1800 D1800 ?1900", None, "A draw makes it a 1st Category norm."),
        ("", "W1800 W1800 W1800 X1800", None, None),
        ("&speed=quick", "W1800 W1800 W1800 W1800", None, None),
    ],
)
def test_one_players_norm(client, api, terms, games, level, said):
    address = f"/tournament?system=uscf&rating=1510&played=50{terms}&{query(games)}"
    page = text_of(client.get(address))
    assert api(address)["us_norm"] == level
    assert said in page if said else "Category norm" not in page


def test_other_systems_have_none(api):
    assert api(f"/tournament?rating=1510&{query('W1800 ' * 4)}")["us_norm"] is None


def test_a_section_goes_by_its_printed_new_ratings(client):
    text = section(1650, 1810, 1810, 1810, 1810)  # 1800 expects 1.95
    answer = post(client, text).json
    assert [each["us_norm"] for each in answer["players"]] == [1800, None, None, None, None]
    assert answer["report"]["us_norms"] == [
        {"name": "PLAYER 1", "level": 1800, "text": "A 1st Category norm."}
    ]
    page = text_of(post(client, text, "/import"))
    assert ("A 1st Category norm." in page, "2014" in page) == (True, True)


def test_before_it_is_rated_a_norm_is_an_estimate(client):
    # Three fall to about 1589 and one rises to 1635, so 1600 expects just over 2.
    report = post(client, section()).json["report"]
    assert [each["level"] for each in report["us_norms"]] == [1400]
    assert "estimate" in " ".join(report["norm_notes"])
