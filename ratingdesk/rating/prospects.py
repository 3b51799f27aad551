"""A norm that is made or in reach: in a player's words, and as a sheet for the arbiter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import computed_field

from calculators.fide.norms.certificate import CertificateLine
from calculators.fide.norms.prospects import LastOpponent
from calculators.fide.norms.rules import TITLE_HOLDERS
from calculators.fide.norms.verdict import Norm
from calculators.games import PLAYED, RESULT_NAMES, Result
from calculators.messages import Message, Plural, Sentences
from calculators.words import halves, listed, points
from ratingdesk.rating.norms import Section
from ratingdesk.rating.shapes import Number, PageOnly
from ratingdesk.rating.title_norm import EVENT_TYPES
from ratingdesk.readers.model import Entry

_MOST_NAMED = 3
_SHEET_FROM_ROUNDS = 2  # still to play


class SheetRow(NamedTuple):
    line: CertificateLine
    opponent: Entry | None
    result: str | None  # None until it is played


@dataclass(frozen=True, kw_only=True)
class Prospect:
    name: str | None
    number: int | None
    title: str
    achieved: bool
    needed: Number | None
    performance: int | None
    place: PageOnly[int]
    norm: PageOnly[Norm]
    section: PageOnly[Section]

    @classmethod
    def of(cls, section: Section, place: int, norm: Norm) -> "Prospect":
        entry = section.entries[place]
        return cls(
            name=entry.name,
            number=entry.number,
            title=norm.title.name,
            achieved=norm.achieved,
            needed=norm.needed,
            performance=norm.performance,
            place=place,
            norm=norm,
            section=section,
        )

    @property
    def entry(self) -> Entry:
        return self.section.entries[self.place]

    @property
    def share_needed(self) -> float:
        return (self.needed or 0) / max(1, len(self.norm.to_play))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        norm = self.norm
        if norm.achieved:
            return Message(
                "Scored {score}/{games}, for a performance of {performance}.",
                score=halves(norm.score or 0),
                games=self.games,
                performance=norm.performance,
            )
        known = list(filter(None, map(self._opponent, norm.to_play)))
        if len(norm.to_play) == 1 and known:
            return _against(self.needed or 0, _described(known[0]))
        if any(each.possible for each in norm.last_opponent) and len(norm.to_play) == 1:
            return Sentences(*_last_round(norm.last_opponent, self.section.field.strongest))
        return Sentences(
            _from_games(self.needed or 0, len(norm.to_play)),
            Message("Still to play: {names}.", names=listed(list(map(_described, known))))
            if 0 < len(known) <= _MOST_NAMED
            else None,
            Message(
                "That is if the opponents to come average {average}, and bring any titles and "
                "federations that are missing.",
                average=norm.opposition,
            )
            if norm.opposition
            else None,
        )

    def _opponent(self, number: int) -> Entry | None:
        section = self.section
        index = section.index_of[self.place]
        if (other := section.field.opponent(index, number)) is not None:
            return section.entries[section.places[other]]
        game = section.field.games(index)[number - 1]
        if game.opponent is None:
            return None
        return Entry(None, game.opponent, title=game.title)

    # The sheet

    @property
    def has_sheet(self) -> bool:
        return bool(self.norm.certificate) and len(self.norm.to_play) <= _SHEET_FROM_ROUNDS

    @property
    def kind_of_event(self) -> str:
        return EVENT_TYPES[self.section.field.event_type]

    @property
    def _kept(self) -> list[CertificateLine]:
        return [line for line in self.norm.certificate if not line.left_out]

    @property
    def games(self) -> int:
        return len(self._kept)

    @property
    def rows(self) -> Iterator[SheetRow]:
        stated = [game.result for game, _ in self.section.rounds_of(self.entry)]
        for line in self.norm.certificate:
            result = stated[line.round - 1] if line.round <= len(stated) else line.result
            yield SheetRow(line, self._opponent(line.round), _result(line, result))

    @property
    def totals(self) -> list[tuple[str, object]]:
        norm, kept, host = self.norm, self._kept, self.section.field.host
        required = norm.title.lowest_score(norm.average or 0, len(kept)) or 0
        if not norm.achieved:
            required = (norm.score or 0) + (norm.needed or 0)
        titles, federations = Counter(e.title for e in kept), Counter(e.federation for e in kept)
        own = federations[self.entry.federation] if self.entry.federation else 0
        held = [f"{titles[title]} {title}" for title in TITLE_HOLDERS if titles[title]]
        found = [
            (Message("Games"), len(kept)),
            (Message("Counts as, in games"), norm.counts_as),
            (Message("Score"), halves(norm.score or 0)),
            (Message("Score required"), halves(required)),
            (Message("Opponents' total"), sum(line.rating_used or 0 for line in kept)),
            (Message("Average (Ra)"), norm.average),
            (Message("Performance (Rp)"), norm.performance),
            (Message("Rated opponents"), sum(line.rating is not None for line in kept)),
            (Message("Not from the player's federation"), len(kept) - own),
            (Message("From the host federation"), federations[host] if host else None),
            (Message("Titled opponents"), listed(held)),
        ]
        return [(label, value) for label, value in found if value is not None]

    @property
    def notes(self) -> list[str]:
        section = self.section
        own = section.field.report(section.index_of[self.place]).notes
        exemption = section.exemption_note if section.field.exempt else None
        return [*own, exemption] if exemption else list(own)


def _result(line: CertificateLine, stated: Result | None) -> str | None:
    if line.forfeited:
        return Message("Forfeit win, counted as 0")
    if stated in PLAYED:
        return ("1", "½", "0")[PLAYED.index(stated)]
    return RESULT_NAMES[stated] if stated else None


def _described(opponent: Entry) -> str:
    rating = str(opponent.rating) if opponent.rating else Message("unrated")
    if not opponent.name:
        return Message("the opponent ({rating})", rating=rating)
    name = " ".join(filter(None, (opponent.title, opponent.name)))
    return Message("{name} ({rating})", name=name, rating=rating)


def _against(needed: float, opponent: str) -> str:
    if needed > 0.5:
        return Message("Needs a win against {opponent}.", opponent=opponent)
    if needed:
        return Message("A draw is enough against {opponent}.", opponent=opponent)
    return Message("Only needs to play {opponent}: even a loss is enough.", opponent=opponent)


def _from_games(needed: float, games: int) -> str:
    if not needed:
        return Plural(
            "Only needs to play {count} more game.", "Only needs to play {count} more games.", games
        )
    if games == 1 and needed > 0.5:
        return Message("Needs to win the next game.")
    if games == 1:
        return Message("A draw in the next game is enough.")
    return Plural(
        "Needs {points} from the next {count} game.",
        "Needs {points} from the next {count} games.",
        games,
        points=points(needed),
    )


def _last_round(needs: tuple[LastOpponent, ...], strongest: int) -> Iterator[str]:
    """The results that would do against someone in this field, but none that asks for too much."""
    real = [each for each in needs if each.possible and (each.rating or 0) <= strongest]
    easiest = {(each.rating, each.conditions): each for each in real}.values()
    shared = {each.conditions for each in easiest}
    for each in easiest:
        yield _enough(each.result, each.rating)
        if len(shared) > 1:
            yield each.conditions
    if len(shared) == 1:
        yield shared.pop()


def _enough(result: Result, rating: int | None) -> str:
    whom = (
        Message("an opponent rated {rating} or more", rating=rating)
        if rating
        else Message("an opponent of any rating")
    )
    if result is Result.WIN:
        return Message("A last-round win is enough against {opponent}.", opponent=whom)
    if result is Result.DRAW:
        return Message("A last-round draw is enough against {opponent}.", opponent=whom)
    return Message("Even a last-round loss is enough against {opponent}.", opponent=whom)
