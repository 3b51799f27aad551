"""A rating alone. Against an equal, Chess.com gives 8 a win, and Lichess blitz +5.70 and −5.68."""

import pytest

from tests.builders import exports
from tests.support import link, post, query, text_of


def games_needed(found):
    return {each["score"]: each["games"] for each in found["games_needed"]}


def test_one_rating(api):
    found = api("/online?pool=chesscom_blitz&rating=1525")
    assert found["next_game"] == {"win": 8, "draw": 0, "loss": -8}
    # 75 points, at 8 a win, and at 0.8, 1.6 and 3.2 a game.
    assert (found["target"], found["wins_in_a_row"]) == (1600, 10)
    assert games_needed(found) == {0.55: 94, 0.6: 47, 0.7: 24}
    assert (found["history"], found["fetched"], found["stale"]) == (None, None, False)


def test_lichess_multiplies_gains(api):
    # 99.5 points, at 0.55 × 5.705 − 0.45 × 5.676 a game.
    found = api("/online?pool=lichess_blitz&rating=1400")
    assert (found["rd"], found["wins_in_a_row"], games_needed(found)[0.55]) == (45, 18, 171)


@pytest.mark.parametrize("rd", ["", "20", "80", "350"])
@pytest.mark.parametrize("pool", ["lichess_rapid", "lichess_bullet", "chesscom_blitz"])
def test_the_other_pages_agree(api, pool, rd):
    own, (system, speed) = f"rating=1750&rd={rd}", pool.split("_")
    found = api(f"/online?pool={pool}&{own}")
    game = api(f"/game?system={system}&speed={speed}&{own}&opp=1750")
    assert found["next_game"] == pytest.approx({r: game[f"if_{r}"] for r in found["next_game"]})
    assert found["over_the_board"] == api(f"/convert?pool={pool}&{own}")["headline"]
    assert found["percentile"] == api(f"/landmarks?pool={pool}&{own}")["percentile"]


@pytest.mark.parametrize("system", ["lichess", "chesscom"])
def test_the_wins_are_the_fewest_that_reach_the_target(api, system):
    wins = api(f"/online?pool={system}_blitz&rating=1400&rd=120&target=1650")["wins_in_a_row"]
    ratings = [1400]
    for _ in range(wins):
        games = query(" ".join(f"W{rating}" for rating in ratings))
        ratings.append(api(f"/tournament?system={system}&rating=1400&rd=120&{games}")["new_rating"])
    assert ratings[-2] < 1650 <= ratings[-1]


@pytest.mark.parametrize(
    ("terms", "figure"),
    [
        ("pool=chesscom_rapid&rating=1000", "83–85%"),
        ("pool=chesscom_rapid&rating=1420&target=1500", "10 wins"),
        ("pool=chesscom_rapid&rating=1420&target=1420", "Done"),
        ("pool=chesscom_daily&rating=1495", "1 win"),  # it has no percentile
        ("pool=lichess_blitz&rating=1&target=4000&rd=45", "701 wins"),
    ],
)
def test_the_page_leads_with_what_was_asked(client, terms, figure):
    assert f'"><strong>{figure}</strong>' in client.get(f"/online?{terms}").text


def test_a_guessed_deviation_is_not_headlined(client):
    page = client.get("/online?pool=lichess_blitz&rating=1420&target=1500")
    assert "How often do you play? 14 wins in a row if you play every day 7 wins" in text_of(page)
    settled = client.get("/online?pool=lichess_blitz&rating=1420&target=1500&rd=70")
    assert "How often do you play?" not in text_of(settled)


def test_the_site_alone_offers_its_speeds(client):
    page = client.get("/online?pool=chesscom&rating=1420&target=1500")
    assert link(page, "Chess.com blitz") == "/online?pool=chesscom_blitz&rating=1420&target=1500"


@pytest.mark.parametrize(
    ("terms", "name"),
    [
        ("rating=1500", "pool"),
        ("pool=fide&rating=1500", "pool"),
        ("pool=lichess_blitz", "rating"),
        ("pool=lichess&user=", "user"),
        ("pool=lichess&user=../../account", "user"),
    ],
)
def test_refusals(api, terms, name):
    assert list(api(f"/online?{terms}", 400)["errors"]) == [name]


@pytest.mark.parametrize(
    ("terms", "there"),
    [
        ("system=lichess&rating=1420&target=1500", "pool=lichess_blitz&rating=1420&target=1500"),
        ("system=lichess&speed=rapid&rating=1420&rd=60", "pool=lichess_rapid&rating=1420&rd=60"),
        (
            "system=chesscom&rating=1420&target=1500&total=&ask=1&opp=1420&res=W",
            "pool=chesscom&rating=1428&target=1500",
        ),
    ],
)
def test_a_target_with_no_rounds_leads_here(client, api, terms, there):
    assert client.get(f"/de/target?{terms}").location == f"/de/online?{there}"
    api(f"/target?{terms}", 400)


@pytest.mark.parametrize(
    ("more", "status"),
    [("rounds=3&average=1400", 200), ("opp=1400&res=", 200), ("k=30", 400), ("rd=x", 400)],
)
def test_but_not_if_that_would_drop_something(client, more, status):
    page = client.get(f"/target?system=chesscom&rating=1420&target=1500&{more}")
    assert page.status_code == status


def test_too_few_rounds_lead_on_to_the_wins(client):
    page = client.get("/target?system=chesscom&rating=1420&target=1500&rounds=3&average=1420")
    assert "10 wins" in client.get(link(page, "How many wins would it take?")).text


def test_an_old_export_allows_for_the_break_and_leads_here(client, api):
    export = exports.lichess_export(40)  # from 2021
    history, page = post(client, export).json["history"], post(client, export, "/import")
    assert history["rd"] < 50 < 200 < history["rd_now"]
    found = api(link(page, "How good is my rating?"))
    assert (found["rating"], found["rd"]) == pytest.approx(
        (history["rating"], history["rd_now"]), abs=0.1
    )
    assert "allow for a break" in text_of(page)
