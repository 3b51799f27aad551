"""An invented open: its players, and its rounds paired and played."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from calculators.elo import expected_score
from tests.builders.ratinglist import Invented

ROUNDS, PLAYERS = 9, 60
_GIVEN = {"F": ("Ada", "Ines", "Mira", "Zoe"), "M": ("Ben", "Emil", "Ivo", "Omar", "Ravi", "Teo")}
_STEMS = ("Rook", "Pawn", "Castle", "Check", "Gambit", "Tempo", "Fork", "Pin", "Mate", "Rank")
_ENDINGS = ("ley", "son", "berg", "ova", "etti", "wood")
_FEDERATIONS = ("ENG", "ENG", "GER", "ESP", "FRA", "IND", "NOR")
_TITLES = ((2480, "GM"), (2380, "IM"), (2290, "FM"))
RISING = 40  # the start number of a junior who plays far above their rating
HUNTER = 12  # and of one who plays for a norm


class Round(NamedTuple):
    opponent: int
    colour: str
    score: float


@dataclass
class Player:
    number: int
    listed: Invented
    rating: int
    rounds: list[Round] = field(default_factory=list)

    @property
    def strength(self) -> int:
        return self.rating + {RISING: 300, HUNTER: 300}.get(self.number, 0)

    @property
    def points(self) -> float:
        return sum(each.score for each in self.rounds)

    @property
    def whites(self) -> int:
        return sum(each.colour == "w" for each in self.rounds)


def played(year: int) -> list[Player]:
    """In the order of their start numbers."""
    dice = random.Random(1)
    players = list(_entrants(dice, year))
    for _ in range(ROUNDS):
        for white, black in _pairings(players):
            luck = expected_score(white.strength - black.strength) + dice.uniform(-0.5, 0.5)
            score = 1 if luck > 0.62 else 0 if luck < 0.38 else 0.5
            white.rounds.append(Round(black.number, "w", score))
            black.rounds.append(Round(white.number, "b", 1 - score))
    return players


def _entrants(dice: random.Random, year: int) -> Iterator[Player]:
    surnames = dice.sample(["".join(pair) for pair in product(_STEMS, _ENDINGS)], PLAYERS)
    for number, surname in enumerate(surnames, 1):
        rating = 2600 - 19 * number + dice.randrange(19)
        age = 12 if number == RISING else dice.randint(11 if rating < 2100 else 19, 60)
        k = 10 if rating >= 2400 else 40 if age <= 18 else 20
        sex = dice.choice("FMM")
        listed = Invented(
            990_000 + number,
            f"{surname}, {dice.choice(_GIVEN[sex])}",
            dice.choice(_FEDERATIONS),
            standard=(rating, k),
            born=year - age,
            rapid=(rating - dice.randrange(60), 20),
            sex=sex,
            title=next((title for least, title in _TITLES if rating >= least), ""),
        )
        yield Player(number, listed, rating)


def _pairings(players: list[Player]) -> list[tuple[Player, Player]]:
    """The top half of a score group meets its bottom half, as far as they have not met."""

    def paired(waiting: list[Player]) -> list[tuple[Player, Player]] | None:
        if not waiting:
            return []
        first, *others = waiting
        half = sum(each.points == first.points for each in others) // 2
        met = {each.opponent for each in first.rounds}
        for _, other in sorted(enumerate(others), key=lambda pair: abs(pair[0] - half)):
            if other.number in met:
                continue
            if (rest := paired([each for each in others if each is not other])) is not None:
                is_white = (first.whites, len(waiting) % 4) < (other.whites, 1)
                return [(first, other) if is_white else (other, first), *rest]
        return None

    return paired(sorted(players, key=lambda each: -each.points)) or []
