import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.event import EventStart, Participant
from calculators.months import Month
from calculators.player import History
from calculators.unknowns import Fact
from calculators.uscf import formulas, priors
from calculators.uscf.formulas import Prior
from calculators.uscf.rating import rate, rule_of_thumb
from calculators.uscf.system import USCF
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
    assert rate(player(105, played=1), games("L105 L105")).new_rating == 100


def stating(rating, **inputs):
    return player(rating, speed=inputs.pop("speed", None)).with_inputs(inputs)


@pytest.mark.parametrize(
    ("who", "stays"),
    [
        (stating(1200), True),
        (stating(2100, speed="quick"), True),
        (stating(2200), True),
        (stating(2200, peak=2350), True),
        (stating(1500, played=26), True),
        (stating(1500, floor=1500, played=12), True),  # from a prize
        (stating(1500, floor=0), False),
        (stating(1500, played=25), False),
        (stating(1500, peak=1650), False),
        (stating(1501), False),
        (stating(1100), False),
        (stating(2200, speed="quick"), False),
        (stating(2300), False),
        (stating(1500, match=True), False),
    ],
)
def test_an_exact_hundred_is_taken_for_a_floor(who, stays):
    assert (rate(who, games(f"L{who.rating}")).change == 0) is stays


def test_a_stated_floor():
    losses = games("L1400 L1400")
    assert rate(stating(1612, floor=1600), losses).new_rating == 1600
    assert rate(stating(1705, floor=0, peak=1941), losses).new_rating == 1700
    assert USCF.new_ratings(stating(1612, floor=1600), losses, [games("L1400")]) == [1600]
    too_high = rate(stating(1612, floor=1700), losses)
    assert (too_high.new_rating, "counts as 1612" in too_high.notes[0]) == (1612, True)


@pytest.mark.parametrize(
    ("rating", "played", "results", "published"),
    [
        (105, 4, "LLL", 106),
        (117, 15, "LLLD", 120),
        (113, 12, "LLLW", 118),
        (166, None, "LLLL", 150),
    ],
)
def test_the_lowest_floors_rise_with_each_event(rating, played, results, published):
    """US Chess's figures of 2014, here against opponents weak enough to bring out the floor."""
    found = rate(player(rating, played=played), games(" ".join(f"{r}100" for r in results)))
    assert found.new_rating == published


def test_a_rating_that_shows_no_score_had_only_losses():
    # Its record counts as N' games against 502, all lost: N' × P(R, 502) + P(R, 500) = 1.
    weight = 50 / (0.662 + 0.00000739 * 2467**2) ** 0.5
    expected = (800 + 102 * weight + 100) / (weight + 1)
    assert rate(player(102, played=8), games("W500")).change == pytest.approx(expected - 102)
    assert priors.prior_of(player(103, played=8)).history is None


def in_two_events(rating, first, second):
    rounds = [*games(first), *(game._replace(event=2) for game in games(second))]
    starts = [EventStart(Month(2026, 1), rating), EventStart(Month(2026, 2))]
    return USCF.rate_event([Participant(player(rating), rounds, starts=starts)]).players[0]


def test_over_several_events_only_a_stated_rating_points_to_a_floor():
    assert in_two_events(1500, "W1500", "L1500 L1500").new_rating == 1500
    assert rate(player(1477), games("W1477")).new_rating == 1500
    assert in_two_events(1477, "W1477", "L1500").new_rating == 1477


@pytest.mark.parametrize(
    ("inputs", "start", "played"),
    [
        ({}, 750, 0),
        ({"aged": 9}, 450, 0),
        ({"aged": 40, "floor": 1200, "played": 30}, 1300, 0),
        ({"aged": 40, "born": 2016}, 523, 0),
        ({"fide_rating": 1800, "aged": 9}, 1747, 5),  # −1073 + 1.5667 × 1800
        ({"fide_rating": 2300}, 2366, 10),
        ({"cfc_rating": 1500}, 1270, 5),
        ({"cfc_rating": 150}, 100, 5),
        ({"us_rating": 1400}, 1400, 5),
        ({"us_rating": 1400, "speed": "blitz"}, 1400, 10),
        ({"us_rating": 1400, "played": 3}, 1400, 3),
        ({"fide_rating": 2300, "cfc_rating": 2200}, 2304, 10),  # (2 × 2366 + 2180) ÷ 3
    ],
)
def test_where_a_newcomer_starts(inputs, start, played):
    found = priors.newcomer(stating(0, **inputs))
    assert (found.rating, found.played, found.own_input("floor")) == (start, played, None)


def test_a_first_rating_is_published_after_four_games():
    newcomer = priors.newcomer(player(0))
    early = rate(newcomer, games("W1000 L1200 B X900"))
    assert (early.new_rating, early.notes[-1][-16:]) == (1100, "you need 2 more.")
    assert rate(newcomer, games("W1000 L1200 D1100 D1100")).notes == ()
    assert rate(player(1100, played=3), games("D1100")).notes == ()


@pytest.mark.parametrize(
    ("who", "facts"),
    [
        (stating(1500), [Fact.FLOOR, Fact.PLAYED]),
        (stating(1900), [Fact.FLOOR]),
        (stating(1901), []),
        (stating(1500, floor=1500), []),
        (stating(1500, floor=0), [Fact.PLAYED]),
        (stating(1500, played=12), []),
        (stating(1210, played=2), [Fact.PLAYED]),
        (stating(1210, played=2, history=History.ALL_WINS), []),
        (stating(0), [Fact.K]),
        (stating(612, played=0), [Fact.K]),
        (stating(0, born=2015), []),
        (stating(0, fide_rating=1700), []),
    ],
)
def test_what_is_left_unknown(who, facts):
    assert [each.fact for each in USCF.rules.unknowns(who)] == facts


@pytest.mark.parametrize("who", [stating(1500), stating(0), stating(612, played=0), stating(300)])
def test_the_first_possibility_is_what_a_blank_gives_and_the_others_differ(who):
    def figure(inputs):
        stated = who.with_inputs(inputs)
        start = stated if stated.rating else priors.newcomer(stated)
        return rate(start, games("L1800 L1800" if start.played == 0 else "L1400 W700")).new_rating

    for unknown in USCF.rules.unknowns(who):
        off_floor = {"floor": 0} if unknown.fact is Fact.PLAYED else {}
        figures = [figure({**each.inputs, **off_floor}) for each in unknown.possibilities]
        assert figures[0] == figure(off_floor)
        assert len(set(figures)) == len(figures) > 1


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


def one_game(winner, loser):
    """A third player keeps it from being a match."""
    field = [
        Participant(winner, games(f"W{loser.rating}"), [1]),
        Participant(loser, games(f"L{winner.rating}"), [0]),
        Participant(player(1000), []),
    ]
    return [each.change for each in USCF.rate_event(field).players[:2]]


def test_the_second_pass_is_against_first_results_which_have_no_floor():
    k = 800 / (16.568 + 1)
    second = k * (1 - 1 / (1 + 10 ** (-k / 2 / 400)))
    assert one_game(player(1500), player(1500)) == pytest.approx([second, 0], abs=0.03)


def test_an_entered_k_holds_in_both_passes():
    second = 100 * (1 - 1 / (1 + 10 ** (-50 / 400)))
    assert one_game(*[player(1550, k=100)] * 2) == pytest.approx([second, -second])


@pytest.mark.parametrize(
    ("who", "k"), [(player(1500, played=10), 32), (player(2099), 24), (player(2100), 16)]
)
def test_rule_of_thumb_tiers(who, k):
    assert rule_of_thumb(who, games(f"W{who.rating}")).change == k / 2
