"""One input as text, and its clean, numbered lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, compress, islice

import chardet

from calculators.messages import Message
from calculators.words import grouped
from ratingdesk import waiting
from ratingdesk.readers.errors import TooLargeError, UnreadableError
from ratingdesk.readers.limits import MAX_LINE_LENGTH, MAX_LINES

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254"),
)
_DECLARED = re.compile(rb"(?i)<meta[^<>]{0,200}charset=[\"']?(?:windows-125|iso-8859-|koi8-)")
_OPENING = 4000  # bytes
_PLAIN = (
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | {"\u02dd": "½"}  # Windows-1250 lacks a half, and has that accent in its place
)
_LINE_END = re.compile(r"\r\n?|\n|\Z")
# Composing takes quadratic time in a run of combining marks, so it is given short pieces.
_ACCENTED = re.compile(r"[A-Za-z]?[^\x00-\x7f]{1,100}")
_HEAD_LINES = 1000
_BLOCK = 50_000  # characters that are cleaned and split at a time


def decoded(data: bytes) -> str:
    """A page may be in any code page that it declares. Browsers take ISO-8859-1 for Windows'."""
    allowed = None if _DECLARED.search(data, 0, _OPENING) else _ENCODINGS
    encoding = chardet.detect(data, include_encodings=allowed, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise UnreadableError(
            Message(
                "This is not text or a spreadsheet. Copy the games and paste them, or save them "
                "as CSV."
            )
        )
    return data.decode("cp1252" if encoding == "ISO-8859-1" else encoding, "replace")


class Document:
    def __init__(self, text: str, is_page: bool = False) -> None:
        if max(text.count("\n"), text.count("\r")) > MAX_LINES:
            raise TooLargeError(
                Message("That is more than the limit of {limit} lines.", limit=grouped(MAX_LINES))
            )
        self.text = text
        self.is_page = is_page  # made from a whole web page

    def lines(self, any_length: bool = False) -> Iterator[tuple[int, str]]:
        """Those that are not blank."""
        numbered = chain.from_iterable(self._blocks())
        return numbered if any_length else map(_not_too_long, numbered)

    def _blocks(self) -> Iterator[Iterator[tuple[int, str]]]:
        start, number = 0, 1
        while start < len(self.text) and (end := _LINE_END.search(self.text, start + _BLOCK)):
            waiting.visit().give_way()
            block = self.text[start : end.end()].replace("\r\n", "\n").replace("\r", "\n")
            block = _plain(block).removesuffix("\n")
            lines = block.split("\n")
            # DOS programs end a file with Ctrl-Z, and a mail's reply marks the lines it quotes.
            if "\x1a" in block or "> " in block:
                lines = [line.rstrip("\x1a").removeprefix("> ") for line in lines]
            yield compress(enumerate(lines, number), map(str.strip, lines))
            start, number = end.end(), number + len(lines)

    @cached_property
    def head(self) -> list[str]:
        """Enough lines to tell the format by."""
        lines = islice(self.lines(any_length=True), _HEAD_LINES)
        return [line[:MAX_LINE_LENGTH] for _, line in lines]


def _not_too_long(numbered: tuple[int, str]) -> tuple[int, str]:
    if len(numbered[1]) > MAX_LINE_LENGTH:
        limit = grouped(MAX_LINE_LENGTH)
        problem = Message("The limit is {limit} characters a line.", limit=limit)
        raise TooLargeError(problem, numbered[0])
    return numbered


def _plain(text: str) -> str:
    if text.isascii():
        return text
    if not unicodedata.is_normalized("NFC", text):
        text = _ACCENTED.sub(_composed, text)
    for mark, plain in _PLAIN.items():
        text = text.replace(mark, plain)
    return text


def _composed(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found[0])
