"""A tournament: the change so far, the next game's stakes, and why a published figure differs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from calculators.approximation import stand_in_games
from calculators.explain import Calculation, Cause, Explanation, explain
from calculators.fide.norms import rules as norm_rules
from calculators.fide.rules import is_standard
from calculators.games import Game
from calculators.gap import TYPICAL_RATING
from calculators.ledger import Adjustment, RatedGame
from calculators.messages import Message, Sentences
from calculators.performance import Record
from calculators.target import MAX_ROUNDS, next_landmark
from calculators.words import signed
from ratingdesk.forms.games import federation_column, own_federation_field, title_column
from ratingdesk.forms.player import PlayerForm
from ratingdesk.forms.record import RecordForm
from ratingdesk.modes.base import Example, Headline, IfAny, Link, Mode, Number, PageOnly
from ratingdesk.modes.provenance import OF_THE_IMPORT, PublishedForm, performance_notes
from ratingdesk.modes.rated import (
    RatedAnswer,
    caveats,
    notes_on,
    rated_headline,
    rule_of_thumb,
    totals,
)
from ratingdesk.modes.rows import GameRow, rows_of
from ratingdesk.modes.stakes import Figures, Stakes, stakes_of
from ratingdesk.web.addresses import address, games_query, player_params

_JUNIORS_OPEN = (
    "rating=1650&born=2008&month=2026-12&opp=2105&res=L&opp=&res=B&opp=1480&res=W&opp=1822&res=D"
    "&opp=&res=X&opp=1905&res=L&opp=0&res=W&opp=1744&res=W&opp=1868&res=D"
)
_NORM_MARGIN = 150  # under the lowest norm's performance, from which one is worth asking about
_APPROXIMATE = Message("This is approximate, as every opponent is taken to be at the average.")


class TournamentForm(PlayerForm, RecordForm, PublishedForm):
    never_asks = ()
    may_be_empty = True
    seldom = ("average", "rounds", "score", "own_fed", "title", "fed", "skip")

    # Carried from an import to the norm check.
    own_fed = own_federation_field()
    title = title_column(bots=True)
    fed = federation_column()


@dataclass(frozen=True)
class Explained:
    cause: Cause
    text: str
    url: str | None  # of the calculation that gives the published figure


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
    list_month: Annotated[str | None, Field(serialization_alias="list")]
    rule_of_thumb: IfAny[Number] = None
    explanations: IfAny[list[Explained]] = None
    form: PageOnly[TournamentForm]
    record: PageOnly[Record]

    def headline(self) -> Headline:
        headline = super().headline()
        if not self.approximate or self.form.is_unrated:
            return headline
        change = Message("about {change}", change=signed(self.working.gain))
        error = self.form.rating_system.usual_error or Message("Usually a few points off at most.")
        return headline._replace(
            label=Message("{pool}, approximate", pool=headline.label),
            figure=change,
            sentence=Sentences(
                error, self.working.assumption, Message("List the games for a closer figure.")
            ),
            summary="",
        )

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return () if self.approximate else self.working.games

    def links(self) -> list[Link]:
        if not self.form.games:
            return []
        modes, month = self.form.rating_system.presentation.own_modes, self.form.player.month
        own = self.params | {"method": None, "own_fed": self.form.data_of("own_fed")}
        links = []
        if len(self.form.games) - self.form.finished <= MAX_ROUNDS:
            average = self.record.average if self.record.games else self.working.rating or None
            ahead = {
                "own_fed": None,
                "target": next_landmark(self.new_rating or average or TYPICAL_RATING),
                "average": average,
                "ask": True,  # how many rounds are left
            }
            path = address("target", own | ahead, self.games_query)
            links.append(Link(Message("What do I need now?"), path))
        if "norm" in modes and self._is_near_a_norm:
            norm = {"rating": own["rating"], "month": month, "own_fed": own["own_fed"]}
            links.append(Link(Message("Is it a norm?"), address("norm", norm, self.games_query)))
        if "season" in modes:
            season = own | {"month": None, "k": None, "event_month": month, "event_k": own.get("k")}
            path = address("season", season, self.games_query)
            links.append(Link(Message("Add another event"), f"{path}#add"))
        return links

    @property
    def _is_near_a_norm(self) -> bool:
        player = self.form.player
        lowest = min(title.performance for title in norm_rules.in_force(player.month).titles)
        fits = is_standard(player.speed) and len(self.games) <= norm_rules.MAX_ROUNDS
        # One early win is a performance of any size, so the opponents must be strong too.
        level = min(self.performance or 0, self.record.average + 300 if self.record.games else 0)
        return fits and level >= lowest - _NORM_MARGIN


def calculate(form: TournamentForm) -> TournamentAnswer:
    system, player, games = form.rating_system, form.player, form.games
    if form.is_summary:
        games = stand_in_games(form.average.value, form.rounds.value, form.score.value)
    ours, record, published = (
        Calculation(system, player, games),
        form.record,
        form.data_of("published"),
    )
    working = ours.rate()
    is_comparable = published is not None and not (form.is_summary or form.has_no_start)
    explanations = explain(ours, published) if is_comparable else []
    printed = performance_notes(form.data_of("published_rp"), games)
    return TournamentAnswer(
        **totals(working),
        performance=_performance(form, games),
        games=[] if form.is_summary else rows_of(working.games),
        approximate=form.is_summary,
        stakes=_stakes(form, working.change),
        list_month=str(system.rules.next_list(player.month)) if system.rules.next_list else None,
        rule_of_thumb=rule_of_thumb(form, games),
        explanations=[_explained(each, published) for each in explanations] or None,
        notes=[
            *form.import_notes,
            *printed,
            *([_APPROXIMATE] if form.is_summary else []),
            *(
                []
                if working.counted_games
                else [Message("No game counts yet, so nothing changes.")]
            ),
            *notes_on(form, working),
        ],
        small_print={*form.routine_import_notes, *printed, *caveats(form, working)},
        form=form,
        working=working,
        record=record,
    )


def _performance(form: TournamentForm, games: Sequence[Game]) -> int | None:
    if own := form.rating_system.rules.performance:
        return own(games)
    return form.record.performance if form.record.games else None


def _stakes(form: TournamentForm, so_far: float) -> Stakes | None:
    def figures(games: list[Game]) -> Figures:
        rated = form.rating_system.rate(form.player, games)
        return totals(rated)["change"], rated.new_rating or None, rated_headline(form, rated)

    def page(games: list[Game]) -> str:
        return address("tournament", form.params() | OF_THE_IMPORT, games_query(games))

    return stakes_of(form.games, figures, page, None if form.is_unrated else so_far)


def _explained(explanation: Explanation, published: float | None) -> Explained:
    url = None
    if corrected := explanation.corrected:
        params = player_params(corrected.system, corrected.player) | {"published": published}
        url = address("tournament", params, games_query(corrected.games))
    return Explained(explanation.cause, explanation.text, url)


MODE = Mode(
    "tournament",
    Message("Tournament"),
    Message("Your change so far, and what the next round is worth."),
    TournamentForm,
    calculate,
    Example(Message("a junior's nine-round open"), _JUNIORS_OPEN),
)
