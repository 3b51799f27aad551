"""How an input is to be rated, once the visitor's options are weighed against what it says."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from calculators.fide.kfactor import MASTERS
from calculators.messages import Message
from calculators.months import Month
from calculators.player import Player
from calculators.system import System
from calculators.systems import SYSTEMS, default_system
from calculators.unknowns import Fact
from calculators.words import listed
from ratingdesk import clock
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.rating.enrichment import enrich
from ratingdesk.rating.inference import (
    ratings_in,
    with_national_ratings,
    with_printed_floors,
    with_printed_ks,
)
from ratingdesk.rating.options import ImportOptions, SpeedError, speed_problem
from ratingdesk.rating.questions import cannot_be_of
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.model import Entry, Kind, Tournament

_MONTHS_AHEAD, _MIDYEAR = 12, 6
_NEAR_A_TITLE = 1850

Read = Callable[[ImportOptions], Tournament]
"""Reads the same input again, for other options."""


class Terms(NamedTuple):
    system: System
    month: Month
    speed: str | None
    inputs: Mapping[str, Any]  # for every player, from the options and the input
    options: ImportOptions
    settled: "Callable[[ImportOptions], tuple[Tournament, Terms]]"  # the same, by other options
    unsure: tuple[Fact, ...] = ()  # of the whole event
    are_most_too_low: bool = False  # to be this system's ratings
    takes_low_ratings: bool = False  # as they stand, since none of the ratings is the system's own

    @property
    def gives_no_figures(self) -> bool:
        """They would mean nothing until the system is chosen."""
        return self.are_most_too_low and Fact.SYSTEM in self.unsure

    def player(self, entry: Entry, is_subject: bool) -> Player:
        """The rating is 0 for a player without one."""
        system, born = self.system, entry.born or year_of_birth(entry.age, self.month)
        stated = Player(
            entry.rating or 0,
            self.month,
            self.speed,
            k=entry.k if system.rules.exact else None,
            born=born if born and born <= self.month.year else None,
            played=entry.played,
        )
        facts: dict[str, Any] = {
            name: value
            for name, value in entry.facts
            if system.asks(name) or name in system.reading.import_facts
        }
        own = self.options.own_inputs if is_subject else {}
        if entry.title or entry.sex:
            facts |= {name: each for name, each in _titled(entry, own) if system.asks(name)}
        return stated.with_inputs({**facts, **self.inputs, **own})


def _titled(entry: Entry, own: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Only what bears on K or on the titles in reach, to keep addresses short."""
    if entry.title in MASTERS and not (entry.k or own.get("peak")):
        yield "own_title", entry.title
    if (entry.rating or 0) >= _NEAR_A_TITLE and (sex := sex_of(entry)):
        yield "sex", sex


def sex_of(entry: Entry) -> str | None:
    return entry.sex or ("f" if (entry.title or "").startswith("W") else None)


def year_of_birth(age: int | None, month: Month) -> int | None:
    """The likelier of the two: from July, most people have had their birthday."""
    return None if age is None else month.year - age - (month.month <= _MIDYEAR)


def settle(
    tournament: Tournament, options: ImportOptions, lists: RatingLists, read: Read | None = None
) -> tuple[Tournament, Terms]:
    """The options win, except over what the input is, and FIDE's list fills the gaps."""
    facts, as_read = tournament.facts, tournament

    def again(others: ImportOptions) -> tuple[Tournament, Terms]:
        has_other_list = read and others.system and others.system.key in facts.other_systems
        return settle(read(others) if read and has_other_list else as_read, others, lists)

    named = SYSTEMS[facts.named_system] if facts.named_system else default_system()
    system = SYSTEMS[facts.system] if facts.system else options.chosen_system or named
    if options.system not in (None, system):
        tournament = tournament.with_notes(NOTES[Code.OWN_SYSTEM])
    tournament, speed = _with_speed(tournament, system, options.speed)
    tournament, month = _with_month(tournament, system, options.month)
    is_sequential = options.is_ladder and not facts.system
    if is_sequential:
        tournament = _as_ladder(tournament)
    elif options.wants_ladder:
        only_elo = Message("Only plain Elo is rated as a ladder.")
        tournament = tournament.with_notes(Note.plain(only_elo))
    tournament = _with_own_rating(tournament, options)
    tournament, speed = enrich(tournament, lists, system, month, speed)
    if options.own_inputs and tournament.facts.subject is None:
        tournament = tournament.with_notes(unused_inputs(options))
    inputs = {**options.inputs, **dict.fromkeys(facts.flags, True)}
    inputs |= {"method": "sequential"} if is_sequential else {}
    tournament, terms = _on_its_list(
        tournament, Terms(system, month, speed, inputs, options, again)
    )
    tournament = with_printed_floors(tournament, system)
    return with_printed_ks(tournament, system, partial(terms.player, is_subject=False)), terms


def _on_its_list(tournament: Tournament, terms: Terms) -> tuple[Tournament, Terms]:
    """Whether the ratings are the system's own at all; and if so, which of them are not."""
    system, facts = terms.system, tournament.facts
    if not system.rules.lowest_listed(terms.month):
        return tournament, terms
    is_low = cannot_be_of(system, terms.month, ratings_in(tournament))
    is_national = is_low or Code.NATIONAL_EVENT in tournament.codes
    is_stated = terms.options.system or facts.system or facts.named_system
    is_unsure = not is_stated and (is_national or facts.is_fide_rated is False)
    terms = terms._replace(
        unsure=(Fact.SYSTEM,) if is_unsure else (),
        are_most_too_low=is_low,
        takes_low_ratings=is_national,
    )
    if not is_national:
        tournament = with_national_ratings(tournament, system, terms.month)
    return tournament, terms


def _with_speed(
    tournament: Tournament, system: System, chosen: str | None
) -> tuple[Tournament, str | None]:
    stated = tournament.facts.speed
    if chosen != stated and (problem := speed_problem(system, chosen)):
        raise SpeedError(problem)
    speed = (chosen or stated) if (chosen or stated) in system.rules.speeds else None
    if chosen or not speed:
        tournament = tournament.without_notes(Code.SPEED_READ, Code.SPEED_NAMED)
    return tournament, speed


def _with_month(
    tournament: Tournament, system: System, chosen: Month | None
) -> tuple[Tournament, Month]:
    facts, by_last_day, now = tournament.facts, system.rules.month_by_last_day, clock.this_month()
    ending = by_last_day(facts.last_day) if by_last_day and facts.last_day else None
    month = chosen or ending or facts.month or now
    if not chosen and month.since(now) > _MONTHS_AHEAD:
        said = Message(
            "The input's date, {month}, is in the future, so it is not used.", month=month.name
        )
        tournament, month = tournament.with_notes(Note.plain(said)), now
    if chosen or ending or month != facts.month:
        tournament = tournament.without_notes(Code.MONTH_UPDATED)
    return tournament, month


def _as_ladder(tournament: Tournament) -> Tournament:
    """It takes games between named players."""
    if all(place is None for entry in tournament.entries for place in entry.opponents):
        return tournament
    ladder = tournament.with_facts(kind=Kind.LADDER, subject=None)
    return ladder.without_notes(Code.FIRST_RATING_TAG)


def _with_own_rating(tournament: Tournament, options: ImportOptions) -> Tournament:
    subject, entries, rating = tournament.facts.subject, list(tournament.entries), options.rating
    if subject is None:
        return tournament
    stated = entries[subject].rating
    if rating is None:
        rating = 0 if stated is None and options.is_added else stated
    elif stated and stated != rating:
        return tournament.with_notes(NOTES[Code.RATING_ENTERED])
    entries[subject] = entries[subject]._replace(rating=rating)
    return replace(tournament, entries=tuple(entries))


def unused_inputs(options: ImportOptions) -> Note:
    # Where two systems have their own words for one input, the chosen one's come last and hold.
    systems = (*reversed(SYSTEMS.values()), *filter(None, [options.system]))
    labels = {each.name: each.label for system in systems for each in system.rules.inputs}
    names = listed([labels[name] for name in options.own_inputs])
    return Note.plain(Message("Not used, as there are several players: {options}.", options=names))
