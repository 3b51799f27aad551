"""The form for an online rating, or for the account that has it."""

from typing import Any, NamedTuple

from flask import current_app
from werkzeug.datastructures import MultiDict
from wtforms.validators import InputRequired

from calculators.figures import POOLS
from calculators.inputs import DEVIATION
from calculators.messages import Message
from calculators.online.sites import SITES, pool_at, site_and_speed
from calculators.systems import SYSTEMS
from ratingdesk.forms.base import CalculatorForm, refuse
from ratingdesk.forms.fields import ChoiceField, Schema, TypedField, is_given
from ratingdesk.forms.numbers import NumberField, RatingField
from ratingdesk.readers.online.accounts import could_be_username, profile_link

POOL_NAMES = {
    pool: POOLS.get(pool, SYSTEMS[key].name)
    for key, site in SITES.items()
    for pool in (pool_at(key, speed) for speed in (*site.speeds, None))
}


class Asked(NamedTuple):
    site: str
    speed: str | None
    rating: int | None  # or else `user`
    user: str | None
    rd: float | None
    target: int | None


class UsernameField(TypedField[str]):
    def parse(self, text: str) -> str:
        name = text.removeprefix("@")
        if not any(could_be_username(site, name) for site in SITES):
            raise ValueError(Message("Enter a username, or the link to a profile."))
        return name

    def schema(self) -> Schema:
        return {"type": "string"}


class OnlineForm(CalculatorForm):
    pool = ChoiceField(
        Message("Where it is from"),
        POOL_NAMES,
        blank=Message("Choose"),
        validators=[InputRequired(Message("Choose the site."))],
    )
    rating = RatingField(Message("Your rating"))
    user = UsernameField(Message("Username, or a link to the profile"))
    target = RatingField(Message("Target rating"), description=Message("Blank: the next hundred."))
    rd = NumberField(DEVIATION.label, 1, 500)

    @classmethod
    def revised(cls, query: "MultiDict[str, Any]") -> "MultiDict[str, Any]":
        """A link to a profile names its own site."""
        if (link := profile_link(query.get("user", ""))) is None:
            return query
        changed = MultiDict(query.items(multi=True))
        changed["user"] = link.username
        if link.speed or site_and_speed(query.get("pool", "").casefold())[0] != link.site:
            changed["pool"] = link.pool
        return changed

    @property
    def is_for_fide_ratings(self) -> bool:
        return False

    @property
    def has_fixed_answer(self) -> bool:
        return not is_given(self.user)

    @property
    def site(self) -> str:
        return site_and_speed(self.pool.data or "")[0]

    def options(self) -> list[str]:
        return ["rd"]

    def check_together(self) -> None:
        if self.user.data and self.site not in current_app.config["ACCOUNTS"]:
            advice = Message(
                "This copy does not look up {site} accounts. Enter your rating, or export your "
                "games and upload that file.",
                site=SYSTEMS[self.site].name,
            )
            refuse(self.user, advice)
        elif self.user.data and self.rating.data:
            refuse(self.user, Message("Enter a rating or a username, not both."))
        elif not (self.user.data or self.rating.data):
            is_lookup = self.user.was_sent and not self.rating.was_sent
            if is_lookup:
                refuse(self.user, Message("Enter a username, or the link to a profile."))
            else:
                refuse(self.rating, Message("Enter your rating."))

    def parsed(self) -> Asked:
        site, speed = site_and_speed(self.pool.value)
        return Asked(site, speed, self.rating.data, self.user.data, self.rd.data, self.target.data)
