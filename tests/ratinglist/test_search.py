import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.months import Month
from tests.builders.ratinglist import Invented
from tests.ratinglist.lists import PEOPLE, combined


@pytest.mark.parametrize(
    ("q", "found"),
    [
        ("Lindqvist, Asa", 101), ("åsa LINDQ", 101), ("l a", 101), ("Müller", 102),
        ("Muller Jörg", 102), ("mueller", 102), ("O’Neil", 103), ("oneil", 103), ("o neil", 103),
        ("kay blank", 109), ("Blank-K", 109), (" 0113 ", 113), ("Сам", 103), ("Kim Twin AND", None),
        ("qvist", None), ("swe", None), ("_swe", None), ("10", None), ('"*', None),
        ("9" * 99, None),
    ],
)  # fmt: skip
def test_ways_to_ask(loaded, q, found):
    assert loaded.ids(q) == ([found] if found else [])


def test_the_rated_and_active_come_first(loaded):
    assert loaded.ids("kim twin") == loaded.ids("tw") == [106, 104, 105, 108, 107]


def test_a_federation_narrows_it(loaded):
    assert loaded.ids("twin", fed="can") == loaded.ids("108", fed="CAN") == [108]
    assert loaded.ids("108", fed="ENG") == []


def test_a_whole_name_is_not_crowded_out_of_the_ten(host):
    longer = [Invented(n, "Lin, Yang", standard=(2000 + n, 20)) for n in range(1, 30)]
    host.load(combined([*longer, Invented(99, "Li, Ya")]))
    assert host.ids("li y") == list(range(29, 19, -1))
    assert host.ids("ya li") == [*range(29, 20, -1), 99]


def test_the_newest_list_unless_a_month_is_asked_for(host):
    host.load(combined([PEOPLE[0]._replace(standard=(1700, 40))]), Month(2026, 5))
    host.load()

    def asked(**options):
        answer = host.search("asa", **options).json
        return answer["month"], answer["players"][0]["standard"]["rating"]

    assert (asked(), asked(month="2026-03")) == (("2026-05", 1700), ("2026-03", 1650))
    missing = host.search("asa", month="2026-04")
    assert (missing.status_code, "2026-03 and 2026-05" in missing.text) == (404, True)
    assert host.lists.search("asa", month=Month(2026, 4))[0].month == Month(2026, 3)


def test_a_speed_without_a_rating_is_played_on_the_standard_one(loaded):
    (asa,), (ray,) = loaded.lists.search("asa"), loaded.lists.search("ray")
    assert asa.for_speed("rapid")[:3] == ("rapid", 1700, 20)
    assert asa.for_speed("blitz")[:3] == ("standard", 1650, 40)
    assert ray.for_speed("standard") is None


def test_without_a_list_it_says_how_to_load_one(host):
    refused = host.search("asa")
    assert (refused.status_code, "ratingdesk list update" in refused.text) == (404, True)
    assert not host.lists.folder.exists()


@pytest.mark.parametrize(
    ("name", "value", "status"),
    [("q", " ", 400), ("q", "a" * 101, 400), ("q", "a" * 20_000, 413), ("fed", "E", 400)],
    ids=range(4),
)
def test_bad_input(loaded, name, value, status):
    refused = loaded.search(**{"q": "asa", name: value})
    assert (refused.status_code, list(refused.json["errors"])) == (status, [name])


def test_a_name_travels_by_post_and_is_not_kept(loaded):
    assert loaded.client.get("/api/v1/players?q=asa").status_code == 405
    assert loaded.search("asa").headers["Cache-Control"] == "no-store"


@given(st.text(min_size=1, max_size=100).filter(str.strip))
def test_any_text_is_a_search(loaded, q):
    assert len(loaded.ids(q)) <= 10
