"""Something to tell the reader beside a result."""

from enum import StrEnum
from typing import NamedTuple

from calculators.messages import Message


class Code(StrEnum):
    """Names a note, so that it can travel in a result's address as `remark`."""

    K_PRINTED = "k-printed"
    K_LISTED = "k-listed"
    MONTH_UPDATED = "month-updated"
    NATIONAL_EVENT = "national-event"
    MIXED_RATINGS = "mixed-ratings"
    BY_POSITION = "by-position"
    RATING_ENTERED = "rating-entered"
    POINTS_DIFFER = "points-differ"
    TITLE_LINES = "title-lines"
    SIGNS = "signs"
    WORDS_AS_NAMES = "words-as-names"
    CAPPED = "capped"
    LATEST_LIST = "latest-list"
    TOTAL_DIFFERS = "total-differs"
    FIRST_RATING_TAG = "first-rating-tag"
    OLDEST_FIRST = "oldest-first"
    POST_GAME = "post-game"
    OWN_SYSTEM = "own-system"
    FIRST_PASS = "first-pass"
    AS_COUNTED = "as-counted"
    FIDE_STANDS_IN = "fide-stands-in"
    SPEED_READ = "speed-read"
    SPEED_NAMED = "speed-named"
    SPEED_LISTED = "speed-listed"
    RATINGS_LISTED = "ratings-listed"
    DATE_ORDER = "date-order"
    FILE_WINS = "file-wins"
    EVENT_RENEWED = "event-renewed"


# Bookmarks may hold these, which no longer say anything.
RETIRED_CODES = ("k-assumed", "k-other-list")


class Note(NamedTuple):
    code: Code | None  # None for free text, which an address cannot carry
    text: str
    is_routine: bool = False  # it only says how an input was read; others may change the answer

    @classmethod
    def plain(cls, text: str) -> "Note":
        return cls(None, text)


_TEXTS = {
    Code.K_PRINTED: Message("K is taken from the input."),
    Code.K_LISTED: Message("K is taken from FIDE's list for the month of play."),
    Code.MONTH_UPDATED: Message("The month of play is taken from the page's last update."),
    Code.NATIONAL_EVENT: Message(
        "These are national ratings, put through FIDE's formula. FIDE does not rate them."
    ),
    Code.MIXED_RATINGS: Message("The card does not tell national ratings from FIDE's."),
    Code.BY_POSITION: Message("Your rating was found by its place on the card: please check it."),
    Code.RATING_ENTERED: Message(
        "The input states your rating, so the one you entered is not used."
    ),
    Code.POINTS_DIFFER: Message(
        "The card's points differ from the sum of its rows: the paste may be cut short."
    ),
    Code.TITLE_LINES: Message("Lines above or below the games that hold no game were passed over."),
    Code.SIGNS: Message("+ is read as a win and − as a loss, not as forfeits."),
    Code.WORDS_AS_NAMES: Message(
        "A word beside a result is read as the opponent's name. If it means that the game was not "
        "played, change that result."
    ),
    Code.CAPPED: Message(
        "FIDE prints a starred opponent as 400 points away, so the performance is not exact."
    ),
    Code.LATEST_LIST: Message(
        "Your latest rating is taken from the last event. Correct it if a newer list came out."
    ),
    Code.TOTAL_DIFFERS: Message(
        "The page's total differs from the sum of these events: one may be missing from the paste."
    ),
    Code.FIRST_RATING_TAG: Message(
        "A player's rating differs between games. Everyone is rated from their first one."
    ),
    Code.OLDEST_FIRST: Message("The games are rated oldest first."),
    Code.POST_GAME: Message(
        "Chess.com shows ratings after each game, so those before it are estimated. "
        "Casual games may be unmarked."
    ),
    Code.OWN_SYSTEM: Message(
        "This input belongs to one rating system, so the one chosen is not used."
    ),
    Code.FIRST_PASS: Message(
        "Opponents' ratings are those after US Chess's first pass, which makes this closer."
    ),
    Code.AS_COUNTED: Message(
        "Opponents' ratings are those that count for this event, so some may differ from the list."
    ),
    Code.FIDE_STANDS_IN: Message("A player with only a FIDE rating counts at that rating."),
    Code.SPEED_READ: Message(
        "The speed is taken from the time control. Change it if the event is rated otherwise."
    ),
    Code.SPEED_NAMED: Message(
        "The speed is taken from the event's name. Change it if the event is rated otherwise."
    ),
    Code.SPEED_LISTED: Message(
        "The speed is that of the FIDE list which these ratings match. Change it if the event is "
        "rated otherwise."
    ),
    Code.RATINGS_LISTED: Message(
        "The input shows standard ratings, so those of FIDE's list for this speed are used."
    ),
    Code.DATE_ORDER: Message("The games are put in the order of their dates and rounds."),
    Code.EVENT_RENEWED: Message("That event was here already, so it is brought up to date."),
    Code.FILE_WINS: Message("The file was read, not the text in the box."),
}
_ROUTINE = (
    Code.K_PRINTED,
    Code.K_LISTED,
    Code.MONTH_UPDATED,
    Code.MIXED_RATINGS,
    Code.TITLE_LINES,
    Code.OLDEST_FIRST,
    Code.DATE_ORDER,
    Code.FIRST_PASS,
)
NOTES = {code: Note(code, text, code in _ROUTINE) for code, text in _TEXTS.items()}
