import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.months import Month
from calculators.player import History
from calculators.uscf import formulas
from calculators.uscf.formulas import Conditions, Prior
from calculators.uscf.rating import rate, rule_of_thumb
from calculators.uscf.section import Entrant
from tests.builders.us_chess import unrounded_ratings
from tests.support import games, player

EXAMPLE = games("W1400 L1550 D1650")
SWEEP = games("W1500 " * 4)


def test_worked_examples():
    assert rate(player(1500, played=6), EXAMPLE).change == pytest.approx(11.11, abs=0.005)
    established = rate(player(1500), EXAMPLE)
    assert established.change == pytest.approx(5.51, abs=0.005)
    assert established.k == pytest.approx(40.882, abs=0.001)


@pytest.mark.parametrize(
    ("month", "threshold"), [("2025-01", 10), ("2024-12", 12), ("2020-01", 14)]
)
def test_bonus_uses_the_months_threshold(month, threshold):
    gain = 2 * 800 / (16.568 + 4)
    assert rate(player(1500, month), SWEEP).change == pytest.approx(
        2 * gain - 2 * threshold, abs=0.01
    )


def test_no_bonus_for_two_games_or_repeated_opponents():
    assert rate(player(1500), games("W2000 W2000")).adjustments == ()
    assert rate(player(1500, repeats=True), SWEEP).adjustments == ()


def test_a_match_moves_fifty_at_most():
    assert rate(player(1500, match=True), SWEEP).change == 50


@pytest.mark.parametrize(
    ("rating", "speed", "factor"),
    [(2200, None, 1), (2400, None, 0.5), (2600, None, 0.25), (2400, "quick", 1)],
)
def test_dual_rating_lowers_the_regular_k(rating, speed, factor):
    dual, plain = (
        rate(player(rating, speed=speed, dual=flag), EXAMPLE).k for flag in (True, False)
    )
    assert dual == pytest.approx(factor * plain)


@pytest.mark.parametrize(
    ("peak", "floor"), [(1941, 1700), (1999.6, 1800), (1399, None), (2700, 2100)]
)
def test_peak_floors(peak, floor):
    assert formulas.peak_floor(peak) == floor


def test_floors_stop_a_fall():
    assert rate(player(1705, peak=1941), games("L1400 L1400")).new_rating == 1700
    assert rate(player(105), games("L105 L105")).new_rating == 100


def test_a_one_sided_history_moves_the_anchor():
    # 3 × P(R, 1100) + P(R, 1500) = 3 gives 3(R − 700) + (R − 1100) = 2400.
    assert rate(player(1500, played=3, history=History.ALL_WINS), games("L1500")).new_rating == 1400


@given(
    st.integers(100, 2600),
    st.integers(0, 8),
    st.lists(
        st.tuples(st.integers(100, 2200), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=9
    ),
)
def test_special_rating_balances_its_equation(rating, played, results):
    found = formulas.special_rating(Prior(rating, played), results)
    weight = Prior(rating, played).effective_games
    excess = sum(min(1, max(0, 0.5 + (found - x) / 800)) - score for x, score in results)
    assert excess + weight * (min(1, max(0, 0.5 + (found - rating) / 800)) - 0.5) == pytest.approx(
        0, abs=1e-6
    )


def test_second_pass_rates_against_first_results():
    k = 800 / (16.568 + 1)
    second = k * (1 - 1 / (1 + 10 ** (-k / 2 / 400)))
    pair = [Entrant(Prior(1500), ((1, 1),)), Entrant(Prior(1500), ((0, 0),))]
    expected = [1500 + second, 1500 - second]
    assert list(unrounded_ratings(pair, Conditions(Month(2026, 1)))) == pytest.approx(
        expected, abs=0.01
    )


@pytest.mark.parametrize(
    ("who", "k"), [(player(1500, played=10), 32), (player(2099), 24), (player(2100), 16)]
)
def test_rule_of_thumb_tiers(who, k):
    assert rule_of_thumb(who, games(f"W{who.rating}")).change == k / 2
