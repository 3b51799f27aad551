"""A person's saved results, put together on each of the lists that they are rated on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators.event import Basis, EventStart
from calculators.fide.season_review import event_reviews
from calculators.games import Game
from calculators.months import Month
from ratingdesk.rating.copies import Played, are_copies
from ratingdesk.rating.results import Figures, figures_of, rate_season
from ratingdesk.rating.scorecard import Scorecard


class Outing(NamedTuple):
    """One event of a saved result."""

    source: int  # that result's place
    card: Scorecard
    start: EventStart
    games: tuple[Game, ...]

    @property
    def month(self) -> Month:
        return self.start.month or self.card.player.month

    @property
    def finished(self) -> int:
        return sum(game.result is not None for game in self.games)

    @property
    def score(self) -> float:
        return sum(game.score or 0 for game in self.games)

    def is_copy_of(self, other: "Outing") -> bool:
        ours, theirs = (
            Played(each.month, [(game.opponent, game.result) for game in each.games])
            for each in (self, other)
        )
        return self.source != other.source and are_copies(ours, theirs, one_game_tells=True)


class Career(NamedTuple):
    outings: list[Outing]  # oldest first
    changes: list[float | None]
    scorecard: Scorecard  # of them all, or else of the last as it is rated after the others
    new_rating: int | None


def pool_of(card: Scorecard) -> str:
    """The same in every language."""
    return f"{card.system.key} {card.player.speed or next(iter(card.system.rules.speeds), '')}"


def careers(
    cards: Mapping[int, Scorecard], followed: Collection[int]
) -> tuple[list[Career], dict[int, int]]:
    """The latest first; and for each result that is a copy, the fuller one that counts."""
    pools: dict[str, list[Outing]] = defaultdict(list)
    every, copies = [each for item in cards.items() for each in _outings(*item)], {}
    for new in sorted(every, key=lambda e: (e.finished, e.source in followed, e.source))[::-1]:
        kept = pools[pool_of(new.card)]
        if fuller := next(filter(new.is_copy_of, kept), None):
            copies[new.source] = fuller.source
        else:
            kept.append(new)
    counted = {each.source for kept in pools.values() for each in kept}
    found = [_career(sorted(each, key=_in_order)) for each in pools.values()]
    found.sort(key=lambda each: _in_order(each.outings[-1]), reverse=True)
    return found, {source: fuller for source, fuller in copies.items() if source not in counted}


def _in_order(outing: Outing) -> tuple[Month, int, int]:
    return outing.month, outing.source, outing.games[0].event if outing.games else 0


def _has_seasons(card: Scorecard) -> bool:
    return "season" in card.system.presentation.own_modes


def _outings(source: int, card: Scorecard) -> Iterator[Outing]:
    if not (card.games and _has_seasons(card)):
        yield Outing(source, card, EventStart(card.player.month), card.games)
        return
    events = [Outing(source, card, *each) for each in card.as_season().by_event() if each[1]]
    # As in a season, the player's rating is that of the earliest event, unless it has another.
    earliest, own = min(events, key=_in_order), card.player.rating or None
    owner = earliest if earliest.start.rating in (None, own) else events[0]
    for each in events:
        rating = each.start.rating or (own if each is owner else None)
        yield each._replace(start=each.start._replace(rating=rating))


def _career(outings: list[Outing]) -> Career:
    played = [each for each in outings if each.games]
    if not (played and _has_seasons(played[0].card)):
        return _in_turn(outings)
    joined = _joined(played)
    if not any(each.rating for each in joined.events):
        last = played[-1].card
        first = joined._replace(basis=Basis.FIRST_RATING, player=last.player, total=last.total)
        return Career(outings, [None] * len(outings), first, figures_of(first).new_rating)
    season = rate_season(joined)
    changes = {played[each.number - 1]: each.change for each in event_reviews(season)}
    return Career(outings, list(map(changes.get, outings)), joined, season.new_rating)


def _joined(outings: Sequence[Outing]) -> Scorecard:
    first, cards = outings[0], [each.card for each in outings]
    own_inputs = {name: value for card in cards for name, value in card.player.own_inputs}
    player = replace(
        first.card.as_season().player,
        rating=first.start.rating or 0,
        born=next(filter(None, (card.player.born for card in cards)), None),
        own_inputs=tuple(own_inputs.items()),
    )
    return Scorecard(
        first.card.system,
        player,
        tuple(game._replace(event=n) for n, each in enumerate(outings, 1) for game in each.games),
        tuple(each.start for each in outings),
        basis=Basis.SEASON,
        earlier_norms=max((card.earlier_norms for card in cards), key=len),
        federation=next(filter(None, (card.federation for card in reversed(cards))), None),
    )


def _in_turn(outings: list[Outing]) -> Career:
    """An event that starts from the same rating as the last did not know of that one yet."""
    changes, stated, known = [], None, Figures(None, None)
    for card in (each.card for each in outings):
        is_behind, stated = card.player.rating == stated, card.player.rating
        if is_behind and stated and known.new_rating:
            card = card.stating({"rating": known.new_rating})
        known = figures_of(card)
        changes.append(None if card.is_newcomer else known.change)
    return Career(outings, changes, card, known.new_rating)
