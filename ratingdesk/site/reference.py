"""What the reference pages take their figures from, so that prose cannot drift from the rules."""

from typing import Any

from calculators import elo, odds
from calculators.accuracy import measured
from calculators.convert import convert, sources
from calculators.fide import first_rating, kfactor, rules, tables
from calculators.fide.norms import rules as norm_rules
from calculators.fide.system import FIDE
from calculators.games import Colour, Game, Result
from calculators.ledger import RatingChange
from calculators.online import chesscom, history, lichess
from calculators.performance import Record
from calculators.player import Player
from calculators.systems import SYSTEMS
from calculators.target import Outlook, outlook
from calculators.uscf import formulas
from ratingdesk import clock


def rate(
    rating: int, games: str, system: str = FIDE.key, colour: str | None = None, **player: Any
) -> RatingChange:
    """`games` reads like "W1400 L1550"."""
    side = Colour(colour) if colour else None
    played = [Game(int(game[1:]), Result(game[0]), side) for game in games.split()]
    return SYSTEMS[system].rate(Player(rating, clock.this_month(), **player), played)


def target(rating: int, goal: int, rounds: int, average: int) -> Outlook:
    return outlook(FIDE, Player(rating, clock.this_month()), goal, [], rounds, average)


def context() -> dict[str, Any]:
    """The rules are those in force this month."""
    month = clock.this_month()
    standard = rules.in_force(month)
    return {
        "rate": rate,
        "target": target,
        "convert": convert,
        "sources": sources,
        "accuracy": measured(),
        "systems": SYSTEMS.values(),
        "Record": Record,
        "Colour": Colour,
        "standard": standard,
        "rapid": rules.in_force(month, "rapid"),
        "earliest": rules.EARLIEST,
        "tiers": kfactor.tiers(standard.k),
        "norms": norm_rules.in_force(month),
        "first_rating": first_rating,
        "tables": tables,
        "uscf": formulas,
        "lichess": lichess,
        "chesscom": chesscom,
        "history": history,
        "elo": elo,
        "odds": odds,
    }
