import random
from urllib.parse import urlencode

import pytest

from benchmarks import costly
from tests.support import link, post, query, text_of


def season(player, *events):
    """Each event is a month and its games."""
    months = "".join(f"&event_month={month}" for month, _ in events)
    games = "".join(
        f"&{query(game)}&event={number}"
        for number, (_, its_games) in enumerate(events, 1)
        for game in its_games.split()
    )
    return f"/season?{player}{months}{games}"


def periods(answer, *names):
    return [tuple(period[name] for name in names) for period in answer["periods"]]


def test_a_month_is_rounded_once_and_the_next_starts_from_it(api):
    # 0.47 against 20 points more, so each draw is +0.6.
    events = (("2026-10", "W1801"), ("2026-09", "D1820"), ("2026-09", "D1820"))
    answer = api(season("rating=1800", *events))
    assert periods(answer, "month", "rating", "change", "new_rating") == [
        ("2026-09", 1800, 1.2, 1801),
        ("2026-10", 1801, 10, 1811),
    ]
    assert (answer["change"], answer["new_rating"]) == (11.2, 1811)


def test_k_follows_age(api):
    answer = api(season("rating=1800&born=2008", ("2026-12", "D1800"), ("2027-01", "D1800")))
    assert periods(answer, "k") == [(40,), (20,)]


def test_from_unrated_through_the_first_rating(api):
    events = (("2026-09", "D1902 D1877"), ("2026-10", "W1884 L2012 W1832"), ("2026-11", "W1922"))
    assert periods(api(season("rating=0", *events)), "rating", "k", "change", "new_rating") == [
        (None, None, None, None),
        (None, None, None, 1922),
        (1922, 40, 20, 1942),
    ]


def test_the_page_has_each_event_and_the_peaks(client):
    page = text_of(client.get(season("rating=1800&k=20", ("2026-12", "W1800 W1800 L1800"))))
    assert "Live FIDE standard rating 1810 +10" in page
    assert "1 · December 2026 2/3 1925 +10" in page  # dp is 125 at 67%
    assert "Best list 1810 January 2027 Best live rating 1820 December 2026" in page


@pytest.mark.parametrize(
    ("played", "words"),
    [
        ("&played=40", "You had the 30 rated games"),
        ("&played=12", "it needs 30 rated games, and you had 13"),
        ("", "It counts if you had 30 rated games"),
    ],
)
def test_a_title_by_rating_needs_thirty_games(client, played, words):
    page = text_of(client.get(season(f"rating=2295{played}", ("2026-09", "W2295 L2295"))))
    assert "You reached 2300 in September 2026: the rating for FM." in page
    assert words in page
    assert "the rating for CM" not in page or "12" in played


def test_one_event_says_so_too(api):
    event = f"/tournament?rating=2295&{query('W2295')}&played="
    said = ["A title also needs 30 rated games." in api(event + n)["notes"] for n in ("28", "29")]
    assert said == [True, False]


def test_norms_count_towards_twenty_seven_games(client):
    # 5½ out of 9 against 2400 is 2480: enough for IM, and not for GM.
    federations = ["GER", "FRA", "ESP", "NED", "NOR", "IND", "USA", "POL", "ITA"]
    games = "".join(
        f"&opp=2400&res={result}&title=IM&fed={federation}&event={event}"
        for event in (1, 2)
        for result, federation in zip("WWDDDDDDD", federations, strict=True)
    )
    address = f"/season?rating=2350&own_fed=ENG&event_month=2026-09&event_month=2026-10{games}"
    page = text_of(client.get(address))
    assert "IM : 2 norms, 18 of 27 games." in page
    assert " GM :" not in page


def test_spare_points_add_games_and_only_one_short_norm_counts(client):
    # Against 2400 an IM norm takes 5½ of 9, or 5 of 8. So these count as 11, 9 and nothing.
    federations = ["GER", "FRA", "ESP", "NED", "NOR", "IND", "USA", "POL", "ITA"]
    games = "".join(
        f"&opp=2400&res={result}&title=IM&fed={federation}&event={event}"
        for event, results in enumerate(("WWWWWWDDD", "XWWDDDDDD", "XWWDDDDDD"), 1)
        for result, federation in zip(results, federations, strict=True)
    )
    months = "&event_month=2026-09" * 3
    page = text_of(client.get(f"/season?rating=2350&own_fed=ENG{months}{games}"))
    assert "IM : 3 norms, 20 of 27 games." in page


def test_a_hundred_games_fit_four_kilobytes(client, api):
    dice = random.Random(1)
    events = [f"event_month=2026-{1 + number % 12:02}&event_rating=2350" for number in range(12)]
    games = [
        f"opp={dice.randint(2200, 2600)}&res=D&title=IM&fed=GER&event={1 + number * 12 // 100}"
        for number in range(100)
    ]
    address = f"/season?rating=2350&born=2001&own_fed=ENG&{'&'.join(events + games)}"
    own = link(client.get(address), "Copy link")
    assert len(own) <= 4000
    assert api(own.removeprefix("http://localhost"))["periods"] == api(address)["periods"]


def test_counts_that_do_not_fit_the_games_are_refused(api):
    address = f"/season?rating=1800&event_month=2026-09&event_games=3&{query('W1800')}"
    assert list(api(address, 400)["errors"]) == ["event_games"]


SO_FAR = season("rating=1800", ("2026-09", "W1800")).partition("?")[2]


def added(client, text, kept=SO_FAR, into="season", **options):
    sent = post(client, text, "/import", into=into, kept=kept, **options)
    return client.get(sent.location)


def test_an_event_pasted_again_is_brought_up_to_date(client, api):
    kept = season("rating=1800", ("2026-09", "W1800 ?1800"), ("2026-10", "D1820")).partition("?")[2]
    answer = api(added(client, "1800 W, 1800 W, 1800 D", kept, month="2026-09").location)
    assert [(len(p["games"]), p["change"]) for p in answer["periods"]] == [(3, 20), (1, 0)]
    assert "brought up to date" in answer["notes"][0]


def test_a_second_game_against_an_equal_is_no_copy(client, api):
    assert api(added(client, "1800 W", month="2026-09").location)["change"] == 20


def test_an_earlier_event_leaves_the_others_their_rating_and_a_jump_is_named(client, api):
    answer = api(added(client, "My rating 2400\n2400 D", month="2026-01").location)
    assert periods(answer, "rating") == [(2400,), (1800,)]
    assert "starts from 1800, but the games before it lead to 2400" in answer["notes"][0]


def test_undated_games_stay_recent_when_an_old_event_is_added(client):
    old = added(
        client, "1500 W, 1500 D, 1500 L", query("W1500 L1600"), "first-rating", month="2025-11"
    )
    assert "on the 1 January 2027 list" in client.get(old.location).text


def test_a_rating_under_the_floor_is_never_a_best_list(client):
    page = text_of(client.get(season("rating=1410&born=2015", ("2026-12", "L1410 L1410"))))
    assert "Under 1400, you would be listed as unrated." in page
    assert "Best list 1410 December 2026 Best live rating 1410" in page


def test_a_paste_is_added_and_the_rest_kept(client, api):
    answer = api(added(client, "My rating 1900\n1900 W", month="2026-11").location)
    assert periods(answer, "month", "rating", "change") == [
        ("2026-09", 1800, 10),
        ("2026-11", 1900, 10),
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [({"speed": "blitz"}, "another speed"), ({"system": "elo"}, "not for a FIDE")],
)
def test_games_for_another_rating_are_not_added(client, options, words):
    page = added(client, "My rating 1900\n1900 W", **options)
    assert (page.status_code, words in page.text, 'value="1800"' in page.text) == (400, True, True)


@pytest.mark.parametrize(
    "edit", ["res.9.W", "res.1.<b>", "drop.0", "drop.x", "remove.", "?", "next.W"]
)
def test_an_odd_edit_loses_nothing(client, edit):
    page = client.get(f"/season?{SO_FAR}&{urlencode({'edit': edit})}", follow_redirects=True)
    assert (page.status_code in (200, 400), 'value="1800"' in page.text) == (True, True)


def test_events_that_are_not_checked_for_norms_are_named(api):
    said = [
        note for note in api(costly.season())["notes"] if "not checked for norms: 4, 5," in note
    ]
    assert len(said) == 1
