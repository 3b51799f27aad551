"""The examples and figures in the README and docs/."""

import doctest
import json
import re
import subprocess

import pytest

from benchmarks.accuracy import markdown_row
from calculators.accuracy import measured
from ratingdesk.forms.importing import ImportForm
from ratingdesk.settings import Settings
from ratingdesk.site.catalogue import MODES
from tests.builders.servers import site
from tests.support import ROOT, example

WITH_EXAMPLES = ["README.md", "docs/api.md"]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def contains(whole, part):
    if isinstance(part, dict):
        return all(contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(contains, whole, part))
    return whole == part


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_curl_examples_give_the_fields_shown(name):
    examples = re.findall(r"```sh\n(curl .*?)```\s*```json\n(.*?)```", read(name), re.DOTALL)
    assert len(examples) == read(name).count("```sh\ncurl") > 0
    with site() as server:
        for command, shown in examples:
            local = command.replace("curl", "curl --noproxy '*'").replace(
                ":8000", f":{server.port}"
            )
            answer = subprocess.run(local, shell=True, capture_output=True, check=True).stdout
            assert contains(json.loads(answer), json.loads(shown)), command


def test_python_examples():
    blocks = "\n".join(re.findall(r"```pycon\n(.*?)```", read("docs/api.md"), re.DOTALL))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(blocks, {}, "api", None, 0)
    )
    assert (failed, attempted > 0) == (0, True)


def test_every_parameter_field_and_setting_is_documented(api, in_request):
    names = {
        field.name for form in (ImportForm, *(m.form for m in MODES)) for field in form.from_query()
    }
    names |= {name for mode in MODES for name in api(example(mode))}
    assert {name for name in names if f"`{name}`" not in read("docs/api.md")} == set()
    assert all(
        f"RATINGDESK_{name.upper()}" in read("docs/self-hosting.md")
        for name in Settings.__match_args__
    )


def test_accuracy_figures_are_the_measured_ones():
    assert all(markdown_row(row) in read("docs/accuracy.md") for row in measured().values())
    for key in ("uscf-rated", "uscf", "lichess", "chesscom"):
        assert f"{measured()[key].within_one}%" in read("README.md")
