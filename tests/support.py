"""Short ways to write games and to read pages."""

import html
import io
import re
from pathlib import Path

from calculators.games import Game, Result
from calculators.months import Month
from calculators.player import Player

ROOT = Path(__file__).parent.parent
JUNIORS_GAMES = "L2105 B W1480 D1822 X L1905 W0 W1744 D1868"


def games(text):
    """Like "W1480 B ?1700", where ? is a game not played yet."""
    return [
        Game(int(word[1:]) if word[1:] else None, None if word[0] == "?" else Result(word[0]))
        for word in text.split()
    ]


def written(found):
    return " ".join(f"{g.result or '?'}{'' if g.opponent is None else g.opponent}" for g in found)


def query(text):
    return "&".join(f"opp={word[1:]}&res={word[0].strip('?')}" for word in text.split())


def player(rating, month="2026-12", **details):
    return Player(rating, Month.parse(month), **details)


def example(mode):
    return f"/{mode.slug}?{mode.example.query}"


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def link(response, label):
    found = re.search(rf'<a [^>]*?href="([^"#]*)[^>]*>{re.escape(label)}<', response.text)
    return html.unescape(found[1])


def post(client, data, path="/api/v1/import", **options):
    """Text is pasted, and bytes are uploaded: one file's, or a list of several."""
    files = data if isinstance(data, list) else [data]
    body = (
        {"text": data}
        if isinstance(data, str)
        else {"file": [(io.BytesIO(each), "event") for each in files]}
    )
    return client.post(path, data={**body, **options})
