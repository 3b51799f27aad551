from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.games import Game, Result
from calculators.months import Month
from calculators.player import History, Player
from calculators.target import outlook
from calculators.uscf.system import USCF

MONTH = Month(2026, 12)
ratings = st.integers(100, 2800)
players = st.builds(
    Player,
    ratings,
    st.just(MONTH),
    k=st.sampled_from([None, 30]),
    played=st.sampled_from([None, 0, 3, 8, 9, 30]),
    peak=st.none() | ratings,
    dual=st.booleans(),
    match=st.booleans(),
    repeats=st.booleans(),
    history=st.sampled_from([None, None, *History]),
)
games = st.lists(
    st.tuples(st.just(0) | ratings, st.sampled_from([None, None, *Result])), max_size=12
).map(lambda rows: [Game(*row) for row in rows])


@settings(max_examples=200)
@given(players, games, st.integers(0, 4), ratings)
def test_us_chess_outcomes_are_those_of_rating_each_ending_in_full(player, games, more, average):
    in_full = replace(USCF, rules=replace(USCF.rules, quick_ratings=None))
    asked = player, 1500, games, more, average
    assert outlook(USCF, *asked) == outlook(in_full, *asked)


def test_a_provisional_players_outcomes():
    # (6 × 1500 + 1400 + 1550 + 1650 + 400 × (wins − losses)) ÷ 9, with the first game won.
    played = [Game(1400, Result.WIN), Game(1550, None), Game(1650, None)]
    ahead = outlook(USCF, Player(1500, MONTH, played=6), 1600, played)
    assert [each.new_rating for each in ahead.outcomes] == [1467, 1511, 1556, 1600, 1644]
    assert ahead.needed == 1.5
