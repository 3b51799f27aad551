"""Takes the time stamps and senders' names off lines copied from a chat."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ratingdesk.readers.typed.sorts import SCORED
from ratingdesk.readers.typed.tokens import DATE, TIME, tokens
from ratingdesk.readers.typed.vocabulary import Dialect, Sort

_DAY = rf"(?:{DATE}|[0-9]{{1,2}}[/.][0-9]{{1,2}}\.?)"
_HOUR = rf"(?:{TIME}|[0-9]{{2}}\.[0-9]{{2}}(?:\.[0-9]{{2}})?\b)"
_STAMP = rf"(?:(?:[^\W\d]{{3,9}},? )?{_DAY},? (?:[^\W\d]{{1,3}} )?{_HOUR}|{_HOUR},? {_DAY})"
_SENDER = r"<?(?P<sender>[^:>]{1,40})[:>] "
# WhatsApp and Telegram always name the sender. After a bare time, the words may be the message's.
_SIGNED = re.compile(rf"(?:\[{_STAMP}\] ?|{_STAMP} - ){_SENDER}", re.IGNORECASE)
_TIMED = re.compile(rf"\[?(?:{_STAMP}|{TIME})\]?(?: -)? ?{_SENDER}", re.IGNORECASE)
_UNTIMED = re.compile(_SENDER)
# A line of its own above the message, in Telegram, Discord, Slack and iMessage.
_HEADER = re.compile(rf"(?P<sender>.{{0,60}}?)[ ,-]*\[?(?:{_STAMP}|{TIME})\]?:?", re.IGNORECASE)
_OF_A_GAME = SCORED | {Sort.RATING, Sort.BYE, Sort.FORFEIT, Sort.ROUND, Sort.OWN_RATING}
_SPOKEN = (Sort.I, Sort.I_AM, Sort.OWN_RATING, Sort.HE, Sort.HE_IS, Sort.CHILD, Sort.STOP)
_BULLET = re.compile(r"[-*>] ")


class Post(NamedTuple):
    number: int
    sender: str | None
    text: str


def posts(lines: Iterable[tuple[int, str]], dialect: Dialect) -> Iterator[Post]:
    sender: str | None = None
    held: Post | None = None  # Slack puts a name on the line above its time
    for number, line in lines:
        line = re.sub(r"[^\S\t]+", " ", line).strip()
        header = _HEADER.fullmatch(line) if len(line) < 120 else None
        if header and not _is_of_a_game(header["sender"], dialect):
            if held and not header["sender"] and _name(held.text, dialect) == held.text:
                sender, held = held.text.casefold(), None
            sender = _name(header["sender"], dialect).casefold() or sender
            continue
        found = _SIGNED.match(line)
        timed = None if found else _TIMED.match(line)
        if timed and not _is_of_a_game(timed["sender"], dialect):
            found = timed
        if found:
            sender, line = found["sender"].casefold(), line[found.end() :]
        if held:
            yield held
        held = Post(number, sender, line[2:] if _BULLET.match(line) else line)
        said = _UNTIMED.match(line)
        if said and _is_speech(said["sender"], line[said.end() :], dialect):
            held = Post(number, sender or said["sender"].casefold(), line[said.end() :])
    if held:
        yield held


def _is_speech(sender: str, text: str, dialect: Dialect) -> bool:
    """Like "Mum: she beat a 1480". In "Smith: 1480 W" the name is the opponent's."""
    sorts = {word.sort for word in tokens(sender, dialect)}
    first = next((word.sort for word in tokens(text, dialect)), Sort.STOP)
    if sorts == {Sort.ME}:
        return first in (*_SPOKEN, Sort.VERB, Sort.TRANSITIVE, Sort.WAS, Sort.ARTICLE)
    return sorts == {Sort.NAME} and first in _SPOKEN


def _is_of_a_game(text: str, dialect: Dialect) -> bool:
    return any(word.sort in _OF_A_GAME for word in tokens(text, dialect))


def _name(text: str, dialect: Dialect) -> str:
    """Without the day that follows it."""
    if _is_of_a_game(text, dialect):
        return ""
    names = [word.text for word in tokens(text, dialect) if word.sort in (Sort.NAME, Sort.WORD)]
    return " ".join(names) if len(names) <= 3 else ""
