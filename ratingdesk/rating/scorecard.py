"""All that is needed to rate one player, however it reached us."""

from collections.abc import Mapping, Sized
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from calculators.approximation import stand_in_games
from calculators.event import Basis, EventStart, by_event
from calculators.fide.title_progress import EarlierNorm
from calculators.games import Game, Result
from calculators.performance import Record
from calculators.player import Player
from calculators.system import System
from calculators.unknowns import Fact
from ratingdesk import clock
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.model import Kind

# What an address can hold.
MAX_GAMES = 500
MAX_EVENTS = 50
LARGEST_PRINTED = 9999


def fits_an_address(games: Sized, events: Sized) -> bool:
    return len(games) <= MAX_GAMES and len(events) <= MAX_EVENTS


class Summary(NamedTuple):
    """In place of the games."""

    average: float
    rounds: int
    score: float

    @property
    def record(self) -> Record:
        return Record.of_average(Fraction(str(self.average)), self.rounds, self.score)


class Printed(NamedTuple):
    """Somebody else's figures for these games, to compare ours with."""

    change: float | None = None
    performance: int | None = None


class Guess(NamedTuple):
    """A fact that an import had to assume, with what it takes to try the other answers."""

    fact: Fact
    figures: tuple[int, ...] = ()


class OtherList(NamedTuple):
    """The same players' ratings in other systems, for when one of those is chosen."""

    systems: tuple[str, ...]  # those that the scorecard's own ratings are for
    others: tuple[str, ...]
    ratings: tuple[tuple[int, int], ...]  # on each list: the player's, and then each opponent's


class Scorecard(NamedTuple):
    system: System
    player: Player  # rated 0 if they have no rating
    games: tuple[Game, ...] = ()
    events: tuple[EventStart, ...] = ()  # by `Game.event`, as far as anything is stated
    notes: tuple[Note, ...] = ()  # each has a code, so that it can travel in an address
    basis: Basis = Basis.EVENT
    federation: str | None = None
    summary: Summary | None = None
    next_average: int | None = None  # of the opponents to come
    source: Kind | None = None  # what it was imported from
    printed: Printed = Printed()
    total: int | None = None  # rounds in all, of the last event
    guesses: tuple[Guess, ...] = ()
    sure: tuple[Fact, ...] = ()  # confirmed to be as a blank is taken
    listed: tuple[tuple[str, str], ...] = ()  # the parameters that FIDE's list filled in
    other_list: OtherList | None = None
    earlier_norms: tuple[EarlierNorm, ...] = ()

    @property
    def has_address(self) -> bool:
        return self.basis is not Basis.EVENTS_IN_TURN and fits_an_address(self.games, self.events)

    @property
    def is_unrated(self) -> bool:
        return not self.player.rating

    @property
    def is_newcomer(self) -> bool:
        """An import may give one the rating that they start from, on no games."""
        has_start = self.player.played == 0 and self.system.rules.newcomer is not None
        return self.is_unrated or has_start

    @property
    def start(self) -> Player:
        """The player as they are rated: some systems give a newcomer a rating to start from."""
        newcomer = self.system.rules.newcomer
        return newcomer(self.player) if self.is_unrated and newcomer else self.player

    @property
    def has_no_start(self) -> bool:
        """Unrated, in a system that gives a first rating from the games alone."""
        return not self.start.rating

    @property
    def games_to_rate(self) -> tuple[Game, ...]:
        return tuple(stand_in_games(*self.summary)) if self.summary else self.games

    @property
    def record(self) -> Record:
        return self.summary.record if self.summary else Record.of_games(self.games)

    @property
    def finished(self) -> int:
        return sum(game.result is not None for game in self.games)

    @property
    def next_game(self) -> int | None:
        """The index of the first pairing."""
        waiting = (game.result is None and game.opponent is not None for game in self.games)
        return next((index for index, is_pairing in enumerate(waiting) if is_pairing), None)

    @property
    def rounds_to_come(self) -> int | None:
        """In the last event, after those that are listed. None if it may or may not go on."""
        start, games = (self.by_event() or [(self.event(1), ())])[-1]
        so_far = self.summary.rounds if self.summary else len(games)
        if self.total and self.total >= so_far:
            return self.total - so_far
        return 0 if (start.month or self.player.month) < clock.this_month() else None

    @property
    def is_k_listed(self) -> bool:
        ks = {str(self.player.k), str(self.event(1).k)}
        is_same = any(name in ("k", "event_k") and k in ks for name, k in self.listed)
        return is_same or NOTES[Code.K_LISTED] in self.notes

    def event(self, number: int) -> EventStart:
        return self.events[number - 1] if number <= len(self.events) else EventStart()

    def by_event(self) -> list[tuple[EventStart, tuple[Game, ...]]]:
        return [(self.event(n), games) for n, games in enumerate(by_event(self.games), 1)]

    def changed(self, **changes: Any) -> "Scorecard":
        """What an import said or printed holds for its own games, and not for these."""
        return self._replace(notes=(), source=None, printed=Printed(), **changes)

    def settled(self, fact: Fact) -> "Scorecard":
        """With what we assumed confirmed."""
        guesses = tuple(each for each in self.guesses if each.fact is not fact)
        # A guess is settled by dropping it, but low ratings would raise these two again.
        is_noted = guesses == self.guesses or fact in (Fact.SYSTEM, Fact.NATIONAL)
        return self._replace(guesses=guesses, sure=(*self.sure, fact) if is_noted else self.sure)

    def stating(self, inputs: Mapping[str, Any]) -> "Scorecard":
        return self._replace(player=self.player.with_inputs(inputs))

    def ending(self, index: int, result: Result) -> "Scorecard":
        games = self.games
        return self.changed(
            games=(*games[:index], games[index].ending(result), *games[index + 1 :])
        )

    def as_season(self) -> "Scorecard":
        """The start of a season. Events without a month take that of play."""
        player, stated = self.player, [start for start, _ in self.by_event()]
        # Within a month a blank rating is the latest list's, but a season would carry one on.
        latest = player.rating if self.basis is Basis.PERIOD else None
        events = tuple(
            EventStart(e.month or player.month, e.rating or latest, e.k or player.k, e.kind)
            for e in stated
        )
        if player.k or player.sequential:
            player = replace(player, k=None, sequential=False)
        season = self.changed(basis=Basis.SEASON, player=player, events=events)
        return season._replace(next_average=None, total=None, guesses=(), other_list=None)
