"""An import's typed answer: everybody's result, and the notes on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import TypeAdapter

from calculators.event import Basis, RatedEvent
from calculators.explain import agreement
from calculators.messages import Message, Plural
from calculators.words import signed
from ratingdesk.forms.games import MAX_EVENTS, MAX_GAMES
from ratingdesk.importing.account import SpeedHistory, as_stated, histories
from ratingdesk.importing.event import EventSummary, summarise
from ratingdesk.importing.k_sources import K_REMARKS, k_notes
from ratingdesk.importing.norms import EventNorms
from ratingdesk.importing.occasion import Occasion
from ratingdesk.importing.players import ImportedPlayer, fits_a_page, rate_players
from ratingdesk.importing.report import EventReport, report_on
from ratingdesk.modes.base import Headline, IfAny, PageOnly
from ratingdesk.modes.provenance import performance_notes
from ratingdesk.modes.rated import new_rating_label, pool_name
from ratingdesk.notes import NOTES, Code
from ratingdesk.readers.model import KIND_NAMES, Entry, Kind, Tournament

RATING_MISSING = Message(
    "This does not say what your own rating is. Enter it, or 0 if you have none."
)


@dataclass(frozen=True, kw_only=True)
class ImportAnswer:
    kind: Kind
    system: str
    notes: list[str]
    event: EventSummary
    report: EventReport
    players: list[ImportedPlayer]
    history: IfAny[SpeedHistory] = None
    other_speeds: IfAny[list[SpeedHistory]] = None
    reading: PageOnly[Tournament]
    occasion: PageOnly[Occasion]

    @property
    def subject(self) -> ImportedPlayer | None:
        return (
            None if self.reading.facts.subject is None else self.players[self.reading.facts.subject]
        )

    @property
    def lacks_rating(self) -> bool:
        return self.subject is not None and self.subject.entry.rating is None

    @property
    def onward(self) -> str | None:
        """The page that says all of it. Notes in free text cannot travel in an address."""
        says_more = self.reading.plain_notes or self.history or self.could_be_a_ladder
        return self.subject.url if self.subject and not says_more else None

    @property
    def is_ladder(self) -> bool:
        return self.kind is Kind.LADDER

    @cached_property
    def ranks(self) -> dict[int, int]:
        """On a ladder, by each player's place in the input."""
        return {each.place: rank for rank, each in enumerate(self.players, 1)}

    @property
    def could_be_a_ladder(self) -> bool:
        """Whether it has games between named players, and no ratings to start from."""
        entries = self.reading.entries
        is_open = not self.is_ladder and not self.reading.facts.system
        return is_open and any(e.opponents for e in entries) and not any(e.rating for e in entries)

    @property
    def title(self) -> str:
        if self.event.name:
            return self.event.name
        if self.is_ladder:
            return Message("Club ladder")
        return Message("Your games") if self.subject else Message("Event report")

    def headline(self) -> Headline:
        system = self.occasion.system
        label = (
            Message("{system} ratings", system=system.name)
            if system.rules.exact
            else Message("{system} ratings, estimated", system=system.name)
        )
        if (own := self.subject) and own.new_rating:
            gain = signed(own.new_rating - own.rating) if own.rating else ""
            is_one_period = own.basis in (Basis.EVENT, Basis.PERIOD)
            return Headline(
                new_rating_label(system),
                str(own.new_rating),
                self.notes[0],
                gain if is_one_period else "",
            )
        count = Plural("{count} player", "{count} players", len(self.players))
        return Headline(label, count, self.notes[0])

    def in_order(self, column: str | None) -> list[ImportedPlayer]:
        """For browsers without JavaScript."""
        if column == "name":
            return sorted(self.players, key=lambda each: (each.name or "").casefold())
        if column is None:
            return self.players
        known = [each for each in self.players if getattr(each, column) is not None]
        unknown = [each for each in self.players if getattr(each, column) is None]
        return [*sorted(known, key=lambda each: -getattr(each, column)), *unknown]


IMPORT_JSON = TypeAdapter(ImportAnswer)


def conclude(
    reading: Tournament, occasion: Occasion, field: Sequence[Entry] = (), place: int = 0
) -> ImportAnswer:
    """If the reading is one player of an event, `field` is everybody, with them at `place`."""
    field = field or reading.entries
    norms = EventNorms(field, reading, occasion)
    players, events = rate_players(reading, occasion, norms.of, place)
    subject = None if reading.facts.subject is None else place + reading.facts.subject
    report = report_on(players, norms, occasion.terms.bands, subject)
    if reading.facts.kind is Kind.LADDER:
        players.sort(key=lambda each: -(each.rating or 0) - (each.change or 0))
        report = report if occasion.terms.bands else replace(report, bands=[])
    speeds = histories(reading, occasion.system)
    if speeds:
        players = [as_stated(players[0], speeds[0].detail)]
        notes = list(_account_notes(reading, occasion))
    else:
        notes = [
            _how_read(reading, occasion, players),
            *reading.plain_notes,
            *_k_notes(reading, occasion, players),
            *_assumptions(players, events),
            *_agreement_notes(reading, occasion, players),
            *_gaps(reading, players),
        ]
    return ImportAnswer(
        kind=reading.facts.kind,
        system=occasion.system.key,
        notes=notes,
        event=summarise(reading, occasion, field),
        report=report,
        players=players,
        history=speeds[0] if speeds else None,
        other_speeds=speeds[1:] if speeds else None,
        reading=reading,
        occasion=occasion,
    )


def _account_notes(reading: Tournament, occasion: Occasion) -> Iterator[str]:
    yield Message(
        "Read as an export from {site}. The ratings are the file's own.", site=occasion.system.name
    )
    yield from reading.plain_notes
    yield from (NOTES[each].text for each in reading.codes if each is not Code.OLDEST_FIRST)


def _how_read(reading: Tournament, occasion: Occasion, players: list[ImportedPlayer]) -> str:
    system, kind = occasion.system, KIND_NAMES[reading.facts.kind]
    if reading.facts.kind is Kind.LADDER:
        return Message("Rated as a club ladder: plain Elo, game by game in the order of play.")
    rated_as = pool_name(system, occasion.speed)
    if len({start.month for each in players for start in each.entry.starts}) > 1:
        return Message(
            "Read as {kind}, and rated as {system}, month by month.", kind=kind, system=rated_as
        )
    return Message(
        "Read as {kind}, and rated as {system} for {month}.",
        kind=kind,
        system=rated_as,
        month=occasion.month.name,
    )


def _k_notes(
    reading: Tournament, occasion: Occasion, players: list[ImportedPlayer]
) -> Iterator[str]:
    sources = [each.k_source for each in players if each.k_source]
    remarks = {code for each in players for code in each.remarks}
    return k_notes(occasion, sources, remarks, reading.facts.subject is None)


def _assumptions(players: list[ImportedPlayer], events: list[RatedEvent]) -> list[str]:
    # The event's caveat says for all what its own assumptions say on one player's page.
    covered = {code for event in events for code in event.assumptions} | {*K_REMARKS}
    remarks = (NOTES[code].text for each in players for code in each.remarks if code not in covered)
    said = (note for event in events for note in (event.caveat, *event.notes) if note)
    return list(dict.fromkeys((*remarks, *said)))


def _agreement_notes(
    reading: Tournament, occasion: Occasion, players: list[ImportedPlayer]
) -> Iterator[str]:
    if reading.facts.subject is not None:
        subject = players[reading.facts.subject]
        if subject.printed_change is not None and subject.change is not None:
            yield agreement(occasion.system, subject.change, subject.printed_change)
        yield from performance_notes(subject.printed_performance, subject.entry.games)
    elif verdicts := [each.agrees for each in players if each.agrees is not None]:
        yield Plural(
            "We agree with the printed figures for {agreed} of {count} player.",
            "We agree with the printed figures for {agreed} of {count} players.",
            len(verdicts),
            agreed=sum(verdicts),
        )


def _gaps(reading: Tournament, players: list[ImportedPlayer]) -> Iterator[str]:
    if reading.facts.kind is Kind.LADDER:
        return
    if reading.facts.subject is not None and reading.entries[reading.facts.subject].rating is None:
        yield RATING_MISSING
    elif reading.facts.subject is None and not any(entry.rating for entry in reading.entries):
        yield Message("Nobody in this input has a rating, so no game can be rated.")
    if not all(fits_a_page(entry.games, len(entry.starts)) for entry in reading.entries):
        yield Message(
            "Past the limit of {games} games or {events} events, a player has no result page of "
            "their own.",
            games=MAX_GAMES,
            events=MAX_EVENTS,
        )
    if any(each.basis is Basis.EVENTS_IN_TURN for each in players):
        yield Message("Only for FIDE do games from several months have a result page of their own.")
