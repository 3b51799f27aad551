"""What every system must state, and what one gets without stating it."""

from dataclasses import fields, replace

import pytest

from calculators import elo, inputs
from calculators.accuracy import measured
from calculators.event import Participant, RatedEvent
from calculators.fide.system import FIDE
from calculators.games import Colour, Game, Result
from calculators.inputs import AnyNumber, OneOf, WholeNumber
from calculators.messages import Message, Wording
from calculators.player import Player
from calculators.system import Presentation, Rules, System
from calculators.systems import SYSTEMS
from calculators.uscf.system import USCF
from tests.support import games, player

TOY = System(
    "toy",
    "Toy",
    Rules(elo.rate),
)
FIELD = [Participant(player(1500), games("W1500")), Participant(player(0), games("L1500"))]
INPUTS = [
    pytest.param(system, each, id=f"{system.key}-{each.name}")
    for system in SYSTEMS.values()
    for each in system.rules.inputs
]


def test_a_system_asks_only_for_what_it_states():
    system = replace(TOY, rules=Rules(elo.rate, inputs=(inputs.BORN,), game_inputs=("colour",)))
    assert [name for name in ("born", "colour", "k") if system.asks(name)] == ["born", "colour"]


def test_only_an_exact_system_has_no_caveat():
    assert FIDE.estimate_notes() == []
    assert TOY.estimate_notes() == ["This is an estimate."]
    assert replace(TOY, presentation=Presentation("A guess.")).estimate_notes() == ["A guess."]


def test_a_measured_system_says_how_close_it_came():
    (note,) = USCF.estimate_notes()
    assert note.startswith(USCF.presentation.caveat)
    assert f"{measured()['uscf'].within_one}% were within a point" in note


def test_by_default_each_player_of_an_event_is_rated_alone():
    rated = TOY.rate_event(FIELD)
    assert [each.new_rating for each in rated.players] == [1510, None]
    assert rated.caveat == "This is an estimate."


@pytest.mark.parametrize(("own", "shown"), [("", "This is an estimate."), ("Close.", "Close.")])
def test_a_system_can_rate_a_whole_event_its_own_way(own, shown):
    system = replace(
        TOY,
        rules=Rules(
            elo.rate, whole_event=lambda field: RatedEvent((), (f"{len(field)} seen",), own)
        ),
    )
    assert system.rate_event(FIELD) == RatedEvent((), ("2 seen",), shown)


def test_by_default_each_ending_is_rated_after_the_games():
    endings = [games("W1500"), games("D1500"), games("L1500")]
    assert TOY.new_ratings(player(1500), games("W1500"), endings) == [1520, 1510, 1500]


def test_by_default_the_chances_are_those_at_the_board():
    white, black = (TOY.rules.chances(player(2000), Game(2000, None, colour)) for colour in Colour)
    assert white.win > white.loss == pytest.approx(black.win)


@pytest.mark.parametrize("key", SYSTEMS)
def test_a_registered_system_is_consistent(key):
    system = SYSTEMS[key]
    names = [each.name for each in system.rules.inputs]
    assert system.key == key
    assert len(set(names)) == len(names)
    assert system.rules.exact or isinstance(system.presentation.caveat, Message)
    assert all(word == word.lower() for word in system.reading.rating_column)
    win, draw, loss = (system.rate(player(1510), games(f"{r}1510")).change for r in "WDL")
    assert win > draw == 0 > loss
    assert system.rate(player(1500), [Game(1500, Result.FULL_BYE)]).new_rating == 1500
    forfeit = system.rate(player(1510), [Game(1510, Result.FORFEIT_WIN)])
    assert forfeit.change == (win if key == "cfc" else 0)


@pytest.mark.parametrize(("system", "asked"), INPUTS)
def test_an_input_can_be_translated(system, asked):
    options = asked.kind.options if isinstance(asked.kind, OneOf) else ()
    blank = getattr(asked.kind, "blank", None)
    for text in filter(None, (asked.label, asked.hint, blank, *dict(options).values())):
        assert isinstance(text, Wording) or text.isupper(), text  # titles are the same everywhere


@pytest.mark.parametrize(
    ("system", "asked"),
    [each for each in INPUTS if isinstance(each.values[1].kind, WholeNumber | AnyNumber)],
)
def test_both_ends_of_an_inputs_range_can_be_rated(system, asked):
    assert asked.kind.low < asked.kind.high
    for value in (asked.kind.low, asked.kind.high):
        is_field = asked.name in {field.name for field in fields(Player)}
        about = {asked.name: value} if is_field else {"own_inputs": ((asked.name, value),)}
        assert system.rate(player(1500, **about), games("W1500")).change > 0


def test_one_name_means_one_kind_of_value_in_every_system():
    kinds = {}
    for each in (each for system in SYSTEMS.values() for each in system.rules.inputs):
        assert kinds.setdefault(each.name, each.kind) == each.kind, each.name


def test_an_input_without_a_field_reaches_the_player():
    who = player(1500, own_inputs=(("index", 7),))
    assert (who.own_input("index"), who.own_input("other"), who.own_input("other", 1)) == (
        7,
        None,
        1,
    )
