"""A rapid or blitz event that is seeded by standard ratings is rated from its own list."""

from collections.abc import Sequence

from calculators.fide.rules import SPEEDS
from calculators.games import Game, Skip
from ratingdesk.ratinglist.model import ListedPlayer
from ratingdesk.ratinglist.store import MonthList
from ratingdesk.readers.model import Entry


def at_their_speed(
    entries: Sequence[Entry], found: Sequence[ListedPlayer | None], listed: MonthList, speed: str
) -> list[Entry]:
    """`found` is each entry's player on that list, which is the month's."""
    ratings = {
        place: rating
        for place, (entry, player) in enumerate(zip(entries, found, strict=True))
        # One who has no opponents to go with them keeps the input's ratings throughout.
        if (entry.opponents or entry.met or not entry.games)
        and not entry.starts
        and (rating := _in_place_of(entry.rating, player, speed))
    }

    def moved(place: int, entry: Entry) -> Entry:
        if entry.opponents:
            theirs = [None if each is None else ratings.get(each) for each in entry.opponents]
        else:
            theirs = [
                _named(*each, listed, speed) for each in zip(entry.met, entry.games, strict=False)
            ]
        if place not in ratings and not any(theirs):
            return entry
        games = tuple(map(_against, entry.games, theirs))
        # What the input printed came from the other ratings.
        return entry._replace(
            rating=ratings.get(place, entry.rating),
            games=games,
            k=None if place in ratings else entry.k,
            printed_change=None,
            printed_performance=None,
        )

    return [moved(place, entry) for place, entry in enumerate(entries)]


def _in_place_of(stated: int | None, player: ListedPlayer | None, speed: str) -> int | None:
    standard, own = (player.for_speed(each) if player else None for each in (SPEEDS[0], speed))
    is_seeding = stated in (0, standard.rating if standard else 0)
    return own.rating if own and is_seeding and own.rating != stated else None


def _named(name: str | None, game: Game, listed: MonthList, speed: str) -> int | None:
    if not (name and game.federation and game.opponent) or game.skip:
        return None
    fitting = [
        rating
        for player in listed.by_name(name, game.federation, game.opponent)
        if (rating := _in_place_of(game.opponent, player, speed))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _against(game: Game, rating: int | None) -> Game:
    if rating is None or game.opponent is None:
        return game
    return game._replace(opponent=rating, skip=None if game.skip is Skip.NATIONAL else game.skip)
