"""What an import assumes about a player's games, and what it knows, for their scorecard to ask."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from calculators.event import Basis, EventStart
from calculators.fide.norms.rules import EventType
from calculators.fide.rules import is_standard
from calculators.months import Month
from calculators.unknowns import Fact
from ratingdesk import clock
from ratingdesk.notes import Code
from ratingdesk.rating.questions import questions_on
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES, Guess, Scorecard
from ratingdesk.rating.summary import event_type, is_in_one_event, last_round
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.model import ONE_PERIOD_DAYS, Entry, Tournament


def _group(entry: Entry) -> tuple[str | None, ...]:
    return entry.section, *entry.events


class Guesses:
    def __init__(self, tournament: Tournament, terms: Terms) -> None:
        self._tournament, self._facts, self._terms = tournament, tournament.facts, terms

    def added_to(self, card: Scorecard, entry: Entry) -> Scorecard:
        guesses = [*self._about_all, *self._periods(card, entry)]
        sure = {*self._sure, *entry.sure}
        card = card._replace(guesses=tuple(each for each in guesses if each.fact not in sure))
        if card.basis is Basis.FIRST_RATING:
            card = card._replace(total=self._total(card))
        elif card.basis is Basis.EVENT and (kind := self._kinds.get(_group(entry))):
            card = card._replace(events=(EventStart(kind=kind),))
        if not sure:
            return card
        # An address says no more than it needs to.
        return card._replace(sure=tuple(q.fact for q in questions_on(card) if q.fact in sure))

    @cached_property
    def _kinds(self) -> dict[tuple[str | None, ...], EventType]:
        """Of the sections that are no Swiss, for a season to judge their norms by."""
        terms, sections = self._terms, defaultdict(list)
        if "norm" in terms.system.presentation.own_modes and is_standard(terms.speed):
            for entry in filter(is_in_one_event, self._tournament.entries):
                sections[_group(entry)].append(entry)
        kinds = {key: event_type(each, self._tournament, terms) for key, each in sections.items()}
        return {key: kind for key, kind in kinds.items() if kind is not EventType.SWISS}

    @cached_property
    def _sure(self) -> set[Fact]:
        facts, options, rules = self._facts, self._terms.options, self._terms.system.rules
        known = {
            Fact.SYSTEM: options.system or facts.named_system,
            Fact.NATIONAL: self._terms.takes_low_ratings,
            Fact.MONTH: rules.month_by_last_day and facts.last_day,
            # A federation's own report marks provisional ratings, and so do some tables.
            Fact.PLAYED: facts.system
            or (facts.subject is None and any(each.played for each in self._tournament.entries)),
        }
        return {*options.sure, *(fact for fact, is_known in known.items() if is_known)}

    @cached_property
    def _about_all(self) -> list[Guess]:
        facts, terms, codes = self._facts, self._terms, self._tournament.codes
        # With no date at all, only a new year is likely enough to have come between.
        is_undated = not (facts.month or terms.options.month) and terms.month.month == 1
        found = {
            Guess(Fact.SYSTEM): Fact.SYSTEM in terms.unsure,
            Guess(Fact.MONTH, tuple(terms.month)): Code.MONTH_UPDATED in codes or is_undated,
            Guess(Fact.FORFEITS): facts.hides_forfeits,
            Guess(Fact.NATIONAL): Code.MIXED_RATINGS in codes,
        }
        return [guess for guess, is_made in found.items() if is_made]

    def _periods(self, card: Scorecard, entry: Entry) -> Iterator[Guess]:
        facts, first, last = self._facts, self._facts.first_day, self._facts.last_day
        if not (first and last and (last - first).days > ONE_PERIOD_DAYS and card.games):
            return
        if "season" not in card.system.presentation.own_modes or not is_in_one_event(entry):
            return
        if card.basis is Basis.SEASON:
            # A rating that changes on the way shows that it is reported monthly.
            if card.player.rating and {each.rating for each in card.events} <= {card.player.rating}:
                yield Guess(Fact.PERIODS)
        elif card.basis is Basis.EVENT and (facts.months or not entry.order):
            months = (
                [facts.months[at] for at in entry.order]
                if facts.months
                else self._spread(entry, first, last)
            )
            later = Counter(max(0, month.since(card.player.month)) for month in months)
            if len(later) > 1 and max(later) < MAX_EVENTS:
                yield Guess(Fact.PERIODS, tuple(later[n] for n in range(max(later) + 1)))

    def _spread(self, entry: Entry, first: date, last: date) -> Sequence[Month]:
        """Undated rounds are taken to be evenly apart."""
        steps = max(1, max(self._announced or 0, self._held) - 1)
        rounds = entry.rounds or range(1, len(entry.games) + 1)
        days = (first + (last - first) * (number - 1) / steps for number in rounds)
        return [min(Month(day.year, day.month), clock.this_month()) for day in days]

    @property
    def _announced(self) -> int | None:
        return self._terms.options.rounds or self._facts.rounds

    @cached_property
    def _held(self) -> int:
        return max(map(last_round, self._tournament.entries))

    def _total(self, card: Scorecard) -> int | None:
        if not (self._announced or self._facts.is_over) or card.events[1:]:
            return None
        to_come = 0 if self._facts.is_over else max(0, (self._announced or 0) - self._held)
        return min(MAX_GAMES, len(card.games) + to_come)
