"""A short checksum of a player, by which a bookmark finds them after a renumbering."""

import zlib
from collections.abc import Mapping

from ratingdesk.readers.model import Entry
from ratingdesk.readers.site.page import name_key

NAME_DIGITS, ID_DIGITS = 6, 3
_NO_ID = "0" * ID_DIGITS


def who_is(entry: Entry) -> str:
    """Of the name; and then of the FIDE id, which tells namesakes apart."""
    name = zlib.crc32(name_key(entry.name or "").encode(errors="replace"))
    other = zlib.crc32(str(entry.fide_id or "").encode())
    return f"{name:08x}"[:NAME_DIGITS] + f"{other:08x}"[:ID_DIGITS]


def number_of(who: str, whos: Mapping[int, str], was: int | None) -> int | None:
    """Their start number now, where it `was` that one. None if we cannot be sure of them."""
    if whos.get(was or 0) == who:
        return was
    named = [number for number, each in whos.items() if each[:NAME_DIGITS] == who[:NAME_DIGITS]]
    same = [number for number in named if whos[number] == who] or named
    if len(same) == 1:
        return same[0]
    # The same id under the same number is a name whose spelling has been corrected.
    fits = whos.get(was or 0, "")[NAME_DIGITS:] == who[NAME_DIGITS:] != _NO_ID
    return was if fits and not same else None
