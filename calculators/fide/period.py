"""Several events in one rating period: one 700 rule (8.3.3) and one rounding (8.3.4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from calculators.fide import rules as dated
from calculators.fide.kfactor import choose_k, tier
from calculators.fide.rating import exclusions, list_notes, rule_text, work_out
from calculators.games import Game
from calculators.ledger import RatingChange
from calculators.messages import Message, Sentences
from calculators.player import Player
from calculators.rounding import divide_half_away


@dataclass(frozen=True, slots=True)
class Event:
    games: tuple[Game, ...]
    rating: int | None = None  # on the list in force when it began, if not the latest
    k: int | None = None  # on that list, if it has changed since


@dataclass(frozen=True, slots=True)
class Period:
    total: RatingChange
    events: tuple[RatingChange, ...]


def rate_period(player: Player, events: Sequence[Event], peak_before: int | None = None) -> Period:
    """`player.rating` is the latest list's, to which the rounded total is added.

    Events come oldest first. `peak_before` is the highest rating before any of their lists, if
    that is not `player.peak`.
    """
    rules = dated.in_force(player.month, player.speed)
    ratings = [event.rating or player.rating for event in events]
    reasons = [exclusions(r, event.games, rules) for r, event in zip(ratings, events, strict=True)]
    games = sum(each.count(None) for each in reasons)
    # An earlier list was published too, so it counts towards the peak.
    listed = replace(player, peak=max([player.highest, *ratings]), sequential=False)
    rule, cap = rule_text(player), rules.gap_cap

    rated = []
    total = 0
    peak = (player.peak or 0) if peak_before is None else peak_before
    for event, rating, left_out in zip(events, ratings, reasons, strict=True):
        entrant = replace(listed, k=event.k or player.k)
        if rating != player.rating:
            # An earlier list knew nothing of the ratings that came after it.
            peak = max(peak, rating)
            entrant = replace(entrant, rating=rating, peak=peak)
        k, k_reason = _event_k(entrant, listed, games)
        rows, hundredths = work_out(entrant, k, event.games, left_out)
        total += hundredths
        alone = rating + divide_half_away(hundredths, 100)
        rated.append(
            RatingChange(rating, k, k_reason, rows, hundredths / 100, alone, rule, gap_cap=cap)
        )

    k, k_reason = _period_k(rated, *choose_k(listed, games))
    rows = tuple(row for event in rated for row in event.games)
    new_rating = player.rating + divide_half_away(total, 100)
    notes = tuple(list_notes(player, new_rating))
    whole = RatingChange(
        player.rating, k, k_reason, rows, total / 100, new_rating, rule, notes, gap_cap=cap
    )
    return Period(whole, tuple(rated))


def _event_k(entrant: Player, latest: Player, games: int) -> tuple[int, str]:
    k, reason = choose_k(entrant, games)
    if not entrant.k and k == tier(entrant).k != tier(latest).k:
        reason = Message(
            "K is {k} because play began on an earlier list, when you were rated {rating}.",
            k=k,
            rating=entrant.rating,
        )
    return k, reason


def _period_k(events: Sequence[RatingChange], k: int, reason: str) -> tuple[int, str]:
    """The K that the events used. The latest list's `k` stands if any of them used it."""
    used = {number: each for number, each in enumerate(events, 1) if each.counted_games}
    used = used or {number: each for number, each in enumerate(events, 1) if each.games}
    if not used:
        return k, reason
    ks, last = {each.k for each in used.values()}, used[max(used)]
    if len(ks) == 1:
        return int(last.k), last.k_reason
    each_k = (Message("Event {number} uses K {k}.", number=n, k=each.k) for n, each in used.items())
    differs = Message("Each event takes the K of the list on which it began.")
    return k if k in ks else int(last.k), Sentences(differs, *each_k)
