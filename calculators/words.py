"""Numbers and lists as they read in a sentence."""

from collections.abc import Sequence
from functools import lru_cache

from calculators.messages import Figure, Listing, Message, Plural, Sentences

MINUS = "\N{MINUS SIGN}"


def trimmed(value: float) -> str:
    """At most two decimals, and none that say nothing."""
    text = f"{value:.2f}".rstrip("0").rstrip(".")
    return Figure("0" if text == "-0" else text.replace("-", MINUS))


@lru_cache(maxsize=2048)  # FIDE's changes come from a small set
def signed(value: float) -> str:
    text = trimmed(value)
    return Figure(f"+{text}") if value > 0 and text != "0" else text


def fixed(value: float, decimals: int = 2) -> str:
    return Figure(f"{value:.{decimals}f}")


def grouped(number: int) -> str:
    """150000 reads 150,000."""
    return Figure(f"{number:,}")


@lru_cache(maxsize=128)
def halves(score: float) -> str:
    """4.5 reads 4½."""
    whole = int(score)
    if score == whole:
        return str(whole)
    return f"{whole}½" if whole else "½"


def points(score: float) -> str:
    """A half has sentences of its own, since gettext picks a plural by whole numbers."""
    whole = int(score)
    if score == whole:
        return Plural("{count} point", "{count} points", whole)
    return Plural("{count}½ points", "{count}½ points", whole) if whole else Message("½ point")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return Listing(items, joiner)


def dotted(*facts: str | None) -> str:
    """Round 5 · Board 12. Those that are None or empty are left out."""
    parted = [part for fact in facts if fact for part in ("·", fact)]
    return Sentences(*parted[1:])
