from collections import Counter
from functools import partial
from itertools import chain, combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.fide.norms.rules import TITLES, CountedGame, EventType, Terms, in_force
from calculators.fide.norms.selection import Search
from calculators.fide.norms.verdict import check_norms
from calculators.fide.tables import dp
from calculators.games import PLAYED, Game, Result

EIGHT = (
    "W,1980,,ENG D,2540,GM,GER W,2310,FM,ENG D,2445,IM,FRA L,2510,GM,IND W,2335,FM,NED "
    "D,2420,IM,ESP D,2430,IM,ENG"
)
STRONG = "D,2450,IM,GER D,2450,IM,FRA D,2450,IM,IND "


def rows(text):
    cells = (word.split(",") for word in text.split())
    return [
        Game(
            int(r) if r else None,
            Result(res) if res else None,
            title=t or None,
            federation=f or None,
        )
        for res, r, t, f in cells
    ]


def im(text, **options):
    return check_norms(rows(text), "ENG", **options).norms[1]


def failed(norm):
    return [check.rule for check in norm.checks if not check.met]


def test_the_last_round_decides():
    drew, lost, waiting = (im(f"{EIGHT} {result},2320,FM,NOR") for result in ("D", "L", ""))
    assert (drew.achieved, drew.performance, failed(drew)) == (True, 2453, [])
    assert (lost.achieved, lost.performance, lost.needed) == (False, 2416, None)
    assert (waiting.achieved, waiting.needed) == (False, 0.5)


def test_the_unknown_last_opponent():
    # The eight total 19040. A draw needs an average of 2370, so 21326 in all. A win needs
    # 20921, which even an unrated opponent gives once lifted to the floor.
    win, draw, _ = im(EIGHT, rounds=9).last_opponent
    assert (win.rating, draw.rating, draw.titles, draw.not_from) == (None, 2286, (), ())


def test_the_last_opponent_may_need_a_title_and_a_federation():
    field = "D,2450,IM,ENG " * 2 + "D,2450,FM,ENG " * 3 + "D,2450,FM,GER " * 3
    _, draw, _ = im(field, rounds=9).last_opponent
    assert (draw.titles, draw.not_from) == (("GM", "IM"), ("ENG", "FID", "GER"))


def test_gm_table_for_nine_games():
    table = [(7, 2380), (6.5, 2434), (6, 2475), (5.5, 2520), (5, 2557), (4.5, 2600)]
    assert TITLES[0].score_table(9)[:6] == table


def test_only_one_opponent_is_lifted_and_the_unrated_count_1400():
    norm = im("L,0,,GER L,0,,GER " + "D,2450,IM,FRA " * 7)
    assert f"average {round((2050 + 1400 + 7 * 2450) / 9)}" in norm.checks[2].text


def test_wins_and_late_rounds_are_left_out_except_in_a_round_robin():
    spoiled = "W,1500,,ENG W,1500,,ENG " + STRONG * 3 + "L,2300,,ENG"
    assert im(spoiled).achieved
    assert im(spoiled).left_out[-1] == 12
    assert not im(spoiled, event_type=EventType.ROUND_ROBIN).achieved


@pytest.mark.parametrize(
    ("text", "options", "achieved"),
    [
        (STRONG * 2 + "D,2450,IM,NED", {}, False),
        (STRONG * 2 + "D,2450,IM,NED", {"event_type": EventType.TEAM_CHAMPIONSHIP}, True),
        ("B,,, " + STRONG * 2 + "D,2450,IM,NED D,2450,IM,NED", {}, True),
        ("H,,, " + STRONG * 2 + "D,2450,IM,NED D,2450,IM,NED", {}, False),
        ("H,,, " + STRONG * 2 + "W,2450,IM,NED D,2450,IM,NED X,2450,IM,NED", {}, True),
        ("D,2450,IM,ENG " * 9, {}, False),
        ("D,2450,IM,ENG " * 9, {"exempt": True}, True),
        ("D,2450,IM,FID " * 8 + "D,2450,IM,GER", {}, False),
        ("D,2450,IM,FID " * 7 + "D,2450,IM,GER D,2450,IM,FRA", {}, True),
        (STRONG + "D,2450,CM,NED D,2450,WCM,ESP " * 3, {}, False),
    ],
)
def test_games_and_federations(text, options, achieved):
    assert im(text, **options).achieved is achieved


def test_missing_federations_never_help():
    report = check_norms(rows("D,2450,IM, " * 9), None)
    assert not any(norm.achieved for norm in report.norms)
    assert "without a federation" in " ".join(report.notes)


def is_norm(kept, title):
    """The regulations, read straight off."""
    n = len(kept)
    ratings = sorted(game.opponent for game in kept)
    average = int((sum(ratings[1:]) + max(ratings[0], title.floor)) / n + 0.5)
    percent = int(100 * sum(game.score for game in kept) / n + 0.5)
    flags = Counter(game.federation for game in kept if game.federation != "FID")
    return (
        percent >= 35
        and average >= title.average
        and average + dp(percent) >= title.performance
        and 2 * sum(game.title not in (None, "CM") for game in kept) >= n
        and 3 * sum(game.title in title.ranks for game in kept) >= n
        and len(set(flags) - {"ENG"}) >= 2
        and 5 * flags["ENG"] <= 3 * n
        and 3 * max(flags.values()) <= 2 * n
    )


def by_brute_force(played, title):
    for end in range(9, len(played) + 1):
        wins = [index for index in range(end) if played[index].result is Result.WIN]
        for dropped in (d for size in range(end - 8) for d in combinations(wins, size)):
            if is_norm([played[i] for i in range(end) if i not in dropped], title):
                return True
    return False


any_game = st.builds(
    partial(Game, skip=None, colour=None, opponent_rd=None, event=1),
    st.sampled_from([1700, 1950, 2150, 2300, 2380, 2450, 2520, 2600]),
    st.sampled_from([Result.WIN, Result.WIN, *PLAYED]),
    title=st.sampled_from([None, None, "CM", "FM", "WIM", "IM", "GM", "GM"]),
    federation=st.sampled_from(["ENG", "ENG", "ENG", "GER", "GER", "GER", "FRA", "FID"]),
)


@settings(max_examples=200)
@given(st.lists(any_game, min_size=10, max_size=13))
def test_search_finds_a_norm_exactly_when_some_subset_is_one(played):
    for norm in check_norms(played, "ENG").norms:
        assert norm.achieved == by_brute_force(played, norm.title)
        assert not norm.achieved or not failed(norm)


@given(st.lists(any_game, min_size=10, max_size=11))
def test_points_needed_are_the_fewest_that_work(played):
    done, left = played[:-2], played[-2:]
    for norm in check_norms(done + [game._replace(result=None) for game in left], "ENG").norms:
        endings = (list(map(Game.ending, left, results)) for results in product(PLAYED, repeat=2))
        enough = [
            sum(g.score for g in end) for end in endings if by_brute_force(done + end, norm.title)
        ]
        assert norm.needed == min(enough, default=None)


@given(st.lists(any_game, min_size=8, max_size=11))
def test_the_last_opponents_rating_is_the_lowest_that_works(played):
    for norm in check_norms(played, "ENG", rounds=len(played) + 1).norms:
        for need in norm.last_opponent:
            title = need.titles[-1] if need.titles else None
            last = Game(need.rating or 1400, need.result, title=title, federation="NOR")
            assert by_brute_force([*played, last], norm.title) == need.possible
            if need.rating:
                weaker = last._replace(opponent=need.rating - 1, title="GM")
                assert not by_brute_force([*played, weaker], norm.title)


@given(st.lists(any_game, min_size=10, max_size=12), st.integers(0, 3))
def test_the_finalists_are_the_strongest_of_all_that_the_stages_allow(games, unplayed):
    scores = [game.score for game in games[: len(games) - unplayed]] + [None] * unplayed
    opponents = [
        CountedGame(number, game.opponent, score, game.title, game.federation)
        for number, (game, score) in enumerate(zip(games, scores, strict=True), 1)
    ]
    search = Search.over(opponents, TITLES[1], Terms("ENG", 9, True, False, in_force(), 9))
    strongest = {}
    stages = (search._selections(*stage) for stage in enumerate(search._stages()))
    for each in filter(search.allows, chain.from_iterable(stages)):
        strongest.setdefault((each.last_round, each.tally), each)
        kept = [o for o in opponents[: each.last_round] if o not in each.dropped]
        assert (each.tally.games, each.tally.score) == (len(kept), sum(o.score or 0 for o in kept))
    assert search.finalists()[0] == list(strongest.values())


@pytest.mark.parametrize(("last", "achieved"), [(2226, True), (2225, False)])
def test_an_average_half_a_point_short_is_still_searched(last, achieved):
    # 8 × 2230 + 2226 averages 2229.56, which rounds up to the 2230 that an IM norm needs.
    assert im("W,2230,IM,GER W,2230,IM,FRA " * 4 + f"W,{last},IM,IND").achieved is achieved


def test_nineteen_rounds_with_ten_unplayed():
    # Against 2450, half the points are enough, so nine losses need the next nine rounds won.
    nine = "L,2450,IM,GER L,2450,IM,FRA L,2450,IM,ENG " * 3
    assert im(nine + ",2450,IM,GER ,2450,IM,ENG " * 5).needed == 9
