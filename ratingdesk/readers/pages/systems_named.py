"""Which rating systems a card or crosstable is for, by its headings, titles and federations."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from calculators.systems import SYSTEMS, default_system
from ratingdesk.readers.model import Facts, Options, Tournament

# What a column of ratings may hold, where its heading names none of our national systems.
FIDES, SOME_NATIONS, UNSTATED = "FIDE's", "national", "unstated"
_AT_HOME = {"GER": "dwz", "USA": "uscf", "CAN": "cfc"}
_FIDE = re.compile(r"\b(fide|elo)\b")


def named_in(text: str) -> list[str]:
    """The national systems."""
    text = text.casefold()
    return [
        key
        for key, system in SYSTEMS.items()
        if any(re.search(rf"\b{word}\b", text) for word in system.reading.rating_column)
    ]


def home(facts: Facts, federations: Iterable[str | None]) -> str | None:
    """The host, or else the federation with most players."""
    usual = (code for code, _ in Counter(filter(None, federations)).most_common(1))
    return facts.host or next(usual, None)


def is_at_home(options: Options, federation: str | None) -> bool:
    """Whether the chosen system is that federation's."""
    return options.system is not None and options.system.key == _AT_HOME.get(federation or "")


def with_systems(
    tournament: Tournament,
    held: Collection[str],
    titles: Sequence[str],
    federation: str | None,
    options: Options,
) -> Tournament:
    """`held` is what its columns of ratings hold."""
    titled = named_in(" ".join(titles))
    national = [key for key in SYSTEMS if key in held]
    if SOME_NATIONS in held and not national:
        at_home = [key for code, key in _AT_HOME.items() if federation in (code, None)]
        national = titled or at_home
    has_fides = FIDES in held or (UNSTATED in held and len(held) > 1)
    if len(national) == 1 and not has_fides:
        named = national
    elif set(held) == {FIDES} or _FIDE.search(" ".join(titles).casefold()):
        named = []
    else:
        named = [key for key in titled if key in national or not national]
    read_as = options.system or default_system()
    holds = [*([default_system().key] if has_fides else []), *national]
    facts = replace(
        tournament.facts,
        named_system=named[0] if len(named) == 1 else None,
        other_systems=tuple(key for key in holds if key != read_as.key),
    )
    return replace(tournament, facts=facts)
