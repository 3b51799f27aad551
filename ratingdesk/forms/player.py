"""The form for one rated player and their games."""

from typing import Any

from wtforms import ValidationError
from wtforms.validators import InputRequired

from calculators.games import MAX_RATING
from calculators.messages import Message
from ratingdesk.forms.carried import CarryingForm
from ratingdesk.forms.fields import labelled
from ratingdesk.forms.games import GamesForm
from ratingdesk.forms.inputs import InputsForm
from ratingdesk.forms.numbers import WholeField


class PlayerForm(GamesForm, InputsForm, CarryingForm):
    rating = WholeField(
        Message("Your rating"),
        0,
        MAX_RATING,
        validators=[InputRequired(Message("Enter your rating before these games."))],
    )
    takes_unrated = False  # in any system

    def process(self, *args: Any, **kwargs: Any) -> None:
        super().process(*args, **kwargs)
        if self.rating_system.rules.newcomer:
            self.rating.description = Message("Before these games. 0 if you have none.")

    def validate_rating(self, field: WholeField) -> None:
        if field.data == 0 and not (self.takes_unrated or self.rating_system.rules.newcomer):
            problem = Message("enter a rating. With none yet, use the first rating calculator.")
            raise ValidationError(labelled(field, problem))
