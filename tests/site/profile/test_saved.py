"""A player's page as one of a person's saved results."""

from urllib.parse import parse_qsl

from calculators.months import Month
from tests.ratinglist.lists import PEOPLE, combined
from tests.site.people.test_person import ask, event, shown

ASA = "/player?id=101"


def test_it_gives_the_facts_and_the_newest_rating(host):
    host.load()
    answer = ask(host.client, ASA)
    assert dict(parse_qsl(answer["facts"])) == {"born": "2012"}  # which gives her K
    assert shown(answer) == ("1650", "")
    assert answer["events"] == [{"pool": "fide standard", "ratings": [1650]}]
    host.load(combined([PEOPLE[0]._replace(standard=(1702, 20))]), Month(2026, 4))
    answer = ask(host.client, ASA, born="2012", k="40")
    assert (shown(answer)[0], dict(parse_qsl(answer["facts"]))["k"]) == ("1702", "20")


def test_an_event_takes_its_facts_and_is_otherwise_as_it_would_be_alone(loaded):
    for month in ("2026-01", "2026-03", "2026-12"):
        played = event(f"rating=1600&month={month}", "W1600")
        for saved in ((ASA, played), (played, ASA)):
            assert shown(ask(loaded.client, *saved)) == ("1620", "+20")
    own_k = ask(loaded.client, event("rating=1600&k=20&month=2026-03", "W1600"), ASA)
    assert (shown(own_k), dict(parse_qsl(own_k["facts"]))["k"]) == (("1610", "+10"), "20")


def test_an_unrated_player_and_one_with_a_rapid_rating_alone(loaded):
    assert shown(ask(loaded.client, "/player?id=107"))[0] == "Unrated"
    last = ask(loaded.client, "/player?id=113")["last"]
    assert (last["label"], last["figure"]) == ("FIDE rapid", "1688")


def test_one_that_cannot_be_read_spoils_no_event(client, loaded):
    played = event("rating=1600&k=20&month=2026-12", "W1600")
    for site, saved, words in (
        (client, ASA, "no FIDE list"),
        (loaded.client, "/player?id=5", "has the id 5"),
        (loaded.client, "/player?id=x", "is not valid"),
    ):
        answer = ask(site, saved, played)
        assert (shown(answer), words in answer["page"]) == (("1610", "+10"), True)


def test_in_a_group_it_is_an_error(loaded):
    answer = loaded.client.get("/api/v1/group", query_string={"member": ASA}).json
    assert "not the address of a player's result" in answer["members"][0]["error"]
