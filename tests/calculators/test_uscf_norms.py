"""Expected levels are worked out by hand from the table of expected scores."""

import pytest

from calculators.event import EventStart, Participant
from calculators.games import Game, Result, Skip
from calculators.uscf.norms import NORMS, highest_level
from calculators.uscf.system import USCF
from tests.support import games, player


def norm(text, **details):
    return NORMS.of_games(player(1500, **details), games(text))


@pytest.mark.parametrize(
    ("opponents", "score", "level"),
    [
        ([1444, 1467, 1471, 1484], 3, 1400),  # 1.6675 expected at 1400, and 3.335 at 1600
        ([1600] * 4, 3, 1400),  # a margin of exactly 1 at 1600
        ([1600, 1600, 1600, 1601], 3, 1600),
        ([1500] * 4, 4, 1400),  # 100 ahead expects 0.75
        ([1600] * 4, 1, None),
        ([1600] * 4, 1.5, 1200),
        ([2900] * 4, 1.5, 2400),
        ([2900] * 3, 3, None),
        ([900] * 9, 9, None),
    ],
)
def test_the_highest_level(opponents, score, level):
    assert highest_level(opponents, score) == level


def test_conditions():
    sweep = "W1800 " * 4
    assert norm(sweep) == norm(sweep, dual=True) == (1800, (), "A 1st Category norm.")
    barred = [{"speed": "quick"}, {"speed": "blitz"}, {"match": True}, {"repeats": True}]
    assert [norm(sweep, **each).level for each in barred] == [None] * 4
    assert norm("W1800 W1800 W1800 X1800 B H") == (None, (), "")


def test_an_unrated_opponent_is_a_game_but_brings_no_margin():
    assert norm("W1800 W1800 W1800 W0").level == 1800
    assert norm("W1800 W1800 W1800 L0").level == 1600


def test_what_a_pairing_needs():
    # At 1800 the four games expect 1.875, so it takes 3 points; at 1600 they expect 0.875.
    found = norm("W1800 W1800 D1800 ?1900")
    assert (found.level, found.needs) == (None, ((0, 1600), (0.5, 1800)))
    assert found.text == (
        "Even with a loss it is a 2nd Category norm. A draw makes it a 1st Category norm."
    )
    assert norm("W1300 W1300 L1300 D1300 ?1100").text == "A win makes it a 4th Category norm."


def test_a_norm_so_far_can_be_lost():
    found = norm("W1400 W1400 W1400 D1400 ?1000")
    assert (found.level, found.needs) == (1400, ((0, 1200), (1, 1400)))
    assert found.text.startswith("A 3rd Category norm so far.")
    assert norm("W1400 W1400 W1400 D1400 ?").text == "A 3rd Category norm so far."


def test_several_pairings():
    assert norm("W1200 D1200 ?1200 ?1200").text == (
        "A 4th Category norm takes 2 points from the 2 games left."
    )


def section(results, opponents):
    """The first of five players, all rated 1610, has these games."""
    reply = {"W": Result.LOSS, "D": Result.DRAW, "L": Result.WIN, "?": None}
    field = [Participant(player(1610), games(" ".join(f"{r}1610" for r in results)), opponents)]
    for place in range(1, 5):
        own = [Game(1610, reply[r]) for r, o in zip(results, opponents, strict=True) if o == place]
        field.append(Participant(player(1610), own, [0] * len(own)))
    return USCF.rate_event(field)


def test_a_section_goes_by_new_ratings_and_printed_ones_first():
    event = section("WWWL", [1, 2, 3, 4])
    assert norm("W1610 W1610 W1610 L1610").level == 1600
    assert NORMS.of_event(event, [None, 1590, 1590, 1590, 1630])[0].level == 1400
    assert NORMS.of_event(event, [None, 1810, 1810, 1810, 1810])[0].level == 1800
    # Three fall to about 1592 and one rises to 1633, so 1600 expects 3 × 0.52 + 0.46.
    assert [each.level for each in NORMS.of_event(event, [None] * 5)] == [1400, *[None] * 4]
    assert NORMS.of_event(section("WWWW", [1, 2, 3, 4]), [None] * 5)[0].level == 1600


def test_an_opponent_may_be_met_twice_but_not_three_times():
    def first(results, opponents):
        return NORMS.of_event(section(results, opponents), [1610] * 5)[0]

    assert first("WWWW", [1, 1, 2, 2]).level == 1600
    assert first("WWWW", [1, 1, 1, 2]).level is None
    assert first("WWW?", [1, 1, 2, 3]).needs == ((0, 1600),)


def test_no_norm_from_several_events_or_a_table_cut_short():
    sweep = games("W1800 " * 4)
    cut = [*sweep, Game(0, Result.LOSS, skip=Skip.MISSING)]
    field = [Participant(player(1500), own) for own in (sweep, cut)]
    field.append(Participant(player(1500), sweep, starts=[EventStart(), EventStart()]))
    found = NORMS.of_event(USCF.rate_event(field), [None] * 3)
    assert [each.level for each in found] == [1800, None, None]
