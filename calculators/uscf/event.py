"""A whole event by US Chess's rules: pass one for everybody, then each player's own pass two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from calculators.accuracy import measured
from calculators.event import (
    Participant,
    RatedEvent,
    RatedPlayer,
    against,
    is_one_section,
    meetings_of,
    rate_alone,
    whole_rating,
)
from calculators.games import Game
from calculators.ledger import RatingChange
from calculators.messages import Figure, Message
from calculators.player import Player
from calculators.uscf import priors, section
from calculators.uscf.formulas import MATCH_LIMIT
from calculators.uscf.rating import conditions_of, rate


def rate_event(field: Sequence[Participant]) -> RatedEvent:
    if not is_one_section(field):
        return RatedEvent(tuple(map(_rate_apart, field)))
    field = [each._replace(player=replace(each.player, match=len(field) == 2)) for each in field]
    guess = priors.start_among([each.player.rating for each in field if each.player.rating])
    started = [
        each.player if each.player.rating else priors.newcomer(each.player, guess) for each in field
    ]
    entrants = [
        section.Entrant(priors.prior_of(player), meetings_of(each), player.k)
        for each, player in zip(field, started, strict=True)
    ]
    passed = list(map(whole_rating, section.first_pass(entrants, conditions_of(field[0].player))))
    players, newcomers = [], []
    for each, player, entrant in zip(field, started, entrants, strict=True):
        player = replace(player if entrant.games else each.player, repeats=entrant.repeats)
        rated = rate_alone(rate, against(each, passed)._replace(player=player))
        players.append(rated if each.player.rating else rated._replace(change=None))
        if entrant.games and not each.player.rating:
            newcomers.append(each.player)
    notes = tuple(_notes(newcomers, guess, len(field)))
    return RatedEvent(tuple(players), notes, _caveat(newcomers), ("first-pass",))


def _rate_apart(each: Participant) -> RatedPlayer:
    """Over several events, only a stated rating can point to a floor, and that floor stays."""
    if not each.player.rating and not each.starts and each.games:
        return rate_alone(rate, each._replace(player=priors.newcomer(each.player)))._replace(
            change=None
        )
    if not each.starts or each.player.own_input("floor") is not None:
        return rate_alone(rate, each)
    stated = {each.player.rating, *(start.rating or 0 for start in each.starts)}
    floors = {priors.likely_floor(replace(each.player, rating=rating)) for rating in stated}

    def on_floor(player: Player, games: Sequence[Game]) -> RatingChange:
        floor = max((floor for floor in floors if floor <= player.rating), default=0)
        return rate(player.with_own_inputs(floor=floor), games)

    return rate_alone(on_floor, each)


def _caveat(newcomers: Sequence[Player]) -> str:
    share = measured()["uscf-mixed" if newcomers else "uscf-rated"].within_one
    return Message(
        "An estimate in two passes, as US Chess rates. In published sections like this one, "
        "{share} of rated players were within a point.",
        share=Figure(f"{share:.1f}%"),
    )


def _notes(newcomers: Sequence[Player], guess: int, size: int) -> Iterator[str]:
    starts = list(map(priors.known_start, newcomers))
    if any(start and start.played for start in starts):
        yield Message("Unrated players who have another rating start from that.")
    if any(start and not start.played for start in starts):
        yield Message("Unrated players start from a rating that follows from their year of birth.")
    if None in starts:
        yield Message(
            "Unrated players of unknown age start at {rating}, going by the section's level. Such "
            "first ratings were {error} points off on average.",
            rating=guess,
            error=round(measured()["uscf-first"].mean_error),
        )
    if size == 2:
        yield Message(
            "Two players make a match: no bonus, and at most {limit} points either way.",
            limit=MATCH_LIMIT,
        )
