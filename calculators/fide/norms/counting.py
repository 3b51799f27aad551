"""Which of a player's games count for a norm (1.4.2), and how many are required (1.4.1)."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from calculators.fide.norms import rules
from calculators.fide.norms.checklist import Check
from calculators.fide.norms.prospects import NEW_FEDERATION
from calculators.fide.norms.rules import CountedGame, EventType, NormRules, Terms
from calculators.games import BY_FORFEIT, PLAYED, Game, Result, Skip
from calculators.messages import Message, Plural, Sentences
from calculators.words import listed

LEFT_EARLY = Check(
    "all-rounds", False, Message("A round robin gives a norm only if it is played to the end.")
)
_NO_FEDERATION = Message("The opponent belongs to no FIDE federation.")
_SCORELESS = Message("The opponent is unrated and scored nothing against rated players.")
_BYES = (Result.FULL_BYE, Result.HALF_BYE, Result.ZERO_BYE)
# A game counts once it is started, whether or not it is rated.
_HARMLESS_SKIPS = (None, Skip.NATIONAL, Skip.NOT_RATED)


class Count(NamedTuple):
    """One way to count an event's games."""

    counted: Sequence[CountedGame]
    terms: Terms


def rating_of(game: Game) -> int | None:
    """The opponent's FIDE rating. A figure below the list's lowest is some other rating."""
    is_rated = game.opponent and game.opponent >= rules.UNRATED_COUNTS_AS
    return game.opponent if is_rated and game.skip is not Skip.NATIONAL else None


def is_bye(game: Game) -> bool:
    return game.result in _BYES


def _result(game: Game) -> Result | None:
    """A game won without a move was won by forfeit. A marked bye is not the pairing's own."""
    if game.skip is Skip.NOT_RATED and game.result is Result.FULL_BYE:
        return Result.ZERO_BYE
    if game.skip is Skip.NO_MOVES and game.result in BY_FORFEIT:
        return BY_FORFEIT[game.result]
    return game.result


@dataclass(frozen=True)
class Card:
    """One player's event, with a game for every scheduled round."""

    games: Sequence[Game]
    own_federation: str | None
    event_type: EventType
    exempt: bool
    rules: NormRules
    scoreless: Collection[int] = ()  # rounds
    # What only the whole field can tell. If it has not been seen, the games are all there is.
    seen_in_field: bool = False
    field_bar: Check | None = None

    @cached_property
    def counts(self) -> list[Count]:
        """The usual count; and with a last-round forfeit as a loss, where 1.4.2c allows that."""
        usual = self._count(self.games)
        last = self.games[-1] if self.games else None
        if not last or _result(last) is not Result.FORFEIT_WIN or last.opponent is None:
            return [usual]
        skip = None if last.skip is Skip.NO_MOVES else last.skip
        as_loss = self._count([*self.games[:-1], last._replace(result=Result.LOSS, skip=skip)])
        if len(as_loss.counted) != as_loss.terms.min_games:
            return [usual]
        return [usual, as_loss] if len(usual.counted) >= usual.terms.min_games else [as_loss]

    @property
    def unplayed(self) -> int:
        return sum(game.score is None for game in self.counts[0].counted)

    @cached_property
    def bar(self) -> Check | None:
        """What rules out a norm whatever the results."""
        if self.seen_in_field or not self.event_type.is_round_robin:
            return self.field_bar
        last = list(takewhile(_was_missed, reversed(self.games)))
        too_many_byes = sum(map(is_bye, self.games)) > self._rest_rounds
        return LEFT_EARLY if last and (too_many_byes or not all(map(is_bye, last))) else None

    @property
    def _rest_rounds(self) -> int:
        """The most that a round robin of this length can give: one a cycle, in an odd field."""
        is_double = self.event_type is EventType.DOUBLE_ROUND_ROBIN or len(self.games) % 4 == 2
        return 2 if is_double else 1

    @cached_property
    def _own(self) -> str:
        """The player's federation. If it is missing, the commonest among the opponents."""
        if self.own_federation:
            return self.own_federation
        nowhere = (None, rules.FIDE_FLAG, rules.NO_FEDERATION)
        sizes = Counter(game.federation for game in self.games if game.federation not in nowhere)
        return max(sizes, key=sizes.__getitem__, default="") or ""

    def _why_not(self, number: int, game: Game) -> str | None:
        """None for a game that counts."""
        if (game.result and game.result not in PLAYED) or game.skip not in _HARMLESS_SKIPS:
            return game.exclusion
        if game.federation == rules.NO_FEDERATION:
            return _NO_FEDERATION
        return _SCORELESS if number in self.scoreless and self.event_type.is_round_robin else None

    def _count(self, games: Sequence[Game]) -> Count:
        counted, missed = [], []
        for number, game in enumerate(games, 1):
            if self._why_not(number, game):
                missed.append(_result(game))
            else:
                counted.append(self._counted(number, game))
        dated, kind = self.rules, self.event_type
        fewest = shortest = dated.usual_games
        if kind is EventType.TEAM_CHAMPIONSHIP and len(games) <= dated.usual_games:
            fewest = shortest = dated.team_championship_games
        elif kind is EventType.WORLD_CUP:
            fewest = dated.world_cup_games
        elif len(games) == fewest and missed in ([Result.FORFEIT_WIN], [Result.FULL_BYE]):
            fewest -= 1
        terms = Terms(self._own, fewest, not kind.is_round_robin, self.exempt, dated, shortest)
        return Count(counted, terms)

    def _counted(self, number: int, game: Game) -> CountedGame:
        if game.opponent is None:
            # The best case: what an unknown opponent must really be is worked out later.
            title, federation = game.title or "GM", game.federation or f"{NEW_FEDERATION}{number}"
            return CountedGame(number, None, None, title, federation)
        rating = rating_of(game) or self.rules.unrated_counts_as
        return CountedGame(number, rating, game.score, game.title, game.federation or self._own)

    def notes(self) -> list[str]:
        counted = {each.round: self.games[each.round - 1] for each in self.counts[0].counted}
        notes: list[str] = [
            Sentences(Message("Round {number} does not count.", number=n), self._why_not(n, game))
            for n, game in enumerate(self.games, 1)
            if n not in counted
        ]
        if not self.exempt:
            notes += self._federation_notes(counted.values())
        notes += self._game_notes(counted)
        if self.event_type.is_round_robin:
            notes += self._round_robin_notes(counted.values())
        return notes

    def _federation_notes(self, counted: Collection[Game]) -> Iterator[str]:
        if not self.own_federation and self._own:
            yield Message(
                "Your own federation is missing, so the least favourable is assumed, {federation}.",
                federation=self._own,
            )
        elif not self.own_federation:
            yield Message("Your own federation is missing.")
        if blank := sum(game.opponent is not None and not game.federation for game in counted):
            yield Plural(
                "{count} opponent without a federation: taken as your own.",
                "{count} opponents without a federation: taken as your own.",
                blank,
            )
        if any(game.federation == rules.FIDE_FLAG for game in counted):
            yield Message(
                "FID counts as no federation. A player registered with Russia or Belarus counts "
                "as RUS or BLR, whatever flag is shown."
            )

    def _game_notes(self, counted: dict[int, Game]) -> Iterator[str]:
        low = [str(n) for n, game in counted.items() if game.opponent and not rating_of(game)]
        if low:
            yield Plural(
                "The opponent in round {numbers} has no FIDE rating, so counts as {rating}.",
                "The opponents in rounds {numbers} have no FIDE rating, so count as {rating}.",
                len(low),
                numbers=listed(low),
                rating=self.rules.unrated_counts_as,
            )
        if unrated := [str(n) for n, game in counted.items() if game.skip is Skip.NOT_RATED]:
            yield Plural(
                "Round {numbers} is not rated, but counts for a norm because it was played.",
                "Rounds {numbers} are not rated, but count for a norm because they were played.",
                len(unrated),
                numbers=listed(unrated),
            )
        terms = self.counts[0].terms
        if terms.min_games < terms.shortest_norm and self.event_type is not EventType.WORLD_CUP:
            yield Plural(
                "{count} game and a forfeit win or pairing bye count as {usual}, for one norm of "
                "an application only (1.4.1c).",
                "{count} games and a forfeit win or pairing bye count as {usual}, for one norm of "
                "an application only (1.4.1c).",
                terms.min_games,
                usual=terms.shortest_norm,
            )

    def _round_robin_notes(self, counted: Collection[Game]) -> Iterator[str]:
        byes = sum(map(is_bye, self.games))
        forfeited = any(_result(game) is Result.FORFEIT_LOSS for game in self.games)
        if self.bar:
            yield self.bar.text
        elif forfeited or byes > self._rest_rounds:
            yield Message(
                "A round robin's norm rests on all its rounds, and one was missed. Ask the arbiter."
            )
        elif byes == 1 and len(self.games) == self.rules.usual_games:
            yield Message(
                "Ask the arbiter whether a round robin's rest round counts as a pairing bye, which "
                "allows a norm with one game fewer."
            )
        beaten = any(game.result is Result.WIN and not rating_of(game) for game in counted)
        if beaten and not self.seen_in_field:
            yield Message(
                "In a round robin, an unrated opponent who scores nothing against rated players "
                "does not count."
            )


def _was_missed(game: Game) -> bool:
    return is_bye(game) or _result(game) is Result.FORFEIT_LOSS
