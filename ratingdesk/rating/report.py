"""What stands above an event's table: norms, first ratings, and the best in each rating band."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from calculators.bands import PRIZES, best_in_bands, usual_limits
from calculators.event import Basis
from calculators.games import MAX_RATING
from calculators.messages import Message
from ratingdesk.rating.norms import EventNorms
from ratingdesk.rating.notes import on_class_norm
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.prospects import Prospect
from ratingdesk.rating.shapes import IfAny, PageOnly
from ratingdesk.rating.terms import Terms, sex_of
from ratingdesk.readers.model import Kind, Tournament


@dataclass(frozen=True)
class NewlyRated:
    name: str | None
    rating: int
    so_far: IfAny[bool]  # true while games are still to come
    place: PageOnly[int]


@dataclass(frozen=True)
class ClassNormSeeker:
    name: str | None
    level: int | None  # by the games so far
    text: str
    place: PageOnly[int]


@dataclass(frozen=True)
class Prizewinner:
    name: str | None
    rating: int
    above_expected: float
    rank: int  # shared by those who tie
    place: PageOnly[int]


@dataclass(frozen=True)
class RatingBand:
    low: int
    high: int
    section: str | None
    size: int
    players: list[Prizewinner]
    tied: list[Prizewinner]  # level with the third, and rated no lower

    @property
    def label(self) -> str:
        if self.low and self.high < MAX_RATING:
            return f"{self.low}–{self.high}"
        if self.low:
            return Message("{rating} and over", rating=self.low)
        if self.high < MAX_RATING:
            return Message("Under {rating}", rating=self.high + 1)
        return Message("All ratings")


@dataclass(frozen=True, kw_only=True)
class EventReport:
    norms: list[Prospect]
    norms_if_women: list[Prospect]  # women's titles, for players whose sex is not known
    norm_notes: list[str]
    us_norms: list[ClassNormSeeker]
    first_ratings: list[NewlyRated]
    bands: list[RatingBand]

    @property
    def has_findings(self) -> bool:
        return any((self.norms, self.norm_notes, self.us_norms, self.first_ratings, self.bands))

    @property
    def made(self) -> list[list[Prospect]]:
        return _by_player([each for each in self.norms if each.achieved])

    @property
    def in_reach(self) -> list[list[Prospect]]:
        """Whoever needs the least comes first."""
        groups = _by_player([each for each in self.norms if not each.achieved])
        return sorted(groups, key=lambda group: min(each.share_needed for each in group))

    @property
    def if_women(self) -> list[list[Prospect]]:
        return _by_player(self.norms_if_women)


def _by_player(prospects: Sequence[Prospect]) -> list[list[Prospect]]:
    return [list(group) for _, group in groupby(prospects, lambda each: each.place)]


def report_on(
    players: Sequence[ImportedPlayer],
    norms: EventNorms,
    tournament: Tournament,
    terms: Terms,
) -> EventReport:
    subject, limits = tournament.facts.subject, terms.options.bands
    has_bands = subject is None and (limits or tournament.facts.kind is not Kind.LADDER)
    sure: list[Prospect] = []
    unsure: list[Prospect] = []
    for section, place, found in norms.contenders(subject):
        for norm in found:
            is_sure = sex_of(section.entries[place]) or not norm.title.is_for_women
            (sure if is_sure else unsure).append(Prospect.of(section, place, norm))
    chosen = [each for each in players if subject in (None, each.place)]
    us_norms = sorted(_class_norms(chosen), key=lambda each: -(each.level or 0))
    notes = norms.notes() if subject is None or sure or unsure else []
    if us_norms:
        is_printed = all(each.printed_rating for each in players if each.new_rating)
        notes = [note.text for note in on_class_norm(terms.system, is_printed)]
    return EventReport(
        norms=sure,
        norms_if_women=unsure,
        norm_notes=notes,
        us_norms=us_norms,
        first_ratings=sorted(_newly_rated(chosen), key=lambda each: -each.rating),
        bands=list(_bands(players, limits)) if has_bands else [],
    )


def _class_norms(players: Sequence[ImportedPlayer]) -> Iterator[ClassNormSeeker]:
    for each in players:
        if each.class_norm.text:
            yield ClassNormSeeker(each.name, each.us_norm, each.class_norm.text, each.place)


def _newly_rated(players: Sequence[ImportedPlayer]) -> Iterator[NewlyRated]:
    for each in players:
        is_first = each.first_rating or each.basis is not Basis.SEASON
        if each.new_rating and not each.rating and is_first:
            yield NewlyRated(
                each.name, each.new_rating, each.has_rounds_to_come or None, each.place
            )


def _bands(players: Sequence[ImportedPlayer], limits: Sequence[int] | None) -> Iterator[RatingBand]:
    sections = defaultdict(list)
    for each in players:
        if each.rating and each.above_expected is not None:
            sections[each.section].append((each, each.rating, each.above_expected))
    for section, members in sections.items():
        figures = [(rating, surplus) for _, rating, surplus in members]
        lows = limits or usual_limits([rating for rating, _ in figures])
        for low, high, size, best in best_in_bands(figures, lows):
            ranks = [each.above_expected for each in best]
            winners = [
                Prizewinner(each.name, rating, surplus, ranks.index(surplus) + 1, each.place)
                for each, rating, surplus in (members[index] for index, _ in best)
            ]
            yield RatingBand(
                low or 0, high or MAX_RATING, section, size, winners[:PRIZES], winners[PRIZES:]
            )
