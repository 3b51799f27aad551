"""Whole events. Figures are worked out from FIDE's tables and US Chess's formulas."""

import math

import pytest

from calculators.elo_system import ELO
from calculators.event import Basis, EventStart, Participant, by_event
from calculators.fide.system import FIDE
from calculators.games import Game, Result, Skip
from calculators.months import Month
from calculators.player import History
from calculators.uscf.system import USCF
from tests.support import games, player

RESULTS = {1: Result.WIN, 0.5: Result.DRAW, 0: Result.LOSS}
JANUARY, MARCH = Month(2026, 1), Month(2026, 3)


def field(players, *meetings):
    """Each meeting is two places and the first one's score."""
    everybody = [Participant(each, [], []) for each in players]
    for one, other, score in meetings:
        for own, opposing, points in ((one, other, score), (other, one, 1 - score)):
            everybody[own].games.append(Game(players[opposing].rating, RESULTS[points]))
            everybody[own].opponents.append(opposing)
    return everybody


def in_starts(who, *events):
    played = [g._replace(event=n) for n, (_, text) in enumerate(events, 1) for g in games(text)]
    return Participant(who, played, starts=[start for start, _ in events])


def alone(system, participant):
    return system.rate_event([participant]).players[0]


def test_games_are_grouped_by_event():
    first, third = Game(1500, Result.WIN), Game(1600, Result.LOSS, event=3)
    assert by_event([third, first], 4) == [(first,), (), (third,), ()]


@pytest.mark.parametrize("system", [FIDE, USCF, ELO])
def test_an_empty_field(system):
    assert system.rate_event([]).players == ()


def test_fide_rates_the_rated_and_gives_the_others_a_first_rating():
    players = [player(0), *[player(1800)] * 4, player(1900)]
    meetings = [(0, place, place <= 3) for place in range(1, 6)]
    new, beaten, *_, top = FIDE.rate_event(field(players, *meetings, (1, 5, 1))).players
    # 12,700 ÷ 7 is 1814, and 4 of 7 adds 50.
    assert (new.basis, new.change, new.new_rating) == (Basis.FIRST_RATING, None, 1864)
    assert (beaten.change, top.change) == (12.8, -12.8)


def test_too_few_games_give_a_first_rating_so_far():
    found = alone(FIDE, Participant(player(0), games("W1800 D1800")))
    assert (found.new_rating, found.first_rating) == (None, 1895)  # 2½ of 4 is 63%


@pytest.mark.parametrize("starts", [(), (EventStart(JANUARY), EventStart(MARCH))])
@pytest.mark.parametrize("rating", [0, 1800])
@pytest.mark.parametrize("system", [FIDE, USCF])
def test_a_missing_opponent_leaves_no_figure(system, rating, starts):
    played = [*games("W1800 " * 5), Game(0, Result.WIN, skip=Skip.MISSING)]
    found = alone(system, Participant(player(rating), played, starts=starts))
    assert (found.change, found.new_rating, found.first_rating) == (None, None, None)


@pytest.mark.parametrize("others", [[], [(2, 3, 1)]])
def test_a_match_with_an_unrated_player_is_not_rated(others):
    players = [player(0), player(1800), player(1700), player(1700)][: 2 + 2 * len(others)]
    rated = FIDE.rate_event(field(players, *[(0, 1, 0.5)] * 6, *others))
    assert rated.players[0].first_rating is None
    assert [each.change for each in rated.players[1:]] == [0, 10, -10][: len(players) - 1]
    assert "match" in rated.notes[0]


@pytest.mark.parametrize(
    ("size", "meetings"),
    [
        (2, [(0, 1, 0.5)]),
        (4, [(0, 1, 0.5), (2, 3, 1)] * 2),
        (3, [(0, 1, 0.5)] * 3 + [(1, 2, 1)]),
    ],
)
def test_other_meetings_are_no_match(size, meetings):
    rated = FIDE.rate_event(field([player(0), *[player(1800)] * (size - 1)], *meetings))
    assert (rated.players[0].first_rating, rated.notes) == (1800, ())


def test_a_match_between_rated_players_is_rated():
    rated = FIDE.rate_event(field([player(1800)] * 2, *[(0, 1, 1)] * 3))
    assert [each.change for each in rated.players] == [30, -30]


def test_two_who_meet_again_when_both_are_rated():
    old = in_starts(
        player(1800), (EventStart(JANUARY), "W0 W0"), (EventStart(MARCH), "W1800 W1800")
    )
    new = in_starts(
        player(0), (EventStart(JANUARY, 0), "L1800 L1800"), (EventStart(MARCH, 1800), "L1800 L1800")
    )
    rated = FIDE.rate_event([old._replace(opponents=[1] * 4), new._replace(opponents=[0] * 4)])
    assert [each.change for each in rated.players] == [20, -40]


@pytest.mark.parametrize(
    ("second", "basis", "change", "new_rating"),
    [
        (EventStart(JANUARY, 1900), Basis.PERIOD, 17.2, 1817),
        (EventStart(MARCH, 1900), Basis.SEASON, 17.2, 1907),
        (EventStart(MARCH), Basis.SEASON, 19.8, 1820),
        (EventStart(MARCH, 1900, 40), Basis.SEASON, 24.4, 1914),
    ],
)
def test_fide_rates_starts_by_their_months(second, basis, change, new_rating):
    found = alone(FIDE, in_starts(player(1800), (EventStart(JANUARY), "W1800"), (second, "W1800")))
    assert (found.basis, found.change, found.new_rating) == (basis, change, new_rating)


def test_other_systems_rate_starts_in_turn():
    events = (
        (EventStart(JANUARY), "W1800"),
        (EventStart(MARCH), "L1816"),
        (EventStart(MARCH, 2000), "W2000"),
    )
    found = alone(ELO, in_starts(player(1800, k=32), *events))
    assert (found.basis, found.change, found.new_rating) == (Basis.EVENTS_IN_TURN, 16, 2016)


def test_a_player_is_rated_from_their_first_stated_rating():
    events = (EventStart(JANUARY, 0), "W1800"), (EventStart(MARCH, 1500), "W1500")
    found = alone(ELO, in_starts(player(0, k=32), *events))
    assert (found.change, [row.counted for row in found.games]) == (16, [False, True])


def test_an_earlier_start_sets_the_us_chess_floor():
    events = (EventStart(JANUARY, 1900), "D1900"), (EventStart(MARCH, 1705), "L1705")
    assert alone(USCF, in_starts(player(1900), *events)).new_rating == 1700


def standard(rating, results):
    """US Chess's formula for an established player, without the bonus."""
    effective = 50 / math.sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)
    surplus = sum(score - 1 / (1 + 10 ** ((other - rating) / 400)) for other, score in results)
    return rating + 800 * surplus / (effective + len(results))


def test_us_chess_rates_a_section_twice():
    rated = USCF.rate_event(field([*map(player, (1500, 1400, 1650))], (0, 1, 1), (0, 2, 0.5)))
    beaten, held = standard(1400, [(1500, 0)]), standard(1650, [(1500, 0.5)])
    expected = standard(1500, [(beaten, 1), (held, 0.5)]) - 1500
    assert rated.players[0].change == pytest.approx(expected, abs=0.06)
    assert (rated.assumptions, rated.notes) == (("first-pass",), ())


def test_one_players_games_get_a_single_pass():
    found = alone(USCF, Participant(player(1500), games("W1400 L1550 D1650")))
    assert found.change == pytest.approx(5.51, abs=0.005)


@pytest.mark.parametrize(
    ("born", "start", "note"), [(1980, 1300, "birth"), (2016, 523, "birth"), (None, 940, "940")]
)
def test_an_unrated_player_starts_by_age(born, start, note):
    players = [player(0, born=born), player(1800), player(1800)]
    rated = USCF.rate_event(field(players, (0, 1, 0), (0, 2, 0)))
    # Losses to players more than 400 above say nothing new.
    assert (rated.players[0].change, rated.players[0].new_rating) == (None, start)
    assert [note in each for each in rated.notes] == [True]


def test_an_unrated_player_without_games_gets_nothing():
    rated = USCF.rate_event(field([player(1800), player(1800), player(0)], (0, 1, 1)))
    assert (rated.players[2].new_rating, rated.notes) == (None, ())


def test_a_one_sided_record_counts_in_the_first_pass():
    players = [player(1500), player(1500, played=10, history=History.ALL_WINS), player(1500)]
    rated = USCF.rate_event(field(players, (0, 1, 0)))
    assert rated.players[0].entered.games[0].opponent == 1900  # still all wins: 400 above


def test_a_us_chess_match_moves_fifty_points_at_most():
    rated = USCF.rate_event(field([player(1500)] * 2, *[(0, 1, 1)] * 6))
    assert [each.change for each in rated.players] == [50, -50]
