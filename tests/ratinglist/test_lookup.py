"""A name or an id where a rating is asked for, without JavaScript."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.builders.ratinglist import Invented
from tests.ratinglist.lists import combined
from tests.readers.inputs import pgn_game
from tests.support import post, text_of

MARCH = {"month": "2026-03"}


def sent(host, path="/tournament", **form):
    return host.client.post(path, data={**MARCH, **form})


def numbers(response):
    assert response.status_code == 303
    return parse_qs(urlsplit(response.location).query, keep_blank_values=True)


def offered(response):
    return re.findall(r'name="pick" value="([^"]+)"', response.text)


def test_namesakes_are_offered_with_what_tells_them_apart(loaded):
    page = sent(loaded, rating="kim twin")
    assert sorted(offered(page)) == [f"rating:{each}" for each in range(104, 109)]
    assert "Twin, Kim ENG · 2011 1800" in text_of(page)
    assert (page.status_code, "aria-invalid" in page.text) == (200, False)


def test_even_one_fit_is_a_choice(loaded):
    assert offered(sent(loaded, rating="lindq")) == ["rating:101"]


def test_choosing_fills_in_numbers_and_nothing_else(loaded):
    chosen = sent(loaded, rating="muller", opp="1500", res="W", pick="rating:102")
    filled = numbers(chosen)
    assert not re.search("102|ller", *filled.pop("listed"))
    assert filled == {
        **{"rating": ["2313"], "k": ["10"], "born": ["1970"], "own_fed": ["GER"]},
        **{"month": ["2026-03"], "opp": ["1500"], "res": ["W"], "own_title": ["GM"], "sex": ["m"]},
    }


@pytest.mark.parametrize(
    ("edit", "rating", "k"),
    [
        ({}, 2313, 10),
        ({"speed": "rapid"}, 2200, 20),
        ({"rating": "1500"}, 1500, 20),
        ({"rating": "1500", "k": "30"}, 1500, 30),
    ],
)
def test_what_came_with_a_name_does_not_outlive_it(loaded, edit, rating, k):
    chosen = numbers(sent(loaded, rating="muller", opp=rating, res="W", pick="rating:102"))
    found = loaded.client.get("/api/v1/tournament", query_string=chosen | edit).json
    assert (found["k"], found["new_rating"]) == (k, rating + k / 2)
    assert ("as entered" in found["k_reason"]) == ("k" in edit)


def test_the_norm_page_learns_the_players_sex_and_title(host):
    host.load(combined([Invented(4100018, "Long, Id", "ENG", (2290, 20), sex="F", title="WIM")]))
    found = numbers(sent(host, "/norm", rating="4100018", average="2300", rounds="9"))
    assert (found["sex"], found["own_title"], found["own_fed"]) == (["f"], ["WIM"], ["ENG"])


def test_an_id_needs_no_choosing(host):
    host.load(combined([Invented(4100018, "Long, Id", "ENG", (2001, 20), 1980, title="CM")]))
    found = numbers(sent(host, rating="1500", opp=["1400", "4100018"], res=["W", "D"]))
    assert (found["opp"], found["title"], found["fed"]) == (
        ["1400", "2001"],
        ["", "CM"],
        ["", "ENG"],
    )


@pytest.mark.parametrize(
    ("form", "rating", "k"),
    [
        ({"speed": "rapid"}, "1700", ["20"]),
        ({"speed": "blitz"}, "1650", None),  # the standard rating stands in
        ({"month": "2026-09"}, "1650", None),  # another month's K may not hold
    ],
)
def test_the_speed_and_month_pick_the_rating_and_k(loaded, form, rating, k):
    found = numbers(sent(loaded, rating="asa", pick="rating:101", **form))
    assert (found["rating"], found.get("k"), found["born"]) == ([rating], k, ["2012"])


def test_the_next_opponent_by_name_keeps_the_tapped_result(loaded):
    asked = sent(loaded, rating="1500", opp="1400", res="L", next="neil", edit="next.W")
    assert offered(asked) == ["opp-2:103"]
    chosen = sent(loaded, rating="1500", opp=["1400", "neil"], res=["L", "W"], pick="opp-2:103")
    assert (numbers(chosen)["opp"], numbers(chosen)["res"]) == (["1400", "1900"], ["L", "W"])


def test_a_master_keeps_their_k_all_season(loaded):
    games = {"opp": ["2313"] * 2, "res": ["W"] * 2, "event": ["1", "2"]}
    months = ["2026-03", "2026-05"]
    chosen = sent(loaded, "/season", rating="j", pick="rating:102", event_month=months, **games)
    periods = loaded.client.get(f"/api/v1{chosen.location}").json["periods"]
    assert [each["k"] for each in periods] == [10, 10]


@pytest.mark.parametrize("form", [{"rating": "Zzyzx"}, {"rating": "Twin", "system": "uscf"}])
def test_a_name_never_reaches_an_address(loaded, form):
    page = sent(loaded, **form)
    assert page.location is None
    assert f'value="{form["rating"]}"' in page.text


def test_an_import_takes_a_name_for_its_one_player_alone(loaded):
    chosen = {"rating": "asa", "pick": "rating:101", **MARCH}
    assert offered(post(loaded.client, "1650 W", "/import", rating="asa")) == ["rating:101"]
    assert numbers(post(loaded.client, "1650 W", "/import", **chosen))["k"] == ["40"]
    table = post(loaded.client, pgn_game("A", "B", "1-0"), "/import", **chosen)
    assert "+10 or +20 1810 1820" in text_of(table)


def test_without_a_list_forms_stay_as_they_are(client, loaded):
    assert "data-lookup" not in client.get("/game").text
    assert client.post("/suggestions", data={"q": "twin"}).status_code == 404
    assert "data-lookup" in loaded.client.get("/game").text
    assert "data-lookup" not in loaded.client.get("/game?system=lichess").text


def followed(loaded, reply, **changes):
    """The page after the visitor changes these fields."""
    fields = {name: values[0] for name, values in numbers(reply).items()} | changes
    return loaded.client.post("/game", data=fields)


def test_what_came_with_a_name_goes_with_it(loaded):
    chosen = sent(loaded, rating="muller", opp="1500", res="W", pick="rating:102")
    assert "K is 10, from FIDE's list." in text_of(loaded.client.get(chosen.location))
    typed = numbers(followed(loaded, chosen, rating="1900", born="2001"))
    assert typed == {
        "rating": ["1900"],
        "born": ["2001"],
        "month": ["2026-03"],
        "opp": ["1500"],
        "res": ["W"],
    }
    other = numbers(followed(loaded, chosen, rating="ageless", pick="rating:110"))
    assert not {"k", "born", "own_title"} & other.keys()


def test_another_speed_takes_its_own_rating_and_k(loaded):
    chosen = sent(loaded, rating="asa", opp="1500", res="W", pick="rating:101")
    rapid = followed(loaded, chosen, speed="rapid")
    back = followed(loaded, rapid, speed="")
    assert [(numbers(e)["rating"], numbers(e)["k"]) for e in (rapid, back)] == [
        (["1700"], ["20"]),
        (["1650"], ["40"]),
    ]
    assert "k" not in numbers(followed(loaded, chosen, system="uscf"))
