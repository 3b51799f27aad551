"""What typed lines say besides their results: who the player is, and which rating is meant."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.fide.rules import FLOOR
from calculators.games import Game, Skip
from calculators.messages import Message
from calculators.months import Month
from calculators.systems import SYSTEMS
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games import named
from ratingdesk.readers.model import Entry, Facts, Kind, Options, Tournament
from ratingdesk.readers.typed.labels import NO_LABELS, Labels, number_in
from ratingdesk.readers.typed.persons import SECOND_PLAYER
from ratingdesk.readers.values import cells, dates, lists
from ratingdesk.readers.values.lists import INTERNATIONAL, NATIONAL

_ONLINE = re.compile(r"^online\b|\bonline$|^онлайн\b", re.IGNORECASE)
_OVER_THE_BOARD = re.compile(r"\botb\b|over[ -]the[ -]board", re.IGNORECASE)


class Rated(NamedTuple):
    """A rating, or a game, with what stood beside it."""

    line: int
    rating: int
    labels: Labels


@dataclass(slots=True)
class Profile:
    own: list[Rated] = field(default_factory=list)
    opponents: list[Rated] = field(default_factory=list)  # one for each game
    about: Labels = NO_LABELS  # from lines about the player that give no rating
    titles: list[str] = field(default_factory=list)  # lines that describe all the games
    ages: list[tuple[int, str]] = field(default_factory=list)  # and years of birth, by line
    dates: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)

    def tournament(self, games: list[Game], k: int | None, options: Options) -> Tournament:
        system = self._system(options)
        own = self._own_rating(system)
        about = own.labels.joined(self.about) if own else self.about
        if not (system or options.system) and any(map(_ONLINE.search, self.titles)):
            raise AmbiguousError(
                Message("These games were played online. Name the site, or choose its system.")
            )
        rated_as = named.as_if_chosen(options, system)
        entry = Entry(
            None,
            own.rating if own else None,
            tuple(self._games(games, system, rated_as)),
            title=about.title,
            federation=about.federation,
            k=k,
            born=self._one(cells.year),
            age=self._one(_age),
            played=about.played,
            printed_change=self._printed_change(games),
            facts=(("index", about.dwz_index),) if about.dwz_index else (),
        )
        found = Tournament(Facts(Kind.LINES, subject=0, month=self._month()), (entry,))
        if _takes_fides(system) and any(
            self._list_of(each) == INTERNATIONAL for each in self.opponents
        ):
            found = found.with_notes(NOTES[Code.FIDE_STANDS_IN])
        found = named.with_system(found, system, options)
        return named.with_named_speed(found, self._controls(about), rated_as)

    def _system(self, options: Options) -> str | None:
        """The player's own, or else the titles', or else the one that the opponents have."""
        title = " ".join(self.titles)
        above = lists.systems_in(title)
        if _OVER_THE_BOARD.search(title):
            above = [key for key in above if key not in SYSTEMS or not SYSTEMS[key].rules.online]
        own = [key for each in self.own for key in _lists(each, len(self.own) > 1)]
        if own:  # an event may be rated in several
            keys = own if set(own) & set(above) else own + above
            return named.one_system(keys, options, self.own[-1].line)
        if above:
            return named.one_system(above, options)
        theirs = [key for each in self.opponents for key in each.labels.systems]
        is_elo = any(each.labels.is_elo and each.rating >= FLOOR for each in self.own)
        if INTERNATIONAL in theirs or (is_elo and not any(map(_is_online, theirs))):
            return INTERNATIONAL
        return named.one_system((key for key in theirs if key != NATIONAL), options)

    def _own_rating(self, system: str | None) -> Rated | None:
        fitting = [each for each in self.own if system in _lists(each, True)] or self.own
        unlabelled = [each for each in self.own if not _lists(each, True)]
        for other in (*fitting, *unlabelled):
            if other.rating != fitting[0].rating:
                line = max(other.line, fitting[0].line)
                raise AmbiguousError(Message("Your own rating is given twice."), line)
        about = NO_LABELS
        for each in (*fitting, *unlabelled):
            about = about.joined(each.labels)
        return fitting[0]._replace(labels=about) if fitting else None

    def _list_of(self, opponent: Rated) -> str | None:
        """In "1800 Elo", FIDE's is meant only where the player speaks of another list too."""
        is_told_apart = opponent.labels.is_elo and any(
            _takes_fides(key) for each in self.own[:2] for key in each.labels.systems
        )
        return next(iter(_lists(opponent, is_told_apart)), None)

    def _games(self, games: list[Game], system: str | None, options: Options) -> Iterator[Game]:
        for game, opponent in zip(games, self.opponents, strict=True):
            about, theirs = opponent.labels, self._list_of(opponent)
            game = game._replace(title=about.title, federation=about.federation)
            if theirs not in (None, system) and not (
                theirs == INTERNATIONAL and _takes_fides(system)
            ):
                if (
                    options.reading.uses_fide_list
                    and theirs != INTERNATIONAL
                    and not _is_online(theirs)
                ):
                    game = game._replace(skip=Skip.NATIONAL)
                elif system and theirs and (theirs != NATIONAL or _is_online(system)):
                    raise named.two_systems(system, theirs, opponent.line)
            yield game

    def _controls(self, about: Labels) -> list[str]:
        stated = [
            *about.speeds,
            *(text for line in self.titles for text in lists.controls_in(line)),
        ]
        theirs = [each.labels.speeds for each in self.opponents if each.rating]
        if not stated and any(theirs) and not all(theirs):
            stated = ["classical"]  # as the games are that name no speed
        return [*stated, *(speed for speeds in theirs for speed in speeds)]

    def _one(self, read: Callable[[str], int | None]) -> int | None:
        stated = {value: line for line, text in self.ages if (value := read(text))}
        if len(stated) > 1:
            raise AmbiguousError(SECOND_PLAYER, max(stated.values()))
        return next(iter(stated), None)

    def _month(self) -> Month | None:
        """That of the first game, if the day and the month cannot swap."""
        firsts = {
            min(filter(None, map(dates.month_of, days)), default=None)
            for days in dates.date_column(self.dates).choices
        }
        return firsts.pop() if len(firsts) == 1 else None

    def _printed_change(self, games: list[Game]) -> float | None:
        """If each rated game has its own."""
        if not 0 < len(self.changes) == sum(game.exclusion is None for game in games):
            return None
        return round(sum(cells.decimal(text) or 0 for text in self.changes), 2)


def _lists(rated: Rated, is_elo_fide: bool) -> tuple[str, ...]:
    if rated.labels.is_national:
        return (NATIONAL,)
    return rated.labels.systems or ((INTERNATIONAL,) if is_elo_fide and rated.labels.is_elo else ())


def _is_online(key: str | None) -> bool:
    return key in SYSTEMS and SYSTEMS[key].rules.online


def _age(text: str) -> int | None:
    return None if cells.year(text) or len(re.findall("[0-9]", text)) > 2 else number_in(text)


def _takes_fides(system: str | None) -> bool:
    """Whether an opponent who has none of its ratings counts at FIDE's."""
    return "on_fide_rating" in lists.reading_of(system).import_facts
