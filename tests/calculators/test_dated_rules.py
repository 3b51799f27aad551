"""An amendment is one more entry in the data. These invent some, from January 2030."""

from dataclasses import replace

import pytest

from calculators.fide import rules
from calculators.fide.first_rating import UnratedEvent, first_rating
from calculators.fide.milestones import milestones
from calculators.fide.norms import rules as norm_rules
from calculators.fide.norms.verdict import check_norms
from calculators.fide.rating import rate
from calculators.fide.rules import FirstRatingRules, KRules
from calculators.games import Game, Result
from calculators.months import Month
from calculators.performance import Record
from tests.support import games, player

BEFORE, AFTER = Month(2029, 12), Month(2030, 1)


@pytest.fixture
def amend(monkeypatch):
    def amended(**figures):
        newest = replace(rules.STANDARD[0], since=AFTER, **figures)
        monkeypatch.setattr(rules, "STANDARD", (newest, *rules.STANDARD))

    return amended


def either_side(rating, rounds, **about):
    return [rate(player(rating, str(month), **about), games(rounds)) for month in (BEFORE, AFTER)]


@pytest.mark.parametrize("entries", [rules.STANDARD, rules.RAPID_AND_BLITZ, norm_rules.NORM_RULES])
def test_the_newest_is_first(entries):
    months = [each.since for each in entries]
    assert months == sorted(set(months), reverse=True)


@pytest.mark.parametrize(
    ("month", "speed", "since"),
    [
        ("2020-01", None, "2024-03"),
        ("2025-09", "standard", "2024-03"),
        ("2025-10", None, "2025-10"),
        ("2024-11", "rapid", "2024-03"),
        ("2024-12", "blitz", "2024-12"),
        ("2025-10", "rapid", "2024-12"),
    ],
)
def test_each_speed_has_its_own_dates(month, speed, since):
    assert str(rules.in_force(Month.parse(month), speed).since) == since


def test_a_month_before_the_earliest_rules_is_named():
    assert rules.coverage_notes(Month(2024, 3)) == []
    assert "different in February 2024" in rules.coverage_notes(Month(2024, 2))[0]


@pytest.mark.parametrize(
    ("figures", "about", "ks", "reason"),
    [
        ({"established_k": 24}, {}, [20, 24], "K is 24"),
        ({"master_rating": 1900, "master_k": 12}, {}, [20, 12], "reached 1900"),
        ({"junior_age": 21, "junior_k": 30}, {"born": 2010}, [20, 30], "under 21"),
        ({"junior_rating": 1950}, {"born": 2018}, [40, 20], "reached 1950"),
        ({"newcomer_games": 50, "newcomer_k": 35}, {"played": 40}, [20, 35], "fewer than 50"),
        ({"period_limit": 30}, {}, [20, 15], "pass 30"),
    ],
)
def test_k_and_its_reason_follow_the_month(amend, figures, about, ks, reason):
    amend(k=KRules(**figures))
    before, after = either_side(2000, "W2000 D2000", **about)
    assert [before.k, after.k] == ks
    assert after.change == ks[1] / 2
    assert reason in after.k_reason


def test_an_amendment_to_standard_leaves_rapid_alone(amend):
    amend(k=KRules(established_k=24))
    assert [each.k for each in either_side(2000, "W2000", speed="rapid")] == [20, 20]


def test_the_warning_of_a_lower_k_follows_the_month(amend):
    amend(k=KRules(master_rating=1810, master_k=12))
    who = player(1800, str(AFTER))
    (note,) = milestones(who, rate(who, games("W1800")))
    assert note.startswith("K falls to 12 once the list shows a rating of 1810")


def test_the_cap_follows_the_month(amend):
    amend(gap_cap=100)  # the table gives .92 for 400 points and .64 for 100
    assert [each.change for each in either_side(2000, "W1500")] == [1.6, 7.2]


def test_the_floor_follows_the_month(amend):
    amend(floor=1500)
    before, after = either_side(1505, "L1505")
    assert before.notes == ()
    assert "1495 is under 1500" in after.notes[0]


@pytest.mark.parametrize(
    ("figures", "rating", "published"),
    [
        ({}, 1657, True),  # (5 × 1600 + 2 × 1800) ÷ 7, at 50%
        ({"floor": 1700}, 1657, False),
        ({"first_rating": FirstRatingRules(min_games=6)}, 1657, False),
        ({"first_rating": FirstRatingRules(ceiling=1650)}, 1650, True),
        ({"first_rating": FirstRatingRules(imaginary_rating=1950)}, 1700, True),
        ({"first_rating": FirstRatingRules(imaginary_draws=5)}, 1700, True),
    ],
)
def test_a_first_rating_follows_the_month(amend, figures, rating, published):
    amend(**figures)
    events = [UnratedEvent(Record.of_average(1600, 5, 2.5))]
    before, after = (first_rating(events, month) for month in (BEFORE, AFTER))
    assert (before.rating, before.published) == (1657, True)
    assert (after.rating, after.published) == (rating, published)


def test_the_window_for_a_first_rating_follows_the_month(amend):
    amend(first_rating=FirstRatingRules(window_months=12))
    events = [UnratedEvent(Record.of_average(1600, 3, 1), Month(2028, 6))]
    before, after = (first_rating(events, month) for month in (BEFORE, AFTER))
    assert (before.games_needed, after.games_needed) == (2, 5)
    assert "12 months" in after.dropped[0]


IM = norm_rules.TITLES[1]
# Exactly an IM norm: 2450 over nine games, with five IMs, four compatriots and two other flags.
BARE_NORM = [
    Game(2450, Result.DRAW, title="IM" if number < 5 else None, federation=federation)
    for number, federation in enumerate(["ENG"] * 4 + ["GER"] * 4 + ["FRA"])
]


@pytest.mark.parametrize(
    ("figures", "rule"),
    [
        ({"titles": (replace(IM, performance=2451),)}, "performance"),
        ({"titles": (replace(IM, average=2451),)}, "average"),
        ({"titles": (replace(IM, min_percent=51),)}, "score"),
        ({"usual_games": 10}, "games"),
        ({"foreign_federations": 3}, "federations"),
        ({"fewest_titled": lambda games: 2 * games // 3}, "titled"),
        ({"fewest_ranked": lambda games: 6}, "rank"),
        ({"most_compatriots": lambda games: games // 3}, "own-federation"),
        ({"most_from_one_federation": lambda games: games // 3}, "one-federation"),
    ],
)
def test_norms_follow_the_month(monkeypatch, figures, rule):
    newest = replace(norm_rules.NORM_RULES[0], since=AFTER, **figures)
    monkeypatch.setattr(norm_rules, "NORM_RULES", (newest, *norm_rules.NORM_RULES))

    def verdict(month):
        norms = check_norms(BARE_NORM, "ENG", month=month).norms
        norm = next(norm for norm in norms if norm.title.name == "IM")
        return norm.achieved, [check.rule for check in norm.checks if not check.met]

    assert verdict(Month(2020, 1)) == verdict(BEFORE) == (True, [])
    assert verdict(AFTER) == verdict(None) == (False, [rule])
