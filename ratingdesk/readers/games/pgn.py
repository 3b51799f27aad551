"""PGN games that were played over the board."""

import re
from dataclasses import replace
from functools import partial

from calculators.messages import Message
from ratingdesk.readers.games import board, containers, named, tagged
from ratingdesk.readers.games.pgn_syntax import PgnGame
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.games.record import Side
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.online import sites
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.values import cells

_ONLINE = Message("It was played online, and the others over the board.")
# Databases end a server's name with INT, where a town has its country.
_OTHER_SERVER = re.compile(
    r" INT$|^ICC\b|(?i:\bfics\b|freechess|internet chess club|playchess|chessclub\.com|gameknot)"
)


def read(document: Document, options: Options) -> Tournament | None:
    if next(containers.games(document), None) is None:
        return None
    return named.by_its_lists(partial(_read, document), options)


def _read(document: Document, options: Options, ratings: RatingTags) -> Tournament:
    games, online = [], []
    openers: dict[str, PgnGame] = {}  # each event's first game
    known: dict[Side, Side] = {}
    for number, game in enumerate(containers.games(document)):
        games.append(tagged.record(game, number, ratings, known))
        openers.setdefault(games[-1].event, game)
        if sites.site(game) or _OTHER_SERVER.search(game.tag("site")):
            online.append(number)
    # If most were played online, the file is from a server without a reader, and all is read.
    for number in online if 2 * len(online) <= len(games) else ():
        games[number] = games[number]._replace(fault=_ONLINE)
    tournament = board.read(Kind.PGN, games, options)
    events = list({event for entry in tournament.entries for event in entry.events})
    if len(events) > 1:
        return tournament
    return replace(tournament, facts=_described(tournament.facts, events[0], openers[events[0]]))


def _described(facts: Facts, key: str, game: PgnGame) -> Facts:
    def text(tag: str) -> str | None:
        return " ".join(game.tag(tag).split()).strip("?-")[: 2 * MAX_NAME_LENGTH] or None

    rounds, played_as = cells.whole(game.tag("eventrounds")), game.tag("eventtype").casefold()
    system = re.search("tourn|robin|swiss", played_as)  # ChessBase calls a round robin "tourn"
    return replace(
        facts,
        name=text("broadcastname") or text("event") if key else None,
        place=None if "://" in game.tag("site") else text("site"),
        host=cells.federation(game.tag("eventcountry")),
        time_control=text("timecontrol"),
        rounds=rounds if rounds and 0 < rounds < 100 else None,
        is_round_robin=system[0] != "swiss" if system else None,
        is_for_teams=played_as.startswith("team") or None,
    )
