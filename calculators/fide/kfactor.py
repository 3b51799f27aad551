"""The development coefficient K (8.3.3)."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from calculators.fide.rules import KRules, in_force
from calculators.messages import Message, Plural
from calculators.player import Player

MASTERS = ("GM", "IM")  # these titles take a master's rating, unless won at a championship


@dataclass(frozen=True, slots=True)
class Tier:
    k: int
    who: str


class Tiers(NamedTuple):
    """In the order in which they are tried."""

    master: Tier
    junior: Tier
    newcomer: Tier
    established: Tier


@cache
def tiers(rules: KRules) -> Tiers:
    master = Message(
        "Has had a published rating of {rating} or more, at any time", rating=rules.master_rating
    )
    junior = Message(
        "To the end of the year of turning {age}, if never rated {rating}",
        age=rules.junior_age,
        rating=rules.junior_rating,
    )
    newcomer = Plural(
        "Has completed fewer than {count} rated game",
        "Has completed fewer than {count} rated games",
        rules.newcomer_games,
    )
    return Tiers(
        Tier(rules.master_k, master),
        Tier(rules.junior_k, junior),
        Tier(rules.newcomer_k, newcomer),
        Tier(rules.established_k, Message("Everyone else")),
    )


def age(player: Player) -> int | None:
    """The age reached in the year of play."""
    return None if player.born is None else player.month.year - player.born


def is_master(player: Player) -> bool:
    return player.own_input("own_title") in MASTERS


def tier(player: Player) -> Tier:
    rules = in_force(player.month, player.speed).k
    peak = max(player.highest, rules.master_rating) if is_master(player) else player.highest
    return tier_of(peak, age(player), player.played, rules)


def tier_of(peak: int, years: int | None, played: int | None, rules: KRules) -> Tier:
    """The first tier that fits."""
    each = tiers(rules)
    if peak >= rules.master_rating:
        return each.master
    if years is not None and years <= rules.junior_age and peak < rules.junior_rating:
        return each.junior
    if played is not None and played < rules.newcomer_games:
        return each.newcomer
    return each.established


def choose_k(player: Player, games: int) -> tuple[int, str]:
    """K for a period with this many rated games, and the reason in words."""
    rules = in_force(player.month, player.speed).k
    if player.k:
        k, reason = player.k, Message("K is {k}, as entered.", k=player.k)
    else:
        found = tier(player)
        k, reason = found.k, _why(player, found, rules)
    if k * games <= rules.period_limit:
        return k, reason
    reduced = rules.period_limit // games
    return reduced, Plural(
        "K falls from {k} to {reduced}, because K times the {count} game of the period may not "
        "pass {limit}.",
        "K falls from {k} to {reduced}, because K times the {count} games of the period may not "
        "pass {limit}.",
        games,
        k=k,
        reduced=reduced,
        limit=rules.period_limit,
    )


def _why(player: Player, found: Tier, rules: KRules) -> Message:
    each, k = tiers(rules), found.k
    if found is each.master and player.highest < rules.master_rating:
        return Message(
            "K is {k} because your title takes a rating of {rating}.",
            k=k,
            rating=rules.master_rating,
        )
    if found is each.master:
        return Message(
            "K is {k} because your rating has reached {rating}.", k=k, rating=rules.master_rating
        )
    if found is each.junior and age(player) == rules.junior_age:
        return Message("K is {k} because you turn {age} this year.", k=k, age=rules.junior_age)
    if found is each.junior:
        return Message(
            "K is {k} because you are under {age} and have never been rated {rating}.",
            k=k,
            age=rules.junior_age,
            rating=rules.junior_rating,
        )
    if found is each.newcomer:
        return Plural(
            "K is {k} because you have played fewer than {count} rated game.",
            "K is {k} because you have played fewer than {count} rated games.",
            rules.newcomer_games,
            k=k,
        )
    if tier_of(0, age(player), None, rules) is each.junior:
        return Message(
            "K is {k} because your rating has reached {rating}, which ends a junior's higher K.",
            k=k,
            rating=rules.junior_rating,
        )
    return Message(
        "K is {k} as for an adult with {games} or more games, never rated {rating}.",
        k=k,
        games=rules.newcomer_games,
        rating=rules.master_rating,
    )
