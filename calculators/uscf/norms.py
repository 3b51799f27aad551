"""Norms from 4th Category to Life Senior Master, by a formula worked out from published results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from calculators.class_norms import ClassNorm, ClassNorms, Need
from calculators.event import Participant, RatedEvent
from calculators.games import PLAYED, Game
from calculators.messages import Message, Plural, Sentences
from calculators.player import Player
from calculators.words import points

LEVELS = {
    1200: Message("4th Category"),
    1400: Message("3rd Category"),
    1600: Message("2nd Category"),
    1800: Message("1st Category"),
    2000: Message("Candidate Master"),
    2200: Message("Life Master"),
    2400: Message("Life Senior Master"),
}
FEWEST_GAMES = 4
MOST_MEETINGS = 2  # with one opponent
# The gaps, above and below an opponent, from which every game is expected to be won or lost.
WINS_FROM, LOSES_FROM = 200, 400
_POINT = 800  # in these parts every expected score is whole, so a margin of exactly 1 is seen


def highest_level(opponents: Sequence[int], score: float) -> int | None:
    """The score must beat a player at that level's by more than a point."""
    if len(opponents) < FEWEST_GAMES:
        return None
    made = (
        level
        for level in reversed(LEVELS)
        if (score - 1) * _POINT > sum(_expected(level - opponent) for opponent in opponents)
    )
    return next(made, None)


def _expected(lead: int) -> int:
    half = _POINT // 2
    return min(_POINT, max(0, half + lead * half // (WINS_FROM if lead > 0 else LOSES_FROM)))


def of_games(player: Player, games: Sequence[Game]) -> ClassNorm:
    """An opponent without a rating counts as the weakest, so that no norm hangs on a guess."""
    if player.speed not in (None, "regular") or player.match or player.repeats:
        return ClassNorm()
    played = [game for game in games if game.result and _counts(game)]
    paired = [game.opponent or 0 for game in games if not game.result and _counts(game)]
    met, score = [game.opponent or 0 for game in played], sum(game.score or 0 for game in played)
    level = highest_level(met, score)
    needs = tuple(_needs([*met, *paired], score, len(paired))) if paired else ()
    is_over = all(game.result for game in games)
    said = (_made(level, is_over), *(_need(each, len(paired)) for each in needs))
    return ClassNorm(level, needs, Sentences(*said))


def of_event(event: RatedEvent, printed: Sequence[int | None]) -> list[ClassNorm]:
    after = [own or each.new_rating for each, own in zip(event.players, printed, strict=True)]
    return [_in_event(each.entered, after) for each in event.players]


def _in_event(each: Participant, after: Sequence[int | None]) -> ClassNorm:
    if each.starts or not each.is_complete:
        return ClassNorm()
    if len(each.opponents) != len(each.games):
        return of_games(each.player, each.games)
    rounds = list(zip(each.games, each.opponents, strict=True))
    games = [
        game if other is None else game._replace(opponent=after[other] or game.opponent)
        for game, other in rounds
    ]
    meetings = Counter(other for game, other in rounds if other is not None and _counts(game))
    repeats = max(meetings.values(), default=0) > MOST_MEETINGS
    return of_games(replace(each.player, repeats=repeats), games)


def _counts(game: Game) -> bool:
    return game.opponent is not None and game.result in (*PLAYED, None) and not game.skip


def _needs(opponents: Sequence[int], score: float, left: int) -> Iterator[Need]:
    best = None
    for more in (halves / 2 for halves in range(2 * left + 1)):
        if (level := highest_level(opponents, score + more)) and level != best:
            yield Need(more, best := level)


def _made(level: int | None, is_over: bool) -> str | None:
    if level is None:
        return None
    if is_over:
        return Message("A {level} norm.", level=LEVELS[level])
    return Message("A {level} norm so far.", level=LEVELS[level])


def _need(need: Need, left: int) -> str:
    name = LEVELS[need.level]
    if left > 1:
        return Plural(
            "A {level} norm takes {points} from the {count} game left.",
            "A {level} norm takes {points} from the {count} games left.",
            left,
            level=name,
            points=points(need.points),
        )
    if need.points == 1:
        return Message("A win makes it a {level} norm.", level=name)
    if need.points:
        return Message("A draw makes it a {level} norm.", level=name)
    return Message("Even with a loss it is a {level} norm.", level=name)


NORMS = ClassNorms(
    LEVELS,
    of_games,
    of_event,
    caveat=Message(
        "The formula for US Chess norms was worked out from published results, and checked on "
        "those of 2014 only."
    ),
    before_rating=Message(
        "A norm goes by the opponents' ratings after the event, so until then it is an estimate."
    ),
)
