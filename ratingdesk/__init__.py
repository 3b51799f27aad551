"""Rating Desk: all but the rules, which are in `calculators`."""

__version__ = "1.2.0"
