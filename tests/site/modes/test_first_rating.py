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
