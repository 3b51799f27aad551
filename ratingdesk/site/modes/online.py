"""One online rating: how good it is, what it is worth, and the way up from it."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from calculators.convert import Equivalent, equivalent
from calculators.figures import POOLS
from calculators.games import Game, Result
from calculators.landmarks import Distribution, standing
from calculators.messages import Message, Plural, Sentences
from calculators.online.climb import SCORES, Climber, EvenStakes
from calculators.online.sites import SITES, pool_at
from calculators.player import Player
from calculators.system import System
from calculators.systems import SYSTEMS
from calculators.unknowns import Fact
from ratingdesk import clock
from ratingdesk.forms.addresses import address
from ratingdesk.forms.online import POOL_NAMES, Asked, OnlineForm
from ratingdesk.rating import notes
from ratingdesk.rating.account import SpeedHistory
from ratingdesk.rating.doubts import Doubt
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import Number, PageOnly
from ratingdesk.site.accounts import LookedUp, look_up
from ratingdesk.site.asking import Asking, Option
from ratingdesk.site.following.answer import trouble_with
from ratingdesk.site.headlines import Headline
from ratingdesk.site.modes.base import Answer, Example, Link, Mode
from ratingdesk.site.modes.convert import PoolRange
from ratingdesk.site.standing import standing_headline

_PROVISIONAL_RD = 110
_HABITS = (
    (Message("if you play every day"), None),
    (Message("if you play once a week"), 70),
    (Message("if your rating has a question mark"), _PROVISIONAL_RD),
)
_AVERAGES = Message(
    "The games to a target are averages, against equals and without breaks. Luck can halve or "
    "double them."
)


class Habit(NamedTuple):
    label: str
    climber: Climber
    address: str


@dataclass(frozen=True)
class GamesNeeded:
    score: float
    games: int


@dataclass(frozen=True, kw_only=True)
class OnlineAnswer(Answer):
    pool: str
    rating: int
    rd: Number
    percentile: float | None
    percentile_range: list[float] | None
    over_the_board: PoolRange | None
    next_game: EvenStakes
    target: int
    wins_in_a_row: int
    games_needed: list[GamesNeeded]
    history: SpeedHistory | None
    fetched: datetime | None
    stale: bool
    asked: PageOnly[Asked]
    climber: PageOnly[Climber]
    stated_rd: PageOnly[float | None]  # by the visitor or by the profile
    k_reason: PageOnly[str]
    warnings: PageOnly[list[str]]  # the page has these under the figure
    distribution: PageOnly[Distribution | None]
    account: PageOnly[LookedUp | None]

    @property
    def system(self) -> System:
        return SYSTEMS[self.climber.site]

    @property
    def is_about_wins(self) -> bool:
        """Or else the page leads with how good the rating is."""
        return bool(self.asked.target or not (self.distribution or self.account))

    def headline(self) -> Headline:
        return self._wins(self.climber) if self.is_about_wins else self.standing()

    def standing(self) -> Headline:
        label = self._owned(
            Message("{pool} {rating}", pool=POOL_NAMES[self.pool], rating=self.rating)
        )
        if self.distribution is None:
            return Headline(label, str(self.rating), "")
        return standing_headline(label, self.distribution, self.rating)

    def _wins(self, climber: Climber) -> Headline:
        pool, wins = POOL_NAMES[self.pool], climber.games_to(self.target)
        goal = {"pool": pool, "rating": self.rating, "target": self.target}
        label = self._owned(Message("{pool} {rating} to {target}", **goal))
        if not wins:
            return Headline(label, Message("Done"), Message("You are there already."))
        how = Message("Against equals. Each win is an estimate, usually within a point.")
        in_a_row = Message("in a row") if wins > 1 else ""
        return Headline(label, Plural("{count} win", "{count} wins", wins), how, in_a_row)

    def _owned(self, label: str) -> str:
        user = self.asked.user
        return Message("{owner}, {pool}", owner=user, pool=label) if user else label

    def habits(self) -> list[Habit]:
        """What the deviation may be, where a settled one is only a guess."""
        if self.stated_rd or SITES[self.climber.site].is_usually_settled:
            return []
        likely = ((label, replace(self.climber, rd=rd or self.rd)) for label, rd in _HABITS)
        return [Habit(label, each, self._address(rd=each.rd)) for label, each in likely]

    def asking(self) -> Asking | None:
        card = Scorecard(self.system, Player(self.rating, clock.this_month()), ())
        habits = self.habits() if self.is_about_wins else []
        options = [Option(label, self._wins(each), path, card) for label, each, path in habits]
        if len({each.headline.figure for each in options}) < 2:
            return None
        return Asking(Doubt(Fact.RD, Message("How often do you play?"), []), options)

    def elsewhere(self) -> list[tuple[Equivalent, str]]:
        """Over the board, and at the same speed on the other site; each with its own page."""
        others = (pool_at(site, self.climber.speed) for site in SITES)
        found = (equivalent(self.pool, self.rating, to) for to in ("fide", "uscf", *others))
        own = {"pool": self.pool, "rating": self.rating}
        return [(e, address("convert", own | {"to": e.pool})) for e in found if e.source]

    def other_speeds(self) -> list[Link]:
        """An account's, or those to choose from if none is known."""
        site = self.climber.site
        if self.account is None:
            pools = [] if self.climber.speed else [pool_at(site, s) for s in SITES[site].speeds]
            return [Link(POOLS[pool], self._address(pool=pool)) for pool in pools]
        return [
            Link(
                Message("{pool} {rating}", pool=POOLS[pool], rating=each.rating),
                self._address(pool=pool, rd=None, target=None),
            )
            for each in self.account.others
            for pool in [pool_at(site, each.speed)]
        ]

    def _address(self, **changes: object) -> str:
        _, _, rating, user, rd, target = self.asked
        own = {"pool": self.pool, "rating": rating, "user": user, "target": target, "rd": rd}
        return address("online", own | changes)

    def links(self) -> list[Link]:
        own = own_params(self.climber, self.stated_rd)
        return [Link(Message("Try any opponent"), address("game", own | {"opp": self.rating}))]


def own_params(climber: Climber, rd: float | None) -> dict[str, object]:
    """For the pages that take a system."""
    speed = climber.speed if climber.speed in SYSTEMS[climber.site].rules.speeds else None
    return {"system": climber.site, "speed": speed, "rating": climber.rating, "rd": rd}


def calculate(asked: Asked) -> OnlineAnswer:
    site, speed, rating, rd = asked.site, asked.speed, asked.rating or 0, asked.rd
    account = look_up(site, asked.user, speed) if asked.user else None
    if account:
        speed, rating, rd = account.own.speed, account.own.rating, rd or account.own.rd
    system, pool = SYSTEMS[site], pool_at(site, speed)
    climber = Climber(site, speed, rating, rd or SITES[site].settled_rd)
    target = asked.target or climber.next_hundred
    won = system.rate(Player(rating, clock.this_month(), speed, rd=rd), [Game(rating, Result.WIN)])
    stands = standing(pool, rating) if speed else None
    found = stands.distribution if stands else None
    board = equivalent(pool, rating, "fide").estimate
    trouble = trouble_with(account.profile) if account else None
    warnings = list(filter(None, (trouble, _provisional(climber.rd), *won.notes)))
    return OnlineAnswer(
        pool=pool,
        rating=rating,
        rd=climber.rd,
        percentile=found.percentile(rating) if found else None,
        percentile_range=list(found.percentiles(rating)) if found else None,
        over_the_board=PoolRange.of(board) if board else None,
        next_game=climber.next_game,
        target=target,
        wins_in_a_row=climber.games_to(target),
        games_needed=[GamesNeeded(score, climber.games_to(target, score)) for score in SCORES],
        history=account.history if account else None,
        fetched=account.profile.snapshot.fetched if account else None,
        stale=trouble is not None,
        notes=[
            *notes.routine(*warnings),
            *notes.plain(*(stands.notes if stands else ()), account and account.about_games),
            *notes.routine(_AVERAGES, *(() if rd else system.estimate_notes())),
        ],
        asked=asked,
        climber=climber,
        stated_rd=rd,
        k_reason=Sentences(won.k_reason, system.usual_error),
        warnings=warnings,
        distribution=found,
        account=account,
    )


def _provisional(rd: float) -> str | None:
    if rd < _PROVISIONAL_RD:
        return None
    return Message(
        "This rating is provisional: your strength may be {points} points either side of it.",
        points=int(round(2 * rd, -1)),
    )


MODE = Mode(
    "online",
    Message("How good is my online rating?"),
    Message("Where a Lichess or Chess.com rating stands, and how many wins the next goal takes."),
    OnlineForm,
    calculate,
    Example(Message("Chess.com rapid 1300"), "pool=chesscom_rapid&rating=1300"),
    failures=(
        ("404", "No such account, or no rated games at that speed"),
        ("502", "The site is down or unreadable, and no copy is held"),
        ("504", "The site is slow, and no copy is held"),
    ),
)
