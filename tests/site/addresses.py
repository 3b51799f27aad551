"""Addresses that between them show every part of every template."""

import json
import re
from urllib.parse import urlencode

from ratingdesk.site.catalogue import MODES, REFERENCE
from ratingdesk.site.prefixes import code_in
from ratingdesk.translations.translation import ENGLISH
from tests.support import ROOT, example, query

ANSWERED = [
    *(example(mode) for mode in MODES),
    "/game?system=lichess&rating=1500&opp=1500",
    "/tournament?system=lichess&rating=1500&opp=1500&res=W&published=9",
    "/first-rating?average=1450&rounds=3&score=0.5",
    "/convert?pool=lichess_blitz&rating=1100&pool=lichess_classical&rating=1500",
    "/convert?pool=chesscom_daily&rating=1500",
    "/landmarks?pool=uscf&rating=1850",
    "/online?pool=lichess_blitz&rating=1420",
    "/online?pool=lichess_classical&rating=1420&target=1500",
    "/online?pool=chesscom_daily&rating=1420&target=1400&rd=200",
    "/online?pool=chesscom_blitz&rating=300&target=400",
    "/odds?gap=500",
    f"/tournament?rating=1500&{query('W1500 X F B H Z')}",
    "/performance?average=1800&rounds=2&score=2",
    "/norm?own_fed=ENG&rounds=2&opp=2400&res=W",
    "/norm?own_fed=ENG&opp=2400&res=W&own_title=GM",
    "/norm?own_fed=ENG&opp=2400&res=W",
    "/norm?rating=2400&sex=f&rounds=9&event_type=round-robin&opp=2400&res=W&opp=1200&res=W",
    "/norm?average=2300&rounds=9&rating=2350",
    "/game?system=uscf&rating=1500&opp=2000&res=W&k=40&dual=1&history=wins&month=2025-03",
    f"/season?rating=0&event_month=2026-09&{query('W1500 D1600 L1700')}",
    "/game?system=dwz&rating=1400&born=2012&opp=1500",
    "/game?system=dwz&rating=900&opp=1200&res=L&month=2026-06",
    f"/tournament?system=dwz&rating=0&{query('W1500 L1700 W0 W1200 D1400 ?1600')}",
    "/target?system=dwz&rating=0&target=1500&rounds=6&average=1500",
    "/odds?system=dwz&gap=300",
    "/game?system=cfc&rating=0&opp=1500",
    f"/tournament?system=cfc&rating=2180&{query('W2180 W2200 X2150 W2100 X')}",
    f"/tournament?system=cfc&rating=1500&played=3&fast=1&{query('W1000 W0')}",
]
MEMBERS = urlencode(
    [
        ("member", each)
        for each in (
            f"/tournament?rating=1650&{query('W1500 ?1700')}",
            f"/tournament?rating=2380&{query('W2300')}",
            f"/tournament?rating=1100&{query('W1200')}",
            f"/first-rating?total=5&{query('W1500 D1600 L1700 L1800 W1450')}",
            "/event?tnr=1&snr=1",
            "/odds?gap=1",
        )
    ]
)
PAGES = [
    *("/", "/import", "/ladder", "/event", "/people", "/group", "/nowhere"),
    f"/group?{MEMBERS}",
    f"/group?{MEMBERS}&embed=1",
    *(f"/{page.endpoint.partition('.')[2]}" for page in (*REFERENCE, *MODES)),
    *ANSWERED,
    *(re.sub("=[^&]*", "=x!", example(mode), count=3) for mode in MODES),
]


def every_address():
    bookmarks = json.loads((ROOT / "tests/web/bookmarks.json").read_text(encoding="utf-8"))
    return [*PAGES, *(address for address in bookmarks if code_in(address) == ENGLISH)]
