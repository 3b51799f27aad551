"""The roundings that federations use; Python's own `round` sends halves to the even number."""

import math


def round_half_away(value: float) -> int:
    """2.5 gives 3 and -2.5 gives -3."""
    whole = math.floor(abs(value) + 0.5)
    return whole if value >= 0 else -whole


def divide_half_away(numerator: int, denominator: int) -> int:
    """The same rounding of an exact quotient, for a positive denominator."""
    whole = (2 * abs(numerator) + denominator) // (2 * denominator)
    return whole if numerator >= 0 else -whole
