"""Forms in which an average and a score may stand in for the games."""

from calculators.messages import Message, Plural
from calculators.words import points
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.fields import is_given, labelled
from ratingdesk.forms.games import GamesForm
from ratingdesk.forms.numbers import AverageField, ScoreField, WholeField
from ratingdesk.rating.scorecard import MAX_GAMES, Summary


class RecordForm(GamesForm):
    average = AverageField(Message("Opponents' average"))
    rounds = WholeField(Message("Games"), 1, MAX_GAMES)
    score = ScoreField(Message("Your score"), 0, MAX_GAMES)
    may_be_empty = False

    def check_together(self) -> None:
        super().check_together()
        if "average" not in self:
            return
        summary = (self.average, self.rounds, self.score)
        given = [field for field in summary if is_given(field)]
        if given and self.games:
            refuse(given[0], Message("Enter the games or their average and score, not both."))
        elif not (given or self.games or self.may_be_empty):
            refuse(self.opp, Message("Enter the games, or their average, number and score."))
        elif given and len(given) < len(summary):
            problem = Message("enter this too, or list the games instead.")
            for field in summary:
                if not is_given(field):
                    refuse(field, labelled(field, problem))
        elif given and self.score.value > self.rounds.value:
            problem = Plural(
                "{points} is more than {count} game can give. Lower it, or add games.",
                "{points} is more than {count} games can give. Lower it, or add games.",
                self.rounds.value,
                points=points(self.score.value),
            )
            refuse(self.score, labelled(self.score, problem))


def summary_of(form: CalculatorForm) -> Summary | None:
    stated = [form.data_of(name) for name in Summary._fields]
    return None if None in stated else Summary(*stated)
