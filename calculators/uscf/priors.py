"""What is known of a player before an event, or else is likeliest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from calculators.player import History, Player
from calculators.rounding import round_half_away
from calculators.uscf import formulas
from calculators.uscf.formulas import ABSOLUTE_FLOOR, MOST_EARNED_FLOOR, Prior

LIFE_MASTER_FLOOR = 2200  # in regular play, after 300 games above it
START_PER_YEAR, ADULT_START, UNKNOWN_AGE_START = 50, 1300, 750
YOUNGEST = 3
# Stronger sections have older newcomers. Fitted to 100 sections of 2014: see docs/accuracy.md.
START_BY_LEVEL = {"base": 400, "share": 0.3}
_MOST_BORROWED_GAMES = 10
# From each rating up, newest rules: a constant, and what the rating is multiplied by.
_FROM_FIDE = ((2001, 20, 1.02), (0, -1073, 1.5667))
_FROM_CFC = ((2000, -240, 1.1), (1610, -856, 1.41), (1150, -650, 1.28), (0, -115, 0.815))


def prior_of(player: Player) -> Prior:
    """Of a rated player, or of a newcomer who has been given a start."""
    prior = Prior(player.rating, player.played, player.history or _evident_history(player))
    stated = player.own_input("floor")
    floor = likely_floor(player) if stated is None else stated
    from_peak = formulas.peak_floor(player.highest) if prior.is_established else None
    return replace(prior, floor=min(player.rating, max(floor, from_peak or 0)))


def _evident_history(player: Player) -> History | None:
    """The lowest floor gains a point an event and two a draw, so 102 after 8 games scored none."""
    played = player.played or 0
    is_scoreless = 0 <= player.rating - ABSOLUTE_FLOOR <= played // 3
    is_provisional = 0 < played <= formulas.PROVISIONAL_UP_TO_GAMES
    return History.ALL_LOSSES if is_provisional and is_scoreless else None


def likely_floor(player: Player) -> int:
    """Few land exactly on a possible floor by chance. It is 0 if nothing points to one."""
    rating = player.rating
    if not Prior(rating, player.played).is_established:
        most = min(MOST_EARNED_FLOOR, ABSOLUTE_FLOOR + 4 * (player.played or 0))
        return rating if rating <= most else 0
    if rating == LIFE_MASTER_FLOOR and player.speed in (None, "regular"):
        is_on_floor = player.peak is None or player.peak > rating
    else:
        _, lowest, highest = formulas.PEAK_FLOOR.values()
        # A stated peak gives the floor by itself.
        is_on_floor = player.peak is None and rating % 100 == 0 and lowest <= rating <= highest
    return rating if is_on_floor else min(rating, MOST_EARNED_FLOOR)


def newcomer(player: Player, unknown_age: int = UNKNOWN_AGE_START) -> Player:
    """With the rating that they start from, and the games that it counts for."""
    start = known_start(player) or Prior(unknown_age, played=0)
    rating = max(ABSOLUTE_FLOOR, round_half_away(start.rating))
    started = replace(player, rating=rating, played=start.played, peak=None, history=None)
    return started.with_own_inputs(floor=None)


def known_start(player: Player) -> Prior | None:
    """By their other ratings, which are taken to be recent; or else by their age."""
    if others := list(_other_ratings(player)):
        games = sum(count for _, count in others)
        blend = sum(rating * count for rating, count in others) / games
        return Prior(blend, min(games, _MOST_BORROWED_GAMES))
    age, month = player.own_input("aged", 0), player.month
    if player.born is not None:  # in the middle of that year
        age = month.year + (month.month - 0.5) / 12 - (player.born + 0.5)
    return Prior(min(ADULT_START, START_PER_YEAR * age), 0) if age >= YOUNGEST else None


def start_among(ratings: Sequence[int]) -> int:
    """For a newcomer of unknown age, in a section whose other players have these ratings."""
    if not ratings:
        return UNKNOWN_AGE_START
    base, share = START_BY_LEVEL.values()
    return min(ADULT_START, round_half_away(base + share * median(ratings)))


def _other_ratings(player: Player) -> Iterator[tuple[float, int]]:
    """Each on US Chess's scale, with the games that it counts for."""
    if fide := player.own_input("fide_rating"):
        yield _converted(fide, _FROM_FIDE), 10 if fide >= _FROM_FIDE[0][0] else 5
    if cfc := player.own_input("cfc_rating"):
        yield _converted(cfc, _FROM_CFC), 5
    if own := player.own_input("us_rating"):
        # A newcomer to quick or blitz is taken to bring a regular rating, which counts for more.
        games = 5 if player.speed in (None, "regular") else 10
        yield own, min(games, player.played or games)


def _converted(rating: int, lines: Sequence[tuple[int, int, float]]) -> float:
    return next(constant + slope * rating for lowest, constant, slope in lines if rating >= lowest)
