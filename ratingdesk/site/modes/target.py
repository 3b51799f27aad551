"""The score that reaches a rating, and its chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from wtforms.validators import InputRequired

from calculators.games import MAX_RATING, Game, Result
from calculators.ledger import RatedGame
from calculators.messages import Message, Plural, Sentences
from calculators.online.sites import SITES, pool_at
from calculators.rounding import round_half_away
from calculators.target import MAX_ROUNDS, Outcome, Outlook, Plan, outlook
from calculators.words import halves, listed
from ratingdesk.forms.addresses import address, address_of, scorecard_of
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import FlagField, is_given, labelled
from ratingdesk.forms.games import colour_column
from ratingdesk.forms.numbers import AverageField, RatingField, WholeField
from ratingdesk.forms.player import PlayerForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    Figures,
    GameRow,
    figures_of,
    rate_event,
    rows_of,
)
from ratingdesk.rating.scorecard import MAX_GAMES, Scorecard
from ratingdesk.rating.shapes import Number, PageOnly
from ratingdesk.site.formats import percent
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Example, Link, Mode, RatedAnswer

_MODEL_NOTE = Message("The chances are a model's, and assume that everyone plays at their rating.")
_HEAVY_GAMES = 2000  # rated in all, as every possible score is rated in full
_MOST_GAMES_FOR_A_DOUBT = 50_000


class Goal(NamedTuple):
    scorecard: Scorecard
    target: int
    unpaired: int  # rounds left whose opponent is not known
    average: int | None  # of those opponents
    is_end_known: bool  # or else the last pairing is taken to be the last round

    @property
    def rounds_left(self) -> int:
        return len(self.scorecard.games) - self.scorecard.finished + self.unpaired

    @property
    def games_to_rate(self) -> int:
        return (2 * self.rounds_left + 1) * (len(self.scorecard.games) + self.unpaired)

    def outlook(self) -> Outlook:
        card = self.scorecard
        return outlook(
            card.system, card.start, self.target, card.games, self.unpaired, self.average
        )


class TargetForm(PlayerForm):
    target = RatingField(
        Message("Target rating"), validators=[InputRequired(Message("Enter your target rating."))]
    )
    rounds = WholeField(
        Message("Rounds left"), 1, MAX_ROUNDS, description=Message("With any known pairings.")
    )
    # The page asks for this one, which stays true when a pairing gets its result.
    total = WholeField(
        Message("Rounds in all"),
        1,
        MAX_GAMES + MAX_ROUNDS,
        description=Message("Played and still to play."),
    )
    average = AverageField(
        Message("Opponents' average"), description=Message("In rounds not yet paired.")
    )
    colour = colour_column()  # it moves every system's chances

    ask = FlagField(Message("On the page, ask for the rounds if they are not given"))

    @property
    def awaits_answer(self) -> bool:
        has_rounds = is_given(self.total) or is_given(self.rounds)
        return self.is_blank or (bool(self.ask.data) and not has_rounds)

    def params(self) -> dict[str, object]:
        return super().params() | {"ask": None}

    def process(self, *args: Any, **kwargs: Any) -> None:
        super().process(*args, **kwargs)
        if self.rounds.data and not is_given(self.total):
            self.total.data = self.finished + self.rounds.data

    def better_page(self) -> str | None:
        """Online there is always another game, so the question is how many."""
        has_rounds = is_given(self.total) or is_given(self.rounds)
        if has_rounds or not self.rating_system.rules.online:
            return None
        self.validate()
        spared = {"rounds", "total", *(() if is_given(self.target) else ("target",))}
        if set(self.errors) - spared or self.pairings:
            return None
        return _wins_address(scorecard_of(self), self.target.data)

    @property
    def pairings(self) -> int:
        return len(self.games) - self.finished

    @property
    def unpaired(self) -> int:
        return (self.total.data or len(self.games)) - len(self.games)

    def parsed(self) -> Goal:
        average = round_half_away(self.average.data) if self.average.data else None
        return Goal(
            scorecard_of(self), self.target.value, self.unpaired, average, bool(self.total.data)
        )

    def check_together(self) -> None:
        if self.pairings > MAX_ROUNDS:
            too_many = Plural(
                "More than {count} game has no result, which is the limit.",
                "More than {count} games have no result, which is the limit.",
                MAX_ROUNDS,
            )
            refuse(self.res, too_many)
        elif not self.total.data and not self.pairings:
            missing = self.total if self.total.was_sent else self.rounds
            refuse(missing, labelled(missing, Message("enter how many there are.")))
        elif self.rounds.data and self.total.data != self.finished + self.rounds.data:
            problem = Message("Enter the rounds in all or the rounds left, not both.")
            refuse(self.rounds, problem)
        elif not self.rounds.data and not 0 <= self.unpaired <= MAX_ROUNDS - self.pairings:
            problem = Message(
                "with these games, enter {low} to {high}.",
                low=max(1, len(self.games)),
                high=self.finished + MAX_ROUNDS,
            )
            refuse(self.total, labelled(self.total, problem))
        elif self.unpaired < 0:
            too_few = Plural(
                "{count} game has no result yet. Enter {count} or more, or fill in its result.",
                "{count} games have no result yet. Enter {count} or more, or fill in their "
                "results.",
                self.pairings,
            )
            refuse(self.rounds, labelled(self.rounds, too_few))
        elif self.unpaired and not self.average.data:
            refuse(
                self.average,
                Message("Enter the average rating that you expect in the unpaired rounds."),
            )


def _wins_address(card: Scorecard, target: int | None) -> str | None:
    """From the rating after any games so far. That page has no K to enter."""
    system, player = card.system, card.player
    if system.key not in SITES or (player.k and system.asks("k")):
        return None
    pool = pool_at(system.key, player.speed or next(iter(system.rules.speeds), None))
    rating = min(max(rate_event(card).new_rating, 1), MAX_RATING)
    return address("online", {"pool": pool, "rating": rating, "rd": player.rd, "target": target})


def _plan_text(plan: Plan) -> str:
    parts = (
        Plural("{count} win", "{count} wins", plan.wins),
        Plural("{count} draw", "{count} draws", plan.draws),
        Plural("{count} loss", "{count} losses", plan.losses),
    )
    return listed([part for part in parts if part.number]) or Message("no rated game")


@dataclass(frozen=True, kw_only=True)
class TargetAnswer(RatedAnswer):
    required: Number | None
    needed: float | None
    possible: bool
    best: int
    plan: Plan | None
    chance: Number
    outcomes: tuple[Outcome, ...]
    games: list[GameRow]
    outlook: PageOnly[Outlook]
    goal: PageOnly[Goal]

    def plans(self) -> list[str]:
        return [_plan_text(plan) for plan in self.outlook.plans]

    def headline(self) -> Headline:
        return _headline(self.goal, self.outlook)

    def headline_for(self, card: Scorecard) -> Headline:
        if len(self.doubts[0].answers) * self.goal.games_to_rate > _MOST_GAMES_FOR_A_DOUBT:
            return super().headline_for(card)  # the change so far, until the doubt is settled
        goal = self.goal._replace(scorecard=card)
        return _headline(goal, goal.outlook())

    def address_of(self, card: Scorecard) -> str:
        goal = self.goal
        total = len(card.games) + goal.unpaired if goal.is_end_known else None
        return address_of(card, "target", target=goal.target, total=total, average=goal.average)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        played = iter(self.outlook.so_far.games)
        return [
            next(played) if g.result else RatedGame(g, g.exclusion) for g in self.scorecard.games
        ]

    def links(self) -> list[Link]:
        so_far = address_of(self.scorecard)
        links = [Link(Message("My games so far"), so_far)] if self.scorecard.games else []
        if wins := _wins_address(self.scorecard, self.goal.target):
            links.append(Link(Message("How many wins would it take?"), wins))
        return links


def _headline(goal: Goal, ahead: Outlook) -> Headline:
    best, k_reason = max(each.new_rating for each in ahead.outcomes), ahead.deciding.k_reason
    label = (
        Message("To stay at or above {target}", target=ahead.target)
        if ahead.target <= ahead.so_far.new_rating
        else Message("To reach {target}", target=ahead.target)
    )
    if not goal.scorecard.system.rules.exact:
        label = Message("{goal} (estimate)", goal=label)
    if not goal.rounds_left:
        figure = Message("Missed") if ahead.needed is None else Message("Done")
        over = Message("Every round is played, and you end on {rating}.", rating=best)
        return Headline(label, figure, over if best else k_reason)
    assumed = Message("That is against an average of {average}.", average=goal.average)
    assumption: str | None = assumed if goal.unpaired else None
    if not goal.is_end_known:
        last = len(goal.scorecard.games)
        assumption = Message("That is if round {number} is the last.", number=last)
    if not best:
        too_few = Message("Even after the rounds left, you have no rating.")
        return Headline(label, Message("Not yet"), Sentences(too_few, k_reason))
    if not ahead.rounds:
        unmoved = Message("No round that is left is rated, so you end on {rating}.", rating=best)
        figure = Message("Not possible") if ahead.needed is None else Message("Any result")
        return Headline(label, figure, unmoved)
    if ahead.needed is None:
        at_best = Plural(
            "Winning the last round brings you to {best}.",
            "Winning all {count} rounds left brings you to {best}.",
            ahead.rounds,
            best=best,
        )
        return Headline(label, Message("Not possible"), Sentences(at_best, assumption))
    chance = Message("Your chance is {chance}.", chance=percent(ahead.chance))
    if not ahead.needed:
        return Headline(label, Message("Any result"), Sentences(assumption))
    if ahead.rounds == 1:
        figure = Message("A win") if ahead.needed == 1 else Message("A draw")
        return Headline(label, figure, Sentences(assumption, chance), Message("in the last round"))
    plan = Message("For example, {plan}.", plan=_plan_text(ahead.plans[0]))
    aside = Message("out of {rounds}", rounds=ahead.rounds)
    return Headline(label, halves(ahead.needed), Sentences(plan, assumption, chance), aside)


def _at_best(goal: Goal, card: Scorecard) -> Figures:
    won = [game if game.result else game.ending(Result.WIN) for game in card.games]
    return figures_of(
        card._replace(games=(*won, *[Game(goal.average, Result.WIN)] * goal.unpaired))
    )


def calculate(goal: Goal) -> TargetAnswer:
    card = goal.scorecard
    ahead = goal.outlook()
    played = iter(ahead.so_far.games)
    played_out = notes.left_out(game.result and next(played).reason for game in card.games)
    return TargetAnswer(
        k=ahead.deciding.k or None,
        k_reason=notes.why_this_k(card, ahead.deciding),
        required=ahead.required,
        needed=ahead.needed,
        possible=ahead.needed is not None,
        best=max(each.new_rating for each in ahead.outcomes),
        plan=next(iter(ahead.plans), None),
        chance=ahead.chance,
        outcomes=ahead.outcomes,
        games=rows_of(ahead.so_far.games),
        notes=[
            *notes.on_start(card, ahead.at_best),
            *notes.routine(*played_out),
            *notes.plain(*ahead.notes),
            *notes.on_date(card.player.month),
            *notes.routine(_MODEL_NOTE),
        ],
        doubts=doubts_on(card, measure=partial(_at_best, goal)),
        scorecard=card,
        goal=goal,
        working=ahead.at_best,
        outlook=ahead,
    )


def _is_heavy(goal: Goal) -> bool:
    return goal.games_to_rate > _HEAVY_GAMES


MODE = Mode(
    "target",
    Message("What do I need?"),
    Message("The score that reaches a rating, and your chances."),
    TargetForm,
    calculate,
    Example(
        Message("1650 to 1700 in nine rounds"), "rating=1650&target=1700&rounds=9&average=1680"
    ),
    _is_heavy,
)
