"""Each kind of event, from the pages that it needs."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.builders import events
from tests.builders.chess_results import live_swiss, menu
from tests.site.following import pages
from tests.site.following.pages import PLAYERS


def games(answer):
    """From the address of the player's ordinary result."""
    query = parse_qs(urlsplit(answer["players"][0]["url"]).query, keep_blank_values=True)
    pairs = zip(query.get("opp", ()), query.get("res", ()), strict=True)
    return [(int(opponent) if opponent else None, result or None) for opponent, result in pairs]


def change(answer):
    return answer["players"][0]["change"]


def fetched(upstream):
    return [each.page for each in upstream.asked]


def has_note(answer, words):
    return any(words in note for note in answer["notes"])


def test_a_round_in_play(ask, upstream):
    answer = ask()
    assert (games(answer), change(answer)) == ([(1600, "W"), (1700, None)], 4.8)
    assert (answer["round"], answer["finished"], answer["stale"]) == (2, False, False)
    assert answer["fetched"].endswith("Z")
    assert [each["name"] for each in ask("tnr=1")["players"]] == [n for n, _ in PLAYERS.values()]
    assert fetched(upstream) == ["1/0", "1/5", "1/2/2"]


@pytest.mark.parametrize(
    ("result", "own", "expected"),
    [
        ("0 - 1", "W", 12),
        ("½ - ½", "D", 2),
        ("1 - 0", "L", -8),
        ("- - +", "X", 4.8),
        ("+ - -", "F", 4.8),
        ("- - -", "F", 4.8),
        ("0K - 1K", "X", 4.8),
        ("adj.", None, 4.8),
    ],
)
def test_the_pairings_give_what_the_crosstable_lacks(ask, upstream, result, own, expected):
    upstream.pages = pages.swiss(result)
    assert (games(ask())[1], change(ask())) == ((1700, own), expected)


def test_a_result_in_the_crosstable_stands(ask, upstream):
    upstream.pages["1/5"] = pages.crosstable(
        menu(2, 3), pages.ROUNDS | {1: "3w1 2b1", 2: "4b0 1w0"}
    )
    assert change(ask()) == 12


def test_a_crosstable_that_lags_by_a_round(ask, upstream):
    first = {number: rounds.split()[0] for number, rounds in pages.ROUNDS.items()}
    upstream.pages["1/5"] = pages.crosstable(menu(2, 3), first)
    upstream.pages["1/2/2"] = pages.boards({2: [(2, "0 - 1", 1), (3, "1", 0), (4, "½", 0)]})
    assert (change(ask()), games(ask("tnr=1&snr=4"))[1]) == (12, (None, "H"))


def test_a_first_round_that_has_no_crosstable_yet(ask, upstream):
    upstream.pages = {
        "1/0": pages.starting_rank(menu(1, 3)),
        "1/5": pages.page("Starting rank crosstable", "", menu(1, 3)),
        "1/2/1": pages.boards({1: [(1, "1 - 0", 3), (4, "", 2)]}),
    }
    assert change(ask()) == 4.8


@pytest.mark.parametrize(
    "wrong",
    [
        pages.boards({1: [(2, "0 - 1", 1)]}),
        pages.boards({2: [(4, "0 - 1", 1), (3, "", 2)]}),
        pages.boards({2: [(2, "1 - 1", 1)]}),
        pages.boards({2: [(2, "0 - 1", 1)]}, PLAYERS | {1: PLAYERS[2], 2: PLAYERS[1]}),
        pages.swiss("0 - 1")["1/2/2"][:-30],
        "<html>Hello</html>",
    ],
    ids=["another round", "paired anew", "two winners", "renumbered", "cut short", "nonsense"],
)
def test_it_does_without_pairings_that_do_not_fit(ask, upstream, wrong):
    upstream.pages["1/2/2"] = wrong
    assert (change(ask()), has_note(ask(), "latest results may be missing")) == (4.8, True)


def test_namesakes_are_told_apart_by_their_links(ask, upstream):
    players = PLAYERS | {2: ("Ash, Ann", 1700)}
    upstream.pages = {
        "1/0": pages.starting_rank(menu(2, 3), players),
        "1/5": pages.crosstable(menu(2, 3), players=players),
        "1/2/2": pages.boards({2: [(2, "0 - 1", 1)]}, players),
    }
    assert change(ask()) == 12


def test_ratings_come_from_the_starting_rank_if_the_crosstable_has_none(ask, upstream):
    upstream.pages["1/5"] = pages.crosstable(menu(2, 3), rating="")
    assert change(ask()) == 4.8


def test_international_ratings_win_on_whichever_page(ask, upstream):
    international = PLAYERS | {3: ("Cedar, Cy", 1700)}
    upstream.pages["1/5"] = pages.crosstable(menu(2, 3), players=international, rating="RtgI")
    assert change(ask()) == 7.2


@pytest.mark.parametrize(
    "listed",
    [
        PLAYERS | {1: PLAYERS[3], 3: PLAYERS[1]},
        PLAYERS | {3: ("Cedar, Cy", 1650)},
        PLAYERS | {3: ("Cedar, Cyril", 1600)},
        {number: PLAYERS[number] for number in (1, 2, 3)},
    ],
    ids=["swapped", "rated anew", "replaced", "one short"],
)
def test_pages_that_disagree_give_no_figure(ask, upstream, listed):
    upstream.pages["1/0"] = pages.starting_rank(menu(2, 3), listed)
    assert "disagree" in ask(status=502)["errors"]["server"][0]


def test_a_crosstable_without_all_its_rows_gives_no_figure(ask, upstream):
    shown = {number: PLAYERS[number] for number in (1, 2, 3)}
    upstream.pages["1/5"] = pages.crosstable(menu(2, 3), players=shown)
    assert "cannot read" in ask("tnr=1&snr=4", 502)["errors"]["server"][0]


def test_a_bookmark_is_warned_when_its_number_passes_to_another(ask, upstream, clock):
    ask()
    players = PLAYERS | {1: PLAYERS[3], 3: PLAYERS[1]}
    upstream.pages = {
        "1/0": pages.starting_rank(menu(2, 3), players),
        "1/5": pages.crosstable(menu(2, 3), players=players),
    }
    for _ in range(2):
        clock.now += 60
        assert has_note(ask(), "this page was Ash, Ann's")
    assert not has_note(ask("tnr=1&snr=2"), "renumbered")


def test_an_event_that_has_not_started(ask, upstream):
    upstream.pages = {"1/0": pages.starting_rank(menu(0, 3))}
    assert (games(ask()), change(ask()), fetched(upstream)) == ([], 0, ["1/0"])


def test_every_row_of_a_large_event(ask, upstream):
    upstream.pages = live_swiss(events.swiss(301, rounds=3))
    changes = [each["change"] for each in ask("tnr=1")["players"]]
    assert (len(changes), None in changes) == (301, False)


GRID = ["*||1|", "|*||0", "0||*|", "|1||*"]
SCHEDULE = {
    1: [(1, "1 - 0", 3), (4, "1 - 0", 2)],
    2: [(4, "0 - 1", 1), (2, "", 3)],
    3: [(1, "", 2), (3, "", 4)],
}


def test_a_round_robin_in_play_is_put_in_the_order_of_its_rounds(ask, upstream):
    upstream.pages = pages.round_robin(GRID) | {"1/2": pages.boards(SCHEDULE)}
    answer = ask()
    assert games(answer) == [(1600, "W"), (2000, "W"), (1700, None)]
    assert (change(answer), answer["round"]) == (20, 2)


def test_a_round_robin_takes_its_kind_into_a_season(ask, upstream, client):
    upstream.pages = pages.round_robin(GRID) | {"1/2": pages.boards(SCHEDULE)}
    added = client.get("/season", query_string={"add": ask()["players"][0]["url"]})
    assert "event_type=round-robin" in added.location


def test_a_round_robin_without_its_pairings(ask, upstream):
    upstream.pages = pages.round_robin(GRID)
    assert games(ask()) == [(1700, None), (1600, "W"), (2000, None)]
    assert has_note(ask(), "order of the opponents")


def test_a_second_leg_is_not_counted_twice_while_the_first_is_put_off(ask, upstream):
    legs = {n: [(white, "", black) for white, _, black in SCHEDULE[n]] for n in SCHEDULE}
    legs |= {n + 3: [(black, "", white) for white, _, black in legs[n]] for n in SCHEDULE}
    legs[4] = [(3, "0 - 1", 1), (2, "0 - 1", 4)]
    upstream.pages = pages.round_robin(GRID) | {"1/2": pages.boards(legs)}
    assert (len(games(ask())), games(ask())[3], change(ask())) == (6, (1600, "W"), 4.8)


def test_a_finished_round_robin_needs_two_pages(ask, upstream):
    upstream.pages = pages.round_robin(["*|1|1|+", "0|*|½|0", "0|½|*|1", "-|1|0|*"], final=True)
    assert (change(ask()), ask()["finished"], fetched(upstream)) == (12, True, ["1/0", "1/5"])


def test_a_team_event_goes_through_the_card(ask, upstream):
    upstream.pages = pages.teams()
    listed = ask("tnr=1")["players"]
    assert [(each["name"], each["change"]) for each in listed] == [
        ("Dale, Di", None),
        ("Ash, Ann", None),
    ]
    answer = ask("tnr=1&snr=7")
    assert (change(answer), has_note(answer, "FIDE rapid")) == (4.8, True)
    assert ask("tnr=1&snr=1", 404)["errors"].keys() == {"snr"}
    assert fetched(upstream) == ["1/0", "1/16", "1/9/7"]


def test_a_reserve_who_has_not_played_yet(ask, upstream):
    upstream.pages = pages.teams()
    upstream.pages["1/9/7"] = pages.card().rpartition("<table>")[0] + "</html>"
    (player,) = ask("tnr=1&snr=7")["players"]
    assert (player["name"], player["rating"], player["games"]) == ("Ash, Ann", 1800, [])


def test_a_card_whose_games_cannot_be_read_is_not_one_without_games(ask, upstream):
    upstream.pages = pages.teams()
    upstream.pages["1/9/7"] = pages.card().replace("w 1", "won").replace(">b<", ">black<")
    assert "cannot read" in ask("tnr=1&snr=7", 502)["errors"]["server"][0]


def test_a_card_stands_in_for_tables_that_cannot_be_read(ask, upstream):
    upstream.pages = {
        "1/0": "<html>A knockout</html>",
        "1/9/7": pages.card(),
        "1/9/8": pages.card(),
    }
    assert change(ask("tnr=1&snr=7")) == 4.8
    assert ask("tnr=1&snr=8", 404)["errors"].keys() == {"snr"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(Standard)", "(Blitz)", "FIDE blitz for December 2026"),
        (" (Standard)</td><td>90 min", "</td><td>Rapid: 90 min", "FIDE rapid"),
        ("2026/12/01", "2026/11/28", "for November 2026"),
        ("2026/12/01", "2026/09/01", "for September 2026"),
        ("2026/12/01", "2026/13/45", "last update"),
    ],
)
def test_the_details(ask, upstream, old, new, words):
    upstream.pages = {key: text.replace(old, new) for key, text in upstream.pages.items()}
    assert has_note(ask(), words)


def test_options_leave_the_shared_copy_as_it_was(ask):
    before = ask()
    assert change(ask("tnr=1&snr=1&born=2015")) == change(ask("tnr=1&snr=1&k=40")) == 9.6
    assert ask("tnr=1&snr=1&system=elo")["system"] == "elo"
    assert ask() == before
