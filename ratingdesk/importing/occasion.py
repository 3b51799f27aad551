"""How an input is to be rated, once the visitor's options are weighed against what it says."""

from dataclasses import replace
from typing import Any, NamedTuple

from calculators.fide.norms.rules import EventType
from calculators.messages import Message
from calculators.months import Month
from calculators.player import Player
from calculators.system import System
from calculators.systems import SYSTEMS
from calculators.words import listed
from ratingdesk import clock
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import label_of
from ratingdesk.forms.inputs import with_inputs
from ratingdesk.forms.systems import speed_problem
from ratingdesk.importing.enrichment import enrich
from ratingdesk.importing.form import NORM_OPTIONS, ImportForm
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.ratinglist.current import rating_lists
from ratingdesk.readers.model import Entry, Kind, Tournament

_MONTHS_AHEAD = 12


class ReportTerms(NamedTuple):
    """What the visitor says about the event. None leaves it to the input."""

    host: str | None = None
    rounds: int | None = None
    event_type: EventType | None = None
    exempt: bool = False
    bands: tuple[int, ...] | None = None
    start: int | None = None  # a ladder's rating for newcomers


class Occasion(NamedTuple):
    system: System
    month: Month
    speed: str | None
    inputs: dict[str, Any]  # for every player
    subject_inputs: dict[str, Any]  # for the one whose games these all are
    lists: tuple[Month, ...] = ()  # the months of FIDE's lists that were looked in
    terms: ReportTerms = ReportTerms()

    def player(self, entry: Entry, is_subject: bool) -> Player:
        """The rating is 0 for a player without one."""
        stated = Player(
            entry.rating or 0,
            self.month,
            self.speed,
            k=entry.k if self.system.rules.exact else None,
            born=entry.born if entry.born and entry.born <= self.month.year else None,
            played=entry.played,
        )
        facts = {
            name: value
            for name, value in entry.facts
            if self.system.asks(name) or name in self.system.reading.import_facts
        }
        return with_inputs(
            stated, facts | self.inputs | (self.subject_inputs if is_subject else {})
        )


def settle(reading: Tournament, form: ImportForm) -> tuple[Tournament, Occasion]:
    """The options win, except over what the input is, and FIDE's list fills the gaps.

    May refuse the speed.
    """
    system = SYSTEMS[reading.facts.system] if reading.facts.system else form.rating_system
    if form.system.data and form.system.data != system.key:
        reading = reading.with_notes(NOTES[Code.OWN_SYSTEM])
    if form.speed.data != reading.facts.speed and (problem := speed_problem(form.speed, system)):
        refuse(form.speed, problem)
    speed = form.speed.data or reading.facts.speed
    speed = speed if speed in system.rules.speeds else None
    if form.speed.data or not speed:
        reading = reading.without_notes(Code.SPEED_READ)
        reading = reading.without_notes(Code.SPEED_NAMED)
    if system.rules.month_by_last_day and reading.facts.last_day:
        reading = reading.with_facts(month=system.rules.month_by_last_day(reading.facts.last_day))
        reading = reading.without_notes(Code.MONTH_UPDATED)
    reading, month = _month(reading, form.month.data)
    is_sequential = form.is_sequential and not reading.facts.system
    if is_sequential and any(place is not None for e in reading.entries for place in e.opponents):
        reading = reading.with_facts(kind=Kind.LADDER, subject=None)
        reading = reading.without_notes(Code.FIRST_RATING_TAG)
    elif form.data_of("method") == "sequential" and not is_sequential:
        reading = reading.with_notes(Note.plain(Message("Only plain Elo is rated as a ladder.")))
    # The page that the games are added to knows the rating already.
    reading = _with_own_rating(reading, form.rating.data, 0 if form.into.data else None)
    reading, speed, lists = enrich(reading, rating_lists(), system, month, speed)

    own = {name: value for name, value in form.given_inputs().items() if value is not False}
    shared = {name: own.pop(name) for name in form.inputs_for_everyone() if name in own}
    shared |= dict.fromkeys(reading.facts.flags, True)
    if is_sequential:
        shared["method"] = "sequential"
    if own and reading.facts.subject is None:
        unused = listed([label_of(form[name]) for name in own])
        said = Message("Not used, as there are several players: {options}.", options=unused)
        reading = reading.with_notes(Note.plain(said))
    host, rounds, kind, exempt = map(form.data_of, NORM_OPTIONS)
    terms = ReportTerms(host, rounds, kind, bool(exempt), form.data_of("bands"), form.rating.data)
    return reading, Occasion(system, month, speed, shared, own, lists, terms)


def _month(reading: Tournament, chosen: Month | None) -> tuple[Tournament, Month]:
    month = chosen or reading.facts.month or clock.this_month()
    if not chosen and month.since(clock.this_month()) > _MONTHS_AHEAD:
        said = Message(
            "The input's date, {month}, is in the future, so it is not used.",
            month=month.name,
        )
        reading = reading.with_notes(Note.plain(said))
        month = clock.this_month()
    if chosen or month != reading.facts.month:
        reading = reading.without_notes(Code.MONTH_UPDATED)
    return reading, month


def _with_own_rating(reading: Tournament, rating: int | None, otherwise: int | None) -> Tournament:
    subject, entries = reading.facts.subject, list(reading.entries)
    if subject is None:
        return reading
    stated = entries[subject].rating
    if rating is None:
        rating = otherwise if stated is None else stated
    elif stated and stated != rating:
        return reading.with_notes(NOTES[Code.RATING_ENTERED])
    entries[subject] = replace(entries[subject], rating=rating)
    return replace(reading, entries=tuple(entries))
