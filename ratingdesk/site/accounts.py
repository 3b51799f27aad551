"""An online account as its site tells of it."""

from typing import NamedTuple

from flask import current_app

from calculators.messages import Message, Sentences
from calculators.systems import SYSTEMS
from ratingdesk.rating.account import SpeedHistory
from ratingdesk.readers.model import SpeedGames
from ratingdesk.readers.online.profiles import Rating
from ratingdesk.remote.accounts import Accounts, Profile
from ratingdesk.remote.cache import Held
from ratingdesk.remote.errors import FollowingError, NoRatingError, NotPlayedError
from ratingdesk.site.following.answer import trouble_with


class LookedUp(NamedTuple):
    profile: Held[Profile]
    own: Rating
    history: SpeedHistory | None = None
    about_games: str | None = None  # why they are missing, or old
    awaits_games: bool = False

    @property
    def others(self) -> list[Rating]:
        return [each for each in self.profile.snapshot.ratings if each is not self.own]


def look_up(site: str, username: str, speed: str | None) -> LookedUp:
    """Without a speed, at the most played."""
    accounts: Accounts = current_app.config["ACCOUNTS"][site]
    profile = accounts.profile(username)
    ratings = profile.snapshot.ratings
    own = next((each for each in ratings if speed in (None, each.speed)), None)
    if own is None:
        raise NotPlayedError if ratings else NoRatingError
    try:
        recent = accounts.recent_games(username, own)
    except FollowingError as failure:
        if failure.is_progress:
            return LookedUp(profile, own, awaits_games=True)
        missing = Sentences(Message("The recent games are missing."), failure.message)
        return LookedUp(profile, own, about_games=missing)
    games = recent.snapshot.games
    history = SpeedHistory.of(SYSTEMS[site], SpeedGames(own.speed, games)) if games else None
    return LookedUp(profile, own, history, trouble_with(recent))
