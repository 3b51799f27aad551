"""Norms for everybody in one event.

    field = NormField(competitors, EventType.SWISS, rounds=9, month=month, host="ESP")
    field.exemption              # `Foreigners` with `.holds`; None unless a Swiss with a host
    field.contenders()           # [(place, norms made or in reach)]: cheap for any field
    field.lists_everyone         # False while many rounds are left: see `contenders`
    field.norms(place)           # a `Norm` for each title that the player could still seek
    field.report(place)          # the same, with `.notes` and `.unplayed`
    field.games(place)           # the rounds as they were taken, to link to the norm page
    norm.certificate             # of a norm that is made: a `CertificateLine` for each round
    field.opponent(place, line.round)   # that opponent's place, for a name and an id

A place is an index into `competitors`. Nothing is worked out until it is asked for, and nothing
twice. Pass one section at a time, of standard chess only. An event of more than `MAX_ROUNDS`
rounds gives no norms.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from calculators.fide.norms import rules
from calculators.fide.norms.bounds import is_hopeless
from calculators.fide.norms.checklist import Check, record_of
from calculators.fide.norms.counting import LEFT_EARLY, Card, is_bye
from calculators.fide.norms.exemption import Foreigners
from calculators.fide.norms.reach import can_be_made
from calculators.fide.norms.rules import EventType, Title
from calculators.fide.norms.verdict import (
    NO_NORM,
    OUT_OF_REACH,
    Norm,
    NormReport,
    norm_for,
    report_on,
)
from calculators.games import PLAYED, UNRATED, Game, Result
from calculators.messages import Message
from calculators.months import Month

SEARCHED_ROUNDS = 3  # with more unknown, freak pairings would keep most of a field in reach
_ABSENT = Game(None, Result.ZERO_BYE)
_UNKNOWN = Game(None, None)
_MISSED = (Result.FORFEIT_LOSS, Result.HALF_BYE, Result.ZERO_BYE)
_MASTERS = ("GM", "IM", "WGM", "WIM")
_NOT_IN_SIGHT = Message("Out of reach against opponents like those so far.")
_FEWEST_IN_A_DOUBLE_ROUND_ROBIN = 6  # 1.4.5f
_TOO_FEW_PLAYERS = Check(
    "players",
    False,
    Message(
        "A double round robin needs {number} players or more.",
        number=_FEWEST_IN_A_DOUBLE_ROUND_ROBIN,
    ),
)


class Competitor(NamedTuple):
    """`games` has one game for each round, in order: a missed round is a zero-point bye, and only
    a pairing-allocated bye is a full-point one. Rounds missing at the end are filled in. A game's
    `title` and `federation` are taken from the opponent, where the game has none.
    """

    games: Sequence[Game]
    opponents: Sequence[int | None] = ()  # each game's opponent, by their place in the field
    rating: int | None = None  # FIDE's; 0 or None if unrated
    title: str | None = None
    sex: str | None = None  # "f" or "m"
    federation: str | None = None

    @property
    def is_rated(self) -> bool:
        return (self.rating or 0) >= rules.UNRATED_COUNTS_AS


def _fewest_foreigners(players: Sequence[Competitor], host: str, rounds: int) -> Foreigners:
    """Each count in its worst round. Whoever misses more than one round counts in none."""
    present: list[list[Competitor]] = [[] for _ in range(rounds)]
    nowhere = (None, "", host, rules.FIDE_FLAG, rules.NO_FEDERATION)
    for each in players:
        if each.federation in nowhere or not each.is_rated:
            continue
        attended = [n for n, game in enumerate(each.games[:rounds]) if game.result not in _MISSED]
        if len(attended) >= rounds - 1:
            for index in attended:
                present[index].append(each)
    return Foreigners(
        min(map(len, present), default=0),
        min((len({each.federation for each in group}) for group in present), default=0),
        min((sum(each.title in _MASTERS for each in group) for group in present), default=0),
    )


class NormField:
    def __init__(
        self,
        competitors: Sequence[Competitor],
        event_type: EventType = EventType.SWISS,
        rounds: int | None = None,
        month: Month | None = None,
        host: str | None = None,
        exempt: bool = False,
    ) -> None:
        """`rounds` are those announced. `exempt` claims an exemption that no field can show."""
        self.competitors, self.event_type, self.host = competitors, event_type, host
        self.rules = rules.in_force(month)
        held = max((len(each.games) for each in competitors), default=0)
        self.rounds = max(rounds or self._implied_rounds(), held)
        # The rounds so far. A bye that one player asked for in advance does not start its round.
        self.paired = next((n for n in range(held, 0, -1) if self._has_begun(n)), 0)
        self._claims_exemption = exempt
        self._cards: dict[int, Card] = {}
        self._hopes: dict[int, list[Title]] = {}
        self._norms: dict[tuple[int, str], Norm] = {}

    def _has_begun(self, number: int) -> bool:
        games = [each.games[number - 1] for each in self.competitors if len(each.games) >= number]
        is_everyone = len(games) == len(self.competitors) and all(game.result for game in games)
        return is_everyone or any(game.opponent is not None for game in games)

    @cached_property
    def exemption(self) -> Foreigners | None:
        """Counted over the rounds so far."""
        if not self.host or self.event_type is not EventType.SWISS:
            return None
        return _fewest_foreigners(self.competitors, self.host, self.paired)

    @cached_property
    def exempt(self) -> bool:
        return self._claims_exemption or bool(self.exemption and self.exemption.holds)

    def titles(self, place: int) -> list[Title]:
        """Those that the player could still seek, highest first."""
        each = self.competitors[place]
        titles = self.rules.titles if self.rounds <= rules.MAX_ROUNDS else ()
        return [title for title in titles if title.is_open_to(each.title, each.sex)]

    def norms(self, place: int) -> tuple[Norm, ...]:
        return tuple(self._norm(place, title) for title in self.titles(place))

    def brief_norms(self, place: int) -> Iterator[Norm]:
        """Like `norms`, but faster: a norm that is plainly out of reach comes without checks."""
        if not self.titles(place):
            return
        counted = self._card(place).counts[0].counted
        played = [game for game in counted if game.score is not None]
        unknown = sum(game.rating is None for game in counted)
        text = OUT_OF_REACH if len(played) < len(counted) else NO_NORM
        text = _NOT_IN_SIGHT if unknown > SEARCHED_ROUNDS else text
        hopeful = self._hopeful(place) if self._meets_masters(place) else []
        for title in self.titles(place):
            if title in hopeful:
                yield self._norm(place, title)
            else:
                performance = record_of(played, title).performance if played else None
                yield Norm(title, False, performance, None, text, ())

    def report(self, place: int) -> NormReport:
        return report_on(self._card(place), self.norms(place))

    def games(self, place: int) -> Sequence[Game]:
        return self._card(place).games

    def opponent(self, place: int, number: int) -> int | None:
        """Whom the player meets in a round, which counts from 1."""
        opponents = self._opponents(place)
        return opponents[number - 1] if number <= len(opponents) else None

    def contenders(self) -> list[tuple[int, tuple[Norm, ...]]]:
        """Each player with a norm made or in reach, and those norms, highest first.

        In reach means against opponents like those so far; or, with up to `SEARCHED_ROUNDS`
        still unknown, against any in this field whom the player has not met.
        """
        places = filter(self._meets_masters, range(len(self.competitors)))
        return [(place, norms) for place in places if (norms := self.in_reach(place))]

    @property
    def lists_everyone(self) -> bool:
        """Whether `contenders` has all who can still make a norm against this field."""
        return self._has_schedule or self.rounds - self.paired <= SEARCHED_ROUNDS

    def in_reach(self, place: int) -> tuple[Norm, ...]:
        """One player's norms that are made or in reach."""
        norms = (self._norm(place, title) for title in self._hopeful(place))
        return tuple(norm for norm in norms if self._is_in_reach(place, norm))

    def _hopeful(self, place: int) -> list[Title]:
        if place not in self._hopes:
            titles = self._within_sight(place, self.titles(place))
            self._hopes[place] = [title for title in titles if self._is_hopeful(place, title)]
        return self._hopes[place]

    def _within_sight(self, place: int, titles: list[Title]) -> list[Title]:
        """Early in a Swiss, by the strongest opponent so far and the points already lost."""
        each = self.competitors[place]
        if self.event_type.is_round_robin or self.lists_everyone:
            return titles
        met = [self.competitors[other].rating for other in each.opponents if other is not None]
        strongest = max(filter(None, [*met, *[game.opponent for game in each.games]]), default=0)
        # No norm is so short as to leave these rounds out.
        first = each.games[: self.rules.team_championship_games]
        counted = (g for g in first if g.result in PLAYED and not g.skip)
        lost = sum([1 - (g.score or 0) for g in counted if g.federation != rules.NO_FEDERATION])
        asked = (title.lowest_average(self.rounds - lost, self.rounds) for title in titles)
        return [t for t, least in zip(titles, asked, strict=True) if least and least <= strongest]

    def _meets_masters(self, place: int) -> bool:
        """Most of a large field fails this, before any game is looked at closely."""
        each, ranks = self.competitors[place], self.rules.titles[-1].ranks
        met = zip_longest(each.games, each.opponents[: len(each.games)])
        masters = sum([game.title in ranks or other in self._masters for game, other in met])
        to_come = self.rounds - len(each.games) + sum(not game.result for game in each.games)
        return self.event_type.is_round_robin or masters + to_come >= self.rules.fewest_ranked(0)

    @cached_property
    def _masters(self) -> set[int]:
        ranks = self.rules.titles[-1].ranks
        return {place for place, each in enumerate(self.competitors) if each.title in ranks}

    @cached_property
    def strongest(self) -> int:
        own = (each.rating or 0 for each in self.competitors)
        return max(*own, *(g.opponent or 0 for each in self.competitors for g in each.games), 1)

    def _is_hopeful(self, place: int, title: Title) -> bool:
        for counted, terms in self._card(place).counts:
            known = [game for game in counted if game.rating is not None]
            if not known:
                continue
            is_late = len(counted) - len(known) <= SEARCHED_ROUNDS
            unknown = self.strongest if is_late else record_of(known, title).average
            if not is_hopeless(counted, title, terms, unknown):
                return True
        return False

    def _is_in_reach(self, place: int, norm: Norm) -> bool:
        if norm.needed is None or not norm.needs_stronger_field:
            return norm.needed is not None
        card, met = self._card(place), {place, *self.competitors[place].opponents}
        if sum(game.rating is None for game in card.counts[0].counted) > SEARCHED_ROUNDS:
            return False
        if len(met - {None}) == len(self.competitors):  # one player's games show no field
            return len(norm.to_play) == 1 and (norm.opposition or 0) <= self.strongest
        unmet = (game for other, game in self._pairings if other not in met)
        return can_be_made(card, norm.title, unmet)

    @cached_property
    def _pairings(self) -> list[tuple[int, Game]]:
        """A game against each player, strongest first, but for those whom nobody would need."""
        games = enumerate(self._against(_UNKNOWN, each) for each in self.competitors)
        alike: Counter[tuple[str | None, str | None]] = Counter()
        found = []
        for place, game in sorted(games, key=lambda each: -(each[1].opponent or 0)):
            alike[game.title, game.federation] += 1
            if alike[game.title, game.federation] <= self.rounds + 1:
                found.append((place, game))
        return found

    def _norm(self, place: int, title: Title) -> Norm:
        if (place, title.name) not in self._norms:
            self._norms[place, title.name] = norm_for(self._card(place), title)
        return self._norms[place, title.name]

    def _card(self, place: int) -> Card:
        if place not in self._cards:
            each, opponents = self.competitors[place], self._opponents(place)
            games = [*each.games, *[_UNKNOWN] * (len(opponents) - len(each.games))]
            for index, other in enumerate(opponents):
                if other is not None:
                    games[index] = self._against(games[index], self.competitors[other])
            if not (self._has_schedule and self._is_running):
                games += [_ABSENT] * (self.paired - len(games))
                games += [_UNKNOWN] * (self.rounds - len(games))
            scoreless = [n for n, other in enumerate(opponents, 1) if other in self._scoreless]
            self._cards[place] = Card(
                games,
                each.federation,
                self.event_type,
                self.exempt,
                self.rules,
                scoreless,
                seen_in_field=self._has_schedule,
                field_bar=self._bar(place) if self._has_schedule else None,
            )
        return self._cards[place]

    @staticmethod
    def _against(game: Game, other: Competitor) -> Game:
        rating = (other.rating or UNRATED) if game.opponent is None else game.opponent
        title, federation = game.title or other.title, game.federation or other.federation
        return Game(rating, game.result, game.colour, None, 1, title, federation, game.skip)

    # A round robin's schedule says who is still to be met, and who never was.

    def _implied_rounds(self) -> int:
        """Those that a round robin of this size takes at least; 0 for any other event."""
        cycles = 2 if self.event_type is EventType.DOUBLE_ROUND_ROBIN else 1
        rounds = cycles * (len(self.competitors) - 1)
        return rounds if self.event_type.is_round_robin and rounds <= rules.MAX_ROUNDS else 0

    @cached_property
    def _has_schedule(self) -> bool:
        """Whether this is a round robin whose whole field is here."""
        players = len(self.competitors)
        return (
            self.event_type.is_round_robin
            and self.rounds <= rules.MAX_ROUNDS
            and players - 1 <= self.rounds // self._cycles <= players
            and any(each.opponents for each in self.competitors)
        )

    @cached_property
    def _cycles(self) -> int:
        fewest = 2 if self.event_type is EventType.DOUBLE_ROUND_ROBIN else 1
        return max(fewest, self.rounds // max(1, len(self.competitors) - 1))

    @cached_property
    def _is_running(self) -> bool:
        return self.paired < self.rounds

    def _unmet(self, place: int) -> list[int]:
        met = Counter(self.competitors[place].opponents)
        others = [other for other in range(len(self.competitors)) if other != place]
        return [other for cycle in range(self._cycles) for other in others if met[other] <= cycle]

    def _opponents(self, place: int) -> Sequence[int | None]:
        each = self.competitors[place]
        opponents = list(each.opponents[: len(each.games)])
        if self._has_schedule and self._is_running:
            opponents += [None] * (len(each.games) - len(opponents))
            opponents += self._unmet(place)[: self.rounds - len(opponents)]
        return opponents

    def _last_seen(self, place: int) -> int:
        games = enumerate(self.competitors[place].games, 1)
        seen = (n for n, g in games if not is_bye(g) and g.result is not Result.FORFEIT_LOSS)
        return max(seen, default=0)

    def _bar(self, place: int) -> Check | None:
        if self._cycles > 1 and len(self.competitors) < _FEWEST_IN_A_DOUBLE_ROUND_ROBIN:
            return _TOO_FEW_PLAYERS
        last = self._last_seen(place)
        if self._is_running or last == self.rounds:
            return None
        after = self.competitors[place].games[last:]
        forfeited = any(game.result is Result.FORFEIT_LOSS for game in after)
        # A game that was never played is the fault of whichever player left first.
        waiting = any(self._last_seen(other) >= last for other in self._unmet(place))
        return LEFT_EARLY if forfeited or waiting else None

    @cached_property
    def _scoreless(self) -> set[int]:
        """1.4.2b: the unrated who scored nothing against rated players, and no longer can."""
        if not self._has_schedule:
            return set()
        return {
            place
            for place, each in enumerate(self.competitors)
            if not each.is_rated and not self._scores_against_rated(place)
        }

    def _scores_against_rated(self, place: int) -> bool:
        results = [game.result for game in self.competitors[place].games]
        opponents = self._opponents(place)
        results += [None] * (len(opponents) - len(results))
        return any(
            other is not None and self.competitors[other].is_rated and result in (*PLAYED[:2], None)
            for other, result in zip(opponents, results, strict=False)
        )
