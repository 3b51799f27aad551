"""A first rating in a system that works it out as it does any other."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.event import by_event
from calculators.games import Game
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.player import Player
from calculators.system import System


@dataclass(frozen=True, slots=True)
class NationalFirst:
    working: RatingChange
    events: int  # those that count towards it; any after them are ordinary events
    games_needed: int
    reason: str

    @property
    def rating(self) -> int | None:
        return self.working.new_rating or None if self.working.counted_games else None

    @property
    def published(self) -> bool:
        return bool(self.rating) and not self.games_needed


def national_first(system: System, start: Player, games: Sequence[Game]) -> NationalFirst:
    """Events are pooled until they give a rating. `start` is the newcomer as the rules take one."""
    pooled: list[Game] = []
    events = 0
    for event in by_event(games):
        pooled, events = pooled + list(event), events + 1
        if not system.rules.games_to_publish(start, pooled):
            break
    working, needed = system.rate(start, pooled), system.rules.games_to_publish(start, pooled)
    if not needed:
        reason: str = Message("A rough estimate. A first rating moves a lot with each game.")
    elif start.rating:
        reason = Plural(
            "Not published yet: you need {count} more game.",
            "Not published yet: you need {count} more games.",
            needed,
        )
    else:
        reason = working.k_reason
    return NationalFirst(working, events, needed, Sentences(reason))
