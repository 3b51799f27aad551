"""Which single assumption turns our change into the one that was published."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from calculators.elo_system import ELO
from calculators.fide.system import FIDE
from calculators.games import BY_FORFEIT, MAX_RATING, Game, Result, Skip
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.system import System
from calculators.words import signed, trimmed

RATING_REACH = 100
_GAMES_TRIED = 12  # the closest by a quick estimate; each try rates the whole event again
_AS_PLAYED = {forfeit: played for played, forfeit in BY_FORFEIT.items()}


class Cause(StrEnum):
    AGREES = "agrees"
    K = "k"
    RATING = "rating"
    GAME = "game"
    FORMULA = "formula"
    UNEXPLAINED = "unexplained"


@dataclass(frozen=True, slots=True)
class Calculation:
    system: System
    player: Player
    games: Sequence[Game]

    def rate(self) -> RatingChange:
        return self.system.rate(self.player, self.games)

    def with_rating(self, rating: int, k: int | None) -> "Calculation":
        return replace(self, player=replace(self.player, rating=rating, k=k))


@dataclass(frozen=True, slots=True)
class Explanation:
    cause: Cause
    text: str
    corrected: Calculation | None = None


def matches(change: float, published: float) -> bool:
    """A whole figure was rounded to a point, any other to a tenth at most."""
    if published == int(published):
        return round_half_away(change) == published
    return abs(change - published) < 0.0501


def agrees(system: System, change: float, published: float) -> bool:
    return matches(change, published) if system.rules.exact else abs(change - published) <= 1


def agreement(system: System, change: float, published: float) -> str:
    figures = {"published": signed(published), "ours": signed(change)}
    if agrees(system, change, published):
        return Message("The published change, {published}, agrees with our {ours}.", **figures)
    return Message("The published change, {published}, differs from our {ours}.", **figures)


def explain(ours: Calculation, published: float) -> list[Explanation]:
    """Likeliest first."""
    result = ours.rate()
    if agrees(ours.system, result.change, published):
        return [Explanation(Cause.AGREES, agreement(ours.system, result.change, published))]
    # Some starting rating or reduced K fits almost any near miss, so those two come last.
    candidates = (
        *_usual_ks(ours, result),
        *_formulas(ours, result),
        *_games(ours, result, published),
        *_ratings(ours, result, published),
        *_reduced_k(ours, result, published),
    )
    found = []
    for cause, text, calculation in candidates:
        change = calculation.rate().change
        if matches(change, published):
            found.append(Explanation(cause, text(signed(change)), calculation))
    return found or [Explanation(Cause.UNEXPLAINED, _unexplained(ours.system, result, published))]


def _unexplained(system: System, result: RatingChange, published: float) -> str:
    return Sentences(
        Message(
            "No single change that we tried turns {ours} into {published}.",
            ours=signed(result.change),
            published=signed(published),
        ),
        Message("Check each opponent's rating against the list in force when the event began.")
        if system.rules.exact
        else Message(
            "Ours is an estimate: {system} uses figures that you cannot enter here.",
            system=system.name,
        ),
    )


Candidate = tuple[Cause, Callable[[str], str], Calculation]
"""A cause, its sentence for the change that it gives, and the calculation with it put right."""


def _usual_ks(ours: Calculation, result: RatingChange) -> Iterator[Candidate]:
    def text(k: int | str, change: str) -> str:
        return Message(
            "K {k} instead of {ours} gives {change}.", k=k, ours=trimmed(result.k), change=change
        )

    for k in sorted(set(ours.system.rules.usual_ks(ours.player)) - {result.k}):
        yield Cause.K, partial(text, k), ours.with_rating(ours.player.rating, k)
    others = [replace(ours, player=each) for each in ours.system.rules.other_guesses(ours.player)]
    for other_k, other in {each.rate().k: each for each in others}.items():
        yield Cause.K, partial(text, trimmed(other_k)), other


def _reduced_k(ours: Calculation, result: RatingChange, published: float) -> Iterator[Candidate]:
    if not ours.system.rules.period_limit or not result.change:
        return
    limit = ours.system.rules.period_limit(ours.player)
    k = round_half_away(result.k * published / result.change)

    def text(change: str) -> str:
        return Plural(
            "K {k}, as the {limit} rule sets for {count} game in the month, gives {change}.",
            "K {k}, as the {limit} rule sets for {count} games in the month, gives {change}.",
            limit // k,
            k=k,
            limit=limit,
            change=change,
        )

    if result.k / 2 < k < result.k and limit // (limit // k) == k:
        yield Cause.K, text, ours.with_rating(ours.player.rating, k)


def _formulas(ours: Calculation, result: RatingChange) -> Iterator[Candidate]:
    thumb = ours.system.presentation.rule_of_thumb
    k = thumb(ours.player, ours.games).k if thumb else int(result.k)

    def by_table(change: str) -> str:
        return Message("FIDE's table gives {change}.", change=change)

    def by_curve(change: str) -> str:
        return Message(
            "The logistic formula that other sites use, with K {k}, gives {change}.",
            k=k,
            change=change,
        )

    if ours.system.rules.textbook:
        yield Cause.FORMULA, by_table, replace(ours, system=FIDE)
    else:
        plain = Calculation(ELO, replace(ours.player, k=k, speed=None), ours.games)
        yield Cause.FORMULA, by_curve, plain


def _games(ours: Calculation, result: RatingChange, published: float) -> Iterator[Candidate]:
    options: dict[tuple[int | None, Result | None], tuple[float, int, Game]] = {}
    for index, row in enumerate(result.games):
        game = row.game
        if row.counted:
            altered, effect = game._replace(skip=Skip.NOT_RATED), -row.change
        elif game.opponent and game.result:
            altered = game._replace(skip=None, result=_AS_PLAYED.get(game.result, game.result))
            effect = replace(ours, games=[altered]).rate().change
            if not effect:
                continue
        else:
            continue
        miss = abs(result.change + effect - published)
        options.setdefault((game.opponent, game.result), (miss, index, altered))
    for _, index, altered in sorted(options.values())[:_GAMES_TRIED]:
        games = [*ours.games[:index], altered, *ours.games[index + 1 :]]
        yield Cause.GAME, partial(_game_text, index + 1, altered), replace(ours, games=games)


def _game_text(number: int, altered: Game, change: str) -> str:
    figures = {"number": number, "opponent": altered.opponent, "change": change}
    if altered.skip:
        return Message("Leaving out game {number}, against {opponent}, gives {change}.", **figures)
    return Message("Counting game {number}, against {opponent}, gives {change}.", **figures)


def _ratings(ours: Calculation, result: RatingChange, published: float) -> Iterator[Candidate]:
    # A higher start never gains more, so bisect for the nearest start that gets to the figure.
    start = ours.player.rating
    up = published < result.change
    stop = min(MAX_RATING, start + RATING_REACH) + 1 if up else max(1, start - RATING_REACH) - 1
    ratings = range(start, stop, 1 if up else -1)

    def starting_at(rating: int) -> Calculation:
        # One assumption at a time: crossing 2400 must not change K as well.
        k = int(result.k) if ours.system.rules.period_limit else ours.player.k
        return ours.with_rating(rating, k)

    def gets_there(rating: int) -> bool:
        change = starting_at(rating).rate().change
        return matches(change, published) or (change < published) == up

    index = bisect_left(ratings, True, key=gets_there)

    def text(change: str) -> str:
        return Message(
            "A starting rating of {rating} instead of {ours} gives {change}.",
            rating=ratings[index],
            ours=start,
            change=change,
        )

    if index < len(ratings):
        yield Cause.RATING, text, starting_at(ratings[index])
