"""One event gives one figure, by every route."""

import html
import re
from urllib.parse import urlencode

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.builders import events
from tests.builders.chess_results import live_swiss
from tests.support import link, post, query

MONTH = "2026-12"


def figures(answer):
    return answer["change"] and round(answer["change"], 6), answer["new_rating"]


def doubts(answer):
    return [(each["fact"], list(map(figures, each["answers"]))) for each in answer["doubts"]]


def as_it_stands(event, upstream):
    """The stand-in's pairings leave every other game of the last round in play."""
    upstream.pages = live_swiss(event, rounds=len(event[0].rounds))
    boards = [each for each in event if each.rounds[-1][1] == "w"]
    for white in boards[1::2]:
        for each in (white, event[white.rounds[-1][0] - 1]):
            each.rounds[-1] = (*each.rounds[-1][:2], events.UNPLAYED)
    return event


def own_games(event, player):
    letters = {1: "W", 0.5: "D", 0: "L", events.UNPLAYED: "?"}
    return [f"{letters[s]}{event[o - 1].rating}" if o else "B" for o, _, s in player.rounds]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(1, 1000),
    st.sampled_from(["fide", "fide", "uscf", "dwz", "cfc"]),
    st.sampled_from([{}, {"k": 40}]),
    st.integers(1, 11),
)
def test_every_route_agrees(desk, upstream, seed, system, options, number):
    event = as_it_stands(events.swiss(11, rounds=6, seed=seed), upstream)
    client, terms = desk(), {"system": system, **options}
    address = f"/event?tnr=1&{urlencode(terms)}"

    def api(path):
        return client.get(f"/api/v1{path}").json

    in_the_table = api(address)["players"][number - 1]
    page = client.get(in_the_table["live_url"])
    routes = {
        "live page": api(in_the_table["live_url"])["players"][0],
        "frozen": api(link(page, "The working")),
        "group": api(f"/group?{urlencode({'member': in_the_table['live_url']})}")["members"][0],
        "own page": api(in_the_table["url"]),
        "paste": post(client, events.trf(event), month=MONTH, **terms).json["players"][number - 1],
    }
    if system == "fide":  # the others take the whole field, which one player's games lack
        player, games = event[number - 1], own_games(event, event[number - 1])
        typed = ", ".join(
            f"{game[1:]} {game[0]}" if game != "B" else "bye" for game in games if game[0] != "?"
        )
        frozen = client.get(link(page, "The working"))
        season = link(frozen, "Add another event").removesuffix("#add")
        kept = "/season?rating=1500&event_month=2026-01&event_k=40&opp=&res=B"
        added = client.get(f"{kept}&{urlencode({'add': season})}").location
        routes |= {
            "form": api(
                f"/tournament?rating={player.rating}&{urlencode(terms)}&{query(' '.join(games))}"
            ),
            "typed": post(client, typed, rating=player.rating, **terms).json["players"][0],
            "season": api(season),
        }
        assert figures(api(added)["periods"][-1]) == figures(in_the_table)
        saved = {"path": in_the_table["url"], "live": in_the_table["live_url"]}
        person = client.post("/people", data=saved).json
        assert person["last"]["figure"].split()[0] == str(in_the_table["new_rating"])
    for route, answer in routes.items():
        assert figures(answer) == figures(in_the_table), route
        assert doubts(answer)[:1] == doubts(in_the_table)[:1] or route == "typed", route
    shown = html.unescape(re.search('class="figure[^>]*><strong>([^<]*)', page.text)[1])
    assert abs(float(shown.replace("−", "-")) - in_the_table["change"]) < 1
