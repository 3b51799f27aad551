"""Whether an event gives a norm, for all four titles."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from calculators.fide.norms import rules
from calculators.fide.norms.bounds import is_hopeless
from calculators.fide.norms.certificate import CertificateLine, certificate, length_of
from calculators.fide.norms.checklist import Check, checklist, record_of
from calculators.fide.norms.counting import Card, Count
from calculators.fide.norms.prospects import LastOpponent, Target, easiest_target, last_opponent
from calculators.fide.norms.rules import CountedGame, EventType, Title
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
    # Of one that is made or in reach. Opponents who are not known yet are left out.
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
    card = Card(games, own_federation, event_type, exempt, dated, scoreless)
    return report_on(card, [norm_for(card, title) for title in dated.titles])


def report_on(card: Card, norms: Sequence[Norm]) -> NormReport:
    """The norms of one card, with what the player should know about them."""
    notes = card.notes()
    if forfeited := [
        n.title.name for n in norms if n.achieved and any(e.forfeited for e in n.certificate)
    ]:
        notes.append(
            Message(
                "For {titles}, the last round's forfeit win counts as a game that you lost: you "
                "needed it for the number of games (1.4.2c).",
                titles=listed(forfeited),
            )
        )
    if unsettled := [n.title.name for n in norms if _hangs_on_dropping_wins(card, n)]:
        notes.append(
            Message(
                "Leaving out a win would give a norm for {titles}. Ask the arbiter whether a round "
                "robin allows it.",
                titles=listed(unsettled),
            )
        )
    return NormReport(tuple(norms), card.unplayed, tuple(notes))


def norm_for(card: Card, title: Title) -> Norm:
    """The best that any way of counting the games gives."""
    norms = [_norm(card, count, title) for count in card.counts]
    return min(norms, key=lambda norm: (not norm.achieved, norm.needed is None, norm.needed))


def _hangs_on_dropping_wins(card: Card, norm: Norm) -> bool:
    if norm.achieved or not card.event_type.is_round_robin or card.unplayed or card.bar:
        return False
    counted, terms = card.counts[0]
    terms = replace(terms, may_drop=True)
    if is_hopeless(counted, norm.title, terms):
        return False
    search = Search.over(counted, norm.title, terms)
    whole = [each for each in search.finalists()[0] if each.last_round == counted[-1].round]
    return easiest_target(search, whole, 0) is not None


def _norm(card: Card, count: Count, title: Title) -> Norm:
    counted, terms = count
    played = [game for game in counted if game.score is not None]
    unplayed = [game for game in counted if game.score is None]
    search, target, opposition = None, None, 0
    before_last: Iterable[Selection] = ()
    if not card.bar and not is_hopeless(counted, title, terms):
        search = Search.over(counted, title, terms)
        endings, before_last = search.finalists()
        done = [each for each in endings if not each.tally.unplayed and not each.wins_to_drop]
        if made := easiest_target(search, done, 0):
            return _achieved(card, search, played, made.selection)
        known = [game for game in counted if game.rating is not None]
        opposition = record_of(known, title).average if known else title.average
        target = easiest_target(search, endings, opposition) if unplayed else None

    last_needs: tuple[LastOpponent, ...] = ()
    last_round: tuple[tuple[Result, int, bool], ...] = ()
    if len(unplayed) == 1 and unplayed[0].rating is not None:
        last_round = tuple(_if_it_ends(card, count, title, result, target) for result in PLAYED)
    elif len(unplayed) == 1 and unplayed[0] is counted[-1]:
        last_needs = last_opponent(search, list(before_last)) if search else _NOBODY_WOULD_DO
    to_play = [
        game.round for game in unplayed if target and game.round <= target.selection.last_round
    ]
    kept = (
        [game for game in _kept(counted, target.selection) if game.rating is not None]
        if target
        else []
    )
    return Norm(
        title,
        achieved=False,
        performance=record_of(played, title).performance if played else None,
        needed=target.needed if target else None,
        text=_target_text(target, to_play) if target else OUT_OF_REACH if unplayed else NO_NORM,
        checks=checklist(played, title, terms) + ((card.bar,) if card.bar else ()),
        needs_stronger_field=target is not None and target.opposition > opposition,
        last_opponent=last_needs,
        last_round=last_round,
        certificate=certificate(card.games, kept, title) if kept else (),
        average=record_of(kept, title).average if kept else None,
        score=sum(game.score or 0 for game in kept) if kept else None,
        to_play=tuple(to_play),
        opposition=target.opposition if target and target.selection.tally.unknown else None,
    )


def _if_it_ends(
    card: Card, count: Count, title: Title, result: Result, target: Target | None
) -> tuple[Result, int, bool]:
    """A norm's performance is over the games that it keeps."""
    score = POINTS[result]
    ended = [replace(game, score=score) if game.score is None else game for game in count.counted]
    if target is None or score < target.needed:
        return result, record_of(ended, title).performance, False
    return result, _norm(card, Count(ended, count.terms), title).performance or 0, True


def _kept(games: Sequence[CountedGame], selection: Selection) -> list[CountedGame]:
    return [g for g in games if g.round <= selection.last_round and g not in selection.dropped]


def _achieved(
    card: Card, search: Search, played: Sequence[CountedGame], selection: Selection
) -> Norm:
    title, terms = search.title, search.terms
    kept = _kept(played, selection)
    left_out = tuple(game.round for game in played if game not in kept)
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
        certificate=certificate(card.games, kept, title),
        average=record.average,
        score=record.score,
    )


def _target_text(target: Target, to_play: Sequence[int]) -> str:
    dropped = [game.round for game in target.selection.dropped]
    return Sentences(
        _task(target.needed, to_play),
        Message(
            "That is against new opponents who average {average} and have the right titles and "
            "federations.",
            average=target.opposition,
        )
        if target.selection.tally.unknown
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
