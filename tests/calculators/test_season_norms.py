"""A season's norms come from a shorter search than the norm page's, which they must agree with."""

import random

from calculators.fide.norms.verdict import check_norms
from calculators.fide.season_review import EventReview, norms_made, unchecked_for_norms
from calculators.games import Game, Result
from calculators.months import Month
from calculators.performance import Record

MONTH = Month(2026, 3)


def review(number, games):
    return EventReview(number, MONTH, tuple(games), Record((), 0), None)


def test_the_same_norms_are_made_while_rounds_are_unplayed():
    dice, made = random.Random(1), 0
    results = [*[Result.WIN] * 9, *[Result.DRAW] * 6, Result.LOSS, Result.FORFEIT_WIN, None]
    for _ in range(120):
        games = [
            Game(
                dice.randint(2000, 2600),
                dice.choice(results),
                title=dice.choice(("GM", "IM", "FM", None)),
                federation=dice.choice(("ENG", "GER", "FRA", "ESP")),
            )
            for _ in range(dice.randint(9, 12))
        ]
        norms = [each for each in check_norms(games, "ENG", month=MONTH).norms if each.achieved]
        found = {t: held.games for t, [held] in norms_made([review(1, games)], "ENG").items()}
        assert found == {n.title.name: n.counts_as for n in norms}
        made += bool(norms) and any(game.result is None for game in games)
    assert made > 3


def test_only_a_season_of_many_very_long_events_has_some_unchecked():
    def events(*lengths):
        return [
            review(n, [Game(2400, Result.WIN, title="GM")] * r) for n, r in enumerate(lengths, 1)
        ]

    assert unchecked_for_norms(events(*[14] * 35, 10)) == []
    assert unchecked_for_norms(events(19, 19, 19, 19, 19, 9, 11)) == [4, 5]
