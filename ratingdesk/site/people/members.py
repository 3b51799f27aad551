"""A result from its address, as one row of a table. The address is read, and never fetched."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from flask import current_app, request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ServiceUnavailable

from calculators.messages import Message
from ratingdesk.forms.addresses import address_of
from ratingdesk.forms.base import CalculatorForm
from ratingdesk.forms.following import FollowForm
from ratingdesk.rating.doubts import Doubt, doubts_on
from ratingdesk.rating.next_game import NextGame, next_game_in
from ratingdesk.rating.options import ImportOptions, SpeedError
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.results import figures_of
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.shapes import Number, PageOnly
from ratingdesk.ratinglist.model import ListError
from ratingdesk.remote.addresses import Followed
from ratingdesk.remote.cache import Copy
from ratingdesk.remote.errors import FollowingError
from ratingdesk.remote.follower import Follower
from ratingdesk.remote.locating import located
from ratingdesk.site.addresses import on_site
from ratingdesk.site.following import rating
from ratingdesk.site.following.addresses import LiveAddresses
from ratingdesk.site.following.answer import next_game_of, refresh_seconds, title_of
from ratingdesk.site.modes import first_rating, game, month, season, tournament
from ratingdesk.site.prefixes import below_any_edition
from ratingdesk.site.profile import finding

MAX_FOLLOWED = 10
# These bound what one address costs. Each reading may rate a whole event.
_MOST_READINGS, _MOST_GAMES = 3 * MAX_FOLLOWED, 2000
_FORMS = {
    f"/{each.MODE.slug}": each.MODE.form for each in (tournament, season, first_rating, month, game)
}
_LIVE, _WHICH = "/event", ("snr", "who")
NOT_A_RESULT = Message("This is not the address of a player's result on this site.")
_TURNED_OFF = Message("This copy of Rating Desk does not follow events.")
_NO_PLAYER = Message("This address names an event, but no player. Open it, and choose one.")
_TOO_MANY_EVENTS = Message("One page follows {limit} events at most.", limit=MAX_FOLLOWED)
_TOO_MANY_GAMES = Message("One page holds {limit} games at most.", limit=_MOST_GAMES)


@dataclass(frozen=True, kw_only=True)
class Member:
    name: str | None = None
    event: str | None = None
    rating: int | None = None
    score: Number | None = None
    change: Number | None = None
    new_rating: int | None = None
    next: NextGame | None = None
    doubts: list[Doubt] = field(default_factory=list)
    url: str | None = None
    error: str | None = None
    address: PageOnly[str | None] = None  # from the site's root
    scorecard: PageOnly[Scorecard | None] = None
    settled: PageOnly[Callable[[Scorecard], str]] = address_of  # where a doubt's answer leads
    copy: PageOnly[Copy | None] = None  # of a followed event
    refresh_seconds: PageOnly[int | None] = None
    listing: PageOnly[Scorecard | None] = None  # a player as FIDE lists them, which is no event


class _Live(NamedTuple):
    form: FollowForm
    options: ImportOptions
    followed: Followed
    who: str | None


def followed_member(
    player: ImportedPlayer, followed: Followed, copy: Copy, addresses: LiveAddresses
) -> Member:
    address = addresses.of(player)
    return Member(
        name=player.name,
        event=title_of(copy.snapshot, followed.tnr),
        rating=player.rating,
        score=player.score,
        change=player.change,
        new_rating=player.new_rating,
        next=next_game_of(player, copy.snapshot),
        doubts=player.doubts,
        url=on_site(address),
        address=address,
        scorecard=player.scorecard,
        settled=partial(addresses.settled, player),
        copy=copy,
        refresh_seconds=refresh_seconds(copy),
    )


def _frozen_member(card: Scorecard) -> Member:
    known, address = figures_of(card), address_of(card)
    score = card.summary.score if card.summary else sum(each.score or 0 for each in card.games)
    return Member(
        rating=card.player.rating or None,
        score=score,
        change=known.change,
        new_rating=known.new_rating,
        next=next_game_in(card),
        doubts=doubts_on(card, known),
        url=on_site(address),
        address=address,
        scorecard=card,
    )


def _listed_member(form: finding.ProfileForm) -> Member:
    if not form.validate():
        return Member(error=_problem(form))
    try:
        with finding.on_newest_list(form.id.value) as (player, _):
            return Member(event=Message("FIDE's rating list"), listing=finding.card_of(player))
    except ListError as error:
        return Member(event=Message("FIDE's rating list"), error=error.message)


class Reader:
    """For one request, whose limits it keeps."""

    def __init__(self, asks_again: bool, takes_listings: bool = False) -> None:
        self._asks_again, self._takes_listings = asks_again, takes_listings
        self._follower: Follower | None = current_app.config["FOLLOWER"]
        self._forms: dict[Hashable, tuple[FollowForm, ImportOptions | None]] = {}
        self._readings: set[tuple[Hashable, ...]] = set()  # each an event, and then its options
        self._games = 0

    def members(self, addresses: Sequence[str]) -> list[Member]:
        """The fetches all start, and are waited for, before anything else is worked out."""
        pages = list(map(_page_of, addresses))
        live = {n: self._live(q) for n, (page, q) in enumerate(pages) if page == _LIVE}
        done = {n: e if isinstance(e, Member) else self._followed(e) for n, e in live.items()}
        return [done.get(n) or self._frozen(*page) for n, page in enumerate(pages)]

    def again(self, member: Member, card: Scorecard) -> Member:
        """With a doubt settled. Its games are counted already."""
        return self.members([member.settled(card)])[0] if member.copy else _frozen_member(card)

    def _frozen(self, page: str, query: "MultiDict[str, str]") -> Member:
        if page == finding.PATH and self._takes_listings:
            return _listed_member(finding.ProfileForm.from_query(query))
        if page not in _FORMS:
            return Member(error=NOT_A_RESULT)
        form = _FORMS[page].from_query(query)
        if not form.validate():
            return Member(error=_problem(form))
        card: Scorecard = form.parsed()
        self._games += len(card.games_to_rate)
        return _frozen_member(card) if self._games <= _MOST_GAMES else Member(error=_TOO_MANY_GAMES)

    def _live(self, query: "MultiDict[str, str]") -> _Live | Member:
        if self._follower is None:
            return Member(error=_TURNED_OFF)
        snr, who = (query.get(name, "") for name in _WHICH)
        # Binding the form is most of a member's cost, so those of one event share theirs.
        rest = tuple(pair for pair in query.items(multi=True) if pair[0] not in _WHICH)
        if rest not in self._forms:
            form = FollowForm.from_query(MultiDict(rest))
            self._forms[rest] = (form, form.parsed()) if form.validate() else (form, None)
        form, options = self._forms[rest]
        if options is None:
            return Member(error=_problem(form))
        followed = Followed(form.followed.tnr, form.snr.read(snr) or form.followed.snr)
        if not (followed.snr or form.who.read(who)):
            return Member(error=_NO_PLAYER)
        readings = {*self._readings, (followed.tnr, *rating.as_key(options.for_everyone()))}
        if len({each[0] for each in readings}) > MAX_FOLLOWED or len(readings) > _MOST_READINGS:
            return Member(error=_TOO_MANY_EVENTS)
        self._readings = readings
        self._follower.prepare(followed)
        return _Live(form, options, followed, form.who.read(who))

    def _followed(self, live: _Live) -> Member:
        assert self._follower
        try:
            followed, copy = located(self._follower, live.followed, live.who, self._asks_again)
            player, facts = rating.rated_player(copy.snapshot, followed.snr or 0, live.options)
        except FollowingError as failure:
            wait = failure.retry_after if failure.status >= 500 else None
            return Member(error=failure.message, refresh_seconds=wait)
        except ServiceUnavailable as busy:
            return Member(error=busy.description, refresh_seconds=10)
        except SpeedError as error:
            return Member(error=error.args[0])
        addresses = LiveAddresses(live.form, followed, copy.snapshot, facts)
        return followed_member(player, followed, copy, addresses)


def _page_of(address: str) -> tuple[str, "MultiDict[str, str]"]:
    try:
        parts = urlsplit(address)
    except ValueError:
        return "", MultiDict()
    page = below_any_edition(parts.path) if parts.netloc in ("", request.host) else ""
    return page, MultiDict(parse_qsl(parts.query, keep_blank_values=True))


def _problem(form: CalculatorForm) -> str:
    return next(message for messages in form.errors.values() for message in messages)
