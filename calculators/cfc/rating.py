"""One player's CFC rating after one event, against the opponents' ratings as they are given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from calculators import elo
from calculators.cfc import rules
from calculators.games import BY_FORFEIT, MAX_RATING, UNRATED_OPPONENT, Game
from calculators.ledger import (
    Adjustment,
    RatedGame,
    RatingChange,
    RuleOfThumb,
    first_change,
    scored,
    tally,
)
from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.words import trimmed

_AS_PLAYED = {forfeit: played for played, forfeit in BY_FORFEIT.items()}
_NEGLIGIBLE = 1e-6
_RULE = Message("The CFC's rules of {month}.", month=rules.CHECKED.name)
_NO_OPPONENT = Message("The CFC rates a forfeit. Enter the opponent's rating.")
_NEW_HIGH = Message("Bonus for a lifetime high")
_BONUS = Message("Bonus points")
_ACROSS = Message("Crossing {rating}", rating=rules.MASTER)


def as_played(games: Sequence[Game]) -> list[Game]:
    """418: a forfeit against a known opponent is rated like any game."""
    return [
        game.ending(_AS_PLAYED[game.result])
        if game.result and game.result in _AS_PLAYED and game.opponent is not None
        else game
        for game in games
    ]


def is_provisional(player: Player, games: int) -> bool:
    """415: the event that holds the 25th game is rated as established."""
    return player.played is not None and player.played + games <= rules.PROVISIONAL_GAMES


def performance(games: Sequence[Game]) -> int | None:
    """414a."""
    results = scored(as_played(games))
    each = [opponent + rules.PERFORMANCE_STEP * (2 * score - 1) for opponent, score in results]
    return round_half_away(fmean(each)) if each else None


def rule_of_thumb(player: Player, games: Sequence[Game]) -> RuleOfThumb:
    return elo.rule_of_thumb(player.rating, _full_k(player), as_played(games))


def rate(player: Player, games: Sequence[Game]) -> RatingChange:
    if not player.rating:
        return _first(player, games)
    played = as_played(games)
    count = len(scored(played))
    provisional = is_provisional(player, count)
    k, reason = _provisional_k(player, count) if provisional else _established_k(player)

    def step(_: Game, opponent: int, score: float, __: float) -> tuple[float, float]:
        gap = player.rating - opponent
        # A mean of performances moves as if the expected score were a straight line.
        line = 0.5 + gap / (2 * rules.PERFORMANCE_STEP)
        expected = line if provisional else rules.expected_score(gap)
        return expected, k * (score - expected)

    rows, from_games = tally(player.rating, played, step)
    rating = round(player.rating + from_games, 9)
    adjustments = [] if provisional else list(_additions(player, rating, count, k))
    rating += sum(each.amount for each in adjustments)
    if player.match:
        limit = rules.MATCH_LIMIT
        held = min(player.rating + limit, max(player.rating - limit, rating))
        adjustments.append(Adjustment(Message("Limit for a match"), held - rating))
        rating = held
    lowest = rules.LOWEST if provisional else rules.lowest_after(player.rating)
    if count and rating < lowest:
        adjustments.append(Adjustment(Message("Rating floor"), lowest - rating))
        rating = lowest
    kept = tuple(each for each in adjustments if abs(each.amount) > _NEGLIGIBLE)
    return RatingChange(
        rating=player.rating,
        k=k,
        k_reason=reason,
        games=_as_entered(rows, games),
        change=round(rating - player.rating, 9),
        new_rating=round_half_away(round(rating, 9)),
        rule=_RULE,
        notes=(*_notes(player, games), *_bonus_notes(player, count, kept)),
        adjustments=kept,
    )


def _first(player: Player, games: Sequence[Game]) -> RatingChange:
    level = performance(games)
    if level is None:
        first, reason = 0, Message("A first CFC rating takes a game against a rated opponent.")
    else:
        first = min(MAX_RATING, max(rules.LOWEST, level))
        reason = Message(
            "A first CFC rating is your performance, and at least {lowest}.", lowest=rules.LOWEST
        )
    change = first_change(as_played(games), first, reason, _RULE, _notes(player, games))
    return replace(change, games=_as_entered(change.games, games))


def _as_entered(rows: Sequence[RatedGame], games: Sequence[Game]) -> tuple[RatedGame, ...]:
    return tuple(
        row._replace(game=game, reason=_NO_OPPONENT if _lacks_opponent(game) else row.reason)
        for row, game in zip(rows, games, strict=True)
    )


def _lacks_opponent(game: Game) -> bool:
    return game.result in _AS_PLAYED and game.opponent is None and not game.skip


def _full_k(player: Player) -> int:
    return rules.FULL_K if player.rating < rules.MASTER else rules.MASTER_K


def _established_k(player: Player) -> tuple[float, str]:
    k = _full_k(player)
    if player.own_input("fast") and player.speed == "quick":
        return k // 2, Message("K is {k}: half the usual, for fast games.", k=k // 2)
    if k == rules.FULL_K:
        return k, Message("K is {k} under {rating}.", k=k, rating=rules.MASTER)
    return k, Message("K is {k} from {rating}.", k=k, rating=rules.MASTER)


def _provisional_k(player: Player, games: int) -> tuple[float, str]:
    total = (player.played or 0) + max(1, games)
    k = 2 * rules.PERFORMANCE_STEP / total
    return k, Plural(
        "A provisional rating is your performance over {count} game; it acts like a K of {k}.",
        "A provisional rating is your performance over all {count} games; it acts like a K of {k}.",
        total,
        k=trimmed(k),
    )


def _additions(player: Player, rating: float, games: int, k: float) -> Iterator[Adjustment]:
    crossed = rules.across_master(player.rating, rating)
    yield Adjustment(_ACROSS, crossed - rating)
    bonus = rules.bonus_in_force(player.month)
    if bonus and games >= bonus.fewest_games:
        if crossed > player.highest and (player.peak or not player.own_input("once_higher")):
            yield Adjustment(_NEW_HIGH, bonus.for_new_high * k / rules.FULL_K)
        yield Adjustment(_BONUS, bonus.for_gain(crossed - player.rating, games, k))


def _notes(player: Player, games: Sequence[Game]) -> Iterator[str]:
    played = as_played(games)
    if any(game != own and not game.exclusion for game, own in zip(played, games, strict=True)):
        yield Message("The CFC rates a forfeit like a game. If it was excused, enter a bye.")
    if any(game.exclusion == UNRATED_OPPONENT for game in played):
        yield Message(
            "The CFC does rate games against unrated players. Enter their new rating, or import "
            "the crosstable."
        )
    if player.own_input("fast") and player.speed != "quick":
        yield Message("Fast games halve K only on the quick list. Choose that speed.")
    gaps = [abs(player.rating - opponent) for opponent, _ in scored(played) if player.rating]
    if is_provisional(player, len(gaps)) and max(gaps, default=0) > rules.PERFORMANCE_STEP:
        yield Message(
            "While you are provisional, a gap of over {gap} can make a win cost points, or a loss "
            "gain some.",
            gap=rules.PERFORMANCE_STEP,
        )
    if player.match and max(gaps, default=0) > rules.MATCH_GAP:
        yield Message(
            "The CFC does not rate a match between players over {gap} apart.", gap=rules.MATCH_GAP
        )
    if player.sequential:
        yield Message(
            "{system} rates an event as a whole, so game by game does not apply.", system="CFC"
        )


def _bonus_notes(player: Player, games: int, adjustments: Sequence[Adjustment]) -> Iterator[str]:
    labels = {each.label for each in adjustments}
    if _ACROSS in labels and labels & {_BONUS, _NEW_HIGH}:
        yield Message(
            "The rules are unclear on a bonus while crossing {rating}, so it may come out lower.",
            rating=rules.MASTER,
        )
    if games and not rules.bonus_in_force(player.month):
        yield Message(
            "Before {month} the CFC gave other bonuses, which are left out.",
            month=rules.BONUSES[-1].since.name,
        )
