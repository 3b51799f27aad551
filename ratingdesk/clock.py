"""The one place that asks what day it is."""

from datetime import UTC, date, datetime

from calculators.months import Month


def now() -> datetime:
    """In UTC, and without a zone, as the times of games are."""
    return datetime.now(UTC).replace(tzinfo=None)


def this_month() -> Month:
    return Month(*now().timetuple()[:2])


def today() -> date:
    return now().date()
