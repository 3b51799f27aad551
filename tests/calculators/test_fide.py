import subprocess
import sys
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.fide import tables
from calculators.fide.milestones import milestones
from calculators.fide.period import Event, rate_period
from calculators.fide.rating import rate
from calculators.games import PLAYED, Game
from tests.support import JUNIORS_GAMES, ROOT, games, player

rated_games = st.lists(
    st.tuples(st.integers(1400, 2850), st.sampled_from(PLAYED)).map(lambda pair: Game(*pair)),
    max_size=40,
)


@pytest.mark.parametrize(
    ("gap", "percent"),
    [(0, 50), (3, 50), (4, 51), (-4, 49), (100, 64), (391, 91), (392, 92), (735, 99), (736, 100)],
)
def test_expected_score_at_the_edges_of_the_table(gap, percent):
    assert tables.expected_percent(gap) == percent


def test_each_dp_falls_in_its_own_band_of_the_other_table():
    assert [tables.expected_percent(tables.dp(p)) for p in range(101)] == list(range(101))


@pytest.mark.parametrize(
    ("who", "played", "change", "new_rating"),
    [
        (player(1400), "W1500", 12.8, 1413),
        (player(2000, born=2010), "W2100", 25.6, 2026),
        (player(2000, k=40), "W1600", 3.2, 2003),
        (player(2450), "D2483", 0.5, 2451),
        (player(2483), "D2450", -0.5, 2482),
        (player(2700), "W2200", 0.4, 2700),
        (player(2200), "L2700", -1.6, 2198),
        (player(2700, speed="rapid"), "W2200", 0.8, 2701),
        (player(2700, "2025-09"), "W2200", 0.8, 2701),
        (player(2650, "2025-10"), "W2150", 0.4, 2650),
        (player(2649, "2025-10"), "W2149", 0.8, 2650),
        (player(2000, k=40), "D2200 " * 19, 177.84, 2178),
        (player(1650, born=2008), JUNIORS_GAMES, 46, 1696),
        (player(1800), "W0 X1900 F1700 B H Z ?1850", 0, 1800),
    ],
)
def test_changes(who, played, change, new_rating):
    result = rate(who, games(played))
    assert (result.change, result.new_rating) == (change, new_rating)


@pytest.mark.parametrize(
    ("who", "opponent", "counted"),
    [
        (player(2730, speed="blitz"), 2000, False),
        (player(2000, speed="rapid"), 2601, False),
        (player(2000, speed="rapid"), 2600, True),
        (player(2700, speed="rapid"), 2101, True),
        (player(2730, "2024-11", speed="blitz"), 2000, True),
        (player(2730), 2000, True),
    ],
)
def test_fast_mismatches_are_not_rated(who, opponent, counted):
    assert rate(who, games(f"W{opponent}")).games[0].counted is counted


@pytest.mark.parametrize(
    ("who", "k", "reason"),
    [
        (player(1650, born=2008), 40, "turn 18 this year"),
        (player(1650, "2027-01", born=2008), 20, "adult"),
        (player(2250, born=2012, peak=2300), 20, "2300"),
        (player(2350, born=2012, played=10), 40, "fewer than 30"),
        (player(1800, played=29), 40, "fewer than 30"),
        (player(1800, played=30), 20, "adult"),
        (player(2300, peak=2400, played=5), 10, "2400"),
        (player(2500, k=25), 25, "as entered"),
    ],
)
def test_k_and_its_reason(who, k, reason):
    result = rate(who, games("D1800"))
    assert result.k == k
    assert reason in result.k_reason


@pytest.mark.parametrize(("count", "k"), [(35, 20), (36, 19), (39, 17)])
def test_700_rule_counts_rated_games_only(count, k):
    assert rate(player(1800), games("D1800 " * count + "B W0")).k == k


@pytest.mark.parametrize(
    ("who", "played", "note"),
    [
        (player(1350), "W1500", "no ratings under 1400"),
        (player(1405), "L1405", "unrated"),
        (player(1800, "2023-06"), "W1800", "March 2024 rules"),
    ],
)
def test_oddities_are_notes(who, played, note):
    assert note in " ".join(rate(who, games(played)).notes)


def test_sequential_carries_the_rating_on():
    # 1500 + 20 × 0.50, then a gap of 10 expects 0.51.
    assert rate(player(1500, sequential=True), games("W1500 W1500")).change == 19.8


@given(st.integers(1400, 2850), rated_games)
def test_order_is_irrelevant_and_the_total_is_rounded_once(rating, played):
    result = rate(player(rating), played)
    total = sum(Decimal(str(row.change)) for row in result.games)
    assert result.gain == Decimal(total).quantize(1, ROUND_HALF_UP)
    assert rate(player(rating), played[::-1]).change == result.change


def test_a_period_rounds_once():
    # Each draw is +0.4, which alone would round to nothing.
    event = Event(tuple(games("D1815")))
    assert rate_period(player(1800), [event, event]).total.new_rating == 1801


def test_a_period_uses_each_events_list_and_one_700_rule():
    events = [Event(tuple(games("W1900 " * 10)), rating=1800), Event(tuple(games("D1900 " * 10)))]
    period = rate_period(player(1900, k=40), events)
    assert [event.change for event in period.events] == [35 * 6.4, 0]
    assert (period.total.k, period.total.new_rating) == (35, 2124)


@pytest.mark.parametrize(
    ("who", "played", "note"),
    [
        (player(2295), "W2295", "You reach 2300"),
        (player(2295), "W2295 L2295", "You touch 2300"),
        (player(2280), "W2280", "10 points from 2300"),
        (player(2395), "W2395", "K falls to 10 once"),
        (player(2380), "W2380", "K falls to 10 at 2400"),
        (player(2290, born=2011), "W2290", "K falls to 20 once"),
        (player(1600, played=29), "D1600", "30 rated games"),
        (player(1600, played=26), "D1600", "after 3 more rated games"),
        (player(1650, born=2008), "D1650", "in January"),
    ],
)
def test_milestones(who, played, note):
    assert note in " ".join(milestones(who, rate(who, games(played))))


@pytest.mark.parametrize(
    "who", [player(1700), player(2295, peak=2320), player(2295, speed="blitz")]
)
def test_no_milestone_when_far_passed_or_not_standard(who):
    assert milestones(who, rate(who, games("W2295"))) == []


def test_calculators_need_only_the_standard_library():
    script = (
        "import calculators, importlib, pkgutil\n"
        "for module in pkgutil.walk_packages(calculators.__path__, 'calculators.'):\n"
        "    importlib.import_module(module.name)"
    )
    assert subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT).returncode == 0
