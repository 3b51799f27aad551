"""`ratingdesk list`, with a stand-in for FIDE's folder."""

import os

import pytest

from calculators.months import Month
from ratingdesk import cli
from ratingdesk.ratinglist import download
from ratingdesk.settings import Settings
from tests.builders.downloads import downloads
from tests.ratinglist.lists import PEOPLE, combined, one_speed, zipped

LIST = zipped(combined())


@pytest.fixture
def fide(monkeypatch):
    with downloads() as folder:
        monkeypatch.setenv("RATINGDESK_FIDE_DOWNLOADS", folder.url)
        yield folder


@pytest.fixture
def serve(fide):
    return fide.put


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


@pytest.mark.parametrize("reply", [(b"", 403), (b"<html>Denied</html>",), (b"", 404)])
def test_a_refusal_says_how_to_do_without_the_download(run, serve, reply):
    serve("players_list.zip", *reply)
    with pytest.raises(SystemExit, match=r"FIDE's terms.*at home.*ratingdesk list load"):
        run("update")


@pytest.mark.parametrize("scheme", ["socks", "socks4", "socks5"])
def test_a_proxy_that_cannot_be_used_is_named(run, fide, monkeypatch, scheme):
    monkeypatch.setenv("all_proxy", f"{scheme}://127.0.0.1:{fide.server_port}")
    with pytest.raises(SystemExit, match="list load"):
        run("update")


def test_the_newest_list_is_not_downloaded_again(host, run, fide):
    fide.put("players_list.zip", LIST, headers={"Last-Modified": "Thu, 05 Mar 2026 01:00:00 GMT"})
    run("update")
    fide.asked.clear()
    assert "Nothing to do" in run("update").out
    assert fide.asked == ["HEAD /d/players_list.zip"]
    corrected = zipped(combined(PEOPLE[1:]))
    fide.put("players_list.zip", corrected, headers={"Last-Modified": "Fri, 06 Mar 2026 01:00:00"})
    assert "Loaded 2026-03: 12 players" in run("update").out


def test_without_a_date_it_is_downloaded_but_not_loaded_again(host, run, serve):
    serve("players_list.zip", LIST)
    run("update")
    stored = host.lists.path(host.lists.months[0]).stat().st_ino
    assert "Nothing to do" in run("update").out
    assert host.lists.path(host.lists.months[0]).stat().st_ino == stored


def test_update_replaces_a_list_that_was_damaged_or_dropped(host, run, serve):
    serve("players_list.zip", LIST, headers={"ETag": '"1"'})
    run("update")
    path = host.lists.path(host.lists.months[0])
    path.write_bytes(path.read_bytes().replace(b"Lindqvist", b"Lindqvisx"))
    assert "Loaded" in run("update").out
    run("drop", "2026-03")
    assert "Loaded" in run("update").out


EARLIER = [each._replace(standard=(1500, 20)) for each in PEOPLE]


@pytest.mark.parametrize(
    ("day", "header", "people", "month"),
    [
        ((2026, 3, 29), "APR26", PEOPLE, "2026-04"),  # three days early
        ((2026, 3, 31), "MAR26", PEOPLE, "2026-03"),  # corrected on the last day
        ((1980, 1, 1), "MAR26", PEOPLE, "2026-03"),
        ((2026, 3, 31), "MAR26", EARLIER, "2026-04"),  # the standard list is not yet replaced
        ((2026, 3, 20), "APR26", EARLIER, "2026-03"),  # only the standard list is
    ],
)
def test_the_standard_lists_header_names_the_month(run, serve, day, header, people, month):
    serve("players_list.zip", zipped(combined(), day=day))
    serve("standard_rating_list.zip", zipped(one_speed("standard", header, people), "a.txt"))
    assert f"Loaded {month}: 13 players" in run("update").out


def test_other_ratings_are_not_taken_for_the_same_month(run, serve):
    serve("players_list.zip", zipped(combined(), day=(2026, 3, 29)))
    serve("standard_rating_list.zip", zipped(one_speed("standard", "MAR26", EARLIER), "a.txt"))
    with pytest.raises(SystemExit, match="changing lists"):
        run("update")


@pytest.mark.parametrize(("month", "is_current"), [("2026-11", 0), ("2026-12", 1), ("2027-01", 1)])
def test_an_old_list_is_said_to_be_out_of_date(host, run, month, is_current):
    host.load()
    host.load(month=Month.parse(month))
    assert ("out of date" not in run("show").out) == is_current
    status = host.client.get("/api/v1/status").json
    assert (status["list_month"], status["list_is_current"]) == (month, is_current)


def test_the_suite_can_reach_neither_fide_nor_the_users_lists(run):
    assert os.environ["RATINGDESK_FIDE_DOWNLOADS"].startswith("http://127.0.0.1:")
    assert Settings().data_folder.name != "ratingdesk"
    with pytest.raises(SystemExit, match="failed"):
        run("update")
