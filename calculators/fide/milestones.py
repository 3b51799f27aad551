"""Title ratings and changes of K that a result crosses or comes near."""

from calculators.fide import kfactor
from calculators.fide.norms.rules import ALL_TITLES
from calculators.fide.rules import in_force, is_standard
from calculators.ledger import RatingChange
from calculators.messages import Message, Plural
from calculators.player import Player

TITLE_GAMES = 30  # B.01, 1.3
NEAR_POINTS = 30
NEAR_GAMES = 5
NEAR_YEAR_END = 11  # November

# B.01, 1.3 and 1.5.3.
TITLE_RATINGS = {
    2000: "WCM",
    2100: "WFM",
    2200: Message("CM, and WIM with norms"),
    2300: Message("FM, and WGM with norms"),
    2400: Message("IM with norms"),
    2500: Message("GM with norms"),
}

_OPEN_TITLES = {2200: "CM", 2300: "FM"}
_RATING_OF = dict(zip(ALL_TITLES, (2500, 2400, 2300, 2200, 2300, 2200, 2100, 2000), strict=True))


def is_woman(player: Player) -> bool:
    return player.own_input("sex") == "f" or str(player.own_input("own_title")).startswith("W")


def _title_ratings(player: Player) -> dict[int, str]:
    if is_woman(player):
        return TITLE_RATINGS
    return {
        r: _OPEN_TITLES.get(r, each) for r, each in TITLE_RATINGS.items() if r >= min(_OPEN_TITLES)
    }


def next_title(player: Player) -> tuple[int, str] | None:
    """The lowest title rating above both their rating and their own title's."""
    reached = max(player.highest, _RATING_OF.get(player.own_input("own_title"), 0))
    ahead = (each for each in _title_ratings(player).items() if each[0] > reached)
    return next(ahead, None) if is_standard(player.speed) else None


def milestones(player: Player, change: RatingChange) -> list[str]:
    return _titles(player, change) + _k_changes(player, change)


def _titles(player: Player, change: RatingChange) -> list[str]:
    if not is_standard(player.speed):
        return []
    # 1.5.3a: a rating touched during an event counts, but only once it is reached unrounded.
    running = top = 0.0
    for row in change.games:
        running += row.change
        top = max(top, running)
    top, highest = round(top, 2), player.highest
    notes: list[str] = []
    for rating, titles in _title_ratings(player).items():
        if not highest < rating <= player.rating + top + NEAR_POINTS + 1:
            continue
        title = {"rating": rating, "title": titles}
        if change.new_rating >= rating:
            notes.append(Message("You reach {rating}, the rating for {title}.", **title))
        elif player.rating + top >= rating:
            notes.append(
                Message(
                    "You touch {rating}, the rating for {title}, along the way. Once is enough.",
                    **title,
                )
            )
        elif rating - change.new_rating <= NEAR_POINTS:
            notes.append(
                Plural(
                    "You are {count} point from {rating}, the rating for {title}.",
                    "You are {count} points from {rating}, the rating for {title}.",
                    rating - change.new_rating,
                    **title,
                )
            )
    if notes and player.played is not None and player.played + change.counted_games < TITLE_GAMES:
        notes.append(Message("A title also needs {games} rated games.", games=TITLE_GAMES))
    return notes


def _k_changes(player: Player, change: RatingChange) -> list[str]:
    rules = in_force(player.month, player.speed).k
    tiers, now = kfactor.tiers(rules), kfactor.tier(player)
    if now is tiers.master or (player.k is not None and player.k < now.k):
        return []
    played = None if player.played is None else player.played + change.counted_games
    peak, age = max(player.highest, change.new_rating), kfactor.age(player)
    then = kfactor.tier_of(peak, age, played, rules)
    if then.k != now.k and (then is tiers.master or now is tiers.junior):
        return [
            Message(
                "K falls to {k} once the list shows a rating of {rating} or more.",
                k=then.k,
                rating=rules.master_rating if then is tiers.master else rules.junior_rating,
            )
        ]
    if then.k != now.k:
        return [
            Plural(
                "K falls to {k} once the list shows {count} rated game.",
                "K falls to {k} once the list shows {count} rated games.",
                rules.newcomer_games,
                k=then.k,
            )
        ]

    notes: list[str] = []
    for rating in (rules.junior_rating, rules.master_rating):
        short = rating - change.new_rating
        if 0 < short <= NEAR_POINTS:
            k = kfactor.tier_of(max(peak, rating), age, played, rules).k
            if k != now.k:
                notes.append(
                    Plural(
                        "K falls to {k} at {rating}, {count} point away.",
                        "K falls to {k} at {rating}, {count} points away.",
                        short,
                        k=k,
                        rating=rating,
                    )
                )
    if then is tiers.newcomer and played and rules.newcomer_games - played <= NEAR_GAMES:
        notes.append(
            Plural(
                "K falls to {k} after {count} more rated game.",
                "K falls to {k} after {count} more rated games.",
                rules.newcomer_games - played,
                k=rules.established_k,
            )
        )
    last_year = then is tiers.junior and age == rules.junior_age
    if last_year and player.month.month >= NEAR_YEAR_END:
        k = kfactor.tier_of(peak, None, played, rules).k
        if k != now.k:
            notes.append(
                Message("K falls to {k} in January, when your time as a junior ends.", k=k)
            )
    return notes
