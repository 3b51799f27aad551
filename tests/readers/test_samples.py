"""Real inputs with their right readings."""

import json

import pytest

from tests.support import post

# Their readings list games in the file's order, from the first tag; we rate from before the oldest.
ONLINE = ("pgn-c-lichess.pgn", "pgn-d-chesscom.pgn")


def test_every_sample_is_read_right(shared, client):
    readings = json.loads((shared / "samples" / "expected.json").read_text(encoding="utf-8"))
    for name, right in readings.items():
        answer = post(client, (shared / "samples" / name).read_bytes()).json
        players = 1 if name in ONLINE else right.get("players", 1)
        assert (answer["kind"], len(answer["players"])) == (right["kind"], players)
        wanted = right["player"] and " ".join(right["player"].split())
        found = next(each for each in answer["players"] if each["name"] == wanted)
        rated = [[game["opponent"], game["score"]] for game in found["games"] if game["counted"]]
        assert rated == right["rated_games"][:: -1 if name == ONLINE[0] else 1], name
        assert len(found["games"]) - len(rated) == right["left_out"], name
        assert name in ONLINE or found["rating"] == right["rating"], name
        if name.startswith(("card-a", "fide")):
            assert (found["change"], found["agrees"]) == (right["published_change"], True)


@pytest.mark.parametrize(
    ("name", "speed"),
    [("uscf-a-regular", ""), ("uscf-b-dual-rated", ""), ("uscf-b-dual-rated", "quick")],
)
def test_us_chess_sections_come_within_a_point(shared, client, name, speed):
    answer = post(client, (shared / "samples" / f"{name}.txt").read_bytes(), speed=speed).json
    for each in (p for p in answer["players"] if p["rating"]):
        assert abs(each["new_rating"] - each["printed_rating"]) <= 1
