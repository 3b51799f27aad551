"""The pages that chess-results really served, against their known readings."""

import json
import re

import pytest

from calculators.months import Month
from tests.ratinglist.lists import Host
from tests.support import text_of

CASES = [
    "tnr9100101-art5-mid.html",
    "tnr9100101-art5-late.html",
    "tnr9100202-art5-mid.html",
    "tnr9100202-art2-rd2-live.html",
    "tnr9100303-art5.html",
    "tnr9100404-art0-notstarted.html",
    "tnr9100505-art9-snr138-team.html",
    "tnr9100606-art9-snr61-live.html",
]
JUNIOR = ("9100101", 69)  # U18 in the starting rank


def played(game):
    return None if re.search("bye|forfeit", game["reason"] or "") else game["score"]


def serve(upstream, folder, names):
    for name in names:
        key = "/".join(re.findall(r"(?:tnr|art|rd|snr)([0-9]+)", name))
        upstream.pages[key] = (folder / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", CASES)
def test_known_readings(shared, upstream, desk, name):
    folder, tnr = shared / "samples/site", name[3:10]
    case = json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]
    also = [path.name for path in folder.glob(f"tnr{tnr}-art0*")]
    also += ["tnr9100101-art2-rd9-live.html"] * ("late" in name)
    serve(upstream, folder, [*also, *case["needs"], name])
    client = desk()
    for known in case["players"]:
        address = f"/event?tnr={tnr}&snr={known['snr']}"
        answer = client.get(f"/api/v1{address}").json
        (player,) = answer["players"]
        games = [[game["opponent"], played(game)] for game in player["games"]]
        assert (player["name"], games) == (known["name"], known["games"])
        # A title or an age group can tell what FIDE's list would. With no doubt left, it must.
        listed, assumed = ((known[f"k{e}"], known[f"change{e}"]) for e in ("_listed", ""))
        figures = (player["k"], player["change"])
        is_open = player["doubts"] or not player["change"]
        assert figures == pytest.approx(listed) or (is_open and figures == pytest.approx(assumed))
        assert known["name"] in text_of(client.get(address))
        if "late" in name:
            assert not any("could not" in note for note in answer["notes"])


def test_no_such_event(shared, upstream, ask):
    serve(upstream, shared / "samples/site", ["tnr9100999-art0-missing.html"])
    assert "no event" in ask("tnr=9100999", 404)["errors"]["tnr"][0]


@pytest.mark.parametrize("name", CASES)
def test_with_fides_list(shared, upstream, desk, following_app, monkeypatch, tmp_path, name):
    folder, tnr, host = shared / "samples/site", name[3:10], Host(tmp_path)
    case = json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]
    host.load((folder / "players_list_foa.txt").read_bytes(), Month(2026, 8))
    monkeypatch.setitem(following_app.config, "RATING_LISTS", host.lists)
    starts = [path.name for path in folder.glob(f"tnr{tnr}-art0*")]
    serve(upstream, folder, [*starts, *case["needs"], name])
    client = desk()
    for known in case["players"]:
        answer = client.get(f"/api/v1/event?tnr={tnr}&snr={known['snr']}&month=2026-08").json
        (player,) = answer["players"]
        assert (player["fide_id"], player["k"]) == (known["fide_id"], known["k_listed"])
        assert player["change"] == pytest.approx(known["change_listed"])
        assert player["k_source"] == ("list" if known["k_listed"] else None)


def test_a_followed_player_has_the_norms_that_the_table_gives(shared, upstream, desk):
    folder = shared / "samples/site"
    pages = ("art0", "art5-late", "art2-rd9-live")
    serve(upstream, folder, [f"tnr9100101-{page}.html" for page in pages])
    client = desk()
    table = client.get("/api/v1/event?tnr=9100101").json
    first = table["report"]["norms"][0]
    own = f"/event?tnr=9100101&snr={first['number']}"
    (alone,) = client.get(f"/api/v1{own}").json["players"]
    assert (
        alone["norms"] == next(p for p in table["players"] if p["name"] == alone["name"])["norms"]
    )
    assert "exemption holds" in table["report"]["norm_notes"][0]
    assert first["text"] in text_of(client.get(own))
    assert first["text"] in text_of(client.get("/event?tnr=9100101"))
