"""A handful of the federations' own results, so that a clone can check the claims.

FIDE's are from its individual calculations and monthly lists (ratings.fide.com), as kept in the
GitHub repositories zugzwang-foundation/Chess-ELO-Rating, Chesspit/fide-scraper and
epklein/fide-scraper. The performances are from player cards on chess-results.com. US Chess's are
from its crosstables, as kept in danielgentile22/chess-dashboard and jegutman/TourneyData.
"""

import pytest

from calculators.fide.first_rating import UnratedEvent, first_rating
from calculators.fide.period import Event, rate_period
from calculators.fide.system import FIDE
from calculators.games import POINTS, Result
from calculators.months import Month
from calculators.performance import Record, performance
from calculators.uscf.formulas import Conditions, Prior
from calculators.uscf.section import Entrant
from tests.builders.us_chess import unrounded_ratings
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


def section(rows, conditions):
    """Each row is a prior, and rounds like W3 for a win against the third row."""
    entrants = [
        Entrant(prior, tuple((int(g[1:]) - 1, POINTS[Result(g[0])]) for g in rounds.split()))
        for prior, rounds, _ in rows
    ]
    return list(unrounded_ratings(entrants, conditions)), [published for *_, published in rows]


def test_us_chess_to_the_hundredth_by_both_formulas():
    rows = [
        (Prior(2009.2), "W2", 2013.35),
        (Prior(1720.75), "L1", 1714.91),
        (Prior(512.61, 15), "D4", 530.13),
        (Prior(726.5, 3), "D3", 678.59),
    ]
    ours, published = section(rows, Conditions(Month(2026, 3)))
    assert ours == pytest.approx(published, abs=0.015)


US_CHESS_2014 = {
    "a bonus": (
        {},
        [
            (Prior(1700), "D3 W2 W4", 1746),
            (Prior(1781), "W4 L1 W3", 1784),
            (Prior(1759, 23), "D1 W4 L2", 1750),
            (Prior(1555), "L2 L3 L1", 1527),
        ],
    ),
    "masters, dual-rated": (
        {"dual_regular": True},
        [
            (Prior(2389), "D4 W3 W2", 2391),
            (Prior(2368), "W3 W4 L1", 2368),
            (Prior(2094), "L2 L1 W4", 2100),
            (Prior(2174), "D1 L2 L3", 2163),
        ],
    ),
    "a match at its limit": (
        {"match": True},
        [(Prior(902), "W2 W2 W2 L2", 952), (Prior(982), "L1 L1 L1 W1", 932)],
    ),
}


@pytest.mark.parametrize("name", US_CHESS_2014)
def test_us_chess_sections_from_whole_ratings(name):
    terms, rows = US_CHESS_2014[name]
    ours, published = section(rows, Conditions(Month(2014, 10), **terms))
    # The ratings before and after are printed without their decimals.
    assert ours == pytest.approx(published, abs=1)
