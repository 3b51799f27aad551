"""Whether an event gives a norm, for all four titles."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from calculators.fide.norms import rules
from calculators.fide.norms.bounds import is_hopeless
from calculators.fide.norms.certificate import CertificateLine, certificate, length_of
from calculators.fide.norms.checklist import Check, checklist, record_of
from calculators.fide.norms.counting import Campaign, Count
from calculators.fide.norms.prospects import LastOpponent, Route, easiest_route, last_opponent
from calculators.fide.norms.rules import EventType, Opponent, Title
from calculators.fide.norms.selection import Search, Selection
from calculators.games import PLAYED, POINTS, Game, Result
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.words import listed, points

OUT_OF_REACH = Message("Out of reach.")
NO_NORM = Message("No norm.")
_NOBODY_WOULD_DO = tuple(LastOpponent(result, possible=False) for result in PLAYED)


@dataclass(frozen=True, slots=True)
class Norm:
    title: Title
    achieved: bool
    performance: int | None
    needed: float | None  # points from the unplayed rounds; None if out of reach
    text: str
    checks: tuple[Check, ...]
    left_out: tuple[int, ...] = ()  # rounds
    needs_stronger_field: bool = False  # than the opponents so far, in the rounds still unknown
    last_opponent: tuple[LastOpponent, ...] = ()
    # With one known game left: each result, its performance, and whether it is enough.
    last_round: tuple[tuple[Result, int, bool], ...] = ()
    # Of a norm that is made:
    counts_as: int | None = None  # games, towards the 27 of an application
    certificate: tuple[CertificateLine, ...] = ()
    average: int | None = None
    score: float | None = None
    # Of a norm in reach:
    to_play: tuple[int, ...] = ()  # the rounds that `needed` comes from
    opposition: int | None = None  # the average taken for unknown opponents, if there are any


@dataclass(frozen=True, slots=True)
class NormReport:
    norms: tuple[Norm, ...]
    unplayed: int
    notes: tuple[str, ...]


def check_norms(
    games: Sequence[Game],
    own_federation: str | None,
    rounds: int | None = None,
    event_type: EventType = EventType.SWISS,
    exempt: bool = False,
    month: Month | None = None,
    scoreless: Collection[int] = (),
) -> NormReport:
    """Rounds beyond the games given are against unknown opponents. `month` picks the rules.

    `scoreless` are the rounds against unrated players who scored nothing against rated ones.
    """
    games = [*games, *[Game(None, None)] * ((rounds or 0) - len(games))]
    if len(games) > rules.MAX_ROUNDS:
        raise ValueError(f"A norm is checked over {rules.MAX_ROUNDS} rounds at most.")
    dated = rules.in_force(month)
    entry = Campaign(games, own_federation, event_type, exempt, dated, scoreless)
    return report_on(entry, [norm_for(entry, title) for title in dated.titles])


def report_on(entry: Campaign, norms: Sequence[Norm]) -> NormReport:
    """The norms of one entry, with what the player should know about them."""
    notes = entry.notes()
    if forfeited := [n.title.name for n in norms if any(e.forfeited for e in n.certificate)]:
        notes.append(
            Message(
                "For {titles}, the last round's forfeit win counts as a game that you lost: you "
                "needed it for the number of games (1.4.2c).",
                titles=listed(forfeited),
            )
        )
    if unsettled := [n.title.name for n in norms if _hangs_on_dropping_wins(entry, n)]:
        notes.append(
            Message(
                "Leaving out a win would give a norm for {titles}. Ask the arbiter whether a round "
                "robin allows it.",
                titles=listed(unsettled),
            )
        )
    return NormReport(tuple(norms), entry.unplayed, tuple(notes))


def norm_for(entry: Campaign, title: Title) -> Norm:
    """The best that any way of counting the games gives."""
    norms = [_norm(entry, count, title) for count in entry.counts]
    return min(norms, key=lambda norm: (not norm.achieved, norm.needed is None, norm.needed))


def _hangs_on_dropping_wins(entry: Campaign, norm: Norm) -> bool:
    if norm.achieved or not entry.event_type.is_round_robin or entry.unplayed or entry.bar:
        return False
    opponents, terms = entry.counts[0]
    terms = replace(terms, may_drop=True)
    if is_hopeless(opponents, norm.title, terms):
        return False
    search = Search.over(opponents, norm.title, terms)
    whole = [each for each in search.finalists()[0] if each.last_round == opponents[-1].round]
    return easiest_route(search, whole, 0) is not None


def _norm(entry: Campaign, count: Count, title: Title) -> Norm:
    opponents, terms = count
    played = [opponent for opponent in opponents if opponent.score is not None]
    unplayed = [opponent for opponent in opponents if opponent.score is None]
    search, route, opposition = None, None, 0
    before_last: Iterable[Selection] = ()
    if not entry.bar and not is_hopeless(opponents, title, terms):
        search = Search.over(opponents, title, terms)
        endings, before_last = search.finalists()
        done = [each for each in endings if not each.mix.unplayed and not each.wins_to_drop]
        if made := easiest_route(search, done, 0):
            return _achieved(entry, search, played, made.selection)
        known = [opponent for opponent in opponents if opponent.rating is not None]
        opposition = record_of(known, title).average if known else title.average
        route = easiest_route(search, endings, opposition) if unplayed else None

    last_needs: tuple[LastOpponent, ...] = ()
    last_round: tuple[tuple[Result, int, bool], ...] = ()
    if len(unplayed) == 1 and unplayed[0].rating is not None:
        last_round = tuple(_if_it_ends(entry, count, title, result, route) for result in PLAYED)
    elif len(unplayed) == 1 and unplayed[0] is opponents[-1]:
        last_needs = last_opponent(search, list(before_last)) if search else _NOBODY_WOULD_DO
    to_play = [o.round for o in unplayed if route and o.round <= route.selection.last_round]
    return Norm(
        title,
        achieved=False,
        performance=record_of(played, title).performance if played else None,
        needed=route.needed if route else None,
        text=_route_text(route, to_play) if route else OUT_OF_REACH if unplayed else NO_NORM,
        checks=checklist(played, title, terms) + ((entry.bar,) if entry.bar else ()),
        needs_stronger_field=route is not None and route.opposition > opposition,
        last_opponent=last_needs,
        last_round=last_round,
        to_play=tuple(to_play),
        opposition=route.opposition if route and route.selection.mix.unknown else None,
    )


def _if_it_ends(
    entry: Campaign, count: Count, title: Title, result: Result, route: Route | None
) -> tuple[Result, int, bool]:
    """A norm's performance is over the games that it keeps."""
    score = POINTS[result]
    ended = [replace(o, score=score) if o.score is None else o for o in count.opponents]
    if route is None or score < route.needed:
        return result, record_of(ended, title).performance, False
    return result, _norm(entry, Count(ended, count.terms), title).performance or 0, True


def _achieved(
    entry: Campaign, search: Search, played: Sequence[Opponent], selection: Selection
) -> Norm:
    title, terms = search.title, search.terms
    kept = [o for o in played if o.round <= selection.last_round and o not in selection.dropped]
    left_out = tuple(opponent.round for opponent in played if opponent not in kept)
    text = Plural("A norm over {count} game.", "A norm over {count} games.", len(kept))
    if left_out:
        text = Plural(
            "A norm over {count} game, leaving out {rounds}.",
            "A norm over {count} games, leaving out {rounds}.",
            len(kept),
            rounds=_rounds(left_out),
        )
    record = record_of(kept, title)
    length = length_of(record, title, terms)
    longer = Plural("It counts as {count} game.", "It counts as {count} games.", length)
    return Norm(
        title,
        achieved=True,
        performance=record.performance,
        needed=0.0,
        text=Sentences(text, longer if length != len(kept) else None),
        checks=checklist(kept, title, terms),
        left_out=left_out,
        counts_as=length,
        certificate=certificate(entry.games, kept, title),
        average=record.average,
        score=record.score,
    )


def _route_text(route: Route, to_play: Sequence[int]) -> str:
    dropped = [opponent.round for opponent in route.selection.dropped]
    return Sentences(
        _task(route.needed, to_play),
        Message(
            "That is against new opponents who average {average} and have the right titles and "
            "federations.",
            average=route.opposition,
        )
        if route.selection.mix.unknown
        else None,
        Message("It leaves out a win in {rounds}.", rounds=_rounds(dropped)) if dropped else None,
    )


def _task(needed: float, to_play: Sequence[int]) -> str:
    rounds = _rounds(to_play)
    if not needed:
        return Message("Just play {rounds}: any result will do.", rounds=rounds)
    if needed == len(to_play):
        return Message("Win {rounds}.", rounds=rounds)
    if len(to_play) == 1:
        return Message("A draw is enough in {rounds}.", rounds=rounds)
    return Message("You need {points} from {rounds}.", points=points(needed), rounds=rounds)


def _rounds(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return Message("rounds {first} to {last}", first=numbers[0], last=numbers[-1])
    named = listed([str(number) for number in numbers])
    return Plural("round {numbers}", "rounds {numbers}", len(numbers), numbers=named)
