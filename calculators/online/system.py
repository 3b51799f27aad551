"""Lichess and Chess.com as rating systems."""

from collections.abc import Sequence
from dataclasses import replace

from calculators import elo, inputs, odds
from calculators.event import Participant, RatedEvent, rate_alone, whole_rating
from calculators.games import Game
from calculators.inputs import Input, YesOrNo
from calculators.ledger import RuleOfThumb, scored
from calculators.messages import Message
from calculators.online import chesscom, lichess
from calculators.player import Player
from calculators.system import Presentation, Rules, System

_RULE_OF_THUMB_K = 32


def _chances(player: Player, game: Game) -> odds.Chances:
    return odds.online(player.rating - (game.opponent or 0))


def _lichess_chances(player: Player, game: Game) -> odds.Chances:
    edge = lichess.edge(game.colour, player.month)
    return odds.online(player.rating - (game.opponent or 0) + edge)


def _rule_of_thumb(player: Player, games: Sequence[Game]) -> RuleOfThumb:
    return elo.rule_of_thumb(player.rating, _RULE_OF_THUMB_K, games)


def _before_first_game(each: Participant) -> Participant:
    """Chess.com's files give the player's own rating after a game too."""
    player, games = each.player, scored(each.games)
    if not (player.after_game and player.rating and games):
        return each._replace(player=replace(player, after_game=False))
    before = whole_rating(chesscom.rating_before(player.rating, *games[0]))
    return each._replace(player=replace(player, rating=before))


def _chesscom_event(field: Sequence[Participant]) -> RatedEvent:
    return RatedEvent(tuple(rate_alone(chesscom.rate, _before_first_game(each)) for each in field))


LICHESS = System(
    "lichess",
    "Lichess",
    Rules(
        lichess.rate,
        lichess.SPEEDS,
        online=True,
        chances=_lichess_chances,
        inputs=(inputs.DEVIATION,),
        game_inputs=("colour", "opp_rd"),
    ),
    presentation=Presentation(
        rule_of_thumb=_rule_of_thumb,
        caveat=Message("This is an estimate: new or rarely active accounts move more."),
    ),
)
CHESSCOM = System(
    "chesscom",
    "Chess.com",
    Rules(
        chesscom.rate,
        online=True,
        chances=_chances,
        inputs=(
            inputs.K,
            inputs.DEVIATION,
            Input("after_game", Message("Opponents' ratings are those after each game"), YesOrNo()),
        ),
        game_inputs=("opp_rd",),
        whole_event=_chesscom_event,
    ),
    presentation=Presentation(
        rule_of_thumb=_rule_of_thumb,
        caveat=Message(
            "This is an estimate: Chess.com's formula is unpublished, and new or returning "
            "accounts move more."
        ),
    ),
)
