"""From a visitor's link to numbers, and from numbers alone to the address that is fetched."""

import re
from enum import IntEnum
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from calculators.messages import Message
from ratingdesk.remote.fetching import is_same_origin
from ratingdesk.settings import CHESS_RESULTS

MAX_EVENT, MAX_PLAYER = 999_999_999, 99_999

_OWN_HOST = re.compile(r"(?:[a-z0-9-]{1,63}\.)?chess-results\.com")
# It starts a word, so that it is no part of another site's address.
_LINK = re.compile(
    rf"(?<![\w./@=?&%#\\-])(?:https?://)?(?:www\.)?{_OWN_HOST.pattern}(?::443|:80)?"
    r"(?![\w@:\\-]|\.\w)(?P<rest>/(?:[^\s<>\"']| (?=\.aspx))*)?",
    re.IGNORECASE,
)
_EVENT = re.compile(r"(?:^/+(?:\(S\(\w+\)\)/)?tnr|[?&]tn[ro]=)0*([1-9][0-9]{0,8})(?![0-9a-z])")
_PLAYER = re.compile(r"0*([1-9][0-9]{0,4})(?![0-9])")


class Art(IntEnum):
    """The kind of page, as the address names it."""

    STARTING_RANK = 0
    PAIRINGS = 2
    CROSSTABLE = 5
    CARD = 9
    TEAM_PLAYERS = 16


class Followed(NamedTuple):
    tnr: int
    snr: int | None = None


def links_in(text: str) -> list[str]:
    return [link[0] for link in _LINK.finditer(text)]


def followed_in(text: str) -> Followed:
    """Raises a ValueError whose message says what would be right."""
    links = [link["rest"] or "" for link in _LINK.finditer(text)]
    if not links:
        raise ValueError(
            Message(
                "This is not a link to chess-results.com, the only site that we follow. Open that "
                "page, select all of it, copy it, and use “Paste or upload”."
            )
        )
    found = set(filter(None, map(_numbers, links)))
    if not found:
        raise ValueError(
            Message("This link names no event. Open the event on chess-results, and copy its link.")
        )
    cards = {each for each in found if each.snr}
    if len({each.tnr for each in found}) > 1 or len(cards) > 1:
        raise ValueError(Message("There are links to several events or players here. Keep one."))
    return (cards or found).pop()


def _numbers(rest: str) -> Followed | None:
    rest = unquote(rest.replace("&amp;", "&")).casefold().partition("#")[0]
    if not (event := _EVENT.search(rest)):
        return None
    query = dict(parse_qsl(rest.partition("?")[2]))
    # On a team's page, snr is the number of the team.
    is_card = re.match(r"9\b", query.get("art", "9"))
    player = _PLAYER.match(query.get("snr", "")) if is_card else None
    return Followed(int(event[1]), int(player[1]) if player else None)


def page_path(tnr: int, art: Art, *, rd: int | None = None, snr: int | None = None) -> str:
    """In English, with the event's details and every row."""
    chosen = "".join(f"&{name}={value:d}" for name, value in (("rd", rd), ("snr", snr)) if value)
    return f"/tnr{tnr:d}.aspx?lan=1&art={art:d}{chosen}&turdet=YES&zeilen=99999"


def public_address(followed: Followed) -> str:
    """For the visitor to open."""
    card = f"&art={Art.CARD:d}&snr={followed.snr}" if followed.snr else ""
    return f"{CHESS_RESULTS}/tnr{followed.tnr}.aspx?lan=1{card}"


def is_within(base: str, address: str) -> bool:
    """Whether a redirect stays on chess-results' own hosts, or on a stand-in's own origin."""
    if base != CHESS_RESULTS:
        return is_same_origin(base, address)
    target = urlsplit(address)
    host = target.netloc.removesuffix(":443")
    return target.scheme == "https" and bool(_OWN_HOST.fullmatch(host))
