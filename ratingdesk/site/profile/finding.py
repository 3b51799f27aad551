"""The player whom an address names."""

from collections.abc import Iterator
from contextlib import contextmanager

from wtforms.validators import InputRequired

from calculators.fide.rules import SPEEDS
from calculators.fide.system import FIDE
from calculators.messages import Message
from calculators.player import Player
from calculators.speeds import speed_label
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import ChoiceField
from ratingdesk.forms.lists import rating_lists
from ratingdesk.forms.numbers import WholeField
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.ratinglist.model import LARGEST_ID, ListedPlayer, ListError
from ratingdesk.ratinglist.store import NO_LIST, MonthList

PATH = "/player"


class ProfileForm(CalculatorForm):
    id = WholeField(
        Message("FIDE id"), 1, LARGEST_ID, validators=[InputRequired(Message("Enter a FIDE id."))]
    )
    speed = ChoiceField(
        Message("Speed"),
        {speed: speed_label(speed) for speed in SPEEDS},
        description=Message("The one that the page shows."),
    )


class NotListedError(ListError):
    """There is no list, or nobody on it has this id."""


@contextmanager
def on_newest_list(fide_id: int) -> Iterator[tuple[ListedPlayer, MonthList]]:
    lists = rating_lists()
    if not (months := lists.months):
        raise NotListedError(NO_LIST)
    with lists.open(months[-1]) as listed:
        if not (player := listed.by_id(fide_id)):
            raise NotListedError(
                Message(
                    "Nobody on FIDE's list of {month} has the id {id}. Check its digits.",
                    month=listed.month.name,
                    id=fide_id,
                )
            )
        yield player, listed


def card_of(listed: ListedPlayer, speed: str | None = None) -> Scorecard:
    """It has no games. If they have no rating at that speed, it is for the first that they have."""
    own = next(filter(None, map(listed.at_speed, (speed or SPEEDS[0], *SPEEDS))), None)
    player = Player(0, listed.month, SPEEDS[0], born=listed.born)
    if own:
        k = own.k if own.is_k_listed else None
        player = Player(own.rating, listed.month, own.speed, k, listed.born)
    return Scorecard(FIDE, player.with_own_inputs(sex=listed.sex, own_title=listed.title))
