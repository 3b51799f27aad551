import pytest

from tests.support import query


def test_each_event_starts_from_its_own_list(api):
    found = api(
        f"/month?rating=1810&{query('W1800 W1810')}&event=1&event=2&event_rating=1700&event_rating="
    )
    assert [event["change"] for event in found["events"]] == [12.8, 10]
    assert (found["change"], found["new_rating"]) == (22.8, 1833)
    assert "one period in seven" in " ".join(found["notes"])


def test_an_event_keeps_the_k_of_its_list(api):
    found = api(
        f"/month?rating=2405&{query('W2390 W2405')}&event=1&event=2&event_rating=2390&event_k=20"
    )
    assert found["change"] == 15


def test_only_fide_has_periods(api):
    assert "system" in api("/month?rating=1500&system=uscf", 400)["errors"]


TWO = f"{query('W2390 W2405')}&event=1&event=2"


@pytest.mark.parametrize(
    ("terms", "ks"),
    [
        ("rating=2405&event_rating=2390", [20, 10]),
        ("rating=2405&event_rating=&event_rating=2390", [10, 20]),
        ("rating=2405&event_rating=2390&peak=2430", [10, 10]),
        ("rating=2405&event_rating=2390&k=10", [10, 10]),
        ("rating=2390&event_rating=2405", [10, 10]),
        ("rating=2395&event_rating=2405&event_rating=2390", [10, 10]),
        ("rating=2305&event_rating=2290&born=2012", [40, 20]),
    ],
)
def test_k_is_that_of_each_events_own_list(api, terms, ks):
    found = api(f"/month?{terms}&{TWO}")
    assert [event["k"] for event in found["events"]] == ks
    each = f"Event 1 uses K {ks[0]}. Event 2 uses K {ks[1]}."
    assert (each if ks[0] != ks[1] else f"K is {ks[0]}") in found["k_reason"]
    assert found["k"] in ks


@pytest.mark.parametrize(
    ("terms", "k", "words"),
    [
        ("rating=1800&event_k=40&event_k=40", 40, "K is 40, as entered."),
        ("rating=2405&event_rating=2390&event_rating=2390", 20, "K is 20 because play began"),
    ],
)
def test_the_periods_k_is_the_one_that_its_events_used(api, terms, k, words):
    found = api(f"/month?{terms}&{TWO}")
    assert (found["k"], found["k_reason"][: len(words)]) == (k, words)
