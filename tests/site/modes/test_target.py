from itertools import product
from math import prod

import pytest

from tests.support import query


def test_1650_to_1700(api):
    found = api("/target?rating=1650&target=1700&rounds=9&average=1680&k=20")
    assert (found["required"], found["needed"], found["possible"]) == (6.64, 7, True)
    assert found["plan"] == {"wins": 7, "draws": 0, "losses": 2}


def test_rounding_counts(api):
    found = api("/target?rating=1980&target=2000&rounds=7&average=2030")
    assert (found["required"], found["needed"]) == (4.01, 4)


def test_out_of_reach(api):
    found = api("/target?rating=1500&target=1600&rounds=3&average=1500")
    assert [found[key] for key in ("possible", "needed", "plan", "best", "chance")] == [
        False,
        None,
        None,
        1530,
        0,
    ]


def test_keeping_a_rating(api):
    assert api("/target?rating=1500&target=1500&rounds=4&average=1500")["needed"] == 2
    assert api("/target?rating=1500&target=1400&rounds=4&average=1500")["needed"] == 0


def test_played_games_and_pairings(api):
    # +10 so far; 1600 and 1500 expect 0.36 and 0.50; 10 more points are half a point.
    found = api(f"/target?rating=1500&target=1520&rounds=2&average=1500&{query('W1500 B ?1600')}")
    assert (found["required"], found["needed"], found["best"]) == (1.36, 1.5, 1533)


def test_an_unrated_pairing_is_no_way_to_gain(api):
    found = api(f"/target?rating=1500&target=1510&{query('?0 ?1500')}")
    assert (found["needed"], len(found["outcomes"])) == (1, 3)
    assert "unrated" in found["notes"][0]


def test_chances_are_the_sum_over_every_sequence(api):
    opponents = (1700, 1850, 2000)
    odds = [api(f"/odds?rating=1800&opp={opponent}") for opponent in opponents]
    chances = [0] * 7
    for halves in product(range(3), repeat=3):
        each = (
            game[("loss", "draw", "win")[half]] for game, half in zip(odds, halves, strict=True)
        )
        chances[sum(halves)] += prod(each)
    found = api("/target?rating=1800&target=1810&" + query(" ".join(f"?{o}" for o in opponents)))
    assert [outcome["chance"] for outcome in found["outcomes"]] == pytest.approx(chances)
    assert found["chance"] == pytest.approx(sum(chances[4:]))


@pytest.mark.parametrize("system", ["uscf", "lichess", "chesscom", "elo"])
def test_the_plan_works_in_the_systems_own_calculation(api, system):
    def rating_after(score):
        results = "W" * int(score) + "D" * (score % 1 > 0)
        played = " ".join(f"{result}1550" for result in results.ljust(7, "L"))
        return api(f"/tournament?system={system}&rating=1500&{query(played)}")["new_rating"]

    needed = api(f"/target?system={system}&rating=1500&target=1535&rounds=7&average=1550")["needed"]
    assert rating_after(needed - 0.5) < 1535 <= rating_after(needed)


@pytest.mark.parametrize(
    ("terms", "name"),
    [
        ("rounds=51&average=1500", "rounds"),
        ("rounds=3", "average"),
        (f"rounds=1&{query('?1500 ?1500')}", "rounds"),
    ],
)
def test_refusals(api, terms, name):
    assert list(api(f"/target?rating=1500&target=1600&{terms}", 400)["errors"]) == [name]


def test_the_longest_target_is_not_worked_out_for_each_answer_to_a_doubt(client):
    games = "&opp=1500&res=D" * 400
    page = client.get(f"/target?rating=1300&target=1900&rounds=40&average=1800{games}").text
    assert ("Which are they?" in page, "To reach 1900" in page) == (True, False)
