"""Whether some of the players still to be met would allow a norm."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from calculators.fide.norms.bounds import is_hopeless
from calculators.fide.norms.counting import Card
from calculators.fide.norms.rules import FIDE_FLAG, NO_FEDERATION, TITLE_HOLDERS, Title
from calculators.fide.norms.verdict import norm_for
from calculators.games import Game, Result

_ABSENT = Game(None, Result.ZERO_BYE)


def can_be_made(card: Card, title: Title, pairings: Iterable[Game]) -> bool:
    """`pairings` are those that the unknown rounds could have, strongest first."""
    rounds = [n for n, game in enumerate(card.games) if game.opponent is None and not game.result]
    best = _worth_trying(card, title, pairings, len(rounds))
    # A norm may end early, so the last rounds need nobody.
    return _fills(card, title, rounds, [*best, *[_ABSENT] * len(rounds)])


def _fills(card: Card, title: Title, rounds: Sequence[int], pairings: Sequence[Game]) -> bool:
    strongest = max(pairings[0].opponent or 0, title.floor) if pairings else None
    if all(is_hopeless(counted, title, terms, strongest) for counted, terms in card.counts):
        return False
    # A round that is still unknown is taken at its best, so this rules out no pairing that works.
    if norm_for(card, title).needed is None:
        return False
    if not rounds:
        return True
    before, after = card.games[: rounds[0]], card.games[rounds[0] + 1 :]
    return any(
        _fills(replace(card, games=[*before, game, *after]), title, rounds[1:], pairings[n + 1 :])
        for n, game in enumerate(pairings)
    )


def _worth_trying(card: Card, title: Title, pairings: Iterable[Game], rounds: int) -> list[Game]:
    """Without any for whom there is, in every round, a stronger one who brings as much."""
    met = {None, FIDE_FLAG, card.own_federation, *(game.federation for game in card.games)}
    kept: list[Game] = []
    for game in pairings:
        if game.federation == NO_FEDERATION:
            continue
        as_good = [each.federation for each in kept if _rank(each, title) >= _rank(game, title)]
        alike = len(as_good) if card.exempt else as_good.count(game.federation)
        if alike < rounds and len(set(as_good) - met) < rounds:
            kept.append(game)
            if len({each.federation for each in kept if each.title in title.ranks} - met) >= rounds:
                break  # nobody weaker can bring more
    return kept


def _rank(game: Game, title: Title) -> int:
    return (game.title in TITLE_HOLDERS) + (game.title in title.ranks)
