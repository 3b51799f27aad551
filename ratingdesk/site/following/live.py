"""One player's live page: their ordinary result, with the event's names and rounds."""

from dataclasses import dataclass, replace

from calculators.event import Basis
from calculators.ledger import RatedGame
from calculators.messages import Message
from calculators.months import Month
from ratingdesk.notes import Code
from ratingdesk.rating.k_sources import KSource
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.terms import Terms
from ratingdesk.remote.snapshot import Meeting
from ratingdesk.site.following.answer import FollowedAnswer
from ratingdesk.site.headlines import Headline, headline_of
from ratingdesk.site.modes import first_rating, tournament

_JUNIOR = Message(
    "K is assumed. For a junior, enter the year of birth: the real change may be double."
)
_SAID_OTHERWISE = (Code.K_LISTED, Code.K_ASSUMED)
_Result = tournament.TournamentAnswer | first_rating.FirstRatingAnswer


@dataclass(frozen=True, kw_only=True)
class LivePage:
    player: ImportedPlayer
    result: _Result | None
    headline: Headline
    games: list[tuple[Meeting, RatedGame]]
    awaits_pairing: bool
    age_matters: bool
    main_notes: list[str]
    small_print: list[str]
    season: Scorecard | None  # one that starts with this event

    @property
    def next_meeting(self) -> Meeting | None:
        stakes = self.result and self.result.stakes
        return self.games[stakes.game - 1][0] if stakes else None

    @property
    def is_first_rating(self) -> bool:
        return isinstance(self.result, first_rating.FirstRatingAnswer)


def live_page(answer: FollowedAnswer, player: ImportedPlayer) -> LivePage:
    card, terms, reported = player.scorecard, answer.terms, _month_reported(answer)
    result = _ordinary_result(card) if card else None
    meetings = answer.snapshot.meetings(player.number or 0)
    last_round = meetings[-1].round if meetings else 0
    age_matters, own_notes = _age_matters(player, terms), result.notes if result else []
    in_view = [n.text for n in own_notes if not n.is_routine and n.code not in _SAID_OTHERWISE]
    main = dict.fromkeys([*answer.tournament.plain_notes, *in_view, *[_JUNIOR] * age_matters])
    every = dict.fromkeys([*answer.notes, *(note.text for note in own_notes)])
    has_seasons = "season" in terms.system.presentation.own_modes
    return LivePage(
        player=player,
        result=result,
        headline=_headline(player, result, terms, reported),
        games=list(zip(meetings, player.working, strict=True)),
        awaits_pairing=not answer.finished and last_round != answer.snapshot.details.rounds,
        age_matters=age_matters,
        main_notes=list(main),
        small_print=[text for text in every if text not in main],
        season=card.as_season(reported) if has_seasons and card and card.games else None,
    )


def _ordinary_result(card: Scorecard) -> _Result:
    """The same as on the player's own page. The event's notes say how it was read."""
    mode = first_rating if card.basis is Basis.FIRST_RATING else tournament
    return mode.calculate(card._replace(source=None))  # type: ignore[no-any-return]


def _headline(
    player: ImportedPlayer, result: _Result | None, terms: Terms, reported: Month
) -> Headline:
    if isinstance(result, tournament.TournamentAnswer):
        headline = headline_of(result.scorecard, result.working, reported)
    elif result:
        headline = result.headline()
    else:
        why = (
            Message("Games against rated players will count towards a first rating.")
            if player.entry.rating == 0 and not player.working
            else Message("The event's pages do not tell enough to work out a change.")
        )
        headline = Headline(terms.system.list_name(terms.speed), Message("Not yet"), why)
    title = Message("{name} · {result}", name=player.name, result=headline.title)
    return headline._replace(summary=title)


def _age_matters(player: ImportedPlayer, terms: Terms) -> bool:
    """Whether K is assumed, and a child's would be another."""
    if player.k_source is not KSource.ASSUMED or not player.rating:
        return False
    child = replace(terms.player(player.entry, True), born=terms.month.year - 10)
    return terms.system.rules.exact and terms.system.rate(child, []).k != player.k


def _month_reported(answer: FollowedAnswer) -> Month:
    """K is that of the first day, but an event is reported when it ends."""
    month, last = answer.terms.month, answer.snapshot.details.last_day
    if last is None or answer.terms.options.month:
        return month
    end = Month(last.year, last.month)
    return end if end.since(month) == 1 else month
