import pytest

from tests.support import query, text_of


def test_all_three_results_stand_side_by_side(api):
    found = api("/game?rating=1400&opp=1500&res=W")
    assert (found["change"], found["new_rating"], found["expected"]) == (12.8, 1413, 0.36)
    assert (found["if_win"], found["if_draw"], found["if_loss"]) == (12.8, 2.8, -7.2)
    assert "rule_of_thumb" not in found


def test_without_a_result_there_is_no_change(api):
    found = api("/game?rating=1400&opp=1500")
    assert found["if_win"] == 12.8
    assert "change" not in found


def test_an_excluded_game_says_why(api, client):
    address = "/game?rating=2730&speed=blitz&opp=2000&res=W"
    assert (api(address)["change"], api(address)["counted"]) == (0, False)
    assert "gap is 600 or more" in text_of(client.get(address))


@pytest.mark.parametrize(("system", "thumb"), [("uscf", 12), ("lichess", 16), ("chesscom", 16)])
def test_other_systems_are_called_estimates(api, system, thumb):
    found = api(f"/game?system={system}&rating=1500&opp=1500&res=W")
    assert found["rule_of_thumb"] == thumb
    assert "estimate" in found["notes"][0]


@pytest.mark.parametrize("system", ["fide", "uscf", "lichess", "chesscom", "elo"])
def test_one_game_is_a_tournament_of_one(api, system):
    terms = f"system={system}&rating=1712&{query('D1850')}"
    assert api(f"/game?{terms}")["change"] == api(f"/tournament?{terms}")["change"]


def test_a_second_game_is_refused_not_dropped(api):
    assert "opp" in api(f"/game?rating=1500&{query('W1500 W1600')}", 400)["errors"]
