import html
import re
from itertools import pairwise

import pytest

from calculators.convert import convert, equivalent
from calculators.figures import POOLS
from ratingdesk.site.modes.convert import MODE
from tests.support import example, text_of


@pytest.fixture
def ranges(api):
    def get(terms):
        found = api(f"/convert?{terms}")["estimates"]
        return {(e["pool"], e["source"]): (e["low"], e["mid"], e["high"]) for e in found}

    return get


@pytest.mark.parametrize(
    ("terms", "pool", "source", "expected"),
    [
        ("pool=chesscom_blitz&rating=1525", "fide", "chessgoals", (1675, 1750, 1825)),
        ("pool=chesscom_blitz&rating=1500", "fide", "classic", (1445, 1635, 1830)),
        ("pool=chesscom_rapid&rating=1500", "fide", "chessdojo", (1375, 1575, 1775)),
        ("pool=fide&rating=1600", "uscf", "chessdojo", (1220, 1420, 1620)),
        ("pool=lichess_blitz&rating=1878", "fide", "classic", (1600, 1800, 2000)),
        (
            "pool=lichess_blitz&rating=1800&pool=lichess_classical&rating=2000",
            "fide",
            "classic",
            (1610, 1810, 2010),
        ),
    ],
)
def test_ranges(ranges, terms, pool, source, expected):
    assert ranges(terms)[pool, source] == expected


def test_a_flat_table_widens_the_way_back(ranges):
    flat, steep = (
        ranges(f"pool=fide&rating={r}")["chesscom_blitz", "chessgoals"] for r in (1670, 2135)
    )
    assert (flat[1], steep[1]) == (1200, 2300)
    assert flat[2] - flat[0] > 2 * (steep[2] - steep[0])


def test_nothing_is_extrapolated(api):
    found = api("/convert?pool=chesscom_blitz&rating=800")
    assert "fide" not in {estimate["pool"] for estimate in found["estimates"]}
    assert "1660 to 2485" in " ".join(found["notes"])


@pytest.mark.parametrize("pool", POOLS)
def test_every_estimate_is_a_range_in_fives(pool):
    estimates = [e for rating in range(100, 4001, 37) for e in convert({pool: rating}).estimates]
    assert estimates
    assert all(
        0 <= e.low < e.mid < e.high and not e.low % 5 + e.mid % 5 + e.high % 5 for e in estimates
    )


def test_only_the_lichess_pair_combines(api):
    assert "pool" in api("/convert?pool=fide&rating=1800&pool=uscf&rating=1800", 400)["errors"]


@pytest.mark.parametrize("pool", POOLS)
def test_the_headline_rises_without_a_jump(pool, monkeypatch):
    ratings = range(1400 if pool == "fide" else 1, 4001)
    conversions = {rating: convert({pool: rating}) for rating in ratings}
    # Each is worked out once, not once for every other pool.
    monkeypatch.setattr("calculators.convert.convert", lambda given: conversions[given[pool]])
    for to in POOLS.keys() - {pool}:
        found = [equivalent(pool, rating, to) for rating in ratings]
        assert len({each.source for each in found}) == 1
        if found[0].source is None:
            continue
        stages = [0 if each.below else 2 if each.above else 1 for each in found]
        assert stages == sorted(stages)
        assert 1 in stages
        figures = [each.below or each.above or each.estimate.mid for each in found]
        # The steepest table has 50 points of Chess.com blitz to 5 of FIDE, and we round to 5.
        assert {after - before for before, after in pairwise(figures)} <= {0, 5, 10, 15}, to
        if to == "fide":
            assert min(each.below or each.above or each.estimate.low for each in found) >= 1400


@pytest.mark.parametrize(
    ("terms", "figure", "mid"),
    [
        ("pool=fide&rating=1659&to=chesscom_blitz", "below about 1100", None),
        ("pool=fide&rating=1660&to=chesscom_blitz", "about 1100", 1100),
        ("pool=lichess_blitz&rating=1100&to=fide", "below about 1660", None),
        ("pool=chesscom_blitz&rating=3100", "above about 2485", None),
        ("pool=fide&rating=1740&to=fide", "about 1600", 1600),
        ("pool=chesscom_daily&rating=2000&to=fide", "about 1880", 1880),
        ("pool=chesscom_daily&rating=2000&to=uscf", "No estimate", None),
        ("pool=fide&rating=1200&to=lichess_blitz", "No estimate", None),
    ],
)
def test_what_the_page_leads_with(api, client, terms, figure, mid):
    assert f"<strong>{figure}</strong>" in client.get(f"/convert?{terms}").text
    assert (api(f"/convert?{terms}")["headline"] or {}).get("mid") == mid


def test_the_asked_for_pool_is_all_that_is_unfolded(client):
    page = client.get("/convert?pool=chesscom_blitz&rating=1525&to=lichess_rapid").text
    unfolded = page.partition('id="result"')[2].partition("<details")[0]
    assert re.findall("<h3>(.*?)</h3>", unfolded) == ["Lichess rapid"]


def test_a_fide_rating_under_1400_is_in_the_estimates_only(client, ranges):
    terms = "pool=lichess_blitz&rating=1100"
    assert ranges(terms)["fide", "classic"][1] == 1020
    assert "<h3>FIDE</h3>" not in client.get(f"/convert?{terms}").text


@pytest.mark.parametrize("mode", ["convert", "landmarks"])
@pytest.mark.parametrize("pool", POOLS)
def test_links_lead_to_answers(client, mode, pool):
    for rating in (50, 900, 1300, 1800, 3500):
        page = client.get(f"/{mode}?pool={pool}&rating={rating}").text
        for path in re.findall(r'href="(/[^"]*)">(?:Where does|What is it)', page):
            figure = re.search(
                r'class="figure.*?<strong>(.*?)<', client.get(html.unescape(path)).text
            )
            assert re.fullmatch(r"about \d+|.*%", figure[1]), path


def test_the_example_leads_on(client):
    assert "Where does FIDE 1750 stand?" in text_of(client.get(example(MODE)))
