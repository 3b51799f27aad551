"""The one place that asks what day it is."""

import time
from datetime import UTC, datetime

from calculators.months import Month


def now() -> datetime:
    """In UTC, and without a zone, as the times of games are."""
    return datetime.now(UTC).replace(tzinfo=None)


def this_month() -> Month:
    now = time.gmtime()
    return Month(now.tm_year, now.tm_mon)
