import pytest

from tests.support import query, text_of

EVENTS = query("L1700 L1650 L1580 W1620 D1710 L1555 W1490 L1680") + "&event=1&event=&event=&event=2"


def test_a_blank_event_continues_the_one_above(api, client):
    found = api(f"/first-rating?{EVENTS}")
    assert (found["rating"], found["published"], found["classic"]) == (1665, True, 1611)
    assert "as they leave out the draws" in text_of(client.get(f"/first-rating?{EVENTS}"))


def test_event_months_pair_with_event_numbers(api):
    address = f"/first-rating?{query('W1600 W1600 D1600')}&event=1&event=1&event=2"
    assert api(f"{address}&event_month=2024-04&event_month=2026-12")["games_needed"] == 4


def test_from_an_average(api):
    found = api("/first-rating?average=1600&rounds=3&score=1.5")
    assert (found["rating"], found["published"], found["games_needed"]) == (1680, False, 2)


def test_pairings_keep_a_first_event_open(api):
    found = api(f"/first-rating?{query('L1700 L1700 L1700 ?1750 ?1850')}")
    assert (found["games_needed"], found["road"]["needed"]) == (2, 0.5)


def test_in_rapid_and_blitz_a_standard_rating_comes_first(api):
    address = "/first-rating?average=1600&rounds=5&score=3&speed="
    assert "your blitz rating starts from that" in api(f"{address}blitz")["notes"][0]
    assert api(f"{address}standard")["notes"] == []


@pytest.mark.parametrize(
    ("system", "games", "rating", "needed", "heading"),
    [
        # The opponents' average, and 400 × (wins − losses) ÷ games.
        ("uscf", "W1200 W1300 D1400 L1300", 1400, 0, "First US Chess regular rating 1400"),
        ("uscf", "W1200 L1400 B", 1300, 2, "1300 so far Not published yet"),
        ("cfc", "W1200 W1300 D1400 L1300", 1400, 0, "First CFC regular rating 1400"),
        # The federation's own example.
        ("dwz", "D1387 L2220 L1950 D1800 L1640 W1300 L1500", 1476, 0, "First DWZ rating 1476"),
        ("dwz", "D1500 D1500 W0", None, 3, "A first DWZ takes 3 more games"),
    ],
)
def test_a_first_national_rating(api, client, system, games, rating, needed, heading):
    address = f"/first-rating?system={system}&{query(games)}"
    found = api(address)
    assert (found["rating"], found["games_needed"], found["road"]) == (rating, needed, None)
    assert (found["published"], heading in text_of(client.get(address))) == (not needed, True)


def test_a_first_us_rating_without_a_point_rests_on_the_age(api):
    address = f"/first-rating?system=uscf&{query('L1500 ' * 4)}"
    # It stays at its start, 50 a year, unless that is within 400 of an opponent.
    assert [api(f"{address}&aged={age}")["rating"] for age in (9, 30)] == [450, 1100]
    assert [each["new_rating"] for each in api(address)["doubts"][0]["answers"]] == [750, 450, 1100]


def test_events_are_pooled_until_they_give_a_first_dwz(api):
    events = "&event=1&event=&event=&event=2&event=&event=3"
    found = api(f"/first-rating?system=dwz&{query('D1500 ' * 5 + 'W2000')}{events}")
    assert found["rating"] == 1540  # 1500, and 0.08 of the 500 up to 2000
    assert found["notes"][0].startswith("Event 3 is left out.")
