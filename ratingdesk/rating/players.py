"""Each player of an input, rated by the system and linked to a page of their own."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import computed_field

from calculators.bands import above_expected
from calculators.class_norms import ClassNorm
from calculators.event import Basis, Participant, RatedEvent, RatedPlayer, not_rated
from calculators.explain import agrees
from calculators.games import Game, Skip
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.performance import performance_with_national
from calculators.system import System
from calculators.words import listed, signed
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.rating.doubts import Doubt, doubts_on
from ratingdesk.rating.guesses import Guesses
from ratingdesk.rating.k_sources import K_CODES, KSource, k_source
from ratingdesk.rating.ladder import rate_ladder, with_start_ratings
from ratingdesk.rating.notes import left_out
from ratingdesk.rating.results import Figures, GameRow, rows_of
from ratingdesk.rating.scorecard import LARGEST_PRINTED, Printed, Scorecard
from ratingdesk.rating.shapes import AsUrl, Number, PageOnly
from ratingdesk.rating.stakes import Stakes, stakes_of
from ratingdesk.rating.terms import Terms
from ratingdesk.rating.title_norm import TitleNorm
from ratingdesk.readers.model import Entry, Kind, Tournament

_Norms = dict[str, TitleNorm] | None
_NO_NORM = ClassNorm()


@dataclass(frozen=True, kw_only=True)
class ImportedPlayer:
    """A figure is null where the input cannot tell it."""

    name: str | None
    number: int | None
    section: str | None
    fide_id: int | None
    title: str | None
    fed: str | None
    rating: int | None
    score: Number
    k: Number | None
    k_source: KSource | None
    change: Number | None
    new_rating: int | None
    first_rating: int | None
    performance: int | None
    above_expected: float | None
    printed_change: Number | None
    printed_rating: int | None
    printed_performance: int | None
    agrees: bool | None
    scorecard: AsUrl  # None if they cannot be rated
    place: PageOnly[int]  # in the event
    entry: PageOnly[Entry]
    notes: PageOnly[tuple[Note, ...]]
    working: PageOnly[Sequence[RatedGame]]
    norms_at: PageOnly[Callable[[int], _Norms]]
    class_norm: PageOnly[ClassNorm] = _NO_NORM
    event_doubt: PageOnly[Doubt | None] = None

    # Made as it is written, since a large event's rows would outweigh its text several times.
    @computed_field  # type: ignore[prop-decorator]
    @property
    def games(self) -> list[GameRow]:
        return rows_of(self.working)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def stakes(self) -> Stakes | None:
        card = self.scorecard
        if not card or card.basis is Basis.EVENTS_IN_TURN or card.system.rules.online:
            return None
        return stakes_of(card) if self.is_known else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def norms(self) -> _Norms:
        return self.norms_at(self.place)

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def doubts(self) -> list[Doubt]:
        card, of_event = self.scorecard, self.event_doubt
        found = (
            doubts_on(card, Figures(self.change, self.new_rating)) if self.is_known and card else []
        )
        return (
            [of_event, *(each for each in found if each.fact is not of_event.fact)]
            if of_event
            else found
        )

    @computed_field  # type: ignore[prop-decorator]
    @property
    def us_norm(self) -> int | None:
        return self.class_norm.level

    @property
    def is_known(self) -> bool:
        """Whether every opponent is in the input."""
        return not any(game.skip is Skip.MISSING for game in self.entry.games)

    @property
    def has_rounds_to_come(self) -> bool:
        card = self.scorecard
        return card is not None and bool(
            (card.total and card.rounds_to_come) or card.next_game is not None
        )

    def without_figures(self) -> "ImportedPlayer":
        unknown = ("k", "k_source", "change", "new_rating", "first_rating", "above_expected")
        blank: dict[str, Any] = dict.fromkeys((*unknown, "agrees", "scorecard"))
        rows = [RatedGame(row.game, row.reason) for row in self.working]
        return replace(self, working=rows, **blank)

    @property
    def basis(self) -> Basis | None:
        return self.scorecard.basis if self.scorecard else None

    @property
    def page(self) -> Scorecard | None:
        """Their scorecard, if a page can show it."""
        return self.scorecard if self.scorecard and self.scorecard.has_address else None

    @property
    def left_out(self) -> list[str]:
        return list(left_out(row.reason for row in self.working))

    @property
    def comparison(self) -> str:
        change, played_at = self.entry.printed_change, self.printed_performance
        printed = [
            *([str(self.printed_rating)] if self.printed_rating else []),
            *([] if change is None else [signed(change)]),
            *([Message("performance {rating}", rating=played_at)] if played_at else []),
        ]
        if self.agrees:
            return Message("Printed: {figures}. We agree.", figures=listed(printed))
        return Message("Printed: {figures}. We differ.", figures=listed(printed))


def rate_players(
    tournament: Tournament, terms: Terms, norms_at: Callable[[int], _Norms], only: int | None = None
) -> tuple[list[ImportedPlayer], list[RatedEvent]]:
    """The players in order, or the one at the place `only`; and each section's event."""
    players, events, guesses = {}, [], Guesses(tournament, terms)
    entries = tournament.entries
    if tournament.facts.kind is Kind.LADDER:
        entries = with_start_ratings(tournament, terms.options.rating).entries
    for places, event in _rated_sections(tournament, terms):
        events.append(event)
        notes = tuple(NOTES[Code(code)] for code in (*tournament.codes, *event.assumptions))
        rules, printed = terms.system.rules.class_norms, [entries[p].printed_rating for p in places]
        found = rules.of_event(event, printed) if rules else [_NO_NORM] * len(places)
        for place, rated, norm in zip(places, event.players, found, strict=True):
            if only in (None, place):
                player = _imported(
                    tournament, terms, entries[place], rated, notes, place, norms_at, guesses
                )
                players[place] = replace(player, class_norm=norm) if norm.text else player
    return [players[place] for place in sorted(players)], events


def with_own_inputs(
    player: ImportedPlayer, event: RatedEvent, tournament: Tournament, terms: Terms
) -> ImportedPlayer:
    """A rated player of a one-section event again, against the opponents as they counted in it."""
    entered = event.players[player.place].entered
    own = entered._replace(
        player=entered.player.with_inputs(terms.options.own_inputs), opponents=()
    )
    (rated,) = terms.system.rate_event([own]).players
    notes = tuple(note for note in player.notes if note.code not in K_CODES.values())
    place, guesses = player.place, Guesses(tournament, terms)
    again = _imported(
        tournament, terms, player.entry, rated, notes, place, player.norms_at, guesses
    )
    return replace(again, class_norm=player.class_norm)


def _rated_sections(tournament: Tournament, terms: Terms) -> Iterator[tuple[list[int], RatedEvent]]:
    if tournament.facts.kind is Kind.LADDER:
        yield list(range(len(tournament.entries))), rate_ladder(tournament, terms)
        return
    sections = defaultdict(list)
    for place, entry in enumerate(tournament.entries):
        sections[entry.section].append(place)
    for places in sections.values():
        yield places, terms.system.rate_event(list(_participants(tournament, terms, places)))


def _participants(tournament: Tournament, terms: Terms, places: list[int]) -> Iterator[Participant]:
    within: dict[int | None, int] = {place: index for index, place in enumerate(places)}
    for place in places:
        entry = tournament.entries[place]
        games: Sequence[Game] = entry.games
        if not terms.system.asks("colour"):
            games = [game._replace(colour=None) if game.colour else game for game in games]
        # An event keeps a K of its own only where it differs, and none was entered.
        starts = [
            start._replace(k=None) if "k" in terms.inputs or start.k == entry.k else start
            for start in entry.starts
        ]
        player = terms.player(entry, place == tournament.facts.subject)
        yield Participant(player, games, list(map(within.get, entry.opponents)), starts)


def _imported(
    tournament: Tournament,
    terms: Terms,
    entry: Entry,
    rated: RatedPlayer,
    notes: tuple[Note, ...],
    place: int,
    norms_at: Callable[[int], _Norms],
    guesses: Guesses,
) -> ImportedPlayer:
    system, entered = terms.system, rated.entered
    if entry.rating is None and (
        rated.change is None or not entered.player.rating
    ):  # not known, which is not unrated
        rated = not_rated(entered)._replace(k=entered.player.k)
    source = k_source(terms, entry, entered.player) if rated.k else None
    if source in K_CODES and entry.rating and system.rules.period_limit:
        notes += (NOTES[K_CODES[source]],)
    printed, kind = _printed_change(entry, entered), tournament.facts.kind
    played_at = system.performance(entered.games) if entered.is_complete else None
    # What these tables print is by FIDE's rules, and no check on another formula.
    is_comparable = kind not in (Kind.CARD, Kind.CROSSTABLE) or not system.rules.performance
    to_compare = Printed(printed, entry.printed_performance) if is_comparable else Printed()
    card = _scorecard(system, rated, entry.federation, notes, kind, to_compare)
    if card and source is KSource.LIST and card.player.k:
        card = card._replace(listed=(("k", str(card.player.k)), ("speed", terms.speed or "")))
    return ImportedPlayer(
        name=entry.name,
        number=entry.number,
        section=entry.section,
        fide_id=entry.fide_id,
        title=entry.title,
        fed=entry.federation,
        rating=entered.player.rating if entry.rating else None,
        score=sum(game.score or 0 for game in entered.games),
        k=rated.k,
        k_source=source,
        change=rated.change,
        new_rating=rated.new_rating,
        first_rating=rated.first_rating,
        performance=played_at,
        above_expected=above_expected(rated.games) if entered.is_complete else None,
        printed_change=printed if entered.is_complete else None,
        printed_rating=entry.printed_rating,
        printed_performance=entry.printed_performance,
        agrees=_agrees(system, entry, rated, played_at) if is_comparable else None,
        scorecard=card and guesses.added_to(card, entry),
        place=place,
        entry=entry,
        notes=notes,
        working=rated.games,
        norms_at=norms_at,
    )


def _printed_change(entry: Entry, entered: Participant) -> float | None:
    printed = entry.printed_change
    if entry.printed_rating and entry.rating:
        printed = entry.printed_rating - entered.player.rating
    is_usable = entered.player.rating and abs(printed or 0) <= LARGEST_PRINTED
    return printed if is_usable else None


def _agrees(system: System, entry: Entry, rated: RatedPlayer, played_at: int | None) -> bool | None:
    """With what the input printed for this player; None if there is nothing to compare."""
    checks = []
    if entry.printed_rating and rated.new_rating:
        checks.append(abs(entry.printed_rating - rated.new_rating) <= 1)
    if entry.printed_change is not None and rated.change is not None:
        checks.append(agrees(system, rated.change, entry.printed_change))
    if entry.printed_performance and played_at:
        with_national = performance_with_national(entry.games)
        checks.append(entry.printed_performance in (played_at, with_national))
    return all(checks) if checks else None


def _scorecard(
    system: System,
    rated: RatedPlayer,
    federation: str | None,
    notes: tuple[Note, ...],
    source: Kind,
    printed: Printed,
) -> Scorecard | None:
    """The player as the calculation took them, so that it can be done again."""
    if rated.basis is None:
        return None
    player, games, _, starts = rated.entered
    if player.born and not system.asks("born"):
        player = replace(player, born=None)
    # A season has no one change to compare, and a period's events no months of their own.
    is_season, is_period = rated.basis is Basis.SEASON, rated.basis is Basis.PERIOD
    events = (s._replace(month=None if is_period else s.month or player.month) for s in starts)
    return Scorecard(
        system,
        player,
        tuple(games),
        tuple(events),
        notes,
        rated.basis,
        federation,
        source=source,
        printed=printed._replace(change=None) if is_season else printed,
    )
