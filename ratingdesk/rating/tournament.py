"""A whole input, rated: everybody's result."""

from dataclasses import dataclass, replace

from calculators.event import RatedEvent
from calculators.messages import Message
from calculators.system import System
from calculators.systems import SYSTEMS
from calculators.unknowns import Fact
from ratingdesk.rating.account import SpeedHistory, account_in, as_stated
from ratingdesk.rating.doubts import Doubt
from ratingdesk.rating.event_doubts import EventQuestion, event_question, with_event_doubts
from ratingdesk.rating.event_notes import notes_on, subject_of
from ratingdesk.rating.finding import Finder, Search
from ratingdesk.rating.norms import EventNorms
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.other_list import with_other_list
from ratingdesk.rating.players import ImportedPlayer, rate_players
from ratingdesk.rating.report import EventReport, report_on
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import IfAny, PageOnly
from ratingdesk.rating.summary import EventSummary, summarise
from ratingdesk.rating.terms import Read, Terms, settle
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers.model import Kind, Tournament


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
    sections: PageOnly[list[RatedEvent]]
    norms: PageOnly[EventNorms]

    @property
    def subject(self) -> ImportedPlayer | None:
        return subject_of(self.tournament, self.players)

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
    def other_systems(self) -> list[System]:
        """Those whose ratings the input holds too."""
        found = (SYSTEMS[key] for key in self.tournament.facts.other_systems)
        return [each for each in found if each is not self.terms.system]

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

    def finder(self, search: Search) -> Finder:
        return Finder(self.players, search, self.terms.month.year)

    def shown(self, search: Search, column: str | None) -> list[ImportedPlayer]:
        """Those whom the search leaves, in that column's order."""
        return self.finder(search).shown(self.in_order(column))

    def in_order(self, column: str | None) -> list[ImportedPlayer]:
        """For browsers without JavaScript."""
        if column == "name":
            return sorted(self.players, key=lambda each: (each.name or "").casefold())
        if column is None:
            return self.players
        known = [each for each in self.players if getattr(each, column) is not None]
        unknown = [each for each in self.players if getattr(each, column) is None]
        return [*sorted(known, key=lambda each: -getattr(each, column)), *unknown]


def rate_tournament(
    tournament: Tournament, options: ImportOptions, lists: RatingLists, read: Read | None = None
) -> RatedTournament:
    return conclude(*settle(tournament, options, lists, read))


def conclude(tournament: Tournament, terms: Terms, is_alone: bool = False) -> RatedTournament:
    """With `is_alone`, everybody is rated, but the answer holds the subject alone."""
    norms, question = EventNorms(tournament, terms), event_question(tournament, terms)
    only = tournament.facts.subject if is_alone else None
    players, events = rate_players(tournament, terms, norms.of, only)
    if question:
        players = with_event_doubts(players, question, terms, only)
    players = with_other_list(players, tournament, terms, only)
    if tournament.facts.kind is Kind.LADDER:
        players.sort(key=lambda each: -(each.rating or 0) - (each.change or 0))
    rated = RatedTournament(
        kind=tournament.facts.kind,
        system=terms.system.key,
        notes=notes_on(tournament, terms, players, events),
        event=summarise(tournament, terms),
        report=report_on(players, norms, tournament, terms),
        players=players,
        tournament=tournament,
        terms=terms,
        question=question,
        sections=events,
        norms=norms,
    )
    if (account := account_in(tournament, terms.system)) is None:
        return rated
    history, *others = account.speeds
    owner = as_stated(players[0], history.detail)
    return replace(
        rated, players=[owner], notes=account.notes, history=history, other_speeds=others
    )
