"""What an event's table says once, and what it leaves for a player's row."""

from collections import Counter
from collections.abc import Iterator, Sequence

from calculators.messages import Message, Plural, Sentences
from calculators.words import listed
from ratingdesk.rating.k_sources import K_LABELS
from ratingdesk.rating.players import ImportedPlayer


def _labels(player: ImportedPlayer) -> tuple[str, ...]:
    return tuple(each.label for each in player.doubts[0].side_by_side)


def in_a_row(labels: Sequence[str]) -> str:
    """Beside the figures, which are in the same order."""
    return Message("({cases})", cases=listed(labels, "or"))


def legend_of(labels: Sequence[str]) -> str:
    if len(labels) == 1:
        return Message("The figure holds {case}.", case=labels[0])
    first, second, *third = labels
    return Sentences(
        Message(
            "Of several figures, the first holds {first}; the second {second}.",
            first=first,
            second=second,
        ),
        *(Message("The third holds {case}.", case=each) for each in third),
    )


class TableRemarks:
    def __init__(self, players: Sequence[ImportedPlayer]) -> None:
        self._players = players
        self._left_out = {
            each.place: [(n, row.reason) for n, row in enumerate(each.working, 1) if row.reason]
            for each in players
        }
        counts = Counter(game for games in self._left_out.values() for game in games)
        self._common = {game: n for game, n in counts.items() if n > max(1, len(players) / 2)}
        self._k_sources = Counter(each.k_source for each in players if each.k_source)
        self._usual_k = max(self._k_sources, key=self._k_sources.__getitem__, default=None)
        doubts = Counter(_labels(each) for each in players if each.doubts)
        self._usual_doubt = max(doubts, key=doubts.__getitem__) if doubts and players[1:] else ()
        self._are_many_printed = sum(each.agrees is not None for each in players) > 1

    @property
    def legend(self) -> str | None:
        """For the doubt that most players have. Any other is named in its row."""
        return legend_of(self._usual_doubt) if self._usual_doubt else None

    def own_legend(self, player: ImportedPlayer) -> str | None:
        is_unusual = player.doubts and _labels(player) != self._usual_doubt
        return in_a_row(_labels(player)) if is_unusual else None

    def common(self) -> Iterator[str]:
        """True of most players."""
        games: dict[tuple[str, int], list[str]] = {}
        for (number, reason), count in sorted(self._common.items()):
            games.setdefault((reason, count), []).append(str(number))
        for (reason, count), numbers in games.items():
            whom = (
                Message("everyone")
                if count == len(self._players)
                else Plural("{count} player", "{count} players", count)
            )
            which = Plural(
                "Left out for {whom}: game {games}.",
                "Left out for {whom}: games {games}.",
                len(numbers),
                whom=whom,
                games=listed(numbers),
            )
            yield Sentences(which, reason)
        if self._usual_k and len(self._k_sources) > 1:
            yield Message("{source}, unless a row says otherwise.", source=K_LABELS[self._usual_k])

    def other_reasons(self) -> Iterator[str]:
        """Why the rest of the games that are left out are."""
        reasons = (
            {game[1] for game in games if game not in self._common}
            for games in self._left_out.values()
        )
        counts = Counter(reason for each in reasons for reason in each)
        for reason, count in sorted(counts.items(), key=lambda each: (-each[1], each[0])):
            yield Plural(
                "{count} player: {reason}", "{count} players: {reason}", count, reason=reason
            )

    def of(self, player: ImportedPlayer) -> Iterator[str]:
        if player.k_source and player.k_source is not self._usual_k:
            yield K_LABELS[player.k_source]
        if legend := self.own_legend(player):
            yield legend
        if player.agrees is False or (player.agrees and not self._are_many_printed):
            yield player.comparison
        if player.first_rating and player.new_rating and not player.has_rounds_to_come:
            yield Message("A first rating.")
        elif player.first_rating:
            yield Message("Towards a first rating: {rating} so far.", rating=player.first_rating)
        left_out = self._left_out[player.place]
        if len(self._players) == 1:
            yield from player.left_out
        elif any(game not in self._common for game in left_out):
            yield Plural(
                "{rated} of {count} game rated.",
                "{rated} of {count} games rated.",
                len(player.working),
                rated=len(player.working) - len(left_out),
            )
