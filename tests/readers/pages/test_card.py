import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.games import Skip
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ReadError
from tests.readers.inputs import CARD, CARD_GAMES, CARD_ROWS, CARD_VALUES, card, games_of, read

UNKNOWN_LABELS = [f"{letter}ব" + " +/-" * (letter == "f") for letter in "abcdefghij"]
WITH_K = "Rd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.\tK\trtg+/-\n"


def test_the_card():
    reading = read(CARD)
    entry = reading.entries[0]
    assert (reading.facts.kind, str(reading.facts.month), games_of(CARD)) == (
        "card",
        "2026-11",
        [CARD_GAMES],
    )
    assert (entry.name, entry.rating, entry.born, entry.federation) == (
        "Tester, Åsa",
        1650,
        2010,
        "SWE",
    )
    assert (entry.printed_change, entry.printed_performance) == (20.4, 1844)
    assert (entry.games[1].title, entry.games[1].federation, entry.games[3].skip) == (
        "FM",
        "NOR",
        Skip.NATIONAL,
    )


def test_any_language_by_shape():
    rows = "ক\tখ\tগ\t\tঘ\tঙ\tচ\tছ\tজ\tঝ\n" + CARD_ROWS.partition("\n")[2]
    found, english = read(card(UNKNOWN_LABELS, rows=rows)).entries[0], read(CARD).entries[0]
    assert found == english


def test_no_points_is_not_a_rating_of_zero():
    values = ("Tester", "120", "1590", "1650", "700", "0", "140", "SWE")
    text = card(
        [*UNKNOWN_LABELS[:5], *UNKNOWN_LABELS[6:9]], values, "1\t4\t30\t\tOne\t1500\tSWE\t2\tw 0"
    )
    assert read(text).entries[0].rating == 1650


def test_the_whole_page_by_select_all():
    menus = "Home\nServertime 01.02.2027 10:00:00\nLists\tStarting rank, Statistics"
    assert read(f"{menus}\n{CARD}\nServer © 2006-2026") == read(CARD)


def test_a_k_of_zero_is_missing():
    assert read(WITH_K + "1\t1\t5\t\tOne\t1568\tKEN\t3\t\n0\n0\t0,00").entries[0].k is None


def test_a_game_that_the_card_does_not_rate_is_national():
    rows = "1\t1\t5\t\tOne\t1568\tKEN\t3\t\n0\n20\t-14,80\n2\t1\t6\t\tTwo\t1500\tKEN\t3\t\n1\n"
    entry = read(WITH_K + rows).entries[0]
    assert (entry.k, entry.printed_change, [g.skip for g in entry.games]) == (
        20,
        -14.8,
        [None, Skip.NATIONAL],
    )


def test_a_team_card_has_the_board_last():
    text = (
        "Rd.\tSNo\t\tName\tRtg\tFED\tRp\tPts.\tRes.\tBo.\n1\t5\tGM\tOne\t2568\tKEN\t2600\t3\ts 0\t1"
    )
    assert games_of(text) == ["L2568"]


def test_an_unrated_player():
    assert read(card(values=(*CARD_VALUES[:3], "0", *CARD_VALUES[4:]))).entries[0].rating == 0


def test_rows_missing_at_the_end_show_in_the_points():
    assert Code.POINTS_DIFFER in read(CARD[: CARD.index("5\t2\t7")]).codes


@pytest.mark.parametrize(
    "text", [CARD[: CARD.index("\t0\tFIN")], CARD.replace("\n½\n", "\n7\n"), CARD + CARD]
)
def test_a_damaged_card_names_the_line(text):
    with pytest.raises(ReadError, match=r"Line \d+"):
        read(text)


@given(
    st.lists(
        st.tuples(st.integers(1400, 2800), st.sampled_from(["W1", "D½", "L0"])),
        min_size=1,
        max_size=11,
    ),
    st.sampled_from(["\n{}", "w {}", "{}"]),
)
def test_written_cards_read_back(games, layout):
    rows = [
        f"{n}\t1\t9\t\tSome One\t{r}\t0\tSWE\t1\t{layout.format(s[1])}"
        for n, (r, s) in enumerate(games, 1)
    ]
    text = "\n".join([CARD_ROWS.partition("\n")[0], *rows])
    assert games_of(text) == [" ".join(f"{s[0]}{r}" for r, s in games)]


def test_german_labels_and_a_footnote():
    labels = ("Name", "Startrang", "Elo national", "Elo intnational", "Eloperformance")
    rows = WITH_K + "1\t1\t5\t\tOne\t1200 *)\tGER\t3\t\n1\n20\t1,60 *)"
    entry = read(card(labels, CARD_VALUES[:5], rows)).entries[0]
    assert (entry.rating, entry.games[0].opponent, entry.printed_change) == (1650, 1200, 1.6)
