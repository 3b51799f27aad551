"""What a title still needs, as the JSON has it and in a player's words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calculators.fide import title_progress as rules
from calculators.fide.norms.checklist import Check
from calculators.fide.norms.rules import USUAL_GAMES
from calculators.fide.title_progress import TitleProgress
from calculators.messages import Message, Plural

_SWISS = Message(
    "One norm must be from a Swiss of {players} or more players who average {rating}, an "
    "Olympiad, a national final, or certain FIDE events.",
    players=rules.SWISS_PLAYERS,
    rating=rules.SWISS_AVERAGE,
)


@dataclass(frozen=True)
class TitleNeeds:
    title: str
    norms: int
    events: list[int]  # those of the season that gave one
    games: int
    games_needed: int
    rating: int
    checks: list[Check]

    @classmethod
    def of(cls, progress: TitleProgress, latest: int | None) -> "TitleNeeds":
        """`latest` is the rating that the season leads to."""
        return cls(
            progress.title,
            len(progress.norms),
            [each.event for each in progress.norms if each.event],
            progress.games,
            progress.games_needed,
            progress.rating,
            list(_checks(progress, latest)),
        )


def _checks(progress: TitleProgress, latest: int | None) -> Iterator[Check]:
    more = Plural(
        "It still needs {count} more norm of {games} games.",
        "It still needs {count} more norms of {games} games.",
        progress.norms_needed,
        games=USUAL_GAMES,
    )
    enough = Message("The norms cover enough games.")
    yield Check("games", not progress.games_needed, more if progress.games_needed else enough)
    rating = progress.rating
    if progress.highest >= rating:
        yield Check("rating", True, Message("You have reached {rating}.", rating=rating))
    else:
        short = Plural(
            "It still needs a rating of {rating}, if only once: {count} point to go.",
            "It still needs a rating of {rating}, if only once: {count} points to go.",
            rating - (latest or progress.highest),
            rating=rating,
        )
        yield Check("rating", False, short)
    if progress.lacks_swiss:
        yield Check("swiss", False, Message("So far, every norm is from a round robin."))


def conditions(titles: Sequence[TitleNeeds]) -> Iterator[str]:
    """Those of an application that one player's games cannot show."""
    yield _SWISS
    if any(each.norms and not each.events for each in titles):
        yield Message("One norm must pass the federation tests without an exemption.")
    if any(each.title in rules.NEEDS_SLOW_EVENT for each in titles):
        yield Message("For GM and WGM, one norm's event must have three days of one round each.")
