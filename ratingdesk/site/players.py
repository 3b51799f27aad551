"""The search of players. It is a POST, so that no name is in an address or a proxy's log."""

from dataclasses import dataclass

from flask import Blueprint, Response, request
from pydantic import TypeAdapter
from wtforms import StringField
from wtforms.validators import DataRequired, Length

from calculators.fide.rules import SPEEDS
from calculators.messages import Message
from calculators.words import listed
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.fields import FederationField, YearMonthField
from ratingdesk.forms.lists import rating_lists
from ratingdesk.forms.lookup import LONGEST_NAME
from ratingdesk.ratinglist.model import ListedPlayer, ListError
from ratingdesk.ratinglist.store import NO_LIST
from ratingdesk.site.errors import refusal

blueprint = Blueprint("ratinglist", __name__, url_prefix="/api/v1")

TITLE = Message("Find a player")
BLURB = Message("Ratings and K from FIDE's list, by name or FIDE id, if this site has a list.")
_LARGEST_BODY = 16 * 1024
_TOO_LONG = Message("A name has at most {count} letters.", count=LONGEST_NAME)


class PlayersForm(CalculatorForm):
    q = StringField(
        Message("Name or FIDE id"),
        description=Message("Words in any order, or their first letters."),
        validators=[
            DataRequired(Message("Enter a name or a FIDE id.")),
            Length(max=LONGEST_NAME, message=_TOO_LONG),
        ],
    )
    fed = FederationField(Message("Federation"))
    month = YearMonthField(Message("Month of the list"), description=Message("Blank: the newest."))


@dataclass(frozen=True)
class RatingAndK:
    rating: int
    k: int


@dataclass(frozen=True)
class FoundPlayer:
    id: int
    name: str
    fed: str | None
    sex: str | None
    title: str | None
    born: int | None
    inactive: bool
    standard: RatingAndK | None
    rapid: RatingAndK | None
    blitz: RatingAndK | None


@dataclass(frozen=True)
class PlayersAnswer:
    month: str
    players: list[FoundPlayer]


PLAYERS_JSON = TypeAdapter(PlayersAnswer)


@blueprint.post("/players")
def players() -> Response:
    response = _searched()
    response.headers["Cache-Control"] = "no-store"
    return response


def _searched() -> Response:
    lists = rating_lists()
    if not (months := lists.months):
        return refusal({"list": [NO_LIST]}, 404)
    if (request.content_length or 0) > _LARGEST_BODY:
        return refusal({"q": [_TOO_LONG]}, 413)
    form = PlayersForm.from_query(request.values)
    if not form.validate():
        return refusal(form.errors, 400)
    month = form.month.data or months[-1]
    if month not in months:
        problem = Message(
            "This site has no FIDE list of {month}, only of {held}. Whoever hosts it can load one "
            "with “ratingdesk list update --month {month}”.",
            month=str(month),
            held=listed(list(map(str, months))),
        )
        return refusal({"month": [problem]}, 404)
    try:
        with lists.open(month) as held:
            found = held.search(form.q.data or "", form.fed.data)
    except ListError as error:
        return refusal({"list": [error.message]}, 503)
    answer = PlayersAnswer(str(month), list(map(_found, found)))
    return Response(PLAYERS_JSON.dump_json(answer), mimetype="application/json")


def _found(each: ListedPlayer) -> FoundPlayer:
    speeds = (RatingAndK(s.rating, s.k) if s else None for s in map(each.at_speed, SPEEDS))
    return FoundPlayer(
        each.id, each.name, each.federation, each.sex, each.title, each.born, each.inactive, *speeds
    )
