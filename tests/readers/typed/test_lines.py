import cProfile
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ratingdesk.forms.games import MAX_GAMES
from ratingdesk.notes import Code
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.limits import MAX_TYPED_CHARACTERS
from tests.readers.inputs import games_of, read

HERE = Path(__file__).parent
LANGUAGE_FILES = sorted((HERE / "languages").glob("*.txt"))
LABELLED = [
    line.replace("⏎", "\n").rsplit(" => ", 1)
    for file in (HERE / "lines.txt", HERE / "doubtful.txt", *LANGUAGE_FILES)
    for line in file.read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("# ")
]


@pytest.mark.parametrize(("text", "expected"), [case for case in LABELLED if case[1] != "refuse"])
def test_a_line_is_understood(text, expected):
    rating = read(text).entries[0].rating
    own = [] if rating is None else [f"@{rating}"]
    assert " ".join(own + games_of(text)) == expected


@pytest.mark.parametrize("text", [text for text, expected in LABELLED if expected == "refuse"])
def test_a_line_is_refused(text):
    with pytest.raises(ReadError):
        read(text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("almost beat a 1900", "what “almost” means"),
        ("1480 W (Kampflosigkeit)", "what “Kampflosigkeit” means"),
        ("a 1900 won", "who won"),
        ("1480 1-0", "your colour"),
        ("drew 1480 by forfeit", "two different results"),
        ("Sam lost to a 1500", "second player"),
        ("500g mince", "what “g” means"),
    ],
)
def test_a_refusal_quotes_the_line_and_names_the_cause(line, cause):
    with pytest.raises(ReadError) as refusal:
        read(f"I beat a 1600\n{line}")
    assert f"Line 2: We cannot read “{line}”." in refusal.value.message
    assert cause in refusal.value.message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Smith 2015\n1480 W", "Smith 2015"),
        ("[14:32] Tom: 1480 W\n[16:33] Tom: messed up\n[18:33] Tom: 1900 L", "messed up"),
    ],
)
def test_a_line_passed_over_that_may_be_a_game_is_named(text, line):
    assert read(text).plain_notes == (f"“{line}” is not counted as a game.",)


def test_a_word_taken_for_a_name_is_remarked_on():
    assert read("1480 W (Smith)").codes == (Code.WORDS_AS_NAMES,)
    assert read("Smith 1480 W").codes == ()


def calls(text):
    with cProfile.Profile() as profile, suppress(ReadError):
        read(text)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize(
    "part", ["1480 W ", "beat a 1480, ", "1480 won, ", "1480 W ff, ", "Smith ", "1480, ", "bye\n"]
)
def test_ten_times_the_text_costs_about_ten_times_as_much(part):
    assert calls(f"beat {part * 1000}?") < 15 * calls(f"beat {part * 100}?")
    assert calls(part * 1000) < 15 * calls(part * 100)


@pytest.mark.parametrize(
    "line",
    [
        "[12/03/2026, 14:32:11] Tom Baker: in round 3 I beat John Smith ({}) with white",
        "Runde 3: Ich habe gegen Hans Müller ({}) mit Schwarz gewonnen",
        "Тур 3: выиграл у Иванова ({}) белыми",
    ],
)
def test_a_full_page_of_wordy_games_fits(line):
    text = "\n".join(map(line.format, range(1400, 1400 + MAX_GAMES)))
    assert len(read(text).entries[0].games) == MAX_GAMES


def test_the_limit_is_named():
    at_the_limit = ("1480 W".ljust(99) + "\n") * (MAX_TYPED_CHARACTERS // 100)
    assert len(read(at_the_limit).entries[0].games) == 500
    with pytest.raises(ReadError, match="typed lines stop at 50 kB"):
        read(at_the_limit + "B")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("W1480 D1822", "W1480 D1822"),
        ("1480 W, 1822 D, 1500 W, 1600W", "W1480 D1822 W1500 W1600"),
        ("1, Smith, 1480 W\n2, Jones, 1500 W", "W1480 W1500"),
        ("1480 win, 1822 draw", "W1480 D1822"),
        ("2. O'Neil 1822 =\n3. bye", "D1822 B"),
        ("1480 ½, 1500 0.5, 1600 0,5, 1700 1/2", "D1480 D1500 D1600 D1700"),
        ("1,1480,1\n2,1500,0", "W1480 L1500"),
        ("1. Smith, John D 1822 W\nW. Li 1700 L", "W1822 L1700"),
        ("+1480 =1822 -1905", "W1480 D1822 L1905"),
        ("R1: 1480 w 0\nRound 2 vs Jones (1822) - won", "L1480 W1822"),
        ("L 2105, bye, forfeit win, W unrated, half bye", "L2105 B X W0 H"),
        ("1480 0 bye 1500 1", "L1480 B W1500"),
        ("1480 black 0-1\n0 W\n1,650 W\n1700 forfeit loss", "W1480 W0 W1650 F1700"),
        ("Spring Open 2026, group B\n1480 W\nTotal 1/1", "W1480"),
    ],
)
def test_as_people_write_them(text, expected):
    assert games_of(text) == [expected]


@pytest.mark.parametrize(
    "line",
    [
        "1480",
        "1480 W 1500",
        "1480 1-0",
        "1480 W L",
        "99999 W",
        "1.480 W",
        "Bob Jones win",
        "Smith 2024",
        "3. Jones",
        "forfeit",
    ],
)
def test_a_doubtful_line_is_named_not_dropped(line):
    with pytest.raises(ReadError, match="Line 2"):
        read(f"1600 W\n{line}")


def test_own_rating_and_k():
    entry = read("My rating: 1650, K 40\n1480 W").entries[0]
    assert (entry.rating, entry.k) == (1650, 40)


SPELLINGS = [
    (r, s)
    for r, each in {"W": "W win 1", "D": "d draw ½ 0.5 0,5 =", "L": "L lost 0"}.items()
    for s in each.split()
]


@given(
    st.lists(st.tuples(st.integers(100, 3000), st.sampled_from(SPELLINGS)), min_size=1, max_size=9),
    st.sampled_from(["{r} {s}", "{s} {r}", "{n}. {r} {s}", "{n}) O'Neil {r} {s}"]),
    st.sampled_from(["\n", ", ", "; ", "\r\n\r\n"]),
)
def test_written_games_read_back(games, layout, between):
    text = between.join(layout.format(n=n, r=r, s=s) for n, (r, (_, s)) in enumerate(games, 1))
    assume(
        not re.search(r"(win|lost) [1-3][0-9]{2}\b", text)
    )  # which may be points, and is refused
    assert games_of(text) == [" ".join(f"{result}{rating}" for rating, (result, _) in games)]
