"""A handful of the federations' own results, so that a clone can check the claims.

FIDE's are from its individual calculations and monthly lists (ratings.fide.com), as kept in the
GitHub repositories zugzwang-foundation/Chess-ELO-Rating, Chesspit/fide-scraper and
epklein/fide-scraper. The performances are from player cards on chess-results.com. US Chess's are
from its crosstables, as kept in danielgentile22/chess-dashboard and jegutman/TourneyData.
"""

import pytest

from calculators.event import Participant
from calculators.fide.first_rating import UnratedEvent, first_rating
from calculators.fide.period import Event, rate_period
from calculators.fide.system import FIDE
from calculators.games import Game, Result
from calculators.months import Month
from calculators.performance import Record, performance
from calculators.uscf.norms import of_games
from calculators.uscf.system import USCF
from tests.support import games, player


@pytest.mark.parametrize(
    ("who", "played", "change"),
    [
        (player(2053, "2025-12"), "W1675 L2310 W1653 W1884 L2218", -0.2),
        (player(2840, "2026-06"), "D2751 W2662 D2780 L2735 W2546 W2635 W2708", 1.4),
        (player(1525, "2025-11", speed="rapid", k=40), "L1834 W1635 W1459 D1698 L1717 W1450", 52),
        (player(2690, "2024-04"), "W2142 D2355 W2262 D2449 W2375 W2477 D2551 W2481 W2506", 1.5),
    ],
    ids=["K 20", "K 10", "rapid", "2650 and over, still capped in 2024"],
)
def test_fide_tournaments(who, played, change):
    assert FIDE.rate(who, games(played)).change == change


def test_a_fide_period_with_an_event_begun_on_an_earlier_list():
    events = [
        Event(tuple(games("L2059 W1583 L1988 L1640 W1689 L1669 L1731 L1690")), 1817),
        Event(tuple(games("D1672 W1542"))),
    ]
    total = rate_period(player(1812, "2026-02"), events).total
    assert (total.change, total.new_rating) == (-53.4, 1759)


def test_a_fide_first_rating():
    record = Record.of_games(games("D1902 D1877 W1884 L2012 W1832"))
    assert first_rating([UnratedEvent(record)], Month(2026, 1)).rating == 1922


@pytest.mark.parametrize(
    ("played", "printed"),
    [("W2139 D2348 W2498 W2601 D2483 L2500 D2489 W2512 W2617", 2631), ("L1804 L1133", 669)],
)
def test_performances(played, printed):
    assert performance(games(played)) == printed


def section(rows, month, **terms):
    """Each row is a rating, earlier games, and rounds like W3 for a win against the third row."""
    field = []
    for rating, played, rounds, _ in rows:
        met = [int(each[1:]) - 1 for each in rounds.split()]
        own = [Game(rows[int(each[1:]) - 1][0], Result(each[0])) for each in rounds.split()]
        field.append(Participant(player(rating, month, played=played, **terms), own, met))
    ours = [each.new_rating for each in USCF.rate_event(field).players]
    return ours, [published for *_, published in rows]


def test_us_chess_in_2026_by_both_formulas():
    rows = [(2009, None, "W2", 2013), (1721, None, "L1", 1715), (513, 15, "D4", 530)]
    ours, published = section([*rows, (726, 3, "D3", 679)], "2026-03")
    assert ours == pytest.approx(published, abs=1)


US_CHESS_2014 = {
    "a bonus": (
        {},
        [
            (1700, None, "D3 W2 W4", 1746),
            (1781, None, "W4 L1 W3", 1784),
            (1759, 23, "D1 W4 L2", 1750),
            (1555, None, "L2 L3 L1", 1527),
        ],
    ),
    "masters, dual-rated": (
        {"dual": True},
        [
            (2389, None, "D4 W3 W2", 2391),
            (2368, None, "W3 W4 L1", 2368),
            (2094, None, "L2 L1 W4", 2100),
            (2174, None, "D1 L2 L3", 2163),
        ],
    ),
    "a floor of 2200": (
        {},
        [
            (2162, None, "W6 W2 D3", 2175),
            (2212, None, "W7 L1 W4", 2207),
            (2200, None, "W8 D4 D1", 2200),
            (2010, None, "W5 D3 L2", 2013),
            (1581, None, "L4 W8 D7", 1613),
            (1513, None, "L1 D7", 1523),
            (1709, None, "L2 D6 D5", 1694),
            (1667, None, "L3 L5", 1643),
        ],
    ),
    "a match at its limit": (
        {},
        [(902, None, "W2 W2 W2 L2", 952), (982, None, "L1 L1 L1 W1", 932)],
    ),
}


@pytest.mark.parametrize("name", US_CHESS_2014)
def test_us_chess_sections_from_whole_ratings(name):
    terms, rows = US_CHESS_2014[name]
    ours, published = section(rows, "2014-10", **terms)
    # The ratings before and after are printed without their decimals.
    assert ours == pytest.approx(published, abs=1)


@pytest.mark.parametrize(
    ("played", "level"),
    [
        ("L2137 L1625 W1302 W1341", 1200),
        ("L1850 W1322 D1628 L1630 W1619", 1400),
        ("W1481 W1628 L1957 W1880 L1619", 1600),
        ("W1848 L2533 W1841 W2197", 1800),
        ("L2359 W2000 W2200 L2350", 2000),
        ("W2099 W2197 W2363 D2533", 2200),
        ("W2000 W2359 W2463 D2525", 2400),
        ("L1619 L1628 D1379 W1362", None),
    ],
)
def test_us_chess_norms(played, level):
    """As US Chess printed them in 2014 (saved in jegutman/TourneyData), with the new ratings."""
    assert of_games(player(1500), games(played)).level == level
