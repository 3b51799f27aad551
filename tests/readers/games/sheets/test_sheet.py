import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.games import Skip
from ratingdesk.readers.errors import ReadError, TooLargeError
from tests.readers.inputs import TABLE, games_of, read


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TABLE, "W1480 D1822 B L0"),
        ("Opponent,Result\n-,-\n1480,1", "W1480"),
        ("Opponent,Result\n1480,+\n1500,-", "W1480 L1500"),
        ("My season\n\nopponent;result\n1480;1\n1822;0,5\n;\nTotal;1,5", "W1480 D1822"),
        ("Opponent,Result\nOrr (1480),W\nPike (unr.),L\n1822 (FIDE),D", "W1480 L0 D1822"),
        ("Opponent;Farbe;Result\n1480;Schwarz;0:1\n1500;Weiß;½ - 0", "W1480 D1500"),
        ("Rival,Color,Resultado\n1480,B,1-0\n1500,N,1-0", "W1480 L1500"),
        ("Result,Opponent Elo,Points\nloss,1480,3", "L1480"),
        ("Opponent\tColour\tResult\n1480\tBlack\t0-1\n1500\tw\t", "W1480 ?1500"),
        ('Opponent,Result,Notes\n"1,480",W,"a long\nnote"\n1500,L,', "W1480 L1500"),
    ],
)
def test_own_tables(text, expected):
    assert (read(text).facts.kind, games_of(text)) == ("table", [expected])


def test_own_rating_k_and_national_columns():
    entry = read("My rating,K,Opponent rating,National,Result\n1650,0,0,1300,W").entries[0]
    assert (entry.rating, entry.k, entry.games[0].skip) == (1650, None, Skip.NATIONAL)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Opponent,Result\n1480,1-0", 2),
        ("Opponent,Result\n1480,0,5", 2),
        ("Opponent,Result\n1480,-", 2),
        ("Opponent,Result\n1480,W\n1500,2026-01-02", 3),
        ("Opponent,Result\n1480,W\n15OO,W", 3),
        ("White Elo,Black Elo,Result\n1480,1500,1", 1),
    ],
)
def test_doubts_name_the_line(text, line):
    with pytest.raises(ReadError, match=f"Line {line}:"):
        read(text)


@given(
    st.lists(st.tuples(st.integers(100, 3000), st.sampled_from("WDL")), min_size=1, max_size=9),
    st.sampled_from(",;\t|"),
)
def test_written_tables_read_back(games, mark):
    text = "\n".join(mark.join(map(str, row)) for row in [("Opponent", "Result"), *games])
    assert games_of(text) == [" ".join(f"{result}{rating}" for rating, result in games)]


def test_the_first_sheet_with_games_is_read():
    book = openpyxl.Workbook()
    book.active["A1"] = "Notes"
    sheet = book.create_sheet()
    sheet["B3"], sheet["C3"], sheet["B4"], sheet["C4"] = "Opponent", "Result", 1480, 0.5
    assert games_of(saved(book)) == ["D1480"]
    assert "sheet 2" in read(saved(book)).plain_notes[0]


def test_a_stray_cell_in_the_far_corner_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    with pytest.raises(TooLargeError, match="cells"):
        read(saved(book))


def test_a_workbook_that_unpacks_too_far():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(101 * 1024 * 1024))
    with pytest.raises(TooLargeError, match="100 MB"):
        read(file.getvalue())


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04broken", b"\xd0\xcf\x11\xe0" + bytes(600), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
)
def test_other_files_are_refused(data):
    with pytest.raises(ReadError, match="spreadsheet"):
        read(data)
