"""Which pages an event needs, and how they become one snapshot."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from calculators.messages import Message
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.model import Facts
from ratingdesk.readers.site import boards, entrants, results
from ratingdesk.readers.site.page import EventPage
from ratingdesk.readers.values import cells
from ratingdesk.remote.addresses import Art, page_path
from ratingdesk.remote.errors import (
    FollowingError,
    GarbledError,
    NoSuchEventError,
    NoSuchPlayerError,
    RenumberedError,
)
from ratingdesk.remote.snapshot import CardSnapshot, EventSnapshot

Get = Callable[[str], str]
"""The page at a path."""

_WITHOUT_PAIRINGS = Message(
    "The round's own page could not be used, so the very latest results may be missing."
)
_WITHOUT_SCHEDULE = Message(
    "The order of the rounds could not be read, so games are in the order of the opponents."
)


class OldTeamEventError(GarbledError):
    status = 400
    message = Message(
        "chess-results no longer lists who is who in this team event. Open your own card there, "
        "and paste the link to that."
    )


def assemble_event(get: Get, tnr: int) -> EventSnapshot:
    with _readable():
        first = EventPage(get(page_path(tnr, Art.STARTING_RANK)))
        if first.is_missing:
            raise NoSuchEventError
        details = first.facts()
        if details.is_for_teams:
            teams = _page(get, page_path(tnr, Art.TEAM_PLAYERS))
            if teams.facts().is_over and not teams.card_links():
                raise OldTeamEventError
            players = entrants.read_teams(teams)
            return _checked(EventSnapshot(details=details, entrants=players))
        listed = EventSnapshot(details=details, entrants=entrants.read(first))
        if details.has_started is False:
            return _checked(listed)
        event = _checked(_with_crosstable(listed, _page(get, page_path(tnr, Art.CROSSTABLE))))
    try:
        with _readable():
            return _with_pairings(get, tnr, event)
    except FollowingError:
        if not event.pairings:
            raise
        return replace(event, notes=[_WITHOUT_PAIRINGS if event.has_rounds else _WITHOUT_SCHEDULE])


def assemble_card(get: Get, tnr: int, snr: int, known: Facts) -> CardSnapshot:
    """`known` is from the event's other pages, since a card does not always have the details."""
    with _readable():
        page = _page(get, page_path(tnr, Art.CARD, snr=snr))
        stated = page.labelled.get("Starting rank")
        if stated is not None and cells.whole(stated) != snr:
            raise NoSuchPlayerError
        card = CardSnapshot(
            details=known.updated_by(page.facts()),
            number=snr,
            rows=page.rows,
        )
        if stated is None:
            raise GarbledError
        card.meetings(snr)  # reading it checks it
        return card


@contextmanager
def _readable() -> Iterator[None]:
    """A reader's advice is for someone who pasted the page, and would not help here."""
    try:
        yield
    except ReadError:
        raise GarbledError from None


def _page(get: Get, path: str) -> EventPage:
    """Only the starting rank can tell that there is no such event."""
    try:
        return EventPage(get(path))
    except NoSuchEventError:
        raise GarbledError from None


def _checked(event: EventSnapshot) -> EventSnapshot:
    """Reading it checks every game from both sides."""
    if not event.usual.entries:
        raise GarbledError
    return event


def _with_crosstable(listed: EventSnapshot, page: EventPage) -> EventSnapshot:
    details = listed.details.updated_by(page.facts())
    table = results.read(page)
    if table is None:
        if details.paired != 1:  # in the first round, the pairings may be all that there is
            raise GarbledError
        return replace(listed, details=details)
    if not listed.entrants.agrees_with(table.players):
        raise RenumberedError
    return EventSnapshot(
        details=replace(details, is_round_robin=table.is_round_robin or details.is_round_robin),
        entrants=listed.entrants.with_ratings_of(table.players),
        pairings=table.pairings,
        has_rounds=not table.is_round_robin,
    )


def _with_pairings(get: Get, tnr: int, event: EventSnapshot) -> EventSnapshot:
    """The crosstable can lag behind them, by some results or by a whole round."""

    def paired(number: int | None) -> boards.Pairings:
        return boards.read(_page(get, page_path(tnr, Art.PAIRINGS, rd=number)), event.entrants)

    pairings = event.pairings
    if not event.has_rounds:
        if event.is_finished:
            return event
        schedule = paired(None)
        rounds = max(each[-1].round for each in schedule.values())
        pairings = results.in_round_order(pairings, schedule)
        details = replace(event.details, rounds=rounds)
        return _checked(replace(event, details=details, pairings=pairings, has_rounds=True))
    games = [p for each in pairings.values() for p in each if p.opponent]
    latest = max((game.round for game in games), default=0)
    wanted = [latest] if any(game.round == latest and not game.result for game in games) else []
    if (event.details.paired or 0) > latest:
        wanted.append(latest + 1)
    for number in wanted:
        pairings = results.with_round(pairings, paired(number), number)
    return _checked(replace(event, pairings=pairings)) if wanted else event
