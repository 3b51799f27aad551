"""The answer in brief, for any rated scorecard."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculators.fide.first_rating import IF_LAST, SCORELESS, FirstRating
from calculators.fide.season import Season
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.newcomers import NationalFirst
from calculators.player import Player
from calculators.system import System
from calculators.words import listed, signed
from ratingdesk import clock
from ratingdesk.rating.results import Rated
from ratingdesk.rating.scorecard import Scorecard


class Headline(NamedTuple):
    """It heads the page and previews a shared link."""

    label: str
    figure: str
    sentence: str
    aside: str = ""
    summary: str = ""  # for a link's preview, where the label and the figure would not do
    new_rating: tuple[str, str] | None = None  # if the figure is a change: its label and itself

    @property
    def title(self) -> str:
        if self.summary:
            return self.summary
        if self.new_rating:
            return Headline(*self.new_rating, "", self.figure).title
        parts = {"label": self.label, "figure": self.figure}
        if self.aside:
            return Message("{label}: {figure} ({aside})", aside=self.aside, **parts)
        return Message("{label}: {figure}", **parts)


def either(headlines: Sequence[Headline]) -> Headline:
    """One line for all the answers to a doubt."""

    first = headlines[0]
    if len(headlines) == 1:
        return first
    figure = one_of(each.figure for each in headlines)
    sentence = first.sentence if all(each.sentence == first.sentence for each in headlines) else ""
    if first.new_rating and all(each.new_rating for each in headlines):
        ratings = one_of(each.new_rating[1] for each in headlines if each.new_rating)
        aside = Message("to {rating}", rating=ratings)
        return Headline(first.label, figure, sentence, aside, "", (first.new_rating[0], ratings))
    asides = [each.aside for each in headlines]
    return Headline(first.label, figure, sentence, one_of(asides) if all(asides) else "")


def one_of(figures: Iterable[str]) -> str:
    return listed(list(dict.fromkeys(figures)), "or")


def headline_of(card: Scorecard, rated: Rated, reported: Month | None = None) -> Headline:
    """`reported` is the month in which an event ends, if that is not its month of play."""
    if isinstance(rated, Season):
        return _of_season(card, rated)
    if isinstance(rated, FirstRating):
        return _of_first_rating(card, rated)
    if isinstance(rated, NationalFirst):
        return _of_national_first(card, rated)
    if card.is_newcomer:
        return _of_newcomer(card.system, rated)
    if card.summary:
        return _of_summary(card, rated)
    system, player = card.system, card.player
    change = signed(rated.change if system.rules.exact else rated.gain)
    outlook = _outlook(system, player, rated, reported or player.month)
    return Headline(
        system.list_name(player.speed),
        change,
        outlook,
        Message("to {rating}", rating=rated.new_rating),
        new_rating=(new_rating_label(system), str(rated.new_rating)),
    )


def new_rating_label(system: System) -> str:
    if system.rules.exact:
        return Message("New {system} rating", system=system.name)
    return Message("Estimated new {system} rating", system=system.name)


def _of_national_first(card: Scorecard, first: NationalFirst) -> Headline:
    label = Message("First {pool} rating", pool=card.system.list_name(card.player.speed))
    if first.rating is None:
        return Headline(label, Message("Not yet"), first.reason)
    is_final = first.published and card.next_game is None
    return Headline(label, str(first.rating), first.reason, "" if is_final else Message("so far"))


def _of_newcomer(system: System, working: RatingChange) -> Headline:
    label = Message("First {system} rating", system=system.name)
    if not working.new_rating:
        return Headline(label, Message("Not yet"), working.k_reason)
    rough = Message("A rough estimate. A first rating moves a lot with each game.")
    return Headline(label, str(working.new_rating), rough)


def _of_summary(card: Scorecard, working: RatingChange) -> Headline:
    error = card.system.usual_error or Message("Usually a few points off at most.")
    return Headline(
        Message("{pool}, approximate", pool=card.system.list_name(card.player.speed)),
        Message("about {change}", change=signed(working.gain)),
        Sentences(error, Message("List the games for a closer figure.")),
        Message("to {rating}", rating=working.new_rating),
    )


def _of_first_rating(card: Scorecard, first: FirstRating) -> Headline:
    label = Message("First {pool} rating", pool=card.system.list_name(card.player.speed))
    if first.rating is None:
        return Headline(label, Message("Not yet"), first.reason)
    if not (first.published and first.earned) or card.next_game is not None or card.rounds_to_come:
        return Headline(label, str(first.rating), first.reason, Message("so far"))
    sentence = Sentences(first.reason, _when_listed(card.system, first.earned))
    return Headline(label, str(first.rating), sentence)


def _of_season(card: Scorecard, season: Season) -> Headline:
    system, pool = card.system, card.system.list_name(card.player.speed)
    last, rating = season.months[-1], season.new_rating or 0
    if last.first:
        label = Message("First {pool} rating", pool=pool)
        if not rating:
            is_thrown_out = last.first.dropped[-1] is SCORELESS and card.rounds_to_come is None
            sentence = Sentences(last.first.reason, IF_LAST if is_thrown_out else None)
            return Headline(label, Message("Not yet"), sentence)
        return Headline(label, str(rating), _when_listed(system, last.month))
    is_live = last.month >= clock.this_month()
    label = (
        Message("Live {pool} rating", pool=pool)
        if is_live
        else Message("{pool} after {month}", pool=pool, month=last.month.name)
    )
    rated = [each.rated for each in season.months if each.rated]
    start, own_gain = rated[0].rating, sum(each.gain for each in rated)
    sentence = Sentences(
        Plural(
            "From {start}, in {count} rated game.",
            "From {start}, in {count} rated games.",
            sum(each.counted_games for each in rated),
            start=start,
        ),
        # Stated ratings can jump where games are missing here.
        Message("These games alone come to {change}.", change=signed(own_gain))
        if own_gain != rating - start
        else None,
        _listing(system, rating, last.month)
        if is_live or rating < system.rules.lowest_listed(last.month)
        else None,
    )
    return Headline(
        label,
        str(rating),
        sentence,
        signed(rating - start) if rating != start else Message("no change"),
    )


def _outlook(system: System, player: Player, rated: RatingChange, reported: Month) -> str:
    """What follows the figure: how sure it is, or else what becomes of it."""
    if not system.rules.exact:
        is_own_k = system.asks("k") and player.k == rated.k
        return Message("An estimate, with the K as entered.") if is_own_k else system.usual_error
    return _listing(system, rated.new_rating, reported)


def _listing(system: System, new_rating: int, reported: Month) -> str:
    if new_rating < (lowest := system.rules.lowest_listed(reported)):
        return Message("Under {lowest}, you would be listed as unrated.", lowest=lowest)
    return _when_listed(system, reported)


def _when_listed(system: System, month: Month) -> str:
    if system.rules.next_list is None:
        return ""
    listed = system.rules.next_list(month)
    if listed <= clock.this_month():
        return Message("It was due on the 1 {month} list.", month=listed.name)
    return Message(
        "It appears on the 1 {month} list, if the event is reported in time.", month=listed.name
    )
