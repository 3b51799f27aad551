"""Rates an input's games as a club ladder: one by one, in the order of play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from calculators.elo import DEFAULT_K
from calculators.event import Participant, RatedEvent, RatedPlayer
from calculators.games import PLAYED, SKIP_REASONS, Game, Skip
from calculators.ladder import USUAL_START, LadderGame, Rung, climb
from calculators.ledger import RatedGame
from calculators.messages import Message, Plural
from calculators.rounding import round_half_away
from calculators.words import listed
from ratingdesk.rating.terms import Terms
from ratingdesk.ratinglist import names
from ratingdesk.readers.errors import quoted
from ratingdesk.readers.model import Entry, Tournament

_MOST_NAMED = 5
_Side = tuple[int, int]  # a player's place, and the index of a game of theirs


def rate_ladder(tournament: Tournament, terms: Terms) -> RatedEvent:
    entries = with_start_ratings(tournament, terms.options.rating).entries
    notes = [*_look_alikes(entries), *_start_notes(tournament.entries, terms.options.rating)]
    players = [terms.player(entry, False) for entry in entries]
    ks = [player.k or DEFAULT_K for player in players]
    if not all(player.k for player in players):
        notes.append(Message("K is {k} unless you enter another.", k=DEFAULT_K))
    met = [(first, second) for _, first, second in meetings(entries)]
    played = (
        LadderGame(a, b, entries[a].games[i].score or 0, entries[b].games[j].score or 0)
        for (a, i), (b, j) in met
    )
    # Each player's games in the order in which they are rated, which their rungs have too.
    counted: list[list[int]] = [[] for _ in entries]
    for place, index in chain.from_iterable(met):
        counted[place].append(index)
    rated = []
    for place, rungs in enumerate(climb([each.rating for each in players], ks, played)):
        entry, start = entries[place], players[place].rating
        steps, indexes = zip(counted[place], rungs, strict=True), set(counted[place])
        taken = (next(steps) if index in indexes else (index, None) for index in _in_order(entry))
        games = ((entry.games[index], rung) for index, rung in taken)
        rows = tuple(_rows(start, games))
        end = rungs[-1].rating_after if rungs else start
        entered = Participant(players[place], [row.game for row in rows])
        rated.append(RatedPlayer(entered, None, rows, ks[place], end - start, round_half_away(end)))
    return RatedEvent(tuple(rated), tuple(notes))


def _look_alikes(entries: Sequence[Entry]) -> Iterator[str]:
    """In a sheet that is kept by hand, a second spelling would quietly start a new player."""
    spellings = defaultdict(list)
    for name in filter(None, (entry.name for entry in entries)):
        spellings[names.identity(name)].append(quoted(name))
    alike = (each for key, each in spellings.items() if key and each[1:])
    for each in islice(alike, _MOST_NAMED):
        yield Message(
            "{names} are rated as different players. If they are one, spell the name one way.",
            names=listed(each[:_MOST_NAMED]),
        )


def with_start_ratings(tournament: Tournament, start: int | None) -> Tournament:
    entries = (
        e._replace(rating=stated_rating(e) or start or USUAL_START) for e in tournament.entries
    )
    return replace(tournament, entries=tuple(entries))


def stated_rating(entry: Entry) -> int:
    ratings = (entry.rating, *(each.rating for each in entry.starts))
    return next(filter(None, ratings), entry.national)


def _start_notes(entries: Sequence[Entry], start: int | None) -> Iterator[str]:
    newcomers = sum(not stated_rating(entry) for entry in entries)
    if newcomers and not start:
        yield Message(
            "Whoever has no rating in the input starts at {rating}, unless you enter another "
            "starting rating.",
            rating=USUAL_START,
        )
    elif newcomers:
        yield Plural(
            "{count} player starts at {rating}.",
            "{count} players start at {rating}.",
            newcomers,
            rating=start,
        )
    if newcomers < len(entries):
        yield Message("A player whom the input gives a rating starts at the first one stated.")


def turns(entry: Entry) -> Sequence[int]:
    return entry.order or entry.rounds or range(len(entry.games))


def _in_order(entry: Entry) -> list[int]:
    return sorted(range(len(entry.games)), key=turns(entry).__getitem__)


def meetings(entries: Sequence[Entry], count: bool = True) -> list[tuple[int, _Side, _Side]]:
    """The turn and two sides of each game that counts, or that does not, in the order of play."""
    sides: dict[tuple[int, int, int], tuple[int, int]] = {}
    for place, entry in enumerate(entries):
        met, own = Counter[int](), turns(entry)
        for index in _in_order(entry):
            other = entry.opponents[index]
            if other is not None and _counts(entry.games[index]) == count:
                met[other] += 1
                sides[place, other, met[other]] = own[index], index
    games = [
        (max(turn, reply[0]), (place, index), (other, reply[1]))
        for (place, other, time), (turn, index) in sides.items()
        if place < other and (reply := sides.get((other, place, time)))
    ]
    return sorted(games)


def _counts(game: Game) -> bool:
    return game.result in PLAYED and game.skip in (None, Skip.NATIONAL)


def _rows(start: int, games: Iterator[tuple[Game, Rung | None]]) -> Iterator[RatedGame]:
    now = start
    for game, rung in games:
        if rung is None:
            yield RatedGame(game, game.exclusion or SKIP_REASONS[Skip.NOT_RATED], rating_after=now)
            continue
        now = round_half_away(rung.rating_after)
        game = game._replace(opponent=round_half_away(rung.opponent), skip=None, event=1)
        yield RatedGame(game, None, rung.expected, rung.change, now)
