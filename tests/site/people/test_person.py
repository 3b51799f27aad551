"""What the server tells a device about one of its people."""

from urllib.parse import parse_qsl

import pytest

from tests.builders.chess_results import menu
from tests.site.following import pages
from tests.support import query

ASH = "/event?tnr=1&snr=1"


def event(own, games):
    return f"/tournament?{own}&{query(games)}"


def ask(client, *saved, **facts):
    """Each is a path, or that and a live address."""
    paths, live = zip(
        *((each, "") if isinstance(each, str) else each for each in saved), strict=True
    )
    response = client.post("/people", data={"path": list(paths), "live": list(live), **facts})
    assert response.status_code == 200, response.text
    return response.json


def shown(answer):
    return answer["last"]["figure"], answer["last"]["aside"]


def test_events_of_one_month_are_rounded_once_whatever_the_order_of_saving(client):
    # Each win against a 1900 is 20 × 0.64 = 12.8, and 25.6 rounds to 26.
    late = (event("rating=1800&month=2026-12", games) for games in ("W1900", "W1901"))
    early = event("rating=1790&month=2026-11", "W1790")
    assert shown(ask(client, *late, early, k="20")) == ("1826", "+36")


def test_an_open_doubt_gives_both_live_ratings(client):
    saved = [event("rating=1800&month=2026-12", games) for games in ("W1800", "W1801 D1800")]
    assert shown(ask(client, *saved)) == ("1820 or 1840", "+20 or +40")


@pytest.mark.parametrize(
    ("earlier", "later", "facts", "figure"),
    [
        ("rating=1800&born=2015", "rating=1800", {"born": "2015"}, "1820"),
        ("rating=1800&k=40", "rating=1800", {"k": "40"}, "1820"),
        ("rating=1800&k=40", "rating=1800&k=20", {"k": "20"}, "1810"),
        ("rating=1800&k=40", "rating=2700", {"k": "40"}, "2701"),  # K is 10, and the gap 400
    ],
)
def test_what_one_event_settles_holds_for_the_next(client, earlier, later, facts, figure):
    opponent = "W2300" if "2700" in later else "W1800"
    saved = event(f"{earlier}&month=2026-10", "D1800"), event(f"{later}&month=2026-12", opponent)
    answer = ask(client, *saved)
    assert (dict(parse_qsl(answer["facts"])), answer["last"]["figure"]) == (facts, figure)


def test_their_system_settles_ratings_that_cannot_be_fides(client):
    games = event("rating=1210&month=2026-12", "W1350 W1500 W900")
    assert "Which are they?" in ask(client, games)["page"]
    answer = ask(client, games, system="uscf", established="uscf")
    assert (shown(answer), "doubt" in answer["page"]) == (("1355", "+145"), False)
    assert "system=uscf" in answer["events"][0]["path"]


def test_an_event_that_did_not_know_of_the_last_starts_from_its_result(client):
    # Plain Elo with K 32: +16, and then 32 × (1 − 0.523) against a 1500.
    saved = (event(f"system=elo&k=32&rating=1500&month=2026-{m}", "W1500") for m in (10, 12))
    assert shown(ask(client, *saved)) == ("1531", "+31")


def test_each_list_has_its_own_rating_and_the_latest_leads(client):
    standard = event("rating=1800&k=20&month=2026-11", "W1800")
    answer = ask(client, event("rating=1600&k=20&speed=rapid&month=2026-12", "L1600"), standard)
    assert (shown(answer), "1810" in answer["page"]) == (("1590", "−10"), True)


def test_games_towards_a_first_rating_count_together(client):
    saved = (
        f"/first-rating?month=2026-{m}&total={n}&{query(f'D{r} ' * n)}"
        for m, n, r in ((10, 3, 1800), (11, 2, 1800))
    )
    assert ask(client, *saved)["last"]["figure"] == "1800"


def test_the_fuller_copy_of_an_event_counts_and_a_followed_one_wins_a_tie(desk):
    own = "rating=1800&k=20&month=2026-12"
    pasted = event(own, "W1600 ?1700")
    answer = ask(desk(), (pasted, ASH), pasted, event(own, "W1600"))
    assert ([e.get("fuller") for e in answer["events"]], shown(answer)[0]) == ([None, 0, 0], "1805")
    season = f"/season?rating=1790&k=20&event_month=2026-11&event_month=2026-12&{query('W1790')}"
    answer = ask(desk(), f"{season}&event=1&opp=1600&res=W&event=2", (pasted, ASH))
    assert ([e.get("fuller") for e in answer["events"]], shown(answer)[0]) == ([None, None], "1805")


def test_a_followed_event_is_kept_once_it_ends_and_outlives_its_page(desk, upstream):
    answer = ask(desk(), (ASH, ASH), k="20")
    (kept,) = answer["events"]
    assert (kept["live"].startswith(ASH), kept["player"], answer["every"]) == (True, "Ash, Ann", 60)
    upstream.pages.clear()
    answer = ask(desk(), (kept["path"], kept["live"]))
    assert (shown(answer)[0], answer["last"]["is_behind"]) == ("1805", True)
    assert "live" not in answer["events"][0]
    rounds = {1: "3w1 2b1", 2: "4b0 1w0", 3: "1b0 4w0", 4: "2w1 3b1"}
    upstream.pages |= {
        "1/0": pages.starting_rank(menu(2, 2)),
        "1/5": pages.crosstable(menu(2, 2), rounds),
    }
    answer = ask(desk(), (kept["path"], kept["live"]))
    (kept,) = answer["events"]
    assert (kept["live"], answer["every"]) == (None, None)
    upstream.pages.clear()
    assert shown(ask(desk(), kept["path"])) == ("1812", "+12")


def test_what_is_no_event_stays_and_bad_facts_are_named(client):
    answer = ask(client, "/odds?gap=1", "/tournament?rating=x", ("/event?tnr=1", ASH))
    assert (answer["events"], answer["last"]) == ([{}, {}, {}], None)
    refused = client.post("/de/people", data={"born": "19"})
    assert (refused.status_code, "Geburtsjahr" in refused.json["errors"]["born"][0]) == (400, True)


def test_a_juniors_k_does_not_outlast_their_last_year(client):
    december = event("rating=1800&k=40&month=2026-12", "D1800")
    facts = dict(parse_qsl(ask(client, december, born="2008", k="40")["facts"]))
    january = event("rating=1800&month=2027-01", "W1800")
    assert facts == {"born": "2008"}
    assert ask(client, december, january, **facts)["last"]["figure"] == "1810 or 1820"
