"""The score that each norm takes before an event, and the chance of the points still needed."""

from collections.abc import Sequence

from calculators.fide.norms import rules
from calculators.fide.norms.checklist import Check, average_check
from calculators.fide.norms.counting import Card, rating_of
from calculators.fide.norms.rules import EventType, Terms, Title
from calculators.fide.norms.verdict import Norm, NormReport
from calculators.games import Game
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.odds import over_the_board, score_chances
from calculators.words import halves, listed


def forecast(average: int, rounds: int, event_type: EventType, month: Month | None) -> NormReport:
    """Over all the rounds, if the opponents bring the titles and federations required."""
    dated = rules.in_force(month)
    terms = Card([Game(None, None)] * rounds, None, event_type, False, dated).counts[0].terms
    norms = tuple(_norm(title, average, rounds, terms) for title in dated.titles)
    return NormReport(norms, rounds, ())


def _norm(title: Title, average: int, rounds: int, terms: Terms) -> Norm:
    length = Plural("A norm takes {count} game.", "A norm takes {count} games.", terms.min_games)
    checks = (Check("games", rounds >= terms.min_games, length), average_check(average, title))
    failed = [check.text for check in checks if not check.met]
    needed = title.lowest_score(average, rounds)
    if failed or needed is None:
        return Norm(title, False, None, None, Sentences(*failed), checks)
    text = Message(
        "Score {score} against an average of {average}. At least {titled} opponents must be "
        "titled, and {ranked} of them {titles}.",
        score=halves(needed),
        average=average,
        titled=terms.rules.fewest_titled(rounds),
        ranked=terms.rules.fewest_ranked(rounds),
        titles=listed(title.ranks, "or"),
    )
    to_play = tuple(range(1, rounds + 1))
    return Norm(title, False, None, needed, text, checks, to_play=to_play, opposition=average)


def chance_of(norm: Norm, rating: int, games: Sequence[Game]) -> float | None:
    """Of scoring the points needed. None if the norm is settled, or takes stronger opponents."""
    if norm.achieved or norm.needed is None or norm.needs_stronger_field:
        return None
    ahead = []
    for number in norm.to_play:
        game = games[number - 1] if number <= len(games) else Game(None, None)
        opponent = norm.opposition if game.opponent is None else rating_of(game)
        ahead.append(over_the_board(rating, opponent or rules.UNRATED_COUNTS_AS, game.colour))
    return min(1.0, sum(score_chances(ahead)[int(2 * norm.needed) :])) if norm.needed else 1.0
