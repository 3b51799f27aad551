"""The lines of a short card: the one that names its owner, and a row for each game."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from calculators.games import Colour
from calculators.messages import Message
from ratingdesk.readers.errors import UnreadableError, quoted
from ratingdesk.readers.events.pairings import (
    Pairing,
)
from ratingdesk.readers.limits import MAX_NAME_LENGTH
from ratingdesk.readers.model import Entry
from ratingdesk.readers.pages import loose_card
from ratingdesk.readers.pages.card_rows import BOARD_HEADING, result_by_heading, result_in
from ratingdesk.readers.pages.chess_results import round_in
from ratingdesk.readers.sources.grid import Row
from ratingdesk.readers.sources.records import LooseRow, is_federation, is_wordy, records
from ratingdesk.readers.values import cells

_OWN_NUMBER = re.compile(r"(?:N ?= ?)?([0-9]{1,11})\.?\s+", re.IGNORECASE)
_LABELLED = re.compile(r"(\w{1,6}) ?[=:] ?(-?[0-9]{1,11})")
_DATE = re.compile(r"[0-9]{2,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")
_FORFEIT = re.compile(r"forfeit ?\(([-+])\)|(?<!\S)([01])f(?!\S)", re.IGNORECASE)
_NOBODY = re.compile(r"bye|not paired|spielfrei|nicht ausgelost|exempt|libre", re.IGNORECASE)
_UNPLAYED = re.compile("^-|[kк]$", re.IGNORECASE)
_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK}
_MOST_ROUNDS, _LOWEST_ID = 99, 10_000
MOST_WORDS = 40


class Meeting(NamedTuple):
    """A row of a card."""

    opponent: LooseRow  # whose `rest` stops before the result
    number: int | None  # the opponent's
    pairing: Pairing  # as yet without them
    date: str


def owner_in(row: Row) -> Entry:
    """From lines like "N = 1 Name", "FM Name 2143 GER Rp:0" or "9900150 Name GER 2143 1.5"."""
    text = "\t".join(row.filled)[: 3 * MAX_NAME_LENGTH]
    leading = _OWN_NUMBER.match(text)
    number, text = (int(leading[1]), text[leading.end() :]) if leading else (0, text)
    labelled = {label.casefold(): value for label, value in _LABELLED.findall(text)}
    words = _LABELLED.sub("", text).replace(" ,", " ").split()
    name = list(takewhile(lambda word: not word[0].isdigit(), words))
    rest = words[len(name) :]
    while name[2:] and cells.title(name[-1]) and (name[-1].islower() or is_federation(name[-2])):
        rest.insert(0, name.pop())
    has_code = any(cells.federation(word) and not cells.title(word) for word in rest)
    if (
        name[1:]
        and not has_code
        and rest
        and (is_federation(name[-1]) or f"\t{name[-1]}\t" in text)
    ):
        rest.insert(0, name.pop())
    ratings = (cells.as_rating(word) for word in (labelled.get("elo", "-1"), *rest))
    codes = (cells.federation(word) for word in rest if not cells.title(word))
    title, plain = cells.titled(next(filter(cells.title, rest), ""), " ".join(name).strip(", "))
    is_id = number >= _LOWEST_ID
    return Entry(
        plain if is_wordy(plain) else None,
        next((rating for rating in ratings if rating is not None), 0 if is_id else None),
        title=title,
        federation=next(filter(None, codes), None),
        k=cells.k_factor(labelled.get("k", ""), row.line) if "elo" in labelled else None,
        number=None if is_id else number or None,
        fide_id=number if is_id else None,
    )


def meetings_in(heading: Row, block: Sequence[Row]) -> list[Meeting]:
    plain = {row.line: _plain(row) for row in block}
    found = records([row for row, _, _ in plain.values()])
    games = list(takewhile(_is_game, found))
    for odd, following in list(pairwise(found[len(games) :]))[:1] if games else ():
        if _is_game(following) and (following.number or 0) > (games[-1].number or 0):
            problem = Message("{row} is not a row of the card.", row=quoted(odd.text))
            raise UnreadableError(problem, odd.line)
    games = [_with_federation_apart(game) for game in games]
    labels = " ".join(heading.filled).split()
    ends_in_board = bool(BOARD_HEADING.fullmatch(labels[-1]))
    column = result_by_heading(heading)
    meetings = []
    for game, (words, text, after) in zip(games, loose_card.endings(labels, games), strict=True):
        row = plain[game.line][0]
        number = cells.whole(game.numbers[-1]) if game.numbers[1:] else None
        is_bye = bool(_NOBODY.fullmatch(" ".join(game.name))) or (number or 0) < 0
        if len(row.cells) == len(heading.cells) > column > 3 and not game.below:
            words, text = game.rest if text is None else words, row.at(column)
        elif is_bye and not text:
            text = next((word for word in reversed(game.rest) if word in cells.SCORES), "0")
        elif text is None and game.rest[-1:] in (["+"], ["-"]):
            words, text = game.rest[:-1], game.rest[-1]
        elif ends_in_board and not after and not _UNPLAYED.search(text or ""):
            text = ""  # the game is in play, and that figure is its board
        if text is None:
            problem = Message("{row} is not a row of the card.", row=quoted(game.text))
            raise UnreadableError(problem, game.line)
        result, colour = result_in(Row(game.line, [text]), 0, is_bye)
        _, side, date = plain[game.line]
        pairing = Pairing(game.number or 0, None, result, colour or side)
        opponent = replace(game, numbers=game.numbers[:1], rest=words)
        meetings.append(Meeting(opponent, number, pairing, date))
    return meetings


def _is_game(record: LooseRow) -> bool:
    is_round = 0 < (record.number or 0) <= _MOST_ROUNDS and not round_in(record.text)
    return is_round and bool(record.name) and len(record.words) < MOST_WORDS


def _plain(row: Row) -> tuple[Row, Colour | None, str]:
    """As a card of chess-results has it, and the colour and the date that stood after the round."""
    text = _FORFEIT.sub(
        lambda f: "1K" if f[1] == "+" or f[2] == "1" else "0K", "\t".join(row.cells)
    )
    words = text.split()
    second = words[1] if words[2:] and words[0].isdigit() else ""
    date, colour = second if _DATE.fullmatch(second) else "", _COLOURS.get(second.casefold())
    if date or (colour and words[2].isdigit()):
        text = text.replace(second, "", 1)
        if not any(map(is_wordy, words[2:])):
            text = f"{words[0]}\tbye\t0\t{words[-1] if words[-1] in cells.SCORES else 0}"
    text = re.sub(r"\bBYE\b", "bye", text)
    return Row(row.line, [cell.strip() for cell in text.split("\t")]), colour, date


def _with_federation_apart(game: LooseRow) -> LooseRow:
    """FIDE's report has it after the name, and then a letter for each title."""
    name, rest = list(game.name), list(game.rest)
    while name[2:] and name[-1].islower() and cells.title(name[-1]):
        rest.insert(0, name.pop())
    if name[2:] and is_federation(name[-1]) and not any(map(is_federation, rest)):
        rest.insert(0, name.pop())
    if name[1:] and name[-1] in ("w", "b", "s"):
        rest.insert(0, name.pop())
    titles = (word for word in takewhile(str.isalpha, rest) if cells.title(word))
    return replace(game, name=name, rest=rest, title=game.title or next(titles, ""))
