"""Names in the code pages of Central Europe, Greece and Turkey."""

import pytest

from tests.builders.card_pages import as_page
from tests.readers.inputs import games_of, read

NAMES = {
    "czech": ("cp1250", "Dvořák, Jiří", "Růžička, Zdeněk"),
    "polish": ("cp1250", "Wiśniewski, Łukasz", "Dąbrowska, Małgorzata"),
    "greek": ("cp1253", "Παπαδάκης, Γιώργος", "Νικολάου, Ελένη"),
    "turkish": ("cp1254", "Yıldız, Çağrı", "Şahin, İbrahim"),
}


def table(first, second):
    return f"No.\tName\tRtg\t1.Rd\n1\t{first}\t1900\t2w1\n2\t{second}\t1800\t1b0"


@pytest.mark.parametrize("language", NAMES)
def test_names_survive(language):
    encoding, *names = NAMES[language]
    assert [entry.name for entry in read(table(*names).encode(encoding)).entries] == names


@pytest.mark.parametrize(
    ("declared", "actual", "name"),
    [
        ("iso-8859-2", "iso-8859-2", "Śliwa, Bogdan"),
        ("windows-1257", "cp1257", "Bērziņš, Jānis"),
        ("windows-1252", "cp1252", "Cantù, Nicolò"),
        ("iso-8859-1", "cp1252", "Šimon, Žan"),
        ("windows-1250", "utf-8", "Śliwa, Bogdan"),
        ("windows-1250", "utf-16", "Śliwa, Bogdan"),
        ("windows-9", "cp1252", "Müller, Jörg"),
    ],
)
def test_a_page_declares_its_code_page(declared, actual, name):
    page = as_page(table(name, "Ash, A")).replace("<table>", f'<meta charset="{declared}"><table>')
    assert read(page.encode(actual)).entries[0].name == name


def test_a_byte_that_the_declared_code_page_lacks_loses_no_row():
    page = as_page(table("Aš, A", "Bo, B")).replace("<table>", "<meta charset=windows-1250><table>")
    assert games_of(page.encode("cp1250").replace(b", A", b", A\x81")) == ["W1800", "L1900"]


def test_a_half_in_a_file_that_is_taken_for_czech():
    text = table(*NAMES["czech"][1:]).encode("cp1250")
    assert games_of(text.replace(b"w1", b"w\xbd").replace(b"b0", b"b\xbd")) == ["D1800", "D1900"]
