"""Usernames, and the links that name them."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from calculators.online.sites import SITES, pool_at

_USERNAMES = {
    "chesscom": re.compile(r"[A-Za-z0-9_-]{3,25}"),
    "lichess": re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{1,29}"),
}
# It starts a word, so that it is no part of another site's address.
_START = r"(?<![\w./@=?&%#\\-])(?:https?://)?(?:www\.|m\.|api\.)?"
_NAME = r"(?P<name>[\w-]+)(?![\w%-])(?P<rest>/[\w/]*)?"
_LINKS = {
    "chesscom": re.compile(
        rf"{_START}chess\.com(?:/[a-z]{{2,3}}(?:-[a-z]{{2}})?)?/(?P<page>member|members/view|pub/player"
        rf"|games/archive|stats/(?:overview|puzzles|(?:live|daily)/\w+))/{_NAME}",
        re.IGNORECASE,
    ),
    "lichess": re.compile(
        rf"{_START}lichess\.org(?:/[a-z]{{2}})?/(?P<page>@|insights|api/user|api/games/user)/{_NAME}",
        re.IGNORECASE,
    ),
}
_LONGEST = 2000  # more is a page that happens to hold a link


class ProfileLink(NamedTuple):
    site: str
    username: str
    speed: str | None = None  # if it is a link to one speed's statistics

    @property
    def pool(self) -> str:
        return pool_at(self.site, self.speed)


def could_be_username(site: str, word: str) -> bool:
    """Digits alone will do, so try a rating first."""
    return bool(_USERNAMES[site].fullmatch(word))


def profile_link(text: str) -> ProfileLink | None:
    """The first link to an account. Words around it are ignored."""
    if len(text) > _LONGEST:
        return None
    text = unquote(text)
    found = [(link, site) for site, pattern in _LINKS.items() for link in pattern.finditer(text)]
    for link, site in sorted(found, key=lambda each: each[0].start()):
        if could_be_username(site, link["name"]):
            words = f"{link['page']}{link['rest'] or ''}".casefold().split("/")
            speed = next((each for each in SITES[site].speeds if each in words), None)
            return ProfileLink(site, link["name"], speed)
    return None
