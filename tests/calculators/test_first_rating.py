import pytest

from calculators.fide.first_rating import ORDINARY, UnratedEvent, first_rating
from calculators.months import Month
from tests.support import games

NOW = Month(2026, 12)


def first(*events, month=NOW):
    found = []
    for event in events:
        played, _, when = event.partition("@")
        found.append(UnratedEvent.of_games(games(played), Month.parse(when) if when else None))
    return first_rating(found, month)


def test_a_published_case():
    found = first("D1902 D1877 W1884 L2012 W1832")
    assert (found.rating, found.published, found.classic) == (1922, True, 1901 + 72)


def test_only_a_first_event_without_points_is_thrown_out():
    assert first("L1700 L1700 L1700", "W1620 D1710 L1555 W1490 L1680").rating == 1665
    assert first("W1620", "L1700 L1700 L1700").pooled.games == 4


def test_zero_in_the_only_event_starts_nothing():
    found = first("L1500 " * 5)
    assert (found.rating, found.published, found.games_needed) == (None, False, 5)
    assert found.road.needed > 0


def test_it_stops_at_2200():
    assert first("W2400 " * 5).rating == 2200


@pytest.mark.parametrize(("earlier", "counted"), [("2024-11", 5), ("2024-10", 2)])
def test_games_are_pooled_over_26_months(earlier, counted):
    assert first(f"W1600 D1600 L1600@{earlier}", "W1600 L1600@2026-12").pooled.games == counted


def test_old_games_that_gave_a_rating_then_still_do():
    assert first("D1600 " * 5 + "@2024-04").published
    assert first("D1600 " * 3 + "@2024-04").games_needed == 5


def test_the_score_that_reaches_1400():
    # Five games against 1400 and the draws average 1514. 2/7 is dp −158, and 2½/7 is −102.
    found = first("D1400 L1400 L1400")
    assert (found.games_needed, found.road.games, found.road.needed) == (2, 2, 1)
    assert dict(found.road.outcomes)[0.5] == 1514 - 158


def test_under_1400_is_not_published():
    found = first("D1400 L1400 L1400 L1400 L1400")
    assert (found.rating, found.published, found.games_needed) == (1514 - 230, False, 0)
    assert "under 1400" in found.reason


def test_a_scoreless_first_event_is_kept_while_it_has_games_to_play():
    # With the pairings and the draws the average is 12300 / 7 = 1757, and 1½/7 is dp −230.
    found = first("L1700 L1700 L1700 ?1750 ?1850")
    assert (found.rating, found.published, found.games_needed) == (None, False, 2)
    assert (found.road.games, found.road.average, found.road.needed) == (2, 1800, 0.5)
    assert found.road.outcomes[0] == (0.5, 1757 - 230)
    assert "2 more games" in found.reason
    assert "at least a draw" in found.reason
    assert found.notes == ()


def test_five_losses_are_no_rating_while_a_sixth_game_waits():
    found = first("L2000 " * 5 + "?2000")
    assert (found.rating, found.published, found.games_needed) == (None, False, 1)


@pytest.mark.parametrize("events", [["L1700 L1700 ?0"], ["L1700 L1700", "?1700"]])
def test_only_its_own_rated_pairings_keep_a_first_event(events):
    assert first(*events).games_needed == 5


def test_the_road_takes_in_every_pairing():
    road = first("W1500 L1500 L1500 L1500 ?1400 ?1600 ?1800").road
    assert (road.games, road.average) == (3, 1600)


def test_a_game_to_play_may_still_lose_the_rating():
    # 3/7 on 1514 is 1464; after three losses it is 3/10 on 1480, and dp is −149.
    found = first("W1400 W1400 L1400 L1400 L1400 ?1400 ?1400 ?1400")
    assert (found.rating, found.published) == (1464, True)
    assert "would make it 1331" in found.reason


def test_after_a_first_event_without_points_no_points_count():
    # 1/7 is dp −309.
    found = first("L1800 L1800 L1800")
    assert (found.road.needed, found.road.outcomes[0]) == (0, (0, 1491))
    assert first("L1800 L1800 L1800", "L1800 " * 5).rating == 1491
    assert first("?1800").road.needed == 0.5


FIVE = "W1620 D1710 L1555 W1490 L1680"  # 3½/7 on an average of 1665


@pytest.mark.parametrize("later", ["L1500 L1500 L1500", "L1400 " * 12])
@pytest.mark.parametrize("when", ["", "@2026-12"])
def test_without_months_an_earlier_rating_is_named(later, when):
    found = first(FIVE, later + when)
    assert found.rating < 1665
    assert found.sooner == 1


@pytest.mark.parametrize("later", ["L1500 L1500@2026-11", "L1400 " * 12, "W2000 ?1500@2026-12"])
def test_it_stops_at_the_first_month_that_gives_a_rating(later):
    found = first(f"{FIVE}@2026-10", later)
    assert (found.rating, found.published, found.earned) == (1665, True, Month(2026, 10))
    assert found.dropped == (None, ORDINARY)
    assert "still to play" not in found.reason


def test_events_of_one_month_are_pooled_without_a_warning():
    found = first(f"{FIVE}@2026-10", "D1665@2026-10")
    assert (found.pooled.games, found.notes) == (6, ())
