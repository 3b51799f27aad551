"""One game: win, draw and loss side by side."""

from dataclasses import dataclass

from calculators.games import PLAYED, Result
from calculators.ledger import Adjustment, RatingChange
from calculators.messages import Message
from calculators.words import signed
from ratingdesk.forms.addresses import address, address_of, scorecard_of, system_param
from ratingdesk.forms.base import refuse
from ratingdesk.forms.columns import game_rows
from ratingdesk.forms.games import opponent_column, result_column
from ratingdesk.forms.player import PlayerForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    Figures,
    GameRow,
    OtherFigures,
    figures,
    figures_of,
    other_figures,
    rate_event,
    rows_of,
)
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import IfAny, Number, PageOnly
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes.base import Example, Link, Mode, RatedAnswer, totals


class GameForm(PlayerForm):
    opp = opponent_column(game_rows(1))
    res = result_column(game_rows(1))

    def check_together(self) -> None:
        if not self.games:
            refuse(self.opp, Message("Enter your opponent's rating, or 0 if unrated."))

    def parsed(self) -> Scorecard:
        return scorecard_of(self)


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
    outcomes: PageOnly[list[tuple[Scorecard, RatingChange]]]  # of a win, a draw and a loss
    others: PageOnly[OtherFigures]

    @property
    def result(self) -> Result | None:
        return self.scorecard.games[0].result

    def headline(self) -> Headline:
        return _headline(self.scorecard, self.working, [each for _, each in self.outcomes])

    def headline_for(self, card: Scorecard) -> Headline:
        outcomes = [rate_event(card.ending(0, result)) for result in PLAYED]
        return _headline(card, rate_event(card) if self.result else outcomes[1], outcomes)

    def address_of(self, card: Scorecard) -> str:
        return address_of(card, "game")

    @property
    def k_reasons(self) -> list[str]:
        """Until there is a result, each that could apply."""
        if self.result:
            return [self.k_reason]
        return list(dict.fromkeys(notes.why_this_k(self.scorecard, e) for _, e in self.outcomes))

    def links(self) -> list[Link]:
        card, game = self.scorecard, self.scorecard.games[0]
        links = [Link(Message("Add more games"), address_of(card))]
        if game.opponent and not self.result and not card.is_unrated:
            odds: dict[str, object] = {
                "system": system_param(card.system),
                "rating": card.player.rating,
            }
            odds |= {"month": card.player.month, "opp": game.opponent, "colour": game.colour}
            links.append(Link(Message("The odds of this game"), address("odds", odds)))
        return links


def _headline(card: Scorecard, working: RatingChange, outcomes: list[RatingChange]) -> Headline:
    system, result, reason = card.system, card.games[0].result, working.games[0].reason
    if reason and not card.has_no_start:
        return Headline(Message("No change"), str(working.rating), reason, Message("not rated"))
    headline = headline_of(card, working)
    if result or not working.new_rating:
        return headline
    if card.has_no_start:
        win, draw, loss = (str(each.new_rating) for each in outcomes)
        label = Message("First {system} rating: win / draw / loss", system=system.name)
    else:
        win, draw, loss = (signed(round(each.change, 1)) for each in outcomes)
        label = (
            Message("{system}: win / draw / loss", system=system.name)
            if system.rules.exact
            else Message("{system} estimate: win / draw / loss", system=system.name)
        )
    figure = Message("{win} / {draw} / {loss}", win=win, draw=draw, loss=loss)
    return Headline(label, figure, headline.sentence if card.has_no_start else system.usual_error)


def _won(card: Scorecard) -> Figures:
    """A game without a result is measured by its win."""
    return figures_of(card if card.games[0].result else card.ending(0, Result.WIN))


def calculate(card: Scorecard) -> GameAnswer:
    endings = [card.ending(0, result) for result in PLAYED]
    outcomes = list(map(rate_event, endings))
    is_played = card.games[0].result is not None
    # Until then the draw stands for the working, and only what holds for every result is said.
    working = rate_event(card) if is_played else outcomes[1]
    first, *rest = (notes.on_result(card, each) for each in ([working] if is_played else outcomes))
    reason, others, fields = (
        working.games[0].reason,
        other_figures(card, working),
        totals(card, working),
    )
    if is_played:
        fields |= {"games": rows_of(working.games), "rule_of_thumb": others.rule_of_thumb}
    else:
        fields = {name: fields[name] for name in ("k", "k_reason", "expected")}
    win, draw, loss = (figures(each).change for each in outcomes)
    return GameAnswer(
        **fields,
        if_win=win,
        if_draw=draw,
        if_loss=loss,
        counted=reason is None,
        reason=reason,
        notes=notes.routine(reason) + [n for n in first if all(n in other for other in rest)],
        doubts=doubts_on(card, measure=_won),
        scorecard=card,
        working=working,
        outcomes=list(zip(endings, outcomes, strict=True)),
        others=others,
    )


MODE = Mode(
    "game",
    Message("What is one game worth?"),
    Message("What a win, a draw or a loss is worth."),
    GameForm,
    calculate,
    Example(Message("1400 beats 1500"), "rating=1400&opp=1500&res=W"),
)
