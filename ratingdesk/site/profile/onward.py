"""The calculators, filled in for a listed player. Their addresses hold no name and no id."""

from calculators.fide.rules import SPEEDS, is_standard
from calculators.target import next_landmark
from ratingdesk import clock
from ratingdesk.forms.addresses import address
from ratingdesk.forms.lookup import own_numbers
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.ratinglist.model import ListedPlayer
from ratingdesk.site.modes import (
    convert,
    elo,
    first_rating,
    game,
    landmarks,
    norm,
    odds,
    performance,
    season,
    target,
    tournament,
)
from ratingdesk.site.modes import month as period
from ratingdesk.site.modes.base import Link, Mode

_USUAL_ROUNDS = 9
_UNFINISHED: dict[str, object] = {"fill": True}
_PERSON = ("rating", "born", "sex", "own_title")


def calculators(listed: ListedPlayer, card: Scorecard) -> list[Link]:
    rating, speed = card.player.rating, card.player.speed or SPEEDS[0]
    month = max(listed.month, clock.this_month())  # a list can appear a day early
    played = {"speed": None if is_standard(speed) else speed, "month": month}

    def own(*fields: str) -> dict[str, object]:
        return own_numbers(listed, (*_PERSON, *fields), month, speed)

    player = own("k") | played
    year = own("own_fed", "event_k", "event_month") | played | {"month": None, "event_month": month}
    goal = {"target": next_landmark(rating), "total": _USUAL_ROUNDS, "average": rating}
    pages: list[tuple[Mode, dict[str, object]]] = []
    if rating:
        pages += [
            (tournament.MODE, own("k", "own_fed") | played),
            (game.MODE, player | _UNFINISHED),
            (target.MODE, player | goal),
            (odds.MODE, {"rating": rating} | played | _UNFINISHED),
        ]
    if not listed.at_speed(SPEEDS[0]):
        pages.append((first_rating.MODE, {"month": month} | _UNFINISHED))
    pages.append((season.MODE, year | _UNFINISHED))
    if rating:
        pages.append((period.MODE, player | _UNFINISHED))
    if rating and is_standard(speed):  # their figures are for standard chess
        pool = {"pool": card.system.key, "rating": rating}
        seeker = {"own_fed": listed.federation, "own_title": listed.title, "sex": listed.sex}
        pages += [
            (landmarks.MODE, pool | {"born": listed.born}),
            (convert.MODE, pool),
            (norm.MODE, {"rating": rating, "month": month} | seeker | _UNFINISHED),
        ]
    links = [Link(mode.title, address(mode.slug, params)) for mode, params in pages]
    links.append(Link(performance.MODE.title, f"/{performance.MODE.slug}"))
    if rating:
        plain = address(elo.MODE.slug, {"white": rating, "k": card.player.k} | _UNFINISHED)
        links.append(Link(elo.MODE.title, plain))
    return links
