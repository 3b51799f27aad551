"""Inputs whose answer is more than one event's table."""

import pytest

from tests.builders import events
from tests.readers.inputs import LICHESS, pgn_game
from tests.support import link, post, text_of


def test_games_of_several_months_open_as_a_season(client, api):
    games = pgn_game("Me", "A", "1-0", Date="2026.09.05")
    games += pgn_game("Me", "B", "1-0", Date="2026.11.07", WhiteElo=1810, BlackElo=1810)
    own = post(client, games).json["players"][0]
    assert (own["change"], own["new_rating"], own["url"].partition("?")[0]) == (20, 1820, "/season")
    assert [each["month"] for each in api(own["url"])["periods"]] == ["2026-09", "2026-11"]
    assert api(own["url"])["change"] == 20


def test_an_export_gives_the_files_own_figures(client):
    answer = post(client, LICHESS).json
    (owner,), history = answer["players"], answer["history"]
    assert (owner["rating"], owner["change"], owner["new_rating"]) == (1500, 12, 1512)
    assert [history[name] for name in ("speed", "games", "rating", "peak")] == [
        "blitz",
        2,
        1512,
        1512,
    ]
    assert [(each["speed"], each["rating"]) for each in answer["other_speeds"]] == [
        ("bullet", 1209)
    ]


def test_a_historys_link_gives_its_next_game_again(client, api):
    page = post(client, LICHESS, "/import")
    game = api(link(page, "Try any opponent"))
    assert f"Win +{game['if_win']:.1f}".removesuffix(".0") in text_of(page)


@pytest.mark.parametrize("html", ["<p>Nothing here</p>", "<table><tr><td>1480<td>L</table>"])
def test_html_that_holds_no_table_of_games_gives_way_to_the_text(client, html):
    assert post(client, "1500 W", rating="1400", html=html).json["players"][0]["change"] == 12.8


def test_markup_is_not_echoed(client):
    page = events.html(events.swiss(4, rounds=2)).decode() + "<script>stolen()</script>"
    assert "stolen" not in post(client, page, "/import").text


def test_a_file_beside_a_paste_is_said_to_win(client):
    answer = post(client, b"My rating 1400\n1500 W", text="1500 L").json
    assert answer["players"][0]["change"] == 12.8
    assert "The file was read, not the text in the box." in answer["notes"]
