import pytest

from calculators.games import Skip
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ReadError
from tests.readers.inputs import games_of, pgn_game, read

PLAYED = pgn_game("A", "B", "1-0")
US_CHESS = {"system": "uscf"}


def lichess(white, black, minute, **tags):
    usual = {
        "Site": "https://lichess.org/abcd1234",
        "UTCDate": "2026.03.01",
        "UTCTime": f"10:{minute:02}:00",
        "TimeControl": "180+0",
        "WhiteRatingDiff": "+6",
    }
    return pgn_game(white, black, "1-0", **usual | tags)


@pytest.mark.parametrize(
    "moves", ["1. e4 1-0", "1. e2-e4 1-0", "1. e4 {e5 was due} (1. d4 d5) 1-0", "1-0"]
)
def test_without_a_move_by_each_side_a_game_was_not_played(moves):
    assert read(PLAYED + pgn_game("C", "D", "1-0", moves)).entries[2].games[0].skip is Skip.NO_MOVES


def test_a_lone_game_of_one_move_was_not_played():
    assert read(pgn_game("A", "B", "1-0", "1. e4 1-0")).entries[0].games[0].skip is Skip.NO_MOVES


@pytest.mark.parametrize("moves", ["", " * "])
def test_a_file_of_tags_alone_counts_every_game(moves):
    found = read(pgn_game("A", "B", "1-0", moves) + pgn_game("A", "C", "0-1", moves, Event="Test"))
    assert [(g.score, g.exclusion) for g in found.entries[0].games] == [(1, None), (0, None)]


@pytest.mark.parametrize(
    ("result", "tags", "expected"),
    [
        ("*", {}, ["?1800", "?1800"]),
        ("1/2-0", {}, ["D1800", "L1800"]),
        ("+/-", {}, ["X1800", "F1800"]),
        ("0-0", {}, ["L1800", "L1800"]),
        ("0-0", {"Termination": "unplayed"}, ["F1800", "F1800"]),
    ],
)
def test_results(result, tags, expected):
    assert games_of(pgn_game("A", "B", result, **tags)) == expected


def test_namesakes_are_told_apart_by_id():
    text = pgn_game("Li", "B", "1-0", WhiteFideId=11) + pgn_game("Li", "B", "1-0", WhiteFideId=110)
    assert len(read(text).entries) == 3


def test_a_repeated_game_is_pointed_out():
    assert "repeats" in read(pgn_game("A", "B", "1-0", Round=1) * 2).plain_notes[0]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        (pgn_game("C", "D", "1-0", "1. e4 e5 0-1"), "moves end"),
        (pgn_game("C", "C", "1-0"), "same player"),
        (pgn_game("C", "D", "2-0"), "not a result"),
        (pgn_game("C", "D", "1-0", WhiteElo="18OO"), "not a rating"),
        (lichess("C", "D", 0), "online"),
    ],
)
def test_an_odd_game_is_left_out_by_name(odd, reason, place):
    reading = read(PLAYED * place + odd + PLAYED * (2 - place))
    assert [(e.name, len(e.games)) for e in reading.entries] == [("A", 2), ("B", 2)]
    [note] = reading.plain_notes
    assert f"line {1 + 8 * place}, “C” against" in note
    assert reason in note


def test_many_odd_games_make_few_notes():
    notes = read(PLAYED + pgn_game("C", "C", "1-0") * 8).plain_notes
    assert notes[5:] == ("3 more games are left out, the first on line 49.",)


def test_nothing_but_faults_is_refused():
    with pytest.raises(ReadError, match=r"Line 1: .* same player"):
        read(pgn_game("C", "C", "1-0"))


@pytest.mark.parametrize("tag", ["1820 (FIDE)", "FIDE 1820", "1820F", "1820P12", "1820/12"])
def test_labelled_ratings(tag):
    assert games_of(pgn_game("A", "B", "1-0", BlackElo=tag))[0] == "W1820"


def test_a_garbled_rating_is_taken_from_another_game():
    assert games_of(pgn_game("A", "B", "0-1", BlackElo="18OO") + PLAYED)[0] == "L1800 W1800"


def test_another_lists_rating_is_not_fides():
    [first, second] = read(pgn_game("A", "B", "1-0", BlackElo="1650 (USCF)")).entries
    assert (first.games[0].skip, second.rating, second.national) == (Skip.NATIONAL, 0, 1650)


def test_the_chosen_systems_tags_are_read():
    text = pgn_game("A", "B", "1-0", WhiteUSCF=1910, BlackUSCFRating="1500P9", WhiteUSCFId=12345678)
    assert [e.rating for e in read(text).entries] == [1800, 1800]
    assert [e.rating for e in read(text, **US_CHESS).entries] == [1910, 1500]
    assert (read(PLAYED, **US_CHESS).entries[0].rating, read(PLAYED, **US_CHESS).plain_notes) == (
        1800,
        (),
    )
    assert "“C”" in read(text + pgn_game("A", "C", "1-0"), **US_CHESS).plain_notes[0]


def test_an_arena_is_rated_at_each_games_own_tags():
    reading = read(
        lichess("c", "b", 30, BlackElo=1494)
        + lichess("c", "d", 20)
        + PLAYED
        + lichess("a", "d", 15, TimeControl="60+0", WhiteElo=1100)
        + lichess("a", "b", 10, WhiteElo=1600, BlackElo=1500)
    )
    c, b, _, a = reading.entries
    assert (reading.facts.system, reading.facts.speed, len(reading.plain_notes)) == (
        "lichess",
        "blitz",
        1,
    )
    assert (a.rating, b.rating, c.printed_change) == (1600, 1500, 12)
    assert [game.opponent for game in c.games] == [1800, 1494]
    assert [game.skip for game in a.games] == [None, Skip.OTHER_SPEED]


def test_a_broadcast_is_over_the_board():
    site = "https://lichess.org/broadcast/test/round-1/abcd1234"
    assert read(pgn_game("A", "B", "1-0", Site=site)).facts.system is None


@pytest.mark.parametrize(
    ("control", "options", "speed", "is_remarked"),
    [
        ("180+2", {}, "blitz", True),
        ("600", {}, "blitz", True),
        ("600+1", {}, "rapid", True),
        ("2700+10", {}, "rapid", True),
        ("2700+15", {}, "standard", False),
        ("45+30", {}, "standard", False),
        ("?", {}, None, False),
        ("180+2", {"speed": "rapid"}, "blitz", False),
        ("180+2", {"system": "elo"}, None, False),
        ("G/24 d5", US_CHESS, "quick", True),
        ("G/25 d5", US_CHESS, "regular", True),
        ("G/90 d5", US_CHESS, "regular", False),
    ],
)
def test_the_speed(control, options, speed, is_remarked):
    reading = read(pgn_game("A", "B", "1-0", TimeControl=control), **options)
    assert (reading.facts.speed, Code.SPEED_READ in reading.codes) == (speed, is_remarked)
    assert ("dual" in reading.facts.flags) == (control == "G/25 d5")


def test_one_speed_is_rated_at_its_own_ratings():
    text = pgn_game("A", "B", "0-1", TimeControl="180+2", WhiteElo=1600) + PLAYED * 2
    entry = read(text).entries[0]
    assert (entry.rating, [g.skip for g in entry.games]) == (1800, [Skip.OTHER_SPEED, None, None])
    assert read(text, speed="blitz").entries[0].rating == 1600


@pytest.mark.parametrize("moves", ["1. P-K4 P-K4", "1. \u04354 \u04355", "1. ♘f3 ♞f6"])
def test_moves_in_another_notation_are_moves(moves):
    assert read(PLAYED + pgn_game("C", "D", "1-0", moves)).entries[2].games[0].skip is None


@pytest.mark.parametrize(
    ("result", "moves", "tags", "expected"),
    [
        ("1-0 (time)", "1. e4 e5 1-0", {}, "W1800"),
        ("1-0 time forfeit", "1. e4 e5", {}, "W1800"),
        ("1-0", "{Time forfeit} 1-0", {"Termination": "Time forfeit"}, "W1800"),
        ("1-0", "{White wins by default.} 1-0", {}, "X1800"),
        ("1-0", "1-0", {"Termination": "No show"}, "X1800"),
        ("1-0", "{forfeit} 1. e4 e5 1-0", {}, "W1800"),
        ("0-0", "0-0", {}, "F1800"),
    ],
)
def test_how_a_game_ended(result, moves, tags, expected):
    assert games_of(pgn_game("A", "B", result, moves, **tags))[0] == expected


@pytest.mark.parametrize("name", ["BYE", "-", "spielfrei"])
def test_a_bye_is_no_player(name):
    assert games_of(PLAYED + pgn_game("A", name, "1-0", "", BlackElo="")) == ["W1800 B", "L1800"]


@pytest.mark.parametrize("site", ["FICS freechess.org", "chess24.com INT", "Internet Chess Club"])
def test_any_servers_game_is_left_out_among_board_games(site):
    online = pgn_game("A", "C", "0-1", Site=site)
    assert games_of(PLAYED + online) == ["W1800", "L1800"]
    assert games_of(online) == ["L1800", "W1800"]


def test_an_id_joins_the_spellings_of_a_name():
    def names(*whites):
        text = "".join(pgn_game(white, "B", "1-0", WhiteFideId=7) for white in whites)
        return [entry.name for entry in read(text).entries]

    assert names("Orr, J", "John Orr") == ["Orr, J", "B"]
    assert names("Orr, J", "Pike, K") == ["Orr, J", "B", "Pike, K"]
    siblings = pgn_game("Orr, J", "Orr, K", "1-0", WhiteFideId=7, BlackFideId=7)
    assert len(read(siblings).entries) == 2


def test_ratings_in_names_count_only_if_there_are_no_others():
    named = pgn_game("Ann (1850)", "Bo (2010)", "1-0", WhiteElo="", BlackElo="")
    assert [(e.name, e.rating) for e in read(named).entries] == [("Ann", 1850), ("Bo", 2010)]
    assert [e.rating for e in read(named + PLAYED).entries] == [0, 0, 1800, 1800]


@pytest.mark.parametrize(
    ("tags", "speed", "remarks"),
    [
        ([{"EventType": "swiss (blitz)"}], "blitz", (Code.SPEED_READ,)),
        ([{"Event": "Town Rapid 2026"}], "rapid", (Code.SPEED_NAMED,)),
        ([{"Event": "Town Blitz", "TimeControl": "5400+30"}], "standard", ()),
        ([{"Event": "Grand Rapids Open"}], None, ()),
        ([{"Event": "Rapid & Blitz"}], None, ()),
        ([{"Event": "Town Rapid"}, {"Event": "Town Open"}], None, ()),
    ],
)
def test_the_speed_without_a_time_control(tags, speed, remarks):
    reading = read("".join(pgn_game("A", "B", "1-0", **each) for each in tags))
    assert (reading.facts.speed, reading.codes) == (speed, remarks)
    assert not any(game.skip for game in reading.entries[0].games)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"1-0"]', '"1-0"\n]'),
        ('"]\n[', '"\n] ['),
        ("[Black ", "[\nBlack\n"),
        ("[Result", '[White "A"]\n[Black "B"]\n[Result'),
    ],
)
def test_tags_that_are_wrapped_or_doubled(old, new):
    assert games_of(PLAYED.replace(old, new) * 2) == ["W1800 W1800", "L1800 L1800"]


@pytest.mark.parametrize(
    ("system", "control", "chosen", "speed", "flags", "is_too_fast"),
    [
        ("fide", "3 min", None, "blitz", (), True),
        ("fide", "3 min", "blitz", "blitz", (), False),
        ("uscf", "4 min", None, "blitz", (), True),
        ("uscf", "G/45", None, "regular", ("dual",), False),
        ("uscf", "G/45", "quick", "quick", ("dual",), False),
        ("cfc", "5 min", None, "quick", ("fast",), False),
        ("cfc", "5 min", "regular", "quick", (), False),
        ("elo", "5 min", None, None, (), False),
    ],
)
def test_each_system_has_its_own_pace(system, control, chosen, speed, flags, is_too_fast):
    found = read(pgn_game("A", "B", "1-0", TimeControl=control), system, speed=chosen)
    assert (found.facts.speed, found.facts.flags) == (speed, flags)
    assert any("too fast" in note for note in found.plain_notes) == is_too_fast
