"""One player's US Chess change: a single pass, so an estimate."""

from collections.abc import Iterator, Sequence

from calculators import elo
from calculators.games import Game
from calculators.ledger import Adjustment, RatingChange, RuleOfThumb, scored, tally
from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.uscf import formulas
from calculators.uscf.formulas import Conditions, Prior
from calculators.uscf.priors import prior_of
from calculators.words import trimmed

SPEEDS = ("regular", "quick", "blitz")
_NEGLIGIBLE = 1e-6
_BONUS = Message("Bonus points")
_SPECIAL = Message("Special formula")
_LOWEST = Message("Lowest possible rating")
_MATCH_LIMIT = Message("Limit for a match")
_FLOOR = Message("Rating floor")


def conditions_of(player: Player) -> Conditions:
    dual_regular = player.dual and player.speed in (None, "regular")
    return Conditions(player.month, dual_regular, player.match)


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    prior = prior_of(player)
    conditions = conditions_of(player)
    results = scored(games)
    k = formulas.k_factor(prior, max(1, len(results)), conditions.dual_regular)
    if player.k and not prior.is_special:
        k = player.k

    def step(_: Game, opponent: int, score: float, __: float) -> tuple[float, float]:
        if prior.is_special:
            expected = formulas.linear_expected(player.rating, opponent)
        else:
            expected = elo.expected_score(player.rating - opponent)
        return expected, k * (score - expected)

    rows, from_games = tally(player.rating, games, step)
    passed = formulas.one_pass(prior, results, conditions, player.repeats, k)
    final = formulas.limited(passed.rating, prior, results, conditions)
    rest = passed.rating - player.rating - from_games - passed.bonus
    adjustments = (
        Adjustment(_BONUS, passed.bonus),
        Adjustment(_SPECIAL if prior.is_special else _LOWEST, rest),
        Adjustment(_MATCH_LIMIT if player.match else _FLOOR, final - passed.rating),
    )
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=_k_reason(player, prior, max(1, len(results)), k),
        games=rows,
        change=final - player.rating,
        new_rating=round_half_away(final),
        rule=_rule(player, prior),
        notes=tuple(_notes(player, prior, games)),
        adjustments=tuple(each for each in adjustments if abs(each.amount) > _NEGLIGIBLE),
    )


def new_ratings(
    player: Player, games: Sequence[Game], endings: Sequence[Sequence[Game]]
) -> list[int]:
    """As `rate` gives for the games and each ending, without the working."""
    prior = prior_of(player)
    conditions = conditions_of(player)
    so_far = scored(games)
    events = [so_far + scored(ending) for ending in endings]
    special = formulas.special_ratings(prior, [opponent for opponent, _ in events[0]])

    def new_rating(results: formulas.Results) -> int:
        if prior.is_special and results:
            rating = max(formulas.ABSOLUTE_FLOOR, special(sum(score for _, score in results)))
        else:
            rating = formulas.one_pass(prior, results, conditions, player.repeats, player.k).rating
        return round_half_away(formulas.limited(rating, prior, results, conditions))

    return list(map(new_rating, events))


def games_to_publish(player: Player, games: Sequence[Game]) -> int:
    """How many more it takes. Those against unrated players count."""
    now = sum(game._replace(opponent=1).exclusion is None for game in games)
    earlier = formulas.PUBLISHED_FROM_GAMES if player.played is None else player.played
    return max(0, formulas.PUBLISHED_FROM_GAMES - earlier - now)


def rule_of_thumb(player: Player, games: Sequence[Game]) -> RuleOfThumb:
    if player.played is not None and player.played < formulas.PROVISIONAL_UP_TO_GAMES:
        return elo.rule_of_thumb(player.rating, 32, games)
    return elo.rule_of_thumb(player.rating, 24 if player.rating < 2100 else 16, games)


def _rule(player: Player, prior: Prior) -> str:
    if prior.is_special:
        return Message("US Chess's special formula.")
    return Message(
        "US Chess's standard formula, with {month}'s bonus threshold, {threshold}.",
        month=player.month.name,
        threshold=formulas.bonus_threshold(player.month),
    )


def _k_reason(player: Player, prior: Prior, games: int, k: float) -> str:
    if prior.history:
        return Message(
            "With a one-sided record the special formula applies; it acts like a K of {k}.",
            k=trimmed(k),
        )
    if prior.is_special:
        return Plural(
            "With {count} earlier game the special formula applies; it acts like a K of {k}.",
            "With {count} earlier games the special formula applies; it acts like a K of {k}.",
            prior.played or 0,
            k=trimmed(k),
        )
    if player.k:
        return Message("K is {k}, as entered.", k=player.k)
    figures = {"k": trimmed(k), "effective": trimmed(prior.effective_games), "games": games}
    if k < formulas.k_factor(prior, games):
        return Message(
            "K is {k}: 800 ÷ ({effective} effective games + {games} now), lowered for a "
            "dual-rated event.",
            **figures,
        )
    return Message("K is {k}: 800 ÷ ({effective} effective games + {games} now).", **figures)


def _notes(player: Player, prior: Prior, games: Sequence[Game]) -> Iterator[str]:
    if player.month < formulas.EFFECTIVE_GAMES_SINCE:
        yield Message(
            "US Chess counted effective games differently before {month}.",
            month=formulas.EFFECTIVE_GAMES_SINCE.name,
        )
    if any(game.opponent == 0 for game in games):
        yield Message(
            "US Chess does rate games against unrated players. Enter their new rating, or "
            "import the crosstable."
        )
    if player.k and prior.is_special:
        yield Message(
            "The special formula has no K, so the {k} you entered is not used.", k=player.k
        )
    if player.own_input("floor", 0) > player.rating:
        yield Message("No floor is above the rating, so it counts as {rating}.", rating=prior.floor)
    if missing := games_to_publish(player, games):
        yield Message(
            "US Chess publishes a rating after {fewest} games: you need {missing} more.",
            missing=missing,
            fewest=formulas.PUBLISHED_FROM_GAMES,
        )
    if player.sequential:
        yield Message("US Chess rates an event as a whole, so game by game does not apply.")
