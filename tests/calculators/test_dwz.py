"""The DWZ, from its rules to the import.

Published figures are the Deutscher Schachbund's: the examples of its Wertungsordnung 2026, and an
evaluation on schachbund.de. The others are worked out here from the rules.
"""

import json
from datetime import date
from statistics import NormalDist

import pytest
from lxml import html

from calculators.dwz import rules
from calculators.dwz.system import DWZ
from calculators.event import Participant
from calculators.games import Game, Result
from calculators.months import Month
from tests.builders import national
from tests.readers import inputs
from tests.readers.inputs import DWZ_TABLE, dwz_sheet
from tests.support import games, player, post, query, text_of

OPEN = "W1806 W1907 W1954 W2025 L2212 W2061 W1944"
CURVE = NormalDist(sigma=200 * 2**0.5)


def german(rating, index=20, age=40, month="2026-12"):
    return player(rating, month, born=int(month[:4]) - age).with_own_inputs(index=index)


def performance(opponents, score):
    """By trying every rating."""
    return min(range(3500), key=lambda r: abs(sum(CURVE.cdf(r - o) for o in opponents) - score))


@pytest.mark.parametrize(
    ("who", "played", "k", "expected", "new_rating"),
    [
        (german(2080, 16), OPEN, 25, 4.344, 2121),
        (german(2000, 25), "L1950 L2329 W1494 L2220", 25, 1.873, 1978),
        (german(1950, 15, 18), "W1800 D1961 W1300 W1476 L2329 L2220 W2000", 33.7, 3.818, 1973),
        (german(1700, 8), "L1961 W1300 D1179 L2329 D1494 L2220 W1800", 34, 3.241, 1692),
        (german(2065, 14, month="2026-04"), "D2009", 800 / 31, 0.578, 2063),
    ],
)
def test_published_evaluations(who, played, k, expected, new_rating):
    result = DWZ.rate(who, games(played))
    assert (result.k, result.new_rating) == (k, new_rating)
    assert result.expected == pytest.approx(expected, abs=0.002)  # printed to three decimals


@pytest.mark.parametrize(
    ("rating", "index", "age", "result", "k"),
    [
        (2100, 1, 40, "W", 60),
        (2100, 2, 15, "L", 60),
        (2199, 3, 25, "W", 48),
        (2200, 3, 25, "W", 41),
        (2100, 3, 26, "W", 41),
        (1999, 3, 26, "W", 44),
        (2000, 10, 26, "W", 27),
        (1999, 11, 26, "W", 28),
        (1700, 11, 20, "D", 32 + 10),
        (1700, 11, 20, "L", 32),
        (1700, 11, 21, "W", 32),
        (1599, 11, 21, "W", 32 + 4),
        (1600, 11, 30, "W", 28),
        (1200, 11, 30, "L", 23.3),  # 28 × 2000 ÷ 2400
        (1100, 1, 10, "W", 80),  # not 60 + 30
    ],
)
def test_k_of_2026(rating, index, age, result, k):
    assert DWZ.rate(german(rating, index, age), games(f"{result}{rating}")).k == k


@pytest.mark.parametrize(
    ("rating", "index", "age", "result", "e"),
    [
        (1500, 20, 40, "W", 20),  # 5.06 + 15
        (1500, 20, 25, "W", 15),
        (1500, 20, 20, "L", 10),
        (1500, 20, 20, "W", 8),  # 10.06 × 0.75
        (1000, 20, 10, "W", 5),  # not 3
        (1500, 2, 40, "W", 10),
        (2200, 20, 40, "W", 30),
        (1000, 1, 40, "L", 22),  # 16 + e² − 1, whatever the index
        (400, 20, 40, "L", 150),
    ],
)
def test_e_of_the_earlier_rules(rating, index, age, result, e):
    who = german(rating, index, age, "2026-05")
    assert DWZ.rate(who, games(f"{result}{rating}")).k == 800 / (e + 1)


def test_the_month_picks_the_rules(api):
    may, june, july = (
        api(f"/game?system=dwz&rating=1800&month=2026-0{month}&opp=1800&res=W") for month in "567"
    )
    assert (may["k"], june["k"], july["k"]) == (800 / (25 + 1), 28, 28)
    assert [rules.month_of(date(2026, 6, day)).month for day in (7, 8)] == [5, 6]


def test_the_lift_of_june_2026():
    before = (800, 1200, 1600, 2000, 2063, 2200)
    assert list(map(rules.lifted, before)) == [1200, 1528, 1784, 2040, 2080, 2200]


def test_a_rating_stops_at_the_floor(api):
    assert api("/game?system=dwz&rating=1101&opp=1100&res=L")["new_rating"] == 1100


@pytest.mark.parametrize(
    ("month", "played", "first"),
    [
        ("2026-12", "D1387 L2220 L1950 D1800 L1640 W1300 L1500", 1476),  # published
        ("2026-12", "D2100 " * 5, 2100),
        ("2026-12", "D1500 " * 5, 1540),
        ("2026-12", "D550 " * 5, 1136),
        ("2026-12", "W2000 " * 5, performance([2000] * 6, 5.5)),
        ("2026-12", "W1500 W1500 W1500 W1500 W0 X1500", None),
        ("2026-12", "L1500 " * 5, None),
        ("2026-05", "D1500 " * 5, 1500),
        ("2026-05", "D640 " * 5, 780),
        ("2026-05", "W1500 " * 5, None),
    ],
)
def test_a_first_dwz(api, month, played, first):
    found = api(f"/tournament?system=dwz&rating=0&month={month}&{query(played)}")
    assert (found["new_rating"], found["change"], found["k"]) == (first, None, None)


@pytest.mark.parametrize(("level", "is_raised"), [(1500, True), (2100, False)])
def test_a_first_dwz_is_called_raised_only_if_it_is(api, level, is_raised):
    found = api(f"/tournament?system=dwz&rating=0&month=2026-12&{query(f'D{level} ' * 5)}")
    assert ("set higher" in found["k_reason"]) == is_raised


def round_robin(ratings, wins, month="2026-12"):
    """All games are drawn, but for the pairs in `wins`."""

    def result(one, other):
        return Result("W" if (one, other) in wins else "L" if (other, one) in wins else "D")

    field = []
    for one, rating in enumerate(ratings):
        others = [other for other in range(len(ratings)) if other != one]
        played = [Game(ratings[other], result(one, other)) for other in others]
        field.append(Participant(german(rating, month=month), played, others))
    return DWZ.rate_event(field).players


def opponents(rated):
    return [row.game.opponent for row in rated.games]


def test_an_exceptional_performance_counts_for_the_opponents_alone():
    outsider, other, *_ = round_robin([1699] + [2000] * 5, ())
    assert opponents(other) == [2000] * 5
    assert other.new_rating == 2000
    assert outsider.new_rating == round(1699 + 28 * 5 * (0.5 - CURVE.cdf(-301)))


@pytest.mark.parametrize(
    ("ratings", "month"),
    [
        ([1700] + [2000] * 5, "2026-12"),
        ([1500] + [2000] * 4, "2026-12"),
        ([1500] + [2000] * 5, "2016-07"),
    ],
)
def test_it_takes_over_300_points_five_games_and_the_rules_of_2016(ratings, month):
    assert opponents(round_robin(ratings, (), month)[1])[0] == ratings[0]


def test_a_newcomer_counts_at_their_first_dwz():
    newcomer, other, *_ = round_robin([0] + [1500] * 5, ())
    assert (newcomer.first_rating, opponents(other)[0]) == (1540, 1540)
    assert opponents(round_robin([0] + [1500] * 4, ())[1])[0] == 0


def test_newcomers_performances_are_solved_together():
    one, two, *_ = round_robin([0, 0] + [2200] * 5, {(0, 1)})
    lead = min(range(200), key=lambda x: abs(5 * CURVE.cdf(x) + CURVE.cdf(2 * x) - 3.5))
    assert (one.first_rating, two.first_rating) == (2200 + lead, 2200 - lead)


def test_ratings_may_be_typed_with_their_index(api):
    found = api("/game?system=dwz&rating=1800 – 4&opp=1800-31&res=W")
    assert (found["k"], found["new_rating"]) == (42, 1821)
    errors = api("/game?system=dwz&rating=1800-4&index=5&opp=1800", 400)["errors"]
    assert errors == {"index": ["DWZ index: your rating ends in -4. Make them agree."]}
    assert "rating" in api("/game?system=dwz&rating=1800-0&opp=1800", 400)["errors"]
    assert "rating" in api("/game?rating=1800-4&opp=1800", 400)["errors"]


def test_a_typed_index_stays_in_the_ratings_box(client):
    page = html.fromstring(client.get("/game?system=dwz&rating=1800-4&opp=1800").text)
    assert [page.get_element_by_id(name).value or "" for name in ("rating", "index")] == [
        "1800-4",
        "",
    ]


def test_a_target_takes_the_k_of_the_score_that_reaches_it(api):
    terms = "system=dwz&rating=1400&born=2012&index=11&rounds=4&average=1400"
    up, down = (api(f"/target?{terms}&target={target}") for target in (1452, 1371))
    assert (up["k"], up["required"], up["needed"]) == (32 + 20, 3, 3)
    assert (down["k"], down["needed"]) == (29.3, 1)  # 32 × 2200 ÷ 2400


def test_a_target_for_a_first_dwz(client, api):
    address = "/target?system=dwz&rating=0&target=1540&average=1500&rounds="
    assert api(f"{address}6")["needed"] == 3
    too_few = "Even after the rounds left, you have no rating. A first DWZ takes 2 more games"
    assert too_few in text_of(client.get(f"{address}3"))


def test_a_published_change_points_to_the_index(api):
    found = api(f"/tournament?system=dwz&rating=1800&published=42&{query('W1800 W1800')}")
    likeliest = found["explanations"][0]
    assert (likeliest["cause"], "index=4" in likeliest["url"]) == ("k", True)


def test_odds_have_its_own_curve(api):
    assert api("/odds?system=dwz&gap=500")["system_expected"] == pytest.approx(CURVE.cdf(500))


def imported(client, paste, **options):
    response = post(client, paste, **options)
    assert response.status_code == 200, response.text
    return response.json


@pytest.mark.parametrize("gap", ["\t", " ", "\n", " | "])
def test_a_score_sheet_however_it_was_copied(client, gap):
    found = imported(client, dwz_sheet().replace("\t", gap))
    (own,) = found["players"]
    assert (found["kind"], found["system"], own["name"]) == ("dwz", "dwz", "Test Person")
    assert [(g["opponent"], g["score"]) for g in own["games"]] == [
        (1800, 1),
        (1800, 0.5),
        (1800, 0),
    ]
    assert own["new_rating"] == 1800


def test_the_sheets_total_shows_what_opponents_counted_as(client, api):
    (own,) = imported(client, dwz_sheet(total="1,5\t1,000"), index="3")["players"]
    assert own["new_rating"] == api(own["url"])["new_rating"] == 1800 + 44 / 2


def test_the_sheets_last_day_picks_the_rules(client):
    days = ("07.06.2026", "08.06.2026")
    ks = [imported(client, dwz_sheet(ended=day))["players"][0]["k"] for day in days]
    assert ks == [800 / (25 + 3), 28]


def test_a_sheets_unplayed_and_unrated_games_are_kept(client):
    rows = (
        "Eins, A\tSC\t1800\t1\t0.500",
        "Zwei, B\tSC\t1900\t+\t",
        "spielfrei\t\t\t+",
        "Vier, D\tSC\t\t1\t",
    )
    (own,) = imported(client, dwz_sheet(rows, "1,0\t0,500"))["players"]
    assert ([g["counted"] for g in own["games"]], own["new_rating"]) == ([1, 0, 0, 0], 1814)


@pytest.mark.parametrize(
    ("paste", "problem"),
    [
        (dwz_sheet(total="2,5\t1,500"), "do not add up"),
        (dwz_sheet().replace("\t½", "\tremis?"), "Line 7"),
        (dwz_sheet().replace("\n2\t", "\nWerbung\n2\t"), "Werbung"),
        (dwz_sheet().partition("\n1\t")[0], "stops after this heading"),
        (f"{dwz_sheet()}\n{dwz_sheet()}", "one at a time"),
    ],
)
def test_a_faulty_sheet_is_refused(client, paste, problem):
    assert problem in post(client, paste).json["errors"]["text"][0]


def without_elo(table):
    rows = (line.split("\t") for line in table.splitlines())
    return "\n".join("\t".join(cells[:2] + cells[3:]) for cells in rows)


def test_a_table_with_both_lists(client, api):
    players = imported(client, DWZ_TABLE, system="dwz")["players"]
    # The third enters on a FIDE rating, with index 6.
    assert [(p["rating"], p["k"]) for p in players] == [
        (2080, 25),
        (1900, 42),
        (1800, 38),
        (1650, 60),
    ]
    assert all(api(p["url"])["new_rating"] == p["new_rating"] for p in players)
    assert [p["rating"] for p in imported(client, DWZ_TABLE)["players"]] == [2100, 1950, 1800, None]


@pytest.mark.parametrize("heading", ["DWZ", "NWZ", "TWZ", "Rating"])
def test_an_index_is_read_under_any_heading(client, heading):
    players = imported(client, without_elo(DWZ_TABLE).replace("DWZ", heading), system="dwz")[
        "players"
    ]
    assert [p["k"] for p in players] == [25, 42, None, 60]


def test_a_table_of_dwz_alone_is_rated_as_dwz(client):
    table = without_elo(DWZ_TABLE)
    assert imported(client, table)["system"] == "dwz"
    assert imported(client, table, system="fide")["system"] == "fide"


def test_fides_printed_figures_are_no_check_on_it(client):
    table = (
        "No.\tName\tRtg\t1.Rd\t2.Rd\tK\trtg+/-\n"
        "1\tOne A\t1800\t2w1\t3b1\t20\t20\n"
        "2\tTwo B\t1800\t1b0\t-0\t20\t-10\n"
        "3\tThree C\t1800\t-0\t1w0\t20\t-10\n"
    )
    fide, dwz = (imported(client, table, system=key)["players"][0] for key in ("fide", "dwz"))
    assert (fide["agrees"], dwz["agrees"], "published" in dwz["url"]) == (True, None, False)


def test_fast_games_are_not_rated_without_a_word(client):
    slow, fast = (
        inputs.pgn_game("a", "b", "1-0", TimeControl=t, Round=t) for t in ("5400+30", "300")
    )
    assert any("too fast" in note for note in imported(client, fast, system="dwz")["notes"])
    own = imported(client, slow + fast, system="dwz")["players"][0]
    assert sum(game["counted"] for game in own["games"]) == 1


def test_a_league_season_is_one_evaluation(client):
    days = ("2025.10.12", "2026.01.18", "2026.07.05")
    season = (inputs.pgn_game("a", f"b{day}", "1-0", Date=day, Event="Liga") for day in days)
    own = imported(client, "".join(season), system="dwz")["players"][0]
    assert (own["k"], own["new_rating"]) == (28, 1800 + 3 * 14)


def test_the_federations_score_sheet(client, shared):
    paste = (shared / "samples/faults/dwz-score-sheet.txt").read_bytes()
    (own,) = imported(client, paste, index="16", born="1980")["players"]
    assert (own["rating"], own["new_rating"], own["performance"]) == (2080, 2121, 2315)


def test_every_published_case(shared):
    misses = {}
    for each in national.dwz(shared / "cases"):
        result = DWZ.rate(each.player, each.games)
        assert result.k == each.source.get("published_k", result.k)
        if result.new_rating != each.rating:
            misses[each.rating] = (each.player.rating, abs(result.new_rating - each.rating))
    assert misses == {2329: (0, 3), 983: (0, 1)}  # first ratings; see docs/accuracy.md


def test_every_published_total(shared):
    """A record card gives the expected score, but no opponents."""
    cases = json.loads((shared / "cases/dwz.json").read_text(encoding="utf-8"))
    totals = [case for case in cases if case["kind"] == "real-totals"]
    for case in totals:
        who = german(case["rating"], case["index"], month=str(Month(int(case["month"]), 6)))
        correction = case["published_expected"] - case["n"] / 2
        played = national.with_score([case["rating"]] * case["n"], case["score"])
        result = DWZ.rate(who.with_own_inputs(correction=correction), played)
        assert result.new_rating == case["published"]
    assert totals
