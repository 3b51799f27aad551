"""Finds a side's rating among a game's tags, and which list it is from."""

import re
from typing import NamedTuple

from ratingdesk.readers.model import Options
from ratingdesk.readers.values import cells

_FIDE_WORDS = ("fide", "elo")
_USUAL = ("elo", "rating", "rtg", "fide", "fideelo", "fiderating", "elofide", "rtgi")
_NATIONAL = ("uscf", "dwz", "ecf", "cfc", "national", "nationalrating", "natrating", "rtgn")
# Like 1820 (FIDE), USCF 1650 or 1650P12.
_LABELLED = re.compile(
    r"(?:([a-z][a-z ]{1,19}):? ?)?([0-9]{3,4})(?:[p/][0-9]{0,2})?"
    r"(?: ?[(\[]([a-z. ]{1,20})[)\]]| ([a-z. ]{1,20})|([fne]))?"
)
_PLAIN_LABEL = re.compile(r"(?:fide|elo|f|int\w*|p|prov\w*|rating|standard|rapid|blitz|[ .])*")
_IN_BRACKETS = re.compile(
    r"([^\W\d].{0,100}?) ?[(\[]([0-9]{3,4}|unr\.?|unrated)(?:[ ,/pP][^()]{0,20})?[)\]]"
)


def in_brackets(text: str) -> tuple[str, int] | None:
    """The name and the rating in Smith (1820)."""
    found = _IN_BRACKETS.fullmatch(text)
    rating = cells.as_rating(found[2]) if found else None
    return (found[1], rating) if found and rating is not None else None


class StatedRating(NamedTuple):
    """`rating` is from the list that is rated, and 0 if stated to be none."""

    rating: int | None = None
    other: int = 0  # from another list
    unreadable: str = ""


_UNSTATED = StatedRating()


class RatingTags:
    def __init__(self, options: Options) -> None:
        words = [word.replace(" ", "") for word in options.reading.rating_column]
        self._words = [word for word in words if word not in _FIDE_WORDS]
        self.is_fide = options.reading.uses_fide_list and not self._words
        own = [
            name
            for word in self._words
            for noun in ("", "elo", "rating", "rtg")
            for name in (word + noun, noun + word)
        ]
        # Each tag, and whether it is of the list that is rated.
        lists = dict.fromkeys(_NATIONAL if not own else (), False)
        lists = dict.fromkeys(own, True) | dict.fromkeys(_USUAL, not own) | lists
        self._tags = {
            side: [(side + name, is_own) for name, is_own in lists.items()]
            for side in ("white", "black")
        }
        self._values: dict[tuple[str, bool], StatedRating] = {}

    def names_a_rating(self, tag: str) -> bool:
        return any(tag == name for name, _ in self._tags["white"] + self._tags["black"])

    def stated(self, tags: dict[str, str], side: str) -> StatedRating:
        found = _UNSTATED
        for name, is_own in self._tags[side]:
            if text := tags.get(name):
                if (value := self._values.get((text, is_own))) is None:
                    value = self._values[text, is_own] = self.value(text, is_own)
                if value.rating:
                    return value
                found = StatedRating(
                    value.rating if found.rating is None else found.rating,
                    found.other or value.other,
                    found.unreadable or value.unreadable,
                )
        return found

    def value(self, text: str, is_own: bool) -> StatedRating:
        """`is_own` tells whether it is of the list that is rated, unless its label differs."""
        if not text.strip("?"):
            return StatedRating()
        rating = 0 if text == "-1" else cells.as_rating(text)
        if rating is None and (found := _LABELLED.fullmatch(text.casefold())):
            rating = cells.as_rating(found[2])
            label = "".join(filter(None, found.group(1, 3, 4, 5))).replace(" ", "")
            if any(word in label for word in self._words):
                is_own = True
            elif self.is_fide and not _PLAIN_LABEL.fullmatch(label):
                is_own = False
        if rating is None:
            return StatedRating(unreadable=text if is_own or self._words else "")
        return StatedRating(rating) if is_own else StatedRating(other=rating)
