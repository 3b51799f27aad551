"""What a scorecard leaves open, and the same scorecard for each answer. Nothing is rated here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from calculators.event import Basis, EventStart
from calculators.games import BY_FORFEIT, Game, Skip
from calculators.messages import Message, Plural
from calculators.months import Month
from calculators.player import Player
from calculators.system import System
from calculators.systems import SYSTEMS
from calculators.unknowns import Fact, Unknown
from ratingdesk.rating.results import rate_first
from ratingdesk.rating.scorecard import MAX_EVENTS, Guess, Scorecard

WHICH_SYSTEM = Message("These do not look like FIDE ratings. Which are they?")
_USUAL_ROUNDS = (5, 7, 9, 11)
_MOST_GAMES_OFFERED = 15  # as the one that may not count


class Question(NamedTuple):
    fact: Fact
    text: str
    answers: Sequence[tuple[str, Scorecard]]  # each with its label; the first is what we assumed
    exact: str = ""  # the input that takes the true value, if the answers are only examples
    is_always_asked: bool = False  # it decides more than the figure


def questions_on(card: Scorecard) -> Iterator[Question]:
    """Where two move the figure alike, the earlier is asked."""
    guessed = (_GUESSED[guess.fact](card, guess) for guess in card.guesses)
    found = (_system(card), *guessed, _national(card), *_first_rating(card), *_own(card))
    asked = set(card.sure)
    for question in found:
        if question and question.fact not in asked:
            asked.add(question.fact)
            yield question


def _own(card: Scorecard) -> Iterator[Question]:
    """Those of the rating system, about the player."""
    player, used = card.player, [start for start, games in card.by_event() if games]
    if card.basis is Basis.SEASON and used:
        player = replace(player, month=max(each.month or player.month for each in used))
    for unknown in card.system.rules.unknowns(player):
        if not (unknown.fact is Fact.K and _events_tell_k(used, unknown)):
            answers = [
                (label, card.stating(inputs) if inputs else card.settled(unknown.fact))
                for label, inputs in unknown.possibilities
            ]
            yield Question(unknown.fact, unknown.question, answers, unknown.exact)


def _events_tell_k(events: Sequence[EventStart], unknown: Unknown) -> bool:
    """K never rises, so one that is as low as we assume answers for the events after it too."""
    ordered = sorted(events, key=lambda each: each.month or Month(0, 0))
    assumed = unknown.possibilities[0].inputs.get("k", 0)
    first = ordered[0].k if ordered else None
    return bool(first and (first <= assumed or all(each.k for each in ordered)))


# Which list the ratings are from


def cannot_be_of(system: System, month: Month, ratings: Iterable[int | None]) -> bool:
    """Whether most are lower than any that this system gives."""
    lowest = system.rules.lowest_listed(month)
    are_low = [rating < lowest for rating in ratings if rating]
    return 2 * sum(are_low) > len(are_low)


def systems_besides(system: System, is_one_player: bool) -> list[System]:
    others = (each for each in SYSTEMS.values() if each is not system and not each.rules.textbook)
    return [each for each in others if is_one_player or not each.rules.online]


def system_label(system: System, is_assumed: bool = False) -> str:
    if is_assumed:
        return Message("by {system}'s formula all the same", system=system.name)
    return Message("if {system}", system=system.name)


def _system(card: Scorecard, guess: Guess | None = None) -> Question | None:
    system, player = card.system, card.player
    lowest = system.rules.lowest_listed(player.month)
    if not lowest or card.basis is not Basis.EVENT:
        return None
    ratings = (player.rating, *(game.opponent for game in card.games if not game.skip))
    if not (guess or 0 < player.rating < lowest or cannot_be_of(system, player.month, ratings)):
        return None
    as_it_is = card.settled(Fact.SYSTEM)
    answers = [(system_label(system, True), as_it_is)]
    for other in systems_besides(system, True):
        speed = player.speed if player.speed in other.rules.speeds else None
        theirs = Player(player.rating, player.month, speed, born=player.born, played=player.played)
        moved = card.changed(system=other, player=theirs, guesses=(), listed=())
        answers.append((system_label(other), moved))
    return Question(Fact.SYSTEM, WHICH_SYSTEM, answers)


def _national(card: Scorecard) -> Question | None:
    lowest_in = card.system.rules.lowest_listed
    lowest = lowest_in(card.player.month)

    def is_too_low(game: Game) -> bool:
        if game.skip or not 0 < (game.opponent or 0) < lowest:
            return False
        return (game.opponent or 0) < lowest_in(card.event(game.event).month or card.player.month)

    if 0 < card.player.rating < lowest or not any(map(is_too_low, card.games)):
        return None
    games = tuple(g._replace(skip=Skip.NATIONAL) if is_too_low(g) else g for g in card.games)
    return Question(
        Fact.NATIONAL,
        Message("No FIDE rating is under {floor}. Is that a national one?", floor=lowest),
        [
            (Message("if the game counts all the same"), card.settled(Fact.NATIONAL)),
            (Message("if it is national, which FIDE does not rate"), card._replace(games=games)),
        ],
    )


# What an import could not tell


def _month(card: Scorecard, guess: Guess) -> Question | None:
    player, earlier = card.player, card.player.month.previous()
    if guess.figures != player.month or (player.born or 0) > earlier.year:
        return None
    # A listed K is that month's alone.
    k = None if card.is_k_listed else player.k
    sure = card.settled(Fact.MONTH)
    before = sure._replace(player=replace(player, month=earlier, k=k))
    answers = [
        (Message("if it began in {month}", month=each.player.month.name), each)
        for each in (sure, before)
    ]
    return Question(Fact.MONTH, Message("When was the first round?"), answers, "month")


def _periods(card: Scorecard, guess: Guess) -> Question | None:
    """Its figures are the number of games in each month."""
    at_the_end, monthly = Message("if reported at its end"), Message("if reported every month")
    sure = card.settled(Fact.PERIODS)
    if card.basis is Basis.SEASON:
        first = card.event(1)
        player = replace(
            card.player, month=first.month or card.player.month, k=first.k or card.player.k
        )
        games = tuple(game._replace(event=1) for game in card.games)
        whole = sure._replace(basis=Basis.EVENT, player=player, games=games, events=())
        carried = sure._replace(events=tuple(each._replace(rating=None) for each in card.events))
        answers = [(monthly, carried), (at_the_end, whole)]
        if any(each.rating for each in card.events[1:]):
            answers.insert(0, (Message("if each month starts from the rating stated"), sure))
    elif card.basis is Basis.EVENT and "season" in card.system.presentation.own_modes:
        answers = [(at_the_end, sure), (monthly, _month_by_month(sure, guess.figures))]
    else:
        return None
    text = Message("The event lasts over a month. How is it reported to FIDE?")
    return Question(Fact.PERIODS, text, answers)


def _month_by_month(card: Scorecard, counts: Sequence[int]) -> Scorecard:
    """Games that were added since are in the last month."""
    months, month = [], card.player.month
    for count in counts[:MAX_EVENTS]:
        months += [month] * min(count, len(card.games))
        month = month.following()
    months = [*months, *(months[-1:] or [card.player.month]) * len(card.games)][: len(card.games)]
    used = [each for each, _ in groupby(months)]
    games = (g._replace(event=used.index(m) + 1) for g, m in zip(card.games, months, strict=True))
    return card._replace(games=tuple(games), events=tuple(map(EventStart, used))).as_season()


def _forfeits(card: Scorecard, guess: Guess) -> Question | None:
    def forfeited(game: Game) -> Game | None:
        return game.ending(BY_FORFEIT[game.result]) if game.result in BY_FORFEIT else None

    return _one_game_out(
        card,
        Fact.FORFEITS,
        Message("This table does not show forfeits. Was there one?"),
        Message("if every game was played"),
        lambda n, rating: Message(
            "if game {number} ({rating}) was a forfeit", number=n, rating=rating
        ),
        forfeited,
    )


def _mixed_ratings(card: Scorecard, guess: Guess) -> Question | None:
    if not card.system.reading.uses_fide_list:
        return None
    return _national(card) or _one_game_out(
        card,
        Fact.NATIONAL,
        Message("This card may show national ratings too. Has each opponent a FIDE rating?"),
        Message("if they all have"),
        lambda n, rating: Message(
            "if opponent {number} ({rating}) has none", number=n, rating=rating
        ),
        lambda game: game._replace(skip=Skip.NATIONAL),
    )


def _one_game_out(
    card: Scorecard,
    fact: Fact,
    text: str,
    none: str,
    label: Callable[[int, int | None], str],
    left_out: Callable[[Game], Game | None],
) -> Question | None:
    """A second such game is changed in its row."""
    sure = card.settled(fact)
    answers = [(none, sure)]
    for index, game in enumerate(card.games[:_MOST_GAMES_OFFERED]):
        if game.exclusion is None and (changed := left_out(game)):
            games = (*card.games[:index], changed, *card.games[index + 1 :])
            answers.append((label(index + 1, game.opponent), sure._replace(games=games)))
    return Question(fact, text, answers) if answers[1:] else None


_GUESSED: dict[Fact, Callable[[Scorecard, Guess], Question | None]] = {
    Fact.SYSTEM: _system,
    Fact.MONTH: _month,
    Fact.PERIODS: _periods,
    Fact.FORFEITS: _forfeits,
    Fact.NATIONAL: _mixed_ratings,
}
GUESSABLE = tuple(_GUESSED)


# A first rating


def _first_rating(card: Scorecard) -> Iterator[Question]:
    if card.basis is not Basis.FIRST_RATING or card.system.rules.newcomer or not card.games:
        return
    first = rate_first(card)
    if first.sooner:
        yield Question(
            Fact.PERIODS,
            Message("Did a list come out between your events?"),
            [
                (Message("if they were all in one month"), _dated(card, 0)),
                (
                    Message("if event {number} was in an earlier month", number=first.sooner),
                    _dated(card, first.sooner),
                ),
            ],
            "event_month-1",
        )
    played = len(card.by_event()[-1][1])
    if card.rounds_to_come is None and _hangs_on_the_next_rounds(card, played):
        longer = [rounds for rounds in _USUAL_ROUNDS if rounds > played][:2] or [played + 1]
        answers = [(Message("if this is the last round"), card._replace(total=played))]
        for rounds in longer:
            label = Plural("if there is {count} round", "if there are {count} rounds", rounds)
            answers.append((label, card._replace(total=rounds)))
        yield Question(Fact.ROUNDS, Message("How many rounds are there?"), answers, "total", True)


def _hangs_on_the_next_rounds(card: Scorecard, played: int) -> bool:
    """Whether more rounds could undo what we say: that it is published, or thrown out."""
    now = rate_first(card._replace(total=played))
    longer = rate_first(card._replace(total=max(played + 1, _USUAL_ROUNDS[2])))
    return (longer.must_score, longer.may_drop_out) != (now.must_score, now.may_drop_out)


def _dated(card: Scorecard, earlier: int) -> Scorecard:
    """With a month for each event that lacks one, and a list after the first `earlier`."""
    starts = [start for start, _ in card.by_event()]
    month = next((each.month for each in starts[earlier:] if each.month), card.player.month)
    months = [month.previous() if index < earlier else month for index in range(len(starts))]
    events = (s._replace(month=s.month or m) for s, m in zip(starts, months, strict=True))
    return card._replace(events=tuple(events))
