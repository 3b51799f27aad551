"""The import's answer for a followed event, and how fresh it is."""

from dataclasses import dataclass, fields, replace
from datetime import datetime

from pydantic import TypeAdapter

from calculators.messages import Message, Plural, Sentences
from ratingdesk.forms.following import FollowForm
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.remote.addresses import Followed, public_address
from ratingdesk.remote.cache import Copy
from ratingdesk.remote.snapshot import Snapshot
from ratingdesk.site.addresses import on_site
from ratingdesk.site.following import rating
from ratingdesk.site.following.addresses import LiveAddresses


@dataclass(frozen=True, kw_only=True)
class FollowedAnswer(RatedTournament):
    fetched: datetime
    stale: bool
    round: int | None
    finished: bool
    followed: PageOnly[Followed]
    snapshot: PageOnly[Snapshot]
    trouble: PageOnly[str | None]
    is_being_renewed: PageOnly[bool]
    addresses: PageOnly[LiveAddresses]
    is_identified: PageOnly[bool]  # by their checksum, and not by a start number alone

    @property
    def title(self) -> str:
        return self.snapshot.details.name or Message("Event {number}", number=self.followed.tnr)

    @property
    def is_team_list(self) -> bool:
        return bool(self.snapshot.details.is_for_teams) and self.followed.snr is None

    @property
    def stage(self) -> str | None:
        details = self.snapshot.details
        if self.finished:
            return Message("Finished")
        if self.round and details.rounds and self.round <= details.rounds:
            return Message("Round {round} of {rounds}", round=self.round, rounds=details.rounds)
        if self.round:
            return Message("Round {round}", round=self.round)
        return Message("Not started") if details.has_started is False else None

    @property
    def refresh_seconds(self) -> int:
        return 3 if self.is_being_renewed else 600 if self.finished else 60

    @property
    def age_seconds(self) -> int:
        return self.snapshot.age_seconds

    @property
    def age(self) -> str:
        minutes = self.age_seconds // 60
        if minutes < 1:
            return Message("just now")
        if minutes < 120:
            return Plural("{count} minute ago", "{count} minutes ago", minutes)
        if minutes < 48 * 60:
            return Plural("{count} hour ago", "{count} hours ago", minutes // 60)
        return Plural("{count} day ago", "{count} days ago", minutes // (24 * 60))

    @property
    def warnings(self) -> list[str]:
        """What a visitor should know before the figure."""
        found: list[str] = []
        if self.trouble:
            since = Message("This is the last good copy, from {age}.", age=self.age)
            found.append(Sentences(self.trouble, since))
        former = self.snapshot.formerly.get(self.followed.snr or 0)
        if former and not self.is_identified:
            found.append(
                Message(
                    "The players have been renumbered, and this page was {name}'s. If that is whom "
                    "you follow, find them again under “All players”.",
                    name=former,
                )
            )
        return found

    @property
    def source(self) -> str:
        return public_address(self.followed)

    def for_json(self) -> "FollowedAnswer":
        root, live = on_site(""), self.addresses.of
        players = [replace(each, live_url=root + live(each)) for each in self.players]
        return replace(self, notes=[*self.warnings, *self.notes], players=players)


FOLLOWED_JSON = TypeAdapter(FollowedAnswer)


def answer_for(form: FollowForm, followed: Followed, copy: Copy) -> FollowedAnswer:
    snapshot = copy.snapshot
    rated = rating.rated(snapshot, followed.snr, form.parsed())
    return FollowedAnswer(
        **{each.name: getattr(rated, each.name) for each in fields(rated)},
        addresses=LiveAddresses(form, followed, snapshot, rated.tournament.facts),
        is_identified=bool(form.who.data),
        fetched=snapshot.fetched,
        stale=copy.trouble is not None,
        round=snapshot.round,
        finished=snapshot.is_finished,
        followed=followed,
        snapshot=snapshot,
        trouble=copy.trouble,
        is_being_renewed=copy.is_being_renewed,
    )
