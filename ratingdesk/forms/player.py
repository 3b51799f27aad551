"""The form for one rated player and their games."""

from typing import Any

from werkzeug.utils import cached_property
from wtforms import ValidationError
from wtforms.validators import InputRequired

from calculators.games import MAX_RATING
from calculators.messages import Message
from calculators.player import Player
from ratingdesk.forms.fields import labelled
from ratingdesk.forms.games import GamesForm
from ratingdesk.forms.inputs import InputsForm, with_inputs
from ratingdesk.forms.numbers import WholeField


class PlayerForm(GamesForm, InputsForm):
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

    @property
    def is_unrated(self) -> bool:
        return self.rating.data == 0

    @property
    def has_no_start(self) -> bool:
        """Unrated, in a system that gives a first rating from the games alone."""
        return not self.player.rating

    @cached_property
    def stated_player(self) -> Player:
        player = Player(self.rating.value, self.month.value, self.speed.data)
        return with_inputs(player, self.given_inputs())

    @cached_property
    def player(self) -> Player:
        """An unrated one starts where the system starts them."""
        newcomer = self.rating_system.rules.newcomer
        return newcomer(self.stated_player) if self.is_unrated and newcomer else self.stated_player
