"""A ragged table costs no more than its size, counted in calls and not in seconds."""

import cProfile
import re
from contextlib import suppress

import pytest

from ratingdesk.readers.errors import ReadError, TooLargeError
from ratingdesk.readers.limits import MAX_BYTES, MAX_NAME_LENGTH
from tests.builders import card_pages, events, exports
from tests.readers.inputs import CARD, CROSSTABLE, read

GAME = "1\t4\t30\t\tOne, A\t1480\tSWE\t2\t"
PAIR = "1\tOne\t2000\t*\t1\n2\tTwo\t1900\t0\t*\n"


def crosstable(size):
    return events.crosstable(events.swiss(size, rounds=1)).decode()


def names(size, ending=""):
    return "".join(f"{number}\tName\t1500{ending}\n" for number in range(3, size))


RAGGED = {
    "card": lambda size: GAME + "\t" * size + "x\n1\n" + f"{GAME}\n1\n" * size,
    "card of words": lambda size: GAME + "x\t" * size + "\n" + f"{GAME}w 1\n" * size,
    "crosstable": lambda size: crosstable(size) + "\t" * size + "1w1",
    "wide before the rounds": lambda size: crosstable(size) + "\n9\tX" + "\t1500" * size + "\t1w1",
    "round robin above names": lambda size: PAIR + names(size),
    "round robin above stars": lambda size: PAIR + names(size, "\t*"),
    "rows of headings": lambda size: ("Opponent\tRating\t" * size + "\n") * 20,
    "rows of numbered headings": lambda size: "No.\tName\t1\t2\t3\n" * size,
    "card without tabs": lambda size: RAGGED["card of words"](2 * size).replace("\t", " "),
    "crosstable without tabs": lambda size: RAGGED["wide before the rounds"](size).replace(
        "\t", " "
    ),
    **{
        write.__name__: lambda size, write=write: write(events.swiss(size, rounds=3))
        for write in (
            card_pages.vega_cards,
            card_pages.fide_report,
            card_pages.team_page,
            card_pages.board_pairings,
        )
    },
    "cards of namesakes": lambda size: re.sub("Player[0-9]+", "Ash", RAGGED["fide_report"](size)),
    "mirrored": lambda size: card_pages.mirrored(crosstable(size)),
    "with a starting rank": lambda size: events.with_starting_rank(events.swiss(size, 1)).decode(),
    "page": lambda size: "<table><tr>" + "<td>x" * size + "<tr><td>1<td>Name<td>1w1" * size,
    "round robin below numbers": lambda size: (
        "No.\tName\tRtg\t" + "\t".join(map(str, range(1, size))) + "\n" + PAIR + names(size)
    ),
}


def calls(text):
    with cProfile.Profile() as profile, suppress(ReadError):
        read(text)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("shape", RAGGED)
def test_ten_times_the_table_costs_about_ten_times_as_much(shape):
    assert calls(RAGGED[shape](1000)) < 15 * calls(RAGGED[shape](100))


@pytest.mark.parametrize(("text", "name"), [(CARD, "Tester"), (CROSSTABLE, "One")])
def test_a_long_name_is_cut(text, name):
    assert len(read(text.replace(name, "Long" * 1000)).entries[0].name) == MAX_NAME_LENGTH


@pytest.mark.parametrize(
    "line", ["the quick brown fox, said 12 men; yes " * 20, "Name\tRtg\t" * 99]
)
def test_refusing_megabytes_of_other_text_costs_no_more_than_its_ends(line):
    assert calls(f"{line}\n" * 10_000) < 2 * calls(f"{line}\n" * 2_000)


def test_a_large_table_is_read_whatever_stands_above_it():
    rows = f"1480,W,{'a long note ' * 20}\n" * 5000
    assert len(read(f"Opponent,Result,Notes\n{rows}").entries[0].games) == 5000
    table = crosstable(1000).replace("\tENG", "\tENG\t" + "Club " * 200)
    assert len(read("A long preface\n" * 5000 + table).entries) == 1000


def test_a_table_has_a_limit_on_its_text():
    with pytest.raises(TooLargeError, match="10 MB"):
        read("Opponent,Result,Moves\n" + f"1480,W,{'e4 ' * 1000}\n" * 4000)


def test_too_many_games_are_refused_before_any_is_read():
    game = '[White "A"]\n[Black "B"]\n1-0\n'
    with pytest.raises(TooLargeError, match="150,000 games"):
        read(game * 150_002)
    assert calls(game * 150_002) < calls(game * 1000)


def test_an_online_export_alone_may_pass_the_usual_size():
    moves = b"\n{" + b"x" * (MAX_BYTES // 2000) + b"}\n\n"
    export = exports.lichess_export(2001).replace(b"\n\n[Event ", moves + b"[Event ")
    assert len(export) > MAX_BYTES
    assert len(read(export).entries[0].games) == 2001
    board = events.pgn(events.swiss(500), "1. e4 e5 {" + "x" * 16_000 + "}")
    for too_large in (export.decode(), export * 2, board):
        with pytest.raises(TooLargeError, match="32 MB, or 64 MB"):
            read(too_large)
