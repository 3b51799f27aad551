"""Where an input holds two lists, each player's page keeps both, for when the system is changed."""

from collections.abc import Sequence
from dataclasses import replace

from ratingdesk.rating.players import ImportedPlayer
from ratingdesk.rating.scorecard import OtherList


def with_other_list(
    players: Sequence[ImportedPlayer],
    others: Sequence[ImportedPlayer],
    systems: tuple[str, ...],
) -> list[ImportedPlayer]:
    """`others` are the same players, rated by the first of those systems."""
    theirs = {(each.place, each.name): each.scorecard for each in others}
    found = []
    for player in players:
        card, other = player.scorecard, theirs.get((player.place, player.name))
        if card and other and card.player.rating and not card.events:
            pairs = (
                (ours.opponent, game.opponent or 0)
                for ours, game in zip(card.games, other.games, strict=False)
                if ours.opponent is not None
            )
            ratings = ((card.player.rating, other.player.rating), *pairs)
            if len(card.games) == len(other.games) and any(a != b for a, b in ratings):
                # What is printed after the other rating is kept too, unseen.
                suffix = other.system.reading.rating_suffix
                card = card.stating({suffix: other.player.own_input(suffix)} if suffix else {})
                card = card._replace(other_list=OtherList((card.system.key,), systems, ratings))
        found.append(replace(player, scorecard=card))
    return found
