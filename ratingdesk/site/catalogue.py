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
    Message("Group"),
    Message("Players from several events in one table, to share or to put on a club's page."),
)
# The first page answers the question; the others are near it.
QUESTIONS: dict[str, tuple[Mode | Page, ...]] = {
    Message("What did I gain?"): (tournament.MODE, IMPORT, game.MODE, season.MODE, elo.MODE),
    Message("What do I need?"): (target.MODE, odds.MODE),
    Message("What will my first rating be?"): (first_rating.MODE,),
    Message("Is it a norm?"): (norm.MODE, performance.MODE),
    Message("How good is my rating?"): (landmarks.MODE, online.MODE, convert.MODE),
    Message("How are my players doing?"): (PEOPLE, GROUP),
}
UNLISTED = (month.MODE,)  # the season has taken its place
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
CALCULATORS = (*(page for pages in QUESTIONS.values() for page in pages), *UNLISTED)
MODES = tuple(page for page in CALCULATORS if isinstance(page, Mode))


def offered(pages: tuple[Mode | Page, ...], follows: bool) -> tuple[Mode | Page, ...]:
    """Following an event stands beside the import, on a copy whose host has turned it on."""
    return (pages[0], EVENT, *pages[1:]) if follows and IMPORT in pages else pages
