"""Our changes and the rule of thumb against published results.

Usage: RATINGDESK_CASES=<folder> python -m benchmarks.accuracy [--write]
"""

import csv
import json
import os
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import astuple, fields, replace
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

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
from calculators.uscf.system import USCF
from ratingdesk.rating.options import ImportOptions
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.results import rate_event
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.tournament import RatedTournament, rate_tournament
from ratingdesk.ratinglist.store import RatingLists
from ratingdesk.readers import registry
from tests.builders import national

DATA = Path(__file__).parent.parent / "calculators" / "data" / "accuracy.csv"
NO_LISTS = RatingLists(Path(os.devnull))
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


def _single(system: System, player: Player, games: Sequence[Game]) -> tuple[float, float]:
    assert system.presentation.rule_of_thumb
    return system.rate(player, games).change, system.presentation.rule_of_thumb(
        player, games
    ).change


class Published(NamedTuple):
    """A player who played in a published US Chess section, as the import rates them."""

    ours: ImportedPlayer
    alone: Scorecard  # their own games, against the ratings before the event
    rating: int
    has_newcomers: bool  # their section


def uscf_sections(cases: Path, name: str) -> list[dict[str, Any]]:
    return list(json.loads((cases / f"{name}.json").read_text(encoding="utf-8"))["sections"])


def _rounds(players: Iterable[dict[str, Any]]) -> dict[int, dict[int, str]]:
    """The cases give no rounds, so each game takes the first that both players have free."""
    cells: dict[int, dict[int, str]] = defaultdict(dict)
    for row in players:
        own = row["n"]
        for other, score in (game for game in row["games"] if game[0] > own):
            free = next(n for n in count() if n not in cells[own] and n not in cells[other])
            cells[own][free] = f"{RESULTS[score]} {other}"
            cells[other][free] = f"{RESULTS[1 - score]} {own}"
    return cells


def imported(section: dict[str, Any]) -> RatedTournament:
    """From its crosstable, as that would be printed but for the new ratings."""
    side = section["system"][0].upper()
    lines, cells = [], _rounds(section["players"])
    for row in section["players"]:
        own = cells[row["n"]]
        rounds = "|".join(own.get(number, "U") for number in range(max(own, default=0) + 1))
        games = f"P{row['prior_games']}" if row["prior_games"] else ""
        rating = "Unrated" if row["pre"] is None else f"{round_half_away(row['pre'])}{games}"
        lines.append(f"{row['n']} | PLAYER {row['n']} | |{rounds}|")
        lines += (f" | {each}: {rating} -> |" for each in ("RQ" if section["dual_rated"] else side))
    options = ImportOptions(speed=section["system"], month=Month.parse(section["month"]))
    text = "\n".join(lines)
    return rate_tournament(registry.read(text, options.for_readers()), options, NO_LISTS)


def uscf_players(sections: Iterable[dict[str, Any]]) -> Iterator[Published]:
    for section in sections:
        rows = section["players"]
        has_newcomers = any(row["pre"] is None and row["games"] for row in rows)
        for row, ours in zip(rows, imported(section).players, strict=True):
            if row["games"] and ours.scorecard:
                player = replace(ours.scorecard.player, rating=ours.rating or 0)
                alone = Scorecard(USCF, player, ours.entry.games)
                yield Published(ours, alone, round_half_away(row["post"]), has_newcomers)


def uscf_cases(players: Iterable[Published], is_alone: bool = False) -> Iterator[Case]:
    for each in players:
        ours = rate_event(each.alone).new_rating if is_alone else each.ours.new_rating
        yield ours or 0, _thumb(USCF, each.alone.player, each.alone.games), each.rating


def us_chess(sections: Iterable[dict[str, Any]]) -> Iterator[Accuracy]:
    everyone = list(uscf_players(sections))
    rated = [each for each in everyone if each.ours.rating]
    yield _summary("uscf", "US Chess, one player's games", uscf_cases(rated, is_alone=True))
    groups = (
        ("rated", "whole section, nobody unrated", [e for e in rated if not e.has_newcomers]),
        ("mixed", "whole section, somebody unrated", [e for e in rated if e.has_newcomers]),
        ("section", "whole section, all sections", rated),
        ("first", "first ratings, age unknown", [e for e in everyone if not e.ours.rating]),
    )
    for key, label, players in groups:
        yield _summary(f"uscf-{key}", f"US Chess, {label}", uscf_cases(players))


def held_out(cases: Path) -> list[dict[str, Any]]:
    """Every other one of the 200 sections was used to choose our guesses, and so is left out."""
    return uscf_sections(cases, "uscf") + uscf_sections(cases, "uscf-norms")[1::2]


def _thumb(system: System, player: Player, games: Sequence[Game]) -> int:
    """With no rating to start from, the rule of thumb is the performance by the rule of 400."""
    if player.rating:
        return round_half_away(player.rating + _single(system, player, games)[1])
    record = Record.of_games(games)
    if not record.games:
        return 0
    return round_half_away(fmean(record.opponents) + 400 * (2 * record.score / record.games - 1))


def national_cases(system: System, found: Iterable[national.Published]) -> Iterator[Case]:
    for each in found:
        player, games, _ = each
        yield system.rate(player, games).new_rating, _thumb(system, player, games), each.rating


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
    return [
        _summary("fide", "FIDE, rating periods", fide_cases(cases)),
        _summary("fide-average", "FIDE, from an event's average", average_cases(cases)),
        *us_chess(held_out(cases)),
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
    drawn = us_chess(uscf_sections(shared / "cases", "uscf-norms"))
    print("", "All 200 random sections:", *map(markdown_row, drawn), sep="\n")
    if "--write" in sys.argv:
        with DATA.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerows([[field.name for field in fields(Accuracy)], *map(astuple, rows)])


if __name__ == "__main__":
    main()
