"""Splits PGN into games, by their tags. Of the moves, only whether each side made one matters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from calculators.games import PLAYED
from calculators.messages import Message
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.games.pgn_tokens import FORFEIT, TAG, Tag, tokens
from ratingdesk.readers.games.scorelines import (
    BOTH_LOST,
    UNFINISHED,
    Scoreline,
    forfeited,
    scoreline,
)
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.sources.document import Document

# A square in any alphabet, which also finds the moves of descriptive notation.
_MOVE_OR_BRACKET = re.compile(r"[()]|[^\W\d][1-8](?:[-x:]?[a-h][1-8])?|o-o(?:-o)?", re.IGNORECASE)
# Not 0-0, which is also castling.
_ENDING = re.compile(r"(?<![0-9/-])(1-0|0-1|(?:1/2|½)-(?:1/2|½|0)|0-(?:1/2|½))\s*$")
# A doubt about any other tag is no reason to leave a game out.
_DECISIVE_TAG = re.compile(r"(white|black)(elo|uscf|rating)?|result|variant")
_ORTHODOX = ("", "standard", "chess", "normal", "from position")
_UNSTATED = ("", "?", "*")
_MOST_MOVE_TEXT = 100_000
_MOST_USUAL_TAGS, _MOST_TAGS = 40, 500


@dataclass(slots=True)
class PgnGame:
    line: int
    tags: dict[str, str] = field(default_factory=dict)  # names in lower case
    moves: str = ""  # without comments, and perhaps cut short
    results: Scoreline = UNFINISHED
    fault: str | None = None  # why it cannot be rated; it may then lack any tag

    def tag(self, name: str) -> str:
        return self.tags.get(name, "")

    @property
    def plies(self) -> int:
        """Of the main line, counted up to two."""
        plies = depth = 0
        for found in _MOVE_OR_BRACKET.finditer(self.moves):
            token = found[0]
            depth += (token == "(") - (token == ")")
            plies += depth == 0 and token != ")"
            if plies == 2:
                break
        return plies


def is_variant(name: str) -> bool:
    return name.lower() not in _ORTHODOX


def recognises(head: list[str]) -> bool:
    """Tags may be wrapped, so each line is tried with the next few."""
    starts = (index for index, line in enumerate(head) if line.lstrip().startswith("["))
    return any(TAG.match(" ".join(head[index : index + 4])) for index in starts)


def games(document: Document) -> Iterator[PgnGame]:
    # Counting first makes the refusal of a whole database quick.
    check_size(0, document.text.count('\n[White "'))
    for count, game in enumerate(_games(document), 1):
        check_size(0, count, game.line)
        yield game


def _games(document: Document) -> Iterator[PgnGame]:
    tags: list[Tag] = []
    moves = last = ""
    for token in tokens(document):
        if isinstance(token, str):
            if tags and token:
                last = token[-20:]
                if len(moves) < _MOST_MOVE_TEXT:
                    moves += token[:_MOST_MOVE_TEXT] + " "
        elif moves:
            yield from _ending_in(tags, moves, last)
            tags, moves, last = token, "", ""
        else:
            tags += token
            if len(tags) > _MOST_TAGS:  # a file without moves must not pile up
                *whole, tags = _parted(tags)
                yield from (_game(each, "", "") for each in whole)
    if tags:
        yield from _ending_in(tags, moves, last)


def _ending_in(tags: list[Tag], moves: str, last: str) -> list[PgnGame]:
    """The game that has these moves, after any before it that have tags alone."""
    values = {name: value for _, name, value in tags if value is not None}
    if len(values) == len(tags) <= _MOST_TAGS:  # as usual: each tag is whole, and comes once
        return [_scored(PgnGame(tags[0][0], values, moves), last)]
    *earlier, own = _parted(tags)
    return [*(_game(each, "", "") for each in earlier), _game(own, moves, last)]


def _parted(tags: list[Tag]) -> Iterator[list[Tag]]:
    """With no moves between games, only a second pair of names shows the next one."""
    own: list[Tag] = []
    names: dict[str, int] = {}  # where in `own` a White or Black awaits the other
    named_at: int | None = None  # where the game got its second name
    for tag in tags:
        if len(own) > _MOST_TAGS:
            yield own
            own, names, named_at = [], {}, None
        own.append(tag)
        if tag[1] in ("white", "black"):
            names[tag[1]] = len(own) - 1
            if len(names) == 2:
                if named_at is not None and not _names_again(own):
                    start = _next_start(own, named_at + 1, min(names.values()))
                    yield own[:start]
                    del own[:start]
                names, named_at = {}, len(own) - 1
    yield own


def _names_again(tags: list[Tag]) -> bool:
    """Whether they are the same two names, written twice before any result."""
    if len(tags) > _MOST_USUAL_TAGS:
        return False
    names = {(name, value) for _, name, value in tags if name in ("white", "black")}
    return len(names) == 2 and not any(name == "result" for _, name, _ in tags)


def _next_start(tags: list[Tag], earliest: int, latest: int) -> int:
    known = {name for _, name, _ in tags[:earliest]}

    def likelihood(index: int) -> tuple[int, bool, bool, bool]:
        line, name, _ = tags[index]
        return line - tags[index - 1][0], name == "event", name == tags[0][1], name in known

    return max(range(earliest, latest + 1), key=likelihood)


def _game(tags: list[Tag], moves: str, last: str) -> PgnGame:
    game = PgnGame(tags[0][0], moves=moves)
    for _, name, value in tags:
        if value is None or game.tags.setdefault(name, value) != value:
            game.fault = game.fault or _settle_tag(game, name, value)
    return _scored(game, last)


def _scored(game: PgnGame, last: str) -> PgnGame:
    """`last` is the very end of the move text."""
    if "white" not in game.tags or "black" not in game.tags:
        game.fault = game.fault or Message("The White or Black tag is missing.")
    game.fault = game.fault or _settle_result(game, last)
    return game


def _settle_tag(game: PgnGame, name: str, value: str | None) -> str | None:
    """For one that breaks off, or is written again with another value. Gives the fault, if any."""
    if value is not None and game.tags[name] in _UNSTATED:
        game.tags[name] = value
        return None
    if value in _UNSTATED or not _DECISIVE_TAG.fullmatch(name):
        return None
    if value is None:
        return Message("The tag {tag} is not complete.", tag=quoted(name))
    return Message(
        "One tag is written twice, as {first} and as {second}.",
        first=quoted(game.tags[name]),
        second=quoted(value),
    )


def _settle_result(game: PgnGame, last: str) -> str | None:
    """Gives the fault, if any."""
    ending = found[1] if (found := _ENDING.search(last)) else ""
    if (stated := game.tags.get("result", "")) in _UNSTATED:
        stated = ending
    results = scoreline(stated)
    if results is None:
        return Message("{text} is not a result like 1-0, 0-1 or 1/2-1/2.", text=quoted(stated))
    if ending and ending != stated and results[0] in PLAYED and scoreline(ending) != results:
        return Message(
            "The Result tag says {stated}, but the moves end {ending}.",
            stated=quoted(stated),
            ending=quoted(ending),
        )
    is_forfeit = (results == BOTH_LOST or FORFEIT in game.moves) and game.plies < 2
    game.results = forfeited(results) if is_forfeit else results
    return None
