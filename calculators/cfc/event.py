"""A whole event in the order of Handbook 417: provisional, unrated, then established players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from calculators.cfc import rules
from calculators.cfc.rating import as_played, is_provisional, rate
from calculators.event import (
    Meetings,
    Participant,
    RatedEvent,
    RatedPlayer,
    against,
    is_one_section,
    meetings_of,
    rate_alone,
    rate_newcomer,
    whole_rating,
)
from calculators.games import MAX_RATING, Result, Skip
from calculators.messages import Message

_NEWCOMERS_BEHIND = 200  # 417.1b


def rate_event(field: Sequence[Participant]) -> RatedEvent:
    entered, notes = list(field), []
    if is_one_section(field):
        entered = _without_double_forfeits(field)
        if len(field) == 2 and len(field[0].games) > 1:
            entered = [each._replace(player=replace(each.player, match=True)) for each in entered]
            notes.append(
                Message(
                    "Two players make a match: at most {limit} points either way.",
                    limit=rules.MATCH_LIMIT,
                )
            )
        entered = _as_counted(entered)
    is_shifted = any(
        [game.opponent for game in before.games] != [game.opponent for game in after.games]
        for before, after in zip(field, entered, strict=True)
    )
    return RatedEvent(
        tuple(map(_rate_one, entered)),
        (*notes, *_notes(entered, is_shifted)),
        assumptions=("as-counted",) if is_shifted else (),
    )


def _rate_one(each: Participant) -> RatedPlayer:
    is_rated = each.player.rating or any(start.rating for start in each.starts)
    return rate_alone(rate, each) if is_rated else rate_newcomer(rate, each)


def _without_double_forfeits(field: Sequence[Participant]) -> list[Participant]:
    """418: a forfeit is rated only if the opponent came."""
    winners = {
        (place, other)
        for place, each in enumerate(field)
        for other, game in zip(each.opponents, each.games, strict=True)
        if game.result is Result.FORFEIT_WIN
    }
    return [
        each._replace(
            games=[
                game._replace(skip=Skip.NO_MOVES)
                if game.result is Result.FORFEIT_LOSS
                and other is not None
                and (other, place) not in winners
                else game
                for other, game in zip(each.opponents, each.games, strict=True)
            ]
        )
        for place, each in enumerate(field)
    ]


def _as_counted(field: Sequence[Participant]) -> list[Participant]:
    """Everybody against the ratings that hold when their turn comes."""
    meetings = [meetings_of(each._replace(games=as_played(each.games))) for each in field]
    ratings = [each.player.rating for each in field]
    unrated = [place for place, rating in enumerate(ratings) if not rating and meetings[place]]
    provisional = [
        place
        for place, each in enumerate(field)
        if ratings[place] and is_provisional(each.player, len(meetings[place]))
    ]
    start = _newcomers_start(ratings, meetings)
    for place in unrated:
        ratings[place] = start
    entered: dict[int, Participant] = {}
    for turn in (unrated, provisional, unrated):
        entered |= {place: against(field[place], ratings) for place in turn}
        for place in turn:
            new_rating = rate(entered[place].player, entered[place].games).new_rating
            ratings[place] = min(MAX_RATING, new_rating)
    return [entered.get(place) or against(each, ratings) for place, each in enumerate(field)]


def _newcomers_start(ratings: Sequence[int], meetings: Sequence[Meetings]) -> int:
    """417.1: somewhat under the level at which the rated players' opponents played."""
    levels = [
        rating - rules.PERFORMANCE_STEP * fmean(2 * score - 1 for _, score in games)
        for rating, games in zip(ratings, meetings, strict=True)
        if rating and games
    ]
    return whole_rating(fmean(levels) - _NEWCOMERS_BEHIND) if levels else 0


def _notes(field: Sequence[Participant], is_shifted: bool) -> Iterator[str]:
    rated = [each.player for each in field if each.player.rating]
    if is_shifted:
        yield Message("Unrated and provisional players count at their new rating.")
    if is_shifted and 2 * len(rated) < len(field):
        yield Message("With most players unrated, the CFC sets their level, so this is rough.")
    if any(as_played(each.games) != list(each.games) for each in field):
        yield Message("The CFC rates a forfeit like a game, unless both players are absent.")
