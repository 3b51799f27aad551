"""A page with a short card for each player: Vega's, FIDE's tournament report, or a team's page.

Each card is a line that names its owner, a heading, and a row for each game. It is read as words,
so it may have lost its tabs.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from calculators.games import PLAYED, Result
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.readers.errors import CutShortError, quoted
from ratingdesk.readers.events import people
from ratingdesk.readers.events.card_lines import MOST_WORDS, Meeting, meetings_in, owner_in
from ratingdesk.readers.events.pairings import (
    Pairing,
    PlayerRow,
    by_meeting,
    join,
    numbered_rounds,
)
from ratingdesk.readers.events.people import name_key
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.pages import loose_columns
from ratingdesk.readers.pages.chess_results import Preamble
from ratingdesk.readers.pages.columns import (
    K_HEADING,
    PersonColumns,
    is_rating_heading,
    person_columns,
)
from ratingdesk.readers.sources.grid import Row, most
from ratingdesk.readers.sources.records import LooseRow, is_federation, records
from ratingdesk.readers.values import cells, dates

_HEADING = re.compile(
    r"(?!r[kg]\b|ran[kg]|rat)(?:r[^\W\d]{0,6}|тур|круг|kolo|tur|turno|ford|kierros|γύρ\w*)\.? \D+",
    re.IGNORECASE,
)
_OWNERS_MARK = re.compile(
    r"^N ?= ?[0-9]|\bElo ?=|[0-9] (?:\w{3} )?\w{2,4}: ?-?[0-9]+$", re.IGNORECASE
)
_REPLIES: dict[Result | None, Result] = {
    Result.WIN: Result.LOSS,
    Result.DRAW: Result.DRAW,
    Result.LOSS: Result.WIN,
    Result.FORFEIT_WIN: Result.FORFEIT_LOSS,
    Result.FORFEIT_LOSS: Result.FORFEIT_WIN,
}
_MOST_NAMESAKES = 20
_PRINTED_KS = range(10, 41)


class _Card(NamedTuple):
    line: int
    owner: Entry
    labels: tuple[str, ...]  # its heading's words
    meetings: list[Meeting]


def read(grid: Sequence[Row], options: Options) -> Tournament | None:
    starts = _headings(grid)
    owners = [owner_in(grid[start - 1]) for start in starts]
    ends = [start - 1 for start in (*starts, len(grid) + 1)][1:]
    blocks = [grid[start - 1 : end] for start, end in zip(starts, ends, strict=True)]
    if not all(owner.name for owner in owners) or not _are_players(owners, blocks):
        return None
    check_size(len(starts))
    top = grid[: starts[0] - 1]
    preamble = Preamble(top)
    is_national = "national history" in " ".join(preamble.titles).casefold()  # Vega's title
    found, others = _cards(owners, blocks, is_national)
    met, used = _opponents(found, options)
    if not used or any(each.rating is None and each.national is None for each in used):
        return None
    listed = _line_ups([*top, *others], {name_key(owner.name) for owner in owners}, options)
    cards = [_completed(card, listed, used[0]) for card in found]
    everyone, notes = join(_players(cards, met))
    entries = tuple(_among(len(cards), each, everyone) for each in everyone[: len(cards)])
    tournament = Tournament(_facts(found), entries, tuple(notes))
    return people.concluded(tournament, used, [preamble], options)


def _headings(grid: Sequence[Row]) -> list[int]:
    """The places of the headings that open with the round, as most of them write it."""
    texts = (" ".join(row.filled) for row in grid)
    openings = {
        place: text.partition(" ")[0]
        for place, text in enumerate(texts)
        if place and _HEADING.fullmatch(text) and 3 < text.count(" ") < MOST_WORDS
        if loose_columns.figure_labels(text.split())
    }
    usual = [word for word, _ in Counter(openings.values()).most_common(1)]
    return [place for place, word in openings.items() if word in usual]


def _are_players(owners: Sequence[Entry], blocks: Sequence[Sequence[Row]]) -> bool:
    """Above each part of someone's own sheet stands an event's name instead, and its year."""
    are_marked = (
        (owner.fide_id and owner.federation) or _OWNERS_MARK.search(" ".join(block[0].filled))
        for owner, block in zip(owners, blocks, strict=True)
    )
    if most(are_marked):
        return bool(owners[1:]) or owners[0].rating is not None
    if not owners[1:]:
        return False
    texts = (" ".join(row.filled).casefold() for block in blocks for row in block[2:])
    words = {word for text in texts for word in re.findall(r"\w+", text)}
    return most(
        owner.rating is not None and set(name_key(owner.name).split()) <= words for owner in owners
    )


def _cards(
    owners: Sequence[Entry], blocks: Sequence[Sequence[Row]], is_national: bool
) -> tuple[list[_Card], list[Row]]:
    """And the rows between them."""
    cards: dict[Entry, _Card] = {}
    others: list[Row] = []
    for owner, (caption, heading, *rows) in zip(owners, blocks, strict=True):
        words = " ".join(heading.filled).split()
        labels = ["RtgN" if is_national and is_rating_heading(word) else word for word in words]
        meetings = meetings_in(heading, rows)
        # Of two copies of a page, the later has more games.
        if owner not in cards or len(meetings) > len(cards[owner].meetings):
            cards[owner] = _Card(caption.line, owner, tuple(labels), meetings)
        last = meetings[-1].opponent.line if meetings else 0
        others += (row for row in rows if row.line > last)
    return list(cards.values()), others


def _opponents(
    cards: Sequence[_Card], options: Options
) -> tuple[dict[int, Entry], list[PersonColumns]]:
    """By their lines. Cards with one heading are read as one table."""
    tables: dict[tuple[str, ...], list[LooseRow]] = defaultdict(list)
    for card in cards:
        tables[card.labels] += [each.opponent for each in card.meetings]
    met: dict[int, Entry] = {}
    used = []
    for labels, rows in tables.items():
        entries, columns = _described(labels, rows, options)
        if rows and columns is None:
            return {}, []
        met.update(zip((row.line for row in rows), entries, strict=True))
        used += [columns] if columns else []
    return met, used


def _among(owners: int, entry: Entry, everyone: Sequence[Entry]) -> Entry:
    """An opponent who has no card is known by name alone."""
    met = tuple(None if place is None else everyone[place].name for place in entry.opponents)
    places = tuple(place if place in range(owners) else None for place in entry.opponents)
    return entry._replace(met=met, opponents=places if owners > 1 else ())


def _described(
    labels: Sequence[str], rows: Sequence[LooseRow], options: Options
) -> tuple[list[Entry], PersonColumns | None]:
    if not rows:
        return [], None
    heading = LooseRow(0, list(labels), [], "", [], [])
    titles, rebuilt = loose_columns.rebuilt(heading, rows, [row.rest for row in rows])
    columns = person_columns(titles, rebuilt, options)
    found = people.entries(titles, rebuilt, columns) if columns else ()
    return [each._replace(number=None) for each in found], columns


def _line_ups(rows: Sequence[Row], names: set[str], options: Options) -> dict[str, Entry]:
    """A team's page lists its players above their cards, with their ids and both their ratings."""
    found = records(rows)
    places = [
        place
        for place, record in enumerate(found)
        if place and record.numbers and name_key(" ".join(record.name)) in names
    ]
    if not places:
        return {}
    heading = found[places[0] - 1]
    labels = list(takewhile(lambda word: word != "1", heading.words))
    width = len(loose_columns.figure_labels(labels))

    def before_results(words: list[str]) -> list[str]:
        figures = list(filter(loose_columns.is_figure, words))[:width]
        return figures + [w for w in words if is_federation(w) or (len(w) > 4 and w.isdecimal())]

    players = [replace(found[place], rest=before_results(found[place].rest)) for place in places]
    entries, _ = _described(labels, players, options)
    counts = Counter(name_key(each.name) for each in entries)
    listed = (
        each._replace(rating=each.rating if width else None, k=_k_in(heading.words, found[place]))
        for each, place in zip(entries, places, strict=False)
    )
    return {key: each for each in listed if counts[key := name_key(each.name)] == 1}


def _k_in(labels: Sequence[str], row: LooseRow) -> int | None:
    """Its column is counted from the end, as names and results are of any number of words."""
    words = [*row.words, *(word for line in row.below for word in line)]
    pairs = zip(reversed(labels), reversed(words), strict=False)
    k = next((word for label, word in pairs if re.fullmatch(K_HEADING, label.casefold())), "")
    return cells.whole(k) if cells.whole(k) in _PRINTED_KS else None


def _completed(card: _Card, listed: dict[str, Entry], columns: PersonColumns) -> _Card:
    owner = card.owner
    if columns.is_own_list and len(columns.held) > 1:
        owner = owner._replace(rating=None)  # that line has FIDE's
    if found := listed.get(name_key(owner.name)):
        owner = people.completed(owner, found, takes_rating=found.rating is not None)
    played = (each.opponent for each in card.meetings if each.pairing.result in PLAYED)
    k = next(filter(None, (_k_in(card.labels, row) for row in played)), owner.k)
    return card._replace(owner=owner._replace(k=card.owner.k if columns.is_own_list else k))


def _players(cards: list[_Card], met: dict[int, Entry]) -> list[PlayerRow]:
    """The owners, and then the opponents who have no card here."""
    players = [PlayerRow(n, card.line, card.owner, []) for n, card in enumerate(cards, 1)]
    namesakes = defaultdict(list)
    for place, card in enumerate(cards):
        namesakes[name_key(card.owner.name)].append(place)

    @cache
    def number_of(opponent: Entry) -> int:
        places = namesakes[name_key(opponent.name)][:_MOST_NAMESAKES]
        found = [place for place in places if _is_same(players[place].entry, opponent)]
        if len(found) != 1:
            players.append(PlayerRow(len(players) + 1, 0, opponent, []))
            return len(players)
        own = players[found[0]]
        entry = people.completed(own.entry, opponent, takes_rating=True)
        players[found[0]] = own._replace(entry=entry)
        return own.number

    meetings = ((place, each) for place, card in enumerate(cards) for each in card.meetings)
    for place, (row, number, pairing, _) in meetings:
        opponent = met[row.line]
        if pairing.result in (None, *PLAYED) or (opponent.rating and pairing.result in _REPLIES):
            pairing = pairing._replace(opponent=number_of(opponent._replace(number=number)))
        players[place].pairings.append(pairing)
    if cards[1:]:
        players[: len(cards)] = [_rated(each, len(cards)) for each in players[: len(cards)]]
    return list(_from_both_sides(players))


def _is_same(owner: Entry, opponent: Entry) -> bool:
    """Where the names are. A league may list a player at another rating in a later round."""
    if owner.number and opponent.number and owner.number != opponent.number:
        return False
    return owner.rating in (None, opponent.rating) or owner.rating == opponent.national != 0


def _rated(player: PlayerRow, owners: int) -> PlayerRow:
    """Vega's cards for FIDE leave out the games against unrated players."""
    if player.entry.rating is not None:
        return player
    met = [each.opponent for each in player.pairings if each.opponent]
    if met and min(met) > owners:
        problem = Message(
            "No other card shows the rating of {name}. Copy the whole page.",
            name=quoted(player.entry.name or ""),
        )
        raise CutShortError(problem, player.line)
    return player._replace(entry=player.entry._replace(rating=0))


def _from_both_sides(players: list[PlayerRow]) -> Iterator[PlayerRow]:
    """A game in a round that the opponent's card lacks is added to it."""
    rounds = [{each.round for each in player.pairings if each.opponent} for player in players]
    added = defaultdict(list)
    for player in players:
        for each in player.pairings:
            if each.opponent and each.round not in rounds[each.opponent - 1]:
                reply = Pairing(each.round, player.number, _REPLIES.get(each.result))
                added[each.opponent].append(reply)
    for player in players:
        replies = added[player.number]
        taken = {each.round for each in replies}
        own = [each for each in player.pairings if each.round not in taken]
        pairings = sorted([*own, *replies], key=lambda each: each.round)
        yield player._replace(pairings=by_meeting(pairings), rounds=numbered_rounds(pairings))


def _facts(cards: Sequence[_Card]) -> Facts:
    """Only FIDE's report opens each card with an id. It writes a round's day like 26/11/06."""
    written = {each.date for card in cards for each in card.meetings}
    spellings = (dates.Spelling.SHORT_YEAR_FIRST, dates.Spelling.PLAIN)
    found = (dates.readings(text).get(each) for text in written for each in spellings)
    days = [day.whole for day in found if day and day.whole and dates.month_of(day)]
    first = min(days, default=None)
    return Facts(
        Kind.CROSSTABLE if cards[1:] else Kind.CARD,
        subject=None if cards[1:] else 0,
        month=Month(first.year, first.month) if first else None,
        system="fide" if most(card.owner.fide_id for card in cards) else None,
        first_day=first,
        last_day=max(days, default=None),
    )
