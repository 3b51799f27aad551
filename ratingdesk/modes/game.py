"""One game: win, draw and loss side by side."""

from dataclasses import dataclass

from calculators.games import PLAYED, Result
from calculators.ledger import Adjustment, RatingChange
from calculators.messages import Message, Sentences
from calculators.words import signed
from ratingdesk.forms.base import refuse
from ratingdesk.forms.columns import game_rows
from ratingdesk.forms.games import opponent_column, result_column
from ratingdesk.forms.player import PlayerForm
from ratingdesk.modes.base import Example, Headline, IfAny, Link, Mode, Number, PageOnly
from ratingdesk.modes.rated import (
    RatedAnswer,
    caveats,
    notes_on,
    rated_headline,
    rule_of_thumb,
    totals,
)
from ratingdesk.modes.rows import GameRow, rows_of
from ratingdesk.web.addresses import address, games_query


class GameForm(PlayerForm):
    opp = opponent_column(game_rows(1))
    res = result_column(game_rows(1))

    def check_together(self) -> None:
        if not self.games:
            refuse(self.opp, Message("Enter your opponent's rating, or 0 if unrated."))


@dataclass(frozen=True, kw_only=True)
class GameAnswer(RatedAnswer):
    expected: Number | None
    if_win: Number | None
    if_draw: Number | None
    if_loss: Number | None
    counted: bool
    reason: str | None
    # Once there is a result:
    score: IfAny[Number] = None
    change: IfAny[Number] = None
    new_rating: IfAny[int] = None
    adjustments: IfAny[tuple[Adjustment, ...]] = None
    games: IfAny[list[GameRow]] = None
    rule_of_thumb: IfAny[Number] = None
    outcomes: PageOnly[dict[Result, RatingChange]]

    def headline(self) -> Headline:
        system = self.form.rating_system
        if self.form.has_no_start:
            return self._first_rating_headline()
        if self.reason:
            rating = str(self.working.rating)
            return Headline(Message("No change"), rating, self.reason, Message("not rated"))
        if self.change is not None:
            return super().headline()
        label = (
            Message("{system}: win / draw / loss", system=system.name)
            if system.rules.exact
            else Message("{system} estimate: win / draw / loss", system=system.name)
        )
        win, draw, loss = (signed(round(each.change, 1)) for each in self.outcomes.values())
        figure = Message("{win} / {draw} / {loss}", win=win, draw=draw, loss=loss)
        return Headline(label, figure, Sentences(system.usual_error, self.working.assumption))

    def _first_rating_headline(self) -> Headline:
        headline = super().headline()
        if not (self.is_preview and self.working.new_rating):
            return headline
        win, draw, loss = (each.new_rating for each in self.outcomes.values())
        figure = Message("{win} / {draw} / {loss}", win=win, draw=draw, loss=loss)
        system = self.form.rating_system
        label = Message("First {system} rating: win / draw / loss", system=system.name)
        return headline._replace(label=label, figure=figure)

    @property
    def k_reasons(self) -> list[str]:
        """Until there is a result, each that could apply."""
        if not self.is_preview:
            return [self.k_reason]
        return list(dict.fromkeys(each.k_reason for each in self.outcomes.values()))

    def headline_after(self, result: Result) -> Headline:
        return rated_headline(self.form, self.outcomes[result])

    def with_result(self, result: Result) -> str:
        games = games_query([self.form.games[0].ending(result)])
        return address("game", self.form.params(), games)

    def links(self) -> list[Link]:
        more = address("tournament", self.params, self.games_query)
        links, game = [Link(Message("Add more games"), more)], self.form.games[0]
        if game.opponent and game.result is None and not self.form.is_unrated:
            odds = {name: self.params.get(name) for name in ("system", "rating", "month")}
            odds |= {"opp": game.opponent, "colour": game.colour}
            links.append(Link(Message("The odds of this game"), address("odds", odds)))
        return links


def calculate(form: GameForm) -> GameAnswer:
    rate, player, game = form.rating_system.rate, form.player, form.games[0]
    outcomes = {result: rate(player, [game.ending(result)]) for result in PLAYED}
    if game.result is None:
        # Only what holds for every result is said; the draw stands for their working.
        working = outcomes[Result.DRAW]
        each = [notes_on(form, outcome) for outcome in outcomes.values()]
        notes = [note for note in each[0] if all(note in other for other in each)]
        figures = {name: totals(working)[name] for name in ("k", "k_reason", "expected")}
    else:
        working = rate(player, form.games)
        notes = notes_on(form, working)
        figures = totals(working)
        figures |= {
            "games": rows_of(working.games),
            "rule_of_thumb": rule_of_thumb(form, form.games),
        }
    reason = working.games[0].reason
    win, draw, loss = (totals(each)["change"] for each in outcomes.values())
    return GameAnswer(
        **figures,
        if_win=win,
        if_draw=draw,
        if_loss=loss,
        counted=reason is None,
        reason=reason,
        notes=[reason, *notes] if reason else notes,
        small_print=[*caveats(form, working), *filter(None, [reason])],
        form=form,
        working=working,
        outcomes=outcomes,
    )


MODE = Mode(
    "game",
    Message("One game"),
    Message("What a win, a draw or a loss is worth."),
    GameForm,
    calculate,
    Example(Message("1400 beats 1500"), "rating=1400&opp=1500&res=W"),
)
