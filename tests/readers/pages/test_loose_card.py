import re

import pytest

from ratingdesk.readers.errors import AmbiguousError
from tests.readers.inputs import CARD, CARD_GAMES, CARD_ROWS, card, games_of, read

SPACINGS = {
    "one space": lambda text: text.replace("\t", " "),
    "four spaces": lambda text: text.replace("\t", "    "),
    "collapsed": lambda text: re.sub("[\t ]+", " ", text),
    "lined up": lambda text: text.expandtabs(8),
    "empty cells lost": lambda text: re.sub("\t+", "\t", text),
}
RUSSIAN = card(
    ("Имя", "Стартовое место", "Нац.рейтинг", "Междун. рейтинг", "Рейтинговый перфоманс", "Очки"),
    ("Иванова Мария", "8", "1180", "1520", "1607", "1,5"),
    "Тур\tBo.\tСт.ном.\t\tИмя\tРейт.\tФЕД.\tКлуб/Город\tОчки\tРез.\n"
    "1\t8\t30\t\tПетров Иван\t1437\tRUS\tШкола 1514\t5,0\tw 1\n"
    "2\t6\t2\tWFM\tЛи Ян\t2048\tRUS\t\t2,5\ts ½\n",
)


@pytest.mark.parametrize("spacing", SPACINGS)
@pytest.mark.parametrize(
    ("text", "name", "rating", "games"),
    [(CARD, "Tester, Åsa", 1650, CARD_GAMES), (RUSSIAN, "Иванова Мария", 1520, "W1437 D2048")],
    ids=["english", "russian"],
)
def test_a_card_without_its_tabs(spacing, text, name, rating, games):
    spaced = SPACINGS[spacing](text)
    assert games_of(spaced) == [games]
    assert (read(spaced).entries[0].name, read(spaced).entries[0].rating) == (name, rating)


def test_the_rating_before_the_name():
    text = "Rd.\tSNo\tRtg\tName\tFED\tRes.\n1\t30\t1480\tOne\tSWE\tw 1\n2\t3\t1822\tTwo\tNOR\ts 0"
    assert games_of(text) == ["W1480 L1822"]


@pytest.mark.parametrize("gap", ["\t", " "])
@pytest.mark.parametrize(
    "endings",
    [("Res.", "1", "0"), ("Res.\tPts.", "1\t0", "0\t1"), ("Pts.\tRes.", "0\t1", "1\t0")],
)
def test_the_opponents_points_are_not_the_result(gap, endings):
    starts = ("Rd.\tBo.\tSNo\t\tName\tRtg\tFED", "1\t1\t8\t\tOne\t1480\tSWE")
    rows = zip((*starts, "2\t3\t2\t\tTwo\t1822\tNOR"), endings, strict=True)
    assert games_of("\n".join(map("\t".join, rows)).replace("\t", gap)) == ["W1480 L1822"]


def test_the_result_before_the_name():
    text = "Rd.\tRes.\tSNo\tName\tRtg\tPts.\n1\tw 1\t8\tOne\t1480\t0\n2\ts 0\t2\tTwo\t1822\t1"
    assert games_of(text) == ["W1480 L1822"]


def test_two_cards_are_not_read_as_one():
    with pytest.raises(AmbiguousError, match="second card"):
        read((CARD + CARD_ROWS).replace("\t", " "))


@pytest.mark.parametrize(("first", "second"), [("w 1", "s 0"), ("1", "0"), ("\n1", "\n0")])
def test_the_rating_before_the_name_without_tabs(first, second):
    rows = f"1 30 1480 One, A SWE {first}\n2 3 1822 Two, B NOR {second}\n"
    assert games_of(f"Rd. SNo Rtg Name FED Res.\n{rows}") == ["W1480 L1822"]


def with_clubs(points, first, last):
    rows = f"1 4 30 One, A 1480 SWE {first}\n2 2 3 Two, B 1822 NOR {last}\n"
    header = f"Name Tester, A\nStarting rank 12\nRating 1650\nPoints {points}\n" if points else ""
    return f"{header}Rd. Bo. SNo Name Rtg FED Club/City Pts. Res.\n{rows}"


@pytest.mark.parametrize(
    ("points", "first", "last", "games"),
    [
        (1, "Malmö 0 1", "Oslo 2 1", "W1480 ?1822"),
        (2, "Malmö 3 0 1", "Oslo 1 1", "W1480 W1822"),
        (None, "Malmö 0 w 1", "Oslo 2 1", "W1480 ?1822"),
        (None, "Malmö 0 1", "Oslo 64 0", "W1480 ?1822"),
        (None, "Malmö 0 1", "Oslo 2 0", "W1480 L1822"),
    ],
)
def test_a_club_that_ends_in_a_digit(points, first, last, games):
    assert games_of(with_clubs(points, first, last)) == [games]


def test_numbered_clubs_leave_the_last_round_in_doubt():
    with pytest.raises(AmbiguousError, match="cannot tell the result"):
        read(with_clubs(None, "Malmö 3 0 1", "Oslo 2 1"))
