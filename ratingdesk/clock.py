"""The one place that asks what day or month it is."""

import time
from datetime import date

from calculators.months import Month


def this_month() -> Month:
    now = time.gmtime()
    return Month(now.tm_year, now.tm_mon)


def today() -> date:
    return date(*time.gmtime()[:3])
