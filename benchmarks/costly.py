"""Requests within the limits that are built to cost the most."""

import random
from collections.abc import Iterator
from itertools import product

from calculators.systems import SYSTEMS
from ratingdesk.readers.limits import MAX_BYTES, MAX_EXPORT_BYTES, MAX_IMPORTED_GAMES, MAX_PLAYERS
from tests.builders import events, exports

# Found by hill climbing on the size of the search. Every round can be left out, two federations
# are near their limits, and strong opponents lack the titles that weak ones have.
_NORM_ROUNDS = (
    ",2785,,NED W,2463,,GER W,1480,GM,GER ,2602,,GER ,1936,FM,GER W,2541,,ENG ,2362,FM,ENG "
    "W,2309,,ENG ,2311,GM,NED ,1566,FM,GER ,1570,GM,ENG W,2609,,ENG ,2523,,ENG ,1549,GM,FID "
    "W,2301,GM,GER ,2375,,ENG W,2572,,GER W,2476,,ENG W,1517,,ENG"
)
NORM = "/norm?own_fed=ENG" + "".join(
    "&res={}&opp={}&title={}&fed={}".format(*each.split(",")) for each in _NORM_ROUNDS.split()
)
_MONTHS = [f"{2024 + number // 12}-{number % 12 + 1:02}" for number in range(3, 53)]


def most_games() -> str:
    dice = random.Random(1)
    return "".join(f"&opp={dice.randint(1400, 2400)}&res={dice.choice('WDL')}" for _ in range(500))


def target(system: str) -> str:
    """With 50 rounds left. Three earlier games bring in US Chess's special formula."""
    asked = "rating=1800&played=3&target=1900&rounds=50&average=1800"
    return f"/target?system={system}&{asked}{most_games()}"


def season(rounds: int = 19, is_played: bool = True) -> str:
    """As many events like that norm's as an address holds."""
    games = []
    for number, each in enumerate(_NORM_ROUNDS.split()[:rounds]):
        result, opponent, title, fed = each.split(",")
        result = "WD"[number == 4] if is_played else result
        games.append(f"&res={result}&opp={opponent}&title={title}&fed={fed}")
    return "/season?rating=2350&own_fed=ENG" + "".join(
        f"&event_month={month}&event_games={rounds}{''.join(games)}"
        for month in _MONTHS[: 500 // rounds]
    )


def addresses() -> Iterator[str]:
    """For each mode that takes games: the most of them, leaving open all that can be."""
    yield from (NORM, season(), season(14), season(is_played=False))
    games, dated = most_games(), "".join(f"&event_month={m}&event_games=10" for m in _MONTHS)
    paired = games.rpartition("=")[0] + "="
    lost = "&opp=3900&res=L" * 499 + "&opp=1300&res="  # no answer to a doubt moves the figure
    apart = "&opp=100&res=W&opp=4000&res=L" * 250  # a performance is slow to find
    unsure = "&unsure=system,month.2026.12,periods" + ".10" * 50 + ",forfeits,national"
    for rows, rating in product((games, paired, lost, apart), (0, 1300, 2390)):
        start = f"rating={rating}&month=2026-12{unsure}{rows}"
        for system in SYSTEMS:
            yield f"/tournament?system={system}&{start}&published=77.7"
            yield f"/target?system={system}&{start}&played=3&target=1900&rounds=50&average=1800"
        yield f"/month?{start}{'&event_games=10' * 50}&published=77.7"
        yield f"/season?{start}{dated}"
        if not rating:
            yield f"/first-rating?{start}{dated}"
            yield f"/first-rating?{start}{'&event_games=10' * 50}"
            yield f"/performance?{start}"


def largest_event() -> bytes:
    """At the limits of players, games and bytes together."""
    event = events.swiss(MAX_PLAYERS, rounds=2 * MAX_IMPORTED_GAMES // MAX_PLAYERS)
    room = (MAX_BYTES - len(events.pgn(event))) // MAX_IMPORTED_GAMES
    return events.pgn(event, "1. e4 e5" + " " * room)


def largest_export() -> bytes:
    """At the limits of games and bytes together."""
    export = exports.lichess_export(MAX_IMPORTED_GAMES)
    room = (MAX_EXPORT_BYTES - len(export)) // MAX_IMPORTED_GAMES
    return export.replace(b'"]\n\n', b'"]\n\n' + b" " * room)


def marks(count: int) -> str:
    """Combining marks in the order that Unicode normalization sorts in quadratic time."""
    return "a" + "\u0301" * count + "\u0316" * count


def named(name: str, players: int = 10) -> bytes:
    """A crosstable in which every name starts with this."""
    return events.crosstable(events.swiss(players)).replace(b"Player", name.encode())


def odd_imports() -> dict[str, bytes]:
    game, tabs = "1\t4\t30\t\tOne, A\t1480\tSWE\t2\t", "\t" * 2000
    crosstable = events.crosstable(events.swiss(2000, rounds=1)).decode()
    pair = "1\tOne\t2000\t*\t1\n2\tTwo\t1900\t0\t*\n"
    names = "".join(f"{number}\tName\t1500\n" for number in range(3, 1003))
    texts = {
        "Combining marks": marks(20_000),
        "A megabyte of combining marks": marks(250_000),
        "Combining marks in names": named(marks(4000), 50).decode(),
        "A card with one row of 2,000 tabs": f"{game}{tabs}x\n1\n" + f"{game}w 1\n" * 2000,
        "A crosstable with one such row": f"{crosstable}\n9\tName\t1500{tabs}1w1",
        "A round robin of two above 1,000 names": pair + names,
        "A megabyte of prose": "The quick brown fox jumps over it, said 12 men; yes\n" * 19_000,
        "50 rows of 2,800 headings": ("Name\tRtg\t" * 1400 + "\n") * 50,
    }
    return {label: text.encode() for label, text in texts.items()}


def real_event(size: int) -> bytes:
    """A nine-round crosstable of about this many bytes, if the limit of players allows."""
    per_player = len(events.crosstable(events.swiss(1000))) / 1000
    return events.crosstable(events.swiss(min(MAX_PLAYERS, round(size / per_player))))
