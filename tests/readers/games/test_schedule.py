"""Games in the order of play, and in the months that they are rated in."""

import pytest

from ratingdesk.notes import Code
from ratingdesk.readers.errors import AmbiguousError
from tests.readers.inputs import pgn_game, read
from tests.support import written


def event(name, *dates, ratings=None):
    return "".join(
        pgn_game("A", f"{name}{n}", "1-0", Event=name, Date=f"2026.{date}", Round=n, WhiteElo=own)
        for n, (date, own) in enumerate(zip(dates, ratings or [1800] * 99, strict=False), 1)
    )


def sheet(*dates, ratings=None):
    rows = (f"{d};{own};1500;W" for d, own in zip(dates, ratings or [1800] * 99, strict=False))
    return "\n".join(["Date;My rating;Opponent;Result", *rows])


def months(text):
    """Of the first player's games."""
    reading = read(text)
    entry = reading.entries[0]
    found = [
        entry.starts[g.event - 1].month if entry.starts else reading.facts.month
        for g in entry.games
    ]
    return [each and each.month for each in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (event("Open", "01.30", "01.31", "02.01"), [1, 1, 1]),
        (event("Open", "01.31", "02.01", ratings=[1800, 1820]), [1, 1]),
        (event("Weekly", "01.20", "01.27", "02.10", "02.24", "03.03"), [1] * 5),
        (event("Weekly", "01.27", "02.03", ratings=[1800, 1820]), [1, 2]),
        (event("League", "01.10", "02.28", "03.01", "05.02"), [1, 2, 2, 5]),
        (event("Open", "01.31") + event("Cup", "02.01"), [1, 2]),
        (event("Open", "01.31", "??.??", "02.02"), [1, 1, 1]),
        (pgn_game("A", "B", "1-0", Date="2026.02.02", EventDate="2026.01.28"), [1]),
        (pgn_game("A", "B", "1-0", Date="2026.05.02", EventDate="2026.01.28"), [5]),
        (sheet("2026-01-31", "2026-02-01"), [1, 1]),
        (sheet("2026-01-31", "2026-02-01", ratings=[1800, 1820]), [1, 2]),
        (sheet("2026-01-27", "2026-02-03"), [1, 2]),
        (sheet("Jan 2026", "Feb 2026"), [1, 2]),
        (sheet("03/01/2026", "14/02/2026"), [1, 2]),
        (sheet("03/01/2026", "04/14/2026"), [3, 4]),
        (sheet("03.01.26", "04.02.26"), [1, 2]),
        (sheet("15/12/25", "15/01/26"), [12, 1]),
        (sheet("26/01/10", "26/02/20"), [1, 2]),
        (sheet("Sat", "Sun"), [None, None]),
    ],
)
def test_the_month_of_each_game(text, expected):
    assert (months(text), read(text).plain_notes) == (expected, ())


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        (sheet("07/03/2026", "08/03/2026"), [3, 3], "March 2026"),
        (sheet("03/07/2026", "03/08/2026"), [3, 3], "March 2026"),
        (sheet("05/01/2026", "12/01/2026", "02/02/2026"), [1, 1, 2], "January 2026"),
        (sheet("2026-01-10", "", "2026-03-10"), [1, 1, 3], "line 3"),
        (sheet("2026-01-10", "2026-02-30", "2026-03-10"), [1, 1, 3], "line 3"),
        (sheet("10 Jan", "10 Mar"), [None, None], "“10 Jan”"),
    ],
)
def test_an_inference_is_noted(text, expected, note):
    assert months(text) == expected
    assert note in read(text).plain_notes[0]


@pytest.mark.parametrize(
    "text",
    [
        sheet("12/03/2026", "02/04/2026"),
        sheet("01/02/2026", "01/03/2026", ratings=[1800, 1820]),
        sheet("10 Jan", "10 Mar", ratings=[1800, 1820]),
        sheet("January", "March", ratings=[1800, 1820]),
    ],
)
def test_dates_that_cannot_be_settled(text):
    with pytest.raises(AmbiguousError, match=r"Line 2: .*“\w.*2026-03-14"):
        read(text)


def test_one_doubtful_date_does_not_refuse_a_pgn():
    odd = pgn_game("A", "B", "1-0", Event="Cup", Date="05/06/2026", WhiteElo=1850)
    assert len(read(event("Open", "01.10", "01.11") + odd).entries[0].games) == 3


def test_games_are_taken_by_date_and_round():
    games = [("03.02", "10", 1504), ("03.02", "9.4", 1503), ("03.01", "11", 1502)]
    text = "".join(
        pgn_game("A", rating, "1-0", Date=f"2026.{date}", Round=number, BlackElo=rating)
        for date, number, rating in games
    )
    reading = read(text)
    assert written(reading.entries[0].games) == "W1502 W1503 W1504"
    assert (reading.entries[0].opponents, reading.codes) == ((3, 2, 1), (Code.DATE_ORDER,))
    assert read(event("Open", "03.01", "03.02")).codes == ()


def test_a_newest_first_table_starts_from_the_earliest_rating():
    text = sheet("2026-03-08", "2026-02-11", "2026-02-11", ratings=[1930, 1910, 1900])
    reading = read(text)
    entry = reading.entries[0]
    assert (entry.rating, str(reading.facts.month)) == (1900, "2026-02")
    assert [start.rating for start in entry.starts] == [1900, 1930]
    assert [game.event for game in entry.games] == [1, 1, 2]


@pytest.mark.parametrize("dates", [("2026.03.07", "2026.10.10"), ("?", "?")])
def test_an_opponent_met_again_has_that_events_rating(dates):
    first, second = read(
        pgn_game("A", "B", "1-0", Event="Spring", Date=dates[0], BlackElo=1700)
        + pgn_game("A", "B", "1-0", Event="Autumn", Date=dates[1], BlackElo=1910)
    ).entries
    assert written(first.games) == "W1700 W1910"
    assert [start.rating for start in second.starts] == [1700, 1910]


def test_ratings_that_an_event_does_not_state():
    reading = read(
        "".join(
            pgn_game("A", "B", "1-0", Date=f"2026.0{month}.10", BlackElo=tag)
            for month, tag in enumerate(("0", "1600", ""), 1)
        )
    )
    first, second = reading.entries
    assert (second.rating, [start.rating for start in second.starts]) == (0, [0, 1600, None])
    assert written(first.games) == "W0 W1600 W1600"
    assert "1600 for “B”" in reading.plain_notes[0]


def test_each_month_has_its_own_k():
    text = "Date,K,Opponent,Result\n2026-01-10,40,1500,W\n2026-02-10,20,1500,W"
    assert [start.k for start in read(text).entries[0].starts] == [40, 20]


@pytest.mark.parametrize(
    ("name", "dates", "expected"),
    [
        ("?", ("?", "?"), "W1700 W1910"),
        ("?", ("2026.03.01", "2026.03.02"), "W1700 W1910"),
        ("League", ("2026.03.01", "2026.03.15"), "W1700 W1910"),
        ("Open", ("2026.03.31", "2026.04.01"), "W1700 W1700"),
        ("Open", ("?", "?"), "W1700 W1700"),
    ],
)
def test_only_within_a_tournament_an_opponent_keeps_the_first_rating(name, dates, expected):
    text = "".join(
        pgn_game("A", "B", "1-0", Event=name, Date=date, BlackElo=rating)
        for date, rating in zip(dates, (1700, 1910), strict=True)
    )
    assert written(read(text).entries[0].games) == expected


def test_overlapping_events_keep_games_and_opponents_in_the_order_that_is_rated():
    entry = read(event("Open", "01.30", "02.01", "02.03") + event("Cup", "02.02")).entries[0]
    assert ([game.event for game in entry.games], entry.opponents) == ([1, 1, 1, 2], (1, 2, 3, 4))


@pytest.mark.parametrize(
    ("heading", "later", "earlier"),
    [
        ("Year;Month", "2026;1", "2025;12"),
        ("Day;Month;Year", "4;Jan;2026", "3;Dec;2025"),
        ("Year;Date", "2026;4 Jan", "2025;3 Dec"),
        ("Month", "Jan-26", "Dec-25"),
        ("Month", "2026-01", "2025-12"),
        ("Pelipäivä", "4.1.2026", "3.12.2025"),
        ("Day;", "Sun;2026-01-04", "Wed;2025-12-03"),
    ],
)
def test_dates_under_other_headings(heading, later, earlier):
    text = f"{heading};My rating;Opponent;Result\n{later};1510;1500;W\n{earlier};1500;1500;W"
    assert (months(text), read(text).entries[0].rating) == ([12, 1], 1500)


@pytest.mark.parametrize(("heading", "cell"), [("DOB", "2014-03-01"), ("Year", "2014")])
def test_a_birth_is_no_date_of_play(heading, cell):
    rows = f"A,{cell},1500,W\nB,{cell.replace('14', '12')},1500,W"
    assert read(f"Player,{heading},Opponent,Result\n{rows}").facts.month is None


@pytest.mark.parametrize("heading", ["Round", "#", "Game"])
def test_numbers_that_count_down_are_newest_first(heading):
    text = f"{heading},My rating,Opponent,Result\n3,1520,1603,W\n2,1510,1602,L\n1,1500,1601,D"
    [entry] = read(text).entries
    assert (entry.rating, written(entry.games)) == (1500, "D1601 L1602 W1603")


def test_many_undated_games_get_a_note():
    assert read(sheet(*[""] * 35)).plain_notes == ()
    assert "one month" in read(sheet(*[""] * 36)).plain_notes[0]
