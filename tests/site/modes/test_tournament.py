import pytest

from tests.support import JUNIORS_GAMES, link, query, text_of

JUNIOR = f"/tournament?rating=1650&born=2008&month=2026-12&{query(JUNIORS_GAMES)}"
ADULT = f"/tournament?rating=1650&month=2026-12&{query('L2105 W1480 D1822 L1905 W1744 D1868')}"


def test_the_juniors_open(api, client):
    found = api(JUNIOR)
    assert [found[key] for key in ("k", "change", "new_rating", "performance")] == [
        40,
        46,
        1696,
        1821,
    ]
    assert (found["score"], found["expected"]) == (3, 1.85)
    reasons = [game["reason"] for game in found["games"] if not game["counted"]]
    assert all(
        word in reason for word, reason in zip(("bye", "forfeit", "unrated"), reasons, strict=True)
    )
    assert "+46 to 1696" in text_of(client.get(JUNIOR))
    assert "K is 40 because you turn 18 this year." in text_of(client.get(JUNIOR))


def test_blank_rows_are_ignored_and_keep_other_columns_in_place(api):
    found = api("/tournament?system=lichess&rating=1500&opp=&res=&colour=b&opp=1500&res=W&colour=w")
    assert [round(game["change"], 2) for game in found["games"]] == [5.51]


def test_a_result_needs_an_opponent(api):
    errors = api("/tournament?rating=1500&opp=1500&res=W&opp=&res=L", 400)["errors"]
    assert "game 2" in errors["opp"][0]


def test_500_games_are_the_limit(api):
    assert api(f"/tournament?rating=1500&{query('D1500 ' * 500)}")["k"] == 1
    assert "500" in api(f"/tournament?rating=1500&{query('D1500 ' * 501)}", 400)["errors"]["opp"][0]


@pytest.mark.parametrize(
    ("address", "cause", "words"),
    [
        (f"{ADULT}&published=23", "agrees", "agrees"),
        (f"{ADULT}&published=46", "k", "K 40"),
        # Without the win over 1744, worth 20 × 0.63.
        (f"{ADULT}&published=10.4", "game", "Leaving out game 5"),
        # A win over an equal, counted: 23 + 10.
        (f"{ADULT}&opp=1650&res=X&published=33", "game", "Counting game 7"),
        # 20 × (1 − 1 ÷ (1 + 10^(3 ÷ 400))) four times; FIDE's table sees no gap.
        (f"/tournament?rating=1800&{query('W1803 ' * 4)}&published=40.3", "formula", "logistic"),
        # From 1804 the gap of 4 expects 0.51.
        (f"/tournament?rating=1800&{query('W1800 ' * 4)}&published=39.2", "rating", "1804"),
        (f"{ADULT}&published=-300", "unexplained", "No single change"),
    ],
)
def test_why_the_published_change_differs(api, address, cause, words):
    best = api(address)["explanations"][0]
    assert (best["cause"], words in best["text"]) == (cause, True)
    if cause not in ("agrees", "unexplained"):
        assert api(best["url"])["explanations"][0]["cause"] == "agrees"


@pytest.mark.parametrize("label", ["What do I need now?", "Add another event"])
def test_next_questions_open_with_the_games_filled_in(client, label):
    following = client.get(link(client.get(JUNIOR), label))
    assert following.status_code == 200
    assert 'value="1868"' in following.text


def test_titles_and_federations_reach_the_norm_check(client):
    page = client.get("/tournament?rating=2400&own_fed=eng&opp=2500&res=W&title=gm&fed=ger")
    assert "own_fed=ENG&opp=2500&res=W&title=GM&fed=GER" in link(page, "Is it a norm?")
    assert 'type="hidden" name="fed" value="ger"' in page.text
