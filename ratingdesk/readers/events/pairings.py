"""Joins the rows of a whole event into games, checking each against the opponent's row."""

from collections.abc import Sequence
from operator import lt
from typing import NamedTuple

from calculators.games import PLAYED, POINTS, UNRATED, Colour, Game, Result, Skip
from calculators.messages import Message, Plural, Sentences
from calculators.words import halves
from ratingdesk.notes import Note
from ratingdesk.readers.errors import ContradictionError
from ratingdesk.readers.limits import check_size
from ratingdesk.readers.model import Entry

_MOST_NOTES = 5


class Pairing(NamedTuple):
    round: int
    opponent: int | None  # their number in the table
    result: Result | None
    colour: Colour | None = None
    skip: Skip | None = None
    board: int | None = None


class PlayerRow(NamedTuple):
    """A player's row in a table, with the entry as yet without games."""

    number: int
    line: int
    entry: Entry
    pairings: list[Pairing]
    rounds: tuple[int, ...] | None = None  # where the pairings are not numbered by round


def join(players: Sequence[PlayerRow], first: int = 0) -> tuple[tuple[Entry, ...], list[Note]]:
    """The entries with their games. `first` is the first one's place, where there are sections."""
    check_size(len(players), sum(len(player.pairings) for player in players) // 2)
    places: dict[int, int] = {}
    for index, player in enumerate(players):
        if places.setdefault(player.number, index) != index:
            raise ContradictionError(
                Message(
                    "Number {number} is also on line {line}. Import one section at a time.",
                    number=player.number,
                    line=players[places[player.number]].line,
                ),
                player.line,
            )
    results = [{(p.round, p.opponent): p.result for p in player.pairings} for player in players]
    notes = []
    entries, incomplete = [], []
    for player in players:
        games, opponents = [], []
        for pairing in player.pairings:
            place = None if pairing.opponent is None else places.get(pairing.opponent)
            if place is not None:
                notes += _compare(player, pairing, players[place], results[place])
            games.append(_game(pairing, None if place is None else players[place].entry))
            opponents.append(None if place is None else first + place)
        rounds = numbered_rounds(player.pairings) if player.rounds is None else player.rounds
        entries.append(
            player.entry._replace(games=tuple(games), opponents=tuple(opponents), rounds=rounds)
        )
        if any(game.skip is Skip.MISSING for game in games):
            incomplete.append(player)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [
            Plural(
                "The same holds for {count} more game.",
                "The same holds for {count} more games.",
                len(notes) - _MOST_NOTES,
            )
        ]
    if incomplete:
        notes.insert(0, _cut_short(players, incomplete))
    return tuple(entries), list(map(Note.plain, notes))


def numbered_rounds(pairings: Sequence[Pairing]) -> tuple[int, ...]:
    """Empty unless they rise: a round robin's grid does not show its rounds."""
    rounds = tuple(pairing.round for pairing in pairings)
    return rounds if all(map(lt, (0, *rounds), rounds)) else ()


def by_meeting(pairings: Sequence[Pairing]) -> list[Pairing]:
    """Empty cells get lost, so a game is known by its players and how often they have met."""
    met: dict[tuple[int | None, bool], int] = {}
    numbered = []
    for _, opponent, result, colour, skip, _ in pairings:
        # A forfeit may show on one side only, so it must not shift the games that follow it.
        is_game = result is None or result in PLAYED
        meeting = met[opponent, is_game] = met.get((opponent, is_game), 0) + 1
        numbered.append(Pairing(meeting if is_game else -meeting, opponent, result, colour, skip))
    return numbered


def _cut_short(players: Sequence[PlayerRow], incomplete: Sequence[PlayerRow]) -> str:
    return Sentences(
        Message(
            "The table is cut short: it stops at row {row}, on line {line}.",
            row=players[-1].number,
            line=players[-1].line,
        ),
        Plural(
            "Opponents are missing for {count} player, on line {line}, whose change cannot be "
            "worked out.",
            "Opponents are missing for {count} players, first on line {line}, whose changes "
            "cannot be worked out.",
            len(incomplete),
            line=incomplete[0].line,
        ),
        Message("Copy the complete list."),
    )


def _game(pairing: Pairing, opponent: Entry | None) -> Game:
    if opponent is None:
        was_game = pairing.opponent is not None and pairing.result in (None, *PLAYED)
        if was_game:
            return Game(UNRATED, pairing.result, pairing.colour, skip=Skip.MISSING)
        return Game(None, pairing.result, skip=pairing.skip if pairing.opponent is None else None)
    only_national = not opponent.rating and opponent.national
    return Game(
        opponent.rating or opponent.national,
        pairing.result,
        pairing.colour,
        title=opponent.title,
        federation=opponent.federation,
        skip=pairing.skip or (Skip.NATIONAL if only_national else None),
    )


def _compare(
    player: PlayerRow,
    pairing: Pairing,
    other: PlayerRow,
    replies: dict[tuple[int, int | None], Result | None],
) -> list[str]:
    mine, key = pairing.result, (pairing.round, player.number)
    if other is player:
        raise ContradictionError(
            Message("Number {number} is paired with itself.", number=player.number), player.line
        )
    if key not in replies:
        if mine is not None and mine not in PLAYED:
            return []  # programs often show a forfeit's opponent on one side only
        raise ContradictionError(
            Message(
                "Number {first} meets number {second}, but line {line} does not show that game.",
                first=player.number,
                second=other.number,
                line=other.line,
            ),
            player.line,
        )
    theirs = replies[key]
    total = POINTS[mine] + POINTS[theirs] if mine and theirs else 0
    if total > 1 or (mine in PLAYED) != (theirs in PLAYED):
        facts = {"first": player.number, "second": other.number, "line": other.line}
        problem = (
            Message(
                "The game between numbers {first} and {second} contradicts line {line}: "
                "both players won.",
                **facts,
            )
            if total == 2
            else Message(
                "The game between numbers {first} and {second} contradicts line {line}: "
                "the two results do not go together.",
                **facts,
            )
        )
        raise ContradictionError(problem, player.line)
    if mine and theirs and mine in PLAYED and total < 1 and player.line < other.line:
        return [
            Message(
                "Lines {first} and {second} show one game as {result}. An arbiter can rule that, "
                "so it is rated as printed.",
                first=player.line,
                second=other.line,
                result="–".join(halves(POINTS[each]) for each in (mine, theirs)),
            )
        ]
    return []
