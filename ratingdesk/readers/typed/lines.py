"""Games as people type them: `1480 W`, `2. O'Neil 1822 =`, `me ganó un 1900`."""

import re
from itertools import zip_longest
from typing import NamedTuple

from calculators.games import Result
from calculators.messages import Message
from ratingdesk.readers.errors import ReadError, UnreadableError
from ratingdesk.readers.limits import MAX_TYPED_CHARACTERS
from ratingdesk.readers.model import Entry, Options, Tournament
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.sources.grid import Lines, table_lines
from ratingdesk.readers.typed.account import NOT_RECOGNISED, Account, unclear
from ratingdesk.readers.typed.dialects import Clues
from ratingdesk.readers.typed.meaning import WHOSE
from ratingdesk.readers.typed.sorts import YEAR
from ratingdesk.readers.typed.vocabulary import PLAIN_ENGLISH, Dialect, page_languages
from ratingdesk.readers.values.results import unsettled_letter

__all__ = ["NOT_RECOGNISED", "player_in", "read"]

_LETTER = re.compile(r"(?<![^\W\d])[^\W\d](?![^\W\d])")
_FIGURE, _LONGEST_TITLE = re.compile("[0-9]"), 100
_MOST_READ = 4 * MAX_TYPED_CHARACTERS  # in all attempts, as stray letters can suggest twenty
_TOO_LONG = Message(
    "This is no known format, and typed lines stop at {limit} kB.",
    limit=MAX_TYPED_CHARACTERS // 1000,
)


class _Attempt(NamedTuple):
    account: Account
    outcome: Tournament | ReadError
    is_sure: bool


def read(document: Document, options: Options) -> Tournament:
    """The reader of last resort: it understands every line, or refuses one and quotes it."""
    if len(document.text) > MAX_TYPED_CHARACTERS:
        raise UnreadableError(_TOO_LONG)
    outcome = _in_any_language(table_lines(document), options)
    if isinstance(outcome, ReadError):
        raise outcome
    return outcome


def player_in(titles: list[str], options: Options) -> Entry | None:
    """What the lines above a sheet say of its player, as far as they can be read."""
    stating = [line for line in titles if _FIGURE.search(line) and len(line) <= _LONGEST_TITLE]
    readable = [line for line in stating if _player([line], options)]
    return _player(readable, options) if readable else None


def _player(titles: list[str], options: Options) -> Entry | None:
    # Lines without a round are refused, so a bye stands in for the sheet's.
    found = _in_any_language(list(enumerate([*titles, "bye"], 1)), options)
    if isinstance(found, ReadError) or found.entries[0].games[1:]:
        return None
    # "DWZ 2026" is as likely a title.
    return None if YEAR.fullmatch(str(found.entries[0].rating)) else found.entries[0]


def _in_any_language(lines: Lines, options: Options) -> Tournament | ReadError:
    """Tries each likely language with each of its sets of letters. All that succeed must agree."""
    english, clues = _attempt(lines, options, PLAIN_ENGLISH, is_sure=True), Clues(lines)
    is_read = isinstance(english.outcome, Tournament)
    if is_read and not clues.show_a_language:
        return _doubt_of_d(english.account, clues, options.language) or english.outcome
    attempts: list[_Attempt] = []
    spent = 0
    for candidate in clues.candidates():
        if spent > _MOST_READ:
            return _doubt(english.account, None) if is_read else english.outcome
        attempts.append(_attempt(lines, options, *candidate))
        spent += sum(len(line) for number, line in lines if number <= attempts[-1].account.reached)
    if read := [each for each in attempts if isinstance(each.outcome, Tournament)]:
        return _agreed(read)
    if is_read and not clues.show_a_result:
        return english.outcome
    # Of the refusals, the one that understood most names the true cause.
    failed = [] if is_read else [english]
    failed = attempts + failed if clues.show_a_language else failed + attempts
    return max(failed, key=lambda each: (each.account.reached, each.is_sure)).outcome


def _doubt_of_d(english: Account, clues: Clues, page: str) -> ReadError | None:
    """On a page where D stands for a loss, something must show that the lines are English."""
    is_a_loss = any(
        letters.get("d") is Result.LOSS
        for each in page_languages(page)
        for letters in each.letter_sets
    )
    if not is_a_loss or clues.show_english:
        return None
    for post, game in zip(english.sources, english.games, strict=True):
        letters = [letter for letter in _LETTER.findall(post.text) if letter in "dD"]
        if letters and game.result is Result.DRAW:
            return unclear(post, unsettled_letter(letters[0]))
    return None


def _attempt(lines: Lines, options: Options, dialect: Dialect, is_sure: bool) -> _Attempt:
    account = Account(lines, dialect, options)
    try:
        return _Attempt(account, account.read(), is_sure)
    except ReadError as error:
        return _Attempt(account, error, is_sure)


def _agreed(read: list[_Attempt]) -> Tournament | ReadError:
    sure = next((each for each in read if each.is_sure), None)
    if sure is None:
        return _doubt(read[0].account, None)
    for other in read:
        is_rival = other.is_sure or other.account.dialect.is_shown
        if is_rival and _facts(other.account) != _facts(sure.account):
            return _doubt(other.account, sure.account)
    return sure.outcome


def _facts(account: Account) -> list[object]:
    ratings = {own.rating for own in account.profile.own}
    return [*((game.opponent, game.result) for game in account.games), ratings, account.k]


def _doubt(one: Account, other: Account | None) -> ReadError:
    """At the first game that the two read differently, or that rests on a lone letter."""
    letters = {*one.dialect.letters, *(other.dialect.letters if other else ())}
    facts = zip_longest(_facts(one), _facts(other) if other else ())
    posts = [post for post, (a, b) in zip(one.sources, facts, strict=False) if a != b]
    for post in dict.fromkeys(posts):
        for letter in _LETTER.findall(post.text):
            if letter.casefold() in letters:
                return unclear(post, unsettled_letter(letter))
    return unclear((posts or one.sources)[0], WHOSE)
