"""What holds for every format: ways of saving change nothing, and damage never crashes."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builders import events
from tests.readers import inputs
from tests.readers.inputs import games_of, read
from tests.support import post

SAMPLES = {
    **{
        name: getattr(inputs, name)
        for name in ("CARD", "FIDE_PAGE", "CROSSTABLE", "ROUND_ROBIN", "TABLE", "USCF", "LICHESS")
    },
    "TRF": events.trf(events.swiss(5, 2)).decode(),
    "LINES": "1. Åsa 1480 W\n2. 1822 ½\n3. bye\n",
}
SAVINGS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "code page": lambda text: text.encode("cp1252"),
    "title": lambda text: f"Club night, autumn 2026\n\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n\n"),
    "non-breaking": lambda text: text.replace(" ", "\u00a0"),
    "trimmed": lambda text: re.sub(r"[ \t]+\n", "\n", text),
    "semicolons": lambda text: text.replace("\t", ";"),
    "upper": str.upper,
    "lower": str.lower,
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_saved_another_way(sample, saving):
    text, saved = SAMPLES[sample], SAVINGS[saving](SAMPLES[sample])
    assert games_of(saved) == games_of(text)
    assert [e.rating for e in read(saved).entries] == [e.rating for e in read(text).entries]


@pytest.mark.parametrize(
    ("name", "page"), [("Иванова Мария Петровна", "cp1251"), ("Müller Jörg", "cp1252")]
)
def test_names_survive_a_code_page(name, page):
    assert read(inputs.pgn_game(name, "B", "1-0").encode(page)).entries[0].name == name


def check_answer_or_refusal(client, data):
    response = post(client, data, rating="1500")
    assert response.status_code in (200, 400, 413)
    assert post(client, data, "/import").status_code in (200, 303, 400, 413)
    for found in response.json.get("players", ()):
        assert not found["url"] or client.get(found["url"]).status_code == 200


@given(st.binary(max_size=200))
def test_any_bytes(client, data):
    check_answer_or_refusal(client, data)


@settings(max_examples=200)
@given(
    st.sampled_from(sorted(SAMPLES)),
    st.floats(0, 1),
    st.integers(0, 30),
    st.text('019½ \t\n,-|wb"[', max_size=4),
)
def test_damaged_samples(client, sample, where, cut, inserted):
    text = SAMPLES[sample]
    at = int(where * len(text))
    check_answer_or_refusal(client, text[:at] + inserted + text[at + cut :])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (
            "Rk.\tSNo\t\tName\tRtg\tPts.\tTB1\n1\t2\t\tOne\t2000\t1\t0",
            "ranking",
        ),
        ("https://example.org/tnr1.aspx?art=9", "cannot open that link"),
        (("word " * 3000 + "\n") * 10, "50 kB"),
    ],
    ids=["ranking", "address", "prose"],
)
def test_near_misses_get_advice(client, text, advice):
    assert advice in post(client, text).json["errors"]["text"][0]
