"""What the pages ask of an online site: an account's ratings, and its recent games."""

from dataclasses import dataclass
from functools import partial

from calculators.online.tracking import DatedGame
from calculators.systems import SYSTEMS
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.model import Options
from ratingdesk.readers.online import export
from ratingdesk.readers.online.accounts import could_be_username
from ratingdesk.readers.online.profiles import Rating, ratings_in
from ratingdesk.remote.apis import APIS
from ratingdesk.remote.cache import FetchTerms, Held, SnapshotCache
from ratingdesk.remote.errors import GarbledError, NoSuchUserError, SiteDownError
from ratingdesk.remote.fetched import Fetched
from ratingdesk.remote.fetching import Fetcher
from ratingdesk.remote.pace import Pace


@dataclass(frozen=True)
class Profile(Fetched):
    ratings: list[Rating]  # the most played first


@dataclass(frozen=True)
class RecentGames(Fetched):
    games: tuple[DatedGame, ...]  # oldest first

    @property
    def weight(self) -> int:
        return 1 + len(self.games)

    @property
    def is_finished(self) -> bool:
        return True


class Accounts:
    def __init__(
        self, site: str, base: str, contact: str = "", terms: FetchTerms | None = None
    ) -> None:
        self._site, self._api = site, APIS[site]
        terms = terms or self._api.terms
        self._fetcher = Fetcher(base, Pace(terms.interval), terms.request, contact)
        self._cache = SnapshotCache(terms, SYSTEMS[site].name)

    def profile(self, username: str) -> Held[Profile]:
        name = self._checked(username)
        return self._cache.get(name, partial(self._profile, name))

    def recent_games(self, username: str, rating: Rating) -> Held[RecentGames]:
        """A FetchingError while they are on their way."""
        name = self._checked(username)
        return self._cache.get_extra((name, rating.speed), partial(self._games, name, rating))

    def _checked(self, username: str) -> str:
        if not could_be_username(self._site, username):
            raise NoSuchUserError(site=SYSTEMS[self._site].name)
        return username.lower()

    def _profile(self, name: str) -> Profile:
        text = self._fetcher.get(self._api.profile_path.format(name=name), "application/json")
        try:
            return Profile(ratings_in(self._site, text))
        except ValueError:
            raise GarbledError from None

    def _games(self, name: str, rating: Rating) -> RecentGames:
        try:
            games = self._api.recent_games(self._fetcher, name, rating)
            read = export.of_games(games, Options(rating.speed), owner=name)
        except NoSuchUserError:
            raise SiteDownError from None  # the profile shows that there is one
        except ReadError:
            raise GarbledError from None
        speeds = dict(read.entries[0].history) if read else {}
        return RecentGames(speeds.get(rating.speed, ()))
