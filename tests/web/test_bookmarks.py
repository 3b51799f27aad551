"""Released addresses and their answers. Only ever add to bookmarks.json."""

import json
from pathlib import Path

import pytest

from ratingdesk.site.prefixes import code_in

BOOKMARKS = json.loads(Path(__file__).with_name("bookmarks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("address", "expected"), BOOKMARKS.items())
def test_a_bookmark_still_opens(client, loaded, address, expected):
    if address.startswith("/player") or "age.percentile" in expected:
        client = loaded.client
    assert 'class="answer"' in client.get(address).text
    found = client.get("/api/v1" + address.removeprefix(f"/{code_in(address)}")).json
    for path, value in expected.items():
        part = found
        for key in path.split("."):
            part = part[int(key) if key.isdigit() else key]
        assert part == (pytest.approx(value, abs=0.005) if isinstance(value, float) else value)
