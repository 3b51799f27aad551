"""One account's games as JSON, as a sheet, or as PGN in cells: each gives the export's history."""

import csv
import io
import json
from datetime import UTC, datetime

import openpyxl
import pytest

from calculators.games import BOT, Skip
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.games import pgn_syntax
from ratingdesk.readers.sources.document import Document
from tests.builders import exports
from tests.readers.games.sheets.test_sheet import saved
from tests.readers.inputs import games_of, pgn_game, read
from tests.readers.test_cost import calls
from tests.support import post

SIDES = ("white", "black")
WINNERS = {"1-0": "white", "0-1": "black"}
ENDINGS = {"1-0": ("win", "timeout"), "0-1": ("checkmated", "win"), "1/2-1/2": ("50move",) * 2}
GAMES = 40


def tags_of(export):
    return [game.tags for game in pgn_syntax.games(Document(export.decode()))]


def seconds(day, time):
    return int(datetime.strptime(day + time, "%Y.%m.%d%X").replace(tzinfo=UTC).timestamp())


def lichess_objects(games=GAMES):
    return [
        {
            "id": "abcd1234",
            "rated": True,
            "variant": "standard",
            "speed": "blitz",
            "createdAt": 1000 * seconds(tags["utcdate"], tags["utctime"]),
            "status": "resign" if tags["result"] in WINNERS else "draw",
            "players": {
                side: {
                    "user": {"name": tags[side]},
                    "rating": int(tags[f"{side}elo"]),
                    "ratingDiff": int(tags[f"{side}ratingdiff"]),
                }
                for side in SIDES
            },
            **({"winner": WINNERS[tags["result"]]} if tags["result"] in WINNERS else {}),
        }
        for tags in tags_of(exports.lichess_export(games))
    ]


def chesscom_objects(games=GAMES):
    export = exports.chesscom_export(games)
    return [
        {
            "url": "https://www.chess.com/game/live/1",
            "pgn": "[Event " + text,
            "time_control": "180+2",
            "end_time": seconds(tags["enddate"], tags["endtime"]),
            "rated": True,
            "time_class": "blitz",
            "rules": "chess",
            **{
                side: {"rating": int(tags[f"{side}elo"]), "result": end, "username": tags[side]}
                for side, end in zip(SIDES, ENDINGS[tags["result"]], strict=True)
            },
        }
        for tags, text in zip(tags_of(export), export.decode().split("[Event ")[1:], strict=True)
    ]


def ndjson(objects):
    return "".join(json.dumps(each) + "\n" for each in objects)


def flat(value, mark=".", prefix=""):
    if not isinstance(value, dict):
        return {prefix[:-1]: value}
    return {
        k: v for n, each in value.items() for k, v in flat(each, mark, prefix + n + mark).items()
    }


def sheet(rows, delimiter=",", without=()):
    names = [name for name in dict.fromkeys(n for row in rows for n in row) if name not in without]
    file = io.StringIO()
    writer = csv.DictWriter(file, names, delimiter=delimiter, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in [rows[0], *(each.values() for each in rows)]:
        book.active.append(list(row))
    return saved(book)


def american(tags):
    when = datetime.strptime(tags["utcdate"] + tags["utctime"], "%Y.%m.%d%X")
    return {
        **tags,
        "utcdate": f"{when:%b} {when.day}, {when.year}",
        "utctime": f"{when:%I:%M:%S %p}",
    }


def own_rows(objects):
    for game in objects:
        ours, theirs = SIDES if game["white"]["username"] == "owner" else SIDES[::-1]
        yield {
            "end_time": game["end_time"],
            "player": "owner",
            "player_color": ours,
            "player_rating": game[ours]["rating"],
            "opponentAccuracy": 70,
            "opponent": game[theirs]["username"],
            "opponent_rating": game[theirs]["rating"],
            "result": game[ours]["result"],
            "time_class": "blitz",
        }


def lichess_tags(games):
    return tags_of(exports.lichess_export(games))


def flat_chesscom(games, mark="."):
    return [flat(each, mark) for each in chesscom_objects(games)]


LICHESS = {
    "a game to a line": lambda n: ndjson(lichess_objects(n)),
    "a list": lambda n: json.dumps(lichess_objects(n), indent=2),
    "from Windows": lambda n: ndjson(lichess_objects(n)).replace("\n", "\r\n").encode("utf-16"),
    "tags as columns": lambda n: sheet(lichess_tags(n)),
    "without links": lambda n: sheet(lichess_tags(n), ";", without=("site", "event")),
    "known by its events": lambda n: sheet(lichess_tags(n), without=("site",)).replace(
        "ratingdiff", " rating change"
    ),
    "with blank winners": lambda n: sheet(list(map(flat, lichess_objects(n))), without=("status",)),
    "with rewritten dates": lambda n: sheet(list(map(american, lichess_tags(n)))),
    "flattened": lambda n: sheet(list(map(flat, lichess_objects(n)))),
}
CHESSCOM = {
    "an archive": lambda n: json.dumps({"games": chesscom_objects(n)}, separators=(",", ":")),
    "from a browser": lambda n: (
        "Pretty-print\n" + json.dumps({"games": chesscom_objects(n)}, indent=1)
    ),
    "two archives": lambda n: ndjson({"games": chesscom_objects(n)[at::2]} for at in (1, 0)),
    "a list of archives": lambda n: json.dumps([{"games": []}, {"games": chesscom_objects(n)}]),
    "with PGN in cells": lambda n: sheet(flat_chesscom(n)),
    "PGN first": lambda n: sheet(flat_chesscom(n), ";", without=("url",)),
    "PGN alone": lambda n: sheet([{"pgn": each["pgn"]} for each in chesscom_objects(n)]),
    "PGN in a workbook": lambda n: workbook(flat_chesscom(n)),
    "flattened": lambda n: sheet(flat_chesscom(n), without=("pgn",)),
    "without links": lambda n: sheet(flat_chesscom(n, "_"), "\t", without=("pgn", "url")),
    "from the player's side": lambda n: sheet(list(own_rows(chesscom_objects(n)))),
}


def same(one, other):
    assert (one.facts, one.entries, one.notes) == (other.facts, other.entries, other.notes)


@pytest.mark.parametrize("form", LICHESS)
def test_lichess(form):
    same(read(LICHESS[form](GAMES)), read(exports.lichess_export(GAMES)))


@pytest.mark.parametrize("form", CHESSCOM)
def test_chesscom(form):
    same(read(CHESSCOM[form](GAMES)), read(exports.chesscom_export(GAMES)))


@pytest.mark.parametrize(
    "write",
    [
        LICHESS["a game to a line"],
        LICHESS["tags as columns"],
        *(CHESSCOM[form] for form in ("an archive", "with PGN in cells", "from the player's side")),
    ],
)
def test_ten_times_the_games_cost_about_ten_times_as_much(write):
    assert calls(write(1000)) < 15 * calls(write(100))


@pytest.mark.parametrize(
    ("change", "skip"),
    [
        ({"rated": False}, Skip.CASUAL),
        ({"variant": "chess960"}, Skip.VARIANT),
        ({"speed": "ultraBullet"}, Skip.OTHER_SPEED),
        ({"speed": "correspondence"}, Skip.OTHER_SPEED),
    ],
)
def test_lichess_games_that_do_not_count(change, skip):
    last, *others = lichess_objects(5)
    for text in (
        ndjson([last | change, *others]),
        sheet(list(map(flat, [last | change, *others]))),
    ):
        assert [game.skip for game in read(text).entries[0].games] == [None] * 4 + [skip]


@pytest.mark.parametrize(
    ("change", "skip"),
    [
        ({"rated": False}, Skip.CASUAL),
        ({"rules": "bughouse"}, Skip.VARIANT),
        ({"time_class": "daily", "time_control": "1/86400", "pgn": ""}, Skip.OTHER_SPEED),
    ],
)
def test_chesscom_games_that_do_not_count(change, skip):
    *others, last = chesscom_objects(5)
    games = [*others, last | change]
    rows = list(map(flat, games))
    in_cells = [sheet(rows)] if games[-1]["pgn"] else []
    for text in (json.dumps({"games": games}), sheet(rows, without=("pgn",)), *in_cells):
        assert [game.skip for game in read(text).entries[0].games] == [None] * 4 + [skip]


def test_a_bot_and_an_aborted_game():
    aborted, against_a_bot, *others = lichess_objects(5)
    aborted.pop("winner", None)
    aborted["status"] = "aborted"
    for side in SIDES:
        del aborted["players"][side]["ratingDiff"]
        user = against_a_bot["players"][side]["user"]
        user["title"] = "FM" if user["name"] == "owner" else "BOT"
    games = read(ndjson([aborted, against_a_bot, *others])).entries[0].games
    assert (games[-2].title, games[-1].result) == (BOT, None)


def test_a_download_that_broke_off_says_so():
    found = read(ndjson(lichess_objects(5))[:-30])
    assert len(found.entries[0].games) == 4
    assert found.plain_notes == ("The game on line 5 is left out. It is cut short or damaged.",)


@pytest.mark.parametrize(
    "text",
    [
        '{"games":[]}',
        '{"id": "owner", "perfs": {"blitz": {"games": 138, "rating": 1518}}}',
        '{"players": {"white": [], "black": {"rating": {}}}, "createdAt": 1e999}',
        '{"games":[{"white":' + "[" * 100_000,
        '{"id": ' + "9" * 5000 + "}",
        '{"id":\n' * 1000,
    ],
    ids=lambda text: text[:20],
)
def test_other_json_is_refused(text):
    with pytest.raises(ReadError):
        read(text)


def test_board_games_in_cells():
    games = [pgn_game("Orr, A", other, "1-0", BlackElo=1700) for other in ("Pike, B", "Roe, C")]
    for cells in (games, [each.replace("\n", "\\n") for each in games]):
        text = sheet([{"no": number, "pgn": each} for number, each in enumerate(cells)])
        assert read(text).entries == read("".join(games)).entries


def test_a_sheet_has_the_ratings_that_its_pgn_lacks():
    row = {"Opponent rating": 1480, "Result": "W", "PGN": '[White "A"]\n[Black "B"]\n\n1. e4 1-0'}
    assert games_of(sheet([row, row])) == ["W1480 W1480"]


def test_a_link_to_a_broadcast_is_no_online_game():
    text = "White,Elo,Black,Elo,Result,Link\nA,1500,B,1600,1-0,https://lichess.org/broadcast/x/y/z"
    assert read(text).facts.system is None


def test_links_name_the_system_of_a_sheet_without_own_ratings():
    rows = ((1480, "3+2"), (1500, "10+0"), (1520, "5+3"))
    lines = (f"{rating},W,{clock},https://lichess.org/abcd1234" for rating, clock in rows)
    found = read("\n".join(("Opponent rating,Result,Time control,Link", *lines)))
    assert (found.facts.named_system, found.facts.speed) == ("lichess", "blitz")
    assert [game.skip for game in found.entries[0].games] == [None, Skip.OTHER_SPEED, None]


@pytest.mark.parametrize(
    "name",
    [
        "chesscom-archive.json",
        "lichess-games.ndjson",
        "table-of-lichess-games.csv",
        "table-result-words.csv",
        "table-winner-column.csv",
        "table-with-pgn-column.csv",
        "typed-member-ids.txt",
        "typed-with-a-question.txt",
    ],
)
def test_samples(shared, client, name):
    folder = shared / "samples" / "unread"
    right = json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]
    [player] = post(client, (folder / name).read_bytes(), **right["fields"]).json["players"]
    [check] = right["checks"]
    assert (player["name"], player["rating"]) == (check["name"], check["rating"])
    assert sum(game["counted"] for game in player["games"]) == check["games"]
    assert player["change"] == pytest.approx(check["change"], abs=0.5)


def test_they_are_not_called_pgn(client):
    def read_as(text):
        address = post(client, text).json["players"][0]["url"]
        return client.get(f"/api/v1{address}").json["notes"][0]

    assert read_as(json.dumps(lichess_objects())) == "Read as online games."
    assert read_as(pgn_game("A", "B", "1-0")) == "Read as PGN games."
