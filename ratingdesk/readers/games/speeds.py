"""Which of a federation's ratings some games count for, by their time controls."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from calculators.messages import Message, Plural
from calculators.speeds import Pace, Tempo
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.model import Options, Tournament
from ratingdesk.readers.online import sites
from ratingdesk.readers.values import clocks

_SLOW_MINUTES = 30  # only a name that suggests a faster game is taken as a sign


class Speed(NamedTuple):
    name: str | None = None
    flags: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    others: frozenset[int] = frozenset()  # the places of the games that are of another speed


def with_speed(tournament: Tournament, event: str, control: str, options: Options) -> Tournament:
    """Where all games have that event's name and that time control."""
    speed = speed_of([(event, control)], options)
    return tournament.with_facts(speed=speed.name, flags=speed.flags).with_notes(*speed.notes)


def speed_of(games: Sequence[tuple[str, str]], options: Options) -> Speed:
    """The chosen one, or else the commonest. Takes each game's event and time control."""
    pace, chosen = options.reading.pace, options.speed
    if pace is None:
        return _online(games, options)
    known = {control: clocks.minutes(control) for control in {control for _, control in games}}
    if not any(known.values()):
        return Speed() if chosen else _from_names({event for event, _ in games}, pace)
    lengths = [each or math.inf for each in _lengths([(e, known[c]) for e, c in games])]
    tempos = {length: pace(length, chosen) for length in set(lengths)}
    counts = Counter(tempos[length].speed for length in lengths)
    if chosen and len(counts) > 1 and chosen not in counts:
        raise AmbiguousError(
            Message("These games have several speeds, but not the chosen one. Choose “Automatic”.")
        )
    name = max(counts, key=lambda each: (each == chosen, counts[each]))
    rated = [tempos[length] for length in sorted(tempos) if tempos[length].speed == name]
    flags = tuple(flag for flag in rated[0].flags if all(flag in each.flags for each in rated))
    others = frozenset(at for at, length in enumerate(lengths) if tempos[length].speed != name)
    notes = _warnings(rated[-1])
    if not chosen and (name != pace(math.inf, None).speed or flags or others):
        notes.append(NOTES[Code.SPEED_READ])
    if others:
        notes.append(_left_out(len(others)))
    return Speed(name, flags, tuple(notes), others)


def _left_out(count: int) -> Note:
    said = Plural(
        "{count} game is of another speed, and is left out. Choose that speed to rate it.",
        "{count} games are of another speed, and are left out. Choose that speed to rate them.",
        count,
    )
    return Note.plain(said)


def _online(games: Sequence[tuple[str, str]], options: Options) -> Speed:
    """Each site has its own bounds, and a rating for each speed."""
    if not (options.system and options.system.key in sites.KEYS):
        return Speed()
    known = {text: sites.typed_speed(options.system.key, text) for text in {c for _, c in games}}
    counts = Counter(filter(None, (known[control] for _, control in games)))
    name = max(counts, key=lambda each: (each == options.speed, counts[each]), default=None)
    others = frozenset(at for at, (_, text) in enumerate(games) if known[text] not in (None, name))
    return Speed(name, (), (_left_out(len(others)),) if others else (), others)


def _from_names(events: set[str], pace: Pace) -> Speed:
    """A name proves little, so it counts only if all agree, and it leaves no game out."""
    length, *others = {clocks.of_kind(event) for event in events}
    if not length or length >= _SLOW_MINUTES or others:
        return Speed()
    tempo = pace(length, None)
    return Speed(tempo.speed, tempo.flags, (NOTES[Code.SPEED_NAMED], *_warnings(tempo)))


def _warnings(tempo: Tempo) -> list[Note]:
    return [Note.plain(tempo.warning)] if tempo.warning else []


def _lengths(games: list[tuple[str, float | None]]) -> list[float | None]:
    """A game without a time control has its event's usual one, which may also be none."""
    events: defaultdict[str, Counter[float | None]] = defaultdict(Counter)
    for event, length in games:
        events[event][length] += 1
    usual = {
        event: max(counts, key=lambda length: (counts[length], length or 0))
        for event, counts in events.items()
    }
    return [length or usual[event] for event, length in games]
