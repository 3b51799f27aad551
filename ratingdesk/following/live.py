"""One player's live page: their ordinary result, with the event's names and rounds."""

from dataclasses import replace
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict
from werkzeug.utils import cached_property

from calculators.event import Basis
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.following.answer import FollowedAnswer
from ratingdesk.following.snapshot import Meeting
from ratingdesk.importing.k_sources import KSource
from ratingdesk.importing.players import ImportedPlayer
from ratingdesk.modes import first_rating, tournament
from ratingdesk.modes.base import Headline
from ratingdesk.modes.provenance import OF_THE_IMPORT
from ratingdesk.modes.rated import pool_name, when_listed
from ratingdesk.notes import NOTES, Code
from ratingdesk.web.addresses import address, games_query

_JUNIOR = Message(
    "K is assumed. For a junior, enter the year of birth: the real change may be double."
)
_Result = tournament.TournamentAnswer | first_rating.FirstRatingAnswer


class LivePage:
    def __init__(self, answer: FollowedAnswer, player: ImportedPlayer) -> None:
        self._answer, self.player = answer, player
        self.result = _ordinary_result(player)
        self._meetings = answer.snapshot.meetings(player.number or 0)

    def headline(self) -> Headline:
        system, speed = self._answer.occasion.system, self._answer.occasion.speed
        if self.result is None:
            why = (
                Message("Games against rated players will count towards a first rating.")
                if self.player.entry.rating == 0 and not self.player.working
                else Message("The event's pages do not tell enough to work out a change.")
            )
            headline = Headline(pool_name(system, speed), Message("Not yet"), why)
        else:
            headline = self.result.headline()
        if headline.sentence and headline.sentence == when_listed(
            system, self._answer.occasion.month
        ):
            headline = headline._replace(sentence=when_listed(system, self._last_month))
        title = Message("{name} · {result}", name=self.player.name, result=headline.title)
        return headline._replace(summary=title)

    @property
    def games(self) -> list[tuple[Meeting, RatedGame]]:
        return list(zip(self._meetings, self.player.working, strict=True))

    @property
    def next_meeting(self) -> Meeting | None:
        stakes = self.result and self.result.stakes
        return self._meetings[stakes.game - 1] if stakes else None

    @property
    def is_first_rating(self) -> bool:
        return isinstance(self.result, first_rating.FirstRatingAnswer)

    @cached_property
    def age_matters(self) -> bool:
        """Whether K is assumed, and a child's would be another."""
        if self.player.k_source is not KSource.ASSUMED or not self.player.rating:
            return False
        occasion = self._answer.occasion
        child = replace(occasion.player(self.player.entry, True), born=occasion.month.year - 10)
        return occasion.system.rules.exact and occasion.system.rate(child, []).k != self.player.k

    @property
    def awaits_pairing(self) -> bool:
        last = self._meetings[-1].round if self._meetings else 0
        return not self._answer.finished and last != self._answer.snapshot.details.rounds

    @property
    def k_reason(self) -> str:
        if self.player.k_source is KSource.LIST:
            return Message("K is {k}, from FIDE's list.", k=self.player.k)
        if self.player.k_source is KSource.INPUT:
            return Message("K is {k}, as chess-results shows it.", k=self.player.k)
        return self.result.k_reason if isinstance(self.result, tournament.TournamentAnswer) else ""

    @cached_property
    def main_notes(self) -> list[str]:
        own = self.result.main_notes if self.result else []
        notes = dict.fromkeys([*self._answer.reading.plain_notes, *own])
        said_already = (NOTES[Code.K_LISTED].text, NOTES[Code.K_ASSUMED].text)
        return [note for note in notes if note not in said_already] + [_JUNIOR] * self.age_matters

    @property
    def small_print(self) -> list[str]:
        # The first note of each says how the event was read.
        notes = dict.fromkeys(
            [*self._answer.notes, *(self.result.notes[1:] if self.result else ())]
        )
        return [note for note in notes if note not in self.main_notes]

    @property
    def season(self) -> str | None:
        """A season that starts with this event."""
        has_seasons = "season" in self._answer.occasion.system.presentation.own_modes
        if not (has_seasons and self.result and self.result.form.games):
            return None
        own = self.result.form.params() | OF_THE_IMPORT | {"rating": self.player.rating or 0}
        event = {"month": None, "k": None, "event_month": self._last_month, "event_k": own.get("k")}
        return address("season", own | event, games_query(self.result.form.games))

    @property
    def _last_month(self) -> Month:
        """K is that of the first day, but an event is reported when it ends."""
        month, last = self._answer.occasion.month, self._answer.snapshot.details.last_day
        if last is None or self._answer.form.month.data:
            return month
        end = Month(last.year, last.month)
        return end if end.since(month) == 1 else month


def _ordinary_result(player: ImportedPlayer) -> _Result | None:
    """The answer at the player's own address, so that the two pages can never differ."""
    if player.url is None:
        return None
    query = MultiDict(parse_qsl(player.url.partition("?")[2], keep_blank_values=True))
    if player.basis is Basis.FIRST_RATING:
        newcomer = first_rating.FirstRatingForm.from_query(query)
        return first_rating.calculate(newcomer) if newcomer.validate() else None
    rated = tournament.TournamentForm.from_query(query)
    return tournament.calculate(rated) if rated.validate() else None
