"""Each player of an input, rated by the system and linked to a page of their own."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import computed_field

from calculators.bands import above_expected
from calculators.event import Basis, Participant, RatedEvent, RatedPlayer, not_rated
from calculators.explain import agrees
from calculators.games import Game
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.performance import performance, performance_with_national
from calculators.system import System
from calculators.words import listed, signed
from ratingdesk.forms.games import MAX_EVENTS, MAX_GAMES
from ratingdesk.importing.k_sources import KSource, k_remarks, k_source
from ratingdesk.importing.ladder import rate_ladder, with_start_ratings
from ratingdesk.importing.occasion import Occasion
from ratingdesk.modes.base import Number, PageOnly
from ratingdesk.modes.provenance import LARGEST_PRINTED
from ratingdesk.modes.rows import GameRow, left_out, rows_of
from ratingdesk.modes.stakes import Figures, Stakes, stakes_of
from ratingdesk.modes.title_norm import TitleNorm
from ratingdesk.notes import Code
from ratingdesk.readers.model import Entry, Kind, Tournament
from ratingdesk.web.addresses import address, games_query, player_params

_PAGES = {
    Basis.EVENT: "tournament",
    Basis.FIRST_RATING: "first-rating",
    Basis.PERIOD: "month",
    Basis.SEASON: "season",
}
_RESULT = re.compile("&res=[A-Z]?")
_Norms = dict[str, TitleNorm] | None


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
    url: str | None
    place: PageOnly[int]  # in the event
    entry: PageOnly[Entry]
    basis: PageOnly[Basis | None]
    remarks: PageOnly[list[Code]]
    working: PageOnly[Sequence[RatedGame]]
    next_game: PageOnly[Callable[[], Stakes | None]]
    norms_at: PageOnly[Callable[[int], _Norms]]

    # Made as it is written, since a large event's rows would outweigh its text several times.
    @computed_field  # type: ignore[prop-decorator]
    @property
    def games(self) -> list[GameRow]:
        return rows_of(self.working)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def stakes(self) -> Stakes | None:
        return self.next_game()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def norms(self) -> _Norms:
        return self.norms_at(self.place)

    @property
    def left_out(self) -> list[str]:
        return left_out(row.reason for row in self.working)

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
    reading: Tournament, occasion: Occasion, norms_at: Callable[[int], _Norms], first_place: int = 0
) -> tuple[list[ImportedPlayer], list[RatedEvent]]:
    """The players in the input's order, and each section's event."""
    players, events = {}, []
    is_ladder = reading.facts.kind is Kind.LADDER
    entries = (with_start_ratings(reading, occasion.terms.start) if is_ladder else reading).entries
    for places, event in _rated_sections(reading, occasion):
        events.append(event)
        for place, rated in zip(places, event.players, strict=True):
            entry = entries[place]
            remarks = [*reading.codes, *map(Code, event.assumptions)]
            at = first_place + place
            players[place] = _imported(reading, occasion, entry, rated, remarks, at, norms_at)
    return [players[place] for place in sorted(players)], events


def _rated_sections(
    reading: Tournament, occasion: Occasion
) -> Iterator[tuple[list[int], RatedEvent]]:
    if reading.facts.kind is Kind.LADDER:
        yield list(range(len(reading.entries))), rate_ladder(reading, occasion)
        return
    sections = defaultdict(list)
    for place, entry in enumerate(reading.entries):
        sections[entry.section].append(place)
    for places in sections.values():
        yield places, occasion.system.rate_event(list(_participants(reading, occasion, places)))


def _participants(
    reading: Tournament, occasion: Occasion, places: list[int]
) -> Iterator[Participant]:
    within: dict[int | None, int] = {place: index for index, place in enumerate(places)}
    for place in places:
        entry = reading.entries[place]
        games: Sequence[Game] = entry.games
        if not occasion.system.asks("colour"):
            games = [game._replace(colour=None) if game.colour else game for game in games]
        # An event keeps a K of its own only where it differs, and none was entered.
        starts = [
            start._replace(k=None) if "k" in occasion.inputs or start.k == entry.k else start
            for start in entry.starts
        ]
        player = occasion.player(entry, place == reading.facts.subject)
        yield Participant(player, games, list(map(within.get, entry.opponents)), starts)


def _imported(
    reading: Tournament,
    occasion: Occasion,
    entry: Entry,
    rated: RatedPlayer,
    remarks: list[Code],
    place: int,
    norms_at: Callable[[int], _Norms],
) -> ImportedPlayer:
    system, entered = occasion.system, rated.entered
    if entry.rating is None and not entered.player.rating:  # not known, which is not unrated
        rated = not_rated(entered)._replace(k=entered.player.k)
    remarks += k_remarks(occasion, entry, entered.player)
    printed = _printed_change(entry, entered)
    played_at = (
        (system.rules.performance or performance)(entered.games) if entered.is_complete else None
    )
    # What these tables print is by FIDE's rules, and no check on another formula.
    is_comparable = (
        reading.facts.kind not in (Kind.CARD, Kind.CROSSTABLE) or not system.rules.performance
    )
    provenance: dict[str, object] = {
        "source": reading.facts.kind,
        "remark": remarks,
        "published_rp": entry.printed_performance if is_comparable else None,
    }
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
        k_source=k_source(occasion, entry, entered.player) if rated.k else None,
        change=rated.change,
        new_rating=rated.new_rating,
        first_rating=rated.first_rating,
        performance=played_at,
        above_expected=above_expected(rated.games) if entered.is_complete else None,
        printed_change=printed if entered.is_complete else None,
        printed_rating=entry.printed_rating,
        printed_performance=entry.printed_performance,
        agrees=_agrees(system, entry, rated, played_at) if is_comparable else None,
        url=_own_page(
            system, rated, provenance, entry.federation, printed if is_comparable else None
        ),
        place=place,
        entry=entry,
        basis=rated.basis,
        remarks=remarks,
        working=rated.games,
        next_game=partial(_stakes, system, rated, entry.federation),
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


def _stakes(system: System, rated: RatedPlayer, federation: str | None) -> Stakes | None:
    def figures(games: list[Game]) -> Figures:
        if system.rules.exact and rated.basis is Basis.EVENT:
            result = system.rate(rated.entered.player, games)
            return result.change, result.new_rating
        # By themselves: the others' ratings are already as this player's own page has them.
        (then,) = system.rate_event([rated.entered._replace(games=games, opponents=())]).players
        return then.change, then.new_rating

    # The address is written once, and only its results are changed: a large event has thousands.
    pieces: list[str] = []

    def page(games: list[Game]) -> str | None:
        if not pieces:
            pieces.extend(_RESULT.split(_own_page(system, rated, {}, federation, None) or ""))
        results = [f"&res={game.result or ''}" for game in games]
        return "".join(map(str.__add__, pieces, [*results, ""])) if pieces[0] else None

    can_tell = rated.basis in _PAGES and rated.entered.is_complete and not system.rules.online
    return stakes_of(rated.entered.games, figures, page) if can_tell else None


def fits_a_page(games: Sequence[Game], events: int) -> bool:
    return len(games) <= MAX_GAMES and events <= MAX_EVENTS


def _own_page(
    system: System,
    rated: RatedPlayer,
    provenance: dict[str, object],
    federation: str | None,
    printed: float | None,
) -> str | None:
    """The address at which the same calculation is done again."""
    player, games, _, starts = rated.entered
    if rated.basis not in _PAGES or not fits_a_page(games, len(starts)):
        return None
    params: dict[str, object] = {"month": player.month, "speed": player.speed, **provenance}
    if rated.basis is not Basis.FIRST_RATING:
        params = player_params(system, player) | provenance
        params |= {"own_fed": federation, "published": printed}
        if not system.asks("born"):
            params.pop("born", None)
    if starts:
        ks = [start.k for start in starts]
        params |= {"event_rating": [s.rating for s in starts], "event_k": ks if any(ks) else None}
    if rated.basis is Basis.SEASON:
        months = [start.month or player.month for start in starts]
        params |= {"month": None, "published": None, "event_month": months}
    return address(_PAGES[rated.basis], params, games_query(games))
