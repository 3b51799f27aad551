"""Real saved pages, and other programs' tables, with their right readings."""

import json

import pytest

from calculators.games import PLAYED
from ratingdesk.readers import registry
from ratingdesk.readers.errors import UnreadableError
from tests.support import post

COPIES = {
    "saved": lambda data: data,
    "as text": lambda data: registry.documents(data)[0].text,
    "with spaces": lambda data: registry.documents(data)[0].text.replace("\t", " "),
}
ADVICE = {
    "tnr9100101-art0": "is a starting rank",
    "tnr9100202-art0": "is a starting rank",
    "tnr9100303-art0": "is a starting rank",
    "tnr9100101-art2-rd9-live": "pairings",
    "tnr9100202-art2-rd2-live": "pairings",
    "tnr9100404-art0-notstarted": "not started",
    "tnr9100999-art0-missing": "no such event",
}


def expected(folder):
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("copy", COPIES)
def test_saved_crosstables_and_cards(shared, copy):
    folder = shared / "samples" / "site"
    pages = {name: page for name, page in expected(folder).items() if name[:-5] not in ADVICE}
    assert pages
    for name, page in pages.items():
        players = registry.read(COPIES[copy]((folder / name).read_bytes())).entries
        for right in page["players"]:
            found = players[right["snr"] - 1 if len(players) > 1 else 0]
            games = [[g.opponent, g.score if g.result in PLAYED else None] for g in found.games]
            assert found.name.replace(",", "") == right["name"].replace(",", ""), name
            assert (found.rating, games) == (right["rating"], right["games"]), name


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("name", ADVICE)
def test_saved_pages_without_games(shared, name, copy):
    with pytest.raises(UnreadableError, match=ADVICE[name]):
        registry.read(COPIES[copy]((shared / "samples" / "site" / f"{name}.html").read_bytes()))


@pytest.mark.parametrize(
    "name",
    [
        "flags-crosstable.txt",
        "saved-page.html",
        "ffe-grille.txt",
        "vega-crosstable.txt",
        "swiss-perfect.txt",
    ],
)
def test_other_layouts(shared, client, name):
    folder = shared / "samples" / "faults"
    right = expected(folder)[name]
    players = post(client, (folder / name).read_bytes(), **right["fields"]).json["players"]
    assert len(players) == right["players"]
    for check in right["checks"]:
        found = next(each for each in players if each["name"] == check["name"])
        assert (found["rating"], found["change"]) == (check["rating"], check["change"])
