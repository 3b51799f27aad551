"""Games as Lichess's and Chess.com's APIs give them, each with the tags of its PGN export."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.scorelines import UNFINISHED, Scoreline, scoreline
from ratingdesk.readers.limits import check_size

# Above it, a browser may have copied its own "Pretty-print".
_OPENING = re.compile(r'\A[^\[{]{0,40}((?:\[\s*+){0,2}\{\s*+"\w{1,40}"\s*+:)')
# What holds the games together, be it one to a line, a list, or archives one after another.
_BETWEEN = re.compile(r'(?:[\s\ufeff\x1a,\[\]}]++|\{\s*+"games"\s*+:\s*+\[)*+')
_DAMAGED = Message("It is cut short or damaged.")
_NO_GAMES = Message("We found no games in this.")
_MOST_DAMAGED = 20  # to find where an error is takes as long as reading up to it
_LONGEST_VALUE = 200
_NOT_ENDED = ("", "created", "started", "aborted", "noStart", "unknownFinish")
_MILLISECONDS_FROM, _LAST_SECOND = 10**11, 4 * 10**9
_SIDES = ("white", "black")


def recognises(text: str) -> bool:
    return bool(_OPENING.match(text))


def games(text: str) -> Iterator[PgnGame]:
    """One at a time, so that a long archive takes little more memory than its text."""
    count = 0
    for line, value in _values(text):
        if value is None:
            yield PgnGame(line, fault=_DAMAGED)
        elif tagged := game(value, line):
            check_size(0, count := count + 1, line)
            yield tagged
    if not count:
        raise UnreadableError(_NO_GAMES)


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each with its line. None for one that is not JSON."""
    decoder, opening = json.JSONDecoder(strict=False), _OPENING.match(text)
    at = opening.start(1) if opening else 0
    line, counted, damaged, found = 1, 0, 0, 0
    while (gap := _BETWEEN.match(text, at)) and (at := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        check_size(0, found := found + 1, line)
        try:
            value, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError):
            if (damaged := damaged + 1) > _MOST_DAMAGED:
                raise UnreadableError(_DAMAGED, line) from None
            value, at = None, text.find("\n{", at) + 1 or len(text)
        yield line, value


def game(value: object, line: int = 0) -> PgnGame | None:
    """Of one object of either site's. None if it is no game."""
    if not isinstance(value, dict):
        return None
    if _has_sides(value.get("players")):
        return _of_lichess(value, line)
    return _of_chesscom(value, line) if _has_sides(value) else None


def _has_sides(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(side), dict) for side in _SIDES)


def _text(value: object, *path: str) -> str:
    """Every field is optional."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return str(value)[:_LONGEST_VALUE].strip() if isinstance(value, str | int | float) else ""


def time_tags(stamp: str) -> dict[str, str]:
    """From the seconds or milliseconds since 1970. Empty for anything else."""
    if not re.fullmatch(r"[0-9]{10,13}(?:\.[0-9]+)?|1[.,][0-9]{1,12}[eE]\+?(?:09|12)", stamp):
        return {}
    seconds = float(stamp.replace(",", "."))
    seconds /= 1000 if seconds >= _MILLISECONDS_FROM else 1
    if seconds > _LAST_SECOND:
        return {}
    day, _, time = datetime.fromtimestamp(int(seconds), UTC).isoformat().partition("T")
    return {"utcdate": day, "utctime": time[:8]}


def _won_by(side: str) -> Scoreline:
    return scoreline({"white": "1-0", "black": "0-1"}.get(side, "draw")) or UNFINISHED


def _of_lichess(value: object, line: int) -> PgnGame:
    speed, initial = _text(value, "speed") or _text(value, "perf"), _text(value, "clock", "initial")
    clock = f"{initial}+{_text(value, 'clock', 'increment') or 0}" if initial else ""
    tags = {
        "site": "lichess.org",
        "event": f"{'casual' if _text(value, 'rated') == 'False' else 'rated'} {speed} game",
        "timecontrol": "-" if speed == "correspondence" else clock,
        "variant": _text(value, "variant").replace("fromPosition", "from position"),
        "fen": _text(value, "initialFen"),
        **time_tags(_text(value, "createdAt")),
    }
    for side in _SIDES:
        level = _text(value, "players", side, "aiLevel")
        names = (("user", "name"), ("user", "id"), ("userId",))
        name = next(filter(None, (_text(value, "players", side, *each) for each in names)), "")
        tags[side] = name or (f"lichess AI level {level}" if level else "Anonymous")
        tags[f"{side}elo"] = _text(value, "players", side, "rating")
        tags[f"{side}title"] = _text(value, "players", side, "user", "title")
        if change := _text(value, "players", side, "ratingDiff"):
            tags[f"{side}ratingdiff"] = change
    winner = _text(value, "winner")
    is_over = winner or _text(value, "status") not in _NOT_ENDED or "whiteratingdiff" in tags
    return PgnGame(line, tags, results=_won_by(winner) if is_over else UNFINISHED)


def _of_chesscom(value: object, line: int) -> PgnGame:
    # Its class is the rating that a game went to, whatever the bounds were at the time.
    speed = _text(value, "time_class")
    tags = {
        "site": "chess.com",
        "event": f"{'casual' if _text(value, 'rated') == 'False' else 'rated'} {speed} game",
        "timecontrol": "-" if speed == "daily" else "" if speed else _text(value, "time_control"),
        "variant": _text(value, "rules"),
        "fen": _text(value, "initial_setup"),
        **time_tags(_text(value, "end_time")),
    }
    for side in _SIDES:
        tags[side] = _text(value, side, "username")
        tags[f"{side}elo"] = _text(value, side, "rating")
    endings = {side: _text(value, side, "result") for side in _SIDES}
    winner = next((side for side in _SIDES if endings[side] == "win"), "")
    is_over = winner or all(endings.values())
    return PgnGame(line, tags, results=_won_by(winner) if is_over else UNFINISHED)
