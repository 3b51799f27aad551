"""How far a player's norms and rating go towards a title (B.01, 1.5)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from calculators.fide.milestones import is_woman
from calculators.fide.norms.rules import TITLES, USUAL_GAMES, EventType, Title
from calculators.player import Player

NORM_GAMES = 27  # 1.5.1
RATINGS = {"GM": 2500, "IM": 2400, "WGM": 2300, "WIM": 2200}  # 1.5.3
SWISS_PLAYERS, SWISS_AVERAGE = 40, 2000  # 1.5.6
NEEDS_SLOW_EVENT = ("GM", "WGM")  # 1.1.3a


class EarlierNorm(NamedTuple):
    """One whose games are not to hand."""

    title: str
    games: int


class HeldNorm(NamedTuple):
    games: int  # that it counts as
    event: int | None = None  # None for an earlier norm
    kind: EventType | None = None
    is_short: bool = False  # a game was a forfeit win or the pairing's bye (1.4.1c)


class TitleProgress(NamedTuple):
    title: str
    norms: tuple[HeldNorm, ...]
    highest: int  # the player's rating, at any time

    @property
    def games(self) -> int:
        """An application may hold one norm that is a game short, so the longest counts."""
        short = max((each.games for each in self.norms if each.is_short), default=0)
        return short + sum(each.games for each in self.norms if not each.is_short)

    @property
    def games_needed(self) -> int:
        return max(0, NORM_GAMES - self.games)

    @property
    def norms_needed(self) -> int:
        """Of the usual length."""
        return -(-self.games_needed // USUAL_GAMES)

    @property
    def rating(self) -> int:
        return RATINGS[self.title]

    @property
    def lacks_swiss(self) -> bool:
        """Whether every norm is known to be from a round robin, which seldom meets 1.5.6."""
        return bool(self.norms) and all(n.kind and n.kind.is_round_robin for n in self.norms)


def title_progress(
    player: Player,
    highest: int,
    made: Mapping[str, Sequence[HeldNorm]],
    earlier: Sequence[EarlierNorm],
) -> list[TitleProgress]:
    """Highest first: each title with a norm, and the lowest that the player could seek."""

    def norms_for(title: Title) -> Iterator[HeldNorm]:
        # A norm serves the titles below its own too.
        yield from (HeldNorm(each.games) for each in earlier if each.title in title.ranks)
        yield from made.get(title.name, ())

    own, sex = player.own_input("own_title"), player.own_input("sex")
    held = {title: tuple(norms_for(title)) for title in TITLES}
    sought = [title for title in TITLES if title.is_open_to(own, sex)]
    sure = [title for title in sought if is_woman(player) or not title.is_for_women]
    # Unless we know the player for a woman, a women's title is shown only if it has more norms.
    most = max(len(norms) for title, norms in held.items() if not title.is_for_women)
    return [
        TitleProgress(title.name, held[title], highest)
        for title in sought
        if title in sure[-1:] or len(held[title]) > (0 if title in sure else most)
    ]
