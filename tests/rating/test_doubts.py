"""No guess is headlined. By FIDE's table a gap of 100 expects 0.36, of 251 0.19 and of 207 0.23."""

import csv
import io
import re

import pytest

from calculators.months import Month
from ratingdesk import clock
from tests.readers.inputs import pgn_game
from tests.support import post, query, text_of

WIN = f"rating=1400&{query('W1500')}"
CARD = """Harbour Open
{updated}Player info
Name\tAsh, Ann
Starting rank\t17
Rating international\t1651
{printed}Points\t1,5
Year of birth\t{born}

Rd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.
1\t4\t4\t\tBirch, Bo\t1902\tENG\t3\tw 1
2\t1\t7\t\tCedar, Cy\t1858\tENG\t3\ts ½
"""
ROUNDS = ("4w0\t2b1\t3w1", "3b1\t1w0\t4b½", "2w0\t4w1\t1b0", "1b1\t3b0\t2w½")


def card(born=1990, printed=None, updated=None):
    return CARD.format(
        born=born,
        printed=f"FIDE rtg +/-\t{printed}\n" if printed else "",
        updated=f"Last update {updated} 18:10:00\n" if updated else "",
    )


def table(*ratings, title=""):
    names = ("Ash Ann", "Birch Bo", "Cedar Cy", "Dale Di")
    rows = zip(names, ratings, ROUNDS, strict=True)
    lines = (f"{n}\t{title * (n == 1)}\t{e[0]}\t{e[1]}\tENG\t{e[2]}" for n, e in enumerate(rows, 1))
    return "\n".join(["No.\t\tName\tRtg\tFED\t1.Rd\t2.Rd\t3.Rd", *lines])


def doubts(answer, field="change"):
    return {d["fact"]: [each[field] for each in d["answers"]] for d in answer["doubts"]}


def first(client, text, **options):
    return post(client, text, **options).json["players"][0]


@pytest.mark.parametrize(
    ("terms", "ks"),
    [
        ("rating=1400", [20, 40]),
        ("rating=1400&born=1990", [20, 40]),
        ("rating=1400&played=30", [20, 40]),
        ("rating=1400&born=1990&played=30", []),
        ("rating=1400&born=2014", []),
        ("rating=1400&played=5", []),
        ("rating=1400&k=20", []),
        ("rating=2280&born=2012", [40, 20]),
        ("rating=2280&born=2012&peak=2290", []),
        ("rating=2280", [20, 40, 10]),
        ("rating=2350", [20, 10]),
        ("rating=2350&peak=2390", []),
        ("rating=2350&own_title=IM", [10, 20]),
        ("rating=2400", []),
    ],
)
def test_the_ks_that_a_player_may_have(api, terms, ks):
    rating = int(re.search(r"\d+", terms)[0])
    answer = api(f"/game?{terms}&opp={rating + 100}&res=W")
    assert doubts(answer).get("k", []) == pytest.approx([0.64 * k for k in ks])


ASKING = [
    f"/game?{WIN}",
    "/game?rating=1400&opp=1500",
    f"/tournament?rating=1400&{query('W1500 W1150 ?1600')}",
    f"/tournament?rating=1210&{query('W1350 W1500 W900')}",
    "/tournament?rating=1400&average=1500&rounds=5&score=4",
    f"/tournament?system=dwz&month=2026-06&rating=1250&{query('W1500')}",
    f"/tournament?system=dwz&rating=900&{query('L1200')}",
    f"/tournament?system=cfc&rating=1500&{query('W1500 W1500 D1500 L1500')}",
    f"/tournament?rating=1600&month=2026-09&unsure=periods.2.0.1&{query('W1700 ' * 4)}",
    f"/tournament?rating=1600&unsure=forfeits,national&{query('W1700 D1700 L1800')}",
    f"/month?{WIN}",
    f"/season?{WIN}&event_month=2026-10&event_month=2026-11&event=1&opp=1500&res=W&event=2"
    "&unsure=periods",
    f"/target?{WIN}&target=1450&rounds=3&average=1500",
    f"/first-rating?{query('L1500 L1500')}",
    f"/first-rating?{query('W1500 W1300 D1500 D1500 D1500')}",
    f"/first-rating?{query('D1600 ' * 6)}&{'event=1&' * 5}event=2",
]


@pytest.mark.parametrize("address", ASKING)
def test_every_answer_opens_its_own_figure_and_is_not_asked_again(client, api, address):
    def figures(answer):
        if "published" in answer:
            return None, answer["rating"] if answer["published"] else None
        if "best" in answer:
            return answer["best"]
        return answer.get("change", answer.get("if_win"))

    def promised(each):
        if address.startswith("/first"):
            return None, each["new_rating"]
        return each["new_rating" if address.startswith("/target") else "change"]

    answer = api(address)
    assert answer["doubts"]
    for doubt in answer["doubts"]:
        assert promised(doubt["answers"][0]) == figures(answer)
        for each in doubt["answers"]:
            settled = api(each["url"])
            assert figures(settled) == promised(each), each
            assert doubt["fact"] not in doubts(settled), each
    page = client.get(address).text
    assert page.count('class="doubt') == 1
    assert all(
        each["label"].replace("'", "&#39;") in page for each in answer["doubts"][0]["answers"]
    )


def test_less_than_a_point_is_not_asked_about_and_the_most_is_asked_first(api):
    assert doubts(api(f"/tournament?rating=1500&{query('D1510')}")) == {}  # 0.2 or 0.4
    assert list(doubts(api(f"/tournament?rating=1700&{query('L1150 W1700')}"))) == ["national", "k"]


def test_the_stakes_show_both_figures(client):
    page = text_of(client.get(f"/tournament?rating=1400&{query('?1500')}"))
    assert "Win 1413 or 1426 +12.8 or +25.6" in page


def test_a_k_that_is_stated_for_one_event_answers_for_later_ones(api):
    season = f"/season?{WIN}&event_month=2026-10&event_month=2026-11&event=1&opp=1500&res=W&event=2"
    assert [list(doubts(api(f"{season}&event_k={k}"))) for k in (10, 20, 40)] == [[], [], ["k"]]
    assert [each["k"] for each in api(f"{season}&event_k=10")["periods"]] == [10, 10]


def test_the_cfcs_lifetime_high(api):
    # One point over expectation is 16 with K 32, and a new high adds 20.
    answer = api(f"/tournament?system=cfc&rating=1500&{query('W1500 W1500 D1500 L1500')}")
    assert doubts(answer)["peak"] == [36, 16]


def test_the_dwzs_age_index_and_month(api):
    def asked(terms, month="2026-12"):
        return doubts(api(f"/game?system=dwz&month={month}&rating=1700&opp=1700&res=W{terms}"))

    # Half of K0 = 28, 32 and 32 + 10 for a youth; and of 28, 38 and 60 by the index.
    assert asked("") == {"index": [14, 19, 30], "k": [14, 16, 21]}
    assert asked("&born=2000&index=4") == {}
    assert asked("&born=1980&index=20", "2026-06")["month"] == pytest.approx([14, 400 / 24])


def test_a_dwz_from_before_the_lift(api):
    answer = api("/game?system=dwz&born=1980&index=20&rating=900&opp=1300&res=D")
    assert doubts(answer, "new_rating")["floor"][:2] == [1100, 1300]


def test_a_printed_change_gives_k_away(client):
    found = [first(client, card(printed=change)) for change in ("43,2", "21,6", "30")]
    assert [(each["k"], each["k_source"], list(doubts(each))) for each in found] == [
        (40, "input", []),
        (20, "input", []),
        (20, "born", ["k"]),
    ]


def test_a_last_update_in_january_may_be_of_decembers_event(client, api):
    player = first(client, card(born=2007, updated="04.01.2026"))
    assert next(iter(doubts(player).items())) == ("month", [21.6, 43.2])
    assert "month" in doubts(api(player["url"]))
    assert "month" not in doubts(api(player["url"].replace("month=2026-01", "month=2026-02")))
    assert doubts(first(client, card(born=2007, updated="04.01.2026"), month="2025-12")) == {}
    assert "month" not in doubts(first(client, card(born=2007, updated="04.02.2026")))


def test_so_may_games_with_no_date_at_all(client, api, monkeypatch):
    monkeypatch.setattr(clock, "this_month", lambda: Month(2027, 1))
    for answer in (
        api(f"/tournament?{WIN}&born=2008"),
        first(client, "1500 W", rating=1400, born=2008),
    ):
        assert doubts(answer)["month"] == [12.8, 25.6]
    assert 'name="unsure" value="month.2027.1"' in client.get("/tournament").text


def test_a_long_event_may_be_reported_monthly(client):
    def league(*days):
        games = (
            pgn_game(
                "Me",
                f"Rival {n}",
                "1-0",
                Event="League",
                Date=f"2026.{day}",
                Round=n,
                WhiteElo=1600,
                BlackElo=1700,
            )
            for n, day in enumerate(days, 1)
        )
        return first(client, "\n".join(games), k=40)

    # Two wins bring 51.2. From 1651 the gap of 49 expects 0.43, so the third brings 22.8.
    assert doubts(league("09.10", "09.28", "10.15")) == {"periods": [76.8, 74.0]}
    stated = league("09.10", "09.28", "11.15")
    assert doubts(stated, "new_rating") == {"periods": [1626, 1674, 1677]}
    assert doubts(league("09.28", "09.30", "10.02")) == {}


def test_an_import_leaves_out_a_rating_that_cannot_be_fides(client):
    players = post(client, table(1700, 1650, 1550, 1150)).json["players"]
    assert (players[0]["change"], players[3]["rating"]) == (20 * 0.73, None)  # 0.43 + 0.30
    old = post(client, table(1700, 1650, 1550, 1150), month="2023-05").json["players"]
    assert (old[0]["change"], old[3]["rating"]) == (pytest.approx(14.6 - 18.4), 1150)


def test_ratings_that_are_mostly_too_low_are_asked_about_first(client):
    low = table(1210, 1500, 1350, 900)
    answer = post(client, low).json
    for player in answer["players"]:
        assert (player["change"], player["new_rating"], player["norms"]) == (None, None, None)
        assert list(doubts(player)) == ["system"]
    as_us_chess = first(client, low, system="uscf")
    assert doubts(answer["players"][0], "new_rating")["system"][0] == as_us_chess["new_rating"]
    page = post(client, low, "/import").text
    assert 'name="system" value="uscf"' in page
    assert 'id="standings"' not in page
    chosen = first(client, low, system="fide", k=20)
    assert (chosen["change"] is not None, chosen["doubts"]) == (True, [])


def test_vegas_text_may_hide_a_forfeit(client, api):
    rounds = ("1\n2\n0\n3\n½\n4", "0\n1\n½\n4\n½\n3", "½\n4\n1\n1\n½\n2", "½\n3\n½\n2\n½\n1")
    people = ("Ash, A\t1600", "Birch, B\t1700", "Cedar, C\t1600", "Dale, D\t1600")
    rows = (f"{n}\t{each}\t\n{rounds[n - 1]}\n1.5" for n, each in enumerate(people, 1))
    player = first(client, "\n".join(["#\tName\tRating\tRd 1\tRd 2\tRd 3\tTotal", *rows]), k=20)
    # The win brings 12.8 and the loss costs 10. A draw is never a forfeit.
    assert doubts(player) == {"forfeits": [2.8, -10, 12.8]}
    forfeited = api(player["doubts"][0]["answers"][1]["url"])
    assert [game["counted"] for game in forfeited["games"]] == [False, True, True]


def test_a_card_with_national_ratings_may_show_them_for_opponents_too(client, api):
    def newcomer(national):
        ratings = f"Rating national\t{national}\nRating international\t0"
        text = card().replace("Rating international\t1651", ratings)
        rows = (f"{n}\t1\t{n}\t\tElm, Ed\t1800\tENG\t3\tw ½\n" for n in range(3, 6))
        return first(client, text.replace("1,5", "3") + "".join(rows), rounds=5)

    # With two draws against 1800, 4 of 7 add 50 to an average of 1823. Four games give no rating.
    player = newcomer(1500)
    assert doubts(player, "new_rating") == {"national": [1873, *[None] * 5]}
    assert api(player["doubts"][0]["answers"][1]["url"])["games_needed"] == 1
    assert doubts(newcomer(0)) == {}


def test_a_master_has_k_10_first(client):
    player = first(client, table(2350, 2350, 2350, 2350, title="IM"))
    assert (player["k"], doubts(player)) == (10, {"k": [5, 10]})


def test_a_table_and_its_csv_hold_both_figures(client):
    event = table(1700, 1700, 1700, 1700)
    page = post(client, event, "/import")
    assert "1700 2 20 40 +10 or +20 1710 1720" in text_of(page)
    assert re.search(r'href="/tournament\?[^"]*k=40[^"]*"[^>]*>or \+20<', page.text)
    row = next(
        csv.DictReader(io.StringIO(post(client, event, format="csv").data.decode("utf-8-sig")))
    )
    figures = [row[name] for name in ("Change", "New rating", "Change (2)", "New rating (2)")]
    assert (figures, "under 18" in row["Assumed (2)"]) == (["10", "1710", "20", "1720"], True)


@pytest.mark.parametrize(
    ("games", "terms", "said", "is_asked"),
    [
        ("L1500 L1500", "", "thrown out. That is if this is the last round.", True),
        ("L1500 L1500", "&total=5", "Get at least a draw in this event", False),
        ("L1500 L1500", "&month=2026-10", "A first event with no points is thrown out. Not", False),
        ("W1500 L1500 L1500 L1500 L1500", "", "if this is the last round", True),
        ("W1500 L1500 L1500 L1500 L1500", "&total=5", "It will be published: 5 games", False),
        ("W1500 L1500 L1500 L1500 L1500", "&total=6", "only if it stays at 1400", False),
        ("W1900 W1900 L1900 L1900 L1900", "", "if this is the last round", False),
    ],
)
def test_a_first_rating_in_the_middle_of_an_event(api, games, terms, said, is_asked):
    answer = api(f"/first-rating?{query(games)}{terms}")
    assert said in answer["reason"]
    assert ("rounds" in doubts(answer)) == is_asked


def test_an_import_knows_the_rounds_to_come(client, api):
    player = first(client, "1500 L, 1500 L", rating=0, rounds=5)
    assert (player["doubts"], "at least a draw" in api(player["url"])["reason"]) == ([], True)


def test_a_retired_remark_still_opens(api):
    assert api(f"/tournament?{WIN}&source=card&remark=k-assumed")["change"] == 12.8


def test_womens_titles_are_mentioned_to_women(api):
    def notes(terms):
        return " ".join(api(f"/tournament?rating=2085&k=20&{query('W2085')}{terms}")["notes"])

    assert ["WFM" in notes(terms) for terms in ("", "&sex=m", "&sex=f", "&own_title=WCM")] == [
        0,
        0,
        1,
        1,
    ]


def test_small_words(client):
    def page(address):
        return text_of(client.get(address))

    assert "0 rounds" not in page("/target?rating=1500&k=20&target=1600&opp=0&res=")
    assert "1706 no change" in page("/season?rating=1706&event_month=2026-12&opp=1706&res=D")
    assert "as entered" not in page(f"/game?system=uscf&played=3&k=20&{WIN}")
    assert (
        '<option value="uscf" selected>'
        in client.get("/convert?pool=fide&rating=1800").text.partition('name="to"')[2]
    )
