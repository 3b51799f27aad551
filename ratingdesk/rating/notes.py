"""What is said beside one player's result."""

from collections.abc import Iterable, Iterator, Sequence

from calculators.games import Game
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural, Sentences
from calculators.months import Month
from calculators.performance import performance, performance_with_national
from calculators.system import System
from calculators.words import listed
from ratingdesk import clock
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.readers.model import kind_name

LIST_CAVEAT = Note(
    None,
    Message(
        "In about one period in seven FIDE's list is a few points off this, mostly because FIDE "
        "corrected the starting rating."
    ),
    is_routine=True,
)


def plain(*texts: str | None) -> list[Note]:
    """Notes that stay in view. Any that is empty is left out."""
    return [Note.plain(text) for text in texts if text]


def routine(*texts: str | None) -> list[Note]:
    """Notes that a page folds away, as they do not change the answer."""
    return [Note(None, text, is_routine=True) for text in texts if text]


def on_import(card: Scorecard) -> list[Note]:
    read_as = card.source and Message("Read as {kind}.", kind=kind_name(card.source, card.system))
    return [*routine(read_as), *card.notes]


def on_result(card: Scorecard, working: RatingChange) -> list[Note]:
    milestones = card.system.presentation.milestones(card.start, working)
    return [
        *on_start(card, working),
        *plain(*working.notes),
        *on_date(card.player.month),
        *plain(*milestones),
    ]


def on_start(card: Scorecard, working: RatingChange) -> list[Note]:
    """What the figure rests on. The headline gives the routine ones in brief."""
    caveats, start = routine(*card.system.estimate_notes()), card.start
    if not (card.is_newcomer and start.rating):
        return caveats
    return caveats + plain(Message("Unrated, you start from {rating}.", rating=start.rating))


def on_class_norm(system: System, is_printed: bool = False) -> list[Note]:
    """`is_printed` if it is worked out from the new ratings that the federation gave."""
    norms = system.rules.class_norms
    return routine(None if is_printed else norms.before_rating, norms.caveat) if norms else []


def on_date(month: Month) -> list[Note]:
    if month.since(clock.this_month()) <= 1:
        return []
    return plain(
        Message("{month} is still to come: this assumes that today's rules hold.", month=month.name)
    )


def on_empty_events(card: Scorecard) -> list[Note]:
    played = {game.event for game in card.games}
    said = (
        Message("Event {number} has a rating but no games, so it changes nothing.", number=number)
        for number, start in enumerate(card.events, 1)
        if start.rating and number not in played
    )
    return plain(*said)


def on_performance(printed: int | None, games: Sequence[Game]) -> list[Note]:
    """Whether we agree with the performance that the input printed."""
    ours = None if printed is None else performance(games)
    if ours is None:
        return []
    if printed == ours:
        said = Message("The printed performance, {printed}, agrees with ours.", printed=printed)
    elif printed == performance_with_national(games):
        said = Message(
            "The printed performance, {printed}, counts national ratings too. Without them it is "
            "{ours}.",
            printed=printed,
            ours=ours,
        )
    else:
        said = Message(
            "The printed performance, {printed}, differs from our {ours}. It may cap gaps or count "
            "other games.",
            printed=printed,
            ours=ours,
        )
    return routine(said)


def why_this_k(card: Scorecard, working: RatingChange) -> str:
    """A scorecard holds an imported K like any other, but the visitor did not enter it."""
    k = card.player.k or card.event(1).k
    if working.k == k and card.is_k_listed:
        return Message("K is {k}, from FIDE's list.", k=k)
    if working.k == k and NOTES[Code.K_PRINTED] in card.notes:
        return Message("K is {k}, from the input.", k=k)
    return working.k_reason


def left_out(reasons: Iterable[str | None]) -> Iterator[str]:
    """A sentence for each reason, from every game's reason in order."""
    numbers: dict[str, list[str]] = {}
    for number, reason in enumerate(reasons, 1):
        if reason:
            numbers.setdefault(reason, []).append(str(number))
    for reason, each in numbers.items():
        games = Plural(
            "Left out: game {games}.", "Left out: games {games}.", len(each), games=listed(each)
        )
        yield Sentences(games, reason)
