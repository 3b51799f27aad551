"""What a title still needs. Against 2400, 5½ of 9 performs at 2480 and 4½ of 7 at 2502."""

from urllib.parse import quote

import pytest

from tests.builders import events
from tests.support import link, post, query, text_of

FEDERATIONS = ["GER", "FRA", "ESP", "NED", "NOR", "IND", "USA", "POL", "ITA", "CZE", "SWE"]
START = "/season?rating=2350&k=10&own_fed=ENG&event_month=2026-09"
QUIET = f"{START}&opp=2350&res=D"


def event(results, opponents=(2400,) * 11):
    games = zip(results, opponents, FEDERATIONS, strict=False)
    return "".join(f"&opp={o}&res={r.strip('?')}&title=IM&fed={f}" for r, o, f in games)


def titles(api, address):
    return {each["title"]: each for each in api(address)["titles"]}


def met(title):
    return {check["rule"]: check["met"] for check in title["checks"]}


def test_an_earlier_norm_counts_beside_the_seasons(client, api):
    address = f"{START}&earlier_norm=IM-10{event('WWDDDDDDD')}"
    [found] = titles(api, address).values()
    assert [found[n] for n in ("title", "norms", "events", "games", "games_needed", "rating")] == [
        *("IM", 2, [1], 19, 8, 2400)
    ]
    # 5½ less 9 × 0.43, at K 10, is 16.3.
    assert "1 more norm of 9 games. ✗ It still needs a rating of 2400, if only once: 34 points" in (
        text_of(client.get(address))
    )


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        ("", {"GM": 9, "IM": 20}),
        ("&own_title=IM&sex=m", {"GM": 9}),
        ("&sex=f", {"GM": 9, "IM": 20, "WGM": 20, "WIM": 20}),
        ("&earlier_norm=wim-9", {"GM": 9, "IM": 20, "WIM": 29}),
        ("&own_title=GM", {}),
    ],
)
def test_a_norm_serves_the_titles_below_it(api, player, expected):
    found = titles(api, f"{QUIET}&earlier_norm=GM-9&earlier_norm=&earlier_norm=IM-11{player}")
    assert {title: each["games"] for title, each in found.items()} == expected


def test_the_rating_need_only_be_touched(api):
    norms = "&earlier_norm=IM-9" * 3
    touched = f"/season?rating=2396&k=10&event_month=2026-09&{query('W2396 L2396')}{norms}"
    assert met(titles(api, touched)["IM"]) == {"games": True, "rating": True}
    assert met(titles(api, QUIET + norms)["IM"]) == {"games": True, "rating": False}
    assert met(titles(api, f"{QUIET}&peak=2400")["IM"]) == {"games": False, "rating": True}


@pytest.mark.parametrize(
    ("games", "kind", "counts_as"),
    [
        (event("WWDDDDD"), "team-championship", 7),
        (event("WWDDDDD"), "", 0),
        (event("WWDDDDDD"), "world-cup", 9),
        # The first nine are a norm, but 5½ of 11 performs at 2400.
        (event("WWDDDDDDDLL"), "swiss", 9),
        (event("WWDDDDDDDLL"), "round-robin", 0),
        (event("WWDDDDDDD??"), "", 9),
        (event("WWDDDDDDD??"), "round-robin", 0),
    ],
)
def test_the_kind_of_event_decides(api, games, kind, counts_as):
    assert titles(api, f"{START}&event_type={kind}{games}")["IM"]["games"] == counts_as


def test_short_team_norms_all_count(api):
    both = f"{event('WWDDDDD')}" * 2 + "&event_games=7&event_games=7&event_month=2026-10"
    assert titles(api, START + "&event_type=team-championship" * 2 + both)["IM"]["games"] == 14


def test_round_robins_alone_are_not_enough(client, api):
    address = f"{START}&event_type=round-robin{event('WWDDDDDDD')}"
    assert met(titles(api, address)["IM"])["swiss"] is False
    assert "swiss" not in met(titles(api, f"{address}&earlier_norm=IM-9")["IM"])
    assert "event_type=round-robin" in link(client.get(address), "Event 1")


def test_edits_keep_them(client):
    address = (
        f"{START}&event_month=2026-10&event_type=&event_type=round-robin&earlier_norm=IM-9"
        "&opp=2300&res=W&event=1&opp=2400&res=D&event=2"
    )
    for edit in ("next=2500", "edit=res.1-1.L", "edit=remove.1-1"):
        onward = client.get(f"{address}&{edit}").location
        assert "event_type=&event_type=round-robin&" in onward
        assert "earlier_norm=IM-9" in onward
    onward = client.get(f"{address}&edit=drop.1").location
    assert (onward.count("event_type"), "event_type=round-robin" in onward) == (1, True)
    other = quote(f"{QUIET}&earlier_norm=IM-9&earlier_norm=GM-9")
    assert client.get(f"{address}&add={other}").location.count("earlier_norm") == 2


def test_an_imported_round_robin_brings_its_kind(client):
    sheet = "White,WhiteElo,Black,BlackElo,Result\n" + "".join(
        f"{a},2400,{b},2400,1-0\n" for a, b in (("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann"))
    )
    own = post(client, sheet).json["players"][0]["url"]
    assert "event_type=round-robin" in link(client.get(own), "Add another event")
    added = client.get(f"{QUIET}&add={quote(own)}").location
    assert "event_type=&event_type=round-robin" in added
    swiss = post(client, events.trf(events.swiss(12, rounds=3))).json["players"][0]["url"]
    assert "event_type" not in swiss


def test_an_impossible_norm_is_refused(api):
    assert (
        "“IM-40” is not valid"
        in api(f"{QUIET}&earlier_norm=IM-40", 400)["errors"]["earlier_norm"][0]
    )
