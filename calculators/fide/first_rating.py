"""A first rating (7.1.4 and 8.2)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

from calculators.fide.rules import SPEEDS, Rules, coverage_notes, in_force
from calculators.games import Game
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.performance import Record
from calculators.speeds import speed_name
from calculators.words import points

LOOK_AHEAD_GAMES = 20
NOTHING = Record((), 0.0)
SCORELESS = Message("A first event with no points is thrown out.")
ORDINARY = Message("It came after your first rating, so its games are rated as ordinary games.")
IF_LAST = Message("That is if this is the last round.")


def imaginary_draws(rules: Rules) -> Record:
    """8.2.2."""
    draws = rules.first_rating.imaginary_draws
    return Record.of_average(rules.first_rating.imaginary_rating, draws, draws / 2)


def _expired(rules: Rules) -> str:
    return Plural(
        "Too old: games are pooled over {count} month at most.",
        "Too old: games are pooled over {count} months at most.",
        rules.first_rating.window_months,
    )


@dataclass(frozen=True, slots=True)
class UnratedEvent:
    """One event's games against rated opponents. Without a month it counts as recent."""

    record: Record
    month: Month | None = None
    pairings: tuple[int, ...] = ()  # rated opponents still to be played in it

    @classmethod
    def of_games(cls, games: Sequence[Game], month: Month | None = None) -> "UnratedEvent":
        to_play = (game.opponent for game in games if game.result is None and not game.skip)
        return cls(Record.of_games(games), month, tuple(filter(None, to_play)))


@dataclass(frozen=True, slots=True)
class Road:
    """What further games would bring: the known pairings, and as many more as it takes."""

    games: int
    average: int
    needed: float | None  # fewest points that reach the floor
    outcomes: tuple[tuple[float, int], ...]  # score and rating


@dataclass(frozen=True, slots=True)
class FirstRating:
    pooled: Record
    dropped: tuple[str | None, ...]  # for each event, why it does not count
    published: bool
    reason: str
    road: Road | None
    notes: tuple[str, ...]
    rules: Rules
    earned: Month | None  # if published: the month of its last games; the next list has it
    must_score: bool = False  # `pooled` is an unfinished first event with no points so far
    may_drop_out: bool = False  # the games still to play can take it under the floor
    sooner: int | None = None  # an event that gives a rating, if a list came out after it

    @property
    def _counts(self) -> bool:
        return bool(self.pooled.games) and not self.must_score

    @property
    def padded(self) -> Record:
        return self.pooled.plus(imaginary_draws(self.rules))

    @property
    def rating(self) -> int | None:
        return formula(self.pooled, self.rules) if self._counts else None

    @property
    def classic(self) -> int | None:
        """Plain average + dp, which other sites show and FIDE does not use."""
        return self.pooled.performance if self._counts else None

    @property
    def games_needed(self) -> int:
        return max(int(self.must_score), self.rules.first_rating.min_games - self.pooled.games)


def formula(record: Record, rules: Rules) -> int:
    """8.2.2 and 8.2.3."""
    return min(rules.first_rating.ceiling, record.plus(imaginary_draws(rules)).performance)


def first_rating(
    events: Sequence[UnratedEvent],
    month: Month,
    next_average: int | None = None,
    speed: str | None = None,
    still_unrated: bool = False,
    may_go_on: bool = False,
) -> FirstRating:
    """`next_average` is the opposition after any pairings; by default, the same as so far.

    `still_unrated` is for a caller who knows that no month before the last gave a rating.
    `may_go_on` is for one who does not know whether the last event has more rounds.
    """
    rules, dates = in_force(month, speed), _dates(events, month)
    played = [index for index, event in enumerate(events) if event.record.games]
    months = sorted({dates[index] for index in played}) or [month]
    # A pairing in an event that others have followed is no longer to come.
    current = range(max(played, default=0), len(events))
    notes = [*coverage_notes(month), *_speed_notes(speed)]

    for until in months[-1:] if still_unrated else months:
        dropped, pooled = _pool(events, dates, until, rules)
        if _publishable(pooled, rules):
            pairings = [each for i in current if dates[i] <= until for each in events[i].pairings]
            worst = formula(pooled.plus(Record(tuple(pairings), 0)), rules)
            is_open = may_go_on and until == dates[-1]
            reason = Sentences(
                _published_text(pooled, pairings, worst, rules), IF_LAST if is_open else None
            )
            notes += _pool_notes(pooled, dropped, rules)
            found = FirstRating(pooled, dropped, True, reason, None, tuple(notes), rules, until)
            sooner = _sooner(events, dates, dropped, rules)
            return replace(found, may_drop_out=worst < rules.floor, sooner=sooner)

    # Further games come in `month` at the earliest, by when more events may be too old.
    until = max(months[-1], month)
    dropped, pooled = _pool(events, dates, until, rules)
    is_first_scoreless = len(played) == 1 and SCORELESS in dropped
    must_score = is_first_scoreless and bool(events[played[0]].pairings)
    if must_score:
        dropped, pooled = (None,) * len(events), events[played[0]].record
    notes += _pool_notes(pooled, dropped, rules)

    pairings = [each for index in current for each in events[index].pairings]
    met = pooled if pooled.games else reduce(Record.plus, (e.record for e in events), NOTHING)
    met = met if met.games else Record(tuple(pairings), 0)
    average = next_average or (met.average if met.games else None)
    # Only the very first event is thrown out for having no points.
    least = 0.5 if must_score or not played else 0
    road = _road(pooled, pairings, average, least, rules) if average else None
    found = FirstRating(pooled, dropped, False, "", road, tuple(notes), rules, None, must_score)
    reason = Sentences(
        SCORELESS if SCORELESS in dropped and not pooled.games else None,
        IF_LAST if may_go_on and dropped[-1] is SCORELESS else None,
        _what_is_missing(found.games_needed, rules),
        Message("Get at least a draw in this event, or it is thrown out.") if must_score else None,
        _road_text(road, rules.floor) if road else None,
    )
    return replace(found, reason=reason, sooner=_sooner(events, dates, dropped, rules))


def _speed_notes(speed: str | None) -> Iterator[str]:
    """Rapid and blitz 7.2.1."""
    if speed and speed != SPEEDS[0]:
        yield Message(
            "If you have a standard rating, this is not for you: your {speed} rating starts from "
            "that one, and changes like any other.",
            speed=speed_name(speed),
        )


def _published_text(pooled: Record, pairings: Sequence[int], worst: int, rules: Rules) -> str:
    if not pairings:
        return Plural(
            "It will be published: {count} game counts, and it is {floor} or more.",
            "It will be published: {count} games count, and it is {floor} or more.",
            pooled.games,
            floor=rules.floor,
        )
    if worst >= rules.floor:
        return Plural(
            "It will be published, but the {count} game still to play will change it.",
            "It will be published, but the {count} games still to play will change it.",
            len(pairings),
        )
    return Plural(
        "It is published only if it stays at {floor} or more. Losing your {count} game still to "
        "play would make it {rating}.",
        "It is published only if it stays at {floor} or more. Losing your {count} games still to "
        "play would make it {rating}.",
        len(pairings),
        floor=rules.floor,
        rating=worst,
    )


def _pool_notes(pooled: Record, dropped: Sequence[str | None], rules: Rules) -> Iterator[str]:
    for number, why in enumerate(dropped, 1):
        if why:
            yield Sentences(Message("Event {number} is left out.", number=number), why)
    ceiling = rules.first_rating.ceiling
    if pooled.games and pooled.plus(imaginary_draws(rules)).performance > ceiling:
        yield Message("A first rating is never higher than {rating}.", rating=ceiling)


def _dates(events: Sequence[UnratedEvent], month: Month) -> list[Month]:
    """An undated event is no later than the next dated one, since events come in order."""
    dates = []
    following = max([month, *(event.month for event in events if event.month)])
    for event in reversed(events):
        following = event.month or following
        dates.append(following)
    return dates[::-1]


def _publishable(record: Record, rules: Rules) -> bool:
    return record.games >= rules.first_rating.min_games and formula(record, rules) >= rules.floor


def _pool(
    events: Sequence[UnratedEvent], dates: Sequence[Month], until: Month, rules: Rules
) -> tuple[tuple[str | None, ...], Record]:
    played = [index for index, event in enumerate(events) if event.record.games]
    first = min(played, key=dates.__getitem__, default=None)
    dropped: list[str | None] = [None] * len(events)
    pooled = NOTHING
    for index in played:
        if index == first and events[index].record.score == 0:
            dropped[index] = SCORELESS
        elif until.since(dates[index]) >= rules.first_rating.window_months:
            dropped[index] = _expired(rules)
        elif dates[index] > until:
            dropped[index] = ORDINARY
        else:
            pooled = pooled.plus(events[index].record)
    return tuple(dropped), pooled


def _sooner(
    events: Sequence[UnratedEvent],
    dates: Sequence[Month],
    dropped: Sequence[str | None],
    rules: Rules,
) -> int | None:
    """Where a missing month hides whether a list came out between two events."""
    counted = [i for i, event in enumerate(events) if event.record.games and not dropped[i]]
    pooled = NOTHING
    for index, following in pairwise(sorted(counted, key=dates.__getitem__)):
        pooled = pooled.plus(events[index].record)
        is_dated = events[index].month and events[following].month
        if not is_dated and _publishable(pooled, rules):
            return index + 1
    return None


def _road(
    pooled: Record, pairings: Sequence[int], average: int, least: float, rules: Rules
) -> Road:
    def ahead(games: int, score: float) -> Record:
        return Record((*pairings, *[average] * (games - len(pairings))), score)

    def rating(games: int, score: float) -> int:
        return formula(pooled.plus(ahead(games, score)), rules)

    fewest = max(1, len(pairings), rules.first_rating.min_games - pooled.games)
    lengths = range(fewest, max(fewest, LOOK_AHEAD_GAMES) + 1)
    games = next((each for each in lengths if rating(each, each) >= rules.floor), fewest)
    scores = (half / 2 for half in range(int(2 * least), 2 * games + 1))
    outcomes = tuple((score, rating(games, score)) for score in scores)
    needed = next((score for score, each in outcomes if each >= rules.floor), None)
    return Road(games, ahead(games, 0).average, needed, outcomes)


def _what_is_missing(missing: int, rules: Rules) -> str:
    if not missing:
        return Message("Not published: it is under {floor}.", floor=rules.floor)
    return Plural(
        "Not published yet: you need {count} more game against rated opponents.",
        "Not published yet: you need {count} more games against rated opponents.",
        missing,
    )


def _road_text(road: Road, floor: int) -> str:
    figures = {"average": road.average, "floor": floor}
    if road.needed is None:
        return Plural(
            "Even {count} win against an average of {average} would not reach {floor}.",
            "Even {count} wins against an average of {average} would not reach {floor}.",
            max(road.games, LOOK_AHEAD_GAMES),
            **figures,
        )
    if not road.needed:
        return Plural(
            "Even no points from {count} game against an average of {average} would reach {floor}.",
            "Even no points from {count} games against an average of {average} would reach "
            "{floor}.",
            road.games,
            **figures,
        )
    return Plural(
        "{points} from {count} game against an average of {average} would reach {floor}.",
        "{points} from {count} games against an average of {average} would reach {floor}.",
        road.games,
        points=points(road.needed),
        **figures,
    )
