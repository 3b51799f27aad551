"""PGN as a stream of tags and move text, without its comments."""

import re
from collections import deque
from collections.abc import Iterator

from ratingdesk.readers.games.scorelines import means_forfeit
from ratingdesk.readers.sources.document import Document

Tag = tuple[int, str, str | None]
"""Its line, its name in lower case, and its value, which is None if the tag breaks off."""
Token = list[Tag] | str
"""Some tags in a row, or some moves."""

FORFEIT = "{forfeit}"  # stands among the moves for a comment that says so

# Programs forget to escape quotes and backslashes, so only `"]` ends a value.
_VALUE = r'(?:[^"\\]++|\\(?!"\]\s*$).|\\|"(?!\s*+\]))*+'
TAG = re.compile(rf'\s*+\[\s*+(\w{{1,40}})\s*+"({_VALUE})"\s*+\]\s*+')
_PLAIN_TAG = re.compile(r'\[([A-Za-z]{1,40}) "([^"\\]*)"\]')  # as nearly all are; it is quicker
_OPENING = r'\[\s*+(?:([A-Za-z]\w{0,39})\s*+(?:"|$)|$)'
TAG_START = re.compile(rf"\s*+{_OPENING}")
# One mark is missing, but the value is whole.
_SLOPPY_TAG = re.compile(r"""\s*+\[([A-Z]\w{0,39})\s++["']?([^"\[\]]*+)(?:"?\]|")\s*""")
_BRACES = re.compile(r"\{[^}]*+\}")
# A bracket may close the tag on the line before.
_ASIDES = re.compile(rf"(?:[\s\]]++|{_BRACES.pattern}|;.*)*+")
_MOVES = re.compile(rf"(?:[^\[{{;]++|{_BRACES.pattern}|(?!{_OPENING})\[)++")
_BRACE = re.compile(r"[{}]")
_MOST_LINES_IN_TAG = 5
_MOST_TAGS_IN_TOKEN = 100
_MOST_KNOWN_LINES = 30_000
_MOST_LINES_IN_COMMENT = 10_000


class _Lines:
    """Numbered lines that can be put back."""

    def __init__(self, document: Document) -> None:
        self._unread = document.lines(any_length=True)
        self._held: deque[tuple[int, str]] = deque()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        while self._held:
            yield self._held.popleft()
        for line in self._unread:
            yield line
            while self._held:
                yield self._held.popleft()

    def put_back(self, lines: list[tuple[int, str]]) -> None:
        self._held.extendleft(reversed(lines))


def tokens(document: Document) -> Iterator[Token]:
    lines = _Lines(document)
    known: dict[str, tuple[str, str]] = {}  # most lines of tags come again and again
    tags: list[Tag] = []
    for number, line in lines:
        if tag := known.get(line) or _learnt(line, known):
            tags.append((number, tag[0], tag[1]))
            if len(tags) < _MOST_TAGS_IN_TOKEN:
                continue
        if tags:
            yield tags
            tags = []
        if tag or line.startswith("%"):
            continue
        if "[" in line or "]" in line or "{" in line or ";" in line:
            yield from _mixed(number, line, lines)
        else:
            yield line.lstrip()
    if tags:
        yield tags


def _learnt(line: str, known: dict[str, tuple[str, str]]) -> tuple[str, str] | None:
    """The line's tag, if it is nothing else. It is then added to `known`."""
    tag: tuple[str, str] | None
    if found := _PLAIN_TAG.fullmatch(line):
        tag = found[1].lower(), found[2].strip()
    elif "[" not in line or not (tag := _lone_tag(line)):
        return None
    if len(known) == _MOST_KNOWN_LINES:
        known.clear()
    known[line] = tag
    return tag


def _lone_tag(line: str) -> tuple[str, str] | None:
    if found := TAG.fullmatch(line):
        return found[1].lower(), _unescaped(found[2])
    found = _SLOPPY_TAG.fullmatch(line)
    return (found[1].lower(), found[2].strip("' ")) if found else None


def _unescaped(value: str) -> str:
    return (value.replace('\\"', '"').replace("\\\\", "\\") if "\\" in value else value).strip()


def _mixed(number: int, line: str, lines: _Lines) -> Iterator[Token]:
    if (opening := _BRACES.match(line)) and means_forfeit(opening[0]):
        yield FORFEIT
    at = 0
    while (asides := _ASIDES.match(line, at)) and (at := asides.end()) < len(line):
        if found := _MOVES.match(line, at):
            yield _BRACES.sub(" ", found[0])
        elif found := TAG.match(line, at):
            yield [(number, found[1].lower(), _unescaped(found[2]))]
        else:
            if line[at] == "{":
                _pass_comment(lines)
            elif tag := _wrapped_tag(number, line[at:], lines):
                yield [tag]
            return
        at = found.end()


def _wrapped_tag(number: int, text: str, lines: _Lines) -> Tag | None:
    """A tag that its first line does not finish. None if it has not even a name."""
    start = TAG_START.match(text)
    taken = []
    for following in lines:
        taken.append(following)
        if following[1].lstrip().startswith("[") or len(taken) == _MOST_LINES_IN_TAG:
            break
        text = f"{text.rstrip()} {following[1].lstrip()}"
        if found := TAG.match(text):
            lines.put_back([(following[0], text[found.end() :])])
            return number, found[1].lower(), _unescaped(found[2])
    lines.put_back(taken)
    return (number, start[1].lower(), None) if start and start[1] else None


def _pass_comment(lines: _Lines) -> None:
    """It may quote tags. But one that is never closed must not swallow the games after it."""
    since_tag: list[tuple[int, str]] = []
    for number, line in lines:
        if since_tag or TAG.match(line):
            since_tag.append((number, line))
            brace = _BRACE.search(line)
            if (brace and brace[0] == "{") or len(since_tag) > _MOST_LINES_IN_COMMENT:
                break
        if "}" in line:
            since_tag = [(number, line.partition("}")[2])]
            break
    lines.put_back(since_tag)
