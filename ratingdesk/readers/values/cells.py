"""The values that turn up in every format."""

import re
from typing import NamedTuple

from calculators.fide.norms.rules import ALL_TITLES
from calculators.games import MAX_RATING, Result
from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError, quoted

SCORES = {
    **dict.fromkeys(("1", "1.0", "1,0", "1.00", "1,00"), Result.WIN),
    **dict.fromkeys(("½", "=", "1/2", ".5", "0.5", "0,5", "0.50", "0,50"), Result.DRAW),
    **dict.fromkeys(("0", "0.0", "0,0", "0.00", "0,00"), Result.LOSS),
}
BYES = {Result.WIN: Result.FULL_BYE, Result.DRAW: Result.HALF_BYE, Result.LOSS: Result.ZERO_BYE}
FORFEITS = {"+": Result.FORFEIT_WIN, "-": Result.FORFEIT_LOSS}
NO_RATING = frozenset((
    "", "-", "--", "?", "unrated", "unr", "unr.", "ur", "nr", "n/a", "#n/a", "na", "none", "null",
    "nnnn",
))  # fmt: skip
LOWEST_RATING = 100  # no list goes lower, so a smaller number is something else

# In full, as FIDE's old lists wrote them, and as the French federation does.
_TITLES = {
    **{title.casefold(): title for title in ALL_TITLES},
    **dict(zip(("g", "m", "f", "c", "wg", "wm", "wf", "wc"), ALL_TITLES, strict=True)),
    **{"gf": "WGM", "mf": "WIM", "ff": "WFM", "cf": "WCM"},
}
_OTHER_TITLES = re.compile(r"a[gifc]m|[gf]f|w?[nl]m|[fwi]{0,2}m[fknc]?|i{1,3}|i?v|[кмг]м?с?|\d?\+*")
_WHOLE = re.compile(r"(-?[0-9]{1,9}|[1-9][,.' ][0-9]{3})(?:[.,]0{1,2})?")
_MARKED_RATING = re.compile(
    r"(?P<value>[0-9]{3,4}|unr\.?|unrated) ?(?:(?P<list>[fnep])|[p/] ?(?P<played>[0-9]{1,2}))?"
    r"(?: ?(?:->|→|⇒) ?[0-9]{3,4}(?:[p/][0-9]{1,2})?)?"
)
_FIDE_ID = re.compile(r"([0-9]{1,11}|[0-9]{1,3}(?:[,.' ][0-9]{3}){1,3})(?:[.,]0{1,2})?")
_SEXES = {
    **dict.fromkeys(("f", "w", "female", "ж"), "f"),
    **dict.fromkeys(("m", "male", "м"), "m"),
}
_TITLED = re.compile(r"(W?[GIFCN]M|A[GIFC]M) +(\S.*[ ,].*)")
_UNDER = re.compile(r"(?:[ugb]|sub|s|до)[ -]?([0-9]{1,2})[a-z]?")
# The French federation's categories, each with the age that it is under.
_FRENCH_GROUPS = {"ppo": 8, "pou": 10, "pup": 12, "ben": 14, "min": 16, "cad": 18}
_FRENCH_GROUP = re.compile(r"(ppo|pou|pup|ben|min|cad|jun|sen|sep|vet)([mf])")
_OLDEST_GROUP = 18
_DECIMAL = re.compile(r"[+-]?[0-9]{0,4}[.,]?[0-9]{1,17}")


def whole(cell: str) -> int | None:
    """Also as spreadsheets write it: 1650.0 or 1,650."""
    if cell.isdigit() and cell.isascii() and len(cell) < 10:
        return int(cell)
    found = _WHOLE.fullmatch(cell)
    return int(re.sub("[,.' ]", "", found[1])) if found else None


def decimal(cell: str) -> float | None:
    """A change or a score; nothing of that kind reaches 10,000."""
    cell = cell.replace("½", ".5")
    value = float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else None
    return value if value is not None and abs(value) <= 9999 else None


def as_rating(cell: str) -> int | None:
    """0 for no rating; None if the cell is not a rating at all."""
    if cell.casefold() in NO_RATING:
        return 0
    value = whole(cell.rstrip("*? "))
    return value if value == 0 or (value and LOWEST_RATING <= value <= MAX_RATING) else None


class ListedRating(NamedTuple):
    value: int
    is_national: bool = False
    played: int | None = None  # while it is provisional


def listed_rating(cell: str) -> ListedRating | None:
    """Also as crosstables mark it: 2034 F, 1399 N and 1199 E in France, 1400P6, (1500)."""
    if (value := as_rating(cell)) is not None:
        return ListedRating(value)
    found = _MARKED_RATING.fullmatch(cell.casefold().removeprefix("(").removesuffix(")"))
    if not found or (value := as_rating(found["value"])) is None:
        return None
    played = found["played"]
    return ListedRating(value, found["list"] in ("n", "e"), int(played) if played else None)


def rating(cell: str, line: int) -> int:
    value = as_rating(cell)
    if value is None:
        raise UnreadableError(
            Message(
                "{cell} is not a rating. Use {low} to {high}, or 0 for none.",
                cell=quoted(cell),
                low=LOWEST_RATING,
                high=MAX_RATING,
            ),
            line,
        )
    return value


def listed(cell: str, line: int) -> ListedRating:
    return listed_rating(cell) or ListedRating(rating(cell, line))


def k_factor(cell: str, line: int) -> int | None:
    """A K of 0 is a missing one."""
    value = 0 if cell.casefold() in NO_RATING else whole(cell)
    if value is None or not 0 <= value <= 100:
        raise UnreadableError(
            Message("{cell} is not a K. Use 1 to 100, or leave it blank.", cell=quoted(cell)), line
        )
    return value or None


def performance(cell: str) -> int | None:
    value = whole(cell)
    return value if value and abs(value) <= 9999 else None


def title(cell: str) -> str | None:
    """FIDE's titles alone; national and online ones count for nothing here."""
    return _TITLES.get(cell.casefold())


def titled(cell: str, name: str) -> tuple[str | None, str]:
    """The title, from its own cell or from the start of the name, and the name without it."""
    found = None if cell else _TITLED.fullmatch(name)
    return (title(found[1]), found[2]) if found else (title(cell), name)


def is_title(cell: str) -> bool:
    return bool(title(cell) or _OTHER_TITLES.fullmatch(cell.casefold()))


def federation(cell: str) -> str | None:
    return cell.upper() if len(cell) == 3 and cell.isascii() and cell.isalpha() else None


def fide_id(cell: str) -> int | None:
    """Also as spreadsheets write it: 1503014.0 or 1,503,014."""
    found = _FIDE_ID.fullmatch(cell)
    return (int(re.sub("[,.' ]", "", found[1])) or None) if found else None


def sex(cell: str) -> str | None:
    return _SEXES.get(cell.casefold())


def age(cell: str) -> int | None:
    value = whole(cell)
    return value if value and 2 < value < 110 else None


def age_group(cell: str) -> tuple[int | None, str | None]:
    """For a junior's group like U18, an age that is within it in any month; and the sex."""
    text = cell.casefold()
    french, under = _FRENCH_GROUP.fullmatch(text), _UNDER.fullmatch(text)
    limit = _FRENCH_GROUPS.get(french[1], 0) if french else int(under[1]) if under else 0
    return limit - 1 if 5 < limit <= _OLDEST_GROUP else None, french[2] if french else None


def year(cell: str) -> int | None:
    found = re.search(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])", cell)
    return int(found[0]) if found else None
