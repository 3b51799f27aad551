"""The Ks that a player may have, where nobody has said which."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.fide.kfactor import tier, tiers
from calculators.fide.rules import KRules, in_force
from calculators.messages import Message, Plural
from calculators.player import Player
from calculators.unknowns import Fact, Possibility, Unknown

# How far under a rating that lowers K for good a player is still likely to have had it.
_JUNIORS_FALL, _MASTERS_FALL = 100, 150


def unknowns(player: Player) -> Iterator[Unknown]:
    if player.k or not player.rating:
        return
    rules = in_force(player.month, player.speed).k
    if labels := _likely_ks(player, rules):
        possibilities = [Possibility(label, {"k": k}) for k, label in labels.items()]
        yield Unknown(Fact.K, Message("Which is true of you?"), possibilities)


def _likely_ks(player: Player, rules: KRules) -> dict[int, str]:
    each, found = tiers(rules), tier(player)
    untitled = tier(player.with_own_inputs(own_title=None))
    if found is not untitled:
        return {found.k: _ever(rules.master_rating), untitled.k: _never(rules.master_rating)}
    if found is each.junior:
        may_have_fallen = not player.peak and player.rating >= rules.junior_rating - _JUNIORS_FALL
        fallen = tier(replace(player, peak=rules.junior_rating))
        if may_have_fallen and fallen.k != found.k:
            return {found.k: _never(rules.junior_rating), fallen.k: _ever(rules.junior_rating)}
    if found is not each.established:
        return {}
    labels = _by_experience(player, rules) if player.highest < rules.junior_rating else {}
    if not player.peak and player.rating >= rules.master_rating - _MASTERS_FALL:
        labels.setdefault(found.k, _never(rules.master_rating))
        labels[rules.master_k] = _ever(rules.master_rating)
    return labels


def _by_experience(player: Player, rules: KRules) -> dict[int, str]:
    age, games = rules.junior_age, rules.newcomer_games
    if player.born is None and player.played is None:
        return {
            rules.established_k: Message("if an adult with {games} games or more", games=games),
            rules.junior_k: Message(
                "if under {age} or in your first {games} games", age=age, games=games
            ),
        }
    if player.born is None:
        return {
            rules.established_k: Message("if an adult"),
            rules.junior_k: Message("if under {age}", age=age),
        }
    if player.played is None:
        return {
            rules.established_k: Plural(
                "if you have {count} rated game or more",
                "if you have {count} rated games or more",
                games,
            ),
            rules.newcomer_k: Message("if in your first {games} games", games=games),
        }
    return {}


def _ever(rating: int) -> str:
    return Message("if ever rated {rating}", rating=rating)


def _never(rating: int) -> str:
    return Message("if never rated {rating}", rating=rating)
