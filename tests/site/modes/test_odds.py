from itertools import pairwise

import pytest

from calculators.games import Colour
from calculators.gap import measure_gap
from calculators.months import Month
from calculators.systems import SYSTEMS
from tests.support import text_of


@pytest.mark.parametrize(
    ("gap", "curve", "table"),
    [(100, 0.640, 0.64), (200, 0.760, 0.76), (400, 0.909, 0.92), (-100, 0.360, 0.36)],
)
def test_the_curve_and_the_table(api, gap, curve, table):
    found = api(f"/odds?gap={gap}")
    assert (round(found["expected"], 3), found["fide_expected"]) == (curve, table)


def test_past_400_fide_caps_all_but_the_strongest(api):
    assert [api("/odds?gap=500")[name] for name in ("fide_expected", "fide_table")] == [0.92, 0.96]
    assert api("/odds?rating=2700&opp=2200")["fide_expected"] == 0.96


@pytest.mark.parametrize(
    ("terms", "shares"),
    [
        ("rating=2000&opp=1800&colour=w", [0.6748, 0.1938, 0.1314]),
        ("rating=1500&opp=1500", [0.4041, 0.1918, 0.4041]),
        ("gap=0&system=lichess", [0.4725, 0.055, 0.4725]),
        ("gap=800&system=chesscom", [0.9802, 0.0198, 0]),
    ],
)
def test_wins_draws_and_losses(api, terms, shares):
    found = api(f"/odds?{terms}")
    assert [found["win"], found["draw"], found["loss"]] == pytest.approx(shares, abs=0.0001)


def test_a_gap_that_contradicts_the_ratings(api):
    assert "gap" in api("/odds?gap=50&rating=1600&opp=1500", 400)["errors"]


@pytest.mark.parametrize("system", ["fide", "lichess"])
@pytest.mark.parametrize("colour", [None, *Colour])
@pytest.mark.parametrize("opponent", [None, 100, 1500, 2300])
def test_the_shares_fit_the_expected_score(system, colour, opponent):
    month = Month(2026, 12)
    gaps = range(-1200 if opponent is None else -95, 1201, 5)
    found = [measure_gap(SYSTEMS[system], month, gap, None, opponent, colour) for gap in gaps]
    for each in found:
        win, draw, loss = each.chances.win, each.chances.draw, each.chances.loss
        expected = 1 / (1 + 10 ** (-each.gap / 400))
        assert min(win, draw, loss) >= 0
        assert win + draw + loss == pytest.approx(1)
        assert win - 1e-9 <= expected <= 1 - loss + 1e-9, each.gap
        if abs(each.gap) >= 600:
            assert win + draw / 2 == pytest.approx(expected)
    assert all(a.chances.win <= b.chances.win + 1e-9 for a, b in pairwise(found))


@pytest.mark.parametrize("gap", [-4000, -2000, 2000, 4000])
def test_the_widest_gaps(api, gap):
    found = api(f"/odds?gap={gap}")
    assert found["win"] + found["draw"] / 2 == pytest.approx(found["expected"], abs=1e-9)


def test_fides_two_figures_are_explained_together(client):
    page = text_of(client.get("/odds?gap=500"))
    assert "expects 0.96 points a game. But FIDE counts any gap over 400 as 400" in page
    assert (page.count("0.92"), page.count("0.96")) == (1, 1)
