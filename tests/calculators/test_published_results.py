"""Results that the federations and sites published, through the API where it takes them."""

import json
import re
from dataclasses import astuple

import pytest

from benchmarks import accuracy
from calculators.accuracy import measured
from calculators.event import Participant
from calculators.uscf.norms import NORMS
from calculators.uscf.system import USCF
from tests.support import post


@pytest.fixture(scope="module")
def fide(shared):
    return json.loads((shared / "cases" / "fide.json").read_text(encoding="utf-8"))


def rows(games, extra=""):
    return "".join(f"&opp={game['opponent']}&res={game['score']}{extra}" for game in games)


def test_every_fide_game_and_tournament(fide, api):
    for period in fide["periods"] + fide["older_rules"]:
        for event in period["tournaments"]:
            terms = f"rating={event['rating']}&k={event['k']}&month={period['period']}"
            found = api(f"/tournament?{terms}&speed={period['rate']}{rows(event['games'])}")
            assert found["change"] == event["published_change"], period["id"]
            for ours, game in zip(found["games"], event["games"], strict=True):
                assert ours["score"] - ours["expected"] == pytest.approx(game["published_delta"])


def test_every_complete_fide_period(fide, api):
    for period in (each for each in fide["periods"] if each["complete"]):
        events = period["tournaments"]
        address = f"/month?rating={period['previous_list_rating'] or events[0]['rating']}"
        address += f"&k={period['list_k'] or events[0]['k']}&month={period['period']}"
        for number, event in enumerate(events, 1):
            address += f"&event_rating={event['rating']}{rows(event['games'], f'&event={number}')}"
        found = api(f"{address}&speed={period['rate']}")
        assert found["change"] == period["published_change"], period["id"]
        if period["published_new_rating"] and "next_list_note" not in period:
            assert found["new_rating"] == period["published_new_rating"], period["id"]


def test_every_printed_performance_and_first_rating(fide, api):
    for card in fide["cards"]:
        played = rows(game for game in card["games"] if game["played"])
        assert api(f"/performance?{played}")["performance"] == card["published_rp"], card["id"]
    for case in fide["first_ratings"]:
        assert api(f"/first-rating?{rows(case['games'])}")["rating"] == case["published"]


def test_estimates_meet_their_bars_and_the_quoted_figures_are_current(shared):
    found = {row.key: row for row in accuracy.measure(shared / "cases")}
    assert found["uscf-rated"].within_one >= 95
    assert found["lichess"].within_one >= 76
    assert found["chesscom"].within_one >= 95
    assert list(map(astuple, found.values())) == list(map(astuple, measured().values()))


def test_printed_us_chess_norms(shared):
    printed = same = in_advance = unprinted = 0
    for section in accuracy.uscf_sections(shared / "cases", "uscf-norms"):
        read, players = accuracy.imported(section), section["players"]
        entries = read.tournament.entries
        field = [Participant(read.terms.player(e, False), e.games, e.opponents) for e in entries]
        event = USCF.rate_event(field)
        after = NORMS.of_event(event, [row["post"] for row in players])
        before = NORMS.of_event(event, [None] * len(players))
        for row, ours, estimate in zip(players, after, before, strict=True):
            printed += bool(row["norm"])
            same += bool(row["norm"]) and ours.level == row["norm"]
            in_advance += bool(row["norm"]) and estimate.level == row["norm"]
            unprinted += bool(ours.level) and not row["norm"]
    assert (printed, same, in_advance, unprinted) == (643, 643, 641, 0)


def test_every_us_chess_round_robin_is_read(shared, client):
    path = shared / "cases" / "uscf-round-robins.json"
    agreeing = []
    for table in json.loads(path.read_text(encoding="utf-8"))["crosstables"]:
        found = post(client, table["text"], month=table["month"]).json
        totals = re.findall(r"^ *\d+ \|[^|]*\|([\d.]+)", table["text"], re.MULTILINE)
        assert [each["score"] for each in found["players"]] == list(map(float, totals))
        assert found["event"]["round_robin"]
        agreeing += (p["agrees"] for p in found["players"] if p["rating"] and p["printed_rating"])
    assert sum(agreeing) >= 0.94 * len(agreeing)
