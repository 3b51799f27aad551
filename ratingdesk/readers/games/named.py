"""The system and the speed that an input names, weighed against those that were chosen."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from calculators.messages import Message
from calculators.speeds import Tempo, speed_name
from calculators.system import System
from calculators.systems import SYSTEMS, default_system
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.readers.errors import AmbiguousError
from ratingdesk.readers.games.rating_tags import RatingTags
from ratingdesk.readers.model import Facts, Kind, Options, Tournament
from ratingdesk.readers.online import sites
from ratingdesk.readers.values import clocks, lists
from ratingdesk.readers.values.lists import INTERNATIONAL, NATIONAL, UNSTATED

_BULLET_MINUTES = 2
_AT_HOME = {"GER": "dwz", "USA": "uscf", "CAN": "cfc"}


def one_system(keys: Iterable[str], options: Options, line: int | None = None) -> str | None:
    """Of several, only the visitor's choice can settle which."""
    distinct = list(dict.fromkeys(keys))
    if len(distinct) < 2:
        return distinct[0] if distinct else None
    if options.system is None:
        raise two_systems(distinct[0], distinct[1], line)
    return options.system.key if options.system.key in distinct else distinct[0]


def two_systems(first: str, second: str, line: int | None) -> AmbiguousError:
    one, other = (
        SYSTEMS[key].name if key in SYSTEMS else Message("National") for key in (first, second)
    )
    problem = Message(
        "This names two rating systems, {first} and {second}. Choose one, and give only its "
        "ratings.",
        first=one,
        second=other,
    )
    return AmbiguousError(problem, line)


def as_if_chosen(options: Options, key: str | None) -> Options:
    return replace(options, system=options.system or SYSTEMS.get(key or ""))


def by_its_lists(
    read: Callable[[Options, RatingTags], Tournament], options: Options, title: str | None = None
) -> Tournament:
    """Reads games by the system that a title names, or else the one whose ratings alone they have.

    Which those are is known only once they are read, so the rare such input is read twice.
    """
    first = as_if_chosen(options, title)
    ratings = RatingTags(first)
    tournament = read(first, ratings)
    only = next(iter(ratings.held)) if len(ratings.held) == 1 else INTERNATIONAL
    key = title or (only if only != INTERNATIONAL and only in SYSTEMS else None)
    if key is None and list(ratings.held) == [INTERNATIONAL]:
        key = _of_its_event(tournament)
    if (named := as_if_chosen(options, key)) != first:
        tournament = read(named, RatingTags(named))
    return with_system(tournament, key, named, ratings.held if len(ratings.held) > 1 else ())


def _of_its_event(tournament: Tournament) -> str | None:
    """PGN's Elo tags hold any list's ratings. Beside FIDE's ids they are likely to be FIDE's."""
    name = tournament.facts.name or ""
    if tournament.facts.kind is not Kind.PGN or any(each.fide_id for each in tournament.entries):
        return None
    keys = lists.national_systems_in(name)
    return keys[0] if len(keys) == 1 and not _names_fide(name) else None


def _names_fide(title: str) -> bool:
    return INTERNATIONAL in lists.systems_in(title) or bool(lists.ELO.search(title))


def home(facts: Facts, federations: Iterable[str | None]) -> str | None:
    """The host, or else the federation with most players."""
    usual = (code for code, _ in Counter(filter(None, federations)).most_common(1))
    return facts.host or next(usual, None)


def is_at_home(options: Options, federation: str | None) -> bool:
    """Whether the chosen system is that federation's."""
    return options.system is not None and options.system.key == _AT_HOME.get(federation or "")


def by_its_columns(
    tournament: Tournament,
    held: Collection[str],
    titles: Iterable[str],
    federation: str | None,
    options: Options,
) -> Tournament:
    """For a card or a crosstable. `held` are the lists that its columns of ratings are from."""
    title = " ".join(titles)
    titled = lists.national_systems_in(title)
    national = [key for key in SYSTEMS if key in held and key != INTERNATIONAL]
    if NATIONAL in held and not national:
        national = titled or [key for code, key in _AT_HOME.items() if federation in (code, None)]
    has_fides = INTERNATIONAL in held or (UNSTATED in held and len(held) > 1)
    if len(national) == 1 and not has_fides:
        keys = national
    elif set(held) == {INTERNATIONAL} or _names_fide(title):
        keys = []
    else:
        keys = [key for key in titled if key in national or not national]
    key = keys[0] if len(keys) == 1 else None
    return with_system(
        tournament, key, options, [*national, INTERNATIONAL] if has_fides else national
    )


def with_system(
    tournament: Tournament, key: str | None, options: Options, held: Collection[str] = ()
) -> Tournament:
    """`options` are those that it was read with, and `held` the lists whose ratings it has."""
    read_as = (options.system or default_system()).key
    others = tuple(each for each in SYSTEMS if each in held and each != read_as)
    if key == NATIONAL and read_as == INTERNATIONAL and Code.NATIONAL_EVENT not in tournament.codes:
        tournament = tournament.with_notes(NOTES[Code.NATIONAL_EVENT])
    return tournament.with_facts(named_system=key if key in SYSTEMS else None, other_systems=others)


def with_named_speed(
    tournament: Tournament, controls: Iterable[str], options: Options
) -> Tournament:
    """Each control is a clock or a speed's name. The games' own time controls count for more."""
    if options.speed or tournament.facts.speed:
        return tournament
    system = options.system or default_system()
    tempos = {each.speed: each for text in set(controls) if (each := _tempo(text, system))}
    if len(tempos) > 1:
        first, second, *_ = map(speed_name, sorted(tempos))
        problem = Message(
            "This names two speeds, {first} and {second}. Choose one, and give only its games.",
            first=first,
            second=second,
        )
        raise AmbiguousError(problem)
    for tempo in tempos.values():
        tournament = tournament.with_facts(speed=tempo.speed, flags=tempo.flags)
        if tempo.warning:
            tournament = tournament.with_notes(Note.plain(tempo.warning))
    return tournament


def _tempo(control: str, system: System) -> Tempo | None:
    if system.key in sites.KEYS:
        speed = sites.typed_speed(system.key, control)
        return Tempo(speed) if speed else None
    minutes = _BULLET_MINUTES if control == "bullet" else clocks.minutes(control)
    return system.reading.pace(minutes, None) if minutes and system.reading.pace else None
