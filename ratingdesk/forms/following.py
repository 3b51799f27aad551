"""Which event and player, and the import's options."""

from typing import Any
from urllib.parse import urlencode

from calculators.messages import Message
from ratingdesk.forms.addresses import query
from ratingdesk.forms.base import refuse
from ratingdesk.forms.fields import ChoiceField, Schema, TypedField
from ratingdesk.forms.importing import NORM_OPTIONS, VIEW, ImportForm
from ratingdesk.forms.numbers import WholeField
from ratingdesk.remote.addresses import MAX_EVENT, MAX_PLAYER, Followed, followed_in

_WHICH = ("link", "tnr", "snr")
_UNUSED: Any = None  # how WTForms drops a field that is inherited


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
    text = html = file = method = earlier = _UNUSED

    link = LinkField(
        Message("Link to chess-results"),
        description=Message("To any page of the event, or to your own card."),
    )
    speed: ChoiceField[str] = ChoiceField(Message("Speed"), {}, blank=Message("Automatic"))
    tnr = WholeField(Message("The event's number"), 1, MAX_EVENT)
    snr = WholeField(Message("Start number"), 1, MAX_PLAYER)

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

    def own_query(self) -> str:
        return query(self.followed._asdict() | self.chosen())

    def shared_query(self) -> str:
        """What a player's page takes over from the table, to follow its own numbers."""
        parts = (query(self.chosen(for_everyone=True)), urlencode(self.adding()))
        return "".join(f"&{each}" for each in parts if each)

    def table_query(self) -> str:
        return query({"tnr": self.followed.tnr} | self.chosen(for_everyone=True))

    def chosen(self, for_everyone: bool = False) -> dict[str, object]:
        """The options that were given; perhaps without those that are about one player."""
        about_the_page = (*_WHICH, "format", "into", "kept", *VIEW)
        shared = {"system", "speed", "month", "bands", *NORM_OPTIONS, *self.inputs_for_everyone()}
        return {
            name: value
            for name, value in self.params().items()
            if value is not None
            and not self[name].errors
            and name not in about_the_page
            and (name in shared or not for_everyone)
        }
