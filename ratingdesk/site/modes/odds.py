"""What a rating gap means."""

from dataclasses import dataclass
from typing import NamedTuple

from calculators.games import MAX_RATING, Colour, Game
from calculators.gap import measure_gap
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.player import Player
from calculators.system import System
from calculators.words import fixed, signed
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import labelled
from ratingdesk.forms.games import colour_field
from ratingdesk.forms.numbers import RatingField, WholeField
from ratingdesk.forms.systems import SystemForm
from ratingdesk.rating import notes
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import IfAny, PageOnly
from ratingdesk.site.formats import percent
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode


class Pairing(NamedTuple):
    """Both ratings, or the gap."""

    system: System
    month: Month
    gap: int
    rating: int | None
    opponent: int | None
    colour: Colour | None
    speed: str | None


class OddsForm(SystemForm):
    gap = WholeField(
        Message("Rating gap"), -MAX_RATING, MAX_RATING, description=Message("Yours minus theirs.")
    )
    rating = RatingField(Message("Your rating"))
    opp = RatingField(Message("Opponent's rating"))
    colour = colour_field()

    def options(self) -> list[str]:
        return ["system", "speed", *super().options()]

    def check_together(self) -> None:
        gap, rating, opponent = self.gap.data, self.rating.data, self.opp.data
        if gap is None and not rating and not opponent:
            refuse(self.gap, Message("Enter the rating gap, or both ratings."))
        elif gap is None and not (rating and opponent):
            missing = self.opp if rating else self.rating
            refuse(missing, Message("Enter both ratings, or just the gap."))
        elif gap is not None and rating and opponent and gap != rating - opponent:
            problem = Message(
                "these ratings are {gap} apart. Clear the gap or the ratings.",
                gap=signed(rating - opponent),
            )
            refuse(self.gap, labelled(self.gap, problem))

    def parsed(self) -> Pairing:
        stated = (self.rating.data, self.opp.data, self.colour.data, self.speed.data)
        return Pairing(self.rating_system, self.month.value, self.gap.data or 0, *stated)


@dataclass(frozen=True, kw_only=True)
class OddsAnswer(Answer):
    gap: int
    expected: float
    fide_expected: float
    fide_table: float
    system_expected: IfAny[float]
    win: float
    draw: float
    loss: float
    pairing: PageOnly[Pairing]

    def headline(self) -> Headline:
        share = Plural(
            "That is about {count} point from 100 games.",
            "That is about {count} points from 100 games.",
            round(100 * self.expected),
        )
        table = Message("FIDE's table gives {score} a game.", score=fixed(self.fide_expected))
        # Where FIDE has two figures, a note explains them.
        is_plain = self.fide_table == self.fide_expected and not self.pairing.system.rules.online
        if self.system_expected is not None:
            name, score = self.pairing.system.name, fixed(self.system_expected)
            table = Message("{system} expects {score} a game.", system=name, score=score)
            is_plain = True
        return Headline(
            Message("Expected score at a gap of {gap}", gap=signed(self.gap)),
            percent(self.expected),
            Sentences(share, table if is_plain else None),
        )

    @property
    def shares_score(self) -> float:
        return self.win + self.draw / 2

    def links(self) -> list[Link]:
        system, month, _, rating, opponent, colour, speed = self.pairing
        if not (rating and opponent):
            return []
        card = Scorecard(system, Player(rating, month, speed), (Game(opponent, None, colour),))
        return [Link(Message("What is this game worth?"), address_of(card, "game"))]


def calculate(pairing: Pairing) -> OddsAnswer:
    odds = measure_gap(*pairing)
    return OddsAnswer(
        gap=odds.gap,
        expected=odds.expected,
        fide_expected=odds.fide_expected,
        fide_table=odds.fide_table,
        system_expected=odds.own_expected,
        win=odds.chances.win,
        draw=odds.chances.draw,
        loss=odds.chances.loss,
        notes=notes.plain(*odds.notes),
        pairing=pairing,
    )


MODE = Mode(
    "odds",
    Message("What are my chances?"),
    Message("What a rating gap means in wins, draws and losses."),
    OddsForm,
    calculate,
    Example(Message("100 points ahead"), "gap=100"),
)
