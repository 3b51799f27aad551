"""What is known of the event as a whole: as the input states it, or as its pairings show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from calculators.fide.norms.rules import EventType
from calculators.messages import Message, Plural
from calculators.speeds import speed_label
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.model import Entry, Facts, Kind, Tournament

_FEWEST_IN_A_ROUND_ROBIN = 3
_FULL_ENOUGH = 0.8  # of a round robin's games: somebody may have withdrawn


@dataclass(frozen=True, kw_only=True)
class EventSummary:
    """Null for what the input cannot tell."""

    name: str | None
    rounds: int | None
    rounds_announced: bool  # or else they are those that the input holds
    round: int | None  # the latest that is paired
    speed: str | None
    round_robin: bool | None
    first_day: date | None
    last_day: date | None
    host: str | None
    facts: PageOnly[Facts]
    is_in_play: PageOnly[bool]

    @property
    def dates(self) -> str | None:
        first, last = self.first_day, self.last_day
        if first and last and first < last:
            return Message("{first} to {last}", first=first.isoformat(), last=last.isoformat())
        return first.isoformat() if first else None

    @property
    def stage(self) -> str | None:
        if self.round and self.rounds and (self.round < self.rounds or self.is_in_play):
            return Message("Round {round} of {rounds}", round=self.round, rounds=self.rounds)
        return Plural("{count} round", "{count} rounds", self.rounds) if self.rounds else None

    @property
    def circumstances(self) -> list[str]:
        speed = self.speed and speed_label(self.speed)
        kind = Message("Round robin") if self.round_robin else None
        return list(filter(None, (self.dates, speed, kind)))


def summarise(tournament: Tournament, terms: Terms) -> EventSummary:
    facts, options, field = tournament.facts, terms.options, tournament.entries
    is_one = tournament.facts.kind is not Kind.LADDER and all(map(is_in_one_event, field))
    is_whole = is_one and not terms.system.rules.online and any(each.opponents for each in field)
    announced = options.rounds or facts.rounds
    held = max(map(last_round, field), default=0) if is_whole else 0
    round_robin = None
    if is_whole or facts.is_round_robin is not None or options.event_type:
        sections = defaultdict(list)
        for entry in field if is_whole else ():
            sections[entry.section].append(entry)
        types = [event_type(each, tournament, terms) for each in sections.values() or [field]]
        round_robin = all(each.is_round_robin for each in types)
    if round_robin and len(field) % 2 and len(field) > 1 and not any(e.rounds for e in field):
        held += held // (len(field) - 1)  # a grid does not show the rest rounds
    return EventSummary(
        name=facts.name,
        rounds=max(announced or 0, held) or None,
        rounds_announced=bool(announced),
        round=_latest_round(field) if is_whole else None,
        speed=terms.speed,
        round_robin=round_robin,
        first_day=facts.first_day,
        last_day=facts.last_day,
        host=options.host or facts.host,
        facts=facts,
        is_in_play=any(each.games[-1].result is None for each in field if each.games),
    )


def is_in_one_event(entry: Entry) -> bool:
    """A named event may last for months, at each month's ratings."""
    return len(entry.events) < 2 and (not entry.starts or any(entry.events))


def last_round(entry: Entry) -> int:
    return max(entry.rounds, default=len(entry.games))


def _latest_round(field: Sequence[Entry]) -> int | None:
    paired = (
        number
        for entry in field
        for number, game in zip(entry.rounds, entry.games, strict=False)
        if game.opponent is not None
    )
    return max(paired, default=None)


def event_type(section: Sequence[Entry], tournament: Tournament, terms: Terms) -> EventType:
    """As chosen; else as stated; else a round robin if all play all, or are on the way to it."""
    facts = tournament.facts
    if terms.options.event_type:
        return terms.options.event_type
    if facts.is_round_robin is False or facts.is_for_teams:
        return EventType.SWISS
    size, held = len(section), max(map(last_round, section), default=0)
    rounds = max(terms.options.rounds or facts.rounds or 0, held)
    if not facts.is_round_robin and not _all_play_all(section, rounds, held):
        return EventType.SWISS
    is_double = size > 1 and rounds >= 2 * (size - 1)
    return EventType.DOUBLE_ROUND_ROBIN if is_double else EventType.ROUND_ROBIN


def _all_play_all(section: Sequence[Entry], rounds: int, held: int) -> bool:
    others = len(section) - 1
    if len(section) < _FEWEST_IN_A_ROUND_ROBIN or rounds < others:
        return False
    met = sum(len(set(entry.opponents) - {None}) for entry in section)
    return met >= _FULL_ENOUGH * min(len(section) * others, len(section) // 2 * 2 * held) > 0
