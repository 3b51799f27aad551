import pytest

from calculators.games import BOT, PLAYED, Colour, Game, Result
from calculators.online import chesscom, glicko, lichess
from tests.support import games, player


def changes(system, who, opponent, colour=None):
    return [system.rate(who, [Game(opponent, result, colour)]).change for result in PLAYED]


def test_lichess_blitz_with_white():
    found = changes(lichess, player(1500), 1500, Colour.WHITE)
    assert found == pytest.approx([5.51, -0.19, -5.87], abs=0.005)


def test_lichess_had_no_white_edge_before_november_2025():
    assert changes(lichess, player(1500, "2025-10"), 1500, Colour.WHITE)[1] == 0


def test_lichess_own_test_case():
    expected, k, new_rd = glicko.step(lichess.WHITE_EDGE, 350, 350)
    assert 1500 + k * (1 - expected) == pytest.approx(1658.56, abs=0.01)
    assert new_rd == pytest.approx(290.2538, abs=0.001)


def test_lichess_multiplies_gains_only():
    win, _, loss = changes(lichess, player(1500, speed="rapid"), 1500)
    assert win == pytest.approx(-1.015 * loss)


def test_lichess_floor():
    assert lichess.rate(player(402), games("L402")).new_rating == 400


def test_chesscom_settled_account():
    assert [round(change) for change in changes(chesscom, player(1500), 1600)] == [10, 2, -6]


def test_chesscom_with_deviations_follows_glickmans_example():
    played = [
        Game(1400, Result.WIN, opponent_rd=30),
        Game(1550, Result.LOSS, opponent_rd=100),
        Game(1700, Result.LOSS, opponent_rd=300),
    ]
    assert chesscom.rate(player(1500, rd=200), played).new_rating == 1464


def test_chesscom_undoes_post_game_ratings():
    assert chesscom.rating_before(1508, 1492, 1) == pytest.approx(1500, abs=0.01)
    change = chesscom.rate(player(1500, after_game=True), games("W1492")).change
    assert change == pytest.approx(8, abs=0.01)


@pytest.mark.parametrize("result", PLAYED)
def test_lichess_halves_a_game_against_a_bot(result):
    bot, master, untitled = (
        lichess.rate(player(1500), [Game(1700, result, title=title)]).change
        for title in (BOT, "GM", None)
    )
    assert 2 * bot == pytest.approx(untitled)
    assert master == untitled != 0


@pytest.mark.parametrize(
    ("who", "played", "new_rating"),
    [
        (player(150, rd=350), "L150", 100),
        (player(104), "L104 L100 L100", 100),
        (player(104), "L104 L100 W100", 108),  # half of K 16, from the floor and not from below it
    ],
)
def test_chesscom_stops_at_100(who, played, new_rating):
    rated = chesscom.rate(who, games(played))
    assert (rated.new_rating, rated.change) == (new_rating, new_rating - who.rating)
    assert "never under 100" in rated.notes[-1]


def test_chesscom_says_nothing_of_its_floor_above_it():
    rated = chesscom.rate(player(110), games("L110"))
    assert (rated.new_rating, rated.notes) == (102, ())
