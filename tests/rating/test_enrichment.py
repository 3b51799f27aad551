"""Imports with FIDE's list."""

import json
import re

import pytest

from calculators.months import Month
from ratingdesk.site.language import speaking
from tests.ratinglist.lists import MARCH, PEOPLE, combined, one_speed
from tests.readers import inputs
from tests.site.test_languages import Squares, english_in
from tests.support import post, text_of

ASA, JOERG = ("Lindqvist Åsa", 1650, "SWE"), ("Müller Jörg", 2313, "GER")
STRANGER = ("Nobody Known", 1650, "SWE")


def crosstable(first, second=STRANGER, extra=""):
    """The first beats the second."""
    rows = [("No.", "Name", "Rtg", "FED", *filter(None, [extra]), "1.Rd", "2.Rd")]
    for number, (player, game) in enumerate(((first, "2w1"), (second, "1b0")), 1):
        rows.append((number, *(*player, "")[: 3 + bool(extra)], game, "-0"))
    return "\n".join("\t".join(map(str, row)) for row in rows)


def imported(host, text, **options):
    response = post(host.client, text, **{"month": "2026-03", **options})
    assert response.status_code == 200, response.text
    return response.json


def ks(answer):
    return [(each["k"], each["k_source"]) for each in answer["players"]]


def own_page(host, player):
    return host.client.get(f"/api/v1{player['url']}").json


def test_a_junior_gets_her_real_change_here_and_on_her_own_page(loaded):
    answer = imported(loaded, crosstable(ASA))
    asa, stranger = answer["players"]
    assert ks(answer) == [(40, "list"), (20, "assumed")]
    assert (asa["change"], stranger["change"]) == (20, -10)  # equal ratings: half of K
    assert (asa["number"], asa["fide_id"], asa["fed"]) == (1, 101, "SWE")
    page = own_page(loaded, asa)
    assert (page["change"], "FIDE's list" in " ".join(page["notes"])) == (20, True)
    assert not any(part in asa["url"] for part in ("101", "Lind"))


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (JOERG, (10, "list", 102)),
        (("Sam O’Neil", 1900, "IRL"), (20, "list", 103)),
        (("Twin Kim", 1800, "ENG"), (40, "list", 106)),
        (("Twin Kim", 1488, "ENG"), (20, "assumed", None)),  # two fit
        (("Twin Kim", 1801, "ENG"), (20, "assumed", None)),
        (("Twin Kim", 1800, "WLS"), (20, "assumed", None)),
        (("Twin Kimberly", 1800, "ENG"), (20, "assumed", None)),
        (("Blank-Kay Jo", 1777, "CZE"), (40, "born", 109)),
        (("Ageless", 1604, "KEN"), (20, "assumed", 110)),
        (("Twin Kim", 0, "AUS"), (None, None, 107)),
        (("Lindqvist Asa", 0, "SWE"), (None, None, None)),
    ],
)
def test_name_federation_and_rating_must_fit_exactly_one(loaded, player, expected):
    found = imported(loaded, crosstable(player))["players"][0]
    assert (found["k"], found["k_source"], found["fide_id"]) == expected
    assert own_page(loaded, found).get("change") == found["change"]


def test_two_entrants_who_fit_one_listed_player_are_neither(loaded):
    assert ks(imported(loaded, crosstable(ASA, ASA))) == [(20, "assumed")] * 2


def test_an_id_tells_namesakes_apart(loaded):
    twins = crosstable(("Twin Kim", 1488, "ENG", 104), ("Twin Kim", 1488, "ENG", 105), "FideID")
    assert ks(imported(loaded, twins)) == [(40, "list"), (20, "list")]


def test_the_option_and_then_the_input_win(loaded):
    stated = crosstable((*ASA, 20), JOERG, "K")
    assert ks(imported(loaded, stated)) == [(20, "input"), (10, "list")]
    assert ks(imported(loaded, stated, k="15")) == [(15, "option")] * 2


def test_a_title_reaches_the_opponents_norm_check(loaded):
    joerg, stranger = imported(loaded, crosstable(JOERG))["players"]
    assert (joerg["title"], "title=GM" in stranger["url"]) == ("GM", True)


def test_the_speed_picks_the_k_and_the_standard_one_stands_in(loaded):
    text = crosstable(("Lindqvist Asa", 1700, "SWE"), ("Twin Kim", 1800, "ENG"))
    assert ks(imported(loaded, text, speed="rapid")) == [(20, "list"), (40, "list")]


def test_ratings_from_the_rapid_list_show_the_speed_unless_one_is_chosen(loaded):
    text = crosstable(("Lindqvist Asa", 1700, "SWE", 101), ("Muller", 2200, "GER", 102), "FideID")
    answer = imported(loaded, text)
    assert (ks(answer), "rapid" in answer["notes"][0]) == ([(20, "list")] * 2, True)
    assert "speed-listed" in answer["players"][0]["url"]
    assert ks(imported(loaded, text, speed="standard")) == [(40, "list"), (10, "list")]


def test_another_months_list_gives_only_the_year_of_birth(loaded):
    answer = imported(loaded, crosstable(ASA, ("Trainer Ty", 1924, "TUR")), month="2029-01")
    assert ks(answer) == [(40, "born"), (20, "born")]  # they turn 17 and 19
    assert own_page(loaded, answer["players"][0])["k"] == 40


def test_a_year_of_birth_that_is_entered_beats_another_months_list(loaded):
    card = inputs.card(
        ("Name", "Rating international", "Federation"), ("Lindqvist, Asa", 1650, "SWE")
    )
    listed, entered = (imported(loaded, card, month="2026-05", born=born) for born in ("", "1980"))
    assert (ks(listed), ks(entered)) == ([(40, "born")], [(20, "born")])


def test_another_speeds_list_gives_only_the_year_of_birth(host):
    host.load(one_speed("standard"), speed="standard")
    assert ks(imported(host, crosstable(JOERG, ASA), speed="rapid")) == [
        (10, "born"),
        (40, "born"),
    ]  # a GM


def test_each_month_of_a_season_takes_its_own_lists_k(host):
    host.load()
    host.load(combined([PEOPLE[0]._replace(standard=(1670, 20))]), Month(2026, 4))
    games = "\n".join(
        inputs.pgn_game(
            "Asa", "Bo", "1-0", Event=event, Date=day, WhiteElo=r, BlackElo=r, WhiteFideId=101
        )
        for event, day, r in (("A", "2026.03.07", 1650), ("B", "2026.04.04", 1670))
    )
    asa = post(host.client, games).json["players"][0]
    assert (asa["change"], asa["k_source"]) == (40 / 2 + 20 / 2, "list")
    assert [each["k"] for each in own_page(host, asa)["periods"]] == [40, 20]


def test_other_systems_do_not_take_fides_k(loaded):
    asa = imported(loaded, crosstable(ASA), system="elo")["players"][0]
    assert (asa["k_source"], asa["fide_id"], "k=" in asa["url"]) == ("assumed", 101, False)


def test_rows_name_their_source_only_where_they_differ(loaded):
    mixed, alike = (
        text_of(post(loaded.client, crosstable(ASA, other), "/import", month="2026-03"))
        for other in (STRANGER, JOERG)
    )
    assert "K from FIDE's list, unless a row says otherwise." in mixed
    assert re.search(r"Known [A-Z ]*Place \d K assumed", mixed)
    assert (alike.count("from FIDE's list"), "assumed" in alike) == (1, False)


def test_a_damaged_list_is_a_note_and_not_a_failure(host):
    host.load()
    host.lists.path(MARCH).write_text("not a database at all")
    answer = imported(host, crosstable(ASA))
    assert (ks(answer)[0], "cannot be read" in " ".join(answer["notes"])) == ((20, "assumed"), True)


@pytest.mark.parametrize("month", ["2026-03", "2026-04"])
def test_it_can_be_translated(loaded, month):
    with speaking(Squares()):
        page = post(loaded.client, crosstable(ASA), "/import", month=month)
    assert english_in(page, crosstable(ASA)) == set()


@pytest.mark.parametrize("page", ["tnr9100101-art5-mid", "tnr9100202-art5-mid"])
def test_saved_crosstables(host, shared, page):
    site = shared / "samples" / "site"
    host.load((site / "players_list_foa.txt").read_bytes())
    players = imported(host, (site / f"{page}.html").read_bytes())["players"]
    for each in json.loads((site / "expected.json").read_text())[f"{page}.html"]["players"]:
        (found,) = (player for player in players if player["number"] == each["snr"])
        assert (found["fide_id"], found["k"]) == (each["fide_id"], each["k_listed"])
        assert found["change"] == pytest.approx(each["change_listed"])
    assert {each["k_source"] for each in players if each["rating"]} == {"list"}


def test_a_rapid_event_that_is_seeded_by_standard_ratings(loaded):
    answer = imported(loaded, crosstable(ASA, JOERG), speed="rapid")
    found = [
        (each["rating"], each["games"][0]["opponent"], each["k"]) for each in answer["players"]
    ]
    assert found == [(1700, 2200, 20), (2200, 1700, 20)]
    assert answer["players"][0]["change"] == 18.4  # the gap counts as 400, which expects 0.08


def test_a_rapid_card_takes_both_sides_ratings_from_the_list(loaded):
    text = (
        "Friday Rapid\nName\tLindqvist, Asa\nStarting rank\t2\nRating international\t1650\n"
        "Points\t2\nFederation\tSWE\n\nRd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.\n"
        "1\t1\t1\tGM\tMueller, Joerg\t2313\tGER\t1\tw 1\n2\t1\t3\t\tO'Neil, Sam\t1900\tIRL\t1\ts 1"
    )
    [asa] = imported(loaded, text)["players"]
    # O'Neil has no rapid rating, so his standard one stands in: 0.92 and 0.76 at K 20.
    assert (asa["rating"], [game["opponent"] for game in asa["games"]]) == (1700, [2200, 1900])
    assert asa["change"] == own_page(loaded, asa)["change"] == 33.6


def test_another_months_rapid_ratings_are_not_taken(loaded):
    answer = imported(loaded, crosstable(ASA, JOERG), speed="rapid", month="2026-04")
    assert [each["rating"] for each in answer["players"]] == [1650, 2313]
