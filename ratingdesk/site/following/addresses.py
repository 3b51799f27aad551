"""The addresses of an event's table and live pages, which keep what its own pages may forget."""

from urllib.parse import urlencode

from calculators.unknowns import Fact
from ratingdesk.forms.addresses import address_of, query, settling
from ratingdesk.forms.following import FollowForm
from ratingdesk.forms.items import known_text
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.readers.model import Facts
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.snapshot import Snapshot


class LiveAddresses:
    """Each is from the site's root."""

    def __init__(
        self, form: FollowForm, followed: Followed, snapshot: Snapshot, facts: Facts
    ) -> None:
        self._followed, self._whos = followed, snapshot.whos
        self._known = known_text(facts)
        self._shared = form.chosen(for_everyone=True)
        # A player's page takes over from the table only what holds for everybody.
        self._own = form.chosen() if followed.snr else self._shared
        self._adding = f"&{urlencode(form.adding())}" if form.adds_games else ""
        self.which = self._which(followed.snr)
        self.here = self._address(followed.snr, form.chosen())

    @property
    def table(self) -> str:
        return self._address(None, self._shared)

    def of(self, player: ImportedPlayer) -> str:
        return self._address(player.number, self._own) + self._adding

    def settled(self, player: ImportedPlayer, card: Scorecard) -> str:
        """With the answer to their first doubt. One that no option can state leaves the event."""
        changes: dict[str, object] | None
        if player.event_doubt:
            changes = {Fact.SYSTEM: card.system.key, Fact.SPEED: card.player.speed}
        else:
            changes = settling(player.scorecard, card) if player.scorecard else None
        if changes is None:
            return address_of(card)
        if "sure" in changes and "sure" in self._own:
            changes["sure"] = f"{self._own['sure']},{changes['sure']}"
        if player.event_doubt and player.event_doubt.fact is Fact.SPEED:
            del changes[Fact.SYSTEM]
        return self._address(player.number, self._own | changes) + self._adding

    def _address(self, number: int | None, options: dict[str, object]) -> str:
        return f"/event?{query(self._which(number) | options)}"

    def _which(self, number: int | None) -> dict[str, object]:
        who = self._whos.get(number) if number else None
        return {"tnr": self._followed.tnr, "snr": number, "who": who, "known": self._known}
