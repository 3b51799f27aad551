import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingdesk.readers.errors import ReadError
from tests.readers.inputs import FIDE_PAGE, games_of, read


def test_two_events():
    reading = read(FIDE_PAGE)
    entry = reading.entries[0]
    assert (entry.starts, str(reading.facts.month), entry.printed_change) == (
        ((None, 2000, 20, None), (None, 2010, 20, None)),
        "2026-03",
        -8.4,
    )
    assert [(g.event, g.opponent, g.score, g.title) for g in entry.games] == [
        (1, 1600, 1, None),
        (2, 2010, 0.5, "WGM"),
        (2, 2010, 0, None),
    ]


def test_spaces_for_tabs():
    assert games_of(FIDE_PAGE.replace("\t", " ")) == ["W1600 D2010 L2010"]


@pytest.mark.parametrize(
    "text",
    [
        FIDE_PAGE[: FIDE_PAGE.index("  Three")],
        FIDE_PAGE[:-12],
        FIDE_PAGE.replace("NOR\t0.50", "NOR\t1.00"),
    ],
)
def test_a_damaged_page_names_the_line(text):
    with pytest.raises(ReadError, match=r"Line 1[35]"):
        read(text)


@given(
    st.lists(
        st.tuples(st.integers(1400, 2800), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=11
    )
)
def test_written_pages_read_back(games):
    score = sum(s for _, s in games)
    summary = f"Rc\tRo\tw\tn\tchg\tK\tK*chg\n2000\t2000\t{score:.2f}\t{len(games)}\t0\t20\t0\n"
    text = summary + "".join(f"Some One\n{r}\tSWE\t{s:.2f}\t1\t0.00\t20\t0.00\n" for r, s in games)
    assert [(game.opponent, game.score) for game in read(text).entries[0].games] == games
