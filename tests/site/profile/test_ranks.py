"""Ranks, against a count of the lines that were loaded."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from calculators.fide.rules import SPEEDS
from ratingdesk.ratinglist import store
from tests.builders.ratinglist import Invented, invented
from tests.ratinglist.lists import MARCH, PEOPLE, combined
from tests.support import ROOT, text_of

CROWD = [*invented(3000), *PEOPLE, Invented(114, "Stateless, Sal", "", (1650, 20), 2012)]


def counted(player, everyone, speed):
    own = getattr(player, speed)[0]

    def among(*alike):
        if not all(getattr(player, name) for name in alike):
            return None
        ratings = [
            getattr(each, speed)[0]
            for each in everyone
            if getattr(each, speed)[0] and "i" not in each.flag
            if all(getattr(each, name) == getattr(player, name) for name in alike)
        ]
        return {"rank": 1 + sum(r > own for r in ratings), "of": len(ratings)} if ratings else None

    groups = {"world": (), "fed": ("fed",), "age": ("born",), "fed_age": ("fed", "born")}
    return {name: among(*alike) for name, alike in groups.items()} if own else None


def check(host, players, everyone):
    for each in players:
        found = host.client.get(f"/api/v1/player?id={each.id}").json
        for speed in SPEEDS:
            assert (found[speed] and found[speed]["ranks"]) == counted(each, everyone, speed), each


def test_ranks_are_those_of_a_count(host, monkeypatch):
    monkeypatch.setattr(store, "_BATCH", 97)
    host.load(combined(CROWD))
    check(host, CROWD[-250:], CROWD)


def test_a_list_stored_in_format_1_has_ranks_and_is_not_written_to(host):
    shutil.copytree(ROOT / "tests/ratinglist/format-1", host.lists.folder)
    before = host.lists.stamp
    check(host, PEOPLE, PEOPLE)
    assert host.client.get("/api/v1/landmarks?pool=fide&born=2012").json["age"]["of"] == 2
    assert (host.lists.stamp, len(list(host.lists.folder.iterdir()))) == (before, 1)


def test_a_list_that_is_loaded_again_is_counted_again(host):
    for everyone in (PEOPLE, [*PEOPLE, Invented(1, "New, Nia", "SWE", (1700, 40), 2012)]):
        host.load(combined(everyone))
        check(host, PEOPLE[:1], everyone)


@pytest.mark.parametrize(
    "change", ["standard = -5", "rapid = 'a'", "blitz = 70000", "fed = 'A,B'", "born = NULL"]
)
def test_damage_to_another_player_is_refused_with_advice(host, change):
    host.load()
    with closing(sqlite3.connect(host.lists.path(MARCH))) as database, database:
        database.execute(f"UPDATE players SET {change} WHERE id = 102")
    page = host.client.get("/player?id=101")
    assert (page.status_code, "load it again" in page.text) == (503, True)


def test_the_page_says_them_in_words(host):
    # 1400, 1404 … 1596: 28 are under 1509, and 22 over it.
    year = [Invented(n + 1, "Kid, Kay", "ENG", (1400 + 4 * n, 40), 2017) for n in range(50)]
    own = Invented(99, "Own, Oli", "WLS", (1509, 40), 2017)
    host.load(combined([*year, own, own._replace(id=98, flag="i"), PEOPLE[2]]))
    page = text_of(host.client.get("/player?id=99"))
    assert "Ahead of 54% of players born in 2017." in page  # 28 of 51
    assert "In the world No. 24 of 52 players In WLS No. 1 of 1 player" in page
    assert "Born in 2017 No. 23 of 51 players" in page
    assert "In the world No. 24 of 53 players" in text_of(host.client.get("/player?id=98"))


def test_landmarks_among_those_born_in_a_year(host):
    host.load(combined(CROWD))
    peers = (each for each in CROWD if each.born == 2012 and "i" not in each.flag)
    ratings = sorted(filter(None, (each.standard[0] for each in peers)))
    share = 100 * sum(each < 1650 for each in ratings) / len(ratings)
    address = "/landmarks?pool=fide&rating=1650"
    found, plain = (host.client.get(f"/api/v1{address}{e}").json for e in ("&born=2012", ""))
    age = {"born": 2012, "month": "2026-03", "of": len(ratings), "percentile": share}
    assert found == plain | {"age": age | {"median": ratings[len(ratings) // 2]}}
    page = host.client.get(f"{address}&born=2012")
    assert f"{share:.1f}% That many active players born in 2012" in text_of(page)
    assert page.headers["Cache-Control"] == "no-cache"
    median = text_of(host.client.get("/landmarks?pool=fide&born=2012"))
    assert f"Born in 2012 {found['age']['median']} Half" in median


def test_landmarks_say_why_a_year_is_not_used(client, loaded):
    address = "/landmarks?pool=fide&rating=1650&born=1901"
    assert "no active rated player born in 1901" in text_of(loaded.client.get(address))
    assert "This site has no FIDE list" in text_of(client.get(address))
    assert 'id="born"' in loaded.client.get("/landmarks").text
    assert 'id="born"' not in client.get("/landmarks").text
    assert 'id="born"' not in loaded.client.get(address.replace("fide", "uscf")).text
