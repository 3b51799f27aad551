import pytest

from ratingdesk.readers.online.accounts import could_be_username, profile_link


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("https://lichess.org/@/Amber_Rook", "lichess"),
        ("lichess.org/@/Amber_Rook/", "lichess"),
        ("That's me (https://lichess.org/@/Amber_Rook).", "lichess"),
        ("https://lichess.org/%40/Amber_Rook/all?page=2#x", "lichess"),
        ("https://lichess.org/@/Amber_Rook/perf/rapid", "lichess_rapid"),
        ("https://lichess.org/@/Amber_Rook/perf/atomic", "lichess"),
        ("https://lichess.org/insights/Amber_Rook/acpl/variant", "lichess"),
        ("https://www.chess.com/member/Amber_Rook?ref_id=1", "chesscom"),
        ("Chess.com/pt-BR/member/Amber_Rook", "chesscom"),
        ("https://www.chess.com/member/Amber_Rook/stats/bullet?days=0", "chesscom_bullet"),
        ("https://www.chess.com/de/stats/live/blitz/Amber_Rook/90", "chesscom_blitz"),
        ("https://www.chess.com/stats/daily/chess/Amber_Rook", "chesscom_daily"),
        ("https://www.chess.com/stats/overview/Amber_Rook", "chesscom"),
        ("https://www.chess.com/games/archive/Amber_Rook", "chesscom"),
        ("http://www.chess.com/members/view/Amber_Rook", "chesscom"),
        ("https://api.chess.com/pub/player/Amber_Rook/stats", "chesscom"),
    ],
)
def test_links(text, pool):
    link = profile_link(text)
    assert (link.site, link.username, link.pool) == (pool.partition("_")[0], "Amber_Rook", pool)


@pytest.mark.parametrize(
    "text",
    [
        "Amber_Rook",
        "https://lichess.org/w482Kpqz",
        "https://lichess.org/@/",
        "https://lichess.org/@/Ämber",
        "https://lichess.org/@/" + "a" * 31,
        "https://lichess.org/@/amber/blog/my-year/w482Kpqz" + " and more" * 300,
        "https://www.chess.com/game/live/9000000150",
        "https://notchess.com/member/Amber_Rook",
        "https://lichess.org.example.org/@/Amber_Rook",
        "https://example.org/lichess.org/@/Amber_Rook",
    ],
)
def test_what_is_no_profile(text):
    assert profile_link(text) is None


@pytest.mark.parametrize(
    ("word", "sites"),
    [
        ("Amber-Rook_9", ["lichess", "chesscom"]),
        ("ab", ["lichess"]),
        ("a" * 26, ["lichess"]),
        ("_amber", ["chesscom"]),
        *((word, []) for word in ("", "a", "amber rook", "amber\n", "..", "a/b", "a?b", "ämber")),
    ],
)
def test_usernames(word, sites):
    assert [site for site in ("lichess", "chesscom") if could_be_username(site, word)] == sites
