"""A tournament: the change so far, the next game's stakes, and why a published figure differs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from calculators.class_norms import ClassNorm
from calculators.explain import Calculation, Cause, explain
from calculators.fide.norms import rules as norm_rules
from calculators.fide.rules import is_standard
from calculators.gap import TYPICAL_RATING
from calculators.ledger import Adjustment, RatedGame
from calculators.messages import Message
from calculators.performance import Record
from calculators.systems import SYSTEMS
from calculators.target import MAX_ROUNDS, next_landmark
from ratingdesk.forms.addresses import address, address_of, scorecard_of
from ratingdesk.forms.columns import event_rows
from ratingdesk.forms.games import federation_column, own_federation_field, title_column
from ratingdesk.forms.norms import event_type_column
from ratingdesk.forms.player import PlayerForm
from ratingdesk.forms.provenance import PublishedForm
from ratingdesk.forms.record import RecordForm
from ratingdesk.rating import notes
from ratingdesk.rating.doubts import doubts_on
from ratingdesk.rating.results import (
    GameRow,
    OtherFigures,
    figures,
    other_figures,
    rate_event,
    rows_of,
)
from ratingdesk.rating.scorecard import Printed, Scorecard
from ratingdesk.rating.shapes import AsUrl, IfAny, Number, PageOnly
from ratingdesk.rating.stakes import Stakes, stakes_of
from ratingdesk.site.modes.base import Example, Link, Mode, RatedAnswer, totals

_JUNIORS_OPEN = (
    "rating=1650&born=2008&month=2026-12&opp=2105&res=L&opp=&res=B&opp=1480&res=W&opp=1822&res=D"
    "&opp=&res=X&opp=1905&res=L&opp=0&res=W&opp=1744&res=W&opp=1868&res=D"
)
_NORM_MARGIN = 150  # under the lowest norm's performance, from which one is worth asking about
_APPROXIMATE = Message("This is approximate, as every opponent is taken to be at the average.")


class TournamentForm(PlayerForm, RecordForm, PublishedForm):
    never_asks = ()
    may_be_empty = True
    seldom = ("average", "rounds", "score", "own_fed", "title", "fed", "skip", "event_type")

    # Carried from an import to the norm check, and to a season.
    event_type = event_type_column(event_rows(1))
    own_fed = own_federation_field()
    title = title_column(bots=True)
    fed = federation_column()

    def parsed(self) -> Scorecard:
        return scorecard_of(self)


@dataclass(frozen=True)
class Explained:
    cause: Cause
    text: str
    scorecard: AsUrl  # that gives the published figure


@dataclass(frozen=True, kw_only=True)
class TournamentAnswer(RatedAnswer):
    score: Number
    expected: Number | None
    change: Number | None
    new_rating: int | None
    adjustments: tuple[Adjustment, ...]
    performance: int | None
    games: list[GameRow]
    approximate: bool
    stakes: Stakes | None
    us_norm: int | None
    list_month: Annotated[str | None, Field(serialization_alias="list")]
    rule_of_thumb: IfAny[Number] = None
    explanations: IfAny[list[Explained]] = None
    norm_text: PageOnly[str]
    others: PageOnly[OtherFigures]

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return () if self.approximate else self.working.games

    def links(self) -> list[Link]:
        card = self.scorecard
        if not card.games:
            return []
        modes, record, links = card.system.presentation.own_modes, card.record, []
        if len(card.games) - card.finished <= MAX_ROUNDS:
            average = record.average if record.games else self.working.rating or None
            goal = next_landmark(self.new_rating or average or TYPICAL_RATING)
            # `ask` has the page ask how many rounds are left.
            ahead = {"target": goal, "average": average, "ask": True}
            path = address_of(card.changed(federation=None), "target", method=None, **ahead)
            links.append(Link(Message("What do I need now?"), path))
        if "norm" in modes and self._is_near_a_norm(record):
            player = card.player
            own = {"rating": player.rating, "month": player.month}
            own |= {name: player.own_input(name) for name in ("own_title", "sex")}
            facts = {"own_fed": card.federation, "event_type": card.event(1).kind}
            norm = address("norm", {**own, **facts}, card.games)
            links.append(Link(Message("Is it a norm?"), norm))
        if "season" in modes:
            links.append(Link(Message("Add another event"), f"{address_of(card.as_season())}#add"))
        return links

    def other_lists(self) -> list[Link]:
        card = self.scorecard
        keys = card.other_list.others if card.other_list else ()
        return [Link(SYSTEMS[key].name, address_of(card, system=key, speed=None)) for key in keys]

    def _is_near_a_norm(self, record: Record) -> bool:
        player = self.scorecard.player
        lowest = min(title.performance for title in norm_rules.in_force(player.month).titles)
        fits = is_standard(player.speed) and len(self.games) <= norm_rules.MAX_ROUNDS
        # One early win is a performance of any size, so the opponents must be strong too.
        level = min(self.performance or 0, record.average + 300 if record.games else 0)
        return fits and level >= lowest - _NORM_MARGIN


def calculate(card: Scorecard) -> TournamentAnswer:
    working, next_list = rate_event(card), card.system.rules.next_list
    games, others = card.games_to_rate, other_figures(card, working)
    norms = card.system.rules.class_norms
    norm = norms.of_games(card.start, games) if norms else ClassNorm()
    nothing_yet = Message("No game counts yet, so nothing changes.")
    return TournamentAnswer(
        **totals(card, working),
        performance=card.system.performance(games),
        games=[] if card.summary else rows_of(working.games),
        approximate=card.summary is not None,
        stakes=stakes_of(card, None if card.is_unrated else working.change),
        us_norm=norm.level,
        norm_text=norm.text,
        list_month=str(next_list(card.player.month)) if next_list else None,
        rule_of_thumb=others.rule_of_thumb,
        explanations=_explanations(card) or None,
        notes=[
            *notes.on_import(card),
            *notes.on_performance(card.printed.performance, games),
            *notes.plain(card.summary and _APPROXIMATE),
            *notes.plain(None if working.counted_games else nothing_yet),
            *notes.on_result(card, working),
            *(notes.on_class_norm(card.system) if norm.text else ()),
        ],
        scorecard=card,
        working=working,
        doubts=doubts_on(card, figures(working)),
        others=others,
    )


def _explanations(card: Scorecard) -> list[Explained]:
    if (published := card.printed.change) is None or card.summary or card.has_no_start:
        return []

    def scorecard(each: Calculation | None) -> Scorecard | None:
        if each is None:
            return None
        return Scorecard(each.system, each.player, tuple(each.games), printed=Printed(published))

    found = explain(Calculation(card.system, card.start, card.games), published)
    return [Explained(e.cause, e.text, scorecard(e.corrected)) for e in found]


MODE = Mode(
    "tournament",
    Message("What did I gain?"),
    Message("Your change so far, and what the next round is worth."),
    TournamentForm,
    calculate,
    Example(Message("a junior's nine-round open"), _JUNIORS_OPEN),
)
