"""Start numbers, FIDE ids and sexes, wherever an input states them."""

import pytest

from tests.readers import inputs

START = (
    "No.\t\tName\tID\tFideID\tFED\tRtg\tsex\n"
    "1\tIM\tOne, Ann\t77001\t1700111\tSWE\t2400\tw\n"
    "2\t\tTwo, Bo\t77002\t1500222\tNOR\t2100\t\n"
    "3\t\tThree, Cy\t77003\t\tFIN\t1900\t\n"
    "4\t\tFour, Di\t77004\t1400444\tDEN\t1800\tw\n"
)
BY_RANK = (
    "Rk.\t\tName\tFED\t1.Rd\t2.Rd\tPts.\n"
    "1\t\tThree Cy\tFIN\t3b1\t2w1\t2\n"
    "2\t\tTwo Bo\tNOR\t4w1\t1b0\t1\n"
    "3\tIM\tOne Ann\tSWE\t1w0\t4b1\t1\n"
    "4\t\tFour Di\tDEN\t2b0\t3w0\t0\n"
)


def identities(text):
    return [(each.number, each.fide_id, each.sex) for each in inputs.read(text).entries]


def numbers(text):
    return [each.number for each in inputs.read(text).entries]


def test_trf():
    text = "\n".join(
        f"001 {number:4} {sex}    {name:33} 1800 ENG {fide_id:>11} 1990/01/01  0.5    1{game}"
        for number, sex, name, fide_id, game in (
            (7, "w", "One, Ann", "400123", "     9 w ="),
            (9, " ", "Two, Bo", "0", "     7 b ="),
        )
    )
    assert identities(text) == [(7, 400123, "f"), (9, None, None)]


def test_pgn():
    game = inputs.pgn_game("One", "Two", "1-0", WhiteFideId="0400123", BlackFideId="?")
    assert identities(game) == [(None, 400123, None), (None, None, None)]


def test_a_starting_rank_numbers_a_crosstable_that_is_by_rank():
    assert identities(START + BY_RANK) == [
        (3, None, None), (2, 1500222, None), (1, 1700111, "f"), (4, 1400444, "f"),
    ]  # fmt: skip


def test_without_tabs_a_national_id_is_not_taken_for_fides():
    found = identities((START + BY_RANK).replace("\t", " "))
    assert [each[:2] for each in found] == [(3, None), (2, 1500222), (1, 1700111), (4, 1400444)]


@pytest.mark.parametrize("separator", ["\t", " "])
def test_a_rank_is_no_start_number(separator):
    assert numbers(inputs.CROSSTABLE.replace("\t", separator)) == [None] * 4
    seeded = inputs.CROSSTABLE.replace("Rk.", "No.").replace("\t\tThree", "3\t\tThree")
    assert numbers(seeded.replace("\t", separator)) == [1, 2, 3, 4]
    assert numbers(seeded.replace("2400", "1500").replace("\t", separator)) == [None] * 4


@pytest.mark.parametrize("label", ["Fide-ID", "Código FIDE", "код FIDE"])
@pytest.mark.parametrize("separator", ["\t", " "])
def test_card(label, separator):
    labels, values = list(inputs.CARD_LABELS), list(inputs.CARD_VALUES)
    labels[-1:-1], values[-1:-1] = ["Ident-Number", label], ["55001", "1700111"]
    labels[1:1], values[1:1] = ["Title"], ["WFM"]
    (entry,) = inputs.read(inputs.card(labels, values).replace("\t", separator)).entries
    assert (entry.number, entry.fide_id, entry.title, entry.born) == (12, 1700111, "WFM", 2010)


@pytest.mark.parametrize("written", ["1700111", "1700111.0", '"1,700,111"'])
def test_sheets(written):
    pairs = f"White,White Elo,White FIDE ID,Black,Black Elo,Result\nAnn,1800,{written},Bo,1700,1-0"
    assert identities(pairs) == [(None, 1700111, None), (None, None, None)]
    heading = "Player,FIDE ID,Sex,My rating,Opponent,Opponent rating,Result"
    own = f"{heading}\nAnn,{written},F,1800,Bo,1700,W"
    assert identities(own) == [(None, 1700111, "f")]


def test_an_opponents_id_is_not_the_players():
    sheet = "Player,My rating,Opponent,FIDE ID,Opponent rating,Result\nAnn,1800,Bo,1700111,1700,W"
    assert identities(sheet) == [(None, None, None)]
