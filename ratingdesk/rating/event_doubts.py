"""Doubts about a whole event, for whose answers all of it is rated again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculators.messages import Message
from calculators.speeds import speed_label, speed_name
from calculators.unknowns import Fact
from ratingdesk.rating.doubts import Alternative, Doubt, spread
from ratingdesk.rating.norms import EventNorms
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.players import ImportedPlayer, rate_players
from ratingdesk.rating.questions import WHICH_SYSTEM, system_label, systems_besides
from ratingdesk.rating.results import Figures
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.model import Kind, Tournament


class Choice(NamedTuple):
    value: str  # of the option that is named after the fact
    name: str
    label: str  # to follow a figure
    options: ImportOptions


class EventQuestion(NamedTuple):
    fact: Fact
    text: str
    choices: list[Choice]


def event_question(tournament: Tournament, terms: Terms) -> EventQuestion | None:
    if Fact.SYSTEM in terms.unsure:
        return EventQuestion(Fact.SYSTEM, WHICH_SYSTEM, list(_systems(tournament, terms)))
    if Fact.SPEED in terms.unsure:
        text = Message("The event does not state its speed. Which is it?")
        return EventQuestion(Fact.SPEED, text, list(_speeds(terms)))
    return None


def _systems(tournament: Tournament, terms: Terms) -> Iterator[Choice]:
    assumed, options = terms.system, terms.options
    others = systems_besides(assumed, tournament.facts.kind in (Kind.LINES, Kind.TABLE))
    for system in [*others, assumed] if terms.gives_no_figures else [assumed, *others]:
        speed = options.speed if options.speed in system.rules.speeds else None
        label = system_label(system, system is assumed)
        yield Choice(system.key, system.name, label, replace(options, system=system, speed=speed))


def _speeds(terms: Terms) -> Iterator[Choice]:
    for speed in terms.system.rules.speeds:
        label = Message("if {speed}", speed=speed_name(speed))
        yield Choice(speed, speed_label(speed), label, replace(terms.options, speed=speed))


def with_event_doubts(
    players: Sequence[ImportedPlayer], question: EventQuestion, terms: Terms, only: int | None
) -> list[ImportedPlayer]:
    """`only` is the place of the one player who is asked for."""
    settled = [terms.settled(choice.options) for choice in question.choices]
    fields = [rate_players(*each, lambda _: None, only)[0] for each in settled]
    # Only some speeds give norms.
    seekers = {each.place for each in EventNorms(*settled[0]).contenders(only)}
    found = []
    for player, *others in zip(players, *fields, strict=True):
        results = [Figures(each.change, each.new_rating) for each in others]
        if question.fact is Fact.SYSTEM or spread(results) >= 1 or player.place in seekers:
            answers = [
                Alternative(choice.label, *result, each.scorecard)
                for choice, result, each in zip(question.choices, results, others, strict=True)
            ]
            player = replace(player, event_doubt=Doubt(question.fact, question.text, answers))
        found.append(player.without_figures() if terms.gives_no_figures else player)
    return found
