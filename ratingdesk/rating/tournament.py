"""A whole input, rated: everybody's result, and the notes on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from calculators.event import Basis, RatedEvent
from calculators.explain import agreement
from calculators.messages import Message, Plural
from calculators.unknowns import Fact
from ratingdesk.rating.account import SpeedHistory, account_in, as_stated
from ratingdesk.rating.doubts import Doubt
from ratingdesk.rating.event_doubts import EventQuestion, event_question, with_event_doubts
from ratingdesk.rating.k_sources import K_CODES
from ratingdesk.rating.norms import EventNorms
from ratingdesk.rating.notes import on_class_norm, on_performance
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.players import ImportedPlayer, rate_players
from ratingdesk.rating.report import EventReport, report_on
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES, Scorecard, fits_an_address
from ratingdesk.rating.shapes import IfAny, PageOnly
from ratingdesk.rating.summary import EventSummary, summarise
from ratingdesk.rating.terms import Terms, settle
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.model import KIND_NAMES, Kind, Tournament

RATING_MISSING = Message(
    "This does not say what your own rating is. Enter it, or 0 if you have none."
)


@dataclass(frozen=True, kw_only=True)
class RatedTournament:
    kind: Kind
    system: str
    notes: list[str]
    event: EventSummary
    report: EventReport
    players: list[ImportedPlayer]
    history: IfAny[SpeedHistory] = None
    other_speeds: IfAny[list[SpeedHistory]] = None
    tournament: PageOnly[Tournament]
    terms: PageOnly[Terms]
    question: PageOnly[EventQuestion | None]  # about the whole event

    @property
    def subject(self) -> ImportedPlayer | None:
        return _subject(self.tournament, self.players)

    @property
    def asks_first(self) -> bool:
        """Whether no figure is worth showing until the question is answered."""
        return self.question is not None and self.question.fact is Fact.SYSTEM

    @property
    def open_question(self) -> EventQuestion | None:
        """Unless it would change nothing for anybody."""
        matters = self.asks_first or any(each.event_doubt for each in self.players)
        return self.question if matters else None

    @property
    def lacks_rating(self) -> bool:
        return self.subject is not None and self.subject.entry.rating is None

    @property
    def own_doubts(self) -> list[Doubt]:
        """The subject's. If their games are to be added elsewhere, those that it cannot ask."""
        own = self.subject
        if own is None or own.page is None or not self.terms.options.is_added:
            return own.doubts if own and own.page else []
        guessed = {guess.fact for guess in own.page.guesses} - {Fact.SYSTEM}
        return [doubt for doubt in own.doubts if doubt.fact in guessed]

    @property
    def onward(self) -> Scorecard | None:
        """The scorecard whose page says all of it. Free text cannot travel in an address."""
        must_ask = self.could_be_a_ladder or (self.terms.options.is_added and self.own_doubts)
        says_more = self.tournament.plain_notes or must_ask
        return self.subject.page if self.subject and not says_more else None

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
        entries = self.tournament.entries
        is_open = not self.is_ladder and not self.tournament.facts.system
        return is_open and any(e.opponents for e in entries) and not any(e.rating for e in entries)

    @property
    def title(self) -> str:
        if self.event.name:
            return self.event.name
        if self.is_ladder:
            return Message("Club ladder")
        return Message("Your games") if self.subject else Message("Event report")

    def in_order(self, column: str | None) -> list[ImportedPlayer]:
        """For browsers without JavaScript."""
        if column == "name":
            return sorted(self.players, key=lambda each: (each.name or "").casefold())
        if column is None:
            return self.players
        known = [each for each in self.players if getattr(each, column) is not None]
        unknown = [each for each in self.players if getattr(each, column) is None]
        return [*sorted(known, key=lambda each: -getattr(each, column)), *unknown]


def _subject(tournament: Tournament, players: Sequence[ImportedPlayer]) -> ImportedPlayer | None:
    place = tournament.facts.subject
    return None if place is None else next(each for each in players if each.place == place)


def rate_tournament(
    tournament: Tournament, options: ImportOptions, lists: RatingLists
) -> RatedTournament:
    return conclude(*settle(tournament, options, lists))


def conclude(tournament: Tournament, terms: Terms, is_alone: bool = False) -> RatedTournament:
    """With `is_alone`, everybody is rated, but the answer holds the subject alone."""
    norms, subject = EventNorms(tournament, terms), tournament.facts.subject
    only, question = subject if is_alone else None, event_question(tournament, terms)
    players, events = rate_players(tournament, terms, norms.of, only)
    if question:
        players = with_event_doubts(players, question, terms, only)
    report = report_on(players, norms, terms.options.bands, subject)
    if report.us_norms:
        is_printed = all(each.printed_rating for each in players if each.new_rating)
        said = [note.text for note in on_class_norm(terms.system, is_printed)]
        report = replace(report, norm_notes=said)
    if tournament.facts.kind is Kind.LADDER:
        players.sort(key=lambda each: -(each.rating or 0) - (each.change or 0))
        report = report if terms.options.bands else replace(report, bands=[])
    if account := account_in(tournament, terms.system):
        players, notes = [as_stated(players[0], account.speeds[0].detail)], account.notes
    else:
        notes = [
            _how_read(tournament, terms, players),
            *tournament.plain_notes,
            *([question.text] if question and terms.gives_no_figures else []),
            *_assumptions(players, events),
            *_agreement_notes(tournament, terms, players),
            *_gaps(tournament, players),
        ]
    return RatedTournament(
        kind=tournament.facts.kind,
        system=terms.system.key,
        notes=notes,
        event=summarise(tournament, terms),
        report=report,
        players=players,
        history=account.speeds[0] if account else None,
        other_speeds=account.speeds[1:] if account else None,
        tournament=tournament,
        terms=terms,
        question=question,
    )


def _how_read(tournament: Tournament, terms: Terms, players: list[ImportedPlayer]) -> str:
    system, kind = terms.system, KIND_NAMES[tournament.facts.kind]
    if tournament.facts.kind is Kind.LADDER:
        return Message("Rated as a club ladder: plain Elo, game by game in the order of play.")
    if terms.gives_no_figures:
        return Message("Read as {kind}.", kind=kind)
    rated_as = system.list_name(terms.speed)
    if len({start.month for each in players for start in each.entry.starts}) > 1:
        return Message(
            "Read as {kind}, and rated as {system}, month by month.", kind=kind, system=rated_as
        )
    return Message(
        "Read as {kind}, and rated as {system} for {month}.",
        kind=kind,
        system=rated_as,
        month=terms.month.name,
    )


def _assumptions(players: list[ImportedPlayer], events: list[RatedEvent]) -> list[str]:
    # The event's caveat says for all what its own assumptions say on one player's page.
    covered = {code for event in events for code in event.assumptions}
    if len({each.k_source for each in players if each.k_source}) > 1:
        covered |= set(K_CODES.values())  # each row names its own
    own = (note.text for each in players for note in each.notes if note.code not in covered)
    said = (note for event in events for note in (event.caveat, *event.notes) if note)
    return list(dict.fromkeys((*own, *said)))


def _agreement_notes(
    tournament: Tournament, terms: Terms, players: list[ImportedPlayer]
) -> Iterator[str]:
    if subject := _subject(tournament, players):
        if subject.printed_change is not None and subject.change is not None:
            yield agreement(terms.system, subject.change, subject.printed_change)
        yield from (
            n.text for n in on_performance(subject.printed_performance, subject.entry.games)
        )
    elif verdicts := [each.agrees for each in players if each.agrees is not None]:
        yield Plural(
            "We agree with the printed figures for {agreed} of {count} player.",
            "We agree with the printed figures for {agreed} of {count} players.",
            len(verdicts),
            agreed=sum(verdicts),
        )


def _gaps(tournament: Tournament, players: list[ImportedPlayer]) -> Iterator[str]:
    if tournament.facts.kind is Kind.LADDER:
        return
    if (
        tournament.facts.subject is not None
        and tournament.entries[tournament.facts.subject].rating is None
    ):
        yield RATING_MISSING
    elif tournament.facts.subject is None and not any(entry.rating for entry in tournament.entries):
        yield Message("Nobody in this input has a rating, so no game can be rated.")
    if not all(fits_an_address(entry.games, entry.starts) for entry in tournament.entries):
        yield Message(
            "Past the limit of {games} games or {events} events, a player has no result page of "
            "their own.",
            games=MAX_GAMES,
            events=MAX_EVENTS,
        )
    if any(each.basis is Basis.EVENTS_IN_TURN for each in players):
        yield Message("Only for FIDE do games from several months have a result page of their own.")
