"""Crosstables, TRF and US Chess: the formats that list every player's rounds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.games import Skip
from ratingdesk.readers.errors import ContradictionError, CutShortError, ReadError
from tests.builders import events
from tests.readers.inputs import CROSSTABLE, ROUND_ROBIN, USCF, games_of, read

TRF = events.trf(
    [events.Entrant(1, "One", 2000, [(2, "w", 1)]), events.Entrant(2, "Two", 1900, [(1, "b", 0)])]
).decode()


@pytest.mark.parametrize("write", events.WRITERS.values())
@settings(max_examples=15)
@given(st.integers(2, 12), st.integers(1, 7), st.integers())
def test_written_events_read_back(write, size, rounds, seed):
    event = events.swiss(size, rounds, seed)
    found = {
        e.name: (e.rating, [(g.opponent, g.score) for g in e.games if g.opponent])
        for e in read(write(event)).entries
    }
    for each in event:
        played = [
            (event[opponent - 1].rating, score) for opponent, _, score in each.rounds if opponent
        ]
        assert found.get(each.name, (each.rating, [])) == (each.rating, played)


def test_a_swiss_with_tied_ranks_forfeits_and_pairings():
    assert games_of(CROSSTABLE) == [
        "W0 D2100 ?1900",
        "X1900 D2400 Z",
        "F2100 W0 ?2400",
        "L2400 L1900 B",
    ]
    assert read(CROSSTABLE).entries[1].games[1].title == "IM"


def test_a_crosstable_prefers_the_international_rating():
    text = "No.\tName\tRtgN\tRtgI\t1.Rd\tK\n1\tOne\t1700\t1800\t2w1\t40\n2\tTwo\t1600\t0\t1b0\t0"
    one, two = read(text).entries
    assert (one.rating, one.k, two.rating, two.k, one.games[0].skip) == (
        1800,
        40,
        0,
        None,
        Skip.NATIONAL,
    )


def test_round_robins():
    assert games_of(ROUND_ROBIN) == ["D1900 X1800", "D2000 L1800", "F2000 W1900"]
    double = "No.\tName\tRtg\t1\t2\n1\tOne\t2000\t* *\t1 ½\n2\tTwo\t1900\t0 ½\t* *"
    assert games_of(double) == ["W1900 D1900", "L2000 D2000"]


def test_a_round_robin_cut_short_says_so():
    assert "cut short" in read(ROUND_ROBIN[: ROUND_ROBIN.index("3\t\tThree")]).plain_notes[0]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CROSSTABLE.replace("1b0", "1b1"), 3),
        (CROSSTABLE.replace("1b0", "2b0"), 3),
        (ROUND_ROBIN.replace("*\t0", "*\t1"), 3),
        (TRF.replace("1 b 0", "1 b 1"), 3),
        (TRF.replace("001    2", "001    1"), 4),
        (USCF.replace("L   1|H", "W   1|H"), 2),
    ],
)
def test_a_contradiction_names_the_line(text, line):
    with pytest.raises(ContradictionError, match=f"Line {line}:"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        CROSSTABLE.replace("2b½", "2b?"),
        TRF.replace("2 w 1", "2 w 7"),
        USCF.replace("W   2", "Q   2"),
    ],
)
def test_an_unknown_result_names_the_line(text):
    with pytest.raises(ReadError, match=r"Line \d"):
        read(text)


@pytest.mark.parametrize(
    ("white", "black", "expected"),
    [
        ("2 w +", "1 b -", ["X1900", "F2000"]),
        ("2 w  ", "1 b  ", ["?1900", "?2000"]),
        ("0 - F", "0 - H", ["B", "H"]),
        ("0 - -", "0 - U", ["Z", "B"]),
    ],
)
def test_trf_results(white, black, expected):
    assert games_of(TRF.replace("2 w 1", white).replace("1 b 0", black)) == expected


def test_trf_games_played_but_not_rated():
    assert (
        read(TRF.replace("w 1", "w W").replace("b 0", "b L")).entries[0].games[0].skip
        is Skip.NOT_RATED
    )


def test_trf_names_padded_in_bytes():
    entry = read(TRF.replace("One    ", "Åsa Ö")).entries[0]
    assert (entry.name, entry.rating) == ("Åsa Ö", 2000)


@pytest.mark.parametrize(
    "date", ["2025/09/13", "13.09.2025", "9/13/2025", "Sep 13, 2025", "2025. 09. 13"]
)
def test_trf_dates(date):
    assert str(read(TRF.replace("2026/03/01", date)).facts.month) == "2025-09"


def test_us_chess():
    reading = read(USCF)
    assert (("dual" in reading.facts.flags), reading.facts.speed) == (True, "regular")
    assert [(e.rating, e.played, e.printed_rating) for e in reading.entries] == [
        (1500, None, 1520),
        (1400, 6, 1360),
        (0, None, 750),
    ]


def test_a_us_chess_section_must_be_whole():
    with pytest.raises(CutShortError, match="line 2"):
        read(USCF[: USCF.index("    3 |")])


def test_a_rating_column_after_the_rounds():
    text = "No.\tName\t1.Rd\tRtg\n1\tOne\t2w1\t1800\n2\tTwo\t1b0\t1700"
    assert games_of(text) == ["W1700", "L1800"]
