"""Finds a side's rating among a game's tags, and which list it is from."""

import re
from typing import NamedTuple

from ratingdesk.readers.model import Options
from ratingdesk.readers.values import cells, lists

_FIDE_WORDS = ("fide", "elo")
_USUAL = ("elo", "rating", "rtg", "fide", "fideelo", "fiderating", "elofide", "rtgi")
_NATIONAL = (
    *(name + noun for name in ("uscf", "dwz", "ecf", "cfc") for noun in ("", "elo", "rating")),
    *("national", "nationalrating", "natrating", "rtgn"),
)
# Like 1820 (FIDE), USCF 1650 or 1650P12.
_LABELLED = re.compile(
    r"(?:([a-z][a-z ]{1,19}):? ?)?([0-9]{3,4})(?:[p/][0-9]{0,2})?"
    r"(?: ?[(\[]([a-z. ]{1,20})[)\]]| ([a-z. ]{1,20})|([fne]))?"
)
# Like Elo=1950 DWZ=1880, or 1950 FIDE / 1880 DWZ.
_AFTER_A_PAIR = r"(?:[ ,;/|]{1,3}|$)"
_FIGURE = r"([0-9]{1,4}|-|\?|(?<==))(?:[p-][0-9]{1,3})?"
_LABEL_FIRST = re.compile(rf"([a-z][a-z ]{{1,11}}?) ?[=: ] ??{_FIGURE}{_AFTER_A_PAIR}")
_LABEL_LAST = re.compile(rf"{_FIGURE} ?\(?([a-z]{{2,12}})\)?{_AFTER_A_PAIR}")
_LEADING = re.compile(rf"([0-9]{{3,4}}){_AFTER_A_PAIR}")  # the 1800 of 1800 (DWZ 1700)
_INDEX = re.compile(r"(?<=[0-9]{3})-[0-9]{1,3}$")  # as in 1880-22
_LONGEST = 80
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
        names = dict.fromkeys(_NATIONAL if not own else (), False)
        names = dict.fromkeys(own, True) | dict.fromkeys(_USUAL, not own) | names
        self.held: dict[str, None] = {}  # the lists whose ratings were met, by their systems' keys
        self._tags = {
            side: [(side + name, is_own) for name, is_own in names.items()]
            for side in ("white", "black")
        }
        self._values: dict[tuple[str, str], StatedRating] = {}

    def names_a_rating(self, tag: str) -> bool:
        return any(tag == name for name, _ in self._tags["white"] + self._tags["black"])

    def stated(self, tags: dict[str, str], side: str) -> StatedRating:
        found = _UNSTATED
        for name, is_own in self._tags[side]:
            if text := tags.get(name):
                if (value := self._values.get((text, name))) is None:
                    value = self._values[text, name] = self.value(text, is_own, name)
                if found.rating:
                    continue
                if value.rating:
                    found = value
                    continue
                found = StatedRating(
                    value.rating if found.rating is None else found.rating,
                    found.other or value.other,
                    found.unreadable or value.unreadable,
                )
        return found

    def value(self, text: str, is_own: bool, tag: str = "") -> StatedRating:
        """`is_own` tells whether it is of the list that is rated, unless its label differs."""
        if not text.strip("?"):
            return StatedRating()
        found = _labelled(_INDEX.sub("", text) if tag else text)
        if not found:
            return StatedRating(unreadable=text if is_own or self._words else "")
        own: list[int] = []
        other: list[int] = []
        for label, rating in found:
            if rating:
                self.held[_list_of(label, tag)] = None
            is_ours = any(word in label.replace(" ", "") for word in self._words)
            is_apart = len(found) > 1 and bool(self._words)
            is_apart = is_apart or (self.is_fide and not _PLAIN_LABEL.fullmatch(label))
            (own if is_ours or (is_own and not is_apart) else other).append(rating)
        ours = next(filter(None, own), 0) if own else None
        return StatedRating(ours, 0 if ours else next(filter(None, other), 0))


def _labelled(text: str) -> list[tuple[str, int]]:
    """Each rating in a value, with its label. Empty if the value is not made of ratings."""
    if (plain := 0 if text == "-1" else cells.as_rating(text)) is not None:
        return [("", plain)]
    text = text[:_LONGEST].casefold()
    if one := _LABELLED.fullmatch(text):
        pairs = [("".join(filter(None, one.group(1, 3, 4, 5))), one[2])]
    elif not _LABEL_LAST.sub("", text):
        pairs = [(label, figure) for figure, label in _LABEL_LAST.findall(text)]
    else:
        text = re.sub("[()]", "", text)
        first = _LEADING.match(text)
        rest = text[first.end() :] if first else text
        pairs = [("", first[1])] if first else []
        pairs = [] if _LABEL_FIRST.sub("", rest) else pairs + _LABEL_FIRST.findall(rest)
    found = [(label.strip(), cells.as_rating(figure)) for label, figure in pairs]
    ratings = [(label, rating) for label, rating in found if rating is not None]
    return ratings if len(ratings) == len(found) else []


def _list_of(label: str, tag: str) -> str:
    """A rating with no other name is FIDE's."""
    name = re.sub("white|black|elo|rating|rtg$", "", tag)
    if named := lists.systems_in(label) or lists.systems_in(name):
        return named[0]
    is_plain = _PLAIN_LABEL.fullmatch(label) and not tag.endswith(_NATIONAL)
    return lists.INTERNATIONAL if is_plain else lists.NATIONAL
