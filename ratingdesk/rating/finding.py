"""Which of an event's players a visitor asks for. static/scripts/table.js does the same."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from calculators.fide.norms.rules import ALL_TITLES
from calculators.messages import Message
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.ratinglist import names

FILTERS = {
    "fed": Message("Federation"),
    "club": Message("Club"),
    "title": Message("Title"),
    "section": Message("Section"),
    "age": Message("Age"),
}
AGE_GROUPS = {
    **{f"u{age}": Message("Under {age}", age=age) for age in range(8, 21, 2)},
    **{f"s{age}": Message("{age} and over", age=age) for age in (50, 65)},
}
_LONGEST_SEARCH = 2000
_SHORT_WORD = 3  # letters; such a word must start one of the name's
_ANY_TITLE, _NO_TITLE = "any", "none"


def _words(text: str) -> list[str]:
    return [names.without_umlauts(word) for word in names.words(text)]


class Search(NamedTuple):
    names: str
    filters: Mapping[str, str]  # a value, or nothing, for each of `FILTERS`


class Finder:
    def __init__(self, players: Sequence[ImportedPlayer], search: Search, year: int) -> None:
        self._players, self._year = players, year
        self.search, self.chosen = search.names[:_LONGEST_SEARCH], dict(search.filters)
        self.is_active = bool(self.search.strip() or any(self.chosen.values()))
        self._missed: list[str] = []

    def key(self, player: ImportedPlayer) -> str:
        return " ".join(["", *_words(player.name or ""), str(player.fide_id or "")]).rstrip()

    def values(self, name: str, player: ImportedPlayer) -> list[str]:
        """Those of a filter that let this player through."""
        if name == "title":
            return [player.title, _ANY_TITLE] if player.title else [_NO_TITLE]
        if name == "age":
            age = self._year - player.entry.born if player.entry.born else player.entry.age
            return [] if age is None else _age_groups(age)
        value = {"fed": player.fed, "club": player.entry.club, "section": player.section}[name]
        return [value] if value else []

    def tags(self, player: ImportedPlayer) -> str:
        """For the script."""
        found = (f"{name}={each}|" for name in self.offered for each in self.values(name, player))
        return "|" + "".join(found)

    @cached_property
    def offered(self) -> dict[str, dict[str, str]]:
        """The choices of each filter that can tell these players apart, or that is in use."""
        offered = {}
        for name, chosen in self.chosen.items():
            kinds = dict.fromkeys(tuple(self.values(name, each)) for each in self._players)
            found = dict.fromkeys(value for kind in kinds for value in kind)
            if chosen:
                self.chosen[name] = next((v for v in found if v.lower() == chosen.lower()), chosen)
                found[self.chosen[name]] = None
            if len(kinds) > 1 or chosen:
                offered[name] = _labelled(name, list(found))
        return offered

    @cached_property
    def hidden(self) -> set[int]:
        if not self.is_active:
            return set()
        named = self._named
        wanted = [(name, self.chosen[name]) for name in self.offered if self.chosen[name]]
        return {
            each.place
            for each in self._players
            if (named is not None and each.place not in named)
            or any(value not in self.values(name, each) for name, value in wanted)
        }

    def shown(self, players: Iterable[ImportedPlayer]) -> list[ImportedPlayer]:
        return [each for each in players if each.place not in self.hidden]

    @property
    def missed(self) -> list[str]:
        """What was searched for and fits nobody."""
        return [] if self._named is None else self._missed

    @cached_property
    def _named(self) -> set[int] | None:
        if not _words(self.search):
            return None
        return {place for group in re.split(r"[;\n]", self.search) for place in self._group(group)}

    @cached_property
    def _keys(self) -> list[tuple[int, str]]:
        return [(each.place, self.key(each)) for each in self._players]

    def _group(self, text: str) -> Iterator[int]:
        """A comma parts two players, unless the words on both sides of it fit one."""
        parts = [part.strip() for part in text.split(",") if _words(part)][::-1]
        while parts:
            part = parts.pop()
            if parts and (found := self._fitting(_words(f"{part} {parts[-1]}"))):
                parts.pop()
            elif not (found := self._fitting(_words(part))):
                singly = [self._fitting([word]) for word in _words(part)]
                found = [place for each in singly for place in each] if all(singly) else []
            if not found:
                self._missed.append(part)
            yield from found

    def _fitting(self, words: list[str]) -> list[int]:
        found = self._keys
        for word in words:
            needle = word if len(word) > _SHORT_WORD else f" {word}"
            found = [each for each in found if needle in each[1]]
        return [place for place, _ in found]


def _age_groups(age: int) -> list[str]:
    """By FIDE's reckoning: the age reached in the year of play."""
    return [
        group
        for group in AGE_GROUPS
        if (age <= int(group[1:]) if group.startswith("u") else age >= int(group[1:]))
    ]


def _labelled(name: str, values: list[str]) -> dict[str, str]:
    if name == "age":
        return {group: label for group, label in AGE_GROUPS.items() if group in values}
    if name == "title":
        labels = {_ANY_TITLE: Message("Any title"), _NO_TITLE: Message("No title")}
        order = dict.fromkeys([*labels, *ALL_TITLES, *values])
        return {value: labels.get(value, value) for value in order if value in values}
    return {value: value for value in (values if name == "section" else sorted(values))}
