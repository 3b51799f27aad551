"""The import's answer for a followed event, and how fresh it is."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import urlencode

from flask import url_for
from pydantic import TypeAdapter

from calculators.messages import Message, Plural, Sentences
from ratingdesk.following.addresses import Followed, public_address
from ratingdesk.following.cache import Copy
from ratingdesk.following.form import FollowForm
from ratingdesk.following.snapshot import Snapshot
from ratingdesk.importing.answer import ImportAnswer, conclude
from ratingdesk.importing.occasion import settle
from ratingdesk.modes.base import PageOnly
from ratingdesk.notes import Note
from ratingdesk.readers.model import Entry
from ratingdesk.web.addresses import query

_NO_SPEED = Message("The event states no speed. If it is rapid or blitz, choose that.")
_BY_CARD = Message("This is a team event, so the games are on each player's own page.")


@dataclass(frozen=True, kw_only=True)
class FollowedAnswer(ImportAnswer):
    fetched: datetime
    stale: bool
    round: int | None
    finished: bool
    followed: PageOnly[Followed]
    snapshot: PageOnly[Snapshot]
    trouble: PageOnly[str | None]
    form: PageOnly[FollowForm]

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
    def age(self) -> str:
        minutes = int((datetime.now(UTC) - self.fetched).total_seconds() // 60)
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
        if former := self.snapshot.formerly.get(self.followed.snr or 0):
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

    @property
    def own_address(self) -> str:
        return f"{url_for('following.page')}?{self.own_query}"

    @property
    def own_query(self) -> str:
        return query(self.followed._asdict() | self.form.chosen())

    @property
    def table_address(self) -> str:
        chosen = self.form.chosen(for_everyone=True)
        return f"{url_for('following.page')}?{query({'tnr': self.followed.tnr} | chosen)}"

    def leading_to_live_pages(self) -> "FollowedAnswer":
        start = f"{url_for('following.page')}?tnr={self.followed.tnr}"
        options = (query(self.form.chosen(for_everyone=True)), urlencode(self.form.adding()))
        rest = "".join(f"&{each}" for each in options if each)
        players = [replace(p, url=f"{start}&snr={p.number}{rest}") for p in self.players]
        return replace(self, players=players)

    def with_warnings_as_notes(self) -> "FollowedAnswer":
        return replace(self, notes=[*self.warnings, *self.notes])


FOLLOWED_JSON = TypeAdapter(FollowedAnswer)


def answer_for(form: FollowForm, copy: Copy) -> FollowedAnswer | None:
    """None if an option does not suit the event; the form then says why."""
    snapshot, followed = copy.snapshot, form.followed
    reading = snapshot.reading(form.reading_options, followed.snr)
    reading, occasion = settle(reading.with_notes(*map(Note.plain, snapshot.notes)), form)
    if form.errors:
        return None
    if occasion.system.rules.speeds and not (occasion.speed or snapshot.details.time_control):
        reading = reading.with_notes(Note.plain(_NO_SPEED))
    field, place = list[Entry](), 0
    if reading.facts.subject is not None:
        own = reading.entries[reading.facts.subject]
        reading = replace(reading, entries=(replace(own, opponents=()),))
        # Norms depend on the whole field.
        field = list(snapshot.usual.entries)
        place = [each.number for each in field].index(own.number)
        field[place] = replace(own, opponents=field[place].opponents)
    answer = FollowedAnswer(
        **vars(conclude(reading, occasion, field, place)),
        fetched=snapshot.fetched,
        stale=copy.trouble is not None,
        round=snapshot.round,
        finished=snapshot.is_finished,
        followed=followed,
        snapshot=snapshot,
        trouble=copy.trouble,
        form=form,
    )
    if not answer.is_team_list:
        return answer
    unknown = [replace(each, change=None, new_rating=None, url=None) for each in answer.players]
    return replace(answer, players=unknown, notes=[_BY_CARD])
