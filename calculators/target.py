"""What the rounds left must bring to reach a rating, and how likely that is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from calculators.games import MAX_RATING, Game, Result
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.odds import score_chances
from calculators.player import Player
from calculators.system import System

MAX_ROUNDS = 50


@dataclass(frozen=True, slots=True)
class Plan:
    wins: int
    draws: int
    losses: int

    def results(self) -> list[Result]:
        # Wins first is the least favourable order where games are rated one by one.
        return [Result.WIN] * self.wins + [Result.DRAW] * self.draws + [Result.LOSS] * self.losses


@dataclass(frozen=True, slots=True)
class Outcome:
    score: float
    new_rating: int
    chance: float


@dataclass(frozen=True, slots=True)
class Outlook:
    """Every score is from the rated rounds left."""

    target: int
    so_far: RatingChange
    at_best: RatingChange
    rounds: int
    expected: float
    gap: float  # rating points still to gain
    outcomes: tuple[Outcome, ...]
    notes: tuple[str, ...]
    at_needed: RatingChange | None  # where fewer points than the best reach the target

    @property
    def deciding(self) -> RatingChange:
        """The result whose K counts, as K may depend on the score."""
        return self.at_needed or self.at_best

    @property
    def required(self) -> float | None:
        """The formula's figure, before rounding and bonus points. A first rating has none."""
        k = self.deciding.k
        return round(self.expected + self.gap / k, 10) if k else None

    @property
    def needed(self) -> float | None:
        return next((o.score for o in self.outcomes if o.new_rating >= self.target), None)

    @property
    def chance(self) -> float:
        return min(1.0, sum(o.chance for o in self.outcomes if o.new_rating >= self.target))

    @property
    def plans(self) -> list[Plan]:
        return [] if self.needed is None else plans(self.needed, self.rounds)


def plans(score: float, rounds: int) -> list[Plan]:
    """Every way to make the score, fewest draws first."""
    ways = ((wins, int(2 * (score - wins))) for wins in range(int(score), -1, -1))
    return [Plan(w, d, rounds - w - d) for w, d in ways if w + d <= rounds]


def outlook(
    system: System,
    player: Player,
    target: int,
    games: Sequence[Game],
    unpaired: int = 0,
    average: int | None = None,
) -> Outlook:
    """Games without a result are known pairings; `unpaired` more are against `average`."""
    played = [game for game in games if game.result is not None]
    left = [game for game in games if game.result is None] + [Game(average, None)] * unpaired
    so_far = system.rate(player, played)
    now = replace(player, rating=so_far.new_rating) if system.rules.online else player

    reasons = []
    rated, expected = [], 0.0
    for game in left:
        row = system.rate(now, [game.ending(Result.DRAW)]).games[0]
        if row.counted:
            rated.append(game)
            expected += row.expected or 0.0
        else:
            reasons.append(row.reason)
    notes: list[str] = [
        Sentences(
            Plural(
                "{count} round to come cannot change the rating, so the scores here are from the "
                "others.",
                "{count} rounds to come cannot change the rating, so the scores here are from the "
                "others.",
                reasons.count(reason),
            ),
            reason,
        )
        for reason in dict.fromkeys(reasons)
    ]
    if system.rules.online:
        notes.append(
            Message("The order of results matters a little; these figures put the wins first.")
        )

    if rated and not now.rating:
        level = round(fmean(game.opponent or 0 for game in rated))
        now = replace(now, rating=so_far.new_rating or level)
        notes.append(
            Message("With no rating, you are taken to play at {rating}.", rating=now.rating)
        )
    chances = score_chances([system.rules.chances(now, game) for game in rated])
    scores = [half_points / 2 for half_points in range(len(chances))]
    endings = [
        list(map(Game.ending, rated, plans(score, len(rated))[0].results())) for score in scores
    ]
    outcomes = tuple(map(Outcome, scores, system.new_ratings(player, played, endings), chances))
    at_best = system.rate(player, played + endings[-1])
    enough = (end for end, o in zip(endings[:-1], outcomes, strict=False) if o.new_rating >= target)
    lesser = None if system.rules.online else next(enough, None)
    at_needed = system.rate(player, played + lesser) if lesser else None
    # K can depend on the games and the score, so the played ones are valued as in the whole event.
    gained = sum(row.change for row in (at_needed or at_best).games[: len(played)])
    gap = target - player.rating - gained
    all_notes = (*at_best.notes, *notes)
    return Outlook(
        target, so_far, at_best, len(rated), expected, gap, outcomes, all_notes, at_needed
    )


def next_landmark(rating: int) -> int:
    """The next multiple of 50: a first guess at what a player is aiming for."""
    return min(MAX_RATING, max(50, rating // 50 * 50 + 50))
