"""Where an input holds two lists, each player's page keeps both, for when the system is changed."""

from dataclasses import replace

from calculators.games import Skip
from calculators.systems import SYSTEMS
from ratingdesk.rating.players import ImportedPlayer, rate_players
from ratingdesk.rating.scorecard import OtherList
from ratingdesk.rating.terms import Terms
from ratingdesk.readers.errors import ReadError
from ratingdesk.readers.model import Tournament


def with_other_list(
    players: list[ImportedPlayer], tournament: Tournament, terms: Terms, only: int | None
) -> list[ImportedPlayer]:
    """`only` is the place of the one player who is asked for."""
    systems = tuple(key for key in tournament.facts.other_systems if key != terms.system.key)
    if not systems or terms.gives_no_figures:
        return players
    try:
        settled = terms.settled(replace(terms.options, system=SYSTEMS[systems[0]], speed=None))
    except ReadError:
        return players  # which choosing that system will say
    others = rate_players(*settled, lambda _: None, only)[0]
    theirs = {(each.place, each.name): each.scorecard for each in others}
    found = []
    for player in players:
        card, other = player.scorecard, theirs.get((player.place, player.name))
        if card and other and card.player.rating and (card.event(1).kind or not card.events):
            pairs = (
                (ours.opponent, 0 if game.skip is Skip.NATIONAL else game.opponent or 0)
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
