from itertools import permutations
from random import Random

import pytest

from calculators.fide.norms.field import Competitor, NormField
from calculators.fide.norms.rules import EventType
from calculators.fide.norms.verdict import check_norms
from calculators.games import PLAYED, Game, Result

# Saint Louis, April 2012, as chess.com published the field. The GM norm was 6 out of 9.
SAINT_LOUIS = (
    "2502,IM,USA 2547,GM,GEO 2542,GM,IRI 2505,GM,USA 2502,IM,USA 2489,IM,CAN 2465,IM,USA "
    "2456,IM,USA 2448,IM,USA 2321,IM,PHI"
)
STRONG = " ".join(
    f"2400,IM,{fed}" for fed in ["GER", "FRA", "ESP", "NED", "ITA", "NOR", "SWE", "DEN", "POL"]
)
OPPOSITE = dict(zip("WDLXF-", "LDWFX-", strict=True))


def round_robin(players, results, cycles=1, rounds=None):
    """The first player has `results`, where Z is a blank round; all other games are drawn."""
    people = [(int(r), t or None, f) for r, t, f in (word.split(",") for word in players.split())]
    seats = [*range(len(people)), *[None] * (len(people) % 2)]
    games, opponents = [[] for _ in people], [[] for _ in people]
    for number in range(rounds or cycles * (len(seats) - 1)):
        for one, other in zip(seats, reversed(seats), strict=True):
            if one is None:
                continue
            code = results[number] if 0 in (one, other) else "D"
            if other is None or code == "Z":
                game, other = Game(None, Result.ZERO_BYE), None
            else:
                code = OPPOSITE[code] if other == 0 else code
                game = Game(people[other][0], None if code == "-" else Result(code))
            games[one].append(game)
            opponents[one].append(other)
        seats = [0, seats[-1], *seats[1:-1]]
    return [
        Competitor(games[n], opponents[n], rating, title, "m", federation)
        for n, (rating, title, federation) in enumerate(people)
    ]


def test_a_published_round_robin():
    field = NormField(round_robin(SAINT_LOUIS, "WWWDDDDDD"), EventType.ROUND_ROBIN)
    ((place, (norm,)),) = field.contenders()
    assert (place, norm.title.name, norm.average, norm.performance) == (0, "GM", 2475, 2600)
    line = norm.certificate[0]
    assert (line, field.opponent(0, 1)) == ((1, 2321, 2321, "IM", "PHI", Result.WIN), 9)
    assert field.norms(1) == ()
    half_less = NormField(round_robin(SAINT_LOUIS, "WWDDDDDDD"), EventType.ROUND_ROBIN)
    assert (half_less.contenders(), half_less.norms(0)[0].performance) == ([], 2555)


def test_a_round_robin_left_early_gives_no_norm():
    players = f"2380,,ENG 2400,,HUN 2400,,CZE {STRONG}"
    for results, achieved in [("LL", True), ("ZZ", False), ("FF", False), ("LZ", False)]:
        field = NormField(round_robin(players, "WWWWWDDDD" + results), EventType.ROUND_ROBIN)
        assert field.norms(0)[1].achieved is achieved, results


def test_a_rest_round_at_the_end_is_not_leaving():
    field = round_robin(f"2380,,ENG 2400,,HUN {STRONG}", "-WWWWWDDDDD")
    first = field[0]
    field[0] = first._replace(games=first.games[::-1], opponents=first.opponents[::-1])
    assert field[0].games[-1].result is Result.ZERO_BYE
    assert NormField(field, EventType.ROUND_ROBIN).norms(0)[1].achieved


@pytest.mark.parametrize("announced", [9, None])
def test_a_running_round_robin_knows_who_is_left(announced):
    # 5½ of 9 against 2400 is an IM norm, and 7 a GM norm if there were GMs.
    running = round_robin(f"2380,,ENG {STRONG}", "WWDDDDD", rounds=7)
    field = NormField(running, EventType.ROUND_ROBIN, rounds=announced)
    gm, im = field.norms(0)
    assert (gm.needed, im.needed, im.opposition) == (None, 1, None)
    assert {field.opponent(0, number) for number in range(1, 10)} == set(range(1, 10))


@pytest.mark.parametrize(("score", "performance"), [("L", 2480), ("D", 2475)])
def test_an_unrated_opponent_counts_only_after_scoring(score, performance):
    # Left out: 5½ of 9 against 2400. Counted, and lifted to 2050: 6½ of 10 against 2365.
    field = round_robin(f"2380,,ENG {STRONG} 0,,ENG", "-WWWDDDDDDD")
    unrated = field[-1]
    games = [game.ending(Result.LOSS) if game.opponent else game for game in unrated.games]
    other = next(n for n, place in enumerate(unrated.opponents) if place)
    games[other] = games[other].ending(Result(score))
    field[-1] = unrated._replace(games=games)
    assert NormField(field, EventType.ROUND_ROBIN).norms(0)[1].performance == performance


def test_several_cycles_need_six_players():
    four = "2380,,ENG 2450,IM,GER 2450,IM,FRA 2450,IM,ESP"
    six = f"{four} 2450,IM,NED 2450,IM,ITA"
    kind = EventType.DOUBLE_ROUND_ROBIN
    assert NormField(round_robin(six, "D" * 10, cycles=2), kind).norms(0)[1].achieved
    assert not NormField(round_robin(four, "D" * 12, cycles=4), kind).norms(0)[1].achieved


def visitors(number=20, masters=10, federations=("GER", "FRA", "IND")):
    games = [Game(2300, Result.DRAW)] * 9
    return [
        Competitor(games, (), 2300, "WIM" if n < masters else "FM", "f", federation)
        for n, federation in enumerate((federations * number)[:number])
    ]


def missing(player, *results):
    return player._replace(games=[Game(None, Result(r)) for r in results] + player.games[2:])


def test_the_big_swiss_exemption():
    def counts(field, host="ESP", kind=EventType.SWISS):
        found = NormField(field, kind, host=host).exemption
        return found and (*found, found.holds)

    assert counts(visitors()) == (20, 3, 10, True)
    assert counts(visitors(19)) == (19, 3, 10, False)
    assert counts(visitors(masters=9)) == (20, 3, 9, False)
    assert counts(visitors(30, 30), host="GER") == (20, 2, 20, False)
    assert counts(visitors(30, 30, ("GER", "FRA", "FID"))) == (20, 2, 20, False)
    assert counts(visitors(), host=None) is counts(visitors(), kind=EventType.WORLD_CUP) is None
    *others, last = visitors()
    assert counts([*others, last._replace(rating=0)])[0] == 19
    assert counts([*others, missing(last, "B", "X")])[0] == 20
    assert counts([*others, missing(last, "B", "H")])[0] == 19
    # Two who each miss a different round make up one; one who misses two is no help.
    assert counts([*others, missing(last, "H", "B"), missing(last, "B", "H")])[0] == 20
    assert counts([*others, missing(last, "H", "H"), missing(last, "B", "H")])[0] == 19


def test_the_exemption_waives_the_federation_tests():
    local = Competitor(
        [Game(2450, Result.DRAW, title="IM", federation="ESP")] * 9, federation="ESP"
    )
    for number, achieved in [(20, True), (19, False)]:
        assert NormField([local, *visitors(number)], host="ESP").norms(0)[1].achieved is achieved


def swiss(random, players, rounds):
    people = [
        (
            random.randrange(2150, 2600),
            random.choice([None, None, "FM", "WIM", "IM", "GM"]),
            random.choice("fm"),
            random.choice(["ENG", "GER", "FRA", "IND"]),
        )
        for _ in range(players)
    ]
    games, opponents = [[] for _ in people], [[] for _ in people]
    for _ in range(rounds):
        order = random.sample(range(players), players)
        for white, black in zip(order[::2], order[1::2], strict=True):
            result = random.randrange(3)
            for one, other, index in ((white, black, result), (black, white, 2 - result)):
                games[one].append(Game(people[other][0], PLAYED[index]))
                opponents[one].append(other)
    return [Competitor(games[n], opponents[n], *each) for n, each in enumerate(people)]


@pytest.mark.parametrize(("played", "rounds"), [(9, 9), (8, 9), (6, 9), (10, 11)])
def test_a_field_agrees_with_each_player_checked_alone(played, rounds):
    players = swiss(Random(played), 80, played)
    field = NormField(players, rounds=rounds)
    contenders = dict(field.contenders())
    assert 5 < len(contenders) < 80
    for place, each in enumerate(players):
        games = [
            game._replace(title=players[other].title, federation=players[other].federation)
            for game, other in zip(each.games, each.opponents, strict=True)
        ]
        alone = check_norms(games, each.federation, rounds).norms
        sought = [norm for norm in alone if norm.title.is_open_to(each.title, each.sex)]
        assert list(field.norms(place)) == sought
        likely = {n.title for n in sought if n.needed is not None and not n.needs_stronger_field}
        assert likely <= {norm.title for norm in contenders.get(place, ())}


def can_still_make(players, place, rounds):
    """By winning the rest, against any of those not yet met."""
    each = players[place]
    met = [
        game._replace(title=players[other].title, federation=players[other].federation)
        for game, other in zip(each.games, each.opponents, strict=True)
    ]
    wins = [
        Game(other.rating, Result.WIN, title=other.title, federation=other.federation)
        for number, other in enumerate(players)
        if number not in (place, *each.opponents)
    ]
    endings = permutations(wins, rounds - len(met))
    norms = (n for end in endings for n in check_norms([*met, *end], each.federation).norms)
    return {n.title for n in norms if n.achieved and n.title.is_open_to(each.title, each.sex)}


@pytest.mark.parametrize(("played", "rounds", "size"), [(8, 9, 14), (7, 9, 12), (8, 10, 12)])
def test_everyone_who_can_still_make_a_norm_is_listed(played, rounds, size):
    long_shots = 0
    for seed in range(3):
        players = swiss(Random(seed), size, played)
        field = NormField(players, rounds=rounds)
        assert field.lists_everyone
        contenders = dict(field.contenders())
        for place in range(size):
            listed = contenders.get(place, ())
            stronger = {norm.title for norm in listed if norm.needs_stronger_field}
            assert stronger <= can_still_make(players, place, rounds) <= {n.title for n in listed}
            long_shots += len(stronger)
    assert long_shots


def test_with_many_rounds_left_the_list_is_known_to_be_cut():
    assert not NormField(swiss(Random(1), 20, 5), rounds=9).lists_everyone


def test_a_bye_asked_for_in_advance_costs_the_others_no_round():
    first, *others = swiss(Random(7), 30, 7)
    ahead = first._replace(
        games=[*first.games, Game(None, None), Game(None, Result.HALF_BYE)],
        opponents=[*first.opponents, None, None],
    )
    without, found = (NormField([each, *others], rounds=9).contenders() for each in (first, ahead))
    assert [each for each in found if each[0]] == [each for each in without if each[0]] != []
