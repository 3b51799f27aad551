"""What an import's page remembers of its input, so that the next one can start clean.

The options are out of sight of the paste box, so they hold only for an edit of the same input.
"""

import zlib
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

_CHARACTERS = 20_000  # from the start of an input
_MARKS = 32


def _marks(text: str) -> list[str]:
    """A checksum for each two words in a row, unless they lack a digit, as a site's menus do."""
    words = text[:_CHARACTERS].split()
    pairs = list(map(" ".join, pairwise(words))) or words
    telling = [pair for pair in pairs if any(map(str.isdigit, pair))] or pairs
    return [f"{zlib.crc32(pair.encode(errors='replace')):x}" for pair in dict.fromkeys(telling)]


class EarlierInput(NamedTuple):
    marks: tuple[str, ...]  # a sample
    options: dict[str, str]

    @classmethod
    def of(cls, text: str, options: Mapping[str, object]) -> Self:
        marks = tuple(sorted(_marks(text))[:_MARKS])
        return cls(marks, {name: str(value) for name, value in options.items()})

    @classmethod
    def parse(cls, sent: str) -> Self:
        marks, _, options = sent.partition("?")
        return cls(tuple(marks.split("-")), dict(parse_qsl(options)))

    def __str__(self) -> str:
        return f"{'-'.join(self.marks)}?{urlencode(self.options)}"

    def is_edited_into(self, text: str) -> bool:
        return 2 * len(set(_marks(text)).intersection(self.marks)) >= len(self.marks)
