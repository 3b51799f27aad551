"""A FIDE player's page and its JSON."""

import pytest
from lxml import html

from calculators.months import Month
from ratingdesk.site.catalogue import MODES
from ratingdesk.site.language import speaking
from tests.builders.ratinglist import Invented
from tests.ratinglist.lists import MARCH, PEOPLE, combined, one_speed
from tests.site.test_languages import Squares, english_in
from tests.support import text_of
from tests.translations.messages import extracted

ASA, DECEMBER = PEOPLE[0], Month(2026, 12)


def links(host, address):
    found = html.fromstring(host.client.get(address).text).xpath("//nav[@class='next']/a/@href")
    return {each[1:].partition("?")[0]: each for each in found}


@pytest.fixture
def year(host):
    host.load(combined([ASA._replace(standard=(1590, 40), rapid=(0, 0))]), Month(2026, 9))
    host.load(combined(PEOPLE[1:]), Month(2026, 10))
    host.load(combined([ASA._replace(standard=(1662, 40))]), Month(2026, 11))
    host.load(month=DECEMBER)
    return host


def test_the_history_is_of_the_lists_that_rate_them(year):
    found = year.client.get("/api/v1/player?id=101").json
    about = [found[name] for name in ("id", "name", "fed", "title", "born", "month", "blitz")]
    assert about == [101, "Lindqvist, Asa", "SWE", None, 2012, "2026-12", None]
    assert [(found[s]["rating"], found[s]["k"]) for s in ("standard", "rapid")] == [
        (1650, 40),
        (1700, 20),
    ]
    history = [(each["month"], each["rating"]) for each in found["standard"]["history"]]
    assert history == [("2026-09", 1590), ("2026-11", 1662), ("2026-12", 1650)]
    assert [each["month"] for each in found["rapid"]["history"]] == ["2026-11", "2026-12"]
    page = year.client.get("/player?id=101")
    assert "FIDE standard 1650 −12" in text_of(page)
    assert "Rating list by list, from 1590 to 1650" in page.text
    assert "from 1700 to 1700" in year.client.get("/player?id=101&speed=rapid").text


def test_an_earlier_list_that_is_damaged_is_left_out_and_named(year):
    year.lists.path(Month(2026, 9)).write_text("not a database at all")
    found = year.client.get("/api/v1/player?id=101").json
    assert len(found["standard"]["history"]) == 2
    assert "September 2026 cannot be read" in found["notes"][0]
    assert found["notes"][0] in text_of(year.client.get("/player?id=101"))


def test_a_speed_that_is_not_loaded_is_not_called_unrated(host):
    host.load(one_speed("standard"), speed="standard")
    assert "unrated" not in text_of(host.client.get("/player?id=101"))


@pytest.mark.parametrize(
    ("standard", "details", "words"),
    [
        ((1509, 40), {}, "41 points to 1550. That is about 3 wins against equal opponents. Calc"),
        ((1999, 20), {"sex": "F"}, "1 win against an equal opponent. Next title, at 2000: WCM."),
        ((2180, 20), {}, "2 wins against equal opponents. Next title, at 2200: CM."),
        ((2280, 20), {"title": "FM"}, "Next title, at 2400: IM with norms."),
        ((2450, 10), {"title": "GM"}, "10 wins against equal opponents. Calc"),
    ],
)
def test_the_next_milestone(host, standard, details, words):
    host.load(combined([Invented(1, "One, Only", "ENG", standard, **details)]))
    assert words in text_of(host.client.get("/player?id=1"))


def test_every_calculator_opens_without_a_complaint_or_a_name(year):
    reached = set()
    for each in PEOPLE:
        for speed in ("", "blitz"):
            for slug, address in links(year, f"/player?id={each.id}&speed={speed}").items():
                assert year.client.get(address).status_code == 200, address
                assert each.name[:4] not in address
                assert f"={each.id}&" not in f"{address}&"
                reached.add(slug)
    assert reached == {mode.slug for mode in MODES} - {"online"}


@pytest.mark.parametrize(("speed", "game", "change"), [("", 1650, 20), ("rapid", 1700, 10)])
def test_calculators_have_the_rating_and_k_of_that_speed(year, speed, game, change):
    found = links(year, f"/player?id=101&speed={speed}")
    for slug in ("game", "tournament", "season"):
        answer = year.client.get(f"/api/v1{found[slug]}&opp={game}&res=W").json
        assert (answer["change"], answer["doubts"]) == (change, []), slug


def test_an_old_lists_k_is_not_passed_on(loaded):
    assert "&k=" not in links(loaded, "/player?id=101")["game"]


def test_a_link_that_fills_in_still_refuses_what_is_wrong(client):
    addresses = ("/game?rating=1500&fill=1", "/game?rating=x&fill=1", "/game?rating=1500")
    assert [client.get(each).status_code for each in addresses] == [200, 400, 400]
    assert client.get(f"/api/v1{addresses[0]}").status_code == 400


@pytest.mark.parametrize(
    ("query", "status", "name", "words"),
    [
        ("id=5", 404, "id", "Nobody on FIDE's list of March 2026 has the id 5."),
        ("", 400, "id", "Enter a FIDE id."),
        ("id=asa", 400, "id", "“asa” is not valid."),
        (f"id={'9' * 400}", 400, "id", "is not valid."),
        ("id=101&speed=bullet", 400, "speed", "Choose standard, rapid or blitz."),
    ],
)
def test_refusals(loaded, query, status, name, words):
    page, answer = (loaded.client.get(f"{root}/player?{query}") for root in ("", "/api/v1"))
    assert (page.status_code, answer.status_code) == (status, status)
    assert words in text_of(page)
    assert words in answer.json["errors"][name][0]


def test_without_a_list_there_is_no_page(client, api):
    assert client.get("/player?id=101").status_code == 404
    assert "no FIDE list" in api("/player?id=101", 404)["errors"]["list"][0]


def test_search_engines_are_kept_off(loaded):
    page = loaded.client.get("/de/player?id=101")
    assert "noindex" in page.headers["X-Robots-Tag"]
    assert '<meta name="robots" content="noindex">' in page.text
    assert "Disallow: /de/player?\n" in loaded.client.get("/robots.txt").text
    assert "holds their FIDE id" in loaded.client.get("/privacy").text


def test_every_word_can_be_translated(host):
    peers = [ASA._replace(id=n, standard=(1400 + n, 40)) for n in range(1, 30)]
    for month in (MARCH, DECEMBER):
        host.load(combined([*PEOPLE, *peers]), month)
    pages = {f"/player?id={each.id}": each.name for each in PEOPLE}
    pages |= {f"/landmarks?pool=fide&born=2012&rating={each}": "" for each in ("", 1500)}
    language = Squares()
    with speaking(language):
        for address, name in pages.items():
            assert english_in(host.client.get(address), name) == set(), address
    assert language.asked - extracted() == set()
