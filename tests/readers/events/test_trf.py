import pytest

from ratingdesk.notes import Code
from tests.builders import events
from tests.readers.inputs import read

REPORT = events.trf(events.swiss(2, rounds=1)).decode()


def born(*dates):
    text = REPORT
    for date in dates:
        text = text.replace("1990/01/01", date.ljust(10), 1)
    return read(text)


@pytest.mark.parametrize(
    ("records", "system", "speed"),
    [
        ("222 180+2", None, "blitz"),
        ("122 25 min + 10 sec", None, "rapid"),
        ("122 25 min + 10 sec", "uscf", "regular"),
        ("122 Rapid\n222 300", "fide", "blitz"),
        ("222 \n122 15+10", "uscf", "quick"),
    ],
)
def test_the_speed_is_read(records, system, speed):
    reading = read(f"{records}\n{REPORT}", system=system)
    assert (reading.facts.speed, reading.codes) == (speed, (Code.SPEED_READ,))


@pytest.mark.parametrize(
    "date",
    [
        "1961/03/14",
        "14.03.1961",
        "1961",
        "1961/00/00",
        "19610314",
        "14031961",
        "14-Mar-61",
        "3/4/61",
    ],
)
def test_the_year_of_birth(date):
    assert born(date).entries[0].born == 1961


def test_a_short_year_is_found_from_the_whole_column():
    assert [entry.born for entry in born("12/03/10", "85/01/02").entries] == [2012, 1985]
    assert [entry.born for entry in born("01/01/10", "01/01/85").entries] == [2010, 1985]
    unclear = born("12/03/10", "00/00/00")
    assert [entry.born for entry in unclear.entries] == [None, None]
    assert "“12/03/10”" in unclear.plain_notes[0]


def test_a_birth_after_the_event_is_not_used():
    reading = born("2090/01/01")
    assert (reading.entries[0].born, "“2090/01/01”" in reading.plain_notes[0]) == (None, True)


def test_the_last_day_settles_the_first():
    text = REPORT.replace("042 2026/03/01", "042 03/04/2026\n052 03/06/2026")
    assert str(read(text).facts.month) == "2026-03"


def test_the_name_tells_the_speed_where_no_time_control_does():
    reading = read(REPORT.replace("012 Test", "012 Abendblitz"))
    assert (reading.facts.speed, reading.codes) == ("blitz", (Code.SPEED_NAMED,))
