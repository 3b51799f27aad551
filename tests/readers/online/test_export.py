from datetime import datetime

import pytest

from calculators.games import Colour, Skip
from ratingdesk.readers.errors import ReadError, TooLargeError
from ratingdesk.readers.model import Options
from ratingdesk.readers.online import export
from ratingdesk.readers.sources.document import Document
from tests.builders import exports
from tests.readers.inputs import LICHESS, pgn_game, read
from tests.support import written

BOARD_GAME = pgn_game("Ann", "Bo", "1-0", Site="Town hall")


def lichess(opponent, rating=1600, day=1, white="me", result="1-0", **tags):
    tags = {
        "Event": "Rated blitz game",
        "Site": "https://lichess.org/abcd1234",
        "UTCDate": f"2026.03.{day:02}",
        "TimeControl": "180+0",
        "WhiteElo": rating,
        "WhiteRatingDiff": "+6",
    } | tags
    return pgn_game(white, opponent, result, **{k: v for k, v in tags.items() if v is not None})


def chesscom(opponent, rating=900, **tags):
    tags = {"Site": "Chess.com", "Date": "2026.02.15", "TimeControl": "600"} | tags
    return pgn_game("me", opponent, "1-0", WhiteElo=rating, **tags)


FOUR = "".join(lichess(name, 1600 + 6 * day, day) for day, name in enumerate("abcd", 1))


def speeds(reading):
    return dict(reading.entries[0].history)


def ratings(text):
    reading = read(text)
    return [game.rating for game in speeds(reading)[reading.facts.speed]]


def test_the_owner_alone_with_every_speed():
    reading = read(LICHESS)
    [me] = reading.entries
    assert (me.name, me.rating, me.printed_change, reading.facts.subject) == ("me", 1500, 12, 0)
    assert [game.skip for game in me.games] == [Skip.OTHER_SPEED, None, Skip.CASUAL, None]
    assert {speed: len(games) for speed, games in speeds(reading).items()} == {
        "blitz": 2,
        "bullet": 1,
    }
    assert (reading.facts.system, reading.facts.speed, reading.plain_notes) == (
        "lichess",
        "blitz",
        (),
    )


def test_a_chosen_speed():
    assert read(LICHESS, speed="bullet").entries[0].rating == 1200
    with pytest.raises(ReadError, match="no rated games at the chosen speed"):
        read(LICHESS, speed="rapid")


@pytest.mark.parametrize("write", exports.EXPORT_WRITERS.values())
def test_opponents_are_not_counted_as_players(write):
    [me] = read(write(5100)).entries
    assert (me.name, len(me.games)) == ("owner", 5100)


def test_the_limit_on_games(monkeypatch):
    monkeypatch.setattr("ratingdesk.readers.limits.MAX_IMPORTED_GAMES", 3)
    with pytest.raises(TooLargeError):
        read(FOUR)


@pytest.mark.parametrize(
    "text",
    [
        lichess("a") + BOARD_GAME * 2,
        lichess("a") + BOARD_GAME,
        lichess("a") + lichess("b") + lichess("a", white="b"),
    ],
    ids=["board games", "half", "an arena"],
)
def test_what_is_no_export(text):
    assert export.read(Document(text), Options()) is None


@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        (BOARD_GAME, "same site"),
        (chesscom("e"), "same site"),
        (lichess("e", white="f"), "other players"),
        (lichess("e", BlackElo="?"), "rating is missing"),
        (lichess("e", Event="Arena", TimeControl=None), "no time control"),
    ],
)
def test_an_odd_game_is_left_out_by_its_line(odd, reason):
    [note] = read(odd + FOUR).plain_notes
    assert "line 1 " in note
    assert reason in note
    assert ratings(odd + FOUR) == [1606, 1612, 1618, 1624]


def test_many_odd_games_make_few_notes():
    reading = read(BOARD_GAME * 8 + exports.lichess_export(20).decode())
    assert reading.plain_notes[5:] == ("3 more games are left out.",)


def test_overlapping_downloads_count_once():
    assert ratings(FOUR * 2) == ratings(FOUR)
    assert "4 games repeat" in read(FOUR * 2).plain_notes[0]


def test_the_owners_name_in_either_case():
    assert len(read(FOUR + lichess("e", day=9, white="ME")).entries[0].games) == 5


def test_against_a_bot_the_human_is_the_owner():
    game = lichess("me", white="robot", WhiteTitle="BOT", BlackRatingDiff="-3")
    [me] = read(game + game.replace('"-3"', '"-2"')).entries
    assert (me.name, written(me.games), me.games[0].title) == ("me", "L1600 L1600", "BOT")


def test_one_game_against_a_bot_is_no_history():
    robot, me = read(lichess("me", white="robot", WhiteTitle="BOT", BlackRatingDiff="-3")).entries
    assert (robot.games[0].title, me.games[0].title) == (None, "BOT")


def test_a_bots_own_games_are_not_halved():
    text = "".join(lichess(name, WhiteTitle="BOT", BlackTitle="BOT") for name in "ab")
    assert [game.title for game in read(text).entries[0].games] == [None, None]


def test_a_match_shows_both_accounts():
    reading = read(lichess("you", BlackRatingDiff="-5"))
    assert not any(entry.history for entry in reading.entries)
    assert [(e.name, e.printed_change) for e in reading.entries] == [("me", 6), ("you", -5)]
    assert (reading.facts.subject, reading.facts.system) == (None, "lichess")


def test_games_that_do_not_count():
    text = (
        lichess("a", day=1, Variant="Atomic")
        + lichess("b", day=2, WhiteRatingDiff=None)
        + lichess("c", day=3, result="*")
        + lichess("d", day=4, Variant="From Position", FEN="8/8/8/8/8/8/k7/7K w - - 0 1")
        + lichess("e", day=5)
    )
    games = read(text).entries[0].games
    assert [game.skip for game in games] == [Skip.VARIANT, Skip.NOT_RATED, None, None, None]
    assert [each.game.colour for each in speeds(read(text))["blitz"]] == [None, Colour.WHITE]


def test_only_casual_games():
    reading = read("".join(lichess(n, Event="Casual game", WhiteRatingDiff=None) for n in "ab"))
    assert (speeds(reading), "None of these" in reading.plain_notes[0]) == ({}, True)


@pytest.mark.parametrize(
    ("write", "tags", "speed"),
    [
        (lichess, {"Event": "Arena", "TimeControl": "15+0"}, "ultrabullet"),
        (lichess, {"Event": "Rated correspondence game", "TimeControl": "-"}, "correspondence"),
        (lichess, {"Event": "Rated Classical game", "TimeControl": "600+0"}, "classical"),
        (lichess, {"Event": "Rated Blitz Fans Arena", "TimeControl": "300+5"}, "rapid"),
        (chesscom, {"TimeControl": "1/86400"}, "daily"),
        (chesscom, {"TimeControl": "120+1"}, "bullet"),
        (chesscom, {"TimeControl": "600"}, "rapid"),
        (chesscom, {"TimeControl": "600", "Date": "2019.05.01"}, "blitz"),
    ],
)
def test_speeds(write, tags, speed):
    assert list(speeds(read(write("a", **tags) + write("b", **tags)))) == [speed]


@pytest.mark.parametrize(
    ("tags", "ended"),
    [
        ({"EndTime": "15:13:18 GMT+0000"}, "2026-02-15 15:13:18"),
        ({"EndTime": "1:57:53 GMT+0000"}, "2026-02-16 01:57:53"),
        ({"EndTime": "17:57:53 PST"}, "2026-02-16 01:57:53"),
        ({"EndTime": "01:57:53", "EndDate": "2026.02.20"}, "2026-02-20 01:57:53"),
        ({"EndTime": "00:03:00", "UTCTime": "23:55:00"}, "2026-02-16 00:03:00"),
        ({"EndTime": "01:03:00", "UTCTime": "00:55:00"}, "2026-02-15 01:03:00"),
    ],
)
def test_chesscom_games_are_dated_by_their_end(tags, ended):
    games = speeds(read(chesscom("a", **tags) + chesscom("b", **tags)))["rapid"]
    assert games[0].when == datetime.fromisoformat(ended)


def test_pages_downloaded_out_of_order():
    ends = {908: "23:00:00", 916: "2:00:00", 900: "9:00:00"}
    text = "".join(chesscom(r, r, EndTime=f"{end} GMT+0000") for r, end in ends.items())
    assert ratings(text) == [900, 908, 916]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("date", ["2026.03.01", "????.??.??"])
def test_without_times_the_ratings_give_the_order(order, date):
    games = [lichess(rating, rating, UTCDate=date) for rating in (1600, 1606, 1612)]
    assert ratings("".join(games[::order])) == [1600, 1606, 1612]
