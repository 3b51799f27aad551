"""Our changes and the rule of thumb against published results.

Usage: RATINGDESK_CASES=<folder> python -m benchmarks.accuracy [--write]
"""

import csv
import json
import os
import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import astuple, fields
from pathlib import Path
from statistics import fmean
from typing import Any

from calculators import elo
from calculators.accuracy import Accuracy
from calculators.approximation import stand_in_games
from calculators.cfc.system import CFC
from calculators.dwz.system import DWZ
from calculators.fide.period import Event, rate_period
from calculators.fide.system import FIDE
from calculators.games import PLAYED, POINTS, Colour, Game
from calculators.months import Month
from calculators.online.history import RatingHistory, rating_history
from calculators.online.system import CHESSCOM, LICHESS
from calculators.performance import Record
from calculators.player import Player
from calculators.rounding import round_half_away
from calculators.system import System
from calculators.uscf.formulas import Conditions, Prior
from calculators.uscf.section import Entrant
from calculators.uscf.system import USCF
from ratingdesk.readers import registry
from tests.builders import national
from tests.builders.us_chess import unrounded_ratings

DATA = Path(__file__).parent.parent / "calculators" / "data" / "accuracy.csv"
RESULTS = {POINTS[result]: result for result in PLAYED}

Case = tuple[float, float, float]
"""Our figure, the rule of thumb's and the published one."""


def games_of(rows: Iterable[dict[str, Any]]) -> tuple[Game, ...]:
    return tuple(Game(row["opponent"], RESULTS[row["score"]]) for row in rows)


def fide_cases(cases: Path) -> Iterator[Case]:
    data = json.loads((cases / "fide.json").read_text(encoding="utf-8"))
    for period in data["periods"] + data["older_rules"]:
        if not period["complete"]:
            continue
        events = [Event(games_of(t["games"]), t["rating"], t["k"]) for t in period["tournaments"]]
        month = Month.parse(period["period"])
        player = Player(period["tournaments"][-1]["rating"], month, period["rate"])
        ours = rate_period(player, events).total.change
        thumb = sum(elo.rule_of_thumb(e.rating or 0, e.k or 0, e.games).change for e in events)
        yield ours, thumb, period["published_change"]


def average_cases(cases: Path) -> Iterator[Case]:
    """Each tournament from its average and score alone, against the same from its games."""
    data = json.loads((cases / "fide.json").read_text(encoding="utf-8"))
    for period in data["periods"] + data["older_rules"]:
        for event in period["tournaments"]:
            player = Player(event["rating"], Month.parse(period["period"]), k=event["k"])
            games = games_of(event["games"])
            if len(games) >= 3:
                record = Record.of_games(games)
                alike = stand_in_games(fmean(record.opponents), record.games, record.score)
                thumb = elo.rule_of_thumb(player.rating, event["k"], alike).change
                yield FIDE.rate(player, alike).change, thumb, FIDE.rate(player, games).change


def _single(system: System, player: Player, games: list[Game]) -> tuple[float, float]:
    assert system.presentation.rule_of_thumb
    return system.rate(player, games).change, system.presentation.rule_of_thumb(
        player, games
    ).change


def uscf_cases(cases: Path, two_pass: bool, with_unrated: bool) -> Iterator[Case]:
    for section in json.loads((cases / "uscf.json").read_text(encoding="utf-8"))["sections"]:
        players = section["players"]
        if not with_unrated and any(player["pre"] is None for player in players):
            continue
        index = {player["n"]: at for at, player in enumerate(players)}
        entrants = [
            Entrant(
                None if player["pre"] is None else Prior(player["pre"], player["prior_games"]),
                tuple((index[opponent], score) for opponent, score in player["games"]),
            )
            for player in players
        ]
        month, dual, match = Month.parse(section["month"]), section["dual_rated"], section["match"]
        conditions = Conditions(month, dual and section["system"] == "regular", match)
        starts = [round_half_away(player["pre"] or 0) for player in players]
        finals = list(unrounded_ratings(entrants, conditions))
        for row, entrant, start, final in zip(players, entrants, starts, finals, strict=True):
            if row["pre"] is None or not row["games"]:
                continue
            player = Player(
                start, month, section["system"], played=row["prior_games"], dual=dual, match=match
            )
            games = [Game(starts[opponent], RESULTS[score]) for opponent, score in entrant.games]
            alone, thumb = _single(USCF, player, games)
            ours = final if two_pass else start + alone
            shown = round_half_away if section["precision"] == "integer" else float
            yield shown(ours), shown(start + thumb), row["post"]


def national_cases(system: System, found: Iterable[national.Published]) -> Iterator[Case]:
    """With no rating to start from, the rule of thumb is the performance by the rule of 400."""
    for each in found:
        player, games, _ = each
        record = Record.of_games(games)
        thumb = fmean(record.opponents) + 400 * (2 * record.score / record.games - 1)
        if player.rating:
            thumb = player.rating + _single(system, player, games)[1]
        yield system.rate(player, games).new_rating, round_half_away(thumb), each.rating


def _national(cases: Path) -> Iterator[Accuracy]:
    dwz, cfc = list(national.dwz(cases)), list(national.cfc(cases))
    rated = [each for each in dwz if each.player.rating]
    new = [each for each in rated if each.source["rules"] == "2026"]
    settled = [each for each in cfc if each.player.played is None]
    # No key is a system's own: so few results must not be quoted beside an answer as its error.
    groups = (
        ("dwz-2026", "DWZ, rules of 2026", DWZ, new),
        ("dwz-earlier", "DWZ, earlier rules", DWZ, [each for each in rated if each not in new]),
        ("dwz-first", "DWZ, first ratings", DWZ, [each for each in dwz if each not in rated]),
        ("cfc-established", "CFC, established", CFC, settled),
        ("cfc-provisional", "CFC, provisional", CFC, [each for each in cfc if each not in settled]),
    )
    for key, label, system, found in groups:
        yield _summary(key, label, national_cases(system, found))


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def _online(system: System, player: Player, game: Game, published: str) -> Case:
    ours, thumb = _single(system, player, [game])
    return round_half_away(ours), round_half_away(thumb), int(published)


def lichess_cases(cases: Path) -> Iterator[Case]:
    for row in _rows(cases / "lichess.csv"):
        score = float(row["white_score"])
        for own, other, points in (("white", "black", score), ("black", "white", 1 - score)):
            player = Player(int(row[own]), Month.parse(row["month"]), row["speed"])
            game = Game(int(row[other]), RESULTS[points], Colour(own[0]))
            yield _online(LICHESS, player, game, row[f"{own}_diff"])


def chesscom_cases(cases: Path) -> Iterator[Case]:
    for row in _rows(cases / "chesscom.csv"):
        player = Player(int(row["rating_before"]), Month.parse(row["month"]))
        game = Game(int(row["opponent_before"]), RESULTS[float(row["score"])])
        yield _online(CHESSCOM, player, game, row["change"])


def _summary(key: str, label: str, cases: Iterable[Case]) -> Accuracy:
    ours, thumb, published = zip(*cases, strict=True)
    figures = []
    for column in (ours, thumb):
        pairs = list(zip(column, published, strict=True))
        same = fmean(round_half_away(a) == round_half_away(b) for a, b in pairs)
        errors = [abs(a - b) for a, b in pairs]
        within_one = fmean(error <= 1 for error in errors)
        figures += [round(100 * same, 1), round(100 * within_one, 1), round(fmean(errors), 2)]
    return Accuracy(key, label, len(ours), *figures)


def measure(cases: Path) -> list[Accuracy]:
    section = "US Chess, whole section"
    return [
        _summary("fide", "FIDE, rating periods", fide_cases(cases)),
        _summary("fide-average", "FIDE, from an event's average", average_cases(cases)),
        _summary("uscf", "US Chess, one player's games", uscf_cases(cases, False, True)),
        _summary("uscf-rated", f"{section}, nobody unrated", uscf_cases(cases, True, False)),
        _summary("uscf-section", f"{section}, all sections", uscf_cases(cases, True, True)),
        *_national(cases),
        _summary("lichess", "Lichess, single games", lichess_cases(cases)),
        _summary("chesscom", "Chess.com, single games", chesscom_cases(cases)),
    ]


def markdown_row(row: Accuracy) -> str:
    return (
        f"| {row.label} | {row.cases:,} | {row.same}% | {row.within_one}% | {row.mean_error:.2f} "
        f"| {row.thumb_same}% | {row.thumb_within_one}% | {row.thumb_mean_error:.2f} |"
    )


def histories(samples: Path, system: System) -> dict[str, RatingHistory]:
    """Each of one site's exports, at its most played speed."""
    found = {}
    for path in sorted((samples / "history").glob("*.pgn")):
        reading = registry.read(path.read_bytes())
        if reading.facts.system == system.key:
            games = dict(reading.entries[0].history)[reading.facts.speed]
            found[path.name] = rating_history(system.key, reading.facts.speed, games)
    return found


def pooled(accounts: Collection[RatingHistory]) -> tuple[int, float]:
    """The number of games checked, and the share of them predicted within a point."""
    checked = sum(each.checked for each in accounts)
    hits = sum(each.checked * (each.within_1 or 0) for each in accounts)
    return checked, hits / checked if checked else 0


def history_rows(samples: Path) -> Iterator[str]:
    yield "| History, each game from earlier ones | Games | Within 1 |"
    for system in (LICHESS, CHESSCOM):
        files = histories(samples, system)
        groups = {system.name: list(files.values())} | {name: [h] for name, h in files.items()}
        for label, accounts in groups.items():
            checked, share = pooled(accounts)
            yield f"| {label} | {checked:,} | {share:.1%} |"


def main() -> None:
    shared = Path(os.environ["RATINGDESK_CASES"])
    rows = measure(shared / "cases")
    print(*map(markdown_row, rows), "", *history_rows(shared / "samples"), sep="\n")
    if "--write" in sys.argv:
        with DATA.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerows([[field.name for field in fields(Accuracy)], *map(astuple, rows)])


if __name__ == "__main__":
    main()
