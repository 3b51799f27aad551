import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.months import Month
from ratingdesk.ratinglist import files, loading
from ratingdesk.ratinglist.model import ListError
from tests.builders.ratinglist import HEADER, Invented
from tests.ratinglist.lists import MARCH, PEOPLE, combined, one_speed, zipped

WHOLE = combined()


def test_every_figure_is_read(loaded):
    found = {each["id"]: each for each in loaded.everyone()}
    assert len(found) == len(PEOPLE)
    assert found[101] == {
        "id": 101, "name": "Lindqvist, Asa", "fed": "SWE", "sex": "f", "title": None, "born": 2012,
        "inactive": False, "standard": {"rating": 1650, "k": 40},
        "rapid": {"rating": 1700, "k": 20}, "blitz": None,
    }  # fmt: skip
    assert (found[102]["title"], found[107]["standard"], found[110]["born"]) == ("GM", None, None)
    # A missing K is worked out.
    assert (found[109]["standard"]["k"], found[110]["standard"]["k"]) == (40, 20)
    # Their other titles overflow.
    assert (found[111]["standard"], found[111]["born"]) == ({"rating": 1923, "k": 20}, 1974)
    assert (found[112]["standard"], found[112]["inactive"]) == ({"rating": 1924, "k": 40}, True)


def legacy():
    lines = (each._replace(arena_title="@@@@").line().replace("@@@@", "") for each in PEOPLE)
    return "\r\n".join((HEADER.replace("FOA ", ""), *lines))


SAVED = {
    "zipped": zipped(WHOLE),
    "unix": WHOLE.replace("\r\n", "\n"),
    "trimmed": "\n".join(line.rstrip() for line in WHOLE.splitlines()),
    "with a byte order mark": WHOLE.encode("utf-8-sig"),
    "with empty lines": WHOLE.replace("\r\n", "\r\n\r\n"),
    "wider": "\r\n".join(f"{line[:70]}     {line[70:]}" for line in WHOLE.splitlines()),
    "without FOA": legacy(),
    "with players twice": combined(PEOPLE * 2),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_same_list_saved_another_way(host, loaded, way):
    host.load(SAVED[way])
    assert host.everyone() == loaded.everyone()
    assert host.ids("twin") == loaded.ids("twin")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
def test_a_stray_accent(host, encoding):
    host.load(combined([Invented(7, "Peña, José", standard=(1500, 20))]).encode(encoding))
    (found,) = host.search("jose pena").json["players"]
    assert (found["name"], found["standard"]["rating"]) == ("Peña, José", 1500)


@pytest.mark.parametrize("speeds", list(permutations(("standard", "rapid", "blitz"))))
def test_lists_of_one_speed_add_up(host, loaded, speeds):
    for speed in speeds:
        assert host.load(one_speed(speed), None, f"{speed}_mar26frl.txt") == MARCH
    assert host.everyone() == [each for each in loaded.everyone() if each["id"] != 107]


def test_a_speed_that_is_loaded_again_replaces_that_speed_alone(host):
    host.load()
    corrected = [PEOPLE[0]._replace(rapid=(1750, 40))]
    host.load(zipped(one_speed("rapid", people=corrected), "rapid_rating_list.txt"), None, "a.zip")
    asa, joerg = host.everyone()[:2]
    assert (asa["standard"]["rating"], asa["rapid"]["rating"]) == (1650, 1750)
    assert (joerg["rapid"], joerg["blitz"]["rating"]) == (None, 2150)


@pytest.mark.parametrize(("day", "month"), [((2026, 3, 30), 3), ((2026, 3, 31), 4)])
def test_the_combined_list_is_dated_by_its_file_and_says_so(host, day, month):
    said = []
    assert host.load(zipped(WHOLE, day=day), None, say=said.append) == Month(2026, month)
    assert f"taken for 2026-0{month}" in said[0]


def test_a_rating_under_the_floor_is_none_only_since_the_floor_rose(host):
    for month in (Month(2023, 5), MARCH):
        host.load(combined([Invented(7, "Low, Lee", standard=(1200, 40))]), month)
    assert host.lists.search("7", month=Month(2023, 5))[0].for_speed("standard").rating == 1200
    assert host.lists.search("7")[0].for_speed("standard") is None


def test_one_odd_line_is_left_out_and_named(host):
    said = []
    host.load(WHOLE.replace("1900  ", "19x0  "), say=said.append)
    assert len(host.everyone()) == len(PEOPLE) - 1
    assert any("left out" in each and "line 4" in each for each in said)


def damaged():
    data = bytearray(zipped(WHOLE))
    data[200] ^= 0xFF
    return bytes(data)


WRONG = {
    "empty": (b"", "not one of FIDE's lists"),
    "a page": ("<html>Down for maintenance</html>", "not one of FIDE's lists"),
    "XML": (zipped("<playerslist/>", "players_list_xml_foa.xml"), "TXT format"),
    "a cut zip": (zipped(WHOLE)[:-60], "cut short"),
    "a damaged zip": (damaged(), "Download it again"),
    "a cut text": (WHOLE[:-40], "cut short"),
    "a text cut in its last column": (WHOLE[:-5], "cut short"),
    "a header alone": (combined([]), "no players"),
    "shifted": (WHOLE.replace(", ", ",   "), "do not fit the header, the first being line 2"),
    "another month": (one_speed("standard", "APR26"), "says 2026-04, not 2026-03"),
    "no speed": (one_speed("standard"), "--speed"),
}


@pytest.mark.parametrize("fault", WRONG)
def test_a_wrong_file_is_named_and_leaves_the_old_list_whole(host, fault):
    host.load()
    before = {path.name: path.read_bytes() for path in host.lists.folder.iterdir()}
    data, advice = WRONG[fault]
    with pytest.raises(ListError, match=f"^list.txt: .*{advice}"):
        host.load(data)
    assert {path.name: path.read_bytes() for path in host.lists.folder.iterdir()} == before


def test_a_zip_without_a_date_needs_the_month(host):
    with pytest.raises(ListError, match="--month"):
        host.load(zipped(WHOLE, day=(1980, 1, 1)), None)


def test_the_site_answers_from_the_old_list_until_the_new_one_is_whole(host):
    assert host.search("twin").status_code == 404
    host.load()
    during = []
    host.load(combined(PEOPLE[3:4]), say=lambda _: during.append(len(host.ids("twin"))))
    assert (set(during), host.ids("twin")) == ({5}, [104])


def test_one_load_at_a_time_and_a_killed_one_leaves_nothing_for_long(host):
    with loading.workshop(host.lists) as work, pytest.raises(ListError, match="another load"):
        host.load()
    work.mkdir()
    (work / "built.sqlite").write_text("half of it")
    host.load()
    assert not work.exists()


def test_format_1_still_opens(host, loaded):
    shutil.copytree(Path(__file__).with_name("format-1"), host.lists.folder)
    assert host.everyone() == loaded.everyone()
    assert (host.ids("müller"), host.ids("twin", fed="AUS")) == ([102], [107])
    with host.lists.open(MARCH) as held:
        assert [each.id for each in held.by_name("Jörg Müller", "GER", 2313)] == [102]


def test_a_newer_format_or_a_damaged_store_says_what_to_do(host):
    host.load()
    with closing(sqlite3.connect(host.lists.path(MARCH))) as database:
        database.execute("PRAGMA user_version = 99")
    refused = host.search("twin")
    assert (refused.status_code, "newer release" in refused.text) == (503, True)
    with pytest.raises(ListError, match="list drop 2026-03"):
        host.load(one_speed("rapid"), speed="rapid")
    host.lists.path(MARCH).write_text("not a database at all")
    assert "cannot be read" in host.search("twin").text
    host.load()
    assert host.ids("asa") == [101]


@given(
    st.sampled_from([WHOLE.encode(), one_speed("rapid").encode(), zipped(WHOLE)]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3)), max_size=3),
)
def test_any_damage_is_a_list_or_a_clear_error(loaded, data, edits):
    for share, removed, added in edits:
        at = int(share * len(data))
        data = data[:at] + added + data[at + removed :]
    path = loaded.folder / "rapid.txt"
    path.write_bytes(data)
    with suppress(ListError), files.opened(path, MARCH) as file:
        assert {len(values) for values in file.lines} == {15}
