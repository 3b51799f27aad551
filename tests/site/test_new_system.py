"""A rating system that nothing else knows about, registered for these tests alone."""

from dataclasses import replace

import pytest

from calculators.event import RatedEvent, rate_alone
from calculators.inputs import Input, OneOf, WholeNumber, YesOrNo
from calculators.ledger import RatingChange, tally
from calculators.system import Presentation, Reading, Rules, System
from calculators.systems import SYSTEMS
from tests.readers.inputs import pgn_game
from tests.support import link, post, query, text_of


def rate(player, games):
    """A win takes the stake from anybody, and twice that in a cup."""
    k = 2 * player.own_input("stake", 10) * (2 if player.own_input("cup") else 1)
    rows, change = tally(player.rating, games, lambda _, __, score, ___: (0.5, k * (score - 0.5)))
    return RatingChange(player.rating, k, "Stake.", rows, change, round(player.rating + change), "")


def rate_event(field):
    """The stake is the number of players, unless one is given."""

    def staked(each):
        inputs = {"stake": len(field), **dict(each.player.own_inputs)}
        return each._replace(player=replace(each.player, own_inputs=tuple(inputs.items())))

    return RatedEvent(tuple(rate_alone(rate, staked(each)) for each in field), ("A toy field.",))


TOY = System(
    "toy",
    "Toy",
    Rules(
        rate,
        speeds=("slow", "hasty"),
        inputs=(
            Input("stake", "Stake", WholeNumber(1, 50), prominent=True),
            Input("cup", "A cup game", YesOrNo(), for_everyone=True),
            Input("mood", "Mood", OneOf((("calm", "Calm"), ("wild", "Wild")))),
        ),
        whole_event=rate_event,
    ),
    reading=Reading(rating_column=("toy",)),
    presentation=Presentation(caveat="Toys are never exact."),
)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(SYSTEMS, TOY.key, TOY)


def test_one_game(client, api):
    address = "/game?system=toy&rating=1000&opp=2000&stake=7&speed=hasty"
    assert [api(address)[f"if_{each}"] for each in ("win", "draw", "loss")] == [7, 0, -7]
    page = client.get(address)
    assert "Toys are never exact." in text_of(page)
    assert all(f'name="{name}"' in page.text for name in ("stake", "cup", "mood"))
    assert 'name="born"' not in page.text
    assert "stake=7" in link(page, "Add more games")


def test_its_inputs_are_checked_and_shown_for_it_alone(client, api):
    assert list(api("/game?system=toy&rating=1000&opp=1&stake=51", 400)["errors"]) == ["stake"]
    assert 'name="stake"' not in client.get("/game?rating=1500&opp=1500").text


def test_tournament_and_target(client, api):
    games = query("W1200 W900 L1000 B")
    assert api(f"/tournament?system=toy&rating=1000&cup=1&{games}")["new_rating"] == 1020
    target = "/target?system=toy&rating=1000&target=1020&rounds=4&average=1000"
    assert api(target)["needed"] == 3  # three wins and a loss, or two wins and two draws
    for address in (target, f"/tournament?system=toy&rating=1000&published=3&{games}"):
        assert client.get(address).status_code == 200


def test_an_import_takes_its_column_and_its_whole_event(client, api):
    games = pgn_game("A", "B", "1-0", WhiteToy=500, BlackToy=600, Round=1)
    games += pgn_game("A", "C", "1-0", WhiteToy=500, BlackToy=700, Round=2)
    answer = post(client, games, system="toy", cup="1").json
    assert [each["new_rating"] for each in answer["players"]] == [512, 594, 694]
    assert {"A toy field.", "Toys are never exact."} <= set(answer["notes"])
    assert api(answer["players"][0]["url"])["new_rating"] == 512


def test_it_is_described(client, api):
    parameters = api("/openapi.json")["paths"]["/api/v1/game"]["get"]["parameters"]
    schemas = {each["name"]: each["schema"] for each in parameters}
    assert ("toy" in schemas["system"]["enum"], schemas["stake"]["maximum"]) == (True, 50)
    assert "Toys are never exact." in client.get("/method").text
