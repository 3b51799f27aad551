"""The recipes of the docs, carried out on a copy of the project."""

import json
import re
import shutil
import sys
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tests.builders.servers import free_port, running
from tests.support import ROOT


def carry_out(recipes, project):
    steps = re.findall(r"```(\w+) file=(\S+)\n(.*?)```", recipes, re.DOTALL)
    for kind, name, text in steps:
        path = project / name
        if kind == "diff":
            old, new = (
                "".join(line[1:] for line in text.splitlines(True) if line[0] == sign)
                for sign in "-+"
            )
            before = path.read_text(encoding="utf-8")
            assert before.count(f"\n{old}") == 1, name
            text = before.replace(f"\n{old}", f"\n{new}")
        path.write_text(text, encoding="utf-8")


def add_dutch(project):
    catalogue = Catalog("nl", fuzzy=False)
    catalogue.add("Calculate", "Bereken")
    folder = project / "ratingdesk/translations/nl/LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "messages.po").open("wb") as file:
        write_po(file, catalogue)


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("calculators", "ratingdesk", "templates", "static"):
        shutil.copytree(ROOT / folder, project / folder)
    carry_out((ROOT / "docs/architecture.md").read_text(encoding="utf-8"), project)
    add_dutch(project)
    port = free_port()
    # The copy comes first on the path, ahead of any installed project.
    start = f"import sys; sys.path.insert(0, {str(project)!r})\n"
    start += "from ratingdesk.cli import main; main()"
    with running([sys.executable, "-c", start, "--port", str(port)], port) as server:

        def fetch(path, **form):
            with urlopen(Request(server.url + path, urlencode(form).encode() or None)) as reply:
                text = reply.read().decode()
            return json.loads(text) if path.startswith("/api/") else text

        yield fetch


def test_adding_a_mode(get):
    assert get("/api/v1/upset?gap=400")["expected"] == pytest.approx(1 / 11)
    assert "9.1%" in get("/upset?gap=400")
    assert 'href="/upset"' in get("/")
    assert (
        "expected"
        in get("/api/v1/openapi.json")["components"]["schemas"]["UpsetAnswer"]["properties"]
    )


def test_adding_a_rating_system(get):
    game = "/game?system=club&rating=1500&opp=1500&res=W"
    assert get(f"/api/v1{game}&stake=30")["new_rating"] == 1515
    assert "the club rounds as it likes" in get(game)
    assert 'name="stake"' in get(game)
    assert "A win brings 5 points." in get("/method")
    imported = get("/api/v1/import", text="1480 W, 1822 W", rating=1500, system="club", stake=30)
    assert imported["players"][0]["change"] == 30


def test_changing_a_rule(get):
    game = "/api/v1/game?rating=1500&opp=1500&res=W&month="
    assert [get(game + month)["change"] for month in ("2026-06", "2026-07")] == [10, 12.5]
    assert "and 25 for everyone else" in get("/faq")


def test_adding_a_language(get):
    page = get("/nl/game?rating=1400&opp=1500&res=W&month=2026-06")
    assert ("Bereken" in page, "+12,8" in page) == (True, True)
    assert ">Nederlands<" in get("/")
    assert "/nl/faq</loc>" in get("/sitemap.xml")
