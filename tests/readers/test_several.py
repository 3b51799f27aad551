"""Several files as one input."""

import html
import json
import re

import pytest

from ratingdesk.readers import registry, several
from ratingdesk.readers.errors import ContradictionError, ReadError, TooLargeError
from ratingdesk.readers.model import Options
from tests.builders import card_pages, events
from tests.readers.inputs import CARD, LICHESS, TABLE, pgn_game, read
from tests.support import post

UPDATE = "Last update 22.11.2026 19:04:11\n"
CROSSTABLE = f"""Town Open\nDate\t2026/10/30 to 2026/11/02\n{UPDATE}Ranking crosstable
Rk.\t\tName\tRtg\tFED\t1.Rd\t2.Rd\tPts.
1\t\tBirch Bo\t1900\tGER\t4w1\t2b1\t2
2\tFM\tAsh Ann\t2300\tENG\t3b1\t1w0\t1
3\t\tCedar Cy\t1500\tGER\t2w0\t4b½\t0,5
4\t\tDill Di\t1450\tGER\t1b0\t3w½\t0,5
"""
RANK = f"""Town Open\nTime control (Rapid)\t15 min + 10 sec\n{UPDATE}Starting rank
No.\t\tName\tID\tFideID\tFED\tRtg\tsex\tTyp
1\tFM\tAsh, Ann\t0\t9900001\tENG\t2300\tw\t
2\t\tBirch, Bo\t123456\t9900002\tGER\t1900\t\tU18
3\t\tCedar, Cy\t123457\t9900003\tGER\t1500\t\tS65
4\t\tDill, Di\t123458\t9900004\tGER\t1450\tw\tU12
"""
PAIRINGS = f"""Town Open\n{UPDATE}Round 3
Bo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\t\tName\tRtg\tNo.
1\t3\t\tCedar Cy\t1500\t½\t0 - 1\t2\t\tBirch Bo\t1900\t2
2\t4\t\tDill Di\t1450\t½\t1 - 0\t1\tFM\tAsh Ann\t2300\t1
"""
SAVINGS = {
    "text": str.encode,
    "spaces": lambda text: text.replace("\t", " "),
    "csv": lambda text: text.replace("\t", ";").encode("cp1252"),
    "page": lambda text: card_pages.as_page(text).encode(),
}
EVENT = events.open_swiss(8, 3)


def together(*sources):
    return registry.read_first(several.documents(sources, Options()), Options())[1]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("first", SAVINGS)
@pytest.mark.parametrize("second", SAVINGS)
def test_a_crosstable_with_its_starting_rank(first, second, order):
    found = together(*[SAVINGS[first](CROSSTABLE), SAVINGS[second](RANK)][::order])
    assert [(e.number, e.fide_id, e.sex, e.age, len(e.games)) for e in found.entries] == [
        (2, 9900002, None, 17, 2),
        (1, 9900001, "f", None, 2),
        (3, 9900003, None, None, 2),
        (4, 9900004, "f", 11, 2),
    ]
    facts = found.facts
    assert (facts.name, facts.speed, str(facts.month)) == ("Town Open", "rapid", "2026-10")


def test_the_starting_rank_tells_a_national_rating_from_fides():
    rank = RANK.replace("\tRtg\t", "\tRtgI\tRtgN\t").replace("1500\t", "0\t1500\t")
    for rating in ("2300", "1900", "1450"):
        rank = rank.replace(f"{rating}\t", f"{rating}\t1600\t")
    found = read(CROSSTABLE + rank)
    assert (found.entries[2].rating, found.entries[2].national) == (0, 1500)
    assert found.facts.other_systems == ("dwz",)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("gap", ["\t", " "])
def test_saved_pages(shared, order, gap):
    paths = (shared / "samples" / "site" / f"tnr9100101-art{n}.html" for n in ("5-late", "0"))
    texts = [registry.documents(path.read_bytes())[0].text.replace("\t", gap) for path in paths]
    found = together(*texts[::order])
    assert found == read("\n".join(texts[::order]))
    assert found.facts.name == "2026 Westmarch Chess Championships: Championship"
    assert found.facts.time_control.startswith("40/90")
    third, last = found.entries[2], found.entries[-1]
    assert (third.fide_id, third.age, last.fide_id, last.sex) == (990083, 17, 994829830, "f")
    assert all(entry.fide_id for entry in found.entries)


def test_pgn_files():
    first, second = pgn_game("A", "B", "1-0", Round=1), pgn_game("B", "C", "0-1", Round=2)
    found = together(first.strip().encode(), second.encode("utf-16"), first.strip().encode())
    assert [len(entry.games) for entry in found.entries] == [1, 2, 1]


def test_an_accounts_archives():
    def archive(opponent, ended):
        white = {"username": "me", "rating": 1500, "result": "agreed"}
        black = {**white, "username": opponent}
        game = {"white": white, "black": black, "end_time": ended, "rated": True}
        return json.dumps({"games": [{**game, "time_class": "blitz", "rules": "chess"}]})

    found = together(archive("a", 1_780_000_000), archive("b", 1_783_000_000))
    assert [(entry.name, len(entry.games)) for entry in found.entries] == [("me", 2)]


def test_team_pages():
    parts = [card_pages.team_page(EVENT, team) for team in (slice(4), slice(4, 8))]
    found = together(parts[0], card_pages.as_page(parts[1]))
    assert found.entries == read(card_pages.team_page(EVENT)).entries


def test_a_leagues_rounds():
    top, *rounds = card_pages.board_pairings(EVENT).split("Round ")
    found = together(*(f"{top}Round {each}" for each in reversed(rounds)))
    whole = read(card_pages.board_pairings(EVENT))
    assert {e.name: e.games for e in found.entries} == {e.name: e.games for e in whole.entries}


@pytest.mark.parametrize(
    ("sources", "cause"),
    [
        ((CROSSTABLE, RANK.replace("Town Open", "Town Blitz")), "two events"),
        ((CROSSTABLE, RANK.replace(",", "son,")), "File 2 does not go"),
        ((CROSSTABLE, CROSSTABLE.replace("Ranking", "Final")), "File 2 does not go"),
        ((CROSSTABLE, PAIRINGS), "File 2 does not go"),
        ((CROSSTABLE, LICHESS), "File 2 does not go"),
        ((CROSSTABLE, TABLE), "File 2 does not go"),
        ((CROSSTABLE, CARD.replace("Test Open", "Town Open")), "File 2 does not go"),
        ((LICHESS, pgn_game("A", "B", "1-0")), "File 2 does not go"),
    ],
)
def test_files_that_do_not_belong_together(sources, cause):
    with pytest.raises(ContradictionError, match=cause):
        together(*sources)


@pytest.mark.parametrize("odd", [b"", b"%PDF-1.4", b"Dear all, see you on Friday"])
def test_a_faulty_file_is_named(odd):
    with pytest.raises(ReadError, match="File 2: "):
        together(CROSSTABLE, odd)


def test_the_limit_on_files():
    with pytest.raises(TooLargeError, match="60 files"):
        together(*[CROSSTABLE] * 61)


def test_through_the_site(client):
    files = [CROSSTABLE.encode(), RANK.encode("utf-16")]
    answer = post(client, files).json
    birch = answer["players"][0]
    # Under 18, so K is 40. Gaps of 400 up and down expect 1 of the two wins.
    assert (birch["fide_id"], birch["k"], birch["change"]) == (9900002, 40, 40)
    page = post(client, files, "/import").text
    box = re.search(r'(?s)<textarea id="text"[^>]*>(.*?)</textarea>', page)
    assert post(client, html.unescape(box[1])).json == answer
    refused = post(client, [*files, TABLE.encode()])
    assert refused.json["errors"]["file"][0].startswith("File 3 does not go")
