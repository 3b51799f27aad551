import pytest

from tests.rating.fields import LADDER
from tests.support import post, text_of

AS_LADDER = {"system": "elo", "method": "sequential"}


def by_hand(games, k, **ratings):
    for white, black, score in games:
        gain = k * (score - 1 / (1 + 10 ** ((ratings[black] - ratings[white]) / 400)))
        ratings[white] += gain
        ratings[black] -= gain
    return sorted(ratings.items(), key=lambda each: -each[1])


def standings(answer):
    return [(p["name"], pytest.approx(p["rating"] + p["change"])) for p in answer["players"]]


def test_games_are_rated_in_date_order(client):
    answer = post(client, LADDER, rating="1200", k="32", **AS_LADDER).json
    games = [("Ann", "Bo", 1), ("Bo", "Ann", 0), ("Cy", "Ann", 0.5), ("Bo", "Cy", 0)]
    assert answer["kind"] == "ladder"
    assert standings(answer) == by_hand(games, 32, Ann=1200, Bo=1200, Cy=1200)
    assert [game["rating_after"] for game in answer["players"][0]["games"]] == [1216, 1231, 1229]


def test_the_first_stated_rating_wins_and_a_forfeit_moves_nothing(client):
    sheet = (
        "Date,White,WhiteElo,Black,BlackElo,Result\n2026-01-06,Ann,1700,Bo,,0-1\n"
        "2026-02-06,Ann,1900,Cy,,1-0\n2026-02-07,Ann,,Cy,,+/-\n2026-03-06,Cy,1300,Ann,,1-0"
    )
    answer = post(client, sheet, rating="1000", **AS_LADDER).json
    games = [("Ann", "Bo", 0), ("Ann", "Cy", 1), ("Cy", "Ann", 1)]
    assert standings(answer) == by_hand(games, 20, Ann=1700, Bo=1000, Cy=1300)


@pytest.mark.parametrize("step", [1, -1])
def test_one_days_games_keep_their_order(client, step):
    rows = ["2026-01-06,Ann,Bo,1-0", "2026-01-06,Bo,Cy,1-0", "2026-01-07,Cy,Ann,1-0"]
    answer = post(client, "\n".join(["Date,White,Black,Result", *rows[::step]]), **AS_LADDER).json
    games = [("Ann", "Bo", 1), ("Bo", "Cy", 1), ("Cy", "Ann", 1)]
    assert standings(answer) == by_hand(games, 20, Ann=1500, Bo=1500, Cy=1500)
    assert any("starts at 1500" in note for note in answer["notes"])


@pytest.mark.parametrize("spelling", ["Bo.", "Bö", "Ｂｏ"])
def test_a_second_spelling_is_pointed_out(client, spelling):
    notes = post(client, LADDER.replace("Bo,Cy", f"{spelling},Cy"), **AS_LADDER).json["notes"]
    assert any(f"“Bo” and “{spelling}” are rated as different" in note for note in notes)


def test_the_page_offers_it_and_charts_it(client):
    assert "Is it a club ladder?" in text_of(post(client, LADDER, "/import"))
    assert post(client, LADDER, "/import", **AS_LADDER).text.count("Rating game by game") == 3


def test_one_players_lines_are_rated_game_by_game(client):
    answer = post(client, "1500 W\n1500 W", rating="1500", k="32", **AS_LADDER).json
    # 16, and then 32 × 0.477.
    assert (answer["kind"], round(answer["players"][0]["change"], 1)) == ("lines", 31.3)
