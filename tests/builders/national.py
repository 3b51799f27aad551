"""The published DWZ and CFC results, as players and games that the calculators take."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from calculators.games import PLAYED, POINTS, Game
from calculators.months import Month
from calculators.player import Player
from calculators.target import plans

_RESULTS = {POINTS[result]: result for result in PLAYED}
_AGES = {"0-20": 15, "21-25": 23, "26+": 40}
_UNDATED = {"2014": Month(2026, 5), "2026": Month(2026, 6)}  # by the rules that a case names


class Published(NamedTuple):
    player: Player
    games: list[Game]
    source: dict[str, Any]

    @property
    def rating(self) -> int:
        return int(self.source["published"])


def _read(path: Path) -> list[dict[str, Any]]:
    return list(json.loads(path.read_text(encoding="utf-8")))


def with_score(opponents: list[int], score: float) -> list[Game]:
    """Neither system minds against whom the points were made."""
    return list(map(Game, opponents, plans(score, len(opponents))[0].results()))


def _games(case: dict[str, Any]) -> list[Game]:
    if "score" in case:
        return with_score([opponent for opponent, _ in case["games"]], case["score"])
    return [Game(opponent, _RESULTS[score]) for opponent, score in case["games"]]


def dwz(cases: Path) -> Iterator[Published]:
    """Those that give the opponents and the score."""
    for case in _read(cases / "dwz.json"):
        if not case["games"] or case["kind"] == "real-partial":
            continue
        stated = case["month"] or ""
        month = Month.parse(stated) if "-" in stated else _UNDATED[case["rules"]]
        born = month.year - _AGES[case["age_band"]] if "age_band" in case else None
        player = Player(case["rating"] or 0, month, born=born)
        yield Published(player.with_own_inputs(index=case.get("index")), _games(case), case)


def cfc(cases: Path) -> Iterator[Published]:
    """The real ones. A provisional player's opponents follow from the published performance."""
    for case in _read(cases / "cfc.json"):
        if not case["kind"].startswith("real"):
            continue
        if case["games"]:
            games = _games(case)
        else:
            count, score = case["n"], case["score"]
            total = round(count * case["published_performance"] - 400 * (2 * score - count))
            games = with_score([(total + extra) // count for extra in range(count)], score)
        month, played = Month.parse(case["month"]), case.get("games_before")
        player = Player(
            case["rating"] or 0, month, case["list"], played=played, peak=case.get("high")
        )
        yield Published(player, games, case)
