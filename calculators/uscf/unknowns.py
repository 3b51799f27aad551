"""What a US Chess figure rests on, where it is left blank."""

from collections.abc import Iterator

from calculators.messages import Message, Plural
from calculators.player import History, Player
from calculators.unknowns import Fact, Possibility, Unknown
from calculators.uscf import priors
from calculators.uscf.formulas import Prior

_SELDOM_PROVISIONAL = 1800  # from here up, 11 of 648 players in 200 sections were
_EXAMPLE_GAMES = (10, 4)
_CHILD, _TEENAGER, _ADULT = 9, 15, 26
_OFTEN_ONE_SIDED = 3  # games

_HISTORY = Unknown(
    Fact.PLAYED,
    Message("How did your earlier games go?"),
    [
        Possibility(Message("if the results were mixed"), {}),
        Possibility(Message("if you won them all"), {"history": History.ALL_WINS}),
        Possibility(Message("if you lost them all"), {"history": History.ALL_LOSSES}),
    ],
)


def unknowns(player: Player) -> Iterator[Unknown]:
    # An import gives a newcomer's page the rating that they start from, on no games.
    if not player.rating or player.played == 0:
        if player.rating <= priors.ADULT_START and priors.known_start(player) is None:
            yield _age(player.rating or priors.UNKNOWN_AGE_START)
        return
    floor = player.own_input("floor")
    if floor is None and priors.likely_floor(player) == player.rating:
        yield _floor(player.rating)
    if player.played is None:
        if player.rating < _SELDOM_PROVISIONAL and not floor:
            yield _games_played(player.rating)
    elif player.played <= _OFTEN_ONE_SIDED and not priors.prior_of(player).history:
        yield _HISTORY


def _floor(rating: int) -> Unknown:
    return Unknown(
        Fact.FLOOR,
        Message("Is {rating} your rating floor?", rating=rating),
        [
            Possibility(Message("if on your floor"), {"floor": rating}),
            Possibility(Message("if not on your floor"), {"floor": 0}),
        ],
    )


def _games_played(rating: int) -> Unknown:
    """At a low rating, ten games weigh as much as any number."""
    fewer = (games for games in _EXAMPLE_GAMES if games < Prior(rating).effective_games)
    examples = (
        Possibility(
            Plural("if provisional, on {count} game", "if provisional, on {count} games", games),
            {"played": games},
        )
        for games in fewer
    )
    return Unknown(
        Fact.PLAYED,
        Message("Is your rating still provisional?"),
        [Possibility(Message("if established"), {}), *examples],
        exact="played",
    )


def _age(start: int) -> Unknown:
    """The age that the present start stands for comes first."""

    def about(age: int) -> str:
        return Message("if aged about {age}", age=age)

    taken = round(start / priors.START_PER_YEAR)
    ages = {_CHILD: about(_CHILD), _TEENAGER: about(_TEENAGER)}
    ages[_ADULT] = Message("if {age} or over", age=_ADULT)
    nearest = min(ages, key=lambda age: abs(age - taken))
    is_exact = start == nearest * priors.START_PER_YEAR
    stated = {age: Possibility(ages[age], {"rating": 0, "aged": age}) for age in ages}
    first = stated[nearest] if is_exact else Possibility(about(taken), {})
    return Unknown(
        Fact.K,
        Message("A first rating starts from your age. How old are you?"),
        [first, *(stated[age] for age in ages if age != nearest)],
        exact="born",
    )
