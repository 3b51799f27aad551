"""Every recorded release keeps working. Later ones may add, and may reword."""

import json
import re
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from ratingdesk.settings import Settings
from tests.builders.servers import COMMAND
from tests.compatibility import surface

RELEASES = sorted(Path(__file__).parent.glob("release-*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
# The changelog lists these: where an unrated US Chess player starts. All but their figures is kept.
CORRECTED = ("release-1:83", "release-1:84")
ANSWERS = [
    pytest.param(json.loads(line), (name := f"{folder.name}:{number}") in CORRECTED, id=name)
    for folder in RELEASES
    for number, line in enumerate((folder / "answers.jsonl").read_text("utf-8").splitlines(), 1)
]


def without_chesscom_percentiles(answer, request):
    """The changelog lists these too: a misread table has given way to undated ones."""
    if "landmarks" not in answer:
        return answer
    pools = [each for each in answer["landmarks"] if not each["pool"].startswith("chesscom")]
    own = dict.fromkeys(("percentile", "as_of") if "pool=chesscom" in request else ())
    return answer | own | {"landmarks": pools}


def check_kept(now, then, where="answer"):
    if where.endswith(".notes"):
        assert isinstance(now, list), where
    elif isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}.{key}"
            check_kept(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            check_kept(*pair, f"{where}.{index}")
    elif where.endswith(".url") and then:
        assert urlsplit(now).path == urlsplit(then).path, where
        # It may carry more of what is known. A remark is wording.
        stated, kept = (parse_qs(urlsplit(each).query, True) for each in (now, then))
        kept.pop("remark", None)
        assert {name: stated.get(name) for name in kept} == kept, where
    else:
        assert type(now) is type(then), where
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


def without_figures(answer):
    text = re.sub(r"(?<=[ =])-?[0-9][0-9.]*(?=[,}&])", "0", json.dumps(answer))
    return json.loads(re.sub('"agrees": (true|false)', '"agrees": true', text))


@pytest.mark.parametrize(("recorded", "is_corrected"), ANSWERS)
def test_answers(client, recorded, is_corrected):
    reply = surface.ask(client, recorded["request"])
    assert reply.status_code == recorded["status"]
    answers = surface.without_wording(reply.json), recorded["answer"]
    answers = [without_chesscom_percentiles(each, recorded["request"]) for each in answers]
    check_kept(*(map(without_figures, answers) if is_corrected else answers))
    if isinstance(recorded["request"], str):
        assert client.get(recorded["request"]).status_code == recorded["status"]


def accepts_as_much(now, then):
    if "items" in then:
        return now["maxItems"] >= then["maxItems"] and accepts_as_much(
            now["items"]["anyOf"][0], then["items"]["anyOf"][0]
        )
    return (
        now["type"] == then["type"]
        and set(now.get("enum", ())) >= set(then.get("enum", ()))
        and now.get("minimum", 0) <= then.get("minimum", 0)
        and now.get("maximum", 0) >= then.get("maximum", 0)
    )


@each_release
def test_parameters(client, release):
    now = surface.parameters(client)
    for path, parameters in json.loads((release / "parameters.json").read_text()).items():
        for name, schema in parameters.items():
            assert accepts_as_much(now[path][name], schema), (path, name)


def test_flags_and_settings():
    command = [*COMMAND, "--help"]
    usage = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [flag for flag in ("--host", "--port", "--version") if flag not in usage] == []
    numbers = {"proxies": 1, "max_imports": 3, "threads": 5, "connections": 50}
    given = {**numbers, "issues_url": "mailto:desk@example.org"}
    environment = {f"RATINGDESK_{name.upper()}": str(value) for name, value in given.items()}
    assert Settings.from_environment(environment) == Settings(**given)
