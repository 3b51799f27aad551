"""The score that reaches a rating, and its chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wtforms.validators import InputRequired

from calculators.ledger import RatedGame
from calculators.messages import Message, Plural, Sentences
from calculators.rounding import round_half_away
from calculators.target import MAX_ROUNDS, Outcome, Outlook, Plan, outlook
from calculators.words import halves, listed
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import FlagField, is_given, labelled
from ratingdesk.forms.games import MAX_GAMES, colour_column
from ratingdesk.forms.numbers import AverageField, RatingField, WholeField
from ratingdesk.forms.player import PlayerForm
from ratingdesk.modes.base import Example, Headline, Link, Mode, Number, PageOnly
from ratingdesk.modes.rated import RatedAnswer, caveats, newcomer_notes
from ratingdesk.modes.rows import GameRow, left_out, rows_of
from ratingdesk.web.addresses import address, games_query
from ratingdesk.web.formats import percent

_MODEL_NOTE = Message("The chances are a model's, and assume that everyone plays at their rating.")
_HEAVY_GAMES = 2000  # rated in all, as every possible score is rated in full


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

    @property
    def pairings(self) -> int:
        return len(self.games) - self.finished

    @property
    def unpaired(self) -> int:
        return (self.total.data or len(self.games)) - len(self.games)

    def with_rounds_left(self, rounds: int) -> str:
        total = {"rounds": None, "total": self.finished + rounds}
        return address("target", self.params() | total, games_query(self.games))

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
    form: PageOnly[TargetForm]

    def plans(self) -> list[str]:
        return [_plan_text(plan) for plan in self.outlook.plans]

    def headline(self) -> Headline:
        ahead = self.outlook
        label = (
            Message("To stay at or above {target}", target=ahead.target)
            if ahead.target <= ahead.so_far.new_rating
            else Message("To reach {target}", target=ahead.target)
        )
        if not self.form.rating_system.rules.exact:
            label = Message("{goal} (estimate)", goal=label)
        if not self.form.pairings + self.form.unpaired:
            figure = Message("Missed") if self.needed is None else Message("Done")
            over = Message("Every round is played, and you end on {rating}.", rating=self.best)
            return Headline(label, figure, over if self.best else self.k_reason)
        assumed = Message("That is against an average of {average}.", average=self.average)
        assumption: str | None = assumed if self.form.unpaired else None
        if not self.form.total.data:
            last = len(self.form.games)
            assumption = Message("That is if round {number} is the last.", number=last)
        assumption = Sentences(assumption, self.working.assumption)
        if not self.best:
            too_few = Message("Even after the rounds left, you have no rating.")
            return Headline(label, Message("Not yet"), Sentences(too_few, self.k_reason))
        if self.needed is None:
            best = Plural(
                "Winning the last round brings you to {best}.",
                "Winning all {count} rounds left brings you to {best}.",
                ahead.rounds,
                best=self.best,
            )
            return Headline(label, Message("Not possible"), Sentences(best, assumption))
        chance = Message("Your chance is {chance}.", chance=percent(self.chance))
        if not self.needed:
            return Headline(label, Message("Any result"), Sentences(assumption))
        if ahead.rounds == 1:
            figure = Message("A win") if self.needed == 1 else Message("A draw")
            return Headline(
                label, figure, Sentences(assumption, chance), Message("in the last round")
            )
        plan = Message("For example, {plan}.", plan=self.plans()[0])
        aside = Message("out of {rounds}", rounds=ahead.rounds)
        return Headline(label, halves(self.needed), Sentences(plan, assumption, chance), aside)

    @property
    def average(self) -> int:
        return round_half_away(self.form.average.data or 0)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        played = iter(self.outlook.so_far.games)
        return [next(played) if g.result else RatedGame(g, g.exclusion) for g in self.form.games]

    def links(self) -> list[Link]:
        so_far = address("tournament", self.params, self.games_query)
        return [Link(Message("My games so far"), so_far)] if self.form.games else []


def calculate(form: TargetForm) -> TargetAnswer:
    system = form.rating_system
    average = round_half_away(form.average.data) if form.average.data else None
    ahead = outlook(system, form.player, form.target.value, form.games, form.unpaired, average)
    played = iter(ahead.so_far.games)
    played_out = left_out(game.result and next(played).reason for game in form.games)
    return TargetAnswer(
        k=ahead.deciding.k or None,
        k_reason=ahead.deciding.k_reason,
        required=ahead.required,
        needed=ahead.needed,
        possible=ahead.needed is not None,
        best=max(each.new_rating for each in ahead.outcomes),
        plan=next(iter(ahead.plans), None),
        chance=ahead.chance,
        outcomes=ahead.outcomes,
        games=rows_of(ahead.so_far.games),
        notes=[
            *caveats(form, ahead.at_best),
            *newcomer_notes(form),
            *played_out,
            *ahead.notes,
            *form.date_notes,
            _MODEL_NOTE,
        ],
        small_print={*caveats(form, ahead.at_best), *played_out, _MODEL_NOTE},
        form=form,
        working=ahead.at_best,
        outlook=ahead,
    )


def _is_heavy(form: TargetForm) -> bool:
    scores = 2 * (form.pairings + form.unpaired) + 1
    return scores * (len(form.games) + form.unpaired) > _HEAVY_GAMES


MODE = Mode(
    "target",
    Message("Target"),
    Message("The score that reaches a rating, and your chances."),
    TargetForm,
    calculate,
    Example(
        Message("1650 to 1700 in nine rounds"), "rating=1650&target=1700&rounds=9&average=1680"
    ),
    _is_heavy,
)
