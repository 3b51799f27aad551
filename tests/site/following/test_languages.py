from ratingdesk.site.language import speaking
from tests.builders.chess_results import menu
from tests.site.following import pages
from tests.site.test_languages import Squares, english_in
from tests.translations.messages import extracted

NAMES = "Ash Ann Birch Bo Cedar Cy Dale Di Harbour Open Rooks Knights"


def test_every_state_of_a_followed_event(desk, upstream, clock):
    unrated = pages.PLAYERS | {1: ("Ash, Ann", 0)}
    events = [
        pages.swiss(),
        pages.teams(),
        pages.round_robin(["*||1|", "|*||0", "0||*|", "|1||*"]),
        {"1/0": pages.starting_rank(menu(0, 3), unrated)},
        {"1/0": "Nonsense"},
    ]
    language, found = Squares(), set()
    with speaking(language):
        for upstream.pages in events:
            client = desk()
            for query in ("", "link=x", "tnr=1", "tnr=1&snr=1", "tnr=1&snr=7", "tnr=2"):
                found |= english_in(client.get(f"/event?{query}"), NAMES)
        upstream.pages, client = pages.swiss(), desk()
        client.get("/event?tnr=1")
        upstream.pages, clock.now = {}, clock.now + 60
        for address in (
            "/event?tnr=1&snr=1",
            "/event?tnr=1&embed=1",
            "/group?member=/event?tnr=1%26snr=1",
            "/privacy",
            "/",
        ):
            found |= english_in(client.get(address), NAMES)
    assert (found, language.asked - extracted()) == (set(), set())
