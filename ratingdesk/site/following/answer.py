"""The import's answer for a followed event, and how fresh it is."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from calculators.messages import Message, Plural, Sentences
from ratingdesk.forms.following import FollowForm
from ratingdesk.rating.next_game import NextGame, next_game
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.shapes import PageOnly
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.remote.addresses import Followed, public_address
from ratingdesk.remote.cache import Copy, Held
from ratingdesk.remote.snapshot import Snapshot
from ratingdesk.site.addresses import on_site
from ratingdesk.site.following import rating
from ratingdesk.site.following.addresses import LiveAddresses


@dataclass(frozen=True, kw_only=True)
class FollowedPlayer(ImportedPlayer):
    live_url: str
    next: NextGame | None
    standing: Annotated[int | None, Field(serialization_alias="place")]


def next_game_of(player: ImportedPlayer, snapshot: Snapshot) -> NextGame | None:
    return next_game(player.entry.games, snapshot.meetings(player.number or 0))


def refresh_seconds(copy: Copy) -> int:
    return 3 if copy.is_being_renewed else 600 if copy.snapshot.is_finished else 60


def title_of(snapshot: Snapshot, tnr: int) -> str:
    return snapshot.details.name or Message("Event {number}", number=tnr)


def age_in_words(seconds: int) -> str:
    minutes = seconds // 60
    if minutes < 1:
        return Message("just now")
    if minutes < 120:
        return Plural("{count} minute ago", "{count} minutes ago", minutes)
    if minutes < 48 * 60:
        return Plural("{count} hour ago", "{count} hours ago", minutes // 60)
    return Plural("{count} day ago", "{count} days ago", minutes // (24 * 60))


def trouble_with(copy: Held[Any]) -> str | None:
    if not copy.trouble:
        return None
    age = age_in_words(copy.snapshot.age_seconds)
    return Sentences(copy.trouble, Message("This is the last good copy, from {age}.", age=age))


@dataclass(frozen=True, kw_only=True)
class FollowedAnswer(RatedTournament):
    fetched: datetime
    stale: bool
    round: int | None
    finished: bool
    followed: PageOnly[Followed]
    copy: PageOnly[Copy]
    addresses: PageOnly[LiveAddresses]
    is_identified: PageOnly[bool]  # by their checksum, and not by a start number alone

    @property
    def snapshot(self) -> Snapshot:
        return self.copy.snapshot

    @property
    def title(self) -> str:
        return title_of(self.snapshot, self.followed.tnr)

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
        return refresh_seconds(self.copy)

    @property
    def warnings(self) -> list[str]:
        """What a visitor should know before the figure."""
        found = [trouble] if (trouble := trouble_with(self.copy)) else []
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

    def for_json(self) -> "FollowedJson":
        root, snapshot = on_site(""), self.snapshot
        players = [
            FollowedPlayer(
                **_fields_of(each),
                live_url=root + self.addresses.of(each),
                next=next_game_of(each, snapshot),
                standing=snapshot.places.get(each.number or 0),
            )
            for each in self.players
        ]
        own: dict[str, Any] = {"notes": [*self.warnings, *self.notes], "players": players}
        return FollowedJson(**_fields_of(self) | own)


@dataclass(frozen=True, kw_only=True)
class FollowedJson(FollowedAnswer):
    players: list[FollowedPlayer]  # type: ignore[assignment]


FOLLOWED_JSON = TypeAdapter(FollowedJson)


def _fields_of(value: Any) -> dict[str, Any]:
    return {each.name: getattr(value, each.name) for each in fields(value)}


def answer_for(form: FollowForm, followed: Followed, copy: Copy) -> FollowedAnswer:
    snapshot = copy.snapshot
    rated = rating.rated(snapshot, followed.snr, form.parsed())
    return FollowedAnswer(
        **_fields_of(rated),
        addresses=LiveAddresses(form, followed, snapshot, rated.tournament.facts),
        is_identified=bool(form.who.data),
        fetched=snapshot.fetched,
        stale=copy.trouble is not None,
        round=snapshot.round,
        finished=snapshot.is_finished,
        followed=followed,
        copy=copy,
    )
