"""Addresses of web pages, which are never fetched."""

import re

from calculators.messages import Message
from ratingdesk.readers.limits import MAX_TYPED_CHARACTERS
from ratingdesk.readers.sources.document import Document

_LINK = re.compile(
    r"\b(?:https?://|www\.)\S*"
    r"|(?<![\w.-])(?:[a-z0-9-]{1,63}\.){1,4}(?:(?:com|org|net)\b|[a-z]{2}/(?=\w{3}))\S*",
    re.IGNORECASE,
)
# With no path, it names a rating system: "my Chess.com rating".
_SITE = re.compile(r"(?:www\.)?(?:chess\.com|lichess\.org)\b[^/]*", re.IGNORECASE)
_RATING_LIKE = re.compile(r"(?<![0-9])(?!20[23][0-9])[0-9]{3,4}(?![0-9])")
_BY_SITE = {
    "chess-results": Message(
        "This copy cannot open that link. On chess-results, open your name for "
        "your card, or open a crosstable. Select all of that page, copy it, and paste it here."
    ),
    "lichess": Message(
        "This copy cannot open that link. On Lichess, export your games as PGN "
        "from your profile, and send that file."
    ),
    "chess.com": Message(
        "This copy cannot open that link. On Chess.com, download your games as "
        "PGN from your archive, and send that file."
    ),
    "fide.com": Message(
        "This copy cannot open that link. On your FIDE profile, open Calculations "
        "and then a month. Select all of that page, copy it, and paste it here."
    ),
    "": Message(
        "This copy cannot open that link. Open that page, select all of it, copy "
        "it, and paste it here."
    ),
}


def removed(document: Document) -> Document:
    """The digits in an address are never a rating."""
    if len(document.text) > MAX_TYPED_CHARACTERS:
        return document
    return Document(_LINK.sub(_name_of_site, document.text))


def _name_of_site(link: re.Match[str]) -> str:
    return link[0].removeprefix("www.") if _SITE.fullmatch(link[0]) else ""


def advice(document: Document) -> str | None:
    """If the link is all that could be a game."""
    text = "\n".join(document.head)
    link = _LINK.search(text)
    if link is None or _RATING_LIKE.search(_LINK.sub("", text)):
        return None
    return next(said for site, said in _BY_SITE.items() if site in link[0].casefold())
