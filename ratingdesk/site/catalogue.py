"""Every page of the site, grouped by the player's question."""

from typing import NamedTuple

from calculators.messages import Message
from ratingdesk.site.modes import (
    convert,
    elo,
    first_rating,
    game,
    landmarks,
    month,
    norm,
    odds,
    online,
    performance,
    season,
    target,
    tournament,
)
from ratingdesk.site.modes.base import Mode


class Page(NamedTuple):
    endpoint: str
    title: str
    blurb: str


HOME = Page(
    "pages.home",
    Message("Chess rating calculator"),
    Message(
        "The rating change that FIDE will publish, with the working shown. "
        "Also US Chess, DWZ, CFC, Lichess and Chess.com."
    ),
)
IMPORT = Page(
    "importing.page",
    Message("Paste or upload"),
    Message("From chess-results, FIDE, US Chess, Lichess, Chess.com, TRF, PGN or a table."),
)
EVENT = Page(
    "following.page",
    Message("Follow an event"),
    Message("Paste a chess-results link once, and see the rating change after every round."),
)
PEOPLE = Page(
    "people.page",
    Message("My players"),
    Message("Your children, your pupils or yourself, kept on this device with a live rating each."),
)
GROUP = Page(
    "group.page",
    Message("A group in one table"),
    Message("Players from several events in one table, to share or to put on a club's page."),
)
LADDER = Page(
    "ladder.page",
    Message("Club ladder"),
    Message("A club's own ratings, kept up game by game."),
)
# In each group the first page leads, and the others are near it.
GROUPS: tuple[tuple[Mode | Page, ...], ...] = (
    (tournament.MODE, IMPORT, game.MODE, elo.MODE),
    (season.MODE, month.MODE),
    (target.MODE, odds.MODE),
    (first_rating.MODE,),
    (norm.MODE, performance.MODE),
    (landmarks.MODE, online.MODE, convert.MODE),
    (PEOPLE, GROUP, LADDER),
)
REFERENCE = (
    Page(
        "pages.faq",
        Message("Questions"),
        Message("Plain answers to what players ask about chess ratings."),
    ),
    Page(
        "pages.method",
        Message("Method"),
        Message("Every formula, with its article, its date and a worked example."),
    ),
    Page(
        "pages.tables",
        Message("Tables"),
        Message("FIDE's expected scores, dp, K and norm requirements in full."),
    ),
    Page(
        "pages.privacy", Message("Privacy"), Message("What happens to the numbers that you enter.")
    ),
    Page("pages.api", Message("API"), Message("Every calculator as JSON, for your own programs.")),
)
CALCULATORS = tuple(page for pages in GROUPS for page in pages)
MODES = tuple(page for page in CALCULATORS if isinstance(page, Mode))


def offered(pages: tuple[Mode | Page, ...], follows: bool) -> tuple[Mode | Page, ...]:
    """Following an event stands beside the import, on a copy whose host has turned it on."""
    return (pages[0], EVENT, *pages[1:]) if follows and IMPORT in pages else pages
