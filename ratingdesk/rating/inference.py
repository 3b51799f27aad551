"""What an input's own figures prove, though it does not say so."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from calculators.explain import matches
from calculators.games import Game, Skip
from calculators.months import Month
from calculators.player import Player
from calculators.system import System
from ratingdesk.readers.model import Entry, Tournament


def ratings_in(tournament: Tournament) -> Iterator[int | None]:
    """Everybody's, with those of opponents who have no entry."""
    for entry in tournament.entries:
        yield entry.rating
        if not entry.opponents:
            yield from (game.opponent for game in entry.games if not game.skip)


def with_national_ratings(tournament: Tournament, system: System, month: Month) -> Tournament:
    """Among a system's real ratings, one that is lower than it gives is from another list."""
    lowest_in = system.rules.lowest_listed
    months = {start.month or month for entry in tournament.entries for start in entry.starts}
    highest = max(map(lowest_in, months or [month]))

    def is_low(rating: int | None, entry: Entry, event: int) -> bool:
        if not 0 < (rating or 0) < highest:
            return False
        played = entry.starts[event - 1].month if entry.starts else None
        return (rating or 0) < lowest_in(played or month)

    def left_out(game: Game, entry: Entry) -> Game:
        is_national = not game.skip and is_low(game.opponent, entry, game.event)
        return game._replace(skip=Skip.NATIONAL) if is_national else game

    def mended(entry: Entry, is_subject: bool) -> Entry:
        is_own_low = is_low(entry.rating, entry, 1)
        if is_own_low and is_subject:
            return entry  # their page asks which system it is
        if any(0 < (game.opponent or 0) < highest for game in entry.games):
            entry = entry._replace(games=tuple(left_out(game, entry) for game in entry.games))
        starts = tuple(
            start._replace(rating=0) if is_low(start.rating, entry, event) else start
            for event, start in enumerate(entry.starts, 1)
        )
        if is_own_low:
            return entry._replace(rating=0, national=entry.rating or 0, k=None, starts=starts)
        return entry._replace(starts=starts) if starts else entry

    if not highest:
        return tournament
    subject = tournament.facts.subject
    entries = (mended(entry, place == subject) for place, entry in enumerate(tournament.entries))
    return replace(tournament, entries=tuple(entries))


def with_printed_ks(
    tournament: Tournament, system: System, player_of: Callable[[Entry], Player]
) -> Tournament:
    """A printed change gives K away, if just one of the usual ones leads to it."""

    def worked_back(entry: Entry) -> Entry:
        if entry.k or not (entry.printed_change and entry.rating) or entry.starts:
            return entry
        player = player_of(entry)
        fitting = [
            k
            for k in set(system.rules.usual_ks(player))
            if matches(system.rate(replace(player, k=k), entry.games).change, entry.printed_change)
        ]
        return entry._replace(k=fitting[0]) if len(fitting) == 1 else entry

    return replace(tournament, entries=tuple(map(worked_back, tournament.entries)))


def with_printed_floors(tournament: Tournament, system: System) -> Tournament:
    """Whoever is printed lower after the event was not on a floor."""

    def checked(entry: Entry) -> Entry:
        has_fallen = 0 < (entry.printed_rating or 0) < (entry.rating or 0)
        is_doubtful = has_fallen and (entry.rating or 0) % 100 == 0
        return entry._replace(facts=(*entry.facts, ("floor", 0))) if is_doubtful else entry

    if not system.asks("floor"):
        return tournament
    return replace(tournament, entries=tuple(map(checked, tournament.entries)))
