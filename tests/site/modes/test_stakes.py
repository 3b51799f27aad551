"""The next game's stakes, the list, an average for the games, and an unrated child."""

import re

import pytest

from tests.support import link, post, query, text_of

# Table 8.1.2: 0.50 against an equal, and 0.23 at 208 points behind.
EVENT = f"/tournament?rating=1560&k=40&month=2026-12&{query('W1560 B ?1768 ?1500')}"


def test_each_result_is_the_whole_event_with_it(api):
    stakes = api(f"{EVENT}&published=20&source=card")["stakes"]
    assert (stakes["game"], stakes["opponent"]) == (3, 1768)
    for name, change, rating in (("win", 50.8, 1611), ("draw", 30.8, 1591), ("loss", 10.8, 1571)):
        stake = stakes[name]
        assert (stake["change"], stake["new_rating"]) == (change, rating)
        assert "published" not in stake["url"]
        assert (api(stake["url"])["change"], api(stake["url"])["stakes"]["game"]) == (change, 4)


def test_without_a_pairing_there_are_none(api):
    assert api(f"/tournament?rating=1560&{query('W1560')}")["stakes"] is None


def test_the_stakes_follow_the_700_rule(api):
    stakes = api(f"/tournament?rating=2000&k=40&{query('D2000 ' * 17 + '?2000')}")["stakes"]
    assert stakes["win"]["change"] == 19  # K is 700 // 18


def test_an_imported_player_has_their_own_pages_stakes(client, api):
    games = '[White "A"]\n[Black "B"]\n[WhiteElo "1800"]\n[BlackElo "1800"]\n[Result "*"]\n\n*\n'
    player = post(client, games).json["players"][0]
    assert player["stakes"]["win"]["change"] == 10
    assert api(player["stakes"]["loss"]["url"])["new_rating"] == 1790


@pytest.mark.parametrize(("month", "listed"), [("2026-12", "2027-01"), ("2026-03", "2026-04")])
def test_the_list_follows_the_month_of_play(api, month, listed):
    assert api(f"/tournament?rating=1500&month={month}")["list"] == listed
    assert api(f"/tournament?rating=1500&month={month}&system=uscf")["list"] is None


def test_the_page_says_when(client):
    assert "on the 1 January 2027 list, if the event is reported" in text_of(client.get(EVENT))


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (EVENT, "Loss 1571 −9.2"),  # this game's worth, not the event's total
        ("/tournament?rating=1500&month=2026-08", "It was due on the 1 September 2026 list."),
        (
            f"/tournament?rating=1405&k=20&{query('L1405')}",
            "to 1395 Under 1400, you would be listed as",
        ),
        (f"/tournament?system=uscf&rating=0&aged=15&{query('W600')}", "1000 A rough estimate."),
        ("/target?rating=1500&target=1600&opp=1500&res=", "if round 1 is the last"),
    ],
)
def test_headlines_say_what_they_rest_on(client, address, words):
    assert words in text_of(client.get(address))


def test_an_average_stands_in_for_the_games(client, api):
    address = "/tournament?rating=1900&k=20&average=2000&rounds=9&score=5"
    answer = api(address)
    assert (answer["change"], answer["performance"]) == (35.2, 2043)  # 20 × (5 − 9 × 0.36)
    assert answer["approximate"] is True
    assert "approximate about +35 to 1935" in text_of(client.get(address))
    assert list(api(f"{address}&opp=1500&res=W", 400)["errors"]) == ["average"]


@pytest.mark.parametrize(("born", "start"), [("&born=2016", 523), ("&born=1980", 1300), ("", 750)])
def test_an_unrated_us_chess_player_starts_from_their_age(api, born, start):
    # 50 a year, from 10 years and 5½ months; 1300 at most.
    games = f"system=uscf&month=2026-12&{query('W600 L800 D700')}"
    unrated = api(f"/tournament?rating=0{born}&{games}")
    assert (
        unrated["new_rating"] == api(f"/tournament?rating={start}&played=0&{games}")["new_rating"]
    )
    assert f"start from {start}" in " ".join(unrated["notes"])


def test_for_fide_no_rating_is_a_first_rating(api):
    assert "first rating" in api("/tournament?rating=0", 400)["errors"]["rating"][0]


def test_a_published_figure_is_not_compared_with_more_results(api):
    games = f"/tournament?rating=1560&published=10&published_games=1&{query('W1560')}"
    assert api(games)["explanations"][0]["cause"] == "agrees"
    assert "explanations" not in api(f"{games}&{query('W1560')}")


@pytest.mark.parametrize(
    ("player", "games", "labels"),
    [
        ("rating=1512&born=2016", "W1600 W1700", ["What do I need now?", "Add another event"]),
        ("rating=1512&system=lichess", "W1600", ["What do I need now?"]),
        (
            "rating=2300",
            "W2400 D2500",
            ["What do I need now?", "Is it a norm?", "Add another event"],
        ),
    ],
)
def test_only_the_next_steps_that_apply(client, player, games, labels):
    page = client.get(f"/tournament?{player}&{query(games)}").text
    assert (
        re.findall(r">([^<>]+)</a>", page.partition('class="next"')[2].partition("</nav>")[0])
        == labels
    )


def test_what_do_i_need_guesses_no_rounds(client):
    asked = client.get(link(client.get(EVENT), "What do I need now?"))
    assert (asked.status_code, 'class="figure' in asked.text) == (200, False)
    assert "total=6" in link(asked, "4")  # two are played


def test_a_target_keeps_its_rounds_in_all(client, api):
    target = "/target?rating=1560&k=40&target=1600&average=1560"
    assert 'name="total"' in client.get(f"{target}&rounds=3&{query('W1560')}").text
    assert api(f"{target}&total=4&{query('W1560 ?1560')}")["outcomes"][-1]["score"] == 3
    assert api(f"{target}&total=4&{query('W1560 W1560')}")["outcomes"][-1]["score"] == 2
    assert "Done" in text_of(client.get(f"{target}&total=2&{query('W1560 W1560')}"))
    assert list(api(f"{target}&total=1&{query('W1560 W1560')}", 400)["errors"]) == ["total"]
