"""Figures are from Glickman's formulas by hand, unless a test names another source."""

import json
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import accuracy
from calculators.games import PLAYED, Game, Result
from calculators.online import chesscom, lichess
from calculators.online.history import rating_history
from calculators.online.system import CHESSCOM, LICHESS
from calculators.online.tracking import DatedGame
from tests.support import player

START = datetime(2025, 1, 1)


def account(changes, rating=1600, hours=0.1, site="lichess", **details):
    """Games against equals, each won or lost by the given change."""
    games = []
    for number, change in enumerate(changes):
        when, result = START + timedelta(hours=hours * number), "W" if change > 0 else "L"
        if site == "lichess":
            games.append(DatedGame(when, Game(rating, Result(result), **details), rating, change))
        else:
            opponent = rating - (8 if change > 0 else -8)
            games.append(DatedGame(when, Game(opponent, Result(result)), rating + change))
        rating += change
    return games


def blitz(games, site="lichess"):
    return rating_history(site, "blitz", games)


@pytest.mark.parametrize(("site", "step"), [("lichess", 6), ("chesscom", 8)])
def test_the_files_own_figures(site, step):
    found = blitz(account([-step, step, step, -step, step, -step], site=site, hours=24), site)
    assert (found.games, found.start, found.rating, found.peak) == (6, 1600, 1600, 1600 + step)
    assert (found.started.day, found.peak_reached.day, found.last_played.day) == (1, 3, 6)
    assert found.within_1 is None


def test_the_peak_is_after_a_game():
    assert blitz(account([-6, -6])).peak == 1594


def test_a_settled_chesscom_account():
    found = blitz(account([8, -8] * 10, 1650, site="chesscom"), "chesscom")
    assert (found.within_1, found.checked, found.rd) == (1, 10, 53.7)
    assert (found.now.next_game.win, found.now.next_game.draw) == (pytest.approx(8, abs=0.01), 0)
    assert (found.now.next_hundred, found.now.games_to(1700)) == (1700, 7)  # 50 points at 8 a win


def test_a_new_lichess_account():
    # RD 500 against 45: V = 1 / (1/500² + (0.005756 × 0.98995)² / 4) = 82,518.
    found = blitz(account([236], 1500))
    assert (found.tracked[0].predicted, found.rd) == (236, 287.3)


def test_an_old_account_that_stands_at_1500():
    assert blitz(account([6, -6], 1500)).tracked[1].predicted == -6


def test_the_deviation_grows_over_a_break():
    # A year adds 52.4 × 365 to about 46², so RD is 146 and an equal is worth 51 or 52.
    assert blitz(account([6, -52], hours=365 * 24)).tracked[1].predicted == pytest.approx(
        -52, abs=1
    )


@pytest.mark.parametrize(
    ("site", "step", "days", "rd", "win"),
    [
        ("lichess", 6, 0, 45.8, 5.9),  # fitted to a gain of 6
        ("lichess", 6, 365, 145.7, 51.9),  # 45.8² + 52.4 × 365, and Glicko's step from there
        ("lichess", 6, 9999, 500, 236.3),
        ("lichess", 6, -5, 45.8, 5.9),  # a clock that is behind
        ("chesscom", 8, 365, 53.7, 8),  # where a break barely shows
    ],
)
def test_the_next_game_allows_for_the_time_since_the_last(site, step, days, rd, win):
    games = account([step], site=site)
    found = rating_history(site, "blitz", games, START + timedelta(days))
    assert (found.now.rd, round(found.now.next_game.win, 1)) == (rd, win)
    assert found.rd == blitz(games, site).rd


def test_a_lost_track_is_found_again():
    found = blitz(account([6, -6, 20, -19, 18]))
    assert found.tracked[-1].predicted == pytest.approx(18, abs=1)


def test_a_game_against_a_bot_is_halved():
    assert [game.predicted for game in blitz(account([3, -3], title="BOT")).tracked] == [3, -3]


def test_changes_that_are_not_printed_come_from_the_next_rating():
    found = blitz([game._replace(change=None) for game in account([7, -6, 6])])
    assert [game.change for game in found.tracked] == [7, -6, None]


def test_chesscom_stops_at_its_floor():
    found = blitz(account([-8, -8], 116, site="chesscom"), "chesscom")
    assert (found.rating, found.now.next_game.loss) == (100, 0)


@pytest.mark.parametrize(("site", "rate"), [("lichess", lichess.rate), ("chesscom", chesscom.rate)])
def test_the_deviation_gives_the_same_next_game_on_its_own_page(site, rate):
    found = blitz(account([40, -36, 33], site=site), site)
    me = player(found.rating, speed="blitz", rd=found.rd)
    changes = [rate(me, [Game(found.rating, result)]).change for result in PLAYED]
    assert changes == pytest.approx([found.now.next_game.win, 0, found.now.next_game.loss])
    assert 25 < found.now.next_game.win < 33


def test_recent_form():
    # Wilson's 95% interval for 25 of 50 is 0.3664 to 0.6336, or 95 points either way.
    games = [DatedGame(None, Game(1700, Result(r)), 1700, 0) for r in "L" * 9 + "WL" * 25]
    recent = blitz(games).recent
    assert (recent.games, recent.low, recent.performance, recent.high) == (50, 1605, 1700, 1795)
    perfect = blitz(games[9::2]).recent  # from 0.8668 up
    assert (perfect.low, perfect.performance, perfect.high) == (2025, None, None)


def test_a_long_chart_keeps_its_ends_and_its_peak():
    found = blitz(account([6, -6] * 700 + [6] * 3 + [-6] * 4 + [6, -6] * 700))
    shown = [post.rating for post in found.chart]
    assert (shown[0], max(shown), shown[-1]) == (1606, 1618, 1594)
    assert len(shown) <= 301


@given(
    st.sampled_from(["lichess", "chesscom"]),
    st.lists(st.integers(-40, 40), min_size=2, max_size=20),
    st.integers(-300, 300),
)
def test_a_prediction_never_sees_its_own_change(site, changes, shift):
    games = account(changes, site=site)
    last = games[-1]
    field = {"change": shift} if site == "lichess" else {"rating": last.rating + shift}
    altered = [*games[:-1], last._replace(**field)]
    assert [game.predicted for game in blitz(games, site).tracked] == [
        game.predicted for game in blitz(altered, site).tracked
    ]


@pytest.mark.parametrize(("system", "bar"), [(LICHESS, 0.99), (CHESSCOM, 0.97)])
def test_real_exports(shared, system, bar):
    right = json.loads((shared / "samples/history/expected.json").read_text(encoding="utf-8"))
    files = accuracy.histories(shared / "samples", system)
    for name, found in files.items():
        for field in ("speed", "games", "rating", "peak"):
            assert getattr(found, field) == right[name][field], name
    assert accuracy.pooled(files.values())[1] >= bar
