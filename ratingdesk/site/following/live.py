"""One player's live page: their ordinary result, with the event's names and rounds."""

from dataclasses import dataclass, replace
from functools import partial
from operator import countOf

from calculators.event import Basis
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.months import Month
from calculators.words import dotted
from ratingdesk.rating.next_game import NextGame
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.results import rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.terms import Terms
from ratingdesk.remote.snapshot import Meeting
from ratingdesk.site.asking import Asking, asking
from ratingdesk.site.following.answer import FollowedAnswer, next_game_of
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes import first_rating, tournament

_OWN_FIELDS = {"total": "rounds", "event_month-1": "month"}
_Result = tournament.TournamentAnswer | first_rating.FirstRatingAnswer


@dataclass(frozen=True, kw_only=True)
class LivePage:
    player: ImportedPlayer
    result: _Result | None
    headline: Headline
    games: list[tuple[Meeting, RatedGame]]
    awaits_pairing: bool
    asking: Asking | None
    main_notes: list[str]
    small_print: list[str]
    next: NextGame | None
    place: int | None
    sharing: int  # how many have that place

    @property
    def is_first_rating(self) -> bool:
        return isinstance(self.result, first_rating.FirstRatingAnswer)


def live_page(answer: FollowedAnswer, player: ImportedPlayer) -> LivePage:
    card, terms, reported = player.scorecard, answer.terms, _month_reported(answer)
    result = _ordinary_result(card) if card else None
    meetings = answer.snapshot.meetings(player.number or 0)
    last_round = meetings[-1].round if meetings else 0
    own_notes = result.notes if result else []
    main = dict.fromkeys(
        [*answer.tournament.plain_notes, *(n.text for n in own_notes if not n.is_routine)]
    )
    # The event's own form has other names for these two.
    doubts = [replace(d, exact=_OWN_FIELDS.get(d.exact, d.exact)) for d in player.doubts]
    asked = asking(
        doubts,
        lambda each: headline_of(each, rate(each), reported),
        partial(answer.addresses.settled, player),
    )
    every = dict.fromkeys([*answer.notes, *(note.text for note in own_notes)])
    headline = asked.headline if asked else _headline(player, result, terms, reported)
    pairing, places = next_game_of(player, answer.snapshot), answer.snapshot.places
    place = places.get(player.number or 0)
    return LivePage(
        player=player,
        result=result,
        # A tab has room for a few words, so a pairing comes first.
        headline=headline._replace(
            summary=dotted(pairing.where if pairing else None, player.name, headline.title)
        ),
        games=list(zip(meetings, player.working, strict=True)),
        awaits_pairing=not answer.finished and last_round != answer.snapshot.details.rounds,
        asking=asked,
        main_notes=list(main),
        small_print=[text for text in every if text not in main],
        next=pairing,
        place=place,
        sharing=countOf(places.values(), place),
    )


def _ordinary_result(card: Scorecard) -> _Result:
    """The same as on the player's own page. The event's notes say how it was read."""
    mode = first_rating if card.basis is Basis.FIRST_RATING else tournament
    return mode.calculate(card._replace(source=None))  # type: ignore[no-any-return]


def _headline(
    player: ImportedPlayer, result: _Result | None, terms: Terms, reported: Month
) -> Headline:
    if result:
        return headline_of(result.scorecard, rate(result.scorecard), reported)
    why = (
        Message("Games against rated players will count towards a first rating.")
        if player.entry.rating == 0 and not player.working
        else Message("The event's pages do not tell enough to work out a change.")
    )
    return Headline(terms.system.list_name(terms.speed), Message("Not yet"), why)


def _month_reported(answer: FollowedAnswer) -> Month:
    """K is that of the first day, but an event is reported when it ends."""
    month, facts = answer.terms.month, answer.tournament.facts
    if facts.last_day is None or month != facts.month:
        return month
    return max(month, Month(facts.last_day.year, facts.last_day.month))
