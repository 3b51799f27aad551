"""An input, read and then rated as a whole event."""

from calculators.event import Participant
from calculators.months import Month
from calculators.player import Player
from calculators.systems import SYSTEMS
from tests.readers.inputs import read


def rated(text, system=None, month=None):
    """Each player's outcome, by name."""
    reading = read(text, system=system)
    when = Month.parse(month) if month else reading.facts.month or Month(2026, 12)
    field = [
        Participant(
            Player(
                e.rating or 0,
                when,
                reading.facts.speed,
                k=e.k,
                born=e.born,
                dual=("dual" in reading.facts.flags),
            ),
            e.games,
            e.opponents,
            e.starts,
        )
        for e in reading.entries
    ]
    outcome = SYSTEMS[reading.facts.system or system or "fide"].rate_event(field)
    return {e.name: each for e, each in zip(reading.entries, outcome.players, strict=True)}


def counted(player):
    return sum(row.counted for row in player.games)
