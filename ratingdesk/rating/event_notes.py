"""What is said beside a whole input's results."""

from collections.abc import Iterator, Sequence

from calculators.event import Basis, RatedEvent
from calculators.explain import agreement
from calculators.messages import Message, Plural
from ratingdesk.rating.k_sources import K_CODES
from ratingdesk.rating.notes import on_performance
from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.questions import WHICH_SYSTEM
from ratingdesk.rating.scorecard import MAX_EVENTS, MAX_GAMES, fits_an_address
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.model import Kind, Tournament, kind_name

RATING_MISSING = Message(
    "This does not say what your own rating is. Enter it, or 0 if you have none."
)


def subject_of(tournament: Tournament, players: Sequence[ImportedPlayer]) -> ImportedPlayer | None:
    place = tournament.facts.subject
    return None if place is None else next(each for each in players if each.place == place)


def notes_on(
    tournament: Tournament, terms: Terms, players: list[ImportedPlayer], events: list[RatedEvent]
) -> list[str]:
    """The first says how it was read."""
    return [
        _how_read(tournament, terms, players),
        *tournament.plain_notes,
        *([WHICH_SYSTEM] if terms.gives_no_figures else []),
        *_assumptions(players, events),
        *_agreement_notes(tournament, terms, players),
        *_gaps(tournament, players),
    ]


def _how_read(tournament: Tournament, terms: Terms, players: list[ImportedPlayer]) -> str:
    system, kind = terms.system, kind_name(tournament.facts.kind, terms.system)
    if tournament.facts.kind is Kind.LADDER:
        return Message("Rated as a club ladder: plain Elo, game by game in the order of play.")
    if terms.gives_no_figures:
        return Message("Read as {kind}.", kind=kind)
    rated_as = system.list_name(terms.speed)
    if len({start.month for each in players for start in each.entry.starts}) > 1:
        return Message(
            "Read as {kind}, and rated as {system}, month by month.", kind=kind, system=rated_as
        )
    return Message(
        "Read as {kind}, and rated as {system} for {month}.",
        kind=kind,
        system=rated_as,
        month=terms.month.name,
    )


def _assumptions(players: list[ImportedPlayer], events: list[RatedEvent]) -> list[str]:
    # The event's caveat says for all what its own assumptions say on one player's page.
    covered = {code for event in events for code in event.assumptions}
    if len({each.k_source for each in players if each.k_source}) > 1:
        covered |= set(K_CODES.values())  # each row names its own
    own = (note.text for each in players for note in each.notes if note.code not in covered)
    said = (note for event in events for note in (event.caveat, *event.notes) if note)
    return list(dict.fromkeys((*own, *said)))


def _agreement_notes(
    tournament: Tournament, terms: Terms, players: list[ImportedPlayer]
) -> Iterator[str]:
    if subject := subject_of(tournament, players):
        if subject.printed_change is not None and subject.change is not None:
            yield agreement(terms.system, subject.change, subject.printed_change)
        yield from (
            n.text for n in on_performance(subject.printed_performance, subject.entry.games)
        )
    elif verdicts := [each.agrees for each in players if each.agrees is not None]:
        yield Plural(
            "We agree with the printed figures for {agreed} of {count} player.",
            "We agree with the printed figures for {agreed} of {count} players.",
            len(verdicts),
            agreed=sum(verdicts),
        )


def _gaps(tournament: Tournament, players: list[ImportedPlayer]) -> Iterator[str]:
    if tournament.facts.kind is Kind.LADDER:
        return
    if (
        tournament.facts.subject is not None
        and tournament.entries[tournament.facts.subject].rating is None
    ):
        yield RATING_MISSING
    elif tournament.facts.subject is None and not any(entry.rating for entry in tournament.entries):
        yield Message("Nobody in this input has a rating, so no game can be rated.")
    if not all(fits_an_address(entry.games, entry.starts) for entry in tournament.entries):
        yield Message(
            "Past the limit of {games} games or {events} events, a player has no result page of "
            "their own.",
            games=MAX_GAMES,
            events=MAX_EVENTS,
        )
    if any(each.basis is Basis.EVENTS_IN_TURN for each in players):
        yield Message("Only for FIDE do games from several months have a result page of their own.")
