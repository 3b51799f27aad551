import pytest
from lxml import html

from ratingdesk.site.modes.norm import MODE
from tests.support import example, link, query, text_of

EIGHT = example(MODE).rpartition("&opp")[0].replace("&rounds=9", "")
FEDERATIONS = ("GER", "FRA", "ESP", "NED", "NOR", "IND", "USA", "POL", "ITA")


def event(results, rating=2400, title="IM"):
    rows = (
        f"&opp={rating}&res={result.strip('-')}&title={title}&fed={federation}"
        for result, federation in zip(results, FEDERATIONS, strict=True)
    )
    return "/norm?own_fed=ENG" + "".join(rows)


def lead(client, address):
    (panel,) = html.fromstring(client.get(address).text).find_class("answer")
    return " ".join(panel.text_content().split())


def test_the_example_needs_a_draw(api, client):
    norms = api(example(MODE))["norms"]
    assert {title: norm["needed"] for title, norm in norms.items()} == {
        "GM": None,
        "IM": 0.5,
        "WGM": 0,
        "WIM": 0,
    }
    page = text_of(client.get(example(MODE)))
    assert "IM in reach A draw is enough in round 9." in page
    assert "Draw 2453 norm Loss 2416 no norm" in page
    assert "the arbiter decides" in page
    assert "Not handled" in page


def test_the_limit_is_named(api):
    assert "19" in api(f"/norm?{query('W2400 ' * 20)}", 400)["errors"]["opp"][0]


def test_more_games_than_rounds(api):
    assert "rounds" in api(f"/norm?rounds=2&{query('W2400 ' * 3)}", 400)["errors"]


def test_the_unknown_last_opponent_leads_the_page(client):
    assert lead(client, EIGHT + "&rounds=9") == (
        "No norm yet IM in reach Win round 9 against any rating. "
        "A draw is enough against 2286 or higher."
    )


@pytest.mark.parametrize(
    ("about", "title", "words"),
    [
        # The loss leaves a performance of about 2410: short of IM, and enough for WGM.
        ("", "IM", "No norm Performance 2416; at least 2450 needed."),
        ("&sex=m", "IM", "No norm"),
        ("&sex=f", "WGM", "WGM norm"),
        ("&own_title=WFM", "WGM", "WGM norm"),
        ("&own_title=WGM", "IM", "No norm"),
        ("&sex=f&seek=IM", "IM", "No norm"),
        ("&seek=WIM", "WIM", "WIM norm"),
        ("&sex=m&seek=WIM", "IM", "No norm"),
        ("&own_title=IM&sex=f", "GM", "No norm"),
        ("&own_title=GM", None, "Already a GM"),
    ],
)
def test_the_title_that_leads(api, client, about, title, words):
    address = f"{EIGHT}&opp=2320&res=L&title=FM&fed=NOR&rounds=9{about}"
    answer = api(address)
    assert (answer["lead"], list(answer["norms"])) == (title, ["GM", "IM", "WGM", "WIM"])
    assert words in lead(client, address)


def test_womens_titles_are_labelled_if_the_sex_is_unknown_and_absent_for_a_man(client):
    def result(about):
        page = html.fromstring(client.get(example(MODE) + about).text)
        return page.get_element_by_id("result").text_content()

    assert "Women's titles" in result("")
    assert "WIM" not in result("&sex=m")
    assert "Women's titles" not in result("&sex=f")


def test_a_higher_norm_that_hangs_on_the_same_game_is_named(client):
    # Against 2500, 4 of 9 is an IM norm and 6 a GM norm.
    address = event("WWDDDDDD-", 2500, "GM") + "&rounds=9"
    assert "Just play round 9: any result will do. For GM: Win round 9." in lead(client, address)


def test_freak_pairings_are_not_called_in_reach(client):
    words = lead(client, f"/norm?own_fed=ENG&rounds=9&{query('W1650 W1700')}")
    assert "A long shot" in words
    assert "GM" not in words


def test_a_guess_at_the_rounds_is_in_the_headline(client):
    assert "How many rounds? If the event ended with round 8" in lead(client, EIGHT)
    assert "IM in reach" in lead(client, link(client.get(EIGHT), "9 rounds"))
    assert lead(client, event("DDDDDDDDD")).startswith("For IM, if round 9 is the last No norm")
    assert lead(client, event("WWDDDDDDD")).startswith("Title norm IM norm")
    assert lead(client, event("WWWDDDDDB")).startswith("For IM, if round 9 is the last IM norm")


def test_blank_titles_and_federations_are_in_the_headline(client):
    words = lead(client, f"/norm?rounds=9&{query('W2450 ' * 9)}")
    assert "every opponent as untitled. Blank federations count against you." in words


def test_the_tiles_show_the_norms_own_performance(client):
    # Without the win against 1400, 5 of 9 against 2412 is 2455. With it, the ten give 2448.
    address = event("DDDDDDDD-", 2412).replace("&opp", "&opp=1400&res=W&title=&fed=ENG&opp", 1)
    assert "Win 2455 norm" in text_of(client.get(address))


def test_before_an_event(api, client):
    # FIDE's table for nine games: GM 7 at 2380, IM 5 at 2407 and 5½ at 2370, WGM 4½ at 2400.
    address = "/norm?average=2400&rounds=9&rating=2400"
    norms = api(address)["norms"]
    assert [norm["needed"] for norm in norms.values()] == [7, 5.5, 4.5, 3.5]
    # Between equals, scores are symmetric about 4½, so 3½ or more mirrors 5½ or less.
    six = 1 - norms["WIM"]["chance"]
    assert norms["GM"]["chance"] < six < norms["IM"]["chance"] < 0.5 < norms["WGM"]["chance"]
    assert lead(client, address).startswith("For the IM norm 5½/9")
    assert api("/norm?average=2229&rounds=9")["norms"]["IM"]["needed"] is None
    assert api("/norm?average=2229.5&rounds=9")["norms"]["IM"]["needed"] == 7
    assert api("/norm?average=2400&rounds=8")["norms"]["IM"]["needed"] is None
    assert api("/norm?average=2400&rounds=8&event_type=world-cup")["norms"]["IM"]["needed"] == 5


def test_an_average_needs_the_rounds_and_no_games(api):
    assert "rounds" in api("/norm?average=2400", 400)["errors"]
    assert "average" in api("/norm?average=2400&rounds=9&opp=2400", 400)["errors"]


def test_a_scoreless_unrated_opponent_in_a_round_robin(api):
    address = event("WWDDDDDDD") + "&opp=0&res=W&title=&fed=ENG&event_type=round-robin"
    # Counted, and lifted to 2050: 6½ of 10 against 2365 is 2475. Left out: 5½ of 9 against 2400.
    assert api(address)["norms"]["IM"]["performance"] == 2475
    assert api(address + "&scoreless=1")["norms"]["IM"]["performance"] == 2480
