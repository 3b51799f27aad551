"""One player's try for a title norm, as they state it themselves."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.fide.norms.counting import rating_of
from calculators.fide.norms.forecast import forecast
from calculators.fide.norms.rules import EventType
from calculators.fide.norms.verdict import Norm, NormReport, check_norms
from calculators.games import Game, Result
from calculators.months import Month


@dataclass(frozen=True, kw_only=True)
class NormAttempt:
    games: Sequence[Game]
    month: Month
    rating: int | None
    federation: str | None
    title: str | None
    sex: str | None
    sought: str | None
    rounds: int | None
    average: int | None  # of the opponents, in place of games, before the event
    event_type: EventType
    is_exempt: bool
    are_unrated_scoreless: bool

    @property
    def known_sex(self) -> str | None:
        """A woman's title, held or sought, tells it too."""
        titles = (self.title or "", self.sought or "")
        return self.sex or ("f" if any(name.startswith("W") for name in titles) else None)

    def check(self) -> NormReport:
        kind, month = self.event_type, self.month
        if self.average is not None and self.rounds:
            return forecast(self.average, self.rounds, kind, month)
        scoreless = [
            number
            for number, game in enumerate(self.games, 1)
            if self.are_unrated_scoreless and game.result is Result.WIN and not rating_of(game)
        ]
        return check_norms(
            self.games, self.federation, self.rounds, kind, self.is_exempt, month, scoreless
        )

    def open_norms(self, report: NormReport) -> list[Norm]:
        return [each for each in report.norms if each.title.is_open_to(self.title, self.known_sex)]

    def own_norms(self, report: NormReport) -> list[Norm]:
        """Those that the player can surely seek."""
        return [n for n in self.open_norms(report) if self.known_sex or not n.title.is_for_women]
