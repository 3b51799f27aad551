"""A sheet of Lichess or Chess.com games, which is read as that site's export is."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from calculators.games import Colour
from ratingdesk.readers.games import arena
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.record import GameRecord
from ratingdesk.readers.games.scorelines import UNFINISHED, scoreline
from ratingdesk.readers.games.sheets.headings import Circumstances, Heading
from ratingdesk.readers.model import Options, Tournament
from ratingdesk.readers.online import api, export, sites
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.values import dates
from ratingdesk.readers.values.results import is_in_chesscom_words

_ADDRESSES = {"lichess": "lichess.org", "chesscom": "chess.com"}
_LINK = r"(game ?)?(site|url|link)|platform|plattform|plataforma|plateforme|server|сайт|ссылка"
# Headings that only a site's own data has.
_OWN_HEADINGS = {
    "lichess": re.compile(r".*(white|black)[._]?rating_?diff|victory_status|increment_code"),
    "chesscom": re.compile(r"time_class"),
}
_EVENTS = {
    "lichess": re.compile(r"(rated|casual) \w+ (game$|tournament http)", re.IGNORECASE),
    "chesscom": re.compile(r"live chess$|let's play!$", re.IGNORECASE),
}
_STAMP = r"created ?at|(end|start) ?time|timestamp|last ?move ?at|date"
_HOUR = r"(utc ?|end ?|start ?)?time|uhrzeit|hora|heure|время"
_TIME = re.compile(r"([0-9]{1,2}):([0-9]{2}(?::[0-9]{2})?)(?:\.[0-9]+)? ?([ap]m)?", re.IGNORECASE)
_OWN_CHANGE = r"(my |player )?(rating|elo) ?(change|diff)|change|\+/-"
_SIDES = ("white", "black")
_SAMPLED_ROWS = 250
_NOBODY = "?"  # the owner of a sheet that does not name them


def site_of(heading: Heading, rows: Sequence[Row], options: Options) -> str | None:
    """That of most links, or else the one whose headings, events or results these are."""
    sample, link = rows[:_SAMPLED_ROWS], heading.column(_LINK)
    linked = Counter(_site_in(row.at(link)) for row in sample)
    if 2 * linked[None] < len(sample):
        return max(_ADDRESSES, key=linked.__getitem__)
    written = [cell.casefold() for cell in heading.row.cells if len(cell) < 60]
    results = [c for c, name in enumerate(heading.names) if name.endswith("result")]
    signs = [key for key, each in _OWN_HEADINGS.items() if any(map(each.fullmatch, written))]
    event = heading.column("event")
    signs += [key for key, each in _EVENTS.items() if most(each.match(r.at(event)) for r in sample)]
    if is_in_chesscom_words({row.at(column) for row in sample for column in results[:2]}):
        signs.append("chesscom")
    return next((key for key in signs if not options.system or options.system.key == key), None)


def _site_in(cell: str) -> str | None:
    """Not that of a broadcast or a study, whose games were played over the board."""
    if cell.casefold() in ("lichess", "chesscom"):
        return cell.casefold()
    return sites.site(PgnGame(0, {"site": cell}))


def of_own_rows(
    heading: Heading, found: Sequence[tuple[Row, GameRecord]], own: int
) -> list[tuple[Row, PgnGame]]:
    """From the player's side, with their rating in the column `own`."""
    change = heading.column(_OWN_CHANGE)
    games = []
    for row, game in found:
        player, opponent = game.sides
        ours, theirs = _SIDES[:: -1 if game.colour is Colour.BLACK else 1]
        tags = {
            ours: player.name or _NOBODY,
            theirs: opponent.name or f"{_NOBODY}{row.line}",
            f"{ours}elo": row.at(own),
            f"{theirs}elo": str(opponent.rating),
            f"{theirs}title": opponent.title,
            f"{ours}ratingdiff": row.at(change),
            "fen": "" if game.colour else "?",  # no known side had the first move
        }
        first = {"W": "1-0", "D": "draw", "L": "0-1"}.get(player.result or "", "*")
        results = scoreline(first) or UNFINISHED
        results = results if ours == "white" else (results[1], results[0])
        games.append((row, PgnGame(row.line, tags, results=results)))
    return games


def read(
    heading: Heading, games: Sequence[tuple[Row, PgnGame]], site: str, options: Options
) -> Tournament | None:
    rows = [row for row, _ in games]
    about = Circumstances(heading, rows)
    link, variant = heading.column(_LINK), heading.column("variant|rules")
    speed = heading.column("time ?class|speed|perf")
    clock = heading.column("time ?control|tc|increment code")
    changes = {
        f"{side}ratingdiff": heading.column(rf"(players\.)?{side}\W?rating ?(diff|change)")
        for side in _SIDES
    }
    for (row, game), when in zip(games, _times(heading, rows, about), strict=True):
        if "winner" in game.tags and not (game.tag("winner") or about.note(row)):
            game.results = scoreline("draw") or UNFINISHED
        own_site, event = _site_in(row.at(link)) or site, row.at(about.event).casefold()
        ratings = {f"{side}elo": _rating(game, side) for side in _SIDES}
        tags = game.tags | ratings | {tag: row.at(c) for tag, c in changes.items() if c is not None}
        # A change marks a game as Lichess's, and as rated.
        tags = {
            t: v for t, v in tags.items() if "ratingdiff" not in t or (v and own_site == "lichess")
        }
        control = row.at(speed) or row.at(clock) or about.time_control(row) or event
        named = sites.typed_speed(own_site, control)
        is_casual = about.skip(row) or event.startswith("casual")
        game.tags = tags | when | {
            "site": _ADDRESSES[own_site],
            "event": f"{'casual' if is_casual else 'rated'} {named} game",
            "timecontrol": "-" if named in ("daily", "correspondence") else "",
            "variant": row.at(variant),
        }  # fmt: skip
    tagged = [game for _, game in games]
    found = export.of_games(tagged, options) or arena.of_games(tagged, options)
    if found is None:
        return None
    entries = (e._replace(name=None) if e.name == _NOBODY else e for e in found.entries)
    return replace(found, entries=tuple(entries))


def _rating(game: PgnGame, side: str) -> str:
    return next(filter(None, (game.tag(side + noun) for noun in ("elo", "rating", "rtg"))), "")


def _times(heading: Heading, rows: Sequence[Row], about: Circumstances) -> Iterator[dict[str, str]]:
    """As tags, however a spreadsheet has rewritten them. None if the day and month could swap."""
    stamp, hour = heading.column(_STAMP), heading.column(_HOUR)
    texts = [about.date(row) or row.at(stamp) for row in rows]
    column = dates.date_column(texts)
    likely = column.choices if len(column.choices) == 1 else _closest(column)
    for row, text, day in zip(
        rows, texts, likely[0] if likely else [None] * len(rows), strict=True
    ):
        if stamped := api.time_tags(row.at(stamp)) or api.time_tags(text):
            yield stamped
        elif day and day.whole:
            time = _TIME.search(text[:60]) or _TIME.search(row.at(hour)[:60])
            yield {"utcdate": day.whole.isoformat(), "utctime": _hour(time) if time else ""}
        else:
            yield {}


def _closest(column: dates.DateColumn) -> list[list[dates.Day | None]]:
    """Online games are more likely days apart than months, and are listed in order."""
    ordered = column.in_order()
    likely = ordered if len(ordered) == 1 else column.within_a_month()
    return likely if len(likely) == 1 else []


def _hour(time: re.Match[str]) -> str:
    hours = int(time[1]) % 12 + 12 * (time[3].lower() == "pm") if time[3] else time[1]
    return f"{hours}:{time[2]}"
