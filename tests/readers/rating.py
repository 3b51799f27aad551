"""An input, read and then rated as a whole event."""

from calculators.event import Participant
from calculators.months import Month
from calculators.player import Player
from calculators.systems import SYSTEMS
from tests.readers.inputs import read


def rated(text, system=None, month=None):
    """Each player's outcome, by name."""
    column = SYSTEMS[system].reading.rating_column if system else ()
    reading = read(text, system=system, rating_column=column)
    when = Month.parse(month) if month else reading.month or Month(2026, 12)
    field = [
        Participant(
            Player(e.rating or 0, when, reading.speed, k=e.k, born=e.born, dual=reading.dual),
            e.games,
            e.opponents,
            e.stints,
        )
        for e in reading.players
    ]
    outcome = SYSTEMS[reading.system or system or "fide"].rate_event(field)
    return {e.name: each for e, each in zip(reading.players, outcome.players, strict=True)}


def counted(player):
    return sum(row.counted for row in player.games)
