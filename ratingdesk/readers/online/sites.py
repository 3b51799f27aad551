"""What Lichess's and Chess.com's own exports say about a game."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache, lru_cache

from calculators.games import BOT, Colour, Result, Skip
from ratingdesk.readers.games.pgn_syntax import PgnGame, is_variant
from ratingdesk.readers.games.record import GameRecord, Side
from ratingdesk.readers.values import cells

# The longest estimated duration of each speed, in seconds: the clock plus forty increments.
_DURATIONS = {
    "lichess": ((29, "ultrabullet"), (179, "bullet"), (479, "blitz"), (1499, "rapid")),
    "chesscom": ((179, "bullet"), (599, "blitz")),
}
KEYS = tuple(_DURATIONS)
_SLOWEST = {"lichess": "classical", "chesscom": "rapid"}
_BY_THE_DAY = {"lichess": "correspondence", "chesscom": "daily"}
_TEN_MINUTES_RAPID_SINCE = datetime(2020, 9, 10)  # on Chess.com; they were blitz until then
_CLOCK = re.compile(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?")
_NAMED_SPEED = re.compile(r"\b(ultrabullet|bullet|blitz|rapid|classical)\b")
_LICHESS_EVENT = re.compile(rf"(?:rated|casual) {_NAMED_SPEED.pattern} (?:game$|tournament http)")
_DAY = re.compile(r"(20[0-9]{2})[./-]([0-9]{1,2})[./-]([0-9]{1,2})\b")
_TIME = re.compile(r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?")
_PACIFIC = {"PST": 8 * 3600, "PDT": 7 * 3600}  # seconds behind UTC
_FEWEST_SECONDS = 60  # a smaller figure on a typed clock is minutes
_DAY_SECONDS = 24 * 3600
_START = "rnbqkbnr/pppppppp/8/8/8/8/pppppppp/rnbqkbnr w"
_BOARD_TAGS = ("whitefideid", "blackfideid", "broadcastname", "studyname")
_CASUAL = re.compile(r"\b(casual|unrated|computer|bot|coach)\b")
_LICHESS_GAME = re.compile(r"lichess\.org(/\w{1,12}(/white|/black)?)?/?$")
_MOST_SIDES_KEPT = 10_000  # the owner's recur, with a few hundred ratings and three results


def site(game: PgnGame) -> str | None:
    """None for an over-the-board game, which includes these sites' broadcasts."""
    if not game.tags.keys().isdisjoint(_BOARD_TAGS):
        return None
    where = game.tag("site").lower()
    if "whiteratingdiff" in game.tags or _LICHESS_GAME.search(where):
        return "lichess"
    is_event = "/events" in where + game.tag("link")
    return "chesscom" if "chess.com" in where and not is_event else None


def record_reader() -> Callable[[PgnGame, str], GameRecord]:
    """For the games of one file, each with its site. Most values repeat, and are read once."""
    read_rating, read_change, read_day = cache(cells.as_rating), cache(_change), cache(_day)
    read_speed, read_skip = cache(_speed), cache(_skip)

    @lru_cache(_MOST_SIDES_KEPT)
    def side(name: str, rating: str, change: str, title: str, result: Result | None) -> Side:
        account = name.casefold()  # the sites ignore case
        name = account if account == name else name  # one string, not two
        title = BOT if title.upper() == BOT or account.startswith("lichess ai ") else ""
        return Side(name, account, read_rating(rating) or 0, result, title, read_change(change))

    def record(game: PgnGame, site: str) -> GameRecord:
        tags, (first, second) = game.tags, game.results
        tag = tags.get
        white = side(
            tag("white", ""),
            tag("whiteelo", ""),
            tag("whiteratingdiff", ""),
            tag("whitetitle", ""),
            first,
        )
        black = side(
            tag("black", ""),
            tag("blackelo", ""),
            tag("blackratingdiff", ""),
            tag("blacktitle", ""),
            second,
        )
        event, variant, when = tag("event", ""), tag("variant", ""), _time(tags, site, read_day)
        has_change = "whiteratingdiff" in tags or "blackratingdiff" in tags
        is_old = bool(when and when < _TEN_MINUTES_RAPID_SINCE)
        return GameRecord(
            game.line,
            (white, black),
            None if _has_set_position(tag("fen", ""), variant) else Colour.WHITE,
            read_skip(site, event, variant, has_change),
            when,
            read_speed(site, event, tag("timecontrol", ""), is_old),
        )

    return record


def _change(text: str) -> int | None:
    change = cells.decimal(text)
    return None if change is None else round(change)


def _speed(site: str, event: str, control: str, is_old: bool) -> str | None:
    # Lichess names the rating that a game went to, and has moved the bounds over the years.
    if site == "lichess" and (named := _LICHESS_EVENT.match(event.lower())):
        return named[1]
    if clock := _CLOCK.fullmatch(control):
        seconds = int(clock[1]) + 40 * int(clock[2] or 0)
        if site == "chesscom" and 600 <= seconds < 900 and is_old:
            return "blitz"
        return next((name for most, name in _DURATIONS[site] if seconds <= most), _SLOWEST[site])
    if control == "-" or "/" in control or "day" in control:
        return _BY_THE_DAY[site]
    named = _NAMED_SPEED.search(event.lower())
    return named[1] if named else None


def typed_speed(site: str, control: str) -> str | None:
    """Of a speed's name, or of a clock as people write it: 3+2 as well as 180+2."""
    control = control[:60].casefold()
    if control == "-" or control.startswith("1/") or re.search("da[iy]|corresp", control):
        return _BY_THE_DAY[site]
    if named := _NAMED_SPEED.search(control):
        return named[1]
    clock = _CLOCK.fullmatch(re.sub("[^0-9+]", "", control.replace("|", "+")))
    if clock and int(clock[1]) < _FEWEST_SECONDS:
        return _speed(site, "", f"{60 * int(clock[1])}+{clock[2] or 0}", False)
    return _speed(site, "", clock[0], False) if clock else None


def _time(
    tags: dict[str, str], site: str, read_day: Callable[[str], datetime | None]
) -> datetime | None:
    """In UTC: the start of a game on Lichess, which gives no other, and its end on Chess.com."""
    end = tags.get("endtime", "").upper() if site == "chesscom" else ""
    last_day = read_day(tags.get("enddate", "")) if end else None
    day = last_day or read_day(tags.get("utcdate", "")) or read_day(tags.get("date", ""))
    seconds = _since_midnight(end or tags.get("utctime", ""))
    if end[-3:] in _PACIFIC:
        seconds += _PACIFIC[end[-3:]]
    elif end and not last_day:
        # The game may have run past midnight. A download without UTC tags has a Pacific date.
        start = tags.get("utctime")
        seconds += _DAY_SECONDS * (seconds < (_since_midnight(start) if start else _PACIFIC["PST"]))
    return day and day + timedelta(0, seconds)


def _day(text: str) -> datetime | None:
    found = _DAY.match(text)
    try:
        return datetime(int(found[1]), int(found[2]), int(found[3])) if found else None
    except ValueError:
        return None


def _since_midnight(text: str) -> int:
    """In seconds."""
    if not (found := _TIME.match(text)):
        return 0
    hours, minutes, seconds = found.groups("0")
    return 3600 * int(hours) + 60 * int(minutes) + int(seconds)


def _has_set_position(fen: str, variant: str) -> bool:
    return not fen.lower().startswith(_START) if fen else variant.lower() == "from position"


def _skip(site: str, event: str, variant: str, has_change: bool) -> Skip | None:
    if site == "lichess":
        # An arena's name does not say whether it was rated, but the printed change does.
        is_casual = event.lower().startswith("casual") and event.endswith(" game")
        is_casual = is_casual or not (has_change or event.lower().startswith("rated"))
    else:
        is_casual = bool(_CASUAL.search(event.lower()))
    if is_casual:
        return Skip.CASUAL
    return Skip.VARIANT if is_variant(variant) else None
