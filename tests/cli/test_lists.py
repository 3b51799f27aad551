"""`ratingdesk list`, with a stand-in for FIDE's folder."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ratingdesk import cli
from ratingdesk.ratinglist import download
from ratingdesk.settings import Settings
from tests.ratinglist.lists import combined, one_speed, zipped

LIST = zipped(combined())


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, headers = self.server.files.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        if "Stall" in headers:
            self.rfile.read()

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.files = {}
        monkeypatch.setenv("RATINGDESK_FIDE_DOWNLOADS", f"http://127.0.0.1:{server.server_port}/d")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield lambda name, body, status=200, headers=None: server.files.update(
            {f"/d/{name}": (status, body, headers or {})}
        )
        server.shutdown()


@pytest.fixture
def run(host, monkeypatch, capsys):
    monkeypatch.setenv("RATINGDESK_DATA", str(host.lists.folder))

    def command(*words):
        monkeypatch.setattr("sys.argv", ["ratingdesk", "list", *map(str, words)])
        cli.main()
        return capsys.readouterr()

    return command


def test_load_show_and_drop(host, run):
    path = host.folder / "players_list.zip"
    path.write_bytes(LIST)
    assert "list update" in run("show").out
    done = run("load", path)
    assert done.out.startswith("Loaded 2026-03: 13 players; standard, rapid, blitz")
    assert "Read 13 players" in done.err
    run("load", path, "--month", "2026-04")
    assert [line[:7] for line in run("show").out.splitlines()[1:]] == ["2026-03", "2026-04"]
    run("drop", "2026-04")
    assert host.search("asa").json["month"] == "2026-03"
    with pytest.raises(SystemExit, match="no list of 2026-04"):
        run("drop", "2026-04")
    with pytest.raises(SystemExit, match=r"absent\.zip: No such file"):
        run("load", host.folder / "absent.zip")


@pytest.mark.parametrize("month", ["2026-13", "March", "2026", "26-03"])
def test_a_wrong_month(run, capsys, month):
    with pytest.raises(SystemExit):
        run("drop", month)
    assert "like 2026-09" in capsys.readouterr().err


def test_update_follows_a_redirect(host, loaded, run, serve):
    serve("players_list.zip", b"", 302, {"Location": "/d/moved.zip"})
    serve("moved.zip", LIST)
    run("update")
    assert host.everyone() == loaded.everyone()


def test_a_past_month_is_one_file_a_speed_and_loads_whole_or_not_at_all(host, loaded, run, serve):
    for speed in ("standard", "rapid", "blitz"):
        serve(f"{speed}_mar26frl.zip", zipped(one_speed(speed), f"{speed}_mar26frl.txt"))
    run("update", "--month", "2026-03")
    assert host.everyone() == [each for each in loaded.everyone() if each["id"] != 107]
    run("drop", "2026-03")
    serve("blitz_mar26frl.zip", LIST[:100])
    with pytest.raises(SystemExit, match=r"blitz_mar26frl\.zip: it is cut short"):
        run("update", "--month", "2026-03")
    assert host.lists.months == []


def test_this_month_may_be_in_the_combined_list_alone(run, serve):
    serve("players_list.zip", zipped(combined(), day=(2026, 12, 3)))
    assert "Loaded 2026-12" in run("update", "--month", "2026-12").out
    with pytest.raises(SystemExit, match="has no list of 2027-01"):
        run("update", "--month", "2027-01")


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        ((LIST[:300], 200, {"Content-Length": len(LIST)}), "cut short"),
        ((LIST[:300], 200, {"Content-Length": len(LIST), "Stall": 1}), "timed out"),
        ((b"<html>Maintenance</html>",), "not one of FIDE's lists"),
        ((b"", 503), "answered 503"),
        ((b"", 404), "has no list"),
        ((b"", 302, {"Location": "/d/players_list.zip"}), "redirects"),
        ((bytes(2_000_001),), "over 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download_leaves_the_old_list(host, run, serve, monkeypatch, reply, advice):
    monkeypatch.setattr(download, "SILENT_SECONDS", 0.5 if advice == "timed out" else 60)
    monkeypatch.setattr(download, "MOST_BYTES", 2_000_000)
    host.load()
    serve("players_list.zip", *reply)
    with pytest.raises(SystemExit, match=f"{advice}.*Nothing was changed"):
        run("update")
    assert host.ids("asa") == [101]


def test_the_suite_can_reach_neither_fide_nor_the_users_lists(run):
    assert os.environ["RATINGDESK_FIDE_DOWNLOADS"].startswith("http://127.0.0.1:")
    assert Settings().data_folder.name != "ratingdesk"
    with pytest.raises(SystemExit, match="failed"):
        run("update")
