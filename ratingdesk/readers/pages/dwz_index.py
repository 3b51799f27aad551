"""The index that German tables print after a DWZ, as in 2080-16.

It is taken out before a table is read, as it would pass for a round or a score, and then handed to
the player whose rating and name are on its line.
"""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import islice, product

from ratingdesk.readers.model import Entry, Tournament
from ratingdesk.readers.sources.grid import Lines, most
from ratingdesk.readers.values import cells

_HEADING = re.compile(r"\b[dnt]wz", re.IGNORECASE)
_ANY_HEADING = re.compile(r"\b([dnt]wz|rating|rtg|wertung|gegner|opponent)", re.IGNORECASE)
_DATED = re.compile("dat[eu]|mon(th|at)", re.IGNORECASE)
_MONTH = re.compile("(19|20)[0-9]{2}-([1-9]|1[0-2])")
_INDEXED = re.compile(
    r"(?<![^\s;,|\"])(?P<rating>[0-9]{3,4})(?P<dash> {0,2}- {0,2})(?P<index>[1-9][0-9]{0,2})"
    r"(?![^\s;,|\"]|,[05]\s)"
)
_CELL_ENDS = ("", "\t", ";", "|", '"')
_RATED_ROW = re.compile(r"\s*[0-9]{1,4}\b.*\b[0-9]{4}\b")
_WORD = re.compile(r"[^\W\d_]+")
_OWN_LABEL = "dwz"
_ANY_LINE = ""  # stands among the words of each
_HIGHEST_INDEX = 999
_MOST_ON_A_LINE = 4  # a game's two players, before it and after


def stated_index(cell: str) -> int:
    """0 if there is none."""
    index = cells.whole(cell) or 0
    return index if 0 < index <= _HIGHEST_INDEX else 0


class PrintedIndexes:
    def __init__(self, lines: Lines, are_expected: bool) -> None:
        heading = _ANY_HEADING if are_expected else _HEADING
        self.plain_lines = lines
        self._found: dict[tuple[int, str], set[tuple[int, int]]] = defaultdict(set)
        start = next((at for at, (_, text) in enumerate(lines) if heading.search(text)), None)
        if start is None:
            return
        texts = [text for _, text in islice(lines, start, None)]
        self._has_dates = any(_DATED.search(text) for text in texts if heading.search(text))
        # Between spaces, "1800 - 1" may also be a rating and a bye.
        self._is_usual = most(_INDEXED.search(text) for text in texts if _RATED_ROW.match(text))
        self.plain_lines = [*lines[:start], *((n, self._plain(n, t)) for n, t in lines[start:])]

    def _plain(self, number: int, text: str) -> str:
        printed = list(islice(filter(self._is_index, _INDEXED.finditer(text)), _MOST_ON_A_LINE))
        if not printed:
            return text
        for found, word in product(printed, {_ANY_LINE, *_words(text)}):
            self._found[int(found["rating"]), word].add((number, int(found["index"])))
        # Spaces keep the columns of a table that is lined up with them.
        return _INDEXED.sub(
            lambda each: each["rating"].ljust(len(each[0])) if self._is_index(each) else each[0],
            text,
        )

    def _is_index(self, found: re.Match[str]) -> bool:
        if found["dash"] == "-":
            return not (self._has_dates and _MONTH.fullmatch(found[0]))
        return self._is_usual or found.string[found.start() - 1 : found.start()] in _CELL_ENDS

    def handed_out(self, tournament: Tournament) -> Tournament:
        if not self._found:
            return tournament
        entries = []
        for place, entry in enumerate(tournament.entries):
            index = self._index_of(entry, _words(entry.name or ""))
            if not index and place == tournament.facts.subject:
                index = self._index_of(entry, {_OWN_LABEL}) or self._in_own_column(entry)
            entries.append(
                entry._replace(facts=(*entry.facts, ("index", index))) if index else entry
            )
        return replace(tournament, entries=tuple(entries))

    def _in_own_column(self, entry: Entry) -> int | None:
        """In a sheet that does not name its player. An opponent may have the same rating."""
        equals = sum(game.opponent == entry.rating for game in entry.games)
        printed = len(self._found.get((entry.rating or 0, _ANY_LINE), ()))
        return self._index_of(entry, {_ANY_LINE}) if printed > equals else None

    def _index_of(self, entry: Entry, words: set[str]) -> int | None:
        """From the lines that hold the rating and all these words, if they agree."""
        each = sorted((self._found.get((entry.rating or 0, w), set()) for w in words), key=len)
        indexes = {index for _, index in set.intersection(*each)} if each else set()
        return indexes.pop() if len(indexes) == 1 else None


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
