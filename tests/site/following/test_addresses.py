import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingdesk.remote.addresses import Art, followed_in, is_within, page_path
from ratingdesk.settings import CHESS_RESULTS, SettingError, Settings


@pytest.mark.parametrize(
    ("text", "snr"),
    [
        ("https://chess-results.com/tnr123.aspx", None),
        ("chess-results.com/tnr123.aspx?lan=11&art=4&rd=3", None),
        ("HTTP://WWW.Chess-Results.COM/Tnr123.ASPX?ART=9&SNR=5", 5),
        ("https://s3.chess-results.com/tnr123.aspx?lan=1&art=9&fed=ENG&snr=17&SNode=S0", 17),
        ("https://archive.chess-results.com:443/tnr123.aspx?art=9&amp;snr=8#top", 8),
        ("https://chess-results.com/tnr123 .aspx?art=9&snr=8", 8),
        ("https://chess-results.com/tnr123%20.aspx?art=9&snr=8", 8),
        ("Round 5 of the U1800! (https://chess-results.com/tnr123.aspx?art=9&snr=8).", 8),
        ("Look:chess-results.com/tnr123.aspx?snr=8&art=9, nice", 8),
        ('<a href="https://chess-results.com/tnr123.aspx?art=9&snr=8">me</a>', 8),
        ("https://chess-results.com/tnr123.aspx?art=20&snr=4", None),  # a team's number
        ("https://chess-results.com/tnr123.aspx?art=9&snr=-1", None),
        ("https://chess-results.com/PartieSuche.aspx?lan=1&tnr=123&art=3", None),
        ("chess-results.com/tnr123.aspx chess-results.com/tnr123.aspx?art=9&snr=2", 2),
    ],
)
def test_every_form_of_link(text, snr):
    assert followed_in(text) == (123, snr)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("https://example.org/tnr123.aspx", "not a link to"),
        ("https://notchess-results.com/tnr123.aspx", "not a link to"),
        ("https://chess-results.com.example.org/tnr123.aspx", "not a link to"),
        ("https://chess-results.com@example.org/tnr123.aspx", "not a link to"),
        ("https://chess-results.com:x@example.org/tnr123.aspx", "not a link to"),
        ("https://example.org/chess-results.com/tnr123.aspx", "not a link to"),
        ("https://example.org/?to=https://chess-results.com/tnr123.aspx", "not a link to"),
        ("https://chess-results.com/fed.aspx?fed=ENG", "names no event"),
        ("https://chess-results.com/tnr0.aspx", "names no event"),
        (f"https://chess-results.com/tnr{'9' * 5000}.aspx", "names no event"),
        ("chess-results.com/tnr1.aspx chess-results.com/tnr2.aspx", "several"),
    ],
)
def test_what_is_no_link_to_one_event(text, words):
    with pytest.raises(ValueError, match=words):
        followed_in(text)


@given(st.text())
def test_any_text_after_the_host_gives_numbers_or_a_message(rest):
    try:
        tnr, snr = followed_in(f"chess-results.com/tnr7.aspx?art=9&snr={rest}")
    except ValueError as error:
        problem = error.args[0]
        assert problem.msgid
    else:
        assert (tnr, snr is None or snr > 0) == (7, True)


def test_the_outgoing_path_asks_for_english_details_and_every_row():
    path = "/tnr12.aspx?lan=1&art=2&rd=3&turdet=YES&zeilen=99999"
    assert page_path(12, Art.PAIRINGS, rd=3) == path


@pytest.mark.parametrize(
    ("base", "address", "is_followed"),
    [
        (CHESS_RESULTS, "https://s2.chess-results.com/tnr1.aspx", True),
        (CHESS_RESULTS, "https://chess-results.com:443/tnr1.aspx", True),
        (CHESS_RESULTS, "http://s2.chess-results.com/tnr1.aspx", False),
        (CHESS_RESULTS, "https://s2.chess-results.com:8443/", False),
        (CHESS_RESULTS, "https://chess-results.com.example.org/", False),
        (CHESS_RESULTS, "https://chess-results.com@example.org/", False),
        (CHESS_RESULTS, "https://mychess-results.com/", False),
        ("http://127.0.0.1:8010", "http://127.0.0.1:8010/s1/tnr1.aspx", True),
        ("http://127.0.0.1:8010", "http://127.0.0.1:8011/tnr1.aspx", False),
        ("http://127.0.0.1:8010", "https://s1.chess-results.com/tnr1.aspx", False),
    ],
)
def test_where_a_redirect_may_lead(base, address, is_followed):
    assert is_within(base, address) is is_followed


@pytest.mark.parametrize(
    ("text", "base"),
    [("", ""), ("off", ""), (" ON ", CHESS_RESULTS), ("http://127.0.0.1:9/", "http://127.0.0.1:9")],
)
def test_the_setting(text, base):
    assert Settings.from_environment({"RATINGDESK_CHESS_RESULTS": text}).chess_results == base


@pytest.mark.parametrize("text", ["yes", "127.0.0.1:8010", "http://", "http://a/?b", "ftp://a"])
def test_a_wrong_setting_stops_the_start(text):
    with pytest.raises(SettingError, match="must be on, off"):
        Settings.from_environment({"RATINGDESK_CHESS_RESULTS": text})
