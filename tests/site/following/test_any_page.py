"""Whatever becomes of a page, the answer is a snapshot or one of our own errors."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from ratingdesk.readers.model import Facts, Kind, Options
from ratingdesk.remote.assembly import assemble_card, assemble_event
from ratingdesk.remote.errors import FollowingError
from tests.builders.chess_results import MISSING, Asked
from tests.site.following import pages

EVENTS = [
    pages.swiss("0 - 1"),
    pages.teams(),
    pages.round_robin(["*||1|", "|*||0", "0||*|", "|1||*"])
    | {"1/2": pages.boards({1: [(1, "1 - 0", 3), (4, "", 2)], 2: [(4, "", 1), (2, "", 3)]})},
]
PIECES = ["", "0", "-1", "2", "99999", "1w1", "2b", "*", "bye", "Name", "No.", "<tr>", "<td>", "½"]
CHANGES = st.lists(st.tuples(st.integers(0, 999), st.sampled_from(PIECES)), min_size=1, max_size=4)


def damaged(text, changes):
    parts = re.split(r"(<[^>]*>)", text)
    for place, piece in changes:
        parts[place % len(parts)] = piece
    return "".join(parts)


def read_all(served):
    """How many players could be shown."""

    def get(path):
        return served.get(Asked(0, path, "").page, MISSING)

    shown = 0
    for make in (
        lambda: assemble_event(get, 1),
        lambda: assemble_card(get, 1, 7, Facts(Kind.CARD)),
    ):
        try:
            snapshot = make()
        except FollowingError:
            continue
        for number in snapshot.names:
            read = snapshot.tournament(Options(), number, None)
            games = read.entries[read.facts.subject].games
            assert len(games) == len(snapshot.meetings(number))
            shown += 1
        assert snapshot.is_finished in (True, False)
    return shown


@settings(max_examples=300)
@given(st.sampled_from(EVENTS), st.integers(0, 2), CHANGES)
def test_damaged_pages(event, which, changes):
    key = list(event)[which]
    assert read_all(event | {key: damaged(event[key], changes)}) <= 8
