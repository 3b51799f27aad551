"""What each title asks of a norm, as dated data."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from calculators.fide.tables import dp
from calculators.months import Month
from calculators.performance import score_percent

MAX_ROUNDS = 19  # where FIDE's own tables stop (1.7)
# As of January 2024. For any other month, ask `in_force`.
USUAL_GAMES = 9  # 1.4.1a
UNRATED_COUNTS_AS = 1400  # 1.4.6d

FIDE_FLAG = "FID"  # 1.4.2a: counts as a game, but as no federation
NO_FEDERATION = "NON"  # 1.4.2a: does not count at all
TITLE_HOLDERS = ("GM", "IM", "FM", "WGM", "WIM", "WFM")  # 1.4.5a
ALL_TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")


class EventType(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    TEAM_CHAMPIONSHIP = "team-championship"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    WORLD_CUP = "world-cup"

    @property
    def is_round_robin(self) -> bool:
        return self in (EventType.ROUND_ROBIN, EventType.DOUBLE_ROUND_ROBIN)


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    performance: int  # 1.4.8
    average: int  # 1.4.8a
    floor: int  # 1.4.6b
    ranks: tuple[str, ...]  # 1.4.5b to e
    min_percent: int = 35  # 1.4.8b

    @property
    def is_for_women(self) -> bool:
        return self.name.startswith("W")

    def is_open_to(self, own_title: str | None, sex: str | None) -> bool:
        """Whether a player could still seek it. `sex` is "f", "m" or None if unknown."""
        return own_title not in self.ranks and not (self.is_for_women and sex == "m")

    def lowest_score(self, average: int, games: int) -> float | None:
        """None if no score is enough against this opposition."""
        return next((score for score, low in _ladder(self, games) if low <= average), None)

    def lowest_average(self, score: float, games: int) -> int | None:
        """The opposition at which this score is enough; None if the score is too low anyway."""
        percent = score_percent(score, games)
        if percent < self.min_percent:
            return None
        return max(self.average, self.performance - dp(percent))

    def score_table(self, games: int) -> list[tuple[float, int]]:
        """Each score with its lowest average, from the highest score that is ever needed."""
        rows: list[tuple[float, int]] = []
        for half_points in range(2 * games + 1):
            average = self.lowest_average(half_points / 2, games)
            if average is not None and (not rows or average < rows[-1][1]):
                rows.append((half_points / 2, average))
        return rows[::-1]


@lru_cache(maxsize=256)
def _ladder(title: Title, games: int) -> list[tuple[float, int]]:
    return title.score_table(games)[::-1]


TITLES = (
    Title("GM", 2600, 2380, 2200, ("GM",)),
    Title("IM", 2450, 2230, 2050, ("GM", "IM")),
    Title("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM")),
    Title("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
)


def fewest_titled(games: int) -> int:
    """1.4.5a."""
    return -(-games // 2)


def fewest_ranked(games: int) -> int:
    """1.4.5b to e. Counting games also gives a double round robin's halved numbers (1.4.5f)."""
    return max(3, -(-games // 3))


def most_compatriots(games: int) -> int:
    """1.4.4."""
    return 3 * games // 5


def most_from_one_federation(games: int) -> int:
    """1.4.4."""
    return 2 * games // 3


@dataclass(frozen=True, slots=True)
class NormRules:
    """The defaults are the rules of January 2024."""

    since: Month
    titles: tuple[Title, ...] = TITLES
    usual_games: int = USUAL_GAMES
    team_championship_games: int = 7  # 1.4.1b
    world_cup_games: int = 8  # 1.4.1b
    longest_norm: int = 13  # the most games that one norm counts for
    unrated_counts_as: int = UNRATED_COUNTS_AS
    foreign_federations: int = 2  # 1.4.3
    # From the number of games:
    fewest_titled: Callable[[int], int] = fewest_titled
    fewest_ranked: Callable[[int], int] = fewest_ranked
    most_compatriots: Callable[[int], int] = most_compatriots
    most_from_one_federation: Callable[[int], int] = most_from_one_federation


# Newest first. An amendment is the entry before it, with a new month and the figures that changed.
NORM_RULES = (NormRules(Month(2024, 1)),)


def in_force(month: Month | None = None) -> NormRules:
    """The newest rules if no month is given, and the earliest for a month before them."""
    fitting = (rules for rules in NORM_RULES if month is None or month >= rules.since)
    return next(fitting, NORM_RULES[-1])


@dataclass(frozen=True, slots=True)
class Terms:
    """How the rules apply to one event."""

    own_federation: str
    min_games: int
    may_drop: bool  # wins and last rounds may be left out
    exempt: bool
    rules: NormRules
    shortest_norm: int  # the games that a norm over fewer still counts for (1.4.1b, c)

    def most_from(self, federation: str, games: int) -> int:
        if federation == self.own_federation:
            return self.rules.most_compatriots(games)
        return self.rules.most_from_one_federation(games)


@dataclass(frozen=True, slots=True)
class CountedGame:
    """One game that can be part of a norm."""

    round: int
    rating: int | None  # the opponent's, like the title and federation; None until paired
    score: float | None  # None until it is played
    title: str | None
    federation: str
