"""Two players, by the plain logistic formula."""

from dataclasses import dataclass
from typing import NamedTuple

from wtforms.validators import InputRequired

from calculators.elo import DEFAULT_K, Side, two_players
from calculators.fide.rules import FLOOR
from calculators.games import POINTS, Result
from calculators.messages import Message, Sentences
from calculators.words import signed
from ratingdesk.forms.addresses import address
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode

_FOR_WHITE = {"1-0": Result.WIN, "1/2": Result.DRAW, "0-1": Result.LOSS}
_DRAWS = ("1/2-1/2", "½", "½-½", "½–½", "0.5", "=")


class PlayedGame(NamedTuple):
    white: int
    black: int
    result: Result  # White's
    k: int | None
    black_k: int | None


class EloForm(CalculatorForm):
    rating_fields = ("white", "black")

    white = RatingField(
        Message("White's rating"), validators=[InputRequired(Message("Enter White's rating."))]
    )
    black = RatingField(
        Message("Black's rating"), validators=[InputRequired(Message("Enter Black's rating."))]
    )
    result = ChoiceField(
        Message("Result"),
        {"1-0": Message("White wins"), "1/2": Message("Draw"), "0-1": Message("Black wins")},
        aliases={"1–0": "1-0", "0–1": "0-1", **dict.fromkeys(_DRAWS, "1/2")},
        validators=[InputRequired(Message("Choose the result: 1-0, 1/2 or 0-1."))],
        id="game-result",  # the answer's is "result"
    )
    k = WholeField(Message("K"), 1, 100, description=Message("Blank: {k}.", k=DEFAULT_K))
    black_k = WholeField(Message("Black's K"), 1, 100, description=Message("Blank: the same."))

    def parsed(self) -> PlayedGame:
        result = _FOR_WHITE[self.result.value]
        return PlayedGame(
            self.white.value, self.black.value, result, self.k.data, self.black_k.data
        )


@dataclass(frozen=True, kw_only=True)
class EloAnswer(Answer):
    white_expected: float
    white_change: float
    white_new: int
    black_expected: float
    black_change: float
    black_new: int
    sides: PageOnly[tuple[Side, Side]]
    game: PageOnly[PlayedGame]

    def headline(self) -> Headline:
        changes = Message(
            "White {white} and Black {black}, by plain Elo.",
            white=signed(self.white_change),
            black=signed(self.black_change),
        )
        assumed = Message("A blank K counts as {k}.", k=DEFAULT_K)
        return Headline(
            Message("New ratings, White / Black"),
            f"{self.white_new} / {self.black_new}",
            Sentences(changes, None if self.game.k else assumed),
        )

    def links(self) -> list[Link]:
        white, black, result, k, _ = self.game
        pair = {"rating": white, "opp": black}
        game = {**pair, "res": result, "k": k}
        fide = Link(Message("White's change by FIDE's rules"), address("game", game))
        odds = Link(Message("The odds of this game"), address("odds", {**pair, "colour": "w"}))
        return [fide, odds] if min(white, black) >= FLOOR else [odds]


def calculate(game: PlayedGame) -> EloAnswer:
    score = POINTS[game.result]
    white, black = two_players(game.white, game.black, score, game.k or DEFAULT_K, game.black_k)
    return EloAnswer(
        white_expected=white.expected,
        white_change=white.change,
        white_new=white.new_rating,
        black_expected=black.expected,
        black_change=black.change,
        black_new=black.new_rating,
        notes=[],
        sides=(white, black),
        game=game,
    )


MODE = Mode(
    "elo",
    Message("What is the Elo change for two players?"),
    Message("Both new ratings by the plain Elo formula."),
    EloForm,
    calculate,
    Example(Message("1600 beats 1700, with K 20"), "white=1600&black=1700&result=1-0&k=20"),
)
