"""The CFC's ratings, from its rules to the import.

Published figures are the Chess Federation of Canada's: its Handbook, and results of 2022 and 2023.
The others are worked out here from the rules.
"""

import pytest

from calculators.cfc.system import CFC
from calculators.months import Month
from tests.builders import national
from tests.readers import inputs
from tests.support import games, player, post, query, text_of

# Handbook 414b: each gap that is reached adds 0.01.
GAPS = (
    4, 11, 18, 26, 33, 40, 47, 54, 62, 69, 77, 84, 92, 99, 107, 114, 122, 130, 138, 146, 154, 163,
    171, 180, 189, 198, 207, 216, 226, 236, 246, 257, 268, 279, 291, 303, 316, 329, 345, 358, 375,
    392, 412, 433, 457, 485, 518, 560, 620, 735,
)  # fmt: skip


def test_the_table_at_every_gap():
    for gap in range(900):
        share = (50 + sum(gap >= each for each in GAPS)) / 100
        assert (CFC.rules.expected_score(gap), CFC.rules.expected_score(-gap)) == pytest.approx(
            (share, 1 - share)
        )


@pytest.mark.parametrize(
    ("rating", "played", "published"),
    [
        (2068, "W1949 W1982 D1892 L1843 L1898 L1936", 2014),
        (2052, "L2208", 2043),
        (2050, "W2103", 2068),
    ],
)
def test_published_results(rating, played, published):
    assert CFC.rate(player(rating, "2023-07", peak=2160), games(played)).new_rating == published


def test_the_handbooks_example_before_its_bonus():
    result = CFC.rate(player(1450, peak=1600), games("W1237 W1511 W1214 W1441 L1579 L2133"))
    assert round(1450 + sum(row.change for row in result.games)) == 1487


@pytest.mark.parametrize(
    ("terms", "played", "new_rating"),
    [
        ("rating=1500", "W1500", 1516),
        ("rating=2300", "W2300", 2308),
        ("rating=1500&speed=quick", "W1500", 1516),
        ("rating=1500&speed=quick&fast=1", "W1500", 1508),
        ("rating=1500&fast=1", "W1500", 1516),
        # Across 2200
        ("rating=2195", "W2195", 2205),  # 2199 + 12 ÷ 2
        ("rating=2203", "L2203", 2190),  # 2200 − 5 × 2
        # Bonuses
        ("rating=1500", "W1500 " * 3, 1548),
        ("rating=1500&peak=1564", "W1500 " * 4, 1631),  # 64 + 1.75 × (64 − 13 × 2) = 130.5
        ("rating=1500&peak=1563", "W1500 " * 4, 1651),
        ("rating=1500", "W1500 D1500 D1500 D1500", 1536),
        ("rating=1500", "D1500 " * 4, 1500),
        ("rating=2300", "W2300 " * 4, 2359),  # 32 + 10 + 0.875 × (32 − 13)
        ("rating=1500&month=2012-03", "W1500 " * 4, 1564),
        # Floors and a match
        ("rating=805", "L805", 799),
        ("rating=700", "L700", 700),
        ("rating=700", "W700", 716),
        ("rating=1500&match=1", "W1500 " * 6, 1550),
        ("rating=1500&match=1", "L1500 " * 6, 1450),
        # Provisional
        ("rating=1500&played=3", "W1500", 1600),
        ("rating=1500&played=22", "W1500 W1580", 1537),  # (22 × 1500 + 1900 + 1980) ÷ 24
        ("rating=1500&played=23", "W1500 W1500", 1532),
        ("rating=850&played=1", "L850", 650),
        ("rating=250&played=1", "L250", 200),
        ("rating=0", "W1400 L1600 W1500 D1300", 1550),
        ("rating=0", "L300", 200),
        ("rating=0", "W0", None),
        # A forfeit is rated, and a bye is not.
        ("rating=1500", "X1500 B H", 1516),
        ("rating=1500", "F1500", 1484),
    ],
)
def test_the_rules(api, terms, played, new_rating):
    assert api(f"/tournament?system=cfc&{terms}&{query(played)}")["new_rating"] == new_rating


def test_the_working_adds_up(api):
    found = api(f"/tournament?system=cfc&rating=1500&{query('W1500 ' * 4)}")
    extras = [(each["label"], each["amount"]) for each in found["adjustments"]]
    assert extras == [("Bonus for a lifetime high", 20), ("Bonus points", 66.5)]
    assert found["change"] == 4 * 16 + 20 + 66.5


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        (f"rating=1500&{query('W1500')}", "An estimate, by the rules of December 2023."),
        (f"rating=1500&played=3&{query('W1000')}", "can make a win cost points"),
        (
            f"rating=1500&{query('W1500 X')}",
            "The CFC rates a forfeit. Enter the opponent's rating.",
        ),
        (f"rating=1500&{query('W0')}", "does rate games against unrated players"),
        (f"rating=1500&fast=1&{query('W1500')}", "only on the quick list"),
        (f"rating=2180&{query('W2180 ' * 4)}", "unclear on a bonus while crossing 2200"),
    ],
)
def test_the_page_says_what_the_figure_rests_on(client, terms, said):
    assert said in text_of(client.get(f"/tournament?system=cfc&{terms}"))


def test_a_target_counts_the_bonus(client, api):
    address = "/target?system=cfc&rating=1500&target=1530&rounds=4&average=1500"
    assert (api(address)["needed"], api(f"{address}&peak=1700")["needed"]) == (2.5, 3)
    assert "= 2.94. The answer also allows for: Bonus" in text_of(client.get(address))


def test_it_has_two_speeds(api):
    errors = api("/game?system=cfc&rating=1500&opp=1500&speed=blitz", 400)["errors"]
    assert errors == {"speed": ["Speed: CFC has no blitz rating. Choose regular or quick."]}


@pytest.mark.parametrize(
    ("tags", "speed", "k"),
    [
        ({"TimeControl": "3600"}, "regular", 32),
        ({"TimeControl": "1500+10"}, "quick", 32),
        ({"TimeControl": "600+5"}, "quick", 32),
        ({"TimeControl": "600+3"}, "quick", 16),
        ({"Event": "Friday blitz"}, "quick", 16),
    ],
)
def test_the_time_control_gives_the_list_and_k(client, api, tags, speed, k):
    found = post(client, inputs.pgn_game("a", "b", "1-0", **tags), system="cfc").json
    own = found["players"][0]
    assert (found["event"]["speed"], own["k"], api(own["url"])["k"]) == (speed, k, k)


def crosstable(*rows):
    lines = (f"{n}\tPlayer {'ABCD'[n - 1]}\t{row}" for n, row in enumerate(rows, 1))
    return "\n".join(["No.\tName\tFIDE\tCFC\tRd 1\tRd 2\tRd 3", *lines])


def test_newcomers_and_provisional_players_count_at_their_new_rating(client, api):
    table = crosstable(
        "1900\t1500\t2w½\t3b½\t4w½",
        "1900\t1500\t1b½\t4w½\t3w½",
        "1900\t1500\t4b½\t1w½\t2b½",
        "1900\t{}\t3w½\t2b½\t1b½",
    )
    for cell, new_rating in (("", 1500), ("1100P3", 1300)):
        players = post(client, table.format(cell), system="cfc").json["players"]
        assert players[3]["new_rating"] == players[0]["games"][2]["opponent"] == new_rating
        assert all(api(p["url"])["new_rating"] == p["new_rating"] for p in players)


def test_a_forfeit_is_rated_unless_both_are_absent(client):
    table = crosstable(
        "1900\t1500\t2w+\t3b½\t4w½",
        "1900\t1500\t1b-\t4w½\t3w½",
        "1900\t1500\t4b-\t1w½\t2b½",
        "1900\t1500\t3w-\t2b½\t1b½",
    )
    players = post(client, table, system="cfc").json["players"]
    assert [p["new_rating"] for p in players] == [1516, 1484, 1500, 1500]


def test_two_players_make_a_match(client):
    match = "".join(inputs.pgn_game("a", "b", "1-0", Round=number) for number in range(1, 7))
    players = post(client, match, system="cfc").json["players"]
    assert [p["new_rating"] for p in players] == [1850, 1750]


def test_every_published_case_under_the_present_rules(shared):
    cases = [each for each in national.cfc(shared / "cases") if each.player.month >= Month(2012, 4)]
    errors = {
        each.rating: CFC.rate(each.player, each.games).new_rating - each.rating for each in cases
    }
    # In that event an opponent counted at another rating; see docs/accuracy.md.
    assert {rating: error for rating, error in errors.items() if error} == {2092: 2}
