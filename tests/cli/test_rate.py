import json
import sys

import pytest

from ratingdesk import cli
from tests.builders import events
from tests.rating.fields import LADDER, mine
from tests.readers.test_several import CROSSTABLE, RANK
from tests.support import post


@pytest.fixture
def rate(tmp_path, monkeypatch, capsysbinary):
    def run(text, *flags):
        file = tmp_path / "event"
        if text is not None:
            file.write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["ratingdesk", "rate", str(file), *flags])
        cli.main()
        return capsysbinary.readouterr().out

    return run


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (mine("1=1====="), {"rounds": "9", "host": "ESP", "k": "40", "event_type": "swiss"}),
        (LADDER, {"system": "elo", "method": "sequential", "rating": "1200"}),
        (f"Club ladder,Tuesdays,Starting rating,1200,K,32\n{LADDER}", {}),
        ("1500 W", {"rating": "1400", "born": "2015"}),
    ],
)
def test_the_same_answer_as_the_server(client, rate, text, options):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    assert json.loads(rate(text, "--format=json", *flags)) == post(client, text, **options).json
    sheet = rate(text, "--format=csv", "--site=http://localhost", *flags)
    assert sheet == post(client, text, format="csv", **options).data


def test_the_table(rate):
    lines = [" ".join(line.split()) for line in rate(mine("1=1======")).decode().splitlines()]
    assert lines[0] == "Spring Open · 2026-06-01 · 9 rounds"
    assert "Me: IM. Scored 5½/9, for a performance of 2480." in lines
    assert "Me ENG 2380 5½ 20 +25.4 or +12.7 2405 or 2393 2480" in lines  # K may be 10


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (None, [], "cannot read"),
        ("", [], "The file is empty"),
        ("zzz qqq", [], "ratingdesk: "),
        ("1500 W", ["--k", "4o"], "“4o” is not valid"),
    ],
)
def test_bad_input_ends_with_its_cause(rate, text, flags, cause):
    """Python exits 1 when it is given a message."""
    with pytest.raises(SystemExit, match=cause):
        rate(text, *flags)


@pytest.mark.parametrize("shape", ["table", "csv", "json"])
def test_no_name_steers_the_terminal(rate, shape):
    event = events.crosstable(events.swiss(4, 2)).decode().replace("Player", "Ě\x1b[2J\x9b\x07")
    printed = rate(event, "--format", shape).decode()
    assert ("Ě" in printed, set(printed) & set("\x1b\x9b\x07")) == (True, set())
    if shape == "json":
        assert json.loads(printed)["players"][0]["name"].startswith("Ě\x1b[2J\x9b")


def test_several_files(client, rate, tmp_path):
    rank = tmp_path / "rank"
    rank.write_text(RANK, encoding="utf-8")
    answer = json.loads(rate(CROSSTABLE, str(rank), "--format=json"))
    assert [each["fide_id"] for each in answer["players"]] == [9900002, 9900001, 9900003, 9900004]
    assert answer == post(client, [CROSSTABLE.encode(), RANK.encode()]).json
    with pytest.raises(SystemExit, match="File 1 does not go"):
        rate(LADDER, str(rank))
