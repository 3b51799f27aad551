"""Looking up a username, at a stand-in that behaves."""

import json

import pytest

from ratingdesk.settings import SettingError, Settings
from ratingdesk.site.factory import create_app
from ratingdesk.site.language import speaking
from tests.site.test_languages import Squares, english_in
from tests.support import link, post, text_of

PROFILE, STATS = "/api/user/amber_rook", "/pub/player/amber_rook/stats"
BOTH = pytest.mark.parametrize("site", ["lichess", "chesscom"])


def paths(upstream):
    return [each.path for each in upstream.asked]


def test_lichess_gives_the_real_deviation(ask, upstream):
    found = ask("lichess_rapid")
    stated = json.loads(upstream.pages[PROFILE])["perfs"]["rapid"]
    assert (found["rating"], found["rd"], found["history"]["games"]) == (stated["rating"], 80, 30)
    # V = 1 / (1/80² + (0.005756 × 0.98995)² / 4) = 6084, and a loss is half of 0.005699 V.
    assert found["next_game"]["loss"] == pytest.approx(-17.33, abs=0.01)
    assert paths(upstream) == [
        PROFILE,
        "/api/games/user/amber_rook?rated=true&perfType=rapid&max=200&moves=false",
    ]
    assert ask("lichess_rapid", rd=60)["rd"] == 60


def test_chesscom_is_read_back_from_the_last_game_at_that_speed(ask, upstream):
    root = "/pub/player/amber_rook/games"
    months = ["2025/12", "2026/01", "2026/02", "2026/03", "2026/04"]
    listed = [f"http://127.0.0.1:1/elsewhere/{month}" for month in months]
    upstream.pages[f"{root}/archives"] = json.dumps({"archives": listed})
    found = ask("chesscom_blitz")
    assert (found["rd"], found["next_game"]["win"], found["history"]["games"]) == (35, 8, 200)
    assert found["history"]["rating"] == found["rating"]
    assert paths(upstream) == [STATS, *(f"{root}/{e}" for e in ("archives", *months[3:0:-1]))]


def test_a_month_that_is_listed_but_missing_is_passed_over(ask, upstream):
    del upstream.pages["/pub/player/amber_rook/games/2026/03"]
    assert ask("chesscom_blitz")["history"]["games"] == 240 - 58  # three a day, to the 20th


def test_the_history_is_the_one_that_an_upload_gives(ask, client, upstream):
    export = upstream.pages["/api/games/user/amber_rook/blitz"].encode()
    assert ask("lichess_blitz")["history"] == pytest.approx(
        post(client, export).json["history"], abs=0.1
    )


def test_one_game_is_a_history_too(ask, upstream):
    page = "/api/games/user/amber_rook/blitz"
    upstream.pages[page] = upstream.pages[page].partition("\n")[0]
    found = ask("lichess")
    assert (found["history"]["games"], found["history"]["rating"]) == (1, found["rating"])


@BOTH
def test_the_site_alone_gives_the_most_played_speed_and_offers_the_rest(desk, site):
    client = desk()
    page = client.get(f"/online?pool={site}&user=@Amber_Rook")
    assert (page.headers["Cache-Control"], "noindex" in page.text) == ("no-cache", True)
    assert ("blitz 16" in text_of(page), "bullet" in text_of(page)) == (True, False)
    other = link(page, f"{'Lichess' if site == 'lichess' else 'Chess.com'} rapid 1592")
    assert other == f"/online?pool={site}_rapid&user=Amber_Rook"


def test_a_link_names_its_own_site(ask):
    assert ask("chesscom", "https://lichess.org/@/Amber_Rook")["pool"] == "lichess_blitz"
    assert ask("", "chess.com/member/amber_rook/stats/rapid")["pool"] == "chesscom_rapid"


@BOTH
def test_a_copy_serves_every_spelling_and_target(ask, upstream, site):
    ask(site)
    asked = len(upstream.asked)
    ask(f"{site}_blitz", "AMBER_ROOK", target=1900)
    assert len(upstream.asked) == asked


def test_a_profile_is_renewed_sooner_than_its_games(ask, upstream, clock):
    ask("lichess")
    clock.now += 60
    ask("lichess")
    assert paths(upstream)[2:] == [PROFILE]


@BOTH
def test_no_such_user(ask, desk, site):
    assert "no account of this name" in ask(site, "nobody", 404)["errors"]["user"][0]
    page = desk().get(f"/online?pool={site}&user=nobody")
    assert (page.status_code, 'value="nobody"' in page.text) == (404, True)


def test_an_account_without_that_rating(ask, upstream):
    assert "at that speed" in ask("lichess_bullet", status=404)["errors"]["user"][0]
    upstream.pages["/api/user/gone"] = '{"id": "gone", "username": "Gone", "disabled": true}'
    upstream.pages["/pub/player/gone/stats"] = '{"fide": 0, "tactics": {}}'
    for site in ("lichess", "chesscom"):
        assert "closed" in ask(site, "gone", 404)["errors"]["user"][0]


def test_every_field_but_the_rating_is_optional(ask, upstream):
    upstream.pages["/api/user/bare"] = '{"perfs": {"classical": {"rating": 1700}}}'
    found = ask("lichess", "bare")
    assert (found["pool"], found["rd"], found["history"]) == ("lichess_classical", 45, None)


@pytest.mark.parametrize(
    ("site", "user", "status"),
    [
        *(("lichess", user, 400) for user in ("a/../b", "a?x=1", "a b", "amber%2F", "ämber")),
        ("chesscom", "ab", 404),  # which would do on Lichess
    ],
)
def test_what_is_no_username_causes_no_request(ask, upstream, site, user, status):
    assert (list(ask(site, user, status)["errors"]), upstream.asked) == (["user"], [])


def test_a_rating_and_a_username_are_not_both_taken(ask, upstream):
    assert "not both" in ask("lichess", status=400, rating=1500)["errors"]["user"][0]


def test_a_site_that_is_off_is_not_asked(upstream):
    client = create_app(Settings(chesscom=upstream.url)).test_client()
    for root in ("", "/api/v1"):
        refused = client.get(f"{root}/online?pool=lichess_blitz&user=Amber_Rook")
        assert (refused.status_code, "Enter your rating, or export" in refused.text) == (400, True)
    assert upstream.asked == []
    assert "look up an account on Chess.com," in text_of(client.get("/privacy"))


def test_both_are_off_unless_the_host_says_otherwise(client):
    assert Settings.from_environment({"RATINGDESK_LICHESS": "off"}).online_sites == {}
    assert 'name="user"' not in client.get("/online").text
    with pytest.raises(SettingError, match="RATINGDESK_CHESSCOM"):
        Settings.from_environment({"RATINGDESK_CHESSCOM": "yes"})


@pytest.mark.parametrize(
    "terms", ["lichess&user=Amber_Rook", "chesscom&user=Amber_Rook&target=1800"]
)
def test_every_word_can_be_translated(desk, terms):
    with speaking(Squares()):
        assert english_in(desk().get(f"/online?pool={terms}"), "Amber_Rook") == set()
