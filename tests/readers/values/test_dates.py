from datetime import date

import pytest
from babel.dates import format_date

from calculators.months import Month
from ratingdesk.readers.values.dates import Day, month_in, readings


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026.3.14", "2026/03/14 18:30", "2026-03-14T18:30:00+01:00", "20260314"),
        *("14/03/2026", "3/14/2026 6:30 PM", "14.3.26", "14032026", "2026. 03. 14.", "46095"),
        *("14 March 2026", "Sat, Mar 14th, 2026", "14-Mar-26", "14MAR2026", "14. März 2026"),
        *("14 de marzo de 2026", "14 марта 2026 г.", "14-16 Mar 2026", "2026年3月14日"),
    ],
)
def test_spellings(text):
    assert set(readings(text).values()) == {Day(2026, 3, 14)}


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("03/04/2026", {Day(2026, 4, 3), Day(2026, 3, 4)}),
        ("2026.03.??", {Day(2026, 3)}),
        ("03/2026", {Day(2026, 3)}),
        ("2026.??.??", {Day(2026)}),
        ("martes 14 abril 2026", {Day(2026, 4, 14)}),
        ("????.??.??", set()),
        ("2026-02-30", set()),
        ("14 March", set()),
    ],
)
def test_partial_and_doubtful_dates(text, days):
    assert set(readings(text).values()) == days


def check_both_routes(text, month):
    assert list(readings(text).values()) == [Day(2025, month, 10)], text
    assert month_in(f"Section 2, event date: {text}") == Month(2025, month), text


@pytest.mark.parametrize(
    ("text", "month"),
    [("10 Okt 2025", 10), ("10. Mrz 2025", 3), ("10 aout 2025", 8), ("10. Jänner 2025", 1)],
)
def test_a_cell_and_a_line_agree(text, month):
    check_both_routes(text, month)


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr", "it", "pt", "nl", "ru"])
def test_every_month_is_read_in_a_cell_and_in_a_line(locale):
    for month in range(1, 13):
        for style in ("long", "d MMM y", "d LLL y", "d LLLL y"):
            check_both_routes(format_date(date(2025, month, 10), style, locale), month)


@pytest.mark.parametrize(
    ("line", "month"),
    [
        ("Event Date(s) 2025-10-30 thru 2025-11-02", Month(2025, 10)),
        ("10.11.2025 11:26", Month(2025, 11)),
        ("Date: 10/25/2025", Month(2025, 10)),
        ("Date: October of 2025", Month(2025, 10)),
        ("Marshall Open, date set: Oct. 10, 2025", Month(2025, 10)),
        ("Dates: Dec 30 - Jan 2, 2026", Month(2026, 1)),
        ("Date: 10 October", None),
        ("Date: 1969-10-10", None),
    ],
)
def test_the_month_in_a_line(line, month):
    assert month_in(line) == month
