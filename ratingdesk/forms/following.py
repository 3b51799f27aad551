"""Which event and player, and the import's options."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from calculators.messages import Message
from ratingdesk.forms.addresses import query
from ratingdesk.forms.base import UNUSED, refuse
from ratingdesk.forms.carried import ItemsField
from ratingdesk.forms.fields import ChoiceField, Schema, TypedField
from ratingdesk.forms.importing import NORM_OPTIONS, VIEW, ImportForm
from ratingdesk.forms.items import known_in
from ratingdesk.forms.members import embed_field
from ratingdesk.forms.numbers import WholeField
from ratingdesk.rating.options import ImportOptions
from ratingdesk.remote.addresses import MAX_EVENT, MAX_PLAYER, Followed, followed_in

_WHICH = ("link", "tnr", "snr", "who")


class LinkField(TypedField[Followed]):
    inputmode = "url"

    def process_formdata(self, valuelist: list[str]) -> None:
        """A phone shares a link as one value or two, with some words around it."""
        text = " ".join(valuelist).strip()
        self.raw_data = [text] if text else []
        self.data = followed_in(text) if text else None

    def schema(self) -> Schema:
        return {"type": "string"}


class FollowForm(ImportForm):
    carried = (*ImportForm.carried, "who", "known")
    seldom = ("embed",)
    text = html = file = method = earlier = UNUSED

    link = LinkField(
        Message("Link to chess-results"),
        description=Message("To any page of the event, or to your own card."),
    )
    speed: ChoiceField[str] = ChoiceField(Message("Speed"), {}, blank=Message("Automatic"))
    tnr = WholeField(Message("The event's number"), 1, MAX_EVENT)
    snr = WholeField(Message("Start number"), 1, MAX_PLAYER)
    who = ItemsField(
        Message("The player's checksum, which outranks the start number"), "[0-9a-f]{9}"
    )
    known = ItemsField(
        Message("The event's dates and minutes a player, should its pages hide them"),
        r"days(\.[0-9-]{10}){1,2}|minutes\.[0-9]{1,4}",
    )

    embed = embed_field()

    def process(self, *args: Any, **kwargs: Any) -> None:
        super().process(*args, **kwargs)
        self.speed.offered = self.rating_system.rules.speeds

    @property
    def names_an_event(self) -> bool:
        """Whatever may be wrong with the options."""
        return bool(self.link.data or self.tnr.data) and not {*_WHICH} & self.errors.keys()

    def check_together(self) -> None:
        super().check_together()
        linked = self.link.data
        if linked is None and self.tnr.data is None:
            refuse(self.link, Message("Paste a link to the event on chess-results."))
        elif linked and self.tnr.data not in (None, linked.tnr):
            refuse(self.link, Message("This link and the event's number differ. Keep one."))

    @property
    def followed(self) -> Followed:
        """Once the form is valid."""
        linked = self.link.data or Followed(self.tnr.value)
        return Followed(linked.tnr, self.snr.data or linked.snr)

    def applies(self, name: str) -> bool:
        if name == "speed":
            return bool(self.speed.offered)
        return name != "method" and super().applies(name)

    def adding(self) -> dict[str, object]:
        """The season, say, that the visitor came from to add this event."""
        return {"into": self.into.data, "kept": self.kept.data or ""} if self.into.data else {}

    def view(self) -> str:
        """The search and the order, to follow an address."""
        chosen = {name: value for name in VIEW if (value := self.data_of(name))}
        return f"&{urlencode(chosen)}" if chosen else ""

    def own_query(self) -> str:
        which = self.followed._asdict() | {"who": self.who.data, "known": self.known.data}
        return query(which | self.chosen())

    def parsed(self) -> ImportOptions:
        return replace(super().parsed(), known=known_in(self.known.data or ""))

    def chosen(self, for_everyone: bool = False) -> dict[str, object]:
        """The options that were given; perhaps without those that are about one player."""
        about_the_page = (*_WHICH, "known", "format", "embed", "into", "kept", *VIEW)
        shared = {
            "system",
            "speed",
            "month",
            "sure",
            "bands",
            *NORM_OPTIONS,
            *self.inputs_for_everyone(),
        }
        return {
            name: value
            for name, value in self.params().items()
            if value is not None
            and not self[name].errors
            and name not in about_the_page
            and (name in shared or not for_everyone)
        }
