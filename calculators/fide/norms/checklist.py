"""Every requirement of a norm, tested on one set of games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from calculators.fide.norms import rules
from calculators.fide.norms.rules import CountedGame, Terms, Title
from calculators.messages import Message, Plural
from calculators.performance import Record, score_percent
from calculators.words import halves, listed


@dataclass(frozen=True, slots=True)
class Check:
    rule: str
    met: bool
    text: str


def record_of(counted: Sequence[CountedGame], title: Title) -> Record:
    """1.4.6c: the lowest-rated opponent, and only that one, is lifted to the floor."""
    ratings = sorted(game.rating or 0 for game in counted)
    lifted = [max(rating, title.floor) for rating in ratings[:1]] + ratings[1:]
    return Record(tuple(lifted), sum(game.score or 0.0 for game in counted))


def checklist(counted: Sequence[CountedGame], title: Title, terms: Terms) -> tuple[Check, ...]:
    games = _games(len(counted), terms.min_games)
    if not counted:
        return (games,)
    size, dated = max(len(counted), terms.min_games), terms.rules
    record, held = record_of(counted, title), [game.title for game in counted]
    lowest = min(game.rating or 0 for game in counted)
    return (
        games,
        _score(record.score, record.games, title.min_percent),
        average_check(record.average, title, lowest),
        _performance(record.performance, title.performance),
        _titled(sum(map(held.count, rules.TITLE_HOLDERS)), dated.fewest_titled(size)),
        _ranked(sum(map(held.count, title.ranks)), dated.fewest_ranked(size), title.ranks),
        *((_EXEMPT,) if terms.exempt else _federations(counted, terms, size)),
    )


def average_check(average: int, title: Title, lowest: int | None = None) -> Check:
    figures = {"average": average, "needed": title.average}
    if lowest is not None and lowest < title.floor:
        text = Message(
            "Opponents average {average}, with {lowest} lifted to {floor}; at least {needed} "
            "needed.",
            lowest=lowest,
            floor=title.floor,
            **figures,
        )
    else:
        text = Message("Opponents average {average}; at least {needed} needed.", **figures)
    return Check("average", average >= title.average, text)


def _federations(counted: Sequence[CountedGame], terms: Terms, size: int) -> tuple[Check, ...]:
    flags = [game.federation for game in counted if game.federation != rules.FIDE_FLAG]
    own, dated = terms.own_federation, terms.rules
    return (
        _foreign(len(set(flags) - {own}), dated.foreign_federations),
        _compatriots(flags.count(own), dated.most_compatriots(size)),
        _largest(max(map(flags.count, flags), default=0), dated.most_from_one_federation(size)),
    )


# A large field repeats the same few figures, and wording them is most of a checklist's cost.
_shared = lru_cache(maxsize=1024)
_EXEMPT = Check(
    "exemption",
    True,
    Message("Exempt from the federation tests. One norm of an application must pass them."),
)


@_shared
def _games(played: int, needed: int) -> Check:
    text = Plural(
        "{count} game played; at least {needed} needed.",
        "{count} games played; at least {needed} needed.",
        played,
        needed=needed,
    )
    return Check("games", played >= needed, text)


@_shared
def _score(score: float, games: int, needed: int) -> Check:
    percent = score_percent(score, games)
    text = Message(
        "Score {score}/{games}, {percent}%; at least {needed}% needed.",
        score=halves(score),
        games=games,
        percent=percent,
        needed=needed,
    )
    return Check("score", percent >= needed, text)


def _performance(performance: int, needed: int) -> Check:
    text = Message(
        "Performance {performance}; at least {needed} needed.",
        performance=performance,
        needed=needed,
    )
    return Check("performance", performance >= needed, text)


@_shared
def _titled(titled: int, needed: int) -> Check:
    text = Plural(
        "{count} titled opponent, CM and WCM aside; at least {needed} needed.",
        "{count} titled opponents, CM and WCM aside; at least {needed} needed.",
        titled,
        needed=needed,
    )
    return Check("titled", titled >= needed, text)


@_shared
def _ranked(ranked: int, needed: int, ranks: tuple[str, ...]) -> Check:
    text = Plural(
        "{count} opponent with {titles}; at least {needed} needed.",
        "{count} opponents with {titles}; at least {needed} needed.",
        ranked,
        titles=listed(ranks, "or"),
        needed=needed,
    )
    return Check("rank", ranked >= needed, text)


@_shared
def _foreign(federations: int, needed: int) -> Check:
    text = Plural(
        "{count} federation besides your own; at least {needed} needed.",
        "{count} federations besides your own; at least {needed} needed.",
        federations,
        needed=needed,
    )
    return Check("federations", federations >= needed, text)


@_shared
def _compatriots(number: int, allowed: int) -> Check:
    text = Message(
        "{number} from your own federation; at most {allowed} allowed.",
        number=number,
        allowed=allowed,
    )
    return Check("own-federation", number <= allowed, text)


@_shared
def _largest(number: int, allowed: int) -> Check:
    text = Message(
        "{number} from any one federation; at most {allowed} allowed.",
        number=number,
        allowed=allowed,
    )
    return Check("one-federation", number <= allowed, text)
