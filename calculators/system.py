"""All that the rest of the program knows about a rating system."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from calculators import odds
from calculators.accuracy import measured
from calculators.class_norms import ClassNorms
from calculators.event import Participant, RatedEvent, rate_alone
from calculators.games import Game
from calculators.inputs import Input
from calculators.ledger import RatingChange, RuleOfThumb
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.performance import performance
from calculators.player import Player
from calculators.speeds import Pace, speed_name
from calculators.unknowns import Unknown
from calculators.words import fixed

_Endings = Sequence[Sequence[Game]]


def _board_chances(player: Player, game: Game) -> odds.Chances:
    return odds.over_the_board(player.rating, game.opponent or 0, game.colour)


@dataclass(frozen=True, slots=True)
class Rules:
    """How it rates."""

    rate: Callable[[Player, Sequence[Game]], RatingChange]
    speeds: tuple[str, ...] = ()  # the first is the default; none if speed changes nothing
    inputs: tuple[Input, ...] = ()  # about the player, besides the rating, speed and month
    game_inputs: tuple[str, ...] = ()  # about each game: "colour" and "opp_rd"
    exact: bool = False
    online: bool = False
    textbook: bool = False  # it is the plain Elo formula itself
    # Needed only if players are rated against each other's new ratings.
    whole_event: Callable[[Sequence[Participant]], RatedEvent] | None = None
    # Needed only to take unrated players. It gives them a rating to start from, or leaves it at 0
    # so that `rate` works out their first one.
    newcomer: Callable[[Player], Player] | None = None
    # How many more games a newcomer needs, if `newcomer` is given.
    games_to_publish: Callable[[Player, Sequence[Game]], int] = lambda player, games: 0
    class_norms: ClassNorms | None = None  # if it awards norms by level of rating
    lowest_listed: Callable[[Month], int] = lambda month: 0  # no rating of its own is lower
    next_list: Callable[[Month], Month] | None = None  # the list that first shows a month's games
    month_by_last_day: Callable[[date], Month] | None = None  # if an event's end picks the rules
    chances: Callable[[Player, Game], odds.Chances] = _board_chances
    expected_score: Callable[[int], float] | None = None  # at a gap, if it has a curve of its own
    performance: Callable[[Sequence[Game]], int | None] | None = None  # if not FIDE's
    period_limit: Callable[[Player], int] | None = None  # the most that K times the games may be
    # What its blank inputs may hide. Each is asked about only where it moves the figure.
    unknowns: Callable[[Player], Iterable[Unknown]] = lambda player: ()
    # To explain a published change: other Ks to try, and other values for inputs left blank.
    usual_ks: Callable[[Player], Sequence[int]] = lambda player: ()
    other_guesses: Callable[[Player], Sequence[Player]] = lambda player: ()
    # A quicker way to `new_ratings` than to rate each ending in full.
    quick_ratings: Callable[[Player, Sequence[Game], _Endings], list[int]] | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """How its ratings and speeds are found in a paste or a file."""

    rating_column: tuple[str, ...] = ()  # words, in lower case, that head its ratings in a table
    rating_suffix: str = ""  # the input that is printed after a rating, as the 16 of 2080-16
    pace: Pace | None = None  # tells its speeds from a time control
    import_facts: tuple[str, ...] = ()  # inputs that only a reader finds, for `whole_event`
    uses_fide_list: bool = False  # its ratings and K are those on FIDE's list


@dataclass(frozen=True, slots=True)
class Presentation:
    """What pages say about it."""

    caveat: str = ""  # why it is not exact
    proviso: str = ""  # under the figure, where too few results are measured to promise an error
    milestones: Callable[[Player, RatingChange], list[str]] = lambda player, change: []
    rule_of_thumb: Callable[[Player, Sequence[Game]], RuleOfThumb] | None = None
    own_modes: tuple[str, ...] = ()  # calculators that are for this system alone
    constants: object = None  # for its method section to quote


@dataclass(frozen=True, slots=True)
class System:
    key: str
    name: str
    rules: Rules
    reading: Reading = Reading()
    presentation: Presentation = Presentation()

    def __hash__(self) -> int:
        return hash(self.key)

    def rate(self, player: Player, games: Sequence[Game]) -> RatingChange:
        return self.rules.rate(player, games)

    def performance(self, games: Sequence[Game]) -> int | None:
        """By its own formula, or else by FIDE's."""
        return (self.rules.performance or performance)(games)

    def list_name(self, speed: str | None) -> str:
        """Like "FIDE rapid". No speed is the usual one."""
        speed = speed or next(iter(self.rules.speeds), None)
        if speed is None:
            return self.name
        return Message("{system} {speed}", system=self.name, speed=speed_name(speed))

    def asks(self, name: str) -> bool:
        return name in self.rules.game_inputs or any(
            each.name == name for each in self.rules.inputs
        )

    def starts_from(self, name: str) -> bool:
        """Whether a first rating rests on this input."""
        return any(each.name == name and each.for_newcomers for each in self.rules.inputs)

    @property
    def usual_error(self) -> str:
        """How far off it tends to be, in a player's words. Empty if it is exact."""
        if self.rules.exact or self.presentation.proviso:
            return self.presentation.proviso
        return found.in_words if (found := measured().get(self.key)) else Message("An estimate.")

    def estimate_notes(self) -> list[str]:
        """The caveat, with how far off the system was where it has been measured."""
        if self.rules.exact:
            return []
        caveat = self.presentation.caveat or Message("This is an estimate.")
        if (found := measured().get(self.key)) is None:
            return [caveat]
        accuracy = Plural(
            "Of {count} published result, {share}% were within a point; the mean error was "
            "{error}.",
            "Of {count} published results, {share}% were within a point; the mean error was "
            "{error}.",
            found.cases,
            share=fixed(found.within_one, 1),
            error=fixed(found.mean_error),
        )
        return [Sentences(caveat, accuracy)]

    def new_ratings(self, player: Player, games: Sequence[Game], endings: _Endings) -> list[int]:
        """After the games and each of one or more endings, which differ only in who won."""
        if self.rules.quick_ratings:
            return self.rules.quick_ratings(player, games, endings)
        return [self.rate(player, [*games, *ending]).new_rating for ending in endings]

    def rate_event(self, field: Sequence[Participant]) -> RatedEvent:
        if self.rules.whole_event:
            rated = self.rules.whole_event(field)
        else:
            rated = RatedEvent(tuple(rate_alone(self.rate, each) for each in field))
        return rated if rated.caveat else rated._replace(caveat=Sentences(*self.estimate_notes()))
