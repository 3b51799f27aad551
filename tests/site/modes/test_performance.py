import pytest

from tests.support import query, text_of


@pytest.mark.parametrize(
    "terms", ["average=1800&rounds=4&score=3", query("W1800 W1800 L1800 B W1800")]
)
def test_three_of_four_against_1800(api, terms):
    found = api(f"/performance?{terms}")
    names = ("average", "percent", "dp", "performance", "algorithm_400", "exact")
    # The exact figure is 1800 + 400 × log10(3).
    assert [found[name] for name in names] == [1800, 75, 193, 1993, 2000, 1991]


def test_halves_round_up(api):
    found = api(f"/performance?{query('W1800 D1801 D1800 D1801')}")
    assert (found["average"], found["percent"]) == (1801, 63)


def test_a_perfect_score_has_no_exact_figure(api):
    found = api("/performance?average=1800&rounds=4&score=4")
    assert (found["performance"], found["exact"]) == (2600, None)


@pytest.mark.parametrize(
    ("terms", "name"),
    [
        ("average=1800&rounds=4&score=4.5", "score"),
        ("average=1800&rounds=4&score=2.3", "score"),
        ("average=1800&score=2", "rounds"),
        ("average=1800&opp=1500&res=W", "average"),
        ("opp=0&res=W", "opp"),
    ],
)
def test_refusals(api, terms, name):
    assert list(api(f"/performance?{terms}", 400)["errors"]) == [name]


@pytest.mark.parametrize(("score", "warned"), [(0, True), (1, False), (2, True)])
def test_all_or_nothing_is_no_measure_of_strength(client, score, warned):
    page = text_of(client.get(f"/performance?average=1800&rounds=2&score={score}"))
    assert ("says little about your strength" in page) == warned
