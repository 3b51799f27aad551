"""US Chess's round robins, and its newcomers."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingdesk.readers.errors import ContradictionError, ReadError
from ratingdesk.readers.registry import read
from tests.support import post, written


def table(*rows):
    """Each row is a rating as printed, and its cells."""
    return "".join(
        f"{number:5} | PLAYER {number} |0.0  |{cells}|\n   XX | 9000000{number} / {rating} |  |\n"
        for number, (rating, cells) in enumerate(rows, 1)
    )


GRID = table(
    ("R: 1810 ->", "W   3|*    |D   2|U   4"),
    ("R: 1720 ->", "B   3|D   1|*    |H   4"),
    ("R: 1630 ->", "*    |L   1|B   2|X   4"),
    ("", "F   3|U   1|H   2|*    "),
)


@pytest.mark.parametrize("text", [GRID, GRID.replace("*", " "), GRID.lower()])
def test_a_column_of_a_round_robin_is_an_opponent(text):
    found = read(text)
    assert [written(each.games) for each in found.entries] == [
        "W1630 D1720 Z",
        "B D1810 H",
        "L1810 B X0",
        "F1630 Z H",
    ]
    assert found.facts.is_round_robin
    assert not any(each.rounds for each in found.entries)


def test_a_double_round_robin():
    text = table(
        ("R: 1810 ->", "*|W 2|U 3|*|D 2|L 3"),
        ("R: 1720 ->", "L 1|*|W 3|D 1|*|W 3"),
        ("R: 1630 ->", "U 1|L 2|*|W 1|L 2|*"),
    )
    assert written(read(text).entries[0].games) == "W1720 Z D1720 L1630"


@pytest.mark.parametrize("cell", ["W   1", "U   1"])
def test_the_two_sides_of_a_grid_must_agree(cell):
    with pytest.raises(ContradictionError):
        read(GRID.replace("L   1", cell))


def test_a_swiss_keeps_its_rounds():
    rows = ("R: 1810 ->", "W 2|W 3"), ("R: 1720 ->", "L 1|H 3"), ("R: 1630 ->", "*|L 1")
    found = read(table(*rows))
    assert [each.rounds for each in found.entries] == [(1, 2), (1, 2), (2,)]
    assert found.facts.is_round_robin is None


def test_a_player_who_played_needs_a_rating():
    with pytest.raises(ReadError, match="no readable rating"):
        read(GRID.replace("R: 1630 ->", ""))


def test_a_newcomer_starts_from_the_other_side_of_a_dual_rated_event(client):
    def both(regular, quick):
        return f"R: {regular} -> |\n | Q: {quick} ->"

    rows = (both(1010, 1010), "L 3"), (both(1010, 1010), "U"), (both("Unrated", "2000P3"), "W 1")
    newcomer = post(client, table(*rows)).json["players"][2]
    # A win against somebody 400 below says nothing new.
    assert (newcomer["rating"], newcomer["new_rating"]) == (None, 2000)
    assert "rating=2000" in newcomer["url"]
    assert "played=3" in newcomer["url"]


CELLS = st.from_regex(r"[WDLXFBHUZ*]? ?[0-5]?", fullmatch=True)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(3, 6), CELLS), max_size=4))
def test_a_changed_grid_is_refused_or_has_each_game_on_both_sides(changes):
    lines = [line.split("|") for line in GRID.splitlines()]
    for row, column, cell in changes:
        lines[2 * row][column] = cell
    with contextlib.suppress(ReadError):
        entries = read("\n".join(map("|".join, lines))).entries
        played = [
            (place, other)
            for place, each in enumerate(entries)
            for game, other in zip(each.games, each.opponents, strict=True)
            if game.exclusion is None
        ]
        assert sorted(played) == sorted((other, place) for place, other in played)
