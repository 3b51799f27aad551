"""An import's headline, and the links that lead on from it."""

from calculators.event import Basis
from calculators.messages import Message, Plural, Sentences
from calculators.target import MAX_ROUNDS
from calculators.words import signed
from ratingdesk.forms.addresses import address, address_of
from ratingdesk.forms.importing import ImportForm
from ratingdesk.rating.account import SpeedHistory
from ratingdesk.rating.results import rate
from ratingdesk.rating.scorecard import Scorecard
from ratingdesk.rating.tournament import RatedTournament
from ratingdesk.site.addresses import on_site
from ratingdesk.site.asking import Asking, asking
from ratingdesk.site.formats import day
from ratingdesk.site.headlines import Headline, headline_of, new_rating_label
from ratingdesk.site.modes.base import Link

_FEWEST_ROUNDS = 10


def headline(answer: RatedTournament) -> Headline:
    system, how_read = answer.terms.system, answer.notes[0]
    if (own := answer.subject) and own.new_rating and not own.doubts:
        is_one_period = own.basis in (Basis.EVENT, Basis.PERIOD)
        gain = signed(own.new_rating - own.rating) if own.rating and is_one_period else ""
        return Headline(new_rating_label(system), str(own.new_rating), how_read, gain)
    label = (
        Message("{system} ratings", system=system.name)
        if system.rules.exact
        else Message("{system} ratings, estimated", system=system.name)
    )
    count = Plural("{count} player", "{count} players", len(answer.players))
    return Headline(label, count, how_read)


def own_doubt(answer: RatedTournament, form: ImportForm) -> Asking | None:
    def settled(card: Scorecard) -> str:
        result = address_of(card)
        return form.adding_address(on_site(result)) if form.into.data else result

    return asking(answer.own_doubts, lambda card: headline_of(card, rate(card)), settled)


def history_summary(speed: SpeedHistory) -> str:
    last = speed.detail.last_played
    played = Plural(
        "From {start}, in {count} rated game.",
        "From {start}, in {count} rated games.",
        speed.games,
        start=speed.detail.start,
    )
    return Sentences(played, Message("The last was on {day}.", day=day(last)) if last else None)


def history_headline(speed: SpeedHistory, owner: str | None) -> Headline:
    label = Message("{owner}, {pool}", owner=owner, pool=speed.title) if owner else speed.title
    return Headline(label, str(speed.rating), history_summary(speed), signed(speed.detail.change))


def history_links(history: SpeedHistory) -> list[Link]:
    system, rating, goal = history.system, history.rating, history.detail.next_hundred
    speed = history.speed if history.speed in system.rules.speeds else None
    own = {"system": system.key, "speed": speed, "rating": rating, "rd": history.rd}
    # Room to lose some, so that the target page has chances worth showing.
    rounds = min(MAX_ROUNDS, max(_FEWEST_ROUNDS, 3 * history.detail.wins_needed))
    ahead = {"target": goal, "rounds": rounds, "average": rating}
    return [
        Link(Message("Try any opponent"), address("game", own | {"opp": rating})),
        Link(Message("My chances of {goal}", goal=goal), address("target", own | ahead)),
    ]
