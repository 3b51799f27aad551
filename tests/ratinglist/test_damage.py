"""A stored list whose bytes have changed."""

import random
import sqlite3
from contextlib import closing

import pytest

from tests.ratinglist.lists import MARCH, PEOPLE


@pytest.mark.parametrize(
    "change",
    ["name = 7", "name = x'00'", "standard = 'a'", "standard = -5", "rapid_k = NULL", "born = 3"],
)
def test_an_impossible_value_is_refused_with_advice(host, change):
    host.load()
    with closing(sqlite3.connect(host.lists.path(MARCH))) as database, database:
        database.execute(f"UPDATE players SET {change}")
    answer = host.search("asa")
    assert (answer.status_code, "load it again" in answer.json["errors"]["list"][0]) == (503, True)


def test_no_damage_is_a_fault_of_the_server(host):
    host.load()
    path, dice, statuses = host.lists.path(MARCH), random.Random(1), set()
    pages = set()
    whole = path.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(150):
        damaged = bytearray(whole)
        for place in dice.sample(used, 4):
            damaged[place] = dice.randrange(256)
        path.write_bytes(damaged)
        statuses |= {host.search(each.name).status_code for each in PEOPLE[:4]}
        pages |= {host.client.get(f"/player?id={each.id}").status_code for each in PEOPLE[:2]}
    assert statuses == {200, 503}
    assert {200, 503} <= pages <= {200, 404, 503}
