"""The field in which an arbiter sets the rating bands."""

import re
from collections.abc import Iterator

from calculators.games import MAX_RATING
from calculators.messages import Message
from ratingdesk.forms.fields import SIGNS, Schema, TypedField
from ratingdesk.readers.values.cells import LOWEST_RATING

_MOST = 20
_BAND = re.compile(r"(?:u|<|under ?)?([0-9]{1,4})(?: ?- ?([0-9]{3,4})|\+)?(?:[ ,;/]+|$)")


class Limits(tuple[int, ...]):
    """The lowest rating of each band but the first, as an address holds them."""

    def __str__(self) -> str:
        return ",".join(map(str, self))


class BandsField(TypedField[Limits]):
    """Takes "1600, 2000", "U1600 U2000" or "1600-1999"."""

    placeholder = "1600, 1800, 2000"

    def parse(self, text: str) -> Limits:
        text = text.translate(SIGNS).casefold()
        is_read = len(text) <= 20 * _MOST and not _BAND.sub("", text)
        limits = sorted(set(_limits(text)) - {0, 1}) if is_read else []
        if not 0 < len(limits) <= _MOST or limits[0] < LOWEST_RATING or limits[-1] > MAX_RATING:
            raise ValueError(
                Message(
                    "Enter up to {most} ratings at which a band starts, like 1600, 1800, 2000.",
                    most=_MOST,
                )
            )
        return Limits(limits)

    def schema(self) -> Schema:
        return {"type": "string"}


def _limits(text: str) -> Iterator[int]:
    for low, high in _BAND.findall(text):
        yield int(low)
        if high:
            # In 1600-1800, 1800 starts the next band; in 1601-1800 and 1600-1799 the end belongs.
            yield int(high) + (int(low) % 10 != 0 or int(high) % 10 != 0)
