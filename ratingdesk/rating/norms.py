"""Hands an input's players to the norm rules, section by section and round by round."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from calculators.fide.norms.exemption import BIG_SWISS
from calculators.fide.norms.field import Competitor, NormField
from calculators.fide.norms.rules import MAX_ROUNDS, USUAL_GAMES, EventType
from calculators.fide.norms.verdict import Norm
from calculators.fide.rules import SPEEDS
from calculators.games import Game, Result
from calculators.messages import Message, Plural, Sentences
from ratingdesk.rating.summary import event_type, is_in_one_event, last_round
from ratingdesk.rating.terms import Terms, sex_of
from ratingdesk.rating.title_norm import TitleNorm
from ratingdesk.readers.model import Entry, Tournament

_ABSENT = Game(None, Result.ZERO_BYE)
_UNPAIRED = Game(None, None)
_MOST_IN_FULL = 500  # players; in a larger section, a hopeless norm comes without its tests
_Round = tuple[Game, int | None]  # and the opponent's place in the input


class Section:
    """Players who could meet each other. `places` are theirs among `entries`."""

    def __init__(
        self, entries: Sequence[Entry], places: list[int], tournament: Tournament, terms: Terms
    ) -> None:
        self.entries, self.places = entries, places
        self._tournament, self._terms = tournament, terms
        self._members = [entries[place] for place in places]
        self.name = self._members[0].section
        self.has_round_numbers = any(entry.rounds for entry in self._members)

    @cached_property
    def index_of(self) -> dict[int | None, int]:
        return {place: index for index, place in enumerate(self.places)}

    @cached_property
    def field(self) -> NormField:
        options, facts = self._terms.options, self._tournament.facts
        kind = event_type(self._members, self._tournament, self._terms)
        # A round robin's grid has every game, and no rest rounds.
        is_grid = kind.is_round_robin and len(self.places) > 1 and not self.has_round_numbers
        announced = options.rounds or (None if is_grid else facts.rounds)
        rounds = announced or (self._held if self._held > self._paired else None)
        return NormField(
            list(map(self._competitor, self._members)),
            kind,
            rounds,
            self._terms.month,
            options.host or facts.host if len(self.places) > 1 else None,
            options.exempt,
        )

    @cached_property
    def _held(self) -> int:
        return max(map(last_round, self._members))

    @cached_property
    def _paired(self) -> int:
        """Rounds after this hold nothing but byes that were asked for in advance."""
        for number in range(min(self._held, MAX_ROUNDS + 1), 0, -1):
            games = (self._in_round(entry, number) for entry in self._members)
            if any(game.opponent is not None for game in games):
                return number
        return 0

    @staticmethod
    def _in_round(entry: Entry, number: int) -> Game:
        rounds = entry.rounds or range(1, len(entry.games) + 1)
        return entry.games[rounds.index(number)] if number in rounds else _ABSENT

    def rounds_of(self, entry: Entry) -> list[_Round]:
        """A round that the input leaves blank keeps its place."""
        opponents = entry.opponents or [None] * len(entry.games)
        found = list(zip(entry.games, opponents, strict=True))
        if not entry.rounds or entry.rounds == tuple(range(1, len(found) + 1)):
            return found
        numbered = dict(zip(entry.rounds, found, strict=True))
        numbers = range(1, min(max(numbered), MAX_ROUNDS + 1) + 1)
        return [numbered.get(number, (_ABSENT, None)) for number in numbers]

    def _competitor(self, entry: Entry) -> Competitor:
        rounds = self.rounds_of(entry)
        if len(rounds) > self._paired and len(self.places) > 1:
            rounds = self._without_blanks_to_come(rounds)
        # The rules take any full-point bye for the pairing's own.
        games = [_ABSENT if g.skip and g.result is Result.FULL_BYE else g for g, _ in rounds]
        opponents = [self.index_of.get(place) for _, place in rounds] if entry.opponents else []
        return Competitor(
            games, opponents, entry.rating, entry.title, sex_of(entry), entry.federation
        )

    def _without_blanks_to_come(self, rounds: list[_Round]) -> list[_Round]:
        to_come = [(_UNPAIRED if g == _ABSENT else g, place) for g, place in rounds[self._paired :]]
        while to_come and to_come[-1][0] is _UNPAIRED:
            to_come.pop()
        return rounds[: self._paired] + to_come

    def notes(self) -> Iterator[str]:
        field, facts = self.field, self._tournament.facts
        if field.rounds > MAX_ROUNDS:
            yield Message("Norms are checked over {number} rounds at most.", number=MAX_ROUNDS)
            return
        is_announced = self._terms.options.rounds or facts.rounds
        if not is_announced and not field.event_type.is_round_robin:
            yield Plural(
                "The event is taken to end with round {count}. If it goes on, enter “Rounds in "
                "all” under “More options”.",
                "The event is taken to end with round {count}. If it goes on, enter “Rounds in "
                "all” under “More options”.",
                field.rounds,
            )
        if not (field.lists_everyone or field.event_type.is_round_robin):
            yield Message("This early, a norm that takes stronger pairings is not listed.")
        if field.event_type.is_round_robin and not self._terms.options.event_type:
            yield Message("This is checked as a round robin, so no game can be left out.")
        if facts.is_for_teams and not self._terms.options.event_type:
            yield Message(
                "A team event is checked as a Swiss. For a world or continental championship, "
                "choose that kind of event."
            )
        if self._members[1:] and not any(entry.federation for entry in self._members):
            yield Message("The input shows no federations, and a norm needs a mix of them.")
        elif exemption := self.exemption_note:
            yield exemption

    @property
    def exemption_note(self) -> str | None:
        field, host = self.field, self.field.host
        if self._terms.options.exempt:
            return Message("Everyone is exempt from the federation tests, as you chose.")
        could_hold = len(self.places) >= BIG_SWISS.players and field.rounds >= USUAL_GAMES
        if field.event_type is not EventType.SWISS or not could_hold:
            return None
        if field.exemption is None:
            return Message(
                "A big international Swiss needs no mix of federations. Enter the host federation "
                "above to have that counted."
            )
        counts = Message(
            "Rated players from outside {host} in every round: {players} ({least_players} needed). "
            "Their federations: {federations} ({least_federations} needed). GM, IM, WGM or WIM "
            "among them: {masters} ({least_masters} needed).",
            host=host,
            **field.exemption._asdict(),
            least_players=BIG_SWISS.players,
            least_federations=BIG_SWISS.federations,
            least_masters=BIG_SWISS.masters,
        )
        if field.exemption.holds:
            return Sentences(Message("The big-Swiss exemption holds (1.4.3d)."), counts)
        return Sentences(Message("The big-Swiss exemption does not hold (1.4.3d)."), counts)


class NormSeeker(NamedTuple):
    section: Section
    place: int
    norms: Sequence[Norm]


class EventNorms:
    """Nothing is worked out until it is asked for."""

    def __init__(self, tournament: Tournament, terms: Terms) -> None:
        self._entries, self._tournament, self._terms = tournament.entries, tournament, terms
        is_standard = terms.speed in (None, SPEEDS[0])
        is_fides = "norm" in terms.system.presentation.own_modes
        self.apply = is_fides and is_standard and not (terms.takes_low_ratings or terms.unsure)

    @cached_property
    def sections(self) -> list[Section]:
        groups = defaultdict(list)
        for place, entry in enumerate(self._entries if self.apply else ()):
            if is_in_one_event(entry):
                groups[entry.section, *entry.events].append(place)
        return [
            Section(self._entries, places, self._tournament, self._terms)
            for places in groups.values()
        ]

    @cached_property
    def _section_of(self) -> dict[int, Section]:
        return {place: section for section in self.sections for place in section.places}

    def of(self, place: int) -> dict[str, TitleNorm] | None:
        if (section := self._section_of.get(place)) is None:
            return None
        field, is_large = section.field, len(section.places) > _MOST_IN_FULL
        norms = (field.brief_norms if is_large else field.norms)(section.index_of[place])
        return {norm.title.name: TitleNorm.of(norm) for norm in norms}

    def contenders(self, only: int | None = None) -> Iterator[NormSeeker]:
        if only is None:
            for section in filter(self._has_titles, self.sections):
                for index, norms in section.field.contenders():
                    yield NormSeeker(section, section.places[index], norms)
        elif any(game.title for game in self._entries[only].games) and only in self._section_of:
            section = self._section_of[only]
            if norms := section.field.in_reach(section.index_of[only]):
                yield NormSeeker(section, only, norms)

    def _has_titles(self, section: Section) -> bool:
        members = (self._entries[place] for place in section.places)
        return any(each.title or any(game.title for game in each.games) for each in members)

    def notes(self) -> list[str]:
        """None for an event without titled players, where nobody thinks of norms."""
        titled = list(filter(self._has_titles, self.sections))
        notes = [
            Message("{label}: {problem}", label=each.name, problem=note) if each.name else note
            for each in titled
            for note in each.notes()
        ]
        mixed = (each for each in self._entries if self.apply and not is_in_one_event(each))
        if any(game.title for each in mixed for game in each.games):
            notes.append(
                Message("Norms are not checked for a player with games from several events.")
            )
        return list(dict.fromkeys(notes))
