"""A whole event by US Chess's rules: pass one for everybody, then each player's own pass two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from calculators.accuracy import measured
from calculators.event import (
    Participant,
    RatedEvent,
    against,
    is_one_section,
    meetings_of,
    rate_alone,
    whole_rating,
)
from calculators.messages import Figure, Message
from calculators.uscf import section
from calculators.uscf.formulas import MATCH_LIMIT, Prior
from calculators.uscf.rating import conditions_of, rate


def rate_event(field: Sequence[Participant]) -> RatedEvent:
    if not is_one_section(field):
        return RatedEvent(tuple(rate_alone(rate, each) for each in field))
    field = [each._replace(player=replace(each.player, match=len(field) == 2)) for each in field]
    entrants = list(map(_entrant, field))
    passed = list(map(whole_rating, section.first_pass(entrants, conditions_of(field[0].player))))
    players = []
    for each, entrant in zip(field, entrants, strict=True):
        player = replace(each.player, repeats=entrant.repeats)
        if not player.rating and entrant.games:
            player = replace(player, rating=int(entrant.start.rating), played=0)
        rated = rate_alone(rate, against(each, passed)._replace(player=player))
        players.append(rated if each.player.rating else rated._replace(change=None))
    return RatedEvent(tuple(players), tuple(_notes(entrants)), _caveat(field), ("first-pass",))


def _entrant(each: Participant) -> section.Entrant:
    player = each.player
    prior = Prior(player.rating, player.played, player.history) if player.rating else None
    return section.Entrant(
        prior, meetings_of(each), section.unrated_start(player.born, player.month)
    )


def _caveat(field: Sequence[Participant]) -> str:
    all_rated = all(each.player.rating for each in field)
    share = measured()["uscf-rated" if all_rated else "uscf-section"].within_one
    return Message(
        "An estimate in two passes, as US Chess rates. Floors are unknown, but {share} "
        "of published results were within a point.",
        share=Figure(f"{share:.1f}%"),
    )


def _notes(entrants: Sequence[section.Entrant]) -> Iterator[str]:
    starts = [entrant.start for entrant in entrants if entrant.games and not entrant.prior]
    if any(start is not section.UNRATED_START for start in starts):
        yield Message("Unrated players start from a rating that follows from their year of birth.")
    if any(start is section.UNRATED_START for start in starts):
        yield Message(
            "Unrated players start at {rating} where their age is unknown.",
            rating=section.UNRATED_START.rating,
        )
    if len(entrants) == 2:
        yield Message(
            "Two players make a match: no bonus, and at most {limit} points either way.",
            limit=MATCH_LIMIT,
        )
