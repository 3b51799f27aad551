"""Where the paste box leads when it holds no games: a rating, a name, an id or a profile's link."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flask import current_app

from calculators.figures import POOLS, is_below_floor
from calculators.games import MAX_RATING
from calculators.messages import Message
from calculators.online.sites import SITES, pool_at
from calculators.systems import SYSTEMS
from ratingdesk import clock
from ratingdesk.forms.addresses import address
from ratingdesk.forms.lists import rating_lists
from ratingdesk.forms.lookup import LONGEST_NAME, Candidate, Lookup
from ratingdesk.readers.online.accounts import could_be_username, profile_link
from ratingdesk.readers.values import lists
from ratingdesk.site.modes.base import Link

_RATING = re.compile(
    r"\D*?(?<![\w-])([1-9][.,\u202f\xa0 ]?[0-9]{3}|[1-9][0-9]{2})(?:-[0-9]{1,3})?\b\D*"
)
_FIDE_ID = re.compile(
    r"(?:\S*fide\.com/\S*?(?:profile/|event=|id_number=)|(?:fide)?\W*(?:id)?\W*)([0-9]{5,10})\b\S*",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?:[^\W\d_]|[ ,.'’-])+")
_NO_LIST = Message("This copy has no FIDE list to look players up in. Enter a rating, or games.")
_NOBODY = Message("Nobody on FIDE's list fits that. Check the spelling, or enter the rating.")


class Offer(NamedTuple):
    question: str = ""
    links: Sequence[Link] = ()
    players: Sequence[Candidate] = ()
    advice: str = ""  # if there is nothing to offer
    is_a_guess: bool = False  # so that even one choice is offered, and not taken

    @property
    def only(self) -> str | None:
        """The address to go straight to."""
        found = [each.address for each in self.links]
        found += (address("player", {"id": each.player.id}) for each in self.players)
        return found[0] if len(found) == 1 and not self.is_a_guess else None


def offer_for(text: str, has_no_games: bool) -> Offer:
    """`has_no_games` if nothing in it looked like one, as opposed to a game that is unclear."""
    text = text.strip()
    if len(text) > 2 * LONGEST_NAME or "\n" in text:
        return Offer()
    sites = current_app.config["SETTINGS"].online_sites
    if (link := profile_link(text)) and link.site in sites:
        return Offer(
            links=[Link("", address("online", {"pool": link.pool, "user": link.username}))]
        )
    if fide_id := _FIDE_ID.fullmatch(text):
        return _listed(fide_id[1])
    rating = _RATING.fullmatch(text)
    if rating and (has_no_games or not any(map(str.isalpha, lists.without_names(text)))):
        return _rated(int(re.sub(r"\D", "", rating[1])), text)
    named, word = lists.systems_in(text), lists.without_names(text).strip(" :,@")
    word = word if named else text.removeprefix("@")
    accounts = [
        Link(
            Message("{name} on {site}", name=word, site=SYSTEMS[site].name),
            address("online", {"pool": site, "user": word}),
        )
        for site in sites
        if site in (named or sites) and could_be_username(site, word)
    ]
    is_name = has_no_games and _NAME.fullmatch(text) and not named
    offer = _listed(text) if is_name else Offer()
    if not accounts:
        return offer
    return offer._replace(question=_who(word), links=accounts, is_a_guess=not named)


def _who(name: str) -> str:
    return Message("Who is “{name}”?", name=name)


def _listed(text: str) -> Offer:
    if not rating_lists().months:
        return Offer(advice=_NO_LIST)
    found = Lookup("", "", 0, "", text, clock.this_month(), None).choices()
    return Offer(_who(text), players=found.candidates, advice=found.problem or _NOBODY)


def _rated(rating: int, text: str) -> Offer:
    if rating > MAX_RATING:
        return Offer()
    systems, speeds = lists.systems_in(text), lists.speeds_in(text)
    every = list(_pages(rating))
    named = [each for each in every if each.system in systems] or every
    at_speed = [each for each in named if each.speed in speeds] or named
    question = Message("Which rating is {rating}?", rating=rating)
    return Offer(question, [each.link for each in at_speed])


class _Pool(NamedTuple):
    system: str
    speed: str
    link: Link


def _pages(rating: int) -> Iterator[_Pool]:
    for key, system in SYSTEMS.items():
        if key in SITES:
            for speed in SITES[key].speeds:
                pool = pool_at(key, speed)
                page = address("online", {"pool": pool, "rating": rating})
                yield _Pool(key, speed, Link(POOLS[pool], page))
        elif not (system.rules.textbook or is_below_floor(key, rating)):
            page, name = ("landmarks", "pool") if key in POOLS else ("tournament", "system")
            yield _Pool(key, "", Link(system.name, address(page, {name: key, "rating": rating})))
