"""A player's ratings, ranks and history. The fields are the JSON."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from calculators.fide.rules import SPEEDS
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.forms.lists import rating_lists
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.ratinglist.census import Census, Peers
from ratingdesk.ratinglist.model import ListedPlayer, ListError
from ratingdesk.site.profile.finding import on_newest_list

TITLE = Message("A FIDE player")
BLURB = Message("Ratings, ranks and history from FIDE's list, if this site has one.")


@dataclass(frozen=True)
class Rank:
    rank: int
    of: int
    lower: PageOnly[int]


@dataclass(frozen=True)
class Ranks:
    world: Rank | None
    fed: Rank | None
    age: Rank | None
    fed_age: Rank | None


@dataclass(frozen=True)
class ListedRating:
    month: str
    rating: int


@dataclass(frozen=True)
class AtSpeed:
    rating: int
    k: int
    ranks: Ranks
    history: list[ListedRating]

    @property
    def by_month(self) -> dict[Month, int]:
        return {Month.parse(each.month): each.rating for each in self.history}


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    fed: str | None
    title: str | None
    born: int | None
    month: str
    standard: AtSpeed | None
    rapid: AtSpeed | None
    blitz: AtSpeed | None
    inactive: bool
    notes: list[str]
    player: PageOnly[ListedPlayer]
    speeds_held: PageOnly[list[str]]

    def at(self, speed: str | None) -> AtSpeed | None:
        found: AtSpeed | None = getattr(self, speed or SPEEDS[0])
        return found


PROFILE_JSON = TypeAdapter(Profile)


def profile_of(fide_id: int) -> Profile:
    """Raises a `ListError`, but not for an earlier list: that is left out, with a note."""
    lists, earlier, notes = rating_lists(), [], []
    with on_newest_list(fide_id) as (player, newest):
        census, held = lists.census(newest), sorted(newest.speeds, key=SPEEDS.index)
    for month in (each for each in lists.months if each < player.month):
        try:
            with lists.open(month) as listed:
                earlier.append(listed.by_id(fide_id))
        except ListError as error:
            notes.append(error.message)
    lines = [*filter(None, earlier), player]
    standard, rapid, blitz = (_at_speed(speed, lines, census) for speed in SPEEDS)
    about = (player.id, player.name, player.federation, player.title, player.born)
    return Profile(
        *about, str(player.month), standard, rapid, blitz, player.inactive, notes, player, held
    )


def _at_speed(speed: str, lines: Sequence[ListedPlayer], census: Census) -> AtSpeed | None:
    """`lines` has the player on each list, oldest first."""
    player = lines[-1]
    if not (own := player.at_speed(speed)):
        return None

    def rank(peers: Peers) -> Rank | None:
        place = census.place(speed, peers, own.rating)
        return Rank(place.higher + 1, place.of, place.lower) if place else None

    fed, born = player.federation, player.born
    ranks = Ranks(
        rank(Peers()),
        rank(Peers(fed)) if fed else None,
        rank(Peers(born=born)) if born else None,
        rank(Peers(fed, born)) if fed and born else None,
    )
    rated = ((each.month, each.at_speed(speed)) for each in lines)
    history = [ListedRating(str(month), each.rating) for month, each in rated if each]
    return AtSpeed(own.rating, own.k, ranks, history)
