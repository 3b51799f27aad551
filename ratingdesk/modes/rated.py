"""What the answers that rate a player's games have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from werkzeug.utils import cached_property

from calculators import elo
from calculators.games import Game, Result
from calculators.ledger import RatedGame, RatingChange, RuleOfThumb
from calculators.messages import Message, Sentences
from calculators.months import Month
from calculators.player import Player
from calculators.speeds import speed_name
from calculators.system import System
from calculators.words import signed
from ratingdesk import clock
from ratingdesk.forms.player import PlayerForm
from ratingdesk.modes.base import Answer, Headline, Number, PageOnly
from ratingdesk.web.addresses import games_query, player_params

_DEVIATIONS = (
    (70, Message("Less active")),
    (110, Message("Provisional")),
    (350, Message("Very new")),
)


def notes_on(form: PlayerForm, working: RatingChange) -> list[str]:
    system = form.rating_system
    milestones = system.presentation.milestones(form.player, working)
    start = list(newcomer_notes(form))
    return [*caveats(form, working), *start, *working.notes, *form.date_notes, *milestones]


def caveats(form: PlayerForm, working: RatingChange) -> list[str]:
    """The notes that the headline already gives in brief."""
    return list(filter(None, (*form.rating_system.estimate_notes(), working.assumption)))


def newcomer_notes(form: PlayerForm) -> Iterator[str]:
    if form.has_no_start:
        return
    if form.is_unrated and form.player.born:
        yield Message("Unrated at your age, you start from {rating}.", rating=form.player.rating)
    elif form.is_unrated:
        yield Message(
            "Unrated and of unknown age, you start from {rating}. Enter your year of birth.",
            rating=form.player.rating,
        )


def pool_name(system: System, speed: str | None) -> str:
    speed = speed or next(iter(system.rules.speeds), None)
    if speed is None:
        return system.name
    return Message("{system} {speed}", system=system.name, speed=speed_name(speed))


def when_listed(system: System, month: Month) -> str:
    if system.rules.next_list is None:
        return ""
    listed = system.rules.next_list(month)
    if listed <= clock.this_month():
        return Message("It was due on the 1 {month} list.", month=listed.name)
    return Message(
        "It appears on the 1 {month} list, if the event is reported in time.", month=listed.name
    )


def outlook_sentence(system: System, player: Player, new_rating: int) -> str:
    """What follows the figure: how sure it is, or else what becomes of it."""
    if not system.rules.exact:
        is_own_k = player.k and system.asks("k")
        return Message("An estimate, with the K as entered.") if is_own_k else system.usual_error
    if new_rating < (lowest := system.rules.lowest_listed(player)):
        return Message("Under {lowest}, you would be listed as unrated.", lowest=lowest)
    return when_listed(system, player.month)


def new_rating_label(system: System) -> str:
    if system.rules.exact:
        return Message("New {system} rating", system=system.name)
    return Message("Estimated new {system} rating", system=system.name)


def totals(working: RatingChange) -> dict[str, Any]:
    """The fields that an answer takes over from its working as they are."""
    names = ("k", "k_reason", "score", "expected", "change", "new_rating", "adjustments")
    figures = {name: getattr(working, name) for name in names}
    if working.rating:
        return figures
    first = working.new_rating or None
    return figures | dict.fromkeys(("k", "expected", "change")) | {"new_rating": first}


def rule_of_thumb(form: PlayerForm, games: Sequence[Game]) -> float | None:
    thumb = form.rating_system.presentation.rule_of_thumb
    return thumb(form.player, games).change if thumb and not form.has_no_start else None


def rated_headline(form: PlayerForm, working: RatingChange) -> Headline:
    system = form.rating_system
    if form.is_unrated:
        label = Message("First {system} rating", system=system.name)
        if not working.new_rating:
            return Headline(label, Message("Not yet"), working.k_reason)
        rough = Message("A rough estimate. A first rating moves a lot with each game.")
        return Headline(label, str(working.new_rating), rough)
    change = signed(working.change if system.rules.exact else working.gain)
    return Headline(
        pool_name(system, form.player.speed),
        change,
        Sentences(outlook_sentence(system, form.player, working.new_rating), working.assumption),
        Message("to {rating}", rating=working.new_rating),
        Headline(new_rating_label(system), str(working.new_rating), "", change).title,
    )


@dataclass(frozen=True, kw_only=True)
class RatedAnswer(Answer):
    k: Number | None  # null without a rating to start from
    k_reason: str
    form: PageOnly[PlayerForm]
    working: PageOnly[RatingChange]

    def headline(self) -> Headline:
        return rated_headline(self.form, self.working)

    @property
    def rated_games(self) -> Sequence[RatedGame]:
        return self.working.games

    @property
    def other_sites(self) -> RuleOfThumb | None:
        """What plain Elo gives: with the system's customary K, or else with the same K."""
        system, player = self.form.rating_system, self.form.player
        if self.form.has_no_start:
            return None
        if system.presentation.rule_of_thumb:
            return system.presentation.rule_of_thumb(
                player, [row.game for row in self.working.games]
            )
        counted = [row.game for row in self.working.games if row.reason is None]
        k = int(self.working.k)
        return None if system.rules.textbook else elo.rule_of_thumb(player.rating, k, counted)

    @property
    def is_preview(self) -> bool:
        return len(self.form.games) == 1 and self.form.games[0].result is None

    def less_settled(self) -> list[tuple[str, int, RatingChange]]:
        """The same games with a higher deviation. One still to be played is shown as a win."""
        games: list[Game] = self.form.games
        games = [games[0].ending(Result.WIN)] if self.is_preview else games
        rate, player = self.form.rating_system.rate, self.form.player
        return [(who, rd, rate(replace(player, rd=rd), games)) for rd, who in _DEVIATIONS]

    @cached_property
    def params(self) -> dict[str, object]:
        return player_params(self.form.rating_system, self.form.stated_player)

    @cached_property
    def games_query(self) -> str:
        return games_query(self.form.games)
