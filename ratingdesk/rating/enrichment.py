"""Fills in from FIDE's list what an input leaves out about its players."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

from calculators.fide.rules import SPEEDS, in_force
from calculators.games import Game
from calculators.months import Month
from calculators.system import System
from calculators.unknowns import Fact
from ratingdesk.notes import NOTES, Code, Note
from ratingdesk.rating.list_ratings import at_their_speed
from ratingdesk.ratinglist.model import ListedPlayer, ListError
from ratingdesk.ratinglist.store import MonthList, RatingLists, nearest
from ratingdesk.readers.model import Entry, Tournament


class Enrichment(NamedTuple):
    tournament: Tournament
    speed: str | None


class _Shelf:
    """The lists that one import needs, each opened once."""

    def __init__(self, lists: RatingLists, stack: ExitStack) -> None:
        self._lists, self._stack, self._held = lists, stack, lists.months
        self._nearest: dict[Month, MonthList] = {}
        self._opened: dict[Month, MonthList] = {}

    def nearest(self, month: Month) -> MonthList:
        if month not in self._nearest:
            held = nearest(self._held, month)
            if held not in self._opened:
                self._opened[held] = self._stack.enter_context(self._lists.open(held))
            self._nearest[month] = self._opened[held]
        return self._nearest[month]


def enrich(
    tournament: Tournament, lists: RatingLists, system: System, month: Month, speed: str | None
) -> Enrichment:
    """Where no speed is stated, the ratings may show it."""
    if (
        system.rules.online
        or not any(e.fide_id or e.name for e in tournament.entries)
        or not lists.months
    ):
        return Enrichment(tournament, speed)
    takes_k = system.reading.uses_fide_list
    try:
        with ExitStack() as stack:
            shelf = _Shelf(lists, stack)
            candidates = [
                _candidates(e, shelf.nearest(_first(e, month))) for e in tournament.entries
            ]
            shown = _speed_shown(tournament, candidates, month) if takes_k and not speed else None
            played_at = (shown or speed if takes_k else None) or SPEEDS[0]
            found = list(_identified(tournament.entries, candidates, played_at))
            entries = list(map(_with_person, tournament.entries, found))
            listed, seeded = shelf.nearest(month), entries
            if played_at != SPEEDS[0] and listed.month == month and played_at in listed.speeds:
                entries = at_their_speed(entries, found, listed, played_at)
            codes = [Code.SPEED_LISTED] * bool(shown) + [Code.RATINGS_LISTED] * (entries != seeded)
            if takes_k:
                _take_ks(entries, found, shelf, month, played_at)
    except ListError as error:
        tournament = tournament.with_notes(Note.plain(error.message))
        return Enrichment(tournament, speed)
    _pass_to_opponents(tournament.entries, entries)
    tournament = replace(tournament, entries=tuple(entries))
    return Enrichment(tournament.with_notes(*(NOTES[code] for code in codes)), shown or speed)


def _first(entry: Entry, month: Month) -> Month:
    """The month of the entry's rating."""
    return (entry.starts[0].month if entry.starts else None) or month


def _candidates(entry: Entry, listed: MonthList) -> list[ListedPlayer]:
    if entry.fide_id and (player := listed.by_id(entry.fide_id)):
        return [player]
    if entry.name and entry.federation and entry.rating is not None:
        return listed.by_name(entry.name, entry.federation, entry.rating)
    return []


def _rating(player: ListedPlayer, speed: str) -> int:
    strength = player.for_speed(speed)
    return strength.rating if strength else 0


def _speed_shown(
    tournament: Tournament, candidates: Sequence[list[ListedPlayer]], month: Month
) -> str | None:
    """Rapid or blitz, if most of the ratings are from that list, and more than from any other."""
    pairs = [
        (entry.rating, found[0])
        for entry, found in zip(tournament.entries, candidates, strict=True)
        if entry.rating and len(found) == 1 and found[0].month == month
    ]
    fits = Counter(dict.fromkeys(SPEEDS, 0))
    fits.update(s for rating, player in pairs for s in SPEEDS if _rating(player, s) == rating)
    (best, most), (_, second) = fits.most_common(2)
    return best if best != SPEEDS[0] and most > max(second, len(pairs) / 2) else None


def _identified(
    entries: Sequence[Entry], candidates: Sequence[list[ListedPlayer]], speed: str
) -> Iterator[ListedPlayer | None]:
    """Nobody where two players fit an entry, or where two entries of a section fit one player."""
    chosen = []
    for entry, found in zip(entries, candidates, strict=True):
        fitting = [
            each
            for each in found
            # Rapid and blitz events are often seeded by standard ratings.
            if each.id == entry.fide_id
            or entry.rating == _rating(each, speed)
            or (entry.rating and entry.rating == _rating(each, SPEEDS[0]))
        ]
        chosen.append((entry, fitting[0] if len(fitting) == 1 else None))
    claims = Counter((entry.section, player.id) for entry, player in chosen if player)
    for entry, player in chosen:
        is_sure = player and (player.id == entry.fide_id or claims[entry.section, player.id] == 1)
        yield player if is_sure else None


def _with_person(entry: Entry, player: ListedPlayer | None) -> Entry:
    if player is None:
        return entry
    return entry._replace(
        fide_id=entry.fide_id or player.id,
        federation=entry.federation or player.federation,
        title=entry.title or player.title,
        sex=entry.sex or player.sex,
        born=entry.born or player.born,
    )


def _take_ks(
    entries: list[Entry],
    found: Sequence[ListedPlayer | None],
    shelf: _Shelf,
    month: Month,
    speed: str,
) -> None:
    spans_months = any(_months(entry, month)[1:] for entry in entries)
    for place, (entry, player) in enumerate(zip(entries, found, strict=True)):
        if player is None or entry.k or not (entry.rating or entry.starts):
            continue
        ks: dict[Month, int | None] = {}
        for each in _months(entry, month):
            listed = shelf.nearest(each)
            is_its_list = listed.month == each and speed in listed.speeds
            if spans_months and not entry.starts:  # the month of their games is not kept
                is_its_list &= _rating(player, speed) == entry.rating
            then = player if player.month == listed.month else listed.by_id(player.id)
            strength = then.for_speed(speed) if then and speed in listed.speeds else None
            k = strength.k if strength and strength.is_k_listed else None
            # K never rises, so an earlier list can vouch for it too.
            rules, is_earlier = in_force(each).k, listed.month < each
            ks[each] = k if is_its_list or (is_earlier and k == rules.master_k) else None
            if (
                is_earlier
                and k == rules.established_k
                and (entry.rating or 0) < rules.junior_rating
            ):
                entry = entry._replace(sure=(Fact.K,))
        entries[place] = _with_ks(entry._replace(is_k_listed=bool(ks[max(ks)])), ks, month)


def _months(entry: Entry, month: Month) -> list[Month]:
    return sorted({start.month or month for start in entry.starts}) or [month]


def _with_ks(entry: Entry, ks: Mapping[Month, int | None], month: Month) -> Entry:
    if len(ks) == 1:
        (k,) = ks.values()
        return entry._replace(k=k)
    starts = (each._replace(k=each.k or ks[each.month or month]) for each in entry.starts)
    return entry._replace(starts=tuple(starts))


def _pass_to_opponents(stated: Sequence[Entry], entries: list[Entry]) -> None:
    """Norms depend on the opponents' titles and federations."""
    changed = {
        place: after
        for place, (before, after) in enumerate(zip(stated, entries, strict=True))
        if (before.title, before.federation) != (after.title, after.federation)
    }
    for place, entry in enumerate(entries):
        if not changed.keys().isdisjoint(entry.opponents):
            games = list(entry.games)
            for index, opponent in enumerate(entry.opponents):
                if opponent in changed:
                    games[index] = _against(games[index], changed[opponent])
            entries[place] = entry._replace(games=tuple(games))


def _against(game: Game, opponent: Entry) -> Game:
    return game._replace(
        title=game.title or opponent.title, federation=game.federation or opponent.federation
    )
