from pathlib import Path

import pytest

from calculators.systems import SYSTEMS
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.model import Options
from ratingdesk.readers.sources.document import Document
from ratingdesk.readers.typed import lines
from tests.readers.typed.test_lines import calls
from tests.support import post

LABELLED = [
    line.replace("⏎", "\n").rsplit(" => ", 1)
    for line in (Path(__file__).parent / "facts.txt").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("# ")
]


def read(text, system=None, speed=None):
    return lines.read(Document(text), Options(speed, SYSTEMS.get(system)))


def reading(text, **options):
    found = read(text, **options)
    entry, facts = found.entries[0], found.facts
    stated = {
        "system": facts.named_system,
        "speed": facts.speed,
        "month": facts.month and f"{facts.month.year}-{facts.month.month:02}",
        **dict(entry.facts),
        **{name: getattr(entry, name) for name in ("played", "age", "born", "title")},
        "change": entry.printed_change,
    }
    games = (
        (f"{game.result}{game.opponent or ''}", game.title, game.federation, game.skip)
        for game in entry.games
    )
    return " ".join([
        *([f"@{entry.rating}"] if entry.rating else []),
        *(["national"] if Code.NATIONAL_EVENT in found.codes else []),
        *(f"{name}={value}" for name, value in stated.items() if value),
        *("/".join(filter(None, game)) for game in games),
    ])  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), [case for case in LABELLED if case[1] != "refuse"])
def test_every_fact_is_kept(text, expected):
    assert reading(text) == expected


@pytest.mark.parametrize("text", [text for text, expected in LABELLED if expected == "refuse"])
def test_what_cannot_be_told_is_refused(text):
    with pytest.raises(ReadError):
        read(text)


def test_two_systems_are_named_and_a_choice_settles_them():
    text = "My FIDE rating is 1650\nMy USCF rating is 1720\n1480 W"
    with pytest.raises(ReadError, match=r"Line 2: .*two rating systems, FIDE and US Chess"):
        read(text)
    assert reading(text, system="uscf") == "@1720 system=uscf W1480"
    assert reading(text, system="fide") == "@1650 system=fide W1480"


def test_two_speeds_are_named_and_a_choice_settles_them():
    with pytest.raises(ReadError, match="two speeds, blitz and rapid"):
        read("Rapid and blitz\n1480 W")
    assert reading("Rapid and blitz\n1480 W", speed="blitz") == "W1480"


def test_a_speed_is_in_the_chosen_systems_terms():
    assert reading("Rapid\n1480 W", system="cfc") == "speed=quick W1480"
    assert read("Blitz\n1480 W", system="cfc").facts.flags == ("fast",)


def test_a_national_rating_counts_outside_fide():
    assert reading("1500N gain", system="elo") == "W1500"


@pytest.mark.parametrize(
    ("text", "fields", "new_rating"),
    [
        # K 40: 40 × (1.5 − 0.72 − 0.27) = 20.4
        ("I'm 12 and rated 1650, beat a 1480, drew a 1822", {}, 1670),
        ("My USCF rating is 1210\nbeat a 1350, beat a 1500, beat a 900", {}, 1355),
        # K 20: 20 × (1 − 0.72) = 5.6
        ("My USCF rating is 1650\nbeat a 1480", {"system": "fide"}, 1656),
    ],
)
def test_the_facts_reach_the_figure(client, text, fields, new_rating):
    assert post(client, text, **fields).json["players"][0]["new_rating"] == new_rating


@pytest.mark.parametrize(
    "part",
    ["D GM 2540 GER ", "I'm 12, ", "12 years old ", "USCF blitz ", "1500N 1, ", "won 850, ", "a, "],
)
def test_ten_times_the_text_costs_about_ten_times_as_much(part):
    calls(part)
    assert calls(f"{part * 500}?") < 15 * calls(f"{part * 50}?")
    assert calls(f"{part * 500}1480 W") < 15 * calls(f"{part * 50}1480 W")
    assert calls(part * 500) < 15 * calls(part * 50)
